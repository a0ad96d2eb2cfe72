# shellcheck shell=bash disable=SC2154 # tests/support/server.sh sets scratch and url
# What every installed copy of Caravan must do.

quietly() {
    "$@" >"$scratch/output" 2>&1 || fail "$*"$'\n'"$(tail -n 40 "$scratch/output")"
}

# check_service: the server at url solves level 2 and serves its page.
check_service() {
    [ "$(curl -fsS -d '{"level": 2}' "$url/solve" | jq .final_funds)" = 12730 ] || fail "/solve missed 12730"
    [[ $(curl -fsS -H 'Accept: text/html' "$url/") == *'<html'* ]] || fail "there is no page at /"
    quietly curl -fsS "$url/$(curl -fsS -H 'Accept: text/html' "$url/" | grep -o '[a-z/]*main\.js' | sed 's|^/||;q')"
}

# check_program COMMAND...: the command that runs caravan, which must exec it.
check_program() {
    local server
    [ "$("$@" solve 2 --json | jq .final_funds)" = 12730 ] || fail "$* solve 2 missed 12730"
    : >"$scratch/banner"
    "$@" serve --host 127.0.0.1 --port 0 >/dev/null 2>"$scratch/banner" &
    server=$!
    started+=("$server")
    await_banner "$scratch/banner"
    check_service
    stop_server "$server"
}
