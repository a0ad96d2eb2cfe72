#!/usr/bin/env bash
# docs.sh PAGE...: runs each console block, solves each json block that is a level, and saves each python block
# under the name in its first line, for a later console block to run.
# In a console block "$ " starts a command. The lines below it must be lines of its output, in that order,
# where … stands for any text. A command that shows no output must succeed.
set -euo pipefail
. tests/support/server.sh

program=$(realpath "$caravan")
commands=0 levels=0 faults=0

# fault LINE MESSAGE
fault() {
    echo "$page:$1: $2" >&2
    faults=$((faults + 1))
}

# matches TEXT LINE
matches() {
    local glob=$2 special
    for special in \\ '*' '?' '[' '('; do glob=${glob//"$special"/"\\$special"}; done
    # shellcheck disable=SC2053 # a pattern on purpose
    [[ $1 == ${glob//…/*} ]]
}

# run_command LINE COMMAND EXPECTED...
run_command() {
    local expected output status=0 next=0
    commands=$((commands + 1))
    (cd "$folder" && PATH=$folder/build:$PATH timeout 120 bash -o pipefail -c "${2//http:\/\/127.0.0.1:8080/$url}") \
        </dev/null >"$scratch/output" 2>&1 || status=$?
    mapfile -t output <"$scratch/output"
    [ $# -gt 2 ] || [ "$status" -eq 0 ] || fault "$1" "exit status $status: ${output[*]}"
    for expected in "${@:3}"; do
        [ "$expected" != … ] || continue
        while [ "$next" -lt ${#output[@]} ] && ! matches "${output[next]%$'\r'}" "$expected"; do
            next=$((next + 1))
        done
        if [ $((next++)) -ge ${#output[@]} ]; then
            fault "$1" "no line is: $expected"$'\n'"$(head -n 40 "$scratch/output" | cut -c 1-300)"
            return
        fi
    done
}

# run_console FIRST_LINE LINES...
run_console() {
    local text number=$1 pending=()
    for text in "${@:2}"; do
        if [[ $text == '$ '* ]]; then
            [ ${#pending[@]} -eq 0 ] || run_command "${pending[@]}"
            pending=("$number" "${text#'$ '}")
        elif [ ${#pending[@]} -eq 0 ]; then
            fault "$number" "output comes before any command"
        else
            pending+=("$text")
        fi
        number=$((number + 1))
    done
    [ ${#pending[@]} -eq 0 ] || run_command "${pending[@]}"
}

# solve_json FIRST_LINE LINES...
solve_json() {
    local is_level reply
    is_level=$(jq 'type == "object" and (has("map") or has("level"))' <<<"${*:2}") || fault "$1" "this is not JSON"
    [ "$is_level" = true ] || return 0
    levels=$((levels + 1))
    reply=$(curl -sS --fail-with-body -d "${*:2}" "$url/solve") || fault "$1" "/solve said $reply"
}

# save_python FIRST_LINE LINES...
save_python() {
    printf '%s\n' "${@:2}" | sed "s|http://127.0.0.1:8080|$url|" >"$folder/${2#'# '}"
}

check_page() {
    local text number=0 kind='' block=()
    folder=$(mktemp -d -p "$scratch")
    mkdir "$folder/build"
    ln -s "$program" "$folder/build/caravan"
    ln -s /usr/bin/python3 "$folder/build/python3" # the one that has the system's matplotlib
    while IFS= read -r text || [ -n "$text" ]; do
        number=$((number + 1))
        if [[ $text != '```'* ]]; then
            block+=("$text")
            continue
        fi
        case $kind in
        console) run_console "${block[@]}" ;;
        json) solve_json "${block[@]}" ;;
        python) save_python "${block[@]}" ;;
        esac
        kind=${text#'```'} block=($((number + 1)))
    done <"$page"
}

# shellcheck disable=SC2119 # the defaults are what the docs show
start_server
for page; do check_page; done
[ "$faults" -eq 0 ] || fail "wrong examples: $faults"
[ "$commands" -gt 0 ] || fail "found no examples"
echo "The docs' examples run as printed. Commands: $commands. Levels: $levels."
