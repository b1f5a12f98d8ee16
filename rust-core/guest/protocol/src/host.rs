//! A guest's only way out: Graft's own imports. There is no WASI.

#![expect(unsafe_code, reason = "imports are foreign functions")]

#[link(wasm_import_module = "graft")]
unsafe extern "C" {
    /// Returns the length of the answer, complemented if the answer is a refusal.
    #[link_name = "request"]
    fn send(name: *const u8, name_length: usize, payload: *const u8, payload_length: usize) -> i32;
    /// Copies the last answer to `buffer`.
    fn receive(buffer: *mut u8);
    #[link_name = "collate"]
    fn compare(slot: u32, left: *const u8, left_length: usize, right: *const u8, right_length: usize) -> i32;
    /// Whether the guest is past a limit, or its work was cancelled.
    pub safe fn should_stop() -> bool;
    /// An allocation has failed.
    pub safe fn out_of_memory();
    /// Milliseconds since 1970.
    pub safe fn wall_clock() -> f64;
    /// Milliseconds on a clock that never goes back.
    pub safe fn steady_clock() -> f64;
    /// The phone's distance from UTC, in seconds, at so many seconds since 1970.
    pub safe fn utc_offset(at: i64) -> i32;
}

/// Asks the host for something. A refusal comes with its cause.
pub fn request(name: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
    // SAFETY: both slices are live, and the host only reads them.
    let signed_length = unsafe { send(name.as_ptr(), name.len(), payload.as_ptr(), payload.len()) };
    let refused = signed_length < 0;
    let mut answer = vec![0; if refused { !signed_length } else { signed_length } as usize];
    // SAFETY: the buffer has the length that the host just named.
    unsafe { receive(answer.as_mut_ptr()) };
    if refused { Err(String::from_utf8_lossy(&answer).into_owned()) } else { Ok(answer) }
}

/// Compares two texts by the collator in that slot. A sort does it so often that it is no `request`.
pub fn collate(slot: u32, left: &[u8], right: &[u8]) -> i32 {
    // SAFETY: both slices are live, and the host only reads them.
    unsafe { compare(slot, left.as_ptr(), left.len(), right.as_ptr(), right.len()) }
}

/// What the host passed to the export that is running.
pub fn input() -> Vec<u8> {
    request("input", &[]).unwrap_or_default()
}

/// Sets the result of the export that is running.
pub fn output(result: Result<&[u8], &[u8]>) {
    let _acknowledged = match result {
        Ok(bytes) => request("output", bytes),
        Err(bytes) => request("failure", bytes),
    };
}
