#!/usr/bin/env bash
# Has the release write its files. record.js runs this in files/, and adds a link for each game.
set -eu

# game NAME FORMATS REQUEST [FLAGS] stores the level as the release understood it, and its answer in each format.
game() {
    caravan solve - --json --extras level "${@:4}" <<<"$3" | pick .level >"$1.level.json"
    for format in $2; do
        case $format in
        plan) caravan solve "$1.level.json" "${@:4}" --output "$1.plan.json" ;;
        playbook) caravan solve "$1.level.json" "${@:4}" --extras playbook --json | pick .playbook >"$1.playbook.json" ;;
        *) caravan solve "$1.level.json" "${@:4}" --output "$1.$format" ;;
        esac
    done
}

game own-rules 'plan csv xlsx' '{
  "map": {"start": 1, "villages": [4], "edges": [[1, 2], [1, 4], [2, 3, 2], [4, 3]], "one_way": [[4, 1]],
    "sites": {"2": {"prices": {"water": 0}}, "3": {"income": 50, "yield": {"gold": 1}}},
    "terrains": {"dunes": {"regions": [4], "factor": 2},
      "peak": {"regions": [3], "weather": ["hot", "hot", "hot", "hot", "hot", "frost", "sunny", "hot"]}}},
  "weather": ["sandstorm", "sunny", "hot", "frost", "sunny", "sunny", "hot", "sunny"],
  "rules": {"round_trip": true, "load_limit": 500, "weather_kinds": {"frost": {"halts": true}},
    "resources": {"water": {"consumption": {"frost": 2}}, "food": {"consumption": {"frost": 9}}},
    "items": {"gold": {"weight": 40, "value": 900},
      "tent": {"weight": 5, "price": 100, "pack": 2, "protects": {"sandstorm": {"water": 1, "food": 1, "halts": false}}}}}}'

game chinese 'plan csv xlsx' '{
  "map": {"start": "营地", "end": "=绿洲", "mines": ["金矿, 北"], "villages": ["硚口村"],
    "edges": [["营地", "硚口村", 3], ["硚口村", "金矿, 北"], ["金矿, 北", "=绿洲", 2]],
    "positions": {"营地": [0, 0], "硚口村": [3, 0], "金矿, 北": [3, 1.5], "=绿洲": [5, 1]}},
  "weather": "晴朗 沙暴 高温 晴朗 高温 沙暴 晴朗 晴朗 高温",
  "rules": {"load_limit": 400, "mine_income": 1500.25, "refund_factor": 0.35, "resources": {"water": {"price": 7.5}}}}' --language zh

map='"map": {"start": 1, "end": 4, "mines": [2], "villages": [3], "edges": [[1, 2], [2, 3], [3, 4, 2], [1, 3]]}'
rules='"deadline": 8, "load_limit": 400, "mine_income": 1500'

game independent 'plan csv playbook' "{$map, \"rules\": {\"deadline\": 6, \"load_limit\": 300, \"initial_funds\": 2000, \"failure_forfeits\": true, \"failure_penalty\": 0},"'
  "weather": {"probabilities": {"sunny": 0.6, "hot": 0.35, "sandstorm": 0.05}}}'

game markov 'plan xlsx playbook' "{$map, \"rules\": {$rules, \"village_purchase\": \"evening\", \"failure_penalty\": 20000},"'
  "weather": {"probabilities": {"sunny": 0.5, "hot": 0.5}, "known": ["hot"], "transitions":
    {"sunny": {"sunny": 0.8, "hot": 0.2}, "hot": {"sunny": 0.3, "hot": 0.6, "sandstorm": 0.1}, "sandstorm": {"hot": 1}}}}' --language zh

game worst-case 'plan csv playbook' "{$map, \"rules\": {$rules},"'
  "weather": {"possible": ["sunny", "hot", "sandstorm"], "max_sandstorms": 1}}'

# One road, one mine and one village, so that the players crowd.
map='"map": {"start": 1, "end": 4, "mines": [2], "villages": [3], "edges": [[1, 2], [2, 3], [3, 4, 2]]}'

game two-players 'plan csv xlsx' "{$map,"' "players": 2, "rules": {"load_limit": 700, "mine_income": 3001},
  "weather": ["sunny", "hot", "sandstorm", "sunny", "hot", "sunny"]}'

game three-players 'plan csv xlsx' "{$map,"' "players": 3, "rules": {"deadline": 6, "load_limit": 900, "mine_income": 4000},
  "weather": {"probabilities": {"sunny": 0.7, "hot": 0.3}}}' --language zh

# commands.txt reads these.
caravan solve 1 2 --output Result.xlsx
caravan solve 4 --extras playbook --json | pick .playbook >level-4.playbook.json
caravan generate 1 --seed 1 --set /regions=8 --json | pick '.levels[0].level' >generated.json
