#!/usr/bin/env bash
# Two replicas on loopback behind the real HAProxy, with the configuration that ships.
set -euo pipefail
. tests/support/server.sh
PATH=$PATH:/usr/sbin

pids=() ports=()
endless='{"level": 2, "options": {"method": "milp"}}'
echo '{"level": 1}' >"$scratch/10470.json"
echo '{"level": 2}' >"$scratch/12730.json"
mkdir "$scratch"/{large,largest}
printf '%-60000s' '{"level": 1}' >"$scratch/large/10470.json"
printf '%-2097152s' '{"level": 1}' >"$scratch/largest/10470.json"

# start_replica N: on the port it had before, if any.
start_replica() {
    log=$scratch/replica-$1.log start_server --port "${ports[$1]:-0}" --workers 1 --cache-mb 0 \
        --drain-delay-ms "${delay_ms:-0}"
    pids[$1]=$pid ports[$1]=$port
}

start_balancer() {
    # HAProxy cannot pick a free port, so a server does.
    start_server
    stop_server "$pid"
    balancer=$url
    export CARAVAN_BIND=127.0.0.1:$port
    export CARAVAN_REPLICA_1=127.0.0.1:${ports[1]} CARAVAN_REPLICA_2=127.0.0.1:${ports[2]}
    # The lines for replicas with names, which compose uses, are only parsed.
    CARAVAN_DNS=$CARAVAN_BIND CARAVAN_REPLICA_1=replica-1:8080 haproxy -c -dW -f docker/haproxy.cfg >/dev/null
    haproxy -db -f docker/haproxy.cfg >"$scratch/balancer.log" 2>&1 &
    balancer_pid=$!
    started+=("$balancer_pid")
    wait_for "the balancer" curl -f "$balancer/readyz"
}

# ask FILE: the file's name is the right answer.
ask() {
    local reply
    reply=$(curl -sS -m 20 -w ' %{http_code}' --data-binary "@$1" "$balancer/solve" 2>&1) || true
    if [[ $reply == *"\"final_funds\":$(basename "$1" .json),"*" 200" ]]; then
        echo right
    else
        echo "wrong: ${reply:0:300}"
    fi >>"$scratch/answers"
}

keep_asking() {
    until [ -e "$scratch/enough" ]; do ask "$1"; done
}

served() { grep -c '"/solve","status":200' "$scratch/replica-$1.log" || true; }
has_served() { [ "$(served "$1")" -ge "$2" ]; }

both_serve() {
    local one=$(($(served 1) + 30)) two=$(($(served 2) + 30))
    wait_for "replica 1 to serve" has_served 1 "$one"
    wait_for "replica 2 to serve" has_served 2 "$two"
}

# Frozen first, so that requests are sure to be inside it when it dies.
freeze() { kill -STOP "${pids[$1]}"; }
kill_outright() { { kill -9 "${pids[$1]}" && reap "${pids[$1]}"; } 2>/dev/null || true; }

# HAProxy's log marks a request that moved to another replica with +1.
retried() { grep -c '/+1 .*"POST' "$scratch/balancer.log" || true; }
has_retried() { [ "$(retried)" -gt "$1" ]; }

was_cancelled() {
    curl -s "http://$CARAVAN_REPLICA_1/metrics" "http://$CARAVAN_REPLICA_2/metrics" |
        awk -v wanted="$1" '/^caravan_jobs_cancelled_total/ { n += $2 } /^caravan_jobs_running/ { busy += $2 }
            END { exit n != wanted || busy }'
}

check_answers() {
    if grep -v '^right' "$scratch/answers" >"$scratch/wrong"; then
        fail "$(head "$scratch/wrong"; grep -v ' 200 ' "$scratch/balancer.log" | tail -n 20)"
    fi
}

start_replica 1
start_replica 2
CARAVAN_BUFFER_BYTES=2162688 start_balancer

# With equal loads the replicas take turns, so some of these go to the frozen one.
freeze 2
clients=()
for _ in 1 2 3 4; do
    ask "$scratch/largest/10470.json" &
    clients+=("$!")
done
sleep 1
kill_outright 2
wait "${clients[@]}"
check_answers
wait_for "a large request to be retried" has_retried 0
echo "A 2 MiB request outlives its replica, given a buffer that holds it"
kill "$balancer_pid"
reap "$balancer_pid" || true

delay_ms=2000 start_replica 2
start_balancer
ask "$scratch/largest/10470.json"

curl -s -m 1 -d "$endless" "$balancer/solve" && fail "the long job ended too soon"
wait_for "the job to be cancelled" was_cancelled 1
curl -sN -m 1 -H 'Accept: text/event-stream' -d "$endless" "$balancer/solve" >"$scratch/events" || true
grep -q '^event: progress' "$scratch/events" || fail "the balancer held back events"
wait_for "the stream's job to be cancelled" was_cancelled 2
echo "Events pass at once, and a client that leaves cancels its job"

clients=()
for body in 10470 10470 12730 12730 12730 large/10470; do
    keep_asking "$scratch/$body.json" &
    clients+=("$!") started+=("$!")
done
both_serve

# With a delay, the readiness check takes it out before it refuses anything.
before=$(retried)
stop_server "${pids[2]}"
[ "$(retried)" -eq "$before" ] || fail "requests went to a replica that had drained"
start_replica 2
both_serve
echo "Replica 2 drained with no request retried, and came back"

# With none, the balancer learns from refusals.
stop_server "${pids[1]}"
start_replica 1
both_serve
echo "Replica 1 stopped without notice, and came back"

before=$(retried)
freeze 2
sleep 0.5
kill_outright 2
wait_for "a retry" has_retried "$before"
wait_for "replica 1 to carry on" has_served 1 $(($(served 1) + 100))
echo "Replica 2 was killed with requests inside it"

touch "$scratch/enough"
for client in "${clients[@]}"; do reap "$client"; done
check_answers
echo "All $(wc -l <"$scratch/answers") requests got the right answer, $(retried) of them on a second try"
