#!/bin/sh
# Usage: collect_licences.sh OUTPUT_DIRECTORY COMPONENT...
# Writes the licence notice of each COMPONENT, and the licence texts that the notices refer to. A
# COMPONENT is an unpacked Debian source package, an installed Debian package, or a header that ends
# with its notice.
set -eu
output_directory=$1
shift
mkdir -p "$output_directory"

for component in "$@"; do
    notice=$output_directory/$(basename "$component" .h).txt
    if [ -d "$component/debian" ]; then
        { head -n 1 "$component/debian/changelog"; echo; cat "$component/debian/copyright"; } > "$notice"
    elif [ -f "$component" ]; then
        tac "$component" | sed '/^\/\*/q' | tac > "$notice"
    else
        cp "/usr/share/doc/$component/copyright" "$notice"
    fi
    # The LGPL requires the source of a library that is linked statically to accompany the program.
    case $component in
    */fribidi) tar --create --directory="$component" --sort=name --owner=0 --group=0 --numeric-owner \
        --mtime=@0 --mode=u=rwX,go=rX --use-compress-program='gzip -9n' \
        --file="$output_directory/fribidi-source.tar.gz" COPYING README gen.tab lib ;;
    esac
done

for text in $(grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$output_directory"/*.txt | sort -u); do
    [ ! -f "$text" ] || install -D -m 644 "$text" "$output_directory/common-licenses/$(basename "$text").txt"
done
