#!/usr/bin/env bash
# Usage: ./zip.sh ARCHIVE FOLDER NAME..., which packs those files and folders of FOLDER.
set -euo pipefail
archive=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
cd "$2"
shift 2
rm -f "$archive"
if command -v zip >/dev/null; then
    exec zip -q -9 -r "$archive" "$@"
fi
# Git Bash has no zip, but git can write one.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git init --quiet --bare "$scratch"
mkdir -p "$scratch/info"
echo '* -text' >"$scratch/info/attributes"
export GIT_DIR=$scratch GIT_WORK_TREE=.
git add --force -- "$@"
git archive --format=zip -9 "$(git write-tree)" >"$archive"
