//! What is done to the guests at build time:
//!
//! - `graft-precompiler code TARGET GUEST.wasm OUTPUT` turns one into machine code.
//! - `graft-precompiler sdk ENGINE.cwasm COMPILER.cwasm SDK_FOLDER OUTPUT_FOLDER` starts the SDK in the engine, and
//!   writes the memory that this leaves. It takes code for this computer; its output is the same for every target.
//! - `graft-precompiler checker ENGINE.cwasm COMPILER.cwasm CHECKER_FOLDER TYPESCRIPT_PACKAGE OUTPUT` does the same
//!   for the type checker.

mod checker_image;
mod modules;
mod running;
mod sdk_image;
#[path = "../../../sandbox/src/wasm/settings.rs"]
mod settings;
mod shaking;

use std::{env, fs};

use wasmtime::{Engine, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["code", target, guest, output] => {
            let mut config = settings::config();
            // Naming the target keeps the features of this machine's processor out of the code.
            config.target(target)?;
            Ok(fs::write(output, Engine::new(&config)?.precompile_module(&fs::read(guest)?)?)?)
        }
        ["sdk", engine, compiler, sdk, output] => {
            sdk_image::write(engine, compiler, sdk.as_ref(), output.as_ref())
        }
        ["checker", engine, compiler, checker, typescript, output] => Ok(fs::write(
            output,
            checker_image::make(engine, compiler, checker.as_ref(), typescript.as_ref())?,
        )?),
        _ => bail!("usage: graft-precompiler code | sdk | checker, each with its files"),
    }
}
