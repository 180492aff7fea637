//! The programs' allocator: it exits with a message where Rust would abort, and it uses huge pages.
//!
//! A fault on a 2 MB page costs about as much as 32 faults on ordinary ones, and the search jumps between too
//! many of those for the CPU to remember them. So large blocks are whole huge pages, and the first middling
//! blocks can share one, which is never reused. The rest is left to the system's allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::OnceLock;

use super::os::{self, HUGE_PAGE};

const MIDDLING: usize = 1 << 12;
const LARGE: usize = 1 << 20;
/// Two cache lines, so that threads share none.
const ALIGNMENT: usize = 128;

/// The address of the shared page, and how much of it is given out.
static SHARED: OnceLock<usize> = OnceLock::new();
static SHARED_USED: AtomicUsize = AtomicUsize::new(0);

/// Starts the shared page. A job that touches little memory does better without: in a virtual machine, a huge
/// page that has been idle can take milliseconds to come back from the host.
pub(super) fn expect_middling_blocks() {
    SHARED.get_or_init(|| os::map(HUGE_PAGE).map_or(0, |page| page as usize));
}

fn is_large(layout: Layout) -> bool {
    layout.size() >= LARGE && layout.align() <= ALIGNMENT
}

fn is_shared(block: *mut u8) -> bool {
    SHARED.get().is_some_and(|&page| page != 0 && (page..page + HUGE_PAGE).contains(&(block as usize)))
}

/// A zeroed block on huge pages, or null if memory has run out, unless the block is for the system to make.
fn on_huge_pages(layout: Layout) -> Option<*mut u8> {
    if is_large(layout) {
        return Some(os::map(layout.size()).unwrap_or(null_mut()));
    }
    if layout.size() < MIDDLING || layout.align() > ALIGNMENT {
        return None;
    }
    let bytes = layout.size().next_multiple_of(ALIGNMENT);
    let page = *SHARED.get().filter(|&&page| page != 0)?;
    let used =
        SHARED_USED.fetch_update(Relaxed, Relaxed, |used| Some(used + bytes).filter(|&end| end <= HUGE_PAGE));
    used.ok().map(|used| (page + used) as *mut u8)
}

/// For a program's `#[global_allocator]`. It holds the program's name.
pub struct Allocator(pub &'static str);

impl Allocator {
    fn checked(&self, block: *mut u8) -> *mut u8 {
        if block.is_null() {
            super::program::exit_at_once(&[self.0, ": out of memory\n"]);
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
                os::unmap(block, layout.size());
            } else if !is_shared(block) {
                System.dealloc(block, layout);
            }
        }
    }
}

/// Whether that much memory could be had now.
pub(crate) fn has_room(bytes: usize) -> bool {
    // SAFETY: the block is fresh, and unused.
    os::map(bytes).map(|block| unsafe { os::unmap(block, bytes) }).is_some()
}
