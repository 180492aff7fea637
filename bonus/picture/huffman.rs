//! Huffman codes in the form that deflate asks for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::Code;

/// Deflate allows 15 bits, but then four codes could not be written at once.
const LONGEST: u32 = Code::LONGEST / 4;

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
    let mut codes = [Code::default(); N];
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
    while let Some(Reverse((count, node))) = rarest.pop() {
        let Some(Reverse((other_count, other))) = rarest.pop() else { break };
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
