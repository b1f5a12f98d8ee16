name: Set up
description: Rust, Java and the caches. The scripts install the rest.

inputs:
  ndk:
    description: Whether to install the NDK
    default: "false"

runs:
  using: composite
  steps:
    - name: Make room for the builds
      shell: bash
      run: sudo rm -rf /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
    - name: Install Rust
      shell: bash
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 21
        cache: gradle
    - name: Install the NDK
      if: inputs.ndk == 'true'
      shell: bash
      run: |
        "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'ndk;28.2.13676358' >/dev/null
        echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/28.2.13676358" >>"$GITHUB_ENV"
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cargo/registry
          ~/.cache/graft/target
          ~/.cache/graft/cargo-ndk-*
          ~/.m2/repository/org/robolectric
        key: ${{ github.job }}-${{ hashFiles('**/Cargo.lock') }}
        restore-keys: ${{ github.job }}-
