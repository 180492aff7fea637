//! Tells an attempt at `no solution found` from other text.

use dante::maze::NO_SOLUTION;

const MOST_TYPOS: usize = 3;
const LONGEST: usize = 40;

/// Case, spaces and punctuation aside, it is one line that starts with "no solution" or is a few typos from the whole.
pub(super) fn is_attempt(words: &str) -> bool {
    if words.len() > LONGEST || words.contains('\n') {
        return false;
    }
    let typed = letters(words);
    // "Solution found" is near in letters alone.
    let is_near = !typed.starts_with(b"s") && typos(&typed, &letters(NO_SOLUTION)) <= MOST_TYPOS;
    is_near || typed.starts_with(b"nosolution")
}

fn letters(words: &str) -> Vec<u8> {
    words.to_ascii_lowercase().bytes().filter(u8::is_ascii_alphabetic).collect()
}

/// The fewest letters to add, drop or change.
fn typos(typed: &[u8], meant: &[u8]) -> usize {
    let mut costs: Vec<usize> = (0..=meant.len()).collect();
    for letter in typed {
        let before = costs.clone();
        costs[0] += 1;
        for (index, wanted) in meant.iter().enumerate() {
            let changed = before[index] + usize::from(letter != wanted);
            costs[index + 1] = changed.min(before[index + 1] + 1).min(costs[index] + 1);
        }
    }
    costs[meant.len()]
}
