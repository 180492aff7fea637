//! A zlib stream (RFC 1950 and 1951) that shortens only runs of one byte, with the fixed codes.
//!
//! That is all a maze needs: enlarged cells and repeated rows are runs, and the rest is noise.

const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 258;
const END_OF_BLOCK: usize = 256;

pub(super) struct Deflater {
    /// The finished bytes. The caller may take them at any time.
    pub(super) output: Vec<u8>,
    pending: u64,
    pending_bits: u32,
    /// For each symbol, its code as it is written, and its length.
    codes: [(u32, u32); 288],
    adler: (u64, u64),
}

impl Deflater {
    pub(super) fn new() -> Self {
        let codes = std::array::from_fn(|symbol| {
            let (code, bits) = match symbol as u32 {
                symbol @ 0..=143 => (0x30 + symbol, 8),
                symbol @ 144..=255 => (0x190 + symbol - 144, 9),
                symbol @ 256..=279 => (symbol - 256, 7),
                symbol => (0xc0 + symbol - 280, 8),
            };
            (code.reverse_bits() >> (32 - bits), bits)
        });
        // The zlib header, then the three bits that open the one and only block.
        Self { output: vec![0x78, 0x01], pending: 0b011, pending_bits: 3, codes, adler: (1, 0) }
    }

    #[inline]
    fn push(&mut self, (value, bits): (u32, u32)) {
        self.pending |= u64::from(value) << self.pending_bits;
        self.pending_bits += bits;
        if self.pending_bits >= 32 {
            self.output.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.pending_bits) = (self.pending >> 32, self.pending_bits - 32);
        }
    }

    /// Repeats the last byte.
    fn push_run(&mut self, length: usize) {
        let beyond = length - SHORTEST_RUN;
        let extra_bits = if length == LONGEST_RUN { 0 } else { (beyond | 4).ilog2() - 2 };
        let symbol =
            if length == LONGEST_RUN { 285 } else { 257 + 4 * extra_bits as usize + (beyond >> extra_bits) };
        self.push(self.codes[symbol]);
        // The five zeros after the extra bits are the code of distance 1.
        self.push((beyond as u32 % (1 << extra_bits), extra_bits + 5));
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(1 << 16) {
            let (low, high) = chunk
                .iter()
                .fold(self.adler, |(low, high), &byte| (low + u64::from(byte), high + low + u64::from(byte)));
            self.adler = (low % 65521, high % 65521);
        }
        let mut rest = bytes;
        while let [byte, after @ ..] = rest {
            self.push(self.codes[usize::from(*byte)]);
            rest = after;
            while rest.starts_with(&[*byte; SHORTEST_RUN]) {
                let length = rest.iter().take(LONGEST_RUN).take_while(|&next| next == byte).count();
                self.push_run(length);
                rest = &rest[length..];
            }
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.push(self.codes[END_OF_BLOCK]);
        self.output.extend(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        self.output.extend(((self.adler.1 << 16 | self.adler.0) as u32).to_be_bytes());
        self.output
    }
}
