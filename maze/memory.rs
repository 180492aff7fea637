//! The programs' allocator: it exits with a message where Rust would abort, and asks for huge pages.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;

use super::program;

/// The system's allocator, for a program's `#[global_allocator]`. It holds the program's name.
pub struct Allocator(pub &'static str);

impl Allocator {
    fn checked(&self, block: *mut u8, bytes: usize) -> *mut u8 {
        if block.is_null() {
            program::exit_at_once(&[self.0, ": out of memory\n"]);
        }
        advise_huge_pages(block, bytes);
        block
    }
}

// SAFETY: every call goes to `System` as it came, and its result is returned unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        self.checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(unsafe { System.realloc(block, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// One page fault for 2 MB costs far less than 512 of them.
fn advise_huge_pages(block: *mut u8, bytes: usize) {
    const MADV_HUGEPAGE: i32 = 14;
    extern "C" {
        fn madvise(start: usize, bytes: usize, advice: i32) -> i32;
    }
    if cfg!(target_os = "linux") && bytes >= 2 << 20 {
        let skew = block as usize % 4096;
        // SAFETY: the advice changes no contents, and its failure is harmless.
        unsafe { madvise(block as usize - skew, bytes + skew, MADV_HUGEPAGE) };
    }
}

/// Whether that much memory could be had now. A thread whose stack only just fits would abort.
pub(crate) fn has_room(bytes: usize) -> bool {
    let Ok(layout) = Layout::array::<u8>(bytes.max(1)) else { return false };
    // SAFETY: the layout is not empty, and the block is freed with it, unused.
    unsafe {
        let block = black_box(System.alloc(layout));
        if !block.is_null() {
            System.dealloc(block, layout);
        }
        !block.is_null()
    }
}
