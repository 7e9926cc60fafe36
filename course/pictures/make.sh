#!/usr/bin/env bash
# Makes the picture of each part of each lesson, by running it. Needs Xvfb, xdotool and ImageMagick:
#   xvfb-run -s '-screen 0 800x600x24' course/pictures/make.sh
set -euo pipefail
cd "$(dirname "$0")/../.."
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
cargo lesson --all examples
trap 'rm -r "$XDG_DATA_HOME" examples/lesson_*.rs' EXIT
cargo build --examples

# What xdotool does before the picture is taken.
keys_for() {
    case $1 in
        2-3 | 2-4 | 3-*) echo keydown Left sleep 0.5 keyup Left ;;
        4-1 | 4-2) echo keydown space sleep 0.3 keyup space sleep 0.1 ;;
        4-*) echo key --delay 150 space space space space ;;
        6-2) echo sleep 0 ;;
        6-3 | 7-[1-3]) echo key Return sleep 1.2 key --delay 150 space space ;;
        7-5) echo sleep 1 key space sleep 0.3 key Tab sleep 0.2 ;;
        7-7 | 7-8) echo sleep 1 keydown Left sleep 0.3 keyup Left key --delay 150 space space space space ;;
        5-* | 6-1 | 7-* | 8-[1-4]) echo sleep 1.2 key --delay 150 space space ;;
        8-* | 9-* | 10-*) echo sleep 2 key space ;;
        11-[4-7]) echo mousemove 600 200 mousedown 1 sleep 0.5 mouseup 1 ;;
        *) echo sleep 0 ;;
    esac
}

for file in examples/lesson_[0-9]*.rs; do
    name=$(basename "$file" .rs)
    part=$(tr _ - <<<"${name#lesson_}")
    xdotool mousemove 799 599
    # A program with a loop of its own ignores these words.
    "${CARGO_TARGET_DIR:-target}/debug/examples/$name" play --seed 1 --mute 2>/dev/null &
    sleep 1
    keys_for "$part" | xargs xdotool
    import -window root -resize 50% +dither -colors 128 "png8:course/pictures/$part.png"
    kill $!
    wait || true
done
