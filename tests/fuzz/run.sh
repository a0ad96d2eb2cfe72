#!/bin/bash
# Usage: run.sh BUILD SECONDS TARGET. Fuzzes one target, and prints its executions and times, or its find.
set -eu
build=$1 seconds=$2 target=$3
here=$(dirname "$0")
run=$build/runs/$target
mkdir -p "$run/corpus"

# A seed is a line, with printf's escapes.
count=0
while IFS= read -r seed; do
    count=$((count + 1))
    printf '%b' "$seed" >"$run/corpus/seed-$count"
done <"$here/seeds/$target.txt"

# The dictionary has the target's own words, and for JSON every key that the API describes.
{
    tr -cs 'A-Za-z_' '\n' <"$here/seeds/$target.txt" | sed -n 's/^...*$/"&"/p'
    case $target in
    levels | games | boards | playbooks | generate | replies) sed -n 's/^ \{8,\}\([a-z_]*\):.*/"\\"\1\\":1,"\n"\1"/p' api/openapi.yaml ;;
    esac
} | sort -u >"$run/words"

TIMEFORMAT="$target: %0R s of wall time, %0U s of user time, %0S s of system time"
status=0
time FUZZ_TARGET=$target "$build/fuzzer" "$run/corpus" -dict="$run/words" -artifact_prefix="$run/" \
    -max_total_time="$seconds" -max_len=4096 -timeout=30 -print_final_stats=1 >"$run/log" 2>&1 || status=$?
sed -n "s/^stat::number_of_executed_units: *\(.*\)/$target: \1 executions/p" "$run/log"
[ $status = 0 ] || grep -aE 'FIND|ERROR|runtime error|Test unit written' "$run/log"
[ $status = 0 ]
