//! Huffman codes in the form that deflate asks for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST: u32 = 15;

/// Bits in the order in which they are written, from the lowest.
#[derive(Clone, Copy)]
pub struct Code {
    pub bits: u64,
    pub length: u32,
}

impl Code {
    #[inline]
    pub fn new(bits: u64, length: u32) -> Self {
        Self { bits, length }
    }

    pub fn highest_first(value: u64, length: u32) -> Self {
        Self::new(value.reverse_bits() >> (64 - length), length)
    }

    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self::new(self.bits | next.bits << self.length, self.length + next.length)
    }
}

/// A code for each symbol, from how often it comes. Codes count up by length, and then by symbol.
pub fn codes<const N: usize>(mut counts: [u32; N]) -> [Code; N] {
    let lengths = loop {
        let lengths = depths(&counts);
        if lengths.iter().all(|&length| length <= LONGEST) {
            break lengths;
        }
        // More even counts make a flatter tree.
        counts = counts.map(|count| count / 4 + 1);
    };
    let mut codes = [Code::new(0, 0); N];
    let mut next = 0;
    for length in 1..=LONGEST {
        next *= 2;
        for symbol in (0..N).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = Code::highest_first(next, length);
            next += 1;
        }
    }
    codes
}

/// The depth of each symbol in the tree that comes of joining the two rarest, again and again.
fn depths(counts: &[u32]) -> Vec<u32> {
    let mut rarest: BinaryHeap<_> = counts.iter().copied().zip(0..).map(Reverse).collect();
    let mut parents = vec![0; 2 * counts.len() - 1];
    let mut parent = counts.len();
    while let (Some(Reverse((count, node))), Some(Reverse((other_count, other)))) =
        (rarest.pop(), rarest.pop())
    {
        parents[node] = parent;
        parents[other] = parent;
        rarest.push(Reverse((count + other_count, parent)));
        parent += 1;
    }
    // A parent comes after its children, and the root is last.
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(counts.len());
    depths
}
