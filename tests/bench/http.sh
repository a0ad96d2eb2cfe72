#!/usr/bin/env bash
# The benchmark's parts that need a server: http.sh [PART...]
set -euo pipefail
. tests/support/server.sh

parts=" ${*:-http connections load} "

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
    stop_server "$pid"
    # With no other traffic, only the worker's own signal brings the network thread back to a reply.
    start_server
    health=$(rate -c1 "$url/healthz")
    solve=$(rate -c1 -s "$(post_script '{"level": 1}')" "$url/solve")
    report "the same on one connection, from the cache" "$health / $solve" "<=" 5
    stop_server "$pid"
fi

load_seconds=6

# drive NAME CONNECTIONS PAUSE_MS PATH [BODY]: each connection pauses about that long between requests.
drive() {
    wrk -t1 -c"$2" -d"$load_seconds" --timeout 30s -s tests/ops/load.lua "$url$4" -- "$3" "${@:5}" >"$scratch/$1"
}

# figure NAME STATUS count|median|p99
figure() {
    awk -v status="$2" '$1 == "reply" && $2 == status { print $3 }' "$scratch/$1" | sort -n |
        awk -v name="$3" '{ ms[NR] = $1 }
            END { print name == "count" ? NR : ms[int(NR * (name == "p99" ? 0.99 : 0.5)) + 1] + 0 }'
}

# show WHAT NAME STATUS
show() {
    printf '  %-44s %6d a second, median %7.2f ms, p99 %7.2f ms\n' "$1" \
        $(($(figure "$2" "$3" count) / load_seconds)) "$(figure "$2" "$3" median)" "$(figure "$2" "$3" p99)"
}

# A level that keeps a worker busy for tens of milliseconds: 400 regions, 35 mines and villages, 350 days.
long_job() {
    local weather
    weather=$(printf '"sunny","hot","hot","sunny","sandstorm","hot","sunny",%.0s' $(seq 50))
    echo "{\"map\": {\"grid\": {\"rows\": 20, \"columns\": 20}, \"start\": 1, \"end\": 400,
        \"mines\": [$(seq -s, 7 23 399)], \"villages\": [$(seq -s, 12 23 399)]}, \"weather\": [${weather%,}]}"
}

measure_throughput() {
    start_server --cache-mb 0
    drive steady 32 0 /solve '{"level": 1}'
    stop_server "$pid"
    echo "Steady load, 32 connections and no cache"
    show "/solve on level 1" steady 200
    report "p99 over the median" "$(figure steady 200 p99) / $(figure steady 200 median)" "<=" 5
}

# Keep-alive clients that never pause. A server that stalls shows in the rate, or as requests that time out.
measure_connections() {
    local count rates=() slowest lost=0
    ulimit -Sn "$(ulimit -Hn)"
    start_server
    echo "/healthz on many connections"
    for count in 32 128 256 512 1000; do
        wrk -t1 -c"$count" -d3s --timeout 2s "$url/healthz" >"$scratch/many"
        rates+=("$(awk '/^Requests\/sec/ { print $2 }' "$scratch/many")")
        lost=$((lost + $(awk '/Socket errors/ { n += $4 + $6 + $8 + $10 } /Non-2xx/ { n += $NF }
            END { print n + 0 }' "$scratch/many")))
        printf '  %4d connections: %6.0f a second\n' "$count" "${rates[-1]}"
    done
    stop_server "$pid"
    slowest=$(printf '%s\n' "${rates[@]:1}" | sort -n | sed -n 1p)
    report "the lowest rate, over that on 32 connections" "$slowest / ${rates[0]}" ">=" 0.5
    report "requests that failed or timed out" "$lost" "<=" 0
}

measure_overload() {
    local workers queue=16 connections=400 capacity answered refused others probes=()
    workers=$(nproc)
    start_server --cache-mb 0 --workers "$workers" --queue "$queue"
    drive capacity "$workers" 0 /solve "$(long_job)"
    capacity=$(figure capacity 200 count)
    drive health 1 10 /healthz &
    probes+=("$!")
    drive short 1 20 /solve '{"level": 1}' &
    probes+=("$!")
    # The pause makes the connections that hold no place in the server offer ten times its capacity.
    drive flood $((connections + workers + 2 * queue)) $((connections * load_seconds * 100 / capacity)) \
        /solve "$(long_job)"
    wait "${probes[@]}"
    stop_server "$pid"
    answered=$(figure flood 200 count) refused=$(figure flood 503 count)
    others=$(awk '/^lost/ { n += $2 } /^reply/ && $2 != 200 && $2 != 503 { n++ } END { print n + 0 }' \
        "$scratch"/{flood,short,health})
    echo "Ten times capacity, with $workers workers and a queue of $queue"
    show "capacity: long jobs, one a worker" capacity 200
    show "long jobs answered 200 ($((100 * answered / (answered + refused)))%)" flood 200
    show "long jobs refused with 503" flood 503
    show "level 1 meanwhile, answered 200" short 200
    show "level 1 meanwhile, refused with 503" short 503
    show "/healthz meanwhile" health 200
    report "load offered, over capacity" "($answered + $refused) / $capacity" ">=" 9
    report "long jobs answered, over capacity" "$answered / $capacity" ">=" 0.5
    report "a refusal's median time over a long job's" "$(figure flood 503 median) / $(figure capacity 200 median)" "<=" 1
    report "/healthz's p99 over a long job's median" "$(figure health 200 p99) / $(figure capacity 200 median)" "<=" 1
    report "share of level 1 answered" \
        "$(figure short 200 count) / ($(figure short 200 count) + $(figure short 503 count))" ">=" 0.99
    report "replies other than 200 and 503, and lost ones" "$others" "<=" 0
}

# resident_after COUNT FIRST: the server's resident KiB after that many more requests.
resident_after() {
    wrk -t1 -c16 -d10m -s tests/ops/mixed.lua "$url" -- "$@" >/dev/null || fail "a mixed request failed"
    awk '/^VmRSS/ { print $2 }' "/proc/$pid/status"
}

measure_memory() {
    local early late
    # A small cache, so that it is full by the first reading.
    start_server --cache-mb 8
    early=$(resident_after 10000 0)
    late=$(resident_after 100000 20000)
    stop_server "$pid"
    echo "Mixed requests, with an 8 MiB cache"
    echo "  resident: $((early / 1024)) MiB after 10,000; $((late / 1024)) MiB after 100,000 more"
    report "resident memory, late over early" "$late / $early" "<=" 1.25
}

if [[ $parts == *" connections "* ]]; then measure_connections; fi

if [[ $parts == *" load "* ]]; then
    measure_throughput
    measure_overload
    measure_memory
fi
