//! Runs of one byte, which are most of what the compressors see.

/// How many times the first byte comes in a row, up to `most`.
#[inline(always)]
pub fn run_length(bytes: &[u8], most: usize) -> usize {
    const STRIDE: usize = 16;
    let bytes = &bytes[..most.min(bytes.len())];
    let first = bytes[0];
    let mut length = 0;
    for stride in bytes.chunks_exact(STRIDE) {
        let stride = u128::from_le_bytes(stride.try_into().expect("a stride has sixteen bytes"));
        let changes = stride ^ u128::from_le_bytes([first; STRIDE]);
        if changes != 0 {
            return length + changes.trailing_zeros() as usize / 8;
        }
        length += STRIDE;
    }
    length + bytes[length..].iter().take_while(|&&byte| byte == first).count()
}
