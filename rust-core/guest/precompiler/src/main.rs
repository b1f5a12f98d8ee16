//! Turns a guest into machine code at build time: `graft-precompiler TARGET GUEST.wasm OUTPUT`.

#[path = "../../../sandbox/src/wasm/settings.rs"]
mod settings;

use std::{env, fs};

use wasmtime::{Engine, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [target, guest, output] = arguments.as_slice() else {
        bail!("usage: graft-precompiler TARGET GUEST.wasm OUTPUT");
    };
    let mut config = settings::config();
    // Naming the target keeps the features of this machine's processor out of the code.
    config.target(target)?;
    fs::write(output, Engine::new(&config)?.precompile_module(&fs::read(guest)?)?)?;
    Ok(())
}
