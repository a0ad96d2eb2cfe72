#include "wire/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Levenshtein's, but a letter left out costs half, so "funds" is nearer "initial_funds" than "deadline". */
static int edit_distance(const char *word, const char *name) {
    int row[LONGEST_WORD + 1], length = (int)strnlen(word, LONGEST_WORD);
    for (int i = 0; i <= length; i++) row[i] = 2 * i;
    for (; *name; name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced = diagonal + 2 * (tolower((unsigned char)word[i - 1]) != *name);
            diagonal = row[i];
            row[i] = least(replaced, least(row[i] + 1, row[i - 1] + 2));
        }
    }
    return row[length];
}

const char *spelling_nearest(const char *word, const char *const *names) {
    const char *nearest = names[0];
    for (int best = INT_MAX; *names; names++) {
        int distance = edit_distance(word, *names);
        if (distance < best) nearest = *names;
        best = least(best, distance);
    }
    return nearest;
}
