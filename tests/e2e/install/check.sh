#!/bin/sh
# Uses Mobyrinth away from the checkout: from the Debian package, and from a clone that has been
# installed, deleted, and had its prefix moved. Run by `make install-check`.
set -eu
checkout=$PWD
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT

exit_with_error() {
    echo "install check: $*" >&2
    exit 1
}

# Fails unless every option in the help text on standard input appears in manual page $1.
check_manual() {
    page=$(zcat -f "$1"* | tr -d '\\')
    for option in $(grep -o -- '--[a-z][a-z]*' | sort -u); do
        case $page in *"$option"*) ;; *) exit_with_error "$1 lacks $option" ;; esac
    done
}

# Tests the installation under $1, whose subdirectory $2 contains the game.
check_prefix() (
    prefix=$1
    cd "$(mktemp -d "$temp_directory/elsewhere.XXXXXX")"
    unset DISPLAY WAYLAND_DISPLAY
    export XDG_DATA_HOME="$PWD/data" XDG_CACHE_HOME="$temp_directory/cache" PYTHONDONTWRITEBYTECODE=1
    cli=$prefix/bin/mobyrinth-cli
    game=$prefix/$2/mobyrinth
    library_directory=$(dirname "$(find "$prefix" -name libmobyrinth.a)")
    data=$prefix/share/mobyrinth
    examples=$prefix/share/doc/mobyrinth/examples
    level=$(find "$data/levels" -name '*.ini' | sort | head -n 1)

    "$cli" verify "$data/replays" --levels "$data/levels" > /dev/null
    "$cli" solve "$level" -o won.replay > /dev/null
    "$game" won.replay --screenshot shot.png --tick 60 --size 640x360
    [ -s shot.png ] || exit_with_error "the game drew nothing"

    export PKG_CONFIG_PATH="$library_directory/pkgconfig"
    cc -std=c23 "$examples"/bfs.c $(pkg-config --cflags --libs mobyrinth) -o shared-solver
    LD_LIBRARY_PATH=$library_directory ./shared-solver "$level" | "$cli" verify - --level "$level"
    cc -std=c23 -static "$examples"/bfs.c $(pkg-config --static --cflags --libs mobyrinth) -o static-solver
    ./static-solver "$level" | "$cli" verify - --level "$level"
    PYTHONPATH=$(echo "$prefix"/lib/python3*/*-packages) python3 "$examples"/bfs.py "$level" > /dev/null

    for command in $("$cli" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
        "$cli" "$command" --help
    done | check_manual "$prefix/share/man/man1/mobyrinth-cli.1"
    "$game" --help | check_manual "$prefix/share/man/man6/mobyrinth.6"
    [ -z "$(find "$data" -name '*.py')" ] || exit_with_error "the art's sources were installed"
)

staged="$temp_directory/Ü 日本"
$MAKE install DESTDIR="$staged" PREFIX=/opt/games > /dev/null
user_level=$staged/opt/games/share/mobyrinth/levels/custom.ini
touch "$user_level"
$MAKE uninstall DESTDIR="$staged" PREFIX=/opt/games
[ "$(find "$staged" ! -type d)" = "$user_level" ] || exit_with_error "uninstall left: $(find "$staged" ! -type d)"
echo "install check: uninstall removes what was installed, and nothing else"

if command -v dpkg-deb > /dev/null; then
    $MAKE deb > /dev/null
    packages=$(ls "$OUT"/*mobyrinth*_"$VERSION"_*.deb)
    lintian --allow-root --fail-on error --display-level '=error' $packages
    for package in $packages; do
        dpkg-deb --extract "$package" "$temp_directory/package"
    done
    check_prefix "$temp_directory/package/usr" games
    echo "install check: the packages work, and lintian finds no errors"
else
    echo "install check: package skipped, since dpkg-deb is absent"
fi

if [ -e .git ]; then
    git clone --quiet "file://$checkout" "$temp_directory/clone"
    $MAKE -C "$temp_directory/clone" install SOURCES_DIRECTORY="$SOURCES_DIRECTORY" \
        OUT=build PREFIX="$temp_directory/first" > /dev/null
    rm -rf "$temp_directory/clone"
    mv "$temp_directory/first" "$temp_directory/moved"
    check_prefix "$temp_directory/moved" bin
    echo "install check: a clone's installation works after it is moved"
else
    echo "install check: clone skipped, since this is no git checkout"
fi
