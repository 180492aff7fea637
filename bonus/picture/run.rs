//! Runs of one byte, which are most of what the compressors see.

/// How many times the first byte comes in a row, up to `most`.
#[inline]
pub fn run_length(bytes: &[u8], most: usize) -> usize {
    const STRIDE: usize = 16;
    let bytes = &bytes[..most.min(bytes.len())];
    let first = bytes[0];
    let leapt = STRIDE * bytes.chunks_exact(STRIDE).take_while(|&chunk| chunk == [first; STRIDE]).count();
    leapt + bytes[leapt..].iter().take_while(|&&byte| byte == first).count()
}
