#!/usr/bin/env bash
# Proves that each exercise fails as handed out, fails for its usual mistake with the message meant for it, and
# passes with its solution; then that the project's solution applies and passes. It works on a copy.
set -euo pipefail
cd "$(dirname "$0")/../.."
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/teacher
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R .cargo Cargo.* app.env build.rs assets benches course examples src tests "$copy"
cd "$copy"

# expect NAME pass|fail TEXT
expect() {
    local outcome=pass output
    output=$(cargo test --test exercises "$1" 2>&1) || outcome=fail
    if [[ $outcome != "$2" || $output != *"$3"* || $output != *"running 1 test"* ]]; then
        printf '%s\n%s should %s and say "%s"\n' "$output" "$1" "$2" "$3"
        exit 1
    fi
    echo "$1: ${outcome}s with \"$3\""
}

names=$(basename -s .rs course/exercises/*.rs)
for name in $names; do expect "$name" fail "write this function"; done
cp course/teacher/mistakes/*.rs course/exercises/
for name in $names; do expect "$name" fail "$(sed -n 's|^ *// The check says: ||p' "course/exercises/$name.rs" | grep . || echo 'no message')"; done
cp course/teacher/solutions/*.rs course/exercises/
for name in $names; do expect "$name" pass "1 passed"; done
cargo clippy --quiet --test exercises -- -D warnings

git apply course/teacher/project.patch
cargo test --quiet --test shooter2d --test golden --test properties --test rules
