// Goes at the end of each check and project. A list that grows without end then stops the answer, and not the teacher's computer.
mod memory {
    use std::alloc::{GlobalAlloc, Layout, System};

    const LARGEST_BLOCK: usize = 100_000_000;

    struct Capped;

    #[global_allocator]
    static ALLOCATOR: Capped = Capped;

    // SAFETY: it hands each call on to the system's allocator, or refuses with a null pointer, which is allowed.
    unsafe impl GlobalAlloc for Capped {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            if layout.size() > LARGEST_BLOCK { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            unsafe { System.dealloc(block, layout) }
        }
    }
}
