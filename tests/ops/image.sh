#!/usr/bin/env bash
# Builds and runs the Dockerfile with buildah. It needs no engine and no image registry:
# the base image is bootstrapped from this machine's apt sources.
set -euo pipefail
. tests/support/server.sh

[ "$(id -u)" -eq 0 ] || fail "buildah's chroot isolation needs root"
export CONTAINERS_STORAGE_CONF=$scratch/storage.conf BUILDAH_ISOLATION=chroot
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/graph"\nrunroot = "%s/run"\n' "$scratch" "$scratch" \
    >"$CONTAINERS_STORAGE_CONF"
base=localhost/debian-base image=localhost/caravan

quietly() {
    "$@" >"$scratch/output" 2>&1 || fail "$*"$'\n'"$(tail -n 40 "$scratch/output")"
}

make_base() {
    local file container sources=()
    for file in /etc/apt/sources.list.d/debian.sources /etc/apt/sources.list; do
        if grep -qs bookworm "$file"; then sources=("$file") && break; fi
    done
    quietly mmdebstrap --variant=apt bookworm "$scratch/base.tar" "${sources[@]}"
    container=$(buildah from scratch)
    quietly buildah add "$container" "$scratch/base.tar" /
    quietly buildah commit --rm "$container" "$base"
}

# configured JQ_TEST
configured() {
    buildah inspect --type image "$image" | jq -e ".Docker.config | $1" >/dev/null || fail "the image lacks $1"
}

# in_container PORT ARGUMENTS...: the container shares this machine's network, so it keeps to loopback.
in_container() {
    buildah run --env CARAVAN_HOST=127.0.0.1 --env PORT="$1" "$container" -- caravan "${@:2}"
}

# A signal to buildah would kill the server outright, so the test needs the server's own id.
last_descendant() {
    local child
    child=$(cat /proc/"$1"/task/*/children)
    if [ -n "$child" ]; then last_descendant "${child%% *}"; else echo "$1"; fi
}

make_base
quietly buildah bud --format docker --pull-never --build-arg BASE="$base" -t "$image" .
configured '.User == "10001:10001"'
configured '.Entrypoint + .Cmd == ["caravan", "serve"]'
configured '.Healthcheck.Test == ["CMD", "caravan", "health"]'
configured 'any(.Env[]; . == "CARAVAN_HOST=0.0.0.0")'

container=$(buildah from --pull-never "$image")
root=$(buildah mount "$container")
megabytes=$(du -sm --apparent-size "$root" | cut -f1)
[ "$megabytes" -le 40 ] || fail "the image has grown to $megabytes MiB"
[ "$(stat -c %a "$root/tmp")" = 1777 ] || fail "/tmp is not writable"

in_container 0 serve >"$scratch/log" 2>"$scratch/banner" &
runner=$!
started+=("$runner")
await_banner "$scratch/banner"
server=$(last_descendant "$runner")
started+=("$server")
[ "$(awk '/^Uid:/ { print $2 }' "/proc/$server/status")" = 10001 ] || fail "the server runs as another user"

funds=$(curl -fsS -d '{"level": 1}' "$url/solve" | jq .final_funds)
[ "$funds" = 10470 ] || fail "level 1 gave $funds"
quietly in_container "$port" health

# Each encoding that the page offers, and two that only iconv -l does.
for encoding in UTF-16 GB2312 GBK GB18030 BIG5 SHIFT_JIS EUC-KR windows-1251 windows-1252 ISO-8859-2 KOI8-R; do
    map=$(printf 'A,B' | iconv -t "$encoding" | base64)
    request=$(jq -n --arg map "$map" --arg encoding "$encoding" '{map: {text_base64: $map}, from: "A", to: "B", options: {$encoding}}')
    [ "$(curl -sS -d "$request" "$url/routes" | jq .distance)" = 1 ] || fail "the image cannot read $encoding"
done

kill "$server"
reap "$runner" || fail "the server exited with $? on SIGTERM"
started=()
grep -q /solve "$scratch/log" || fail "the request was not logged"
if in_container "$port" health 2>/dev/null; then fail "the health check passes with no server"; fi
echo "The image is $megabytes MiB. It answers as user 10001, checks its health and exits 0 on SIGTERM ($SECONDS s)."
