#!/usr/bin/env bash
# Packs all that a class needs into dist/NAME-kit.zip: the game, the course's site, and a student's copy of the source.
# With --offline, that copy has its libraries too, for a lab with no internet.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ $* != "" && $* != --offline ]]; then
    echo "Usage: course/kit.sh [--offline]" >&2
    exit 2
fi
# shellcheck source=/dev/null
source app.env
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
name=$APP_SAVE_NAME-kit
kit=$scratch/$name
mkdir -p "$kit/source"

course/build.sh >/dev/null
cp -R dist/ufo.html dist/course "$kit"
cp course/kit.txt "$kit/README.txt"
# By name, so that no history, solution or class's work that lies in this folder can slip in.
tar -c --exclude course/teacher --exclude __pycache__ .cargo .rustfmt.toml Cargo.{toml,lock} {README,CHANGELOG}.md LICENSE \
    app.env build.rs ./*.sh assets benches course docs examples/{step*,pong,flight,hop,mines,sumo,map}.rs engine src tests | tar -x -C "$kit/source"
for exercise in "$kit"/source/course/exercises/*.rs; do
    if ! grep -q 'todo!' "$exercise"; then
        echo "course/kit.sh: course/exercises/${exercise##*/} has been solved. Restore it first." >&2
        exit 1
    fi
done
if (($# > 0)); then
    libraries=$(cd "$kit/source" && cargo vendor --locked --versioned-dirs 2>"$scratch/log") || { cat "$scratch/log" >&2 && exit 1; }
    printf '\n%s\n' "$libraries" >>"$kit/source/.cargo/config.toml"
    name=$name-offline
fi
./zip.sh "dist/$name.zip" "$scratch" "${kit##*/}"
echo "dist/$name.zip"
