#!/bin/sh
# deb.sh FOLDER VERSION OUTPUT: packs what `make install` put in FOLDER/debian/caravan.
set -eu
umask 022
folder=$1 version=$2 output=$3
root=$folder/debian/caravan

case ${DEBEMAIL:-} in
*'<'*) maintainer=$DEBEMAIL ;;
*) maintainer="${DEBFULLNAME:-The Caravan project} <${DEBEMAIL:-caravan@caravan.invalid}>" ;;
esac

strip --strip-unneeded "$root/usr/bin/caravan" "$root"/usr/lib/*/libcaravan.so."$version"
strip --strip-debug --enable-deterministic-archives "$root"/usr/lib/*/libcaravan.a
gzip -9n "$root/usr/share/man/man1/caravan.1"
install -D -m 644 -t "$root/usr/share/doc/caravan" .release/copyright README.md CHANGELOG.md
install -D -m 644 -t "$root/usr/share/doc/caravan/docs" docs/*.md docs/*.png
install -D -m 644 -t "$root/usr/share/doc/caravan/docs/examples" docs/examples/*

mkdir "$root/DEBIAN"
echo "libcaravan ${version%%.*} caravan (>= $version)" >"$root/DEBIAN/shlibs"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)

# dpkg-shlibdeps runs only beside a debian/control.
printf 'Source: caravan\n\nPackage: caravan\nArchitecture: any\n' >"$folder/debian/control"
depends=$(cd "$folder" &&
    dpkg-shlibdeps -O debian/caravan/usr/bin/caravan debian/caravan/usr/lib/*/libcaravan.so."$version")

cat >"$root/DEBIAN/control" <<END
Package: caravan
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: libglpk-dev, pkg-config
Section: math
Priority: optional
Description: solver for the game Crossing the Desert
 Caravan finds the best strategy for a map, weather and rules. This package
 holds the command, which is also an HTTP/JSON service, and the C library
 libcaravan with its headers.
END
find "$root" -type d -exec chmod u=rwx,go=rx,g-s {} +
dpkg-deb --root-owner-group --build "$root" "$output" >/dev/null
