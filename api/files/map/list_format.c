/* Tells edge lists from the kinds of neighbour list. The line "2 1 3" may be a border from 2 to 1 of length
 * 3 ("edges"), region 2 with neighbours 1 and 3 ("neighbours"), region 2 with one neighbour, 3 ("counted"),
 * or three neighbours of the region whose number is the line's ("lines").
 *
 * The main evidence is symmetry. A listing, "a names b as a neighbour", is mutual if b also names a.
 * Neighbour lists that are read rightly are nearly all mutual, and under a wrong reading few are. Counting
 * them costs one sort. Where two readings remain, the file is refused and both are named. */
#include "files/map/list_format.h"

#include <math.h>
#include <stdlib.h>

/* Region `from` names `to` as a neighbour. */
typedef struct {
    double from, to;
} Pair;

static int compare_pairs(const void *left, const void *right) {
    const Pair *a = left, *b = right;
    if (a->from != b->from) return a->from < b->from ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

/* A number is its own id, and names get negative ones. */
static double id_of(json_t *ids, const Word *word) {
    if (word->is_number) return word->number;
    if (!json_object_get(ids, word->text))
        json_object_set(ids, word->text, json_integer(-2 - (json_int_t)json_object_size(ids)));
    return json_number_value(json_object_get(ids, word->text));
}

/* What tells whose neighbours a line lists: its order, or its first word. */
typedef enum { ORDER_FROM_0, ORDER_FROM_1, FIRST_WORD } Naming;

/* The share of listings that are mutual. */
static double mutual_share(const Document *document, Naming naming) {
    bool by_order = naming != FIRST_WORD;
    size_t total = 0, count = 0, mutual = 0;
    for (int i = 0; i < document->count; i++) total += (size_t)document->lines[i].count;
    Pair *pairs = CALL_NEW(document->field.call, Pair, total);
    json_t *ids = json_object();
    for (int i = 0; i < document->count; i++)
        for (int j = !by_order; j < document->lines[i].count; j++, count++) {
            pairs[count].from =
                by_order ? i + (naming == ORDER_FROM_1) : id_of(ids, document->lines[i].words);
            pairs[count].to = id_of(ids, &document->lines[i].words[j]);
        }
    qsort(pairs, count, sizeof *pairs, compare_pairs);
    for (size_t i = 0; i < count; i++) {
        Pair back = {.from = pairs[i].to, .to = pairs[i].from};
        mutual += back.from != back.to && bsearch(&back, pairs, count, sizeof back, compare_pairs);
    }
    return count ? (double)mutual / (double)count : 0;
}

typedef struct {
    const Line *widest, *repeat; /* `repeat` begins as an earlier line does */
    bool is_ragged, all_counted, thirds_are_lengths;
} LineSummary;

static LineSummary summarise(const Document *document) {
    LineSummary summary = {.widest = document->lines, .all_counted = true};
    json_t *heads = json_object();
    bool all_ones = document->count > 1;
    for (const Line *line = document->lines; line < document->lines + document->count; line++) {
        if (line->count > summary.widest->count) summary.widest = line;
        if (!summary.repeat && json_object_get(heads, line->words[0].text)) summary.repeat = line;
        if (!summary.repeat) json_object_set(heads, line->words[0].text, json_true());
        summary.all_counted &=
            line->count > 1 && line->words[1].is_number && line->words[1].number == line->count - 2;
        summary.is_ragged |= line->count != document->lines->count;
        all_ones &= line->count == 3 && line->words[2].number == 1;
        if (line->count == 3 && line->words[2].is_number)
            summary.thirds_are_lengths |=
                !line->words[0].is_number || line->words[2].number != floor(line->words[2].number);
    }
    summary.thirds_are_lengths |= all_ones;
    return summary;
}

static bool header_has(const MapFile *file, const char *const *names) {
    return file->skipped && line_mentions(file->document.lines - 1, names);
}

/* `format` takes the line's number and first word, and names the possible readings. */
static _Noreturn void refuse(const MapFile *file, const Line *line, const char *format) {
    Call *call = file->document.field.call;
    MAP_FAIL(file, "ambiguous", "%s Set map.format (--map-format) to the one meant.",
             call_message(call, format, line->number, line->words[0].text));
}

/* Whether the first line could give the numbers of regions and of borders. */
static bool begins_with_counts(const Document *document) {
    const Line *first = document->lines;
    if (document->count < 4 || first->count != 2 || first->words[1].number != document->count - 1)
        return false;
    for (const Line *line = first + 1; line < first + document->count; line++)
        if (line->count < 2 || fmax(line->words[0].number, line->words[1].number) > first->words[0].number)
            return false;
    return true;
}

void check_lines_format(const MapFile *file) {
    if (mutual_share(&file->document, ORDER_FROM_1) < 0.6)
        MAP_FAIL(file, "ambiguous",
                 "From line %d on, the first word could be a role code (\"lines\", if line order numbers the "
                 "regions) or a region (\"neighbours\" or \"edges\"). Set map.format (--map-format) to the "
                 "one meant.",
                 file->document.lines->number);
}

MapFormat list_format(const MapFile *file, bool has_neighbours) {
    const Document *document = &file->document;
    LineSummary summary = summarise(document);
    int width = summary.widest->count;
    if (mutual_share(document, ORDER_FROM_1) >= 0.8) {
        if (width > 3 && summary.repeat) return AS_LINES;
        refuse(file, document->lines,
               N_("Line %d, which begins with %.40s, could be the neighbours of region 1 (\"lines\"), a "
                  "border (\"edges\"), or a region and its neighbours (\"neighbours\")."));
    }
    if (summary.is_ragged && mutual_share(document, ORDER_FROM_0) == 1)
        MAP_FAIL(file, "ambiguous",
                 "From line %d on, the lists seem to be the neighbours of region 0, then of region 1, and so "
                 "on. Begin each with its region, as in 0: 1, 2.",
                 document->lines->number);
    if (has_neighbours && !summary.repeat && !summary.all_counted) return AS_NEIGHBOURS;
    if (begins_with_counts(document))
        refuse(file, document->lines,
               N_("Line %d, which begins with %.40s, could be the numbers of regions and borders (then "
                  "delete it), or a border (\"edges\")."));
    if (width <= 2) return header_has(file, NAMES("neighbours", "neighbors")) ? AS_NEIGHBOURS : AS_EDGES;
    if (summary.all_counted && !summary.repeat)
        refuse(file, document->lines,
               N_("Line %d, which begins with %.40s, could be a region, a count and that many neighbours "
                  "(\"counted\"), or a region and its neighbours (\"neighbours\")."));
    if (width > 3) {
        if (!summary.repeat && mutual_share(document, FIRST_WORD) >= 0.3) return AS_NEIGHBOURS;
        if (!summary.repeat)
            refuse(
                file, summary.widest,
                N_("Line %d, which begins with %.40s, could be a region and neighbours that do not list it "
                   "back (\"neighbours\"), or borders (then put one on each line, with no other columns)."));
        refuse(file, summary.repeat,
               N_("Line %d, which begins with %.40s, could be a region listed twice (\"neighbours\"), the "
                  "neighbours of the region of that line's number (\"lines\"), or a border with extra "
                  "columns (delete them)."));
    }
    if (summary.thirds_are_lengths || file->has_tuples || header_has(file, NAMES(LENGTH_NAMES)))
        return AS_EDGES;
    if (summary.repeat && !summary.is_ragged) return AS_EDGES;
    if (!summary.repeat &&
        (mutual_share(document, FIRST_WORD) >= 0.8 ||
         header_has(file, NAMES("neighbours", "neighbors", "neighbour", "neighbor", "邻"))))
        return AS_NEIGHBOURS;
    refuse(file, summary.widest,
           N_("Line %d, which begins with %.40s, could be a border with a length (\"edges\"), or a region "
              "and two neighbours (\"neighbours\")."));
}
