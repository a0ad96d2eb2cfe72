# shellcheck shell=bash
# For scripts that start servers of their own on loopback. Whatever they start is ended, by id, on exit.

caravan=${CARAVAN:-build/caravan}
scratch=$(mktemp -d)
started=()

clean_up() {
    [ ${#started[@]} -eq 0 ] || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# wait_for WHAT COMMAND...: retries for 30 seconds.
wait_for() {
    for _ in $(seq 300); do
        if "${@:2}" >/dev/null 2>&1; then return; fi
        sleep 0.1
    done
    fail "gave up waiting for $1"
}

# start_server FLAGS...: sets pid, port and url.
start_server() {
    local banner
    banner=$(mktemp -p "$scratch")
    "$caravan" serve --host 127.0.0.1 --port 0 "$@" >/dev/null 2>"$banner" &
    pid=$!
    started+=("$pid")
    wait_for "the server" grep -q Try: "$banner"
    port=$(sed -n '1s/.*://p' "$banner")
    # shellcheck disable=SC2034 # for the caller
    url=http://127.0.0.1:$port
}
