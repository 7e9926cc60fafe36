#!/usr/bin/env bash
# Makes the docs' pictures from the real binary. Needs Xvfb, xdotool, ffmpeg and ImageMagick:
#   cargo build --release --bins --examples && xvfb-run -s '-screen 0 800x600x24' docs/images/make.sh
set -euo pipefail
cd "$(dirname "$0")"
ufo=../../target/release/ufo
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -r "$XDG_DATA_HOME"' EXIT
xdotool mousemove 799 599

# still NAME SECONDS 'XDOTOOL COMMANDS' ARGUMENTS...
still() {
    $ufo "${@:4}" --mute &
    sleep "$2"
    xargs xdotool sleep 0 <<<"$3"
    sleep 0.5
    import -window root +dither -colors 255 "png8:$1.png"
    kill $!
}

# film NAME SECONDS ARGUMENTS...
film() {
    $ufo "${@:3}" --mute &
    sleep "$2"
    ffmpeg -v error -y -f x11grab -draw_mouse 0 -r 15 -t "${seconds:-5}" -s 800x600 -i "$DISPLAY" \
        -c:v rawvideo "$XDG_DATA_HOME/film.nut"
    kill $!
    ffmpeg -v error -y -i "$XDG_DATA_HOME/film.nut" \
        -vf "scale=${width:-400}:-1:flags=lanczos,split[a][b];[a]palettegen=160[p];[b][p]paletteuse=bayer:bayer_scale=5" "$1.gif"
}

film 2d 12 play 2d --bot --seed 3
# The 3D screens are in high quality, as a GPU shows them.
film 3d 7 play 3d --quality high --bot --seed 5 --set 3d.spawns_per_second=1.2 3d.saucer_speed_units_per_s=260
still inspector 8.3 'key Tab Down Right' play 2d --bot --seed 7
still input 1 'keydown w d space sleep 0.5 key p keyup w d space' play 2d --set 2d.enemies=0 --inspect
still replay 7 'key p sleep 1 key p' watch ../../assets/replays/demo-3d.toml --at 3000 --quality high
still lab-loop 6 '' lab loop
still lab-collision 1 'key Right sleep 0.2 key Right sleep 2' lab collision
still lab-lighting 1 'key --delay 100 Up Up Return' lab lighting --quality high
still lab-terrain 1 'key --delay 100 Left Down Down Down Down Return' lab terrain --quality high

for example in pong hop mines sumo; do
    ufo=../../target/release/examples/$example
    still "$example" 7.4 '' play --bot --seed 2
    mogrify -resize 50% +dither -colors 255 "$example.png"
done

ufo=../../target/release/examples/hop
xdotool sleep 4.5 key p keydown Prior sleep 4 keyup Prior &
seconds=7 width=560 film rewind 2 play --bot --seed 1 --inspect
wait

# A few jumps by keys, and then the same keys under other rules.
$ufo play --mute &
sleep 1
xdotool keydown Right sleep 1.5
for _ in 1 2 3; do xdotool keydown space sleep 0.45 keyup space sleep 0.3; done
xdotool keyup Right
kill $!
wait
xdotool sleep 1 key --delay 300 bracketleft Left Down sleep 1 key --delay 1400 Right Left Left Right &
width=800 film paths 2 play --resume
