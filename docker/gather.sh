#!/bin/sh
# Lays out the image's whole file system, on Debian: gather.sh PROGRAM ROOT
# The libraries are read off the program, so linking a new one needs no change here.
set -eu
program=$1 root=$2

install -D "$program" "$root/usr/local/bin/caravan"
install -D -m 644 LICENSE "$root/usr/share/doc/caravan/copyright"
install -d -m 1777 "$root/tmp"
install -d "$root/etc" "$root/var/lib/dpkg/status.d"
echo 'caravan:x:10001:10001::/nonexistent:/sbin/nologin' >"$root/etc/passwd"
echo 'caravan:x:10001:' >"$root/etc/group"
cp -L /etc/os-release "$root/etc/"
cp -RL /usr/share/common-licenses "$root/usr/share/"

libraries=$(ldd "$program" | grep -o '/[^ ]*')
for library in $libraries; do
    install -D "$library" "$root$library"
    # dpkg knows a file under /lib or /usr/lib, but not both.
    owner=$(dpkg -S "*/$(basename "$(realpath "$library")")")
    package=${owner%%:*}
    # Its licence must travel with it, and vulnerability scanners read its version from status.d.
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
    dpkg -s "$package" >"$root/var/lib/dpkg/status.d/$package"
done

# iconv loads its converters with dlopen, so ldd misses them. They belong to libc6, which is noted above.
# options.encoding may name any of them.
gconv=$(dirname "$(dpkg -L libc6 | grep '/gconv/GB18030\.so$' | head -n 1)")
install -d "$root$gconv"
cp -RL "$gconv/." "$root$gconv"
