#!/bin/sh
# Installs the library and the CLI without the game, moves the prefix, and builds a CMake project
# against it. Run by `make install-parts-check`.
set -eu
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT

exit_with_error() {
    echo "install-parts check: $*" >&2
    exit 1
}

$MAKE install-library install-cli PREFIX="$temp_directory/first" > /dev/null
prefix="$temp_directory/moved Ü"
mv "$temp_directory/first" "$prefix"
[ ! -e "$prefix/bin/mobyrinth" ] || exit_with_error "the game was installed"

project=$temp_directory/project
cp -r tests/e2e/install/cmake_project "$project"
cp examples/bfs.c "$project"
(
    cd "$project"
    unset MAKEFLAGS CC CFLAGS
    cmake -S . -B build -DCMAKE_PREFIX_PATH="$prefix" -DEXPECTED_VERSION="$VERSION" > /dev/null
    cmake --build build > /dev/null
    "$prefix/bin/mobyrinth-cli" import "$prefix/share/mobyrinth/benchmarks/easy-test.txt/easy-test-0001" > level.ini
    build/shared_solver level.ini > build/shared.replay
    build/static_solver level.ini > build/static.replay
    ctest --test-dir build --output-on-failure --no-tests=error --quiet
)

$MAKE uninstall-library uninstall-cli PREFIX="$prefix"
[ -z "$(find "$prefix" ! -type d)" ] || exit_with_error "uninstalling left: $(find "$prefix" ! -type d)"
echo "install-parts check: find_package(mobyrinth) works from a moved prefix without the game"
