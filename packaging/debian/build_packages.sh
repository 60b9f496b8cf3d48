#!/bin/sh
# Usage: build_packages.sh WORK_DIRECTORY OUTPUT_DIRECTORY
# Splits the installation in WORK_DIRECTORY/debian/mobyrinth into the packages of `control`. Reads
# VERSION, ABI_VERSION, MAINTAINER and SOURCE_DATE_EPOCH from the environment. Run by `make deb`.
set -eu
umask 022
checkout=$PWD
output_directory=$(realpath "$2")
library_package=libmobyrinth$ABI_VERSION
cd "$1"
game_root=debian/mobyrinth

# Moves the files under the game's root that match the find expression $2... to the package $1.
move_files() {
    package=$1
    shift
    (cd $game_root && find usr ! -type d \( "$@" \)) | while read -r file; do
        mkdir -p "debian/$package/$(dirname "$file")"
        mv "$game_root/$file" "debian/$package/$file"
    done
}

# Writes the documents and the control files of the package $1, and packs it.
build_package() {
    root=debian/$1
    documents=$root/usr/share/doc/$1
    mkdir -p "$documents" "$root/DEBIAN"
    [ -f "$documents/copyright" ] || cp "$game_root/usr/share/doc/mobyrinth/copyright" "$documents"
    gzip -9n < debian/changelog > "$documents/changelog.gz"
    gzip -9n < "$checkout/CHANGELOG.md" > "$documents/NEWS.md.gz"
    find "$root" -type d -empty ! -name DEBIAN -delete
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum > DEBIAN/md5sums)
    dpkg-gencontrol -p"$1" -P"$root" -Tdebian/"$1".substvars
    dpkg-deb --root-owner-group --build "$root" "$output_directory"
}

# Strips the binaries $2... and records the libraries that they need as dependencies of package $1.
prepare_binaries() {
    package=$1
    shift
    strip --strip-unneeded --remove-section=.comment "$@"
    patchelf --remove-rpath "$@" # a compiler outside /usr adds its own directory
    dpkg-shlibdeps --warnings=0 -Tdebian/"$package".substvars "$@"
}

sed -e "s|@MAINTAINER@|$MAINTAINER|" -e "s|@ABI_VERSION@|$ABI_VERSION|" \
    "$checkout/packaging/debian/control" > debian/control
printf 'mobyrinth (%s) unstable; urgency=medium\n\n  * Release %s. NEWS.md.gz lists the changes.\n\n -- %s  %s\n' \
    "$VERSION" "$VERSION" "$MAINTAINER" "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" > debian/changelog

move_files python3-mobyrinth -path 'usr/lib/python3/*'
move_files "$library_package" -name "libmobyrinth.so.$ABI_VERSION"
move_files libmobyrinth-dev -path 'usr/lib/*' -o -path 'usr/include/*'
mkdir $game_root/usr/games
mv $game_root/usr/bin/mobyrinth $game_root/usr/games
gzip -9n $game_root/usr/share/man/*/*
strip --strip-debug --enable-deterministic-archives debian/libmobyrinth-dev/usr/lib/*/*.a

prepare_binaries mobyrinth $game_root/usr/games/* $game_root/usr/bin/*
prepare_binaries "$library_package" debian/"$library_package"/usr/lib/*/*
mkdir debian/"$library_package"/DEBIAN
echo 'activate-noawait ldconfig' > debian/"$library_package"/DEBIAN/triggers
echo "libmobyrinth $ABI_VERSION $library_package (>= $VERSION)" > debian/"$library_package"/DEBIAN/shlibs

for package in mobyrinth "$library_package" libmobyrinth-dev python3-mobyrinth; do
    build_package "$package"
done
