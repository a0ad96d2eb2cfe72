#!/bin/sh
# Fails if files, or folders at any depth, depend on one another in a circle: tests/layers.sh OBJECT...
# A file depends on the headers that it includes and on the files whose functions or data it uses. The second kind
# is read from the objects, so that a shared header cannot hide it. x.c and x.h count as one file, whose object
# is $BUILD/x.o.
set -eu

[ $# -gt 0 ] || { echo "usage: tests/layers.sh OBJECT..." >&2 && exit 2; }

# These two print a line "USER USED" for each dependency.
includes() {
    grep -r --include='*.[ch]' '^#include "' solver api server | while IFS='"' read -r place header _; do
        file=${place%%:*}
        for root in "${file%/*}" "${file%%/*}" api; do
            if [ -f "$root/$header" ]; then
                echo "${file%.[ch]} $root/${header%.h}"
                break
            fi
        done
    done
}

uses() {
    echo "$symbols" | awk -v build="${BUILD:-build}/" '
        { file = substr($1, length(build) + 1); sub(/\.o:$/, "", file) }
        $3 == "U" { needs[file, $2]; next }
        { home[$2] = file }
        END {
            for (need in needs) {
                split(need, part, SUBSEP)
                if (part[2] in home) print part[1], home[part[2]]
            }
        }'
}

# Cuts both paths where they part, so that "a/b/x.c a/c/d/y.h" becomes "a/b a/c", and keeps the pairs of folders.
between_folders() {
    awk '{
        user_depth = split($1, user, "/")
        used_depth = split($2, used, "/")
        shared = ""
        for (i = 1; i < user_depth && user[i] == used[i]; i++) shared = shared user[i] "/"
        if (i < user_depth && i < used_depth) print shared user[i], shared used[i]
    }'
}

symbols=$(nm --print-file-name --portability --extern-only "$@")
dependencies=$({ includes && uses; } | sort -u)
# tsort names the members of each circle.
echo "$dependencies" | between_folders | tsort >/dev/null
echo "$dependencies" | tsort >/dev/null
