#!/usr/bin/env bash
# Builds the web game into dist/: index.html with its files, the same as a zip, and ufo.html, which needs nothing else.
# With a NAME, it builds examples/NAME.rs into dist/NAME/ instead.
# With --page WASM TITLE FOLDER NAME, which is for `cargo mark`, it makes FOLDER/NAME.html of a game that is built already.
set -euo pipefail

# A relative CARGO_TARGET_DIR counts from where the script was called.
case ${CARGO_TARGET_DIR:-/} in /* | ?:*) ;; *) CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;; esac
cd "$(dirname "$0")"
# shellcheck source=/dev/null
source app.env

target=wasm32-unknown-unknown wasm='' shelf=''
if (($# == 0)); then
    name=ufo title=$APP_TITLE dist=dist archive=dist/$APP_SAVE_NAME-web.zip
    which=(--bin ufo) built=ufo.wasm
elif [[ $1 == --page ]]; then
    wasm=$2 title=$3 dist=$4 name=$5 shelf=$5/
else
    name=$(basename "$1" .rs)
    title=$name dist=dist/$name archive=dist/$name/$name-web.zip
    which=(--example "$name") built=examples/$name.wasm
fi
# In the order in which they run.
scripts=(bridge status sound gamepads fullscreen input embedded link letters files marks marking back pixels main)

missing() {
    echo "build-web.sh: $1 is missing. To install it: $2" >&2
    exit 1
}

check_tools() {
    local install="sudo apt install" tool
    if command -v dnf >/dev/null; then install="sudo dnf install"; fi
    if [[ $OSTYPE == darwin* ]]; then install="brew install"; fi
    command -v cargo >/dev/null || missing cargo "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
    [[ -d $(rustc --print target-libdir --target $target) ]] || missing "Rust's $target target" "rustup target add $target"
    command -v git >/dev/null || command -v zip >/dev/null || missing zip "$install zip"
    for tool in gzip sed grep base64:coreutils; do
        command -v "${tool%:*}" >/dev/null || missing "${tool%:*}" "$install ${tool#*:}"
    done
}

# Prints the paths that Cargo gives for a key, with Windows's backslashes turned round.
cargo_paths() {
    cargo metadata --locked --format-version 1 --filter-platform $target |
        grep -o "\"$1\":\"[^\"]*" | sed -e 's/.*"//' -e 's|\\\\|/|g'
}

as_html() { sed -e 's/&/\&amp;/g' -e 's/</\&lt;/g' -e 's/"/\&quot;/g'; }
# Without indents and whole-line comments, which are a third of a script's download.
as_script() { sed -e 's/^[[:space:]]*//' -e '/^\/\//d' -e '/^\/\*\*.*\*\/$/d' -e '/^\/\*\*$/,/^\*\/$/d' -e "s/ufo\.html/$name.html/" "$1"; }
as_base64() { base64 | tr -d '\r\n'; }

game_beside_the_page() {
    # The checksum keeps a cache from pairing a new page with an old game.
    echo "<div id=\"game\" hidden data-bytes=\"$bytes\" data-url=\"$name.wasm?$(cksum <"$wasm" | cut -d' ' -f1)\"></div>"
}

game_inside_the_page() {
    printf '<div id="game" hidden data-bytes="%s" data-packed="gzip" data-url="data:;base64,' "$bytes"
    gzip -9n <"$wasm" | as_base64
    echo '"></div>'
    # This page is handed out alone, so the licences travel in it.
    echo '<pre id="licences" hidden>'
    cat "$dist"/{LICENSE,NOTICES}.txt | as_html
    echo '</pre>'
}

# Prints the template with its @MARKS@ filled in. $1 is the function that prints the game.
page() {
    local line heading
    heading=$(as_html <<<"$title")
    tr -d '\r' <assets/web/page.html | while IFS= read -r line; do
        case $line in
            @ICON@) echo "<link rel=\"icon\" href=\"data:image/png;base64,$(as_base64 <assets/sprites/icon64.png)\">" ;;
            @STYLE@) sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' assets/web/page.css ;;
            @BODY@) echo "<body class=\"covered\" data-shelf=\"$shelf\" data-software=\"$(paste -sd '|' assets/software-renderers.txt)\">" ;;
            *open-folder*) if [[ $name == ufo ]]; then printf '%s\n' "$line"; else printf '%s\n' "${line/disabled/hidden}"; fi ;;
            @GAME@) "$1" ;;
            @LOADER@) as_script "$loader" ;;
            @SCRIPTS@) for script in "${scripts[@]}"; do as_script "assets/web/$script.js"; done ;;
            *@TITLE@*) printf '%s\n' "${line%%@TITLE@*}$heading${line#*@TITLE@}" ;;
            *) printf '%s\n' "$line" ;;
        esac
    done
}

check_tools
if [[ ! $wasm ]]; then
    # The smallest code inlines next to nothing, and plays at half the speed. A little inlining wins most of that back.
    cargo rustc --locked --profile web --target $target "${which[@]}" -- \
        -C llvm-args=--inline-threshold=25 -C link-arg=--compress-relocations
    wasm=$(cargo_paths target_directory)/$target/web/$built
fi
bytes=$(($(wc -c <"$wasm")))
# The loader must match the miniquad that was compiled, so it comes from that very crate.
loader=$(dirname "$(cargo_paths manifest_path | grep -E '/miniquad(-[0-9][^/]*)?/Cargo.toml$')")/js/gl.js

mkdir -p "$dist"
cp LICENSE "$dist/LICENSE.txt"
./notices.sh $target >"$dist/NOTICES.txt"
page game_inside_the_page >"$dist/$name.html"
if [[ $shelf ]]; then exit; fi
cp "$wasm" "$dist/$name.wasm"
page game_beside_the_page >"$dist/index.html"
./zip.sh "$archive" "$dist" index.html "$name.wasm" LICENSE.txt NOTICES.txt

echo "$dist/index.html  with $name.wasm, for any static host"
echo "$dist/$name.html  one file, to open from a disk"
echo "$archive  for itch.io"
