//! Memory straight from the system, on huge pages where it has them.

use std::ptr::{null_mut, NonNull};

pub(super) const HUGE_PAGE: usize = 2 << 20;

extern "C" {
    fn mmap(at: *mut u8, bytes: usize, protection: i32, flags: i32, descriptor: i32, offset: i64) -> *mut u8;
    fn munmap(block: *mut u8, bytes: usize) -> i32;
    fn madvise(block: *mut u8, bytes: usize, advice: i32) -> i32;
}

/// Zeroed memory that starts on a huge page.
pub(super) fn map(bytes: usize) -> Option<NonNull<u8>> {
    const MADV_HUGEPAGE: i32 = 14;
    // Linux aligns a mapping only from 6.7 on, so this takes a page too many and gives back both ends.
    let kept = bytes.next_multiple_of(HUGE_PAGE);
    let padded = map_anywhere(kept + HUGE_PAGE)?.as_ptr();
    let before = (padded as usize).wrapping_neg() % HUGE_PAGE;
    let block = padded.wrapping_add(before);
    // SAFETY: both ends lie in the new mapping, and outside the block.
    unsafe {
        if before > 0 {
            munmap(padded, before);
        }
        munmap(block.add(kept), HUGE_PAGE - before);
    }
    if cfg!(target_os = "linux") {
        // A short ragged end stays on ordinary pages, rather than waste most of a huge one.
        let huge_bytes = (bytes + HUGE_PAGE * 7 / 8) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the advice changes no contents, and its failure is harmless.
        unsafe { madvise(block, huge_bytes, MADV_HUGEPAGE) };
    }
    NonNull::new(block)
}

/// # Safety
/// The block must come from [`map`] with that size, and not be used again.
pub(super) unsafe fn unmap(block: *mut u8, bytes: usize) {
    // SAFETY: the caller's promise.
    unsafe { munmap(block, bytes.next_multiple_of(HUGE_PAGE)) };
}

/// Whether [`map`] would succeed now.
pub(super) fn can_map(bytes: usize) -> bool {
    let padded = bytes.next_multiple_of(HUGE_PAGE) + HUGE_PAGE;
    // SAFETY: the mapping is new, and unused.
    map_anywhere(padded).map(|block| unsafe { munmap(block.as_ptr(), padded) }).is_some()
}

fn map_anywhere(bytes: usize) -> Option<NonNull<u8>> {
    const READ_WRITE: i32 = 3;
    const PRIVATE_ANONYMOUS: i32 = if cfg!(target_os = "linux") { 0x22 } else { 0x1002 };
    // SAFETY: the mapping is new, so nothing else is touched.
    let block = unsafe { mmap(null_mut(), bytes, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0) };
    NonNull::new(block).filter(|_| block as isize != -1)
}
