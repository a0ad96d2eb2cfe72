#!/bin/sh
# Fails if solver code outside model/ reads the rules or a level itself, since a new rule would then have to be
# written there too. Such code may only take a level in a public function, and hand it to the model.
set -eu

allowed='s/const CaravanLevel \*level\b//'
forbidden='\b(Caravan)?Rules\b|\bCaravanLevel\b|(->|model\.)rules\b|\blevel->|\(\*level\)'

code=$(grep -rn --include='*.[ch]' --exclude-dir=model '' solver)
if printf '%s\n' "$code" | sed -E "s|/\*.*||; /^[^ ]* \* /d; $allowed" |
    grep -E "$forbidden"; then
    echo "Only solver/model/ may read the rules or a level. Ask the model instead." >&2
    exit 1
fi
