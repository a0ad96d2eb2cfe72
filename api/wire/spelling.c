#include "wire/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST_WORD = 40, SHORTEST_PART = 4 };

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
            int replaced =
                diagonal + 2 * (tolower((unsigned char)word[i - 1]) != tolower((unsigned char)*name));
            diagonal = row[i];
            row[i] = least(replaced, least(row[i] + 1, row[i - 1] + 2));
        }
    }
    return row[length];
}

/* A slip changes about a third of the letters at most, or else gives only a part of the name. */
static bool is_near(const char *word, const char *name, int distance) {
    size_t length = strlen(word);
    return (size_t)distance <= (length + strlen(name) + 1) / 3 ||
           (length >= SHORTEST_PART && strstr(name, word)) ||
           (strlen(name) >= SHORTEST_PART && strstr(word, name));
}

const char *spelling_nearest(const char *word, const char *const *names) {
    const char *nearest = NULL;
    for (int best = INT_MAX; *names; names++) {
        int distance = edit_distance(word, *names);
        if (distance >= best || !is_near(word, *names, distance)) continue;
        nearest = *names;
        best = distance;
    }
    return nearest;
}
