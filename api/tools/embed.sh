#!/bin/sh
# Prints C source that holds the given files as the table embedded_assets.
# An argument is a file, or NAME=FILE to store it under another name.
set -eu

echo '#include "assets.h"'
number=0
for entry; do
    echo "static const unsigned char file$((number += 1))[] = {"
    od -An -v -tu1 "${entry#*=}" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const Asset embedded_assets[] = {'
number=0
for entry; do
    echo "{\"${entry%%=*}\", (const char *)file$((number += 1)), sizeof file$number - 1},"
done
echo '{0}};'
