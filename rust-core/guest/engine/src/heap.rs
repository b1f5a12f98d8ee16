//! One heap for Rust and for QuickJS, which tells the host when it is full.

#![expect(unsafe_code, reason = "an allocator hands out raw memory")]

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};

use graft_protocol::{MEMORY, MEMORY_WITH_RESERVE, host};

/// What `malloc` aligns to.
const ALIGNMENT: usize = 16;

static RESERVE: AtomicPtr<u8> = AtomicPtr::new(null_mut());

unsafe extern "C" {
    safe fn __real_malloc(size: usize) -> *mut u8;
    safe fn __real_calloc(count: usize, size: usize) -> *mut u8;
    fn __real_realloc(block: *mut u8, size: usize) -> *mut u8;
    safe fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

/// Takes what lies past the limit out of use until the rest is full. QuickJS then has room for its error and stack.
pub fn hold_reserve() {
    RESERVE.store(__real_malloc(MEMORY_WITH_RESERVE - MEMORY), Ordering::Relaxed);
}

/// Fills what has been freed with zeros, so that an image of the memory packs well.
pub fn clear_free_memory() {
    // Each block holds the address of the one before.
    let mut last: *mut u8 = null_mut();
    for size in [1 << 16, 1 << 12, 1 << 8, 1 << 6, ALIGNMENT / 2] {
        while let Some(block) = NonNull::new(__real_calloc(1, size)) {
            // SAFETY: the block is new, and large enough for an address.
            unsafe { block.cast().write(last) };
            last = block.as_ptr();
        }
    }
    while !last.is_null() {
        // SAFETY: each block came from `calloc` above, and is freed once.
        unsafe {
            let before = last.cast::<*mut u8>().replace(null_mut());
            free(last);
            last = before;
        }
    }
}

fn noting_failure(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // SAFETY: the reserve came from `malloc` or is null, and the swap gives it out once.
        unsafe { free(RESERVE.swap(null_mut(), Ordering::Relaxed)) };
        host::out_of_memory();
    }
    block
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_malloc(size: usize) -> *mut u8 {
    noting_failure(__real_malloc(size))
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_calloc(count: usize, size: usize) -> *mut u8 {
    noting_failure(__real_calloc(count, size))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_realloc(block: *mut u8, size: usize) -> *mut u8 {
    // SAFETY: the caller passes null, or a block of this heap.
    noting_failure(unsafe { __real_realloc(block, size) })
}

struct Libc;

#[global_allocator]
static HEAP: Libc = Libc;

// SAFETY: libc gives blocks of the size and the alignment that are asked for.
unsafe impl GlobalAlloc for Libc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.align() {
            ..=ALIGNMENT => __wrap_malloc(layout.size()),
            alignment => noting_failure(aligned_alloc(alignment, layout.size())),
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller passes a block from `alloc`.
        unsafe { free(block) }
    }
}
