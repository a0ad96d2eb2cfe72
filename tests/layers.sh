#!/bin/sh
# Fails if the folders of a layer include one another in a circle. The compiler already refuses to include upward.
set -eu

for layer in solver api server; do
    grep -o '^#include "[a-z]*/' "$layer"/*/*.[ch] | sed "s|^$layer/\([a-z]*\)/.*\"\([a-z]*\)/|\1 \2|" | sort -u | tsort >/dev/null
done
