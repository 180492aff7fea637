//! A byte for each character, so that a row of any symbols is read like one of ASCII.
//!
//! ASCII stands for itself, and each other character gets the next free byte when it is first met. Whether the
//! next character is short or long is a coin toss, so UTF-8 is cut into characters with no branch, and only one
//! that has not been met is decoded.

/// The first of the bytes that stand for symbols outside ASCII.
const FIRST_WIDE: u8 = 128;
const MOST_WIDE: usize = 127;
/// It stands for no symbol.
pub const NOTHING: u8 = 255;
const MEMO_BITS: u32 = 12;

/// A character as it looks: a no-break space is a space, and what only asks for an emoji's style is nothing.
pub fn as_shown(symbol: char) -> Option<char> {
    match symbol {
        '\u{a0}' => Some(' '),
        '\u{fe0e}' | '\u{fe0f}' => None,
        _ => Some(symbol),
    }
}

/// Why a character has no byte.
pub enum Unreadable {
    /// What starts with this byte is not UTF-8.
    Byte(u8),
    TooMany,
}

/// The bytes of a character, with the last lowest.
type Encoded = u32;

#[derive(Default)]
pub struct Alphabet {
    /// The symbols outside ASCII, from [`FIRST_WIDE`].
    wide: Vec<char>,
    /// Characters that were met and their bytes, by a hash.
    memo: Vec<(Encoded, u8)>,
    /// The characters of the current line, from index 1.
    characters: Vec<Encoded>,
}

impl Alphabet {
    pub fn symbol(&self, byte: u8) -> char {
        byte.checked_sub(FIRST_WIDE).map_or(char::from(byte), |index| self.wide[usize::from(index)])
    }

    /// Replaces `narrow` with a byte for each character of a line, or for each before one that is unreadable.
    pub fn narrow(&mut self, line: &[u8], narrow: &mut Vec<u8>) -> Result<(), Unreadable> {
        narrow.clear();
        if let Some(&first) = line.first().filter(|&&first| continues(first)) {
            return Err(Unreadable::Byte(first));
        }
        self.characters.resize(self.characters.len().max(line.len() + 1), 0);
        let count = cut(line, &mut self.characters);
        self.memo.resize(1 << MEMO_BITS, (0, 0));
        narrow.resize(count, 0);
        // Slices of their own, so that the compiler keeps them in registers.
        let memo = &mut self.memo[..1 << MEMO_BITS];
        let bytes = &mut narrow[..];
        let mut length = 0;
        let result = self.characters[1..=count].iter().try_for_each(|&character| {
            let slot = &mut memo[(character.wrapping_mul(0x9E37_79B1) >> (32 - MEMO_BITS)) as usize];
            if slot.0 != character {
                *slot = (character, learn(character, &mut self.wide)?);
            }
            bytes[length] = slot.1;
            length += usize::from(slot.1 != NOTHING);
            Ok(())
        });
        narrow.truncate(length);
        result
    }
}

/// Whether a byte of UTF-8 is not the first of its character.
fn continues(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// Puts the characters of a line in `characters`, from index 1, and counts them.
fn cut(line: &[u8], characters: &mut [Encoded]) -> usize {
    let mut count = 0;
    let mut character: Encoded = 0;
    for &byte in line {
        let kept = Encoded::from(continues(byte)).wrapping_neg();
        character = (character << 8 & kept) | Encoded::from(byte);
        count += usize::from(!continues(byte));
        characters[count] = character;
    }
    count
}

/// The byte for a character, which is added to `wide` if it is new and not ASCII.
#[cold]
fn learn(character: Encoded, wide: &mut Vec<char>) -> Result<u8, Unreadable> {
    let bytes = &character.to_be_bytes()[(character | 1).leading_zeros() as usize / 8..];
    let text = std::str::from_utf8(bytes).map_err(|error| Unreadable::Byte(bytes[error.valid_up_to()]))?;
    let Some(symbol) = text.chars().find_map(as_shown) else { return Ok(NOTHING) };
    if symbol.is_ascii() {
        return Ok(symbol as u8);
    }
    let index = wide.iter().position(|&known| known == symbol).unwrap_or(wide.len());
    if index == MOST_WIDE {
        return Err(Unreadable::TooMany);
    }
    if index == wide.len() {
        wide.push(symbol);
    }
    Ok(FIRST_WIDE + index as u8)
}
