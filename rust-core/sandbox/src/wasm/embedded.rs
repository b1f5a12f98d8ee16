//! The guests' machine code, linked into this library's own text segment.
//!
//! iOS forbids making memory executable, so the code is executable from the moment that the system maps the
//! library. Every platform takes this path, so that what is tested is what ships. All of the host's `unsafe` is here.

#![expect(unsafe_code, reason = "wasmtime cannot verify precompiled code")]

use std::ptr::NonNull;
use std::sync::{Arc, LazyLock};

use wasmtime::{CustomCodeMemory, Engine, Module};

use super::settings;

#[derive(Debug, Clone, Copy)]
pub enum Guest {
    /// QuickJS.
    Engine,
    /// oxc.
    Compiler,
}

/// Defines `$symbol` as the bytes of a precompiled guest, aligned to the largest page of any phone.
///
/// It has one symbol and a constant length: Apple's linker may move whatever follows a second label.
macro_rules! embed {
    ($symbol:ident, $guest:literal) => {
        #[cfg(target_vendor = "apple")]
        embed!(@in "__TEXT,__graft,regular,pure_instructions", concat!("_", stringify!($symbol)), ".private_extern", $guest);
        #[cfg(not(target_vendor = "apple"))]
        embed!(@in ".text.graft_guests,\"ax\",@progbits", stringify!($symbol), ".hidden", $guest);

        unsafe extern "C" {
            safe static $symbol: [u8; include!(concat!(env!("OUT_DIR"), "/", $guest, ".length"))];
        }
    };
    (@in $section:expr, $label:expr, $hidden:literal, $guest:literal) => {
        std::arch::global_asm!(
            // The hash makes an incremental build assemble this again when only the included file has changed.
            concat!("/* ", env!("GRAFT_GUESTS_HASH"), " */"),
            concat!(".pushsection ", $section),
            ".p2align 14",
            concat!(".globl ", $label),
            concat!($hidden, " ", $label),
            concat!($label, ":"),
            concat!(".incbin \"", env!("OUT_DIR"), "/", $guest, ".cwasm\""),
            ".popsection",
        );
    };
}

embed!(GRAFT_ENGINE_CODE, "engine");
embed!(GRAFT_COMPILER_CODE, "compiler");

struct AlreadyExecutable;

impl CustomCodeMemory for AlreadyExecutable {
    fn required_alignment(&self) -> usize {
        1
    }

    fn publish_executable(&self, _: *const u8, _: usize) -> wasmtime::Result<()> {
        Ok(())
    }

    fn unpublish_executable(&self, _: *const u8, _: usize) -> wasmtime::Result<()> {
        Ok(())
    }
}

type Loaded<T> = LazyLock<Result<T, String>>;

static WASMTIME: Loaded<Engine> = LazyLock::new(|| {
    let mut config = settings::config();
    config.with_custom_code_memory(Some(Arc::new(AlreadyExecutable)));
    if cfg!(feature = "pulley") {
        config.target("pulley64").map_err(|error| format!("{error:#}"))?;
    }
    Engine::new(&config).map_err(|error| format!("{error:#}"))
});

fn load(code: &'static [u8]) -> Result<Module, String> {
    // SAFETY: these bytes are what the precompiler wrote, with the same wasmtime and settings. They are part of
    // the library's image, so they never change and outlive the module.
    unsafe { Module::deserialize_raw(WASMTIME.as_ref()?, NonNull::from(code)) }
        .map_err(|error| format!("{error:#}"))
}

impl Guest {
    pub fn module(self) -> Result<&'static Module, &'static String> {
        static ENGINE: Loaded<Module> = LazyLock::new(|| load(&GRAFT_ENGINE_CODE));
        static COMPILER: Loaded<Module> = LazyLock::new(|| load(&GRAFT_COMPILER_CODE));
        match self {
            Self::Engine => ENGINE.as_ref(),
            Self::Compiler => COMPILER.as_ref(),
        }
    }
}
