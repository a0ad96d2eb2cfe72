#!/usr/bin/env bash
# bare.sh readme SUITE  the README's two commands, on a clone of HEAD, in a Debian that has only git and make
# bare.sh package DEB   the package, in the Debian that it was built on, with only apt
# mmdebstrap makes the root and calls this script back inside a hook, so it also undoes the mounts.
set -euo pipefail
. tests/support/server.sh
. tests/release/checks.sh

# shellcheck disable=SC1091 # the system's own file
own_suite=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")

# bootstrap SUITE ARGUMENTS...: from the mirrors that this machine uses, if it is a Debian.
bootstrap() {
    local file sources=()
    [ "$(id -u)" -eq 0 ] || fail "chroot needs root"
    for file in /etc/apt/sources.list.d/debian.sources /etc/apt/sources.list; do
        grep -qs "debian.*$own_suite\|^Suites:.*$own_suite" "$file" || continue
        sources=("$scratch/${file##*/}")
        sed "s/$own_suite/$1/g" "$file" >"${sources[0]}"
        break
    done
    # shellcheck disable=SC2016 # mmdebstrap's shell expands it
    mmdebstrap --quiet --variant=apt --customize-hook='BARE_ROOT=$1 bash tests/release/bare.sh '"${*:2}" \
        "${include[@]}" "$1" /dev/null "${sources[@]}"
}

# The root shares this machine's network, so a server takes a free port on loopback.
enter=(env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root ${http_proxy:+"http_proxy=$http_proxy"}
    chroot "${BARE_ROOT:-}")

# follow_readme SUITE: each line of its first sh block, comment and all.
follow_readme() {
    local commands runner
    git bundle create -q "$BARE_ROOT/caravan.bundle" HEAD
    quietly "${enter[@]}" git clone /caravan.bundle /caravan
    mapfile -t commands < <(awk '/^```sh$/ { inside = 1; next } inside && /^```/ { exit } inside' \
        "$BARE_ROOT/caravan/README.md")
    [ ${#commands[@]} -eq 2 ] || fail "the README opens with ${#commands[@]} commands, not two"

    : >"$scratch/banner"
    # A process group of its own, to be signalled whole as Ctrl-C would.
    setsid "${enter[@]}" env -C /caravan PORT=0 sh -c "${commands[0]}" >"$scratch/banner" 2>&1 &
    runner=$!
    started+=("-$runner")
    until grep -q Try: "$scratch/banner"; do
        kill -0 "$runner" 2>/dev/null || fail "${commands[0]}"$'\n'"$(tail -n 40 "$scratch/banner")"
        sleep 1
    done
    await_banner "$scratch/banner"
    check_service
    kill -- "-$runner"
    reap "$runner" || true
    started=()
    echo "In a bare $1, '${commands[0]}' serves after $SECONDS s."

    "${enter[@]}" env -C /caravan sh -c "${commands[1]}" >"$scratch/output" 2>&1 ||
        fail "${commands[1]}"$'\n'"$(grep -Ev '^(cc |\[ +(RUN|OK) )' "$scratch/output" | tail -n 150)"
    echo "In a bare $1, '${commands[1]}' passes after $SECONDS s."
}

install_package() {
    cp "$1" "$BARE_ROOT/caravan.deb"
    quietly "${enter[@]}" apt-get update
    quietly "${enter[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /caravan.deb
    check_program "${enter[@]}" caravan
    quietly "${enter[@]}" dpkg --purge caravan
    echo "In a bare root, the package installs, answers and is removed."
}

# As in a fresh image, apt starts with no lists.
[ -z "${BARE_ROOT:-}" ] || find "$BARE_ROOT/var/lib/apt/lists" -type f -delete

include=()
case ${BARE_ROOT:+inside-}${1:-} in
readme) include=("--include=git,make") && bootstrap "$2" readme "$2" ;;
package) bootstrap "$own_suite" package "$2" ;;
inside-readme) follow_readme "$2" ;;
inside-package) install_package "$2" ;;
*) fail "usage: bare.sh readme SUITE | package DEB" ;;
esac
