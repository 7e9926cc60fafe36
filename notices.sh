#!/usr/bin/env bash
# Prints the licences of the libraries in a build, which must go along with any copy of it.
# Usage: ./notices.sh [TARGET], where TARGET is a triple such as wasm32-unknown-unknown; by default, this computer's.
set -euo pipefail
cd "$(dirname "$0")"
target=${1:-$(rustc -vV | sed -n 's/^host: //p')}
manifests=$(cargo metadata --format-version 1 --filter-platform "$target" | grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4 | tr -s '\134' /)

echo "This program includes the Rust standard library (MIT OR Apache-2.0, copyright The Rust Project Contributors),"
echo "and the libraries below, unchanged. Cargo fetches the source of each by its name and version."
seen=
cargo tree --target "$target" --edges normal,no-proc-macro --prefix none --format '{p}|{l}' | tail -n +2 | sed 's/ (\*)$//' | sort -u |
    while IFS='|' read -r package licence; do
        printf '\n== %s: %s\n' "$package" "$licence"
        folder=$(dirname "$(grep -F "/${package/ v/-}/Cargo.toml" <<<"$manifests" || true)")
        [[ $folder != . ]] || continue
        for file in "$folder"/{LICEN[CS]E*,COPYRIGHT*,NOTICE*}; do
            [[ -f $file ]] || continue
            # Where a library offers a choice, take MIT, which is the shorter.
            [[ $file == *-[Aa][Pp][Aa][Cc][Hh][Ee]* && $licence == *MIT* && $licence != *AND*Apache* ]] && continue
            sum=$(cksum <"$file")
            earlier=$(grep -F "$sum|" <<<"$seen" | cut -d'|' -f2 || true)
            if [[ $earlier ]]; then
                echo "${file##*/}: as for $earlier."
            else
                cat "$file"
                seen+="$sum|$package"$'\n'
            fi
        done
    done
