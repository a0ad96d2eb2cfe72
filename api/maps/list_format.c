/* Tells edge lists from the kinds of neighbour list. */
#include "maps/map_file.h"

#include <math.h>
#include <stdlib.h>

static int compare_pairs(const void *left, const void *right) {
    const double *a = left, *b = right;
    int i = a[0] == b[0];
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static double id_of(json_t *ids, const Word *word) {
    if (word->is_number) return word->number;
    if (!json_object_get(ids, word->text))
        json_object_set(ids, word->text, json_integer(-2 - (json_int_t)json_object_size(ids)));
    return json_number_value(json_object_get(ids, word->text));
}

/* The share of listings that are returned, if lines are regions by their order or else by their first word.
 */
static double mutual_share(const Page *page, bool by_order) {
    size_t total = 0, count = 0, mutual = 0;
    for (int i = 0; i < page->count; i++) total += (size_t)page->lines[i].count;
    double *pairs = CALL_NEW(page->field.call, double, 2 * total);
    json_t *ids = json_object();
    for (int i = 0; i < page->count; i++)
        for (int j = !by_order; j < page->lines[i].count; j++, count++) {
            pairs[2 * count] = by_order ? i + 1 : id_of(ids, page->lines[i].words);
            pairs[2 * count + 1] = id_of(ids, &page->lines[i].words[j]);
        }
    qsort(pairs, count, 2 * sizeof *pairs, compare_pairs);
    for (size_t i = 0; i < count; i++) {
        double back[] = {pairs[2 * i + 1], pairs[2 * i]};
        mutual += back[0] != back[1] && bsearch(back, pairs, count, sizeof back, compare_pairs);
    }
    return count ? (double)mutual / (double)count : 0;
}

typedef struct {
    const Line *widest, *repeat; /* `repeat` begins as an earlier line does */
    bool all_counted, thirds_are_lengths;
} Survey;

static Survey survey_of(const Page *page) {
    Survey survey = {.widest = page->lines, .all_counted = true};
    json_t *heads = json_object();
    bool all_ones = page->count > 1;
    for (const Line *line = page->lines; line < page->lines + page->count; line++) {
        if (line->count > survey.widest->count) survey.widest = line;
        if (!survey.repeat && json_object_get(heads, line->words[0].text)) survey.repeat = line;
        if (!survey.repeat) json_object_set(heads, line->words[0].text, json_true());
        survey.all_counted &=
            line->count > 1 && line->words[1].is_number && line->words[1].number == line->count - 2;
        all_ones &= line->count == 3 && line->words[2].number == 1;
        if (line->count == 3 && line->words[2].is_number)
            survey.thirds_are_lengths |=
                !line->words[0].is_number || line->words[2].number != floor(line->words[2].number);
    }
    survey.thirds_are_lengths |= all_ones;
    return survey;
}

static bool header_has(const MapFile *file, const char *const *names) {
    return file->skipped && line_mentions(file->page.lines - 1, names);
}

static _Noreturn void refuse(const MapFile *file, const Line *line, const char *readings) {
    MAP_FAIL(file, "ambiguous",
             "Line %d, which begins with %.40s, could be %s. Set map.format (--map-format) to the one meant.",
             line->number, line->words[0].text, readings);
}

/* Whether the first line could give the numbers of regions and of borders. */
static bool begins_with_counts(const Page *page) {
    const Line *first = page->lines;
    if (page->count < 4 || first->count != 2 || first->words[1].number != page->count - 1) return false;
    for (const Line *line = first + 1; line < first + page->count; line++)
        if (line->count < 2 || fmax(line->words[0].number, line->words[1].number) > first->words[0].number)
            return false;
    return true;
}

void check_lines_format(const MapFile *file) {
    if (mutual_share(&file->page, true) < 0.6)
        MAP_FAIL(file, "ambiguous",
                 "From line %d on, the first word could be a role code (\"lines\", if line order numbers the "
                 "regions) or a region (\"neighbours\" or \"edges\"). Set map.format (--map-format) to the "
                 "one meant.",
                 file->page.lines->number);
}

MapFormat list_format(const MapFile *file, bool has_neighbours) {
    const Page *page = &file->page;
    Survey survey = survey_of(page);
    int width = survey.widest->count;
    if (mutual_share(page, true) >= 0.8) {
        if (width > 3 && survey.repeat) return AS_LINES;
        refuse(file, page->lines,
               "the neighbours of region 1 (\"lines\"), a border (\"edges\"), or a region and its neighbours "
               "(\"neighbours\")");
    }
    if (has_neighbours && !survey.repeat && !survey.all_counted) return AS_NEIGHBOURS;
    if (begins_with_counts(page))
        refuse(file, page->lines,
               "the numbers of regions and borders (then delete it), or a border (\"edges\")");
    if (width <= 2) return header_has(file, NAMES("neighbours", "neighbors")) ? AS_NEIGHBOURS : AS_EDGES;
    if (survey.all_counted && !survey.repeat)
        refuse(file, page->lines,
               "a region, a count and that many neighbours (\"counted\"), or a region and its neighbours "
               "(\"neighbours\")");
    if (width > 3) {
        if (!survey.repeat && mutual_share(page, false) >= 0.3) return AS_NEIGHBOURS;
        if (!survey.repeat)
            refuse(file, survey.widest,
                   "a region and neighbours that do not list it back (\"neighbours\"), or borders (then put "
                   "one on each line, with no other columns)");
        refuse(file, survey.repeat,
               "a region listed twice (\"neighbours\"), the neighbours of the region of that line's number "
               "(\"lines\"), or a border with extra columns (delete them)");
    }
    if (survey.thirds_are_lengths || header_has(file, NAMES(LENGTH_NAMES))) return AS_EDGES;
    if (survey.repeat) {
        for (const Line *line = page->lines; line < page->lines + page->count; line++)
            if (line->count != 3)
                refuse(file, survey.widest,
                       "a border with a length (\"edges\"), or a region and two neighbours (\"neighbours\")");
        return AS_EDGES;
    }
    if (mutual_share(page, false) >= 0.8 ||
        header_has(file, NAMES("neighbours", "neighbors", "neighbour", "neighbor", "邻")))
        return AS_NEIGHBOURS;
    refuse(file, survey.widest,
           "a border with a length (\"edges\"), or a region and two neighbours (\"neighbours\")");
}
