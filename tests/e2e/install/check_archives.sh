#!/bin/sh
# Usage: check_archives.sh WINDOWS_ZIP LINUX_TARBALL
# Unpacks both archives, inspects them and runs their programs. Run by `make dist-check`.
set -eu
checkout=$PWD
output_directory=$(realpath "$OUT")
archive_test=$OUT/tests/e2e/install/main_test_archive
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
mkdir -p "$OUT/dist-check"
max_archive_bytes=40000000
mesa_packages='libgl1 libegl1 libgl1-mesa-dri'
# The client libraries that are a part of every Wayland desktop.
wayland_packages='libwayland-cursor0 libwayland-egl1 libxkbcommon0'

exit_with_error() {
    echo "archive check: $*" >&2
    exit 1
}

# Checks what both archives have in common. $1 is the archive and $RELEASE its unpacked directory.
check_contents() {
    font_bytes=$(tar -C "$RELEASE/data/fonts" -cz fallback | wc -c)
    bytes=$(($(wc -c < "$1") - font_bytes))
    [ $bytes -lt $max_archive_bytes ] || exit_with_error "$1 has $bytes bytes without the fallback fonts"
    for name in cgltf libsdl2 freetype harfbuzz fribidi libvorbis libinih zlib libstb-dev fonts-mplus; do
        grep -qi copyright "$RELEASE/licences/$name.txt" || exit_with_error "$1 lacks the notice of $name"
    done
}

# Fails if standard input has a line that does not match the pattern $2. $1 describes the lines.
require_only() {
    lines=$(cat)
    [ -n "$lines" ] || exit_with_error "found no $1"
    unexpected=$(echo "$lines" | grep -viE "$2") && exit_with_error "unexpected $1: $unexpected"
    return 0
}

# Builds the example solver as $2 with the command $1, and verifies its replay. $3 runs a program.
check_library() (
    cd "$temp_directory"
    cp "$RELEASE"/lib/* .
    cp "$RELEASE"/data/levels/1-*/1-*.ini level.ini
    cd "$checkout"
    $1 -std=c23 -I"$RELEASE/include" "$RELEASE"/examples/*.c -L"$RELEASE/lib" -lmobyrinth -o "$temp_directory/$2"
    cd "$temp_directory"
    eval "$3 ./$2 level.ini" | "$output_directory/mobyrinth-cli" verify - --level level.ini
)

check_windows_binaries() {
    system_dlls='advapi32|gdi32|imm32|kernel32|ole32|oleaut32|setupapi|shell32|shlwapi|user32|version|winmm'
    $OBJDUMP -p "$RELEASE"/*.exe "$RELEASE"/lib/*.dll | sed -n 's/.*DLL Name: //p' |
        require_only imports "^($system_dlls|api-ms-win-crt-.*)\.dll$"
    $OBJDUMP -p "$RELEASE/mobyrinth.exe" | grep ^Subsystem | require_only subsystem GUI
    resources=$(wrestool --list "$RELEASE/mobyrinth.exe")
    for type in group_icon version; do
        case $resources in *"type=$type"*) ;; *) exit_with_error "mobyrinth.exe has no $type" ;; esac
    done
}

check_linux_binaries() {
    $OBJDUMP -p "$RELEASE"/mobyrinth* "$RELEASE"/lib/*.so | awk '$1 ~ /^(NEEDED|RPATH|RUNPATH)$/ { print $2 }' |
        require_only dependencies '^(lib(c|m|dl|pthread|rt)|ld-linux-x86-64)\.so\.[0-9]$'
    oldest_loader="$OLDEST_SYSROOT/lib64/ld-linux-x86-64.so.2 --library-path $OLDEST_SYSROOT/lib64:."
    [ -f "$OLDEST_SYSROOT/lib64/libc-$OLDEST_GLIBC.so" ] || exit_with_error "the sysroot is not glibc $OLDEST_GLIBC"
    LD_BIND_NOW=1 $oldest_loader "$RELEASE/mobyrinth" --version
    LD_BIND_NOW=1 $oldest_loader "$RELEASE/mobyrinth-cli" verify --quiet "$RELEASE/data/replays"
}

unpacked="$temp_directory/Ü 日本"
mkdir "$unpacked"
unzip -q "$1" -d "$unpacked"
tar -C "$unpacked" -xf "$2"

export RELEASE="$unpacked/$(basename "$2" .tar.gz)"
check_contents "$2"
check_linux_binaries
check_library "$LINUX_CC" solver "$oldest_loader"
export LAUNCHER="sh '$checkout/tests/e2e/install/run_in_root.sh'" USER_DIRECTORY=.local/share/mobyrinth
export BARE_ROOT="$output_directory/dist-check/x11-root"
sh tests/e2e/install/create_bare_root.sh "$BARE_ROOT" $mesa_packages
"$archive_test" x11
export BARE_ROOT="$output_directory/dist-check/wayland-root"
sh tests/e2e/install/create_bare_root.sh "$BARE_ROOT" $mesa_packages $wayland_packages
"$archive_test" wayland

export RELEASE="$unpacked/$(basename "$1" .zip)"
check_contents "$1"
check_windows_binaries
check_library "$WINDOWS_CC" solver.exe "$WINE"
# That wine session has no display, so it must end before the game starts.
eval "${WINE}server --wait"
export LAUNCHER="$WINE"
export USER_DIRECTORY="$output_directory/dist-check/wine/drive_c/users/$(id -un)/AppData/Roaming/Mobyrinth"
"$archive_test" windows
echo "archive check: both archives work"
