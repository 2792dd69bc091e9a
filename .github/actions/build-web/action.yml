name: Build the browser version
description: Writes web/dist, on a Linux runner.

runs:
  using: composite
  steps:
    - shell: bash
      run: rustup toolchain install 1.100 --profile minimal && rustup default 1.100
    # Ubuntu's own binaryen is too old.
    - shell: bash
      env:
        RELEASE: version_132
      run: |
        curl -fsSL "https://github.com/WebAssembly/binaryen/releases/download/$RELEASE/binaryen-$RELEASE-x86_64-linux.tar.gz" |
          tar -xz -C "$RUNNER_TEMP"
        echo "$RUNNER_TEMP/binaryen-$RELEASE/bin" >>"$GITHUB_PATH"
    - uses: actions/cache@v6
      with:
        path: target
        key: web-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
    - shell: bash
      run: web/build.sh
