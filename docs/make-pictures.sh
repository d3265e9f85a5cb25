#!/usr/bin/env bash
# Draws the gallery again, into docs/pictures. It needs the packages in .ci/run.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --bins --examples
built=$(realpath "${CARGO_TARGET_DIR:-target}/debug")
pictures=$PWD/docs/pictures
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp wordlist.txt "$scratch"
cd "$scratch"

for name in square ship flower tree; do
    TURTLE_DISPLAY=none TURTLE_SAVE="$pictures/$name.png" "$built/examples/$name"
done
printf '%s\n' e s t i o r u a m n Ada |
    "$built/turtle-games" hangman --word planet --display none --save "$pictures/hangman.gif" >/dev/null
printf '%s\n' 'Slow and steady' s z d a '!slow and steady' |
    "$built/turtle-games" wheel --tv --spins 57,12,bankrupt,88,30,64 --display none \
        --save "$pictures/wheel.gif" >/dev/null

# usage: screenshot NAME "WINDOW'S TITLE" "ANSWERS, ONE A LINE" ARGUMENTS...
screenshot() {
    export built pictures
    rm -f "$pictures/$1.png"
    xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' bash -c '
        { echo "$2"; sleep 3; import -window "$1" +repage -strip "$pictures/$0.png"; } |
            "$built/turtle-games" "${@:3}" --speed 0 >/dev/null 2>&1 || true' "$@"
    test -s "$pictures/$1.png"
}
screenshot hangman "Rocket Hangman" "$(printf '%s\n' t e s i o m r u)" hangman --word rocket
screenshot wheel "Wheel of Fortune" "$(printf '%s\n' 'Slow and steady wins the race' s t z n e)" \
    wheel --tv --spins 57,40,12,88,30,64

printf '%s\n' '0.1 key Right' '1.4 key Up' >keys.txt
TURTLE_DISPLAY=none TURTLE_EVENTS=keys.txt TURTLE_UNTIL=1.7 TURTLE_SAVE="$pictures/snake.png" \
    "$built/examples/snake" >/dev/null

tree=$pictures/../../examples/tree.py
xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' bash -c '
    "$built/turtle-games" run "$0" --step --grid --fullscreen --speed 0 &
    sleep 2; xdotool mousemove 430 470 key --repeat 153 --delay 50 Right; sleep 1
    import -window root -strip "$pictures/paused.png"; kill $!' "$tree"

"$built/turtle-games" run "$tree" --save lesson.html
echo '<script>goTo(154); choose(steps[154].call)</script>' >>lesson.html
# Chromium won't start its sandbox as root.
chromium --headless $([ "$(id -u)" = 0 ] && echo --no-sandbox) --user-data-dir=profile \
    --disable-background-networking --disable-component-update \
    --window-size=1280,720 --screenshot="$pictures/lesson.png" lesson.html 2>/dev/null
