#!/bin/sh
# Usage: create_archive.sh DIRECTORY ARCHIVE UNIX_TIME
# Packs DIRECTORY into ARCHIVE, a .zip or a .tar.gz. The bytes depend only on the names and contents
# of the files, on which of them are executable, and on UNIX_TIME.
set -eu
directory=$1
mkdir -p "$(dirname "$2")"
archive=$(realpath "$2")
export LC_ALL=C TZ=UTC

chmod -R u=rwX,go=rX,a-s "$directory"
find "$directory" -exec touch --no-dereference --date="@$3" {} +
cd "$(dirname "$directory")"
partial=$archive.partial
trap 'rm -f "$partial"' EXIT
rm -f "$partial"
case $archive in
*.zip) find "$(basename "$directory")" -type f | sort | zip -q -X -9 "$partial" -@ ;;
*) tar --create --file="$partial" --format=gnu --sort=name --owner=0 --group=0 --numeric-owner \
    --use-compress-program='gzip -9n' "$(basename "$directory")" ;;
esac
mv "$partial" "$archive"
echo "Wrote $2"
