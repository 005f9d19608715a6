# Fetches Debian's source packages into $cache, from the mirrors that apt already uses. The caller
# sets $cache.
# shellcheck shell=sh disable=SC2154,SC2164

# apt with a list and a state of its own, which leaves the system's as they are.
# private_apt LIST PROGRAM ARGUMENT...
private_apt() {
    list=$1 program=$2
    shift 2
    "$program" -qq -o Dir::Etc::SourceList="$cache/apt/$list.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
        -o Dir::Cache::pkgcache="$list.bin" -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' "$@" | sort -u
}

update_sources() {
    mkdir -p "$cache/apt/lists/partial" "$cache/sources"
    [ -n "$(list_sources)" ] || as_root apt-get update --quiet >&2 || true
    list_sources >"$cache/apt/newest.list"
    list_sources 'Label: Debian' >"$cache/apt/release.list"
    [ -s "$cache/apt/release.list" ] || fail "apt has no Debian source here, and the libraries come from one."
    private_apt newest apt-get update >&2 || say "The list of source packages could not be renewed."
}

# Prints the name of the file to unpack.
# download_source LIST PACKAGE
download_source() (
    # Debian's part of pixman is only its packaging, which not every mirror has.
    if [ "$2" = pixman ]; then only=--tar-only file='\.orig\.tar\.gz'; else only='' file='\.dsc'; fi
    cd "$cache/sources"
    private_apt "$1" apt-get source --only-source --download-only $only "$2" >&2 || return
    # apt would not name a file that is already in the folder.
    cd "$cache/apt"
    private_apt "$1" apt-get source --only-source --print-uris $only "$2" |
        awk '{ print $2 }' | grep "$file\$"
)

# Sets $version, and $download for compile_source.
# fetch_source PACKAGE
fetch_source() {
    if ! download=$(download_source newest "$1" 2>/dev/null); then
        download=$(download_source release "$1") || fail "Could not fetch the source of $1."
        say "The newest source of $1 could not be fetched, so this is the main archive's $download."
    fi
    version=${download#*_}
    version=${version%.dsc}
    version=${version%.orig.tar.gz}
}

# unpack_source FOLDER LICENCES-FOLDER
unpack_source() {
    case $download in
    *.dsc) dpkg-source --no-copy --extract "$cache/sources/$download" "$1" ;;
    *) mkdir "$1" && tar -xf "$cache/sources/$download" -C "$1" --strip-components=1 ;;
    esac
    mkdir -p "$2"
    for text in "$1"/COPYING* "$1"/COPYRIGHT* "$1"/Copyright* "$1"/LICEN[CS]E* "$1/debian/copyright"; do
        file=$(echo "${text#"$1"/}" | tr / -)
        [ ! -f "$text" ] || cp -L "$text" "$2/${file%.[Tt][Xx][Tt]}.txt"
    done
    [ -n "$(ls "$2")" ] || fail "$download has no licence file."
}

# Unpacks what was last fetched, keeps its licences, and runs the command in it.
# compile_source FOLDER LICENCES-FOLDER LOG COMMAND...
compile_source() {
    log=$3
    # Not tested with "if", which would let the command run on after an error.
    trap 'tail -n 30 "$log" >&2; say "Could not build $download. The whole log is $log."' EXIT
    (
        unpack_source "$1" "$2"
        cd "$1"
        shift 3
        "$@"
    ) >"$log" 2>&1 </dev/null
    trap - EXIT
}
