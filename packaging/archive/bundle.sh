# Part of packaging/portable: lays out the program with its libraries and their licences.
# shellcheck shell=sh disable=SC2154

tab=$(printf '\t')

needed_by() {
    readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'
}

is_part_of_glibc() {
    case $1 in
    libc.so.6 | libm.so.6 | libdl.so.2 | libpthread.so.0 | librt.so.1 | libresolv.so.2 | \
        libutil.so.1 | ld-linux-x86-64.so.2) ;;
    *) return 1 ;;
    esac
}

# A few packages keep theirs in another place, or only refer to it.
copy_licence_texts() {
    case $package in
    libfreetype6) cp -rL "$(awk -F '\t' '$3 == "freetype" { print $6; exit }' "$origins")/." "$1" ;;
    libgcc | libstdcxx) cp "$folder"/share/licenses/*/* /usr/share/common-licenses/GPL-3 "$1" ;;
    pcre2) cp "$folder/share/doc/pcre2/LICENCE.md" "$1" ;;
    graphite2) cp "$texts"/* /usr/share/common-licenses/LGPL-2.1 "$1" ;;
    *) cp -rL "$texts/." "$1" ;;
    esac
}

# Copies a file of $prefix into $bundled with its licence, and then each library that it needs.
bundle_file() (
    file=${1##*/}
    case $file in
    libX* | libxcb*) target=lib/x11/$file ;;
    *) target=lib/$file ;;
    esac
    if is_part_of_glibc "$file" || [ -e "$bundled/$target" ]; then
        return
    fi
    # A link may belong to another package than the file that it leads to.
    real=$(realpath --relative-to="$prefix" "$prefix/$1")
    origin=$(grep -m1 "^$real$tab" "$origins") || fail "No package has $1."
    IFS=$tab read -r _ folder package version licence texts <<EOF
$origin
EOF
    install -m 755 "$folder/$real" "$bundled/$target"
    strip --strip-unneeded "$bundled/$target"
    # shellcheck disable=SC2016
    "$prefix/bin/patchelf" --set-rpath '$ORIGIN' "$bundled/$target"

    printf '%s\t%s\t%s\t%s\n' "$target" "$package" "$version" "$licence" \
        >>"$bundled/licences/libraries.tsv"
    mkdir -p "$bundled/licences/$package"
    copy_licence_texts "$bundled/licences/$package"
    for library in $(needed_by "$bundled/$target"); do
        bundle_file "lib/$library"
    done
)

# bundle BUILD-FOLDER FOLDER
bundle() {
    bundled=$2
    cmake --install "$1" --prefix "$bundled" --strip >/dev/null
    # The rules library is for programmers, who build it with their own compiler.
    rm -r "${bundled:?}/lib" "$bundled/include"
    mkdir -p "$bundled/lib/x11" "$bundled/licences"
    cp "$root/packaging/archive/symbiloc" "$root/packaging/archive/add-to-menu" \
        "$root/packaging/archive/README.txt" "$root/LICENSE" "$bundled"

    # SDL2 cannot open a window without libXext, so the launcher must see when that is missing.
    "$prefix/bin/patchelf" --add-needed libXext.so.6 "$bundled/bin/symbiloc"
    # shellcheck disable=SC2016
    "$prefix/bin/patchelf" --set-rpath '$ORIGIN/../lib' "$bundled/bin/symbiloc"
    for library in $(needed_by "$bundled/bin/symbiloc") \
        libXcursor.so.1 libXfixes.so.3 libXi.so.6 libXrandr.so.2 libXss.so.1; do
        bundle_file "lib/$library"
    done
    bundle_file libexec/gio-launch-desktop
    # libX11 reads from these what a dead key and a letter make together.
    cp -r "$prefix/share/X11/locale" "$bundled/lib/x11"
    sed -i "s|$prefix/share/X11/locale|%S|" "$bundled"/lib/x11/locale/*/Compose
    sort -o "$bundled/licences/libraries.tsv" "$bundled/licences/libraries.tsv"
}
