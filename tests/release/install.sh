#!/usr/bin/env bash
# install.sh DEB ARCHIVE: each way to get Caravan gives a copy that works with its sources gone.
set -euo pipefail
. tests/support/server.sh
. tests/release/checks.sh

deb=$(realpath "$1") archive=$(realpath "$2") checkout=$PWD

# As a user's own make would run. Unoptimised, because the test is of what gets installed.
fresh_make() {
    quietly env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u DESTDIR make CFLAGS=-O0 "$@"
}

# check_exports PREFIX LIBDIR: exactly the functions that the headers declare.
check_exports() {
    local declared
    declared=$(cc -E -P "$1/include/caravan/caravan.h" | grep -o '\bcaravan_[a-z0-9_]*(' | tr -d '(' | sort -u)
    diff <(echo "$declared") <(nm -gj --defined-only "$2/libcaravan.a" | grep -v -e : -e '^$' | sort) ||
        fail "libcaravan.a and the headers differ"
    diff <(echo "$declared") <(nm -Dj --defined-only "$2/libcaravan.so" | sort) ||
        fail "libcaravan.so and the headers differ"
}

# check_example PREFIX LIBDIR: linked each way.
check_example() {
    local shared static example=$checkout/docs/examples/solve.c
    local config=(env PKG_CONFIG_LIBDIR="$2/pkgconfig" pkg-config --define-variable=prefix="$1" --cflags --libs)
    read -ra shared < <("${config[@]}" caravan)
    read -ra static < <("${config[@]}" --static caravan)
    quietly cc -std=c17 -Wall -Wextra -Wpedantic -Werror "$example" "${shared[@]}" -o shared
    quietly cc "$example" "${static[@]/#-lcaravan/-l:libcaravan.a}" -o static
    [[ $(readelf -d shared) == *"[libcaravan.so.2]"* ]] || fail "the example does not need the soname"
    [[ $(LD_LIBRARY_PATH=$2 ./shared) == *"Final funds: 10495" ]] || fail "the shared example is wrong"
    [[ $(./static) == *"Final funds: 10495" ]] || fail "the static example is wrong"
    quietly cc -std=c17 -Wall -Wextra -Wpedantic -Werror "$checkout/docs/examples/own_rules.c" "${shared[@]}" -o own
    [[ $(LD_LIBRARY_PATH=$2 ./own) == "Gold: 3. Final funds: 14385" ]] || fail "the example of own rules is wrong"
    local compiler
    for compiler in "cc -std=c17" "g++ -std=c++20 -x c++"; do
        # shellcheck disable=SC2086 # a program and its flags
        quietly $compiler -Wall -Wextra -Wpedantic -Werror "$checkout/docs/examples/options.c" "${shared[@]}" -o options
        # Four hot days need 64 water, and four sunny ones 56 food. Half a price comes back for the 12 and 4 to spare.
        [[ $(LD_LIBRARY_PATH=$2 ./options) == "Buy 64 water and 56 food. Expected funds: 9170" ]] ||
            fail "the example of options is wrong with $compiler"
    done
}

# check_manual PREFIX
check_manual() {
    local command commands
    LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w -M "$1/share/man" caravan >manual 2>warnings || fail "no man page"
    [ ! -s warnings ] || fail "the man page: $(cat warnings)"
    commands=$("$1/bin/caravan" --help | awk '/^  [a-z]/ { print $1 }')
    [ -n "$commands" ] || fail "--help lists no commands"
    for command in $commands; do
        grep -Eq "^ {7}$command( |\$)" <(sed -n '/^COMMANDS/,/^[A-Z]/p' manual) || fail "the man page lacks $command"
    done
}

# check_copy NAME PREFIX LIBDIR
check_copy() {
    check_program "$2/bin/caravan"
    check_exports "$2" "$3"
    check_example "$2" "$3"
    check_manual "$2"
    echo "From $1, the program, the libraries and the man page work ($SECONDS s)."
}

cd "$scratch"
dpkg-deb -x "$deb" package
[[ $(dpkg-deb -f "$deb" Depends) == *libglpk*libmicrohttpd* ]] || fail "the package lacks its dependencies"
check_copy "the package" "$PWD/package/usr" "$PWD/package/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)"

quietly git clone "file://$checkout" clone
fresh_make -C clone install PREFIX="$PWD/prefix"
rm -rf clone
check_copy "a clone" "$PWD/prefix" "$PWD/prefix/lib"

# A git that only fails shows that the archive needs none.
mkdir source no-git
ln -s /bin/false no-git/git
tar -xf "$archive" -C source --strip-components=1
PATH=$PWD/no-git:$PATH fresh_make -C source install DESTDIR="$PWD/staged area" PREFIX=/opt/caravan
check_program "$PWD/staged area/opt/caravan/bin/caravan"
grep -qx prefix=/opt/caravan "staged area/opt/caravan/lib/pkgconfig/caravan.pc" || fail "caravan.pc names DESTDIR"
fresh_make -C source uninstall DESTDIR="$PWD/staged area" PREFIX=/opt/caravan
left=$(find "staged area" ! -type d)
[ -z "$left" ] || fail "make uninstall left $left"
echo "The archive builds without git, installs and uninstalls ($SECONDS s)."
