//! What QuickJS asks of an operating system, answered by the host.

#![expect(unsafe_code, reason = "C calls these with raw pointers")]

use graft_protocol::host;

/// wasi-libc's `struct tm`, as far as its offset from UTC, which is all that QuickJS reads.
#[repr(C)]
struct LocalTime {
    calendar: [i32; 9],
    utc_offset: i32,
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_localtime_r(seconds: &i64, local: *mut LocalTime) -> *mut LocalTime {
    // SAFETY: the caller passes room for a whole `struct tm`.
    unsafe {
        local.write(LocalTime { calendar: [0; 9], utc_offset: crate::zone::offset_for_quickjs(*seconds) })
    };
    local
}

#[unsafe(no_mangle)]
extern "C" fn __wrap_getentropy(buffer: *mut u8, length: usize) -> i32 {
    match host::request("entropy", &[]) {
        Ok(random) if random.len() >= length => {
            // SAFETY: the caller passes room for `length` bytes, and `random` has as many.
            unsafe { buffer.copy_from_nonoverlapping(random.as_ptr(), length) };
            0
        }
        _ => -1,
    }
}

#[unsafe(no_mangle)]
extern "C" fn __rquickjs_host_now_us() -> f64 {
    host::wall_clock() * 1000.0
}
