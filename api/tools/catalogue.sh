#!/bin/sh
# Prints C source that holds a gettext catalogue as the table chinese_messages: catalogue.sh FILE.po
# A catalogue's strings are already C literals, so only its keywords are replaced.
set -eu

msgfmt --check-format --output-file=/dev/null "$1"
entries=$(msgattrib --translated --no-fuzzy --no-obsolete --sort-output --force-po "$1")

echo '#include "wire/language.h"'
echo 'const Translation chinese_messages[] = {{"", ""'
# The first paragraph is the catalogue's header.
printf '%s\n' "$entries" | sed -e '1,/^$/d' -e '/^#/d' -e 's/^msgid /}, {/' -e 's/^msgstr /, /'
echo '}};'
echo 'const size_t chinese_message_count = sizeof chinese_messages / sizeof *chinese_messages;'
