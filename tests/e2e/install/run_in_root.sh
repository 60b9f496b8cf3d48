#!/bin/sh
# Usage: run_in_root.sh PROGRAM ARGUMENT...
# Runs PROGRAM with $BARE_ROOT as its root directory and a minimal environment. Of this system it
# sees only /dev, /proc, the X server's socket, $RELEASE and the working directory, which is its HOME.
set -eu
if [ -z "${HAS_MOUNT_NAMESPACE:-}" ]; then
    exec env HAS_MOUNT_NAMESPACE=1 unshare --map-root-user --mount sh "$0" "$@"
fi
mount -t tmpfs none "$BARE_ROOT/tmp"
for directory in /dev /proc /tmp/.X11-unix "$RELEASE" "$PWD"; do
    mkdir -p "$BARE_ROOT$directory"
    mount --rbind "$directory" "$BARE_ROOT$directory"
done
exec env -i HOME="$PWD" XDG_RUNTIME_DIR="$PWD" $(env | grep -E '^(DISPLAY|WAYLAND_DISPLAY|MESA_\w*|LP_\w*)=') \
    unshare --root="$BARE_ROOT" --wd="$PWD" "$@"
