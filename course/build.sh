#!/usr/bin/env bash
# Builds the course as a site in dist/course, with the game, each example, the docs, and the source that they link to.
set -euo pipefail
cd "$(dirname "$0")/.."
if ! command -v mdbook >/dev/null; then
    echo "course/build.sh: mdbook is missing. To install it: cargo install mdbook" >&2
    exit 1
fi
book=$(mktemp -d)
trap 'rm -rf "$book"' EXIT
pages=$book/pages
mkdir -p "$pages/dist"
cp course/{book.toml,site.css,site.js} "$book"
mkdir "$book/parts"
cargo lesson --all "$book/parts"

./build-web.sh >/dev/null
cp dist/ufo.html "$pages/dist"
games=(examples/{pong,hop,mines,sumo}.rs)
for example in examples/step*.rs "${games[@]}"; do
    name=$(basename "$example" .rs)
    ./build-web.sh "$name" >/dev/null
    cp "dist/$name/$name.html" "$pages/dist"
done

# The site keeps the source's folders, but has the course at its top. Prints a file's place in it.
place_of() {
    mkdir -p "$(dirname "$pages/${1#course/}")"
    echo "${1#course/}"
}

add_page() {
    local up=
    [[ $1 == course/* ]] && up='s|]\(\.\./|](|g'
    sed -E -e "$up" -e 's|]\(\.\./course/|](../|g' -e 's|README\.md|index.md|g' \
        -e 's#(\]\([^):]*(\.rs|\.toml|\.frag|\.glsl|LICENSE))\)#\1.md)#g' "$1" | with_whole_files >"$pages/$(place_of "$1")"
}

# Puts the whole file under each part's picture.
with_whole_files() {
    local line
    while IFS= read -r line; do
        printf '%s\n' "$line"
        if [[ $line =~ \(pictures/([0-9]+)-([0-9]+)\.png\) ]]; then
            printf '\n<details><summary>The whole file now</summary>\n\n~~~~rust\n%s\n~~~~\n\n</details>\n' \
                "$(<"$book/parts/lesson_${BASH_REMATCH[1]}_${BASH_REMATCH[2]}.rs")"
        fi
    done
}

add_source() {
    local name language=${1##*.}
    name=$(basename "$1" .rs)
    {
        printf '# %s\n\n' "$(basename "$1")"
        if [[ -f $pages/dist/$name.html ]]; then
            printf '<div class="step">\n<iframe src="../dist/%s.html" title="Play it"></iframe>\n\n' "$name"
        fi
        printf '~~~~%s\n%s\n~~~~\n' "${language/#rs/rust}" "$(<"$1")"
        if [[ -f $pages/dist/$name.html ]]; then printf '\n</div>\n'; fi
    } >"$pages/$(place_of "$1").md"
}

# Prints each file that a page links to, from the top of the source.
linked_from() {
    { grep -oE '\]\([^):#?]+[)#]' "$1" || true; } | sed -e 's/^](//' -e 's/.$//' -e "s|^|$(dirname "$1")/|" -e 's|^[^/]*/\.\./||'
}

chapter() { printf '%s- [%s](%s)\n' "$1" "$(sed -n '1s/^# //p' "$pages/$2")" "$2"; }

lessons=(course/[0-9]-*.md course/1[01]-*.md course/{project,new-saucer,your-own,xna,glossary}.md)
manual=(docs/*.md assets/README.md)
sources=()
for page in course/README.md "${lessons[@]}" "${manual[@]}"; do add_page "$page"; done
while read -r file; do
    case $file in
        *.md | dist/*) ;;
        *.png | *.gif | *.svg) cp "$file" "$pages/$(place_of "$file")" ;;
        examples/step* | examples/pong.rs | examples/hop.rs | examples/mines.rs | examples/sumo.rs) add_source "$file" ;;
        *) add_source "$file" && sources+=("$file") ;;
    esac
done < <(for page in course/*.md "${manual[@]}"; do linked_from "$page"; done | sort -u)

{
    chapter "" README.md
    for page in "${lessons[@]}"; do chapter "" "${page#course/}"; done
    echo "- [The eleven steps]()"
    for step in examples/step*.rs; do chapter "  " "$step.md"; done
    echo "- [Games to start from]()"
    for game in "${games[@]}"; do chapter "  " "$game.md"; done
    echo "- [The manual]()"
    for page in "${manual[@]}"; do chapter "  " "$page"; done
    echo "- [Other source]()"
    for file in "${sources[@]}"; do chapter "  " "${file#course/}.md"; done
} >"$pages/SUMMARY.md"
MDBOOK_LOG=warn mdbook build "$book" --dest-dir "$PWD/dist/course"
echo "dist/course/index.html  to open from a disk, or for any static host"
