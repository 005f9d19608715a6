# Part of packaging/portable: tries the archive as its users will have it.
# shellcheck shell=sh disable=SC2154,SC2164

old_suite=bullseye
old_system=$cache/$old_suite
# The user's home is $scratch/home here and /home in the chroot. This is the archive's place in it.
place="Mes jeux d'été/100% \$ymbiloc"

# True if the licence leaves a choice that is not the GPL. GCC's exception frees its runtime.
allows_bundling() {
    printf '%s\n' "$1" | sed 's/GPL-3.0-[a-z-]* WITH GCC-exception-3.1/runtime/g; /AND/!s/ OR /\n/gI' |
        grep -qviE '(^|[^L])GPL|^$|^null$'
}

check_libraries() {
    find "$app/bin" "$app/lib" -path '*/x11/locale' -prune -o -type f -print >"$scratch/binaries"
    while IFS= read -r binary; do
        file=${binary#"$app"/}
        for library in $(needed_by "$binary"); do
            is_part_of_glibc "$library" || [ -f "$app/lib/$library" ] || [ -f "$app/lib/x11/$library" ] ||
                fail "$file needs $library, which is not in the archive."
        done
        newest=$(readelf --version-info "$binary" | grep -o 'GLIBC_2[.0-9]*' | sort -V | tail -n 1)
        printf '%s\n' "$newest" GLIBC_2.17 | sort -V -C || fail "$file needs $newest."
        # libtiff's own licence does not tell whether it was built with JBIG-KIT, which is GPL.
        ! grep -qaE 'jbg_(dec|enc)_|JBIG-KIT' "$binary" || fail "$file uses JBIG-KIT."

        [ "$file" != bin/symbiloc ] || continue
        row=$(grep "^$file$tab" "$app/licences/libraries.tsv") || fail "$file has no licence."
        licence=$(echo "$row" | cut -f4)
        allows_bundling "$licence" || fail "$file may not be bundled: its licence is \"$licence\"."
        find "$app/licences/$(echo "$row" | cut -f2)" -type f -size +500c | grep -q . ||
            fail "The text of the licence of $file is missing."
    done <"$scratch/binaries"
    if grep -rlF -e "$root/" -e "$cache" "$app"; then
        fail "These files name a folder of this machine."
    fi
}

prepare_old_system() {
    [ ! -d "$old_system" ] || return 0
    say "Fetching Debian $old_suite"
    mirror=$(list_sources 'Label: Debian' | awk '{ print $2; exit }')
    [ -n "$mirror" ] || fail "apt knows no Debian mirror. Run apt-get update, and try again."
    as_root rm -rf "$old_system.part"
    as_root debootstrap --variant=minbase "$old_suite" "$old_system.part" "$mirror" >/dev/null
    as_root mv "$old_system.part" "$old_system"
}

# Runs the archive's program in the chroot, not as root. The mounts end with it.
old_symbiloc() {
    # shellcheck disable=SC2016
    as_root unshare --mount --pid --fork --mount-proc="$old_system/proc" sh -ec '
        system=$1 home=$2 socket=/tmp/.X11-unix/X${3#:}
        shift 3
        mount --bind "$home" "$system/home"
        mount -t tmpfs tmpfs "$system/tmp"
        install -D /dev/null "$system$socket"
        mount --bind "$socket" "$system$socket"
        exec chroot --userspec=65534:65534 "$system" "$@"' - "$old_system" "$scratch/home" "$DISPLAY" \
        env -i -C /home HOME=/home PATH=/usr/bin:/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" \
        SYMBILOC_PROBE=/home/probe "/home/$place/symbiloc" "$@" 2>>"$scratch/errors"
}

expect_no_errors() {
    [ ! -s "$scratch/errors" ] || fail "The program wrote to standard error."
}

check_commands() {
    old_symbiloc --version >&2
    old_symbiloc odds 'Warriors|Shamans' 'Archers|Light Cavalry' >/dev/null
    old_symbiloc crt 3 2 --die 4 >/dev/null
    cp "$root"/tests/data/saves/*.symbiloc .
    for save in *.symbiloc; do
        old_symbiloc replay "$save" --json >/dev/null || fail "$save does not replay."
    done
    cp "$root/tests/data/workbooks/libreoffice.xlsx" deck.xlsx
    old_symbiloc check deck.xlsx >/dev/null
    printf 'name,attack\n\311lite,melee\n' >windows.csv
    old_symbiloc odds Élite Élite --deck windows.csv --encoding windows-1252 >/dev/null
    expect_no_errors
}

check_exports() {
    old_symbiloc export --format pdf --out cards.pdf >/dev/null
    pdffonts cards.pdf | grep -q Vollkorn || fail "The export did not use the bundled fonts."

    for format in png jpeg tiff; do
        pdftoppm "-$format" -r 300 -x 300 -y 300 -W 900 -H 700 -singlefile cards.pdf art
    done
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><text y="20">Art</text></svg>' >art.svg
    for art in none png jpg tif svg; do
        printf 'name,attack,art\nOrcs,melee,%s\n' "$(find . -name "art.$art")" >art.csv
        old_symbiloc export --deck art.csv --format png --dpi 100 --out "$art" >/dev/null
        pngcheck -q "$art"/*.png
        [ "$art" = none ] || ! cmp -s "$art/Orcs-front.png" none/Orcs-front.png ||
            fail "The card does not show art.$art."
    done
    expect_no_errors
}

check_window() {
    old_symbiloc --seed 1 &
    running=$!
    focus_window
    click Name
    xdotool key --delay 100 ctrl+a z o dead_acute e Return
    expect 'zo\303\251'
    press Escape
    play_battle
    xdotool key ctrl+q
    wait "$running" || fail "The window did not end cleanly."
    expect_no_errors
}

# On this machine, which has a desktop's libraries.
check_desktop() (
    export HOME="$scratch/desktop" SYMBILOC_PROBE="$scratch/desktop/probe" DBUS_SESSION_BUS_ADDRESS=disabled:
    unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME
    mkdir "$HOME"
    cd "$HOME"
    cp "$root/tests/data/saves/v1-campaign.symbiloc" "a campaign.symbiloc"
    "$app/add-to-menu" >/dev/null 2>>"$scratch/errors"
    desktop-file-validate .local/share/applications/symbiloc.desktop
    # gio returns at once, but the pipe stays open until the program ends.
    gio open "a campaign.symbiloc" 2>>"$scratch/errors" | cat &
    running=$!
    focus_window
    expect "Territories held"
    ! grep -F lib/x11/ "/proc/$(xdotool getwindowpid "$window")/maps" ||
        fail "The program passed over this machine's X libraries."
    xdotool key ctrl+q
    wait "$running"
    "$app/add-to-menu" --remove >/dev/null 2>>"$scratch/errors"
    ! grep -rl x-symbiloc-game .local/share || fail "add-to-menu --remove left these behind."
    expect_no_errors
)

end_check() {
    [ ! -s "$scratch/errors" ] || cat "$scratch/errors" >&2
    # A window that is still open ends with its server.
    [ -z "$server" ] || kill "$server"
    wait
    as_root rm -rf "$scratch"
}

# check_archive ARCHIVE
check_archive() (
    prepare_old_system
    scratch=$(mktemp -d) server=
    trap end_check EXIT
    trap 'exit 1' INT TERM
    app=$scratch/home/$place
    mkdir -p "$app"
    chmod -R a+rwX "$scratch/home"
    tar -xzf "$1" -C "$app" --strip-components=1

    say "Checking the libraries and their licences"
    check_libraries

    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    server=$!
    read -r number <"$scratch/display" || fail "Xvfb did not start."
    export DISPLAY=":$number"
    unset WAYLAND_DISPLAY
    setxkbmap us intl

    say "Checking commands, exports and the window in a bare Debian $old_suite"
    umask 022
    cd "$scratch/home"
    check_commands
    check_exports
    check_window
    say "Checking the menu entry and the file type"
    check_desktop
)
