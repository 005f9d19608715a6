# Shared by the scripts: installs what dependencies.txt lists, and builds. All of it reports on
# standard error, which leaves standard output to the program. The caller sets $root.
# shellcheck shell=sh disable=SC2154

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# listed_packages COLUMN NAME-START GROUP...
listed_packages() {
    column=$1 start=$2
    shift 2
    awk -v column="$column" -v start="$start" -v groups=" $* " \
        'NF && index(groups, " " $1 " ") && $column != "-" { printf " %s%s", start, $column }' \
        "$root/packaging/dependencies.txt"
}

missing_packages() {
    installed=$(dpkg-query --show --showformat='${db:Status-Status}:${Package} ')
    for package in $(listed_packages 2 "" "$@"); do
        case " $installed" in
        *" installed:$package "*) ;;
        *) printf ' %s' "$package" ;;
        esac
    done
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --quiet --no-install-recommends "$@" >&2
}

say_what_to_install() {
    say "There is no apt here, so nothing is installed for you. Symbiloc needs:"
    if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
        say "  pacman -S --needed$(listed_packages 4 "$MINGW_PACKAGE_PREFIX-" "$@")"
    elif have brew; then
        say "  brew install$(listed_packages 3 "" "$@")"
    else
        say "  your system's equivalents of these Debian packages:$(listed_packages 2 "" "$@")"
    fi
    have cmake || fail "Install them and try again. docs/install.md has more."
}

# install_packages GROUP...
install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        say_what_to_install "$@"
        return
    fi
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" -eq 0 ]; then
        say "Installing these packages:$missing"
    elif have sudo; then
        say "Installing these packages, through sudo:$missing"
    else
        fail "Packages are missing and there is no sudo. As root, run: apt-get install$missing"
    fi
    # One unreachable source fails the update, yet the rest may have all that is needed.
    as_root apt-get update --quiet >&2 || true
    # shellcheck disable=SC2086
    apt_install $missing || fail "Could not install the packages. As root, run: apt-get install$missing"
}

# For the scripts that compile libraries in $cache, whose builds do not all quote their paths.
require_debian_and_plain_cache() {
    if [ "$(uname -sm)" != "Linux x86_64" ] || ! have apt-get; then
        fail "This needs Debian on x86-64."
    fi
    case $cache in
    *[!A-Za-z0-9_./-]*) fail "The libraries cannot be built in $cache." \
        "Set XDG_CACHE_HOME to a folder with a plain name." ;;
    esac
}

require_micromamba() {
    have micromamba || fail "This needs micromamba, which Debian does not package." \
        "It is a single program: put it on your PATH as https://mamba.readthedocs.io describes."
}

# Installs conda-forge's packages in FOLDER/prefix, and keeps the downloads in FOLDER/conda.
# conda_install FOLDER GROUP
conda_install() {
    # shellcheck disable=SC2046
    micromamba create --yes --quiet --root-prefix "$1/conda" --prefix "$1/prefix" \
        --override-channels --channel conda-forge $(listed_packages 2 "" "$2") >&2
}

# configure FOLDER [CMAKE-OPTION...]
configure() {
    folder=$1
    shift
    # As a variable, the generator applies only to a folder that has none yet.
    if have ninja; then
        export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
}

# build FOLDER [TARGET...]
build() {
    folder=$1
    shift
    cmake --build "$folder" --parallel "$(cores)" ${1:+--target} "$@" >&2
}

# chosen_programs KIND [NAME...] prints the names given, or else that of every
# tests/KIND/KIND_NAME.c.
chosen_programs() {
    kind=$1
    shift
    if [ $# -eq 0 ]; then
        for source in "$root/tests/$kind/$kind"_*.c; do
            basename "${source##*/"$kind"_}" .c
        done
    fi
    for name in "$@"; do
        [ -f "$root/tests/$kind/${kind}_$name.c" ] || fail "There is no tests/$kind/${kind}_$name.c."
        printf '%s\n' "$name"
    done
}
