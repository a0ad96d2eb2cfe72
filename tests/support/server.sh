# shellcheck shell=bash
# For scripts that start servers of their own on loopback. Whatever they start is ended, by id, on exit.

export LC_ALL=C.UTF-8 # commands take their language from it
caravan=${CARAVAN:-build/caravan}
scratch=$(mktemp -d)
started=()

clean_up() {
    [ ${#started[@]} -eq 0 ] || kill "${started[@]}" 2>/dev/null || true
    # A process that a test froze acts on the signal only once it runs again.
    [ ${#started[@]} -eq 0 ] || kill -CONT "${started[@]}" 2>/dev/null || true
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

# await_banner FILE: sets port and url from what a starting server writes there.
await_banner() {
    (wait_for "the server" grep -q Try: "$1") || fail "it said: $(cat "$1")"
    port=$(sed -n 's/.* listening on .*://p' "$1")
    # shellcheck disable=SC2034 # for the caller
    url=http://127.0.0.1:$port
}

# [log=FILE] start_server FLAGS...: sets pid, port and url. The port is a free one unless a flag names it.
start_server() {
    local banner
    banner=$(mktemp -p "$scratch")
    CARAVAN_PORT=0 "$caravan" serve --host 127.0.0.1 "$@" >"${log:-/dev/null}" 2>"$banner" &
    pid=$!
    started+=("$pid")
    await_banner "$banner"
}

# reap PID: waits for it and returns its status. The id may then be reused, so clean_up must forget it.
reap() {
    local i status=0
    wait "$1" 2>/dev/null || status=$?
    for i in "${!started[@]}"; do
        [ "${started[i]}" != "$1" ] || unset "started[i]"
    done
    return "$status"
}

# stop_server PID
stop_server() {
    kill "$1"
    reap "$1" || fail "the server exited with $? on SIGTERM"
}
