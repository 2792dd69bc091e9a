# A tag such as v1.0.0 drafts a release with the binaries and the web files. A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/tests.yml

  notices:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/licence-notices
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: third-party-licences.yaml

  desktop:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on Debian 12, so that the binary runs with an older C library than the runner's.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.100-bookworm", target: x86_64-unknown-linux-gnu }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-latest, target: x86_64-apple-darwin }
          - { name: windows-x86_64, runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: battleship-${{ matrix.name }}
      BINARY: battleship${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - run: rustup toolchain install 1.100 --no-self-update --profile minimal --target "$TARGET" && rustup default 1.100
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$FOLDER" packed
          cp -R "target/$TARGET/release/$BINARY" README.md CHANGELOG.md docs starters "$FOLDER"
          cp LICENSE-* assets/fonts/OFL.txt third-party-licences.yaml "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: packed

  web:
    needs: notices
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - uses: ./.github/actions/build-web
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm --prefix web run check-size
      - name: Pack
        run: |
          mkdir packed
          cp web/dist/battleship.html packed
          zip -j packed/battleship-site.zip web/dist/* third-party-licences.yaml
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: packed

  draft:
    if: github.ref_type == 'tag'
    needs: [test, desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packed
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" packed/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
