//! Codes of a few bits each, packed into bytes from the lowest bit up, as both PNG and GIF have them.

/// Bits in the order in which they are written, from the lowest.
#[derive(Clone, Copy, Default)]
pub struct Code {
    bits: u64,
    pub length: u32,
}

impl Code {
    /// The longest that can be written at once.
    pub const LONGEST: u32 = 56;

    #[inline]
    pub fn new(bits: u64, length: u32) -> Self {
        Self { bits, length }
    }

    pub fn highest_first(value: u64, length: u32) -> Self {
        Self::new(value.reverse_bits() >> (64 - length), length)
    }

    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        Self::new(self.bits | next.bits << self.length, self.length + next.length)
    }
}

#[derive(Default)]
pub struct Bits {
    /// The finished bytes. The caller may take them at any time.
    pub bytes: Vec<u8>,
    /// Less than a byte.
    pending: Code,
}

impl Bits {
    /// How many bytes it finishes is a coin toss, so eight are added and the unfinished ones taken back.
    #[inline(always)]
    pub fn push(&mut self, code: Code) {
        debug_assert!(code.length <= Code::LONGEST);
        let Code { bits, length } = self.pending.then(code);
        let finished = length / 8;
        let end = self.bytes.len() + finished as usize;
        self.bytes.extend_from_slice(&bits.to_le_bytes());
        self.bytes.truncate(end);
        self.pending = Code::new(bits >> (8 * finished), length % 8);
    }

    /// All the bytes, with the last filled up with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.push(Code::new(0, 7));
        self.bytes
    }
}
