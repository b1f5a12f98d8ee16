fn main() {
    // rquickjs's stand-in for libc fixes the zone to UTC and seeds randomness from the clock: `libc.rs` replaces both.
    println!("cargo::rustc-link-arg=--wrap=localtime_r");
    println!("cargo::rustc-link-arg=--wrap=getentropy");
    // More than `JAVASCRIPT_STACK`, so that QuickJS reports runaway recursion before the stack ends.
    println!("cargo::rustc-link-arg=-zstack-size={}", 2 << 20);
}
