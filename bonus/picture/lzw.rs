//! The compression of a GIF: each code stands for a string that has been seen before, and one more byte.

use super::bits::{Bits, Code};
use super::run::run_length;

const CLEAR: u16 = 256;
const END: u16 = 257;
const FIRST_CODE: usize = 258;
/// A code has at most twelve bits.
const CODES: usize = 1 << 12;

pub struct Compressor {
    /// At each [`place`], the code of that string with that byte after it, or 0.
    longer: Vec<u16>,
    /// The places of `longer` that are filled, in the order of their codes.
    filled: Vec<usize>,
    /// For each byte, the codes of one of it, of two of it, and so on. Most of a frame is runs, and this leaps them.
    runs: [Vec<u16>; 256],
    output: Bits,
}

impl Compressor {
    pub fn new() -> Self {
        Self {
            longer: vec![0; 256 * CODES],
            filled: Vec::new(),
            runs: std::array::from_fn(|byte| vec![byte as u16]),
            output: Bits::default(),
        }
    }

    fn next_code(&self) -> usize {
        FIRST_CODE + self.filled.len()
    }

    /// A code is as wide as the greatest one so far.
    fn push(&mut self, code: u16, greatest: usize) {
        self.output.push(Code::new(code.into(), greatest.min(CODES - 1).ilog2() + 1));
    }

    fn forget(&mut self) {
        for place in self.filled.drain(..) {
            self.longer[place] = 0;
        }
        self.runs.iter_mut().for_each(|codes| codes.truncate(1));
    }

    /// The code and the length of the longest string that is known and starts these bytes.
    fn longest_known(&self, bytes: &[u8]) -> (u16, usize) {
        let runs = &self.runs[usize::from(bytes[0])];
        let mut length = run_length(bytes, runs.len());
        let mut string = runs[length - 1];
        for &byte in &bytes[length..] {
            match self.longer[place(string, byte)] {
                0 => break,
                longer => string = longer,
            }
            length += 1;
        }
        (string, length)
    }

    /// Gives the next code to a string with one more byte, or starts afresh if there is none left.
    fn learn(&mut self, string: u16, byte: u8) {
        if self.next_code() == CODES {
            self.push(CLEAR, CODES);
            return self.forget();
        }
        let code = self.next_code() as u16;
        self.longer[place(string, byte)] = code;
        self.filled.push(place(string, byte));
        let runs = &mut self.runs[usize::from(byte)];
        if runs.last() == Some(&string) {
            runs.push(code);
        }
    }

    pub fn compress(&mut self, mut bytes: &[u8]) -> Vec<u8> {
        self.forget();
        self.push(CLEAR, END.into());
        while !bytes.is_empty() {
            let (string, length) = self.longest_known(bytes);
            self.push(string, self.next_code() - 1);
            bytes = &bytes[length..];
            if let Some(&byte) = bytes.first() {
                self.learn(string, byte);
            }
        }
        // The reader has made room for one more code by now.
        self.push(END, self.next_code());
        std::mem::take(&mut self.output).finish()
    }
}

fn place(string: u16, byte: u8) -> usize {
    256 * usize::from(string) + usize::from(byte)
}
