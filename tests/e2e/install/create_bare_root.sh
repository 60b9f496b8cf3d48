#!/bin/sh
# Usage: create_bare_root.sh DIRECTORY PACKAGE...
# Unpacks the Debian PACKAGEs and their dependencies into DIRECTORY, and nothing else. Needs no root.
set -eu
root=$(realpath -m "$1")
shift
if [ -f "$root/packages" ] && [ "$(cat "$root/packages")" = "$*" ]; then
    exit 0
fi
downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
mkdir -p "$downloads/lists/partial" "$downloads/archives/partial"

# With an empty status file, apt downloads every dependency.
run_apt() {
    apt-get -qq -o Dir::State::status=/dev/null -o Dir::State::Lists="$downloads/lists" \
        -o Dir::Cache="$downloads" -o Debug::NoLocking=true -o APT::Sandbox::User="$(id -un)" "$@"
}
run_apt update || true # an unrelated repository may fail; `install` reports a missing package
run_apt install --yes --download-only --no-install-recommends "$@"

rm -rf "$root"
mkdir -p "$root/dev" "$root/proc" "$root/tmp"
for package in "$downloads"/archives/*.deb; do
    dpkg-deb --extract "$package" "$root"
done
echo "$*" > "$root/packages"
