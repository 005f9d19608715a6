# Shared by the scripts that build for Windows. The caller sets $root.
# shellcheck shell=sh disable=SC2154,SC2034
. "$root/packaging/common.sh"

mingw=$root/packaging/mingw
host=x86_64-w64-mingw32
cache=${XDG_CACHE_HOME:-$HOME/.cache}/symbiloc/windows
prefix=$cache/prefix

# libraries.txt, with one line to a library.
library_rows() {
    awk '/^#/ || !NF { next } /^[^ ]/ && row { print row; row = "" } { row = row " " $0 } END { print row }' \
        "$mingw/libraries.txt"
}

# The DLLs that a program or DLL names.
imports() {
    "$host-objdump" -p "$1" | sed -n 's/^[[:space:]]*DLL Name: //p'
}
