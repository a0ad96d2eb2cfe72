#!/usr/bin/env bash
# The benchmark's parts that need a server: http.sh [PART...]
set -euo pipefail
. tests/support/server.sh

parts=" ${*:-http} "

# post_script BODY: the path of a wrk script that posts it.
post_script() {
    local script
    script=$(mktemp -p "$scratch")
    printf 'wrk.method = "POST"\nwrk.body = [[%s]]\n' "$1" >"$script"
    echo "$script"
}

rate() {
    wrk -t1 -c32 -d4s "$@" | awk '/Non-2xx/ { exit 1 } /^Requests\/sec/ { print $2 }'
}

# report WHAT RATIO SIGN TARGET
report() {
    awk -v what="$1" -v sign="$3" -v target="$4" "BEGIN { ratio = $2
        printf \"  %-64s %10.2f   target %s %s: %s\n\", what, ratio, sign, target,
            (sign == \">=\" ? ratio >= target : ratio <= target) ? \"met\" : \"MISSED\" }"
}

if [[ $parts == *" http "* ]]; then
    start_server --cache-mb 0
    health=$(rate "$url/healthz")
    solve=$(rate -s "$(post_script '{"level": 1}')" "$url/solve")
    echo "HTTP, with wrk and no cache"
    echo "  /healthz $health a second; /solve on level 1 $solve a second"
    report "/healthz's rate over /solve's" "$health / $solve" "<=" 20
fi
