#!/usr/bin/env bash
# Puts replies into an A4 article that loads no package. No box may be overfull, and the pages must show every
# number of the reply's Markdown, and every W of its long names, at least as often.
set -euo pipefail
export LC_ALL=C

caravan=$(realpath "${CARAVAN:-build/caravan}")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
faults=0

fault() {
    echo "$*" >&2
    faults=$((faults + 1))
}

marks() {
    grep -oE '[0-9]+|W' | sort
}

# check NAME: of the reply in reply.json.
check() {
    local size lost
    "$caravan" render reply.json --format latex >tables.tex 2>notes
    "$caravan" render reply.json --format markdown 2>notes | marks >wanted
    for size in 10pt 12pt; do
        printf '%s\n' "\\documentclass[a4paper,$size]{article}" '\pagestyle{empty}' \
            '\begin{document}\input{tables}\end{document}' >paper.tex
        if ! pdflatex -interaction=nonstopmode -halt-on-error -no-shell-escape paper.tex >log 2>&1; then
            fault "$1, $size: $(grep -A 2 '^!' log)"
            continue
        fi
        ! grep -q '^Overfull' log || fault "$1, $size: $(grep -m 1 '^Overfull' log)"
        lost=$(pdftotext -layout paper.pdf - | marks | comm -13 - wanted | wc -l)
        [ "$lost" -eq 0 ] || fault "$1, $size: $lost numbers or letters are not on a page"
    done
    echo "$1: $(grep -c 'begin{tabular}' tables.tex) tabulars"
}

# check_answer NAME ARGUMENTS...
check_answer() {
    "$caravan" "${@:2}" --json >reply.json
    check "$1"
}

repeat() {
    printf "%$2s" '' | sed "s/ /$1/g"
}

# chain REGIONS: a level whose only route enters them all.
chain() {
    echo "{\"map\": {\"start\": 1, \"end\": $1, \"grid\": {\"rows\": 1, \"columns\": $1}},
        \"weather\": [$(repeat '"sunny", ' "$1") \"hot\"], \"rules\": {\"load_limit\": 100000, \"initial_funds\": 123456.78}}"
}

long=$(repeat W 95)
cat >names.json <<END
{"map": {"start": "$long", "end": "${long}mm", "edges": [["$long", "[a]*|\\\\&<b>_\$%#{}~^--", 3], ["[a]*|\\\\&<b>_\$%#{}~^--", "${long}mm"]]},
 "weather": ["hot", "hot", "sunny", "sunny"],
 "rules": {"items": {"${long}a": {"weight": 1, "price": 1, "value": 2}, "${long}b": {"weight": 900, "price": 1, "value": 1}}, "load_limit": 300}}
END
chain 300 >long.json

check_answer "level 1" solve 1 --alternatives 20
check_answer "policy and playbook" solve 4 --extras policy,playbook
check_answer "several players" solve 5 --players 3
check_answer "players in unknown weather" solve 3 --players 3 --policy
check_answer "mixture" solve 5 --concept symmetric --payoffs
check_answer "sensitivity" solve 7 --sensitivity
check_answer "other weather" solve 3 --sensitivity --max-rules 2 --score-on sunny=0.5,hot=0.4,sandstorm=0.1
check_answer "items" solve 7 --alternatives 3
check_answer "long game" solve long.json
check_answer "long names" solve names.json --sensitivity
check_answer "two parameters" sweep 1 --vary /rules/load_limit=-100:1400:100 --vary /rules/resources/water/consumption/hot=7:10:1
check_answer "sweep with items" sweep 7 --vary /rules/items/tent/price=-1,400 --vary /rules/initial_funds=10,1000
check_answer "sweep with players" sweep 5 --vary /rules/mine_income=200,300.25 --vary /players=1,2,3
check_answer "long errors" sweep names.json --vary "/rules/items/${long}a/price=-1,2" --vary "/map/end=$long$long,${long}mm"
check_answer "advice" advise 7 --day 0
echo "{\"kind\": \"mixed\", \"mixture\": [{\"probability\": 1, \"route\": [$(seq -s , 2000)]}]}" >reply.json
check "a cell taller than a page"

[ "$faults" -eq 0 ]
