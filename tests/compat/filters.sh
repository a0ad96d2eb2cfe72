# shellcheck shell=bash
# What the commands of a release's folder may use. Those that filter a reply keep only what may not change.
set -o pipefail

# post OPERATION BODY [CURL FLAGS]
post() { curl -s --noproxy '*' "${@:3}" -d "$2" "$URL/$1"; }

pick() { jq -c "$1"; }

# The name and type of every field that is not null, with the rows of a list merged, and the figures that $1 picks.
fields() {
    jq -c "($1), (del(.stats) | . as \$reply"' | reduce paths(type | IN("number", "string", "boolean")) as $path
        ({}; setpath($path | map(strings // 0); $reply | getpath($path) | type[:1])))'
}
