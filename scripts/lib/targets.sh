# shellcheck shell=bash
# Tests of the engine as a phone would have it: assembled for iOS, as arm64 code, and interpreted.

# These need more than an app's CPU time on an engine that is ten times slower.
AT_FULL_SPEED_ONLY=(--skip a_screen_near_the_limit_of_widgets --skip a_change_that_orders_a_long_list)

# The guests must lie in a section of instructions that starts on a 16 KiB page, each behind one symbol.
test_guest_for_ios() (
  say "The embedded guests, assembled for iOS"
  need_core_toolchain
  need_rust_targets aarch64-apple-ios
  local clang headers=$GRAFT_CACHE/no-libc library sections symbols
  clang=$(llvm_tool clang)
  if [ "$(uname)" != Darwin ]; then
    # wasmtime's one C file includes stdlib.h, for `NULL` alone. Nothing is linked here.
    mkdir -p "$headers"
    [ -s "$headers/stdlib.h" ] || echo "#include <stddef.h>" >"$headers/stdlib.h"
    AR_aarch64_apple_ios=$(llvm_tool llvm-ar)
    export SDKROOT=$headers CC_aarch64_apple_ios=$clang AR_aarch64_apple_ios CFLAGS_aarch64_apple_ios="-ffreestanding -isystem $headers"
  fi
  IPHONEOS_DEPLOYMENT_TARGET=$OLDEST_IOS cross_cargo build --locked --profile phone-lint --package graft-sandbox --target aarch64-apple-ios
  library=$CARGO_TARGET_DIR/aarch64-apple-ios/phone-lint/libgraft_sandbox.rlib
  sections=$("$(llvm_tool llvm-objdump)" --macho --private-headers "$library" | grep -A9 'sectname __graft$' || true)
  for fact in 'segname __TEXT' 'align 2^14' 'attributes PURE_INSTRUCTIONS'; do
    [[ $sections = *"$fact"* ]] || fail "The guests' section lacks \"$fact\": $sections"
  done
  symbols=$("$(llvm_tool llvm-nm)" --format=darwin --quiet "$library" | grep -c '[048c]000 (__TEXT,__graft) private external _GRAFT_' || true)
  [ "$symbols" = 2 ] || fail "Of the two guests, $symbols start on a 16 KiB boundary."
)

test_arm64() (
  [ "$(uname -m)" = x86_64 ] || { say "This machine runs arm64 code itself, so the usual tests cover it." && return; }
  have apt-get || fail "Testing as arm64 needs qemu-user and a cross compiler, which this installs only with apt."
  say "The engine's tests, as arm64 code under qemu"
  { have qemu-aarch64 && have aarch64-linux-gnu-gcc; } || apt_install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  need_core_toolchain
  need_rust_targets aarch64-unknown-linux-gnu
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
  cross_cargo test --locked --profile phone-lint --package graft-tests --test engine --target aarch64-unknown-linux-gnu \
    -- "${AT_FULL_SPEED_ONLY[@]}"
)

test_pulley() {
  say "The engine's tests, on Pulley"
  need_core_toolchain
  # Unoptimised, the interpreter would be all that the limits measure.
  local interpreter=profile.dev.package.pulley-interpreter
  cargo test --locked --workspace --test engine --features graft-sandbox/pulley \
    --config "$interpreter.opt-level=3" --config "$interpreter.debug-assertions=false" --config "$interpreter.overflow-checks=false" \
    -- "${AT_FULL_SPEED_ONLY[@]}"
}
