fn main() {
    // Room for oxc to recurse through source that is nested up to the limit.
    println!("cargo::rustc-link-arg=-zstack-size={}", 6 << 20);
}
