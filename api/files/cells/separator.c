/* Finds the separator by a vote. Each line votes for every candidate mark that it has outside quotes, and
 * the first candidate with over half of the top count wins. So in lines such as "1;12317,5" the semicolon
 * wins, though the comma has as many votes. The cost is one pass over the text. */
#include "files/cells/separator.h"

#include <ctype.h>
#include <string.h>

/* Those first that are least likely to be inside a cell: "12317,5" and "1, 2" stay whole among semicolons. */
static const char MARKS[] = "\t;|, ";
enum { COMMA = 3, SPACE = 4, KINDS = 5 };

typedef struct {
    int all[KINDS];
    int inner[KINDS];  /* not indentation, nor a lone mark that ends the line, as in MATLAB's matrices */
    int number_commas; /* with a digit on each side */
    int number_spaces; /* runs, likewise */
} Tally;

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

static void tally_mark(Tally *tally, const char *at, int kind) {
    tally->all[kind]++;
    if (kind == SPACE && at[-1] == ' ') return;
    char next = at[1 + strspn(at + 1, " ")];
    tally->inner[kind] += next && next != '\n';
    if (!is_digit(at[-1])) return;
    tally->number_commas += kind == COMMA && is_digit(at[1]);
    tally->number_spaces += kind == SPACE && is_digit(next);
}

/* Counts the marks outside quotes on one line, and moves to the next. */
static Tally tally_line(const char **text) {
    Tally tally = {0};
    bool in_quotes = false;
    const char *start = *text + strspn(*text, " \t"), *at = start;
    for (; *at && *at != '\n'; at++) {
        in_quotes ^= *at == '"';
        const char *mark = in_quotes ? NULL : strchr(MARKS, *at);
        if (mark && at == start) tally.all[mark - MARKS]++;
        if (mark && at > start) tally_mark(&tally, at, (int)(mark - MARKS));
    }
    *text = at + (*at != '\0');
    return tally;
}

/* Lines vote, so that a title cannot decide. */
Separator separator_of(const char *text) {
    int votes[KINDS] = {0}, usual[KINDS] = {0}, most = 0;
    bool varies[KINDS] = {0};
    while (*text) {
        Tally tally = tally_line(&text);
        /* In "0 1 5,780 178 333" the comma is part of a number. */
        if (tally.number_commas == tally.all[COMMA] && tally.number_spaces > tally.all[COMMA])
            tally.inner[COMMA] = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            votes[kind] += tally.inner[kind] > 0;
            if (votes[kind] > most) most = votes[kind];
            if (!usual[kind]) usual[kind] = tally.all[kind];
            varies[kind] |= tally.all[kind] && tally.all[kind] != usual[kind];
        }
    }
    for (int kind = 0; kind < SPACE; kind++)
        if (2 * votes[kind] > most) return (Separator){MARKS[kind], votes[kind] > 1 && !varies[kind]};
    return (Separator){' ', false};
}
