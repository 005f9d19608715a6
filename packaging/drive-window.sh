# Drives the window with xdotool, for the packages' checks. The program must run with $SYMBILOC_PROBE
# (src/app/probe.h) naming the file "probe" in the current folder.
# shellcheck shell=sh

# wait_until WHAT COMMAND...
# The command may wait too, so the deadline is kept in the arguments.
wait_until() {
    set -- $(($(date +%s) + 90)) "$@"
    until without_two "$@"; do
        [ "$(date +%s)" -lt "$1" ] || fail "Waited in vain for $2."
        sleep 0.2
    done
}

without_two() {
    shift 2
    "$@"
}

# find_window TITLE
find_window() {
    window=$(xdotool search --onlyvisible --name "$1" | head -n 1)
    [ -n "$window" ]
}

# Without a window manager, nothing else gives the window the keyboard.
# focus_window [TITLE]
focus_window() {
    wait_until "the first frame" test -f probe
    wait_until "the window ${1:-Symbiloc}" find_window "${1:-Symbiloc}"
    xdotool windowfocus --sync "$window" mousemove --window "$window" 2 2
}

# Waits for the frame that follows everything sent so far.
settle() {
    presses=$(head -n 1 probe)
    xdotool key Pause
    wait_until "the next frame" probe_has_moved
}

probe_has_moved() {
    [ "$(head -n 1 probe)" != "$presses" ]
}

# The probe writes what is not ASCII in octal.
shows() {
    settle
    grep -qF "$1" probe
}

expect() {
    wait_until "\"$1\" in the window" shows "$1"
}

press() {
    for key in "$@"; do
        xdotool key "$key"
        settle
    done
}

click() {
    expect "$1"
    middle=$(awk -F '\t' -v text="$1" '$6 == text { print int($2 + $4 / 2), int($3 + $5 / 2); exit }' probe)
    # shellcheck disable=SC2086
    xdotool mousemove --window "$window" $middle
    settle
    xdotool click 1
    settle
}

roll_to_the_end() {
    press space
    shows 'Chance of winning'
}

# Starts from the Battle screen's first page.
play_battle() {
    press space
    expect 'build your stack'
    press 1 2 3 4 5 Return
    expect 'Over to East'
    press space 1 2 3 4 5 Return
    expect 'Round 1'
    wait_until "the battle to end" roll_to_the_end
    expect Rematch
}
