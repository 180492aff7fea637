//! A zlib stream (RFC 1950 and 1951) that shortens only runs of one byte, with codes made for each block.
//!
//! That is all a maze needs: enlarged cells and repeated rows are runs, and the rest is noise of a few symbols.

use dante::machine::with_vectors;

use super::adler::Adler;
use super::bits::{Bits, Code};
use super::huffman::codes;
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

pub struct Deflater {
    pub output: Bits,
    block: Vec<u8>,
    checksum: Adler,
}

impl Deflater {
    pub fn new() -> Self {
        const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
        let mut output = Bits::default();
        output.bytes.extend(ZLIB_HEADER);
        Self { output, block: Vec::new(), checksum: Adler::new() }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.block.extend_from_slice(bytes);
        if self.block.len() >= BLOCK {
            self.end_block(false);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_block(true);
        let mut bytes = self.output.finish();
        bytes.extend(self.checksum.value().to_be_bytes());
        bytes
    }

    fn end_block(&mut self, is_last: bool) {
        let census = Census::of(&self.block);
        let has_runs = census.has_runs();
        let codes = codes(if has_runs { census.symbols } else { census.bytes });
        for code in header(is_last, &codes) {
            self.output.push(code);
        }
        with_vectors(
            #[inline(always)]
            || {
                self.checksum.add(&self.block);
                // A local can stay in registers.
                let mut output = std::mem::take(&mut self.output);
                if has_runs {
                    each_symbol(
                        &self.block,
                        #[inline(always)]
                        |symbol, extra| output.push(codes[symbol].then(extra)),
                    );
                } else {
                    push_bytes(&self.block, &codes, &mut output);
                }
                self.output = output;
            },
        );
        self.output.push(codes[END_OF_BLOCK]);
        self.block.clear();
    }
}

/// How often each symbol comes in samples of a block, if runs are shortened and if they are not.
struct Census {
    symbols: [u32; SYMBOLS],
    bytes: [u32; SYMBOLS],
}

impl Census {
    fn of(block: &[u8]) -> Self {
        /// Any symbol may come outside the samples, so each is counted once, and one that is seen far more.
        const WEIGHT: u32 = 8;
        let mut census = Self { symbols: [1; SYMBOLS], bytes: [1; SYMBOLS] };
        for sample in block.chunks(SAMPLE).step_by(1 + block.len() / (SAMPLES * SAMPLE)) {
            each_symbol(sample, |symbol, _| census.symbols[symbol] += WEIGHT);
            for &byte in sample {
                census.bytes[usize::from(byte)] += WEIGHT;
            }
        }
        census
    }

    /// Whether runs would spare a quarter of the symbols. Fewer save next to no bits, and are slow to find.
    fn has_runs(&self) -> bool {
        4 * self.symbols.iter().sum::<u32>() < 3 * self.bytes.iter().sum::<u32>()
    }
}

/// Writes each byte's own code, four at a time.
#[inline(always)]
fn push_bytes(bytes: &[u8], codes: &[Code; SYMBOLS], output: &mut Bits) {
    let code = |byte: u8| codes[usize::from(byte)];
    let fours = bytes.chunks_exact(4);
    let rest = fours.remainder();
    for four in fours {
        output.push(code(four[0]).then(code(four[1])).then(code(four[2]).then(code(four[3]))));
    }
    for &byte in rest {
        output.push(code(byte));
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
#[inline(always)]
fn each_symbol(bytes: &[u8], mut take: impl FnMut(usize, Code)) {
    let mut rest = bytes;
    while let [byte, after @ ..] = rest {
        take(usize::from(*byte), Code::default());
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
#[inline]
fn run_symbol(length: usize) -> (usize, Code) {
    if length == LONGEST_RUN {
        return (SYMBOLS - 1, Code::default());
    }
    let beyond = length - SHORTEST_RUN;
    let extra_bits = (beyond | 4).ilog2() - 2;
    let symbol = END_OF_BLOCK + 1 + 4 * extra_bits as usize + (beyond >> extra_bits);
    (symbol, Code::new(beyond as u64 % (1 << extra_bits), extra_bits))
}
