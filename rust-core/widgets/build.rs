//! Packs the icons' font, which takes 0.5 MB off the library.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let packed = miniz_oxide::deflate::compress_to_vec(lucide_icons::LUCIDE_FONT_BYTES, 9);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("icons.deflate"), packed)?)
}
