//! The SDK's runtime, which the build has compiled and started, and the names that Dyn code may use.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use graft_protocol::sdk::{FOLDER, PUBLIC_MODULES};

/// A hash of the engine, the compiler and the SDK, and so of the meaning of bytecode.
pub const FINGERPRINT: &str = env!("GRAFT_GUESTS_HASH");

pub(crate) static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sdk.image"));

/// What QuickJS and the SDK put on `globalThis`, less `eval` and `Function`.
pub const GLOBALS: &str = "AggregateError Array ArrayBuffer AsyncDisposableStack BigInt BigInt64Array BigUint64Array \
    Boolean DOMException DataView Date DisposableStack Error EvalError FinalizationRegistry Float16Array \
    Float32Array Float64Array Infinity Int16Array Int32Array Int8Array InternalError Iterator JSON Map Math NaN \
    Number Object Promise Proxy RangeError React ReferenceError Reflect RegExp Set SharedArrayBuffer String \
    SuppressedError Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray \
    WeakMap WeakRef WeakSet atob btoa clearInterval clearTimeout console decodeURI decodeURIComponent encodeURI \
    encodeURIComponent escape globalThis isFinite isNaN parseFloat parseInt performance queueMicrotask \
    setInterval setTimeout undefined unescape \
    AbortController AbortSignal Blob File FormData Headers Intl Request Response \
    TextDecoder TextEncoder URL URLSearchParams crypto fetch structuredClone";

/// The names that `"graft"` or `"react"` exports.
pub fn exports(specifier: &str) -> Option<&'static BTreeSet<String>> {
    static EXPORTS: LazyLock<BTreeMap<String, BTreeSet<String>>> = LazyLock::new(|| {
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/sdk-exports.json"))).unwrap_or_default()
    });
    EXPORTS.get(specifier)
}

/// Whether the importer is the SDK, or the engine itself, which has no name.
pub(crate) fn is_trusted(importer: &str) -> bool {
    importer.is_empty() || importer.starts_with(FOLDER)
}

/// The path of one of the SDK's public modules. Dyn code reaches none of its inner ones.
pub(crate) fn public_module(specifier: &str) -> Option<&'static str> {
    PUBLIC_MODULES.iter().find(|(name, _)| *name == specifier).map(|(_, path)| *path)
}
