# Runs .ci/run: for each pull request, and before Pages or a release publishes anything.
name: Tests

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # .ci/run installs Debian's packages, and its lints are those of this Rust.
    container: rust:1.100-bookworm
    env:
      BATTLESHIP_CACHE: /var/cache/battleship-ci
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: rustup component add clippy rustfmt
      - uses: actions/cache@v6
        with:
          path: ${{ env.BATTLESHIP_CACHE }}
          key: tests-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: bash .ci/run
