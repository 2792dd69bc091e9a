name: Gather the licence notices
description: Writes third-party-licences.yaml, with the licence text of every crate that the game is built from.

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        rustup toolchain install 1.100 --profile minimal && rustup default 1.100
        cargo install --locked --debug cargo-bundle-licenses --version '^5'
        cargo bundle-licenses --format yaml --prefer MIT,Apache-2.0 --output third-party-licences.yaml
