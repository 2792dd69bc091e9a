#!/usr/bin/env bash
# Builds the browser version into web/dist. See docs/web.md.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="usage: web/build.sh [--quick] [--serve]
  --quick  build in less time, for development and tests; the download is several times larger
  --serve  then serve web/dist at http://localhost:8080 (set PORT for another port)"

quick=false serve=false
for argument in "$@"; do
    case $argument in
        --quick) quick=true ;;
        --serve) serve=true ;;
        -h | --help) echo "$usage" && exit ;;
        *) echo "unknown argument $argument"$'\n'"$usage" >&2 && exit 2 ;;
    esac
done

triple=wasm32-unknown-unknown
target=${CARGO_TARGET_DIR:-$PWD/target}
profile=$($quick && echo web-quick || echo web)
work=$target/$triple/$profile/site
dist=web/dist
tools=(--locked --manifest-path web/pack/Cargo.toml --target-dir "$target/pack")

say() { echo "web/build.sh: $*" >&2; }
fail() { say "$@" && exit 1; }
has() { command -v "$1" >/dev/null; }

find_tools() {
    has cargo || fail "Rust is missing: install it from https://rustup.rs"
    ! $serve || has python3 || fail "--serve needs python3; any other static server will do for $dist"
    if [[ ! -d $(rustc --print target-libdir --target $triple) ]]; then
        rustup target add $triple || fail "Rust's $triple target is missing, and rustup could not add it"
    fi
    cargo build "${tools[@]}" --bins
}

# Panic messages would otherwise publish the builder's folders.
remap=(--remap-path-prefix="${CARGO_HOME:-$HOME/.cargo}=cargo" --remap-path-prefix="$target=target")
encoded() { local IFS=$'\037' && echo "$*"; }

# Writes NAME.js and NAME_bg.wasm from what a profile has built. The third argument is keep-names or remove-names.
bind() {
    "$target/pack/debug/bind" "$target/$triple/$2/battleship.wasm" "$work" "$1" "$3"
}

# The game has no SIMD, because iPadOS 16 computes wrongly with it.
compile_game() {
    local build=(cargo build --locked --bin battleship --target "$triple" --profile "$profile")
    if $quick; then
        "${build[@]}"
    else
        CARGO_ENCODED_RUSTFLAGS=$(encoded "${remap[@]}") "${build[@]}" --features trim-reflection
    fi
    if ! $quick && has_wasm_opt; then
        bind bindings "$profile" keep-names
        shrink
    else
        bind bindings "$profile" remove-names
    fi
}

# The exact counter is several times faster with SIMD, so other browsers run their jobs in this.
compile_worker() {
    CARGO_ENCODED_RUSTFLAGS=$(encoded "${remap[@]}" -Ctarget-feature=+simd128) cargo rustc --locked --lib \
        --crate-type cdylib --no-default-features --features worker --target $triple --profile web-worker
    bind simd web-worker remove-names
}

has_wasm_opt() {
    # Older versions damage the table that wasm-bindgen keeps JavaScript's objects in.
    local oldest=116 version
    version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
    ((${version:-0} >= oldest)) && return
    say "going on without wasm-opt $oldest or later (package binaryen), which makes the game a little smaller"
    false
}

# For the packed size. Inlining and merging make like functions unlike, and sorting by name brings them together.
# The names are then dropped.
shrink() {
    wasm-opt -Oz --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions --reorder-functions-by-name \
        --strip-debug "$work/bindings_bg.wasm" -o "$work/bindings_bg.wasm"
}

gather_words() {
    mkdir -p "$work"
    "$target/pack/debug/words" assets/locales/*.ftl >"$work/words.html"
}

# Prints the page, with its "@include FILE" lines filled in.
page() {
    local line name
    while IFS= read -r line; do
        name=${line#@include }
        if [[ $name == "$line" ]]; then
            echo "$line"
        elif [[ -f web/page/$name ]]; then
            cat "web/page/$name"
        else
            cat "$work/$name"
        fi
    done <web/page/index.html
}

base64_line() { base64 | tr -d '\n'; }
sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi; }

# Packs the modules and their bindings, in the order in which start.js takes them, and writes their decoder.
pack() {
    local part
    local parts=("$work"/{bindings_bg.wasm,bindings.js,simd_bg.wasm,simd.js})
    cat "${parts[@]}" | "$target/pack/debug/pack" "$($quick && echo quick || echo small)" >"$work/archive"
    for part in "${parts[@]}"; do wc -c <"$part"; done | xargs >"$work/sizes"

    CARGO_ENCODED_RUSTFLAGS=$(encoded "${remap[@]}") cargo build "${tools[@]}" --release --lib --no-default-features --target $triple
    {
        printf '<div id="decoder" data-base64="'
        gzip -n -9 <"$target/pack/$triple/release/unpack.wasm" | base64_line
        echo '"></div>'
    } >"$work/decoder.html"
}

assemble() {
    local bytes game opening
    bytes=$(wc -c <"$work/archive" | xargs)
    opening="<div id=\"module\" data-bytes=\"$bytes\" data-sizes=\"$(<"$work/sizes")\" data-src=\""
    # The checksum keeps a page from meeting another release's game. Some hosts refuse an extension like .lz.
    game=battleship-$(sha256 <"$work/archive" | cut -c -16).bin
    mkdir -p $dist
    rm -f $dist/*
    cp "$work/archive" "$dist/$game"
    cp web/page/{service-worker.js,manifest.webmanifest,icon.png} $dist
    {
        printf 'Battleship is under the MIT or the Apache 2.0 licence, as you choose.\n\n' && cat LICENSE-MIT
        printf '\n\nIts font is Inter.\n\n' && cat assets/fonts/OFL.txt
    } >$dist/licences.txt

    echo "$opening$game\"></div>" >"$work/game.html"
    page >$dist/index.html

    {
        echo '<script type="text/plain">' && cat $dist/licences.txt && echo '</script>'
        printf '%sdata:application/octet-stream;base64,' "$opening"
        base64_line <"$work/archive"
        echo '"></div>'
    } >"$work/game.html"
    page >$dist/battleship.html
    say "wrote $dist; the game is $((bytes / 1000)) kB"
}

find_tools
gather_words
compile_game
compile_worker
pack
assemble
if $serve; then
    say "serving http://localhost:${PORT:-8080}; Ctrl+C stops"
    exec python3 -m http.server "${PORT:-8080}" --bind 127.0.0.1 --directory $dist
fi
