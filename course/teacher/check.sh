#!/usr/bin/env bash
# Proves that each exercise builds alone, and that `cargo mark` fails it as handed out, fails each usual mistake with the
# message meant for it, and passes its solution. Then that the new saucer's solution passes, and that each
# part of each lesson and each answer to a stretch task compiles.
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
class=$scratch/class

# expect FILE pass|fail TEXT
expect() {
    if ! grep -F "$1,$2," "$scratch/marks.csv" | grep -qF "$3"; then
        printf '%s\n%s should %s and say "%s"\n' "$(cat "$scratch/marks.csv")" "$1" "$2" "$3"
        exit 1
    fi
}

mkdir -p "$class"/{blank,trouble}
cp course/exercises/*.rs "$class/blank"
cp -R course/teacher/{mistakes,solutions} "$class"
answer() { echo "pub fn presses(_: &mut bool, _: bool, _: u32) -> Vec<bool> { $2 }" >"$class/trouble/$1"; }
answer broken.rs 'vec!['
answer endless.rs 'loop {}'
answer chatty.rs 'loop { println!("{}", "x".repeat(999)) }'
answer greedy.rs 'let mut seen = vec![true]; loop { seen.extend_from_within(..) }'
answer quits.rs 'std::process::exit(0)'
sed 's/$/\r/' course/teacher/solutions/pool.rs | iconv -t UTF-16 >"$class/trouble/light_123_answer (1).rs.txt"
# Projects that are all called mine.rs, each with a picture of its own.
project() {
    mkdir -p "$class/$1/art"
    cp "assets/sprites/$2.png" "$class/$1/art/hero.png"
    { sed "$3" examples/pong.rs && echo "const _: () = assert!(include_bytes!(\"../art/hero.png\").len() == $(wc -c <"$class/$1/art/hero.png"));"; } >"$class/$1/mine.rs"
    cargo run --quiet --example pong -- sim --record "$class/$1/run.toml" >/dev/null
}
project good sun ''
project edited disc 's/= 340.0/= 341.0/'
project failing glow 's/(0, 1))/(0, 2))/'
project unplayed logo ''
rm "$class/unplayed/run.toml"
project bot sun ''
cargo run --quiet --example pong -- sim --bot --record "$scratch/bot.toml" >/dev/null
mv "$scratch/bot.toml" "$class/bot/run.toml"
mkdir "$class"/{forgot,good/a}
cp examples/hop.rs "$class/forgot"
cp examples/{hop,pong}.rs "$class/good"
cp assets/sprites/disc.png "$class/good/a/hero.png"
echo "My report" >"$class/good/report.txt"
# As in a download: no file is newer than the last build.
find "$class" -exec touch -t 200101010000 {} +
before=$(git status --porcelain)
cargo mark "$class" >"$scratch/marks.csv" 2>"$scratch/notices" || (($? == 1))
[[ $(git status --porcelain) == "$before" ]]
grep -q "runs the students' code" "$scratch/notices"

for file in course/exercises/*.rs; do
    name=$(basename "$file" .rs)
    expect "blank/$name.rs" fail "write this function"
    expect "solutions/$name.rs" pass ""
    grep -q "write this function" < <(cargo test --test "$name" 2>&1)
done
for file in course/teacher/mistakes/*.rs; do
    expect "mistakes/$(basename "$file")" fail "$(sed -n 's|^ *// The check says: ||p' "$file" | grep . || echo 'no message')"
done
expect broken.rs fail "does not compile: tap.rs:1"
expect endless.rs fail "time limit"
expect chatty.rs fail "printed more"
expect greedy.rs fail "out of memory"
expect quits.rs fail "stopped before"
expect "answer (1).rs.txt" pass ""
expect good/mine.rs pass ",0,1"
expect edited/mine.rs fail "its replay fails"
expect failing/mine.rs fail "a test fails: a_ball"
expect bot/mine.rs fail "the bot played"
expect forgot fail "no Rust file"
expect unplayed/mine.rs fail "no replay"
[[ $(grep -c good/ "$scratch/marks.csv") == 1 ]]
echo "cargo mark gave all $(($(wc -l <"$scratch/marks.csv") - 1)) answers their marks"

target=${CARGO_TARGET_DIR:-$PWD/target}
cargo test --quiet --test course
mkdir "$scratch/parts"
cargo lesson --all "$scratch/parts"
mkdir "$scratch/copy"
cp -R .cargo Cargo.* app.env build.rs assets benches course examples engine src tests "$scratch/copy"
cd "$scratch/copy"
# With a version of its own, the copy can share the built libraries and leave the game's own build alone.
sed -i '0,/^version = .*/s//version = "0.0.0"/' Cargo.toml
export CARGO_BUILD_BUILD_DIR=$target CARGO_TARGET_DIR=$scratch/target
git apply course/teacher/new-saucer.patch
cargo test --quiet --test shooter2d --test golden
cargo test --quiet --test arcade -- properties:: rules::
parts=()
for part in "$scratch"/parts/*.rs; do
    cp "$part" examples
    parts+=(--example "$(basename "$part" .rs)")
done
cargo build --quiet "${parts[@]}"
