//! A zlib stream (RFC 1950 and 1951) that shortens only runs of one byte, with codes made for each block.
//!
//! That is all a maze needs: enlarged cells and repeated rows are runs, and the rest is noise of a few symbols.

use super::huffman::{codes, Code};
use super::run::run_length;

const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 258;
const END_OF_BLOCK: usize = 256;
/// The bytes, the end of a block, and the lengths of runs.
const SYMBOLS: usize = 286;
const BLOCK: usize = 1 << 20;
/// A block's codes are made from at most so many pieces of it, of so many bytes.
const SAMPLES: usize = 64;
const SAMPLE: usize = 1 << 10;
const ADLER_MODULUS: u64 = 65521;

pub struct Deflater {
    /// The finished bytes. The caller may take them at any time.
    pub output: Vec<u8>,
    block: Vec<u8>,
    pending: Code,
    /// The sum of the bytes, and the sum of those sums.
    adler: [u64; 2],
}

impl Deflater {
    pub fn new() -> Self {
        const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
        Self { output: ZLIB_HEADER.to_vec(), block: Vec::new(), pending: Code::new(0, 0), adler: [1, 0] }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.block.extend_from_slice(bytes);
        if self.block.len() >= BLOCK {
            self.end_block(false);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_block(true);
        self.output.extend(&self.pending.bits.to_le_bytes()[..self.pending.length.div_ceil(8) as usize]);
        let [low, high] = self.adler;
        self.output.extend(((high << 16 | low) as u32).to_be_bytes());
        self.output
    }

    fn end_block(&mut self, is_last: bool) {
        self.add_to_checksum();
        // Any symbol may come outside the samples, so each needs a code.
        let mut counts = [1; SYMBOLS];
        for sample in self.block.chunks(SAMPLE).step_by(1 + self.block.len() / (SAMPLES * SAMPLE)) {
            each_symbol(sample, |symbol, _| counts[symbol] += 8);
        }
        let codes = codes(counts);
        // A local copy can stay in registers.
        let mut pending = self.pending;
        let output = &mut self.output;
        let mut push = |code: Code| {
            pending = pending.then(code);
            if pending.length >= 32 {
                output.extend_from_slice(&(pending.bits as u32).to_le_bytes());
                pending = Code::new(pending.bits >> 32, pending.length - 32);
            }
        };
        header(is_last, &codes).into_iter().for_each(&mut push);
        each_symbol(&self.block, |symbol, extra| push(codes[symbol].then(extra)));
        push(codes[END_OF_BLOCK]);
        self.pending = pending;
        self.block.clear();
    }

    fn add_to_checksum(&mut self) {
        let [mut low, mut high] = self.adler;
        for chunk in self.block.chunks(1 << 16) {
            for &byte in chunk {
                low += u64::from(byte);
                high += low;
            }
            low %= ADLER_MODULUS;
            high %= ADLER_MODULUS;
        }
        self.adler = [low, high];
    }
}

/// The lengths of the codes are written plainly, in four bits each. There is one distance, 1, with a one-bit code.
fn header(is_last: bool, codes: &[Code]) -> Vec<Code> {
    const OWN_CODES: u64 = 2;
    let mut header = vec![
        Code::new(is_last.into(), 1),
        Code::new(OWN_CODES, 2),
        // How many more symbols, distances and kinds of length there are than the least.
        Code::new(SYMBOLS as u64 - 257, 5),
        Code::new(0, 5),
        Code::new(15, 4),
    ];
    // The three kinds that repeat a length are not used.
    header.extend([Code::new(0, 3); 3]);
    header.extend([Code::new(4, 3); 16]);
    let lengths = codes.iter().map(|code| code.length).chain([1]);
    header.extend(lengths.map(|length| Code::highest_first(length.into(), 4)));
    header
}

/// Gives `take` each symbol, with the bits that follow it.
#[inline]
fn each_symbol(bytes: &[u8], mut take: impl FnMut(usize, Code)) {
    let mut rest = bytes;
    while let [byte, after @ ..] = rest {
        take(usize::from(*byte), Code::new(0, 0));
        rest = after;
        while rest.starts_with(&[*byte; SHORTEST_RUN]) {
            let length = run_length(rest, LONGEST_RUN);
            let (symbol, extra) = run_symbol(length);
            let distance = Code::new(0, 1);
            take(symbol, extra.then(distance));
            rest = &rest[length..];
        }
    }
}

/// Four symbols share each number of extra bits.
fn run_symbol(length: usize) -> (usize, Code) {
    if length == LONGEST_RUN {
        return (SYMBOLS - 1, Code::new(0, 0));
    }
    let beyond = length - SHORTEST_RUN;
    let extra_bits = (beyond | 4).ilog2() - 2;
    let symbol = END_OF_BLOCK + 1 + 4 * extra_bits as usize + (beyond >> extra_bits);
    (symbol, Code::new(beyond as u64 % (1 << extra_bits), extra_bits))
}
