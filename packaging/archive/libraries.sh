# Part of packaging/portable: fills $prefix with a compiler and every library.
# shellcheck shell=sh disable=SC2154,SC2164,SC2030,SC2031

prefix=$cache/prefix
toolchain=$prefix/toolchain.cmake
compiler=$prefix/bin/x86_64-conda-linux-gnu-gcc
# A line for each file, with tabs between: its path in $prefix, the folder that has its original,
# and its package's name, version, licence and folder of licence texts.
origins=$prefix/origins.tsv

with_toolchain() (
    export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig:$prefix/share/pkgconfig" PKG_CONFIG_PATH=
    # The old glibc would make macros of string functions, and split their arguments at any comma.
    export CFLAGS="-D__NO_STRING_INLINES -isystem $prefix/include -ffile-prefix-map=$cache/="
    export LDFLAGS="-L$prefix/lib -Wl,-rpath-link,$prefix/lib -Wl,--as-needed"
    "$@"
)

install_conda_packages() {
    conda_install "$cache" conda
    # The copies in $prefix have its path written into them; the originals name no real folder.
    jq -r '. as $p | .files[] | [., $p.link.source, $p.name, $p.version, $p.license,
        $p.link.source + "/info/licenses"] | @tsv' "$prefix"/conda-meta/*.json >"$origins"
    cat >"$toolchain" <<EOF
set(CMAKE_C_COMPILER $compiler)
set(CMAKE_FIND_ROOT_PATH $prefix $prefix/x86_64-conda-linux-gnu/sysroot)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_PROGRAM_PATH $prefix/bin)
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "")
EOF
}

# from_source PACKAGE LICENCE COMMAND...
# The command runs in the unpacked source, and installs it in the folder $staged.
from_source() (
    package=$1 licence=$2
    shift 2
    say "Compiling $package"
    work=$prefix/sources/$package staged=$prefix/sources/$package/staged$prefix
    mkdir -p "$staged/include" "$staged/lib"
    fetch_source "$package"
    compile_source "$work/source" "$work/licences" "$work/log" with_toolchain "$@"
    cp -a "$staged/." "$prefix"
    find "$staged" ! -type d \
        -printf "%P\t$staged\t$package\tDebian $version\t$licence\t$work/licences\n" >>"$origins"
)

by_cmake() {
    cmake -B ../build -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DBUILD_SHARED_LIBS=ON "$@"
    build ../build
    DESTDIR=$work/staged cmake --install ../build
}

install_libcsv() {
    "$compiler" -O2 -fPIC -shared -I. -Wl,-soname,libcsv.so.3 libcsv.c -o "$staged/lib/libcsv.so.3"
    ln -s libcsv.so.3 "$staged/lib/libcsv.so"
    cp csv.h "$staged/include"
}

install_stb() {
    cp stb_image_write.h "$staged/include"
}

# conda-forge lacks these, except that it has an imitation of SDL2 on top of SDL3.
install_source_packages() {
    update_sources
    from_source libsdl2 Zlib by_cmake -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_RPATH=OFF \
        -DSDL_JOYSTICK=OFF -DSDL_HAPTIC=OFF -DSDL_HIDAPI=OFF -DSDL_SENSOR=OFF -DSDL_VULKAN=OFF \
        -DSDL_KMSDRM=OFF -DSDL_OSS=OFF -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_COMPILER_WORKS=ON
    # SDL2 leaves out in silence whatever it finds no headers for.
    for part in VIDEO_DRIVER_X11_DYNAMIC VIDEO_DRIVER_X11_DYNAMIC_XRANDR VIDEO_OPENGL_GLX \
        VIDEO_DRIVER_WAYLAND_DYNAMIC AUDIO_DRIVER_ALSA_DYNAMIC AUDIO_DRIVER_PULSEAUDIO_DYNAMIC; do
        grep -q "^#define SDL_$part " "$prefix/include/SDL2/SDL_config.h" ||
            fail "SDL2 was compiled without $part."
    done
    from_source libsdl2-image Zlib by_cmake -DSDL2IMAGE_VENDORED=OFF -DSDL2IMAGE_SAMPLES=OFF \
        -DSDL2IMAGE_DEPS_SHARED=OFF -DSDL2IMAGE_BACKEND_STB=OFF -DSDL2IMAGE_TIF=ON -DSDL2IMAGE_WEBP=ON
    from_source libsdl2-ttf Zlib by_cmake -DSDL2TTF_VENDORED=OFF -DSDL2TTF_SAMPLES=OFF \
        -DSDL2TTF_HARFBUZZ=ON
    from_source cjson MIT by_cmake -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
    from_source libcsv LGPL-2.1-or-later install_libcsv
    from_source libstb "MIT OR Unlicense" install_stb
}

# Starts again whenever this file or the list of packages changes.
prepare_libraries() {
    recipe=$(listed_packages 2 "" conda | cat - "$root/packaging/archive/libraries.sh" | cksum)
    [ "$(cat "$prefix/recipe" 2>/dev/null)" != "$recipe" ] || return 0
    say "Fetching the libraries into $cache"
    rm -rf "$prefix" "$out"
    install_conda_packages
    install_source_packages
    echo "$recipe" >"$prefix/recipe"
}
