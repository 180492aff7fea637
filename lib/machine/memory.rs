//! The programs' allocator: it exits with a message where Rust would abort, and it uses huge pages.
//!
//! A fault on a 2 MB page costs about as much as 32 faults on ordinary ones, and the search jumps between too
//! many of those for the CPU to remember them. So large blocks are whole huge pages, and the first middling
//! blocks can share a few, which are never reused. The rest is left to the system's allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::{null_mut, NonNull};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicPtr, AtomicUsize};
use std::sync::Once;

use super::pages::{self, HUGE_PAGE};
use super::process::exit_at_once;

const MIDDLING: usize = 1 << 12;
const LARGE: usize = 1 << 20;
/// Enough for all the planes of a maze of 2000×2000 or so. Only the pages that are touched cost anything.
const SHARED_BYTES: usize = 3 * HUGE_PAGE;
/// Two cache lines, so that threads share none.
const ALIGNMENT: usize = 128;

/// The shared pages, or null.
static SHARED: AtomicPtr<u8> = AtomicPtr::new(null_mut());
/// How much of them is given out.
static SHARED_USED: AtomicUsize = AtomicUsize::new(0);

/// Starts the shared pages. A job that touches little memory does better without: in a virtual machine, a huge
/// page that has been idle can take milliseconds to come back from the host.
pub(crate) fn expect_middling_blocks() {
    static START: Once = Once::new();
    START.call_once(|| SHARED.store(map_or_null(SHARED_BYTES), Relaxed));
}

/// Whether a large block of that size could be had now. A smaller one is taken for granted.
pub(crate) fn has_room(bytes: usize) -> bool {
    bytes < LARGE || pages::can_map(bytes)
}

fn map_or_null(bytes: usize) -> *mut u8 {
    pages::map(bytes).map_or(null_mut(), NonNull::as_ptr)
}

fn is_large(layout: Layout) -> bool {
    layout.size() >= LARGE && layout.align() <= ALIGNMENT
}

fn is_shared(block: *mut u8) -> bool {
    let page = SHARED.load(Relaxed);
    !page.is_null() && (page..page.wrapping_add(SHARED_BYTES)).contains(&block)
}

/// A zeroed block on huge pages, or null if memory has run out, unless the block is for the system to make.
fn on_huge_pages(layout: Layout) -> Option<*mut u8> {
    if is_large(layout) {
        return Some(map_or_null(layout.size()));
    }
    let page = SHARED.load(Relaxed);
    if page.is_null() || layout.size() < MIDDLING || layout.align() > ALIGNMENT {
        return None;
    }
    let bytes = layout.size().next_multiple_of(ALIGNMENT);
    let take = |used: usize| Some(used + bytes).filter(|&end| end <= SHARED_BYTES);
    let start = SHARED_USED.fetch_update(Relaxed, Relaxed, take).ok()?;
    Some(page.wrapping_add(start))
}

/// For a program's `#[global_allocator]`.
pub struct Allocator {
    /// What to print when memory runs out.
    pub last_words: &'static str,
    /// What to exit with then.
    pub exit_code: i32,
}

impl Allocator {
    fn checked(&self, block: *mut u8) -> *mut u8 {
        if block.is_null() {
            exit_at_once(self.last_words, self.exit_code);
        }
        block
    }
}

// SAFETY: each block is aligned and given out once, and its layout or address tells where it must go back.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        self.checked(on_huge_pages(layout).unwrap_or_else(|| unsafe { System.alloc(layout) }))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        self.checked(on_huge_pages(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) }))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block goes back to where `alloc` took it from.
        unsafe {
            if is_large(layout) {
                pages::unmap(block, layout.size());
            } else if !is_shared(block) {
                System.dealloc(block, layout);
            }
        }
    }
}
