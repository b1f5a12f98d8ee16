//! Builds the two guests for WebAssembly, precompiles them for the target, and makes the images of the SDK and of
//! the type checker.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use brotli::enc::BrotliEncoderParams;
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WASM: &str = "wasm32-unknown-unknown";
const TYPESCRIPT: &str = "5.9.3";
/// Where QuickJS spends its time. The rest of it is built for size.
const HOT_FUNCTIONS: &str = "JS_CallInternal js_call_c_function js_closure2 js_strict_eq2
    JS_GetPropertyInternal JS_SetPropertyInternal2 JS_DefineProperty JS_CreateProperty add_property add_shape_property
    JS_NewObjectFromShape js_malloc_rt js_realloc_rt js_arena_malloc js_free_rt js_free_value_rt free_gc_object
    JS_ToQuotedStringFree js_json_to_str json_parse_string string_buffer_putc";

fn main() -> ExitCode {
    match embed_guests() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn embed_guests() -> Result<()> {
    for input in [
        "Cargo.toml",
        "Cargo.lock",
        "checker/src",
        "compiler",
        "engine",
        "precompiler",
        "protocol",
        "sdk/src",
    ] {
        println!("cargo::rerun-if-changed=../guest/{input}");
    }
    println!("cargo::rerun-if-changed=src/wasm/settings.rs");

    let builder = GuestBuilder::find()?;
    let target = if cfg!(feature = "pulley") { "pulley64".into() } else { env::var("TARGET")? };
    let precompiler = builder.build("precompiler", None)?.join("graft-precompiler");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let mut all = Sha256::new();
    let mut for_this_computer = Vec::new();
    for guest in ["engine", "compiler"] {
        let wasm = builder.build(guest, Some(WASM))?.join(format!("graft_{guest}.wasm"));
        all.update(fs::read(&wasm)?);
        let code = builder.precompile(&precompiler, &wasm, &target)?;
        let length = fs::copy(code, out_dir.join(format!("{guest}.cwasm")))?;
        fs::write(out_dir.join(format!("{guest}.length")), length.to_string())?;
        for_this_computer.push(builder.precompile(&precompiler, &wasm, &env::var("HOST")?)?);
    }
    run(Command::new(&precompiler)
        .arg("sdk")
        .args(&for_this_computer)
        .arg("../guest/sdk/src")
        .arg(&out_dir))?;
    let checker = pack(&builder.checker_image(&precompiler, &for_this_computer)?)?;
    fs::copy(checker, out_dir.join("checker.image"))?;
    all.update(fs::read(out_dir.join("sdk.image"))?);
    println!("cargo::rustc-env=GRAFT_GUESTS_HASH={}", hex(all));
    Ok(())
}

fn hex(digest: Sha256) -> String {
    digest.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

struct GuestBuilder {
    /// A toolchain that has the WebAssembly target, or the sources to build it from.
    toolchain: PathBuf,
    builds_std: bool,
    clang: PathBuf,
    archiver: PathBuf,
    target_dir: PathBuf,
}

impl GuestBuilder {
    fn find() -> Result<Self> {
        let sysroot = Command::new(env::var("RUSTC")?).args(["--print", "sysroot"]).output()?.stdout;
        let sysroot = PathBuf::from(String::from_utf8(sysroot)?.trim());
        let has_target = sysroot.join("lib/rustlib").join(WASM).exists();
        let toolchain = [Some(sysroot), cache().map(|cache| cache.join("rust"))]
            .into_iter()
            .flatten()
            .find(|toolchain| has_target || toolchain.join("lib/rustlib/src/rust/library").exists())
            .ok_or(format!(
                "Rust's WebAssembly target is missing. Run `rustup target add {WASM}`, or `scripts/setup`."
            ))?;
        Ok(Self {
            toolchain,
            builds_std: !has_target,
            clang: llvm_tool("CC", "clang")?,
            archiver: llvm_tool("AR", "llvm-ar")?,
            target_dir: outer_target_dir()?.join("guest"),
        })
    }

    /// Builds the package of that name in the profile of that name, and gives the folder that holds the result.
    fn build(&self, name: &str, target: Option<&str>) -> Result<PathBuf> {
        let mut cargo = Command::new(self.toolchain.join("bin/cargo"));
        // The outer build's flags, wrappers and target are not this build's. cargo-ndk puts its own into any of the
        // C compiler's variables that it finds set.
        for variable in ["CC", "CXX", "AR"] {
            cargo.env_remove(variable);
        }
        for (variable, _) in env::vars_os() {
            let prefixes = [
                "RUSTC",
                "RUSTFLAGS",
                "CLIPPY",
                "CARGO_ENCODED",
                "CARGO_BUILD_TARGET",
                "CARGO_PROFILE",
                "CARGO_UNSTABLE",
                "CFLAGS",
                "CXXFLAGS",
                "TARGET_",
                "SDKROOT",
                "IPHONEOS",
            ];
            if prefixes.iter().any(|prefix| variable.to_string_lossy().starts_with(prefix)) {
                cargo.env_remove(variable);
            }
        }
        cargo
            .current_dir("../guest")
            .env("RUSTC", self.toolchain.join("bin/rustc"))
            .env("CARGO_TARGET_DIR", &self.target_dir)
            .args(["build", "--locked", "--profile", name, "--package", &format!("graft-{name}")]);
        if let Some(target) = target {
            cargo
                .args(["--target", target])
                .env("CC_wasm32_unknown_unknown", &self.clang)
                .env("CFLAGS_wasm32_unknown_unknown", quickjs_flags())
                .env("AR_wasm32_unknown_unknown", &self.archiver);
            if self.builds_std {
                cargo.arg("-Zbuild-std=std,panic_abort");
            }
        }
        if self.builds_std {
            cargo.env("RUSTC_BOOTSTRAP", "1");
        }
        run(&mut cargo)?;
        Ok(self.target_dir.join(target.unwrap_or_default()).join(name))
    }

    /// Turns a guest into machine code. Every profile and clippy share the result, since this takes the better part
    /// of a minute.
    fn precompile(&self, precompiler: &Path, wasm: &Path, target: &str) -> Result<PathBuf> {
        let key = hex(Sha256::new().chain_update(fs::read(wasm)?).chain_update(fs::read(precompiler)?));
        let code = self.target_dir.join(format!("{target}-{key}.cwasm"));
        if !code.exists() {
            let unfinished = code.with_extension("partial");
            run(Command::new(precompiler).args(["code", target]).arg(wasm).arg(&unfinished))?;
            fs::rename(unfinished, &code)?;
        }
        Ok(code)
    }

    /// Starts the type checker, and keeps its memory. The result is shared as machine code is.
    fn checker_image(&self, precompiler: &Path, guests: &[PathBuf]) -> Result<PathBuf> {
        let sources = Path::new("../guest/checker/src");
        let mut key = Sha256::new().chain_update(format!("{TYPESCRIPT} {guests:?}"));
        let files = fs::read_dir(sources)?.map(|entry| Ok(entry?.path()));
        for file in files.collect::<Result<BTreeSet<_>>>()? {
            key.update(fs::read(file)?);
        }
        let image = self.target_dir.join(format!("checker-{}.image", hex(key)));
        if !image.exists() {
            let unfinished = image.with_extension("partial");
            run(Command::new(precompiler)
                .arg("checker")
                .args(guests)
                .arg(sources)
                .arg(typescript()?)
                .arg(&unfinished))?;
            fs::rename(unfinished, &image)?;
        }
        Ok(image)
    }
}

/// With markers of lifetime, clang leads each instruction of the interpreter back through one block, where Cranelift
/// copies a dozen values. That takes a third of the time.
fn quickjs_flags() -> String {
    let for_speed = |name| format!(" -mllvm -force-remove-attribute={name}:optsize");
    let exceptions: String = HOT_FUNCTIONS.split_whitespace().map(for_speed).collect();
    format!("-Xclang -disable-lifetime-markers -mllvm -force-attribute=optsize{exceptions}")
}

/// Compresses a file to one beside it, once. The best compression takes a minute, so only a release has it.
fn pack(file: &Path) -> Result<PathBuf> {
    let quality = if env::var("PROFILE")? == "release" { 11 } else { 1 };
    let (packed, unfinished) = (file.with_extension(format!("{quality}.br")), file.with_extension("partial"));
    if !packed.exists() {
        let settings = BrotliEncoderParams { quality, lgwin: 24, ..BrotliEncoderParams::default() };
        brotli::BrotliCompress(&mut File::open(file)?, &mut File::create(&unfinished)?, &settings)?;
        fs::rename(unfinished, &packed)?;
    }
    Ok(packed)
}

/// Where `scripts/setup` installs what the machine lacks.
fn cache() -> Option<PathBuf> {
    env::var_os("GRAFT_CACHE").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache/graft")))
}

/// The folder of npm's package.
fn typescript() -> Result<PathBuf> {
    let prefix = cache().unwrap_or_default().join(format!("typescript-{TYPESCRIPT}"));
    let command = format!("npm install --prefix {} typescript@{TYPESCRIPT}", prefix.display());
    Some(prefix.join("node_modules/typescript"))
        .filter(|package| package.exists())
        .ok_or_else(|| format!("TypeScript is missing. Run `{command}`, or `scripts/setup`.").into())
}

/// Finds an LLVM tool, Homebrew's before the one on the path, since Apple's clang cannot write WebAssembly.
fn llvm_tool(variable: &str, name: &str) -> Result<PathBuf> {
    let chosen = env::var(format!("{variable}_wasm32_unknown_unknown")).ok();
    let homebrew = ["/opt/homebrew", "/usr/local"].map(|prefix| format!("{prefix}/opt/llvm/bin/{name}"));
    let versioned = (17..=22).rev().map(|version| format!("{name}-{version}"));
    (chosen.into_iter().chain(homebrew).chain(versioned).chain([name.to_owned()]))
        .find(|tool| Command::new(tool).arg("--version").output().is_ok())
        .map(PathBuf::from)
        .ok_or_else(|| {
            format!("`{name}` is missing. Run `apt-get install clang llvm` or `brew install llvm`, or `scripts/setup`.").into()
        })
}

/// The outer build's target folder. Cargo does not name it, but `OUT_DIR` is
/// `TARGET_DIR[/TRIPLE]/PROFILE/build/PACKAGE/out`.
fn outer_target_dir() -> Result<PathBuf> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let above_profile = out_dir.ancestors().nth(4).ok_or("OUT_DIR is not inside a target folder")?;
    let has_triple = above_profile.ends_with(env::var("TARGET")?);
    Ok(above_profile.parent().filter(|_| has_triple).map_or(above_profile, Path::new).to_owned())
}

fn run(command: &mut Command) -> Result<()> {
    if command.status()?.success() { Ok(()) } else { Err(format!("This failed: {command:?}").into()) }
}
