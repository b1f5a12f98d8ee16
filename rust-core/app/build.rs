fn main() {
    // `include_dir!` does not tell cargo what it read.
    println!("cargo::rerun-if-changed=seed");
    println!("cargo::rerun-if-changed=tour");
}
