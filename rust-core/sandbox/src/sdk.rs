//! The SDK's runtime: its sources, their bytecode, and the names that Dyn code may use.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use graft_protocol::JSX_RUNTIME;
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use crate::compiler::{Compiler, EngineUnavailable};
use crate::program::{Module, resolve_import};

static SOURCES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../guest/sdk/src");

/// No path of Dyn's can start like this.
const FOLDER: &str = "@sdk/";

const PUBLIC_MODULES: [(&str, &str); 3] =
    [("graft", "@sdk/index.ts"), ("react", "@sdk/react.ts"), (JSX_RUNTIME, "@sdk/jsx.ts")];

/// What QuickJS and the SDK put on `globalThis`, less `eval` and `Function`.
pub const GLOBALS: &str = "AggregateError Array ArrayBuffer AsyncDisposableStack BigInt BigInt64Array BigUint64Array \
    Boolean DOMException DataView Date DisposableStack Error EvalError FinalizationRegistry Float16Array \
    Float32Array Float64Array Infinity Int16Array Int32Array Int8Array InternalError Iterator JSON Map Math NaN \
    Number Object Promise Proxy RangeError React ReferenceError Reflect RegExp Set SharedArrayBuffer String \
    SuppressedError Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray \
    WeakMap WeakRef WeakSet atob btoa clearInterval clearTimeout console decodeURI decodeURIComponent encodeURI \
    encodeURIComponent escape globalThis isFinite isNaN parseFloat parseInt performance queueMicrotask \
    setInterval setTimeout undefined unescape \
    AbortController AbortSignal Headers Intl TextDecoder TextEncoder URL URLSearchParams crypto fetch structuredClone";

pub struct Sdk {
    modules: BTreeMap<String, Module>,
    exports: BTreeMap<String, BTreeSet<String>>,
}

impl Sdk {
    /// Compiles the SDK the first time that a process needs it. Call it on a guest thread.
    pub fn get() -> Result<&'static Self, EngineUnavailable> {
        static SDK: OnceLock<Sdk> = OnceLock::new();
        match SDK.get() {
            Some(sdk) => Ok(sdk),
            None => Self::compile().map(|sdk| SDK.get_or_init(|| sdk)),
        }
    }

    fn compile() -> Result<Self, EngineUnavailable> {
        let mut compiler = Compiler::default();
        let mut sdk = Self { modules: BTreeMap::new(), exports: BTreeMap::new() };
        let mut passed_on = Vec::new();
        for file in SOURCES.files() {
            let path = format!("{FOLDER}{}", file.path().display());
            let faulty = |problem| EngineUnavailable(format!("{path}: {problem:?}"));
            let mut analysis = compiler.analyse(&path, file.contents_utf8().unwrap_or_default())?;
            if let Some(problem) = analysis.problems.pop() {
                return Err(faulty(problem));
            }
            let module = compiler.compile(&path, &analysis.javascript, analysis.mappings)?.map_err(faulty)?;
            let stars = analysis.imports.into_iter().filter(|import| import.exports_all);
            passed_on.extend(stars.map(|import| (path.clone(), import.specifier)));
            sdk.exports.insert(path.clone(), analysis.exports.into_iter().collect());
            sdk.modules.insert(path, module);
        }
        for (path, specifier) in passed_on {
            let names = sdk.resolve(&path, &specifier).and_then(|from| sdk.exports.get(&from).cloned());
            sdk.exports.entry(path).or_default().extend(names.unwrap_or_default());
        }
        Ok(sdk)
    }

    /// The names that `"graft"` or `"react"` exports.
    pub fn exports(&self, specifier: &str) -> Option<&BTreeSet<String>> {
        self.exports.get(public_module(specifier)?)
    }

    /// Only the SDK reaches its own inner modules.
    pub(crate) fn resolve(&self, importer: &str, specifier: &str) -> Option<String> {
        let exists = |path: &str| self.modules.contains_key(path);
        match public_module(specifier) {
            Some(path) => Some(path.into()),
            None if !is_trusted(importer) => None,
            None if exists(specifier) => Some(specifier.into()),
            None => resolve_import(importer, specifier, exists),
        }
    }

    pub(crate) fn module(&self, path: &str) -> Option<&Module> {
        self.modules.get(path)
    }
}

/// The SDK, or the engine itself, which has no name.
pub(crate) fn is_trusted(importer: &str) -> bool {
    importer.is_empty() || importer.starts_with(FOLDER)
}

fn public_module(specifier: &str) -> Option<&'static str> {
    PUBLIC_MODULES.iter().find(|(name, _)| *name == specifier).map(|(_, path)| *path)
}

/// Changes whenever the engine, the compiler or the SDK does, and with it the meaning of bytecode.
pub fn fingerprint() -> [u8; 32] {
    let guests = Sha256::new().chain_update(env!("GRAFT_GUESTS_HASH"));
    SOURCES.files().fold(guests, |digest, file| digest.chain_update(file.contents())).finalize().into()
}
