/* Neighbour lists. The line "2 1 3" may be region 2 with the neighbours 1 and 3 ("neighbours"), region 2 with
 * one neighbour, 3 ("counted"), or three neighbours of the region whose number is the line's ("lines").
 *
 * The main evidence is symmetry. A listing, "a names b as a neighbour", is mutual if b also names a. Lists
 * that are read rightly are nearly all mutual, and under a wrong reading few are. */
#include "files/map/layouts.h"

#include <math.h>

typedef struct {
    Reading *reading;
    int first;      /* the word at which a line's neighbours begin */
    int column;     /* the cell that holds them, as in "1,2 6,3"; or 0 if they fill the line */
    bool zero_pads; /* rather than being a region */
    int marked;     /* lines with a colon, a bracket, a role or a closing -1, which an edge list has not */
    const Line **last_lines; /* by region: the line that listed it last */
    int regions;
} Lists;

static bool is_role(const Lists *lists, const Word *word) {
    return !word->is_number && role_of(word->text) &&
           (lists->reading->file->is_numbered || (lists->column && word->column > lists->column));
}

static int list_column(const Document *body) {
    FOR_EACH_LINE (line, body) {
        const Word *words = line->words;
        if (line->count > 2 && words[0].column < words[1].column && words[1].column == words[2].column &&
            words[1].is_number == words[2].is_number)
            return words[1].column;
    }
    return 0;
}

static bool read_neighbour(Lists *lists, const Line *line, const Word *word, int from) {
    Reading *reading = lists->reading;
    const Word *second = line->words + lists->first + 1;
    bool is_known = json_object_get(reading->regions, word->text);
    if (word >= second && (word->mark == COLON || word->mark == BRACKET || word->mark != second->mark) &&
        !reading->file->has_format)
        return MISFIT(reading, "ambiguous",
                      "Line %d has different marks between its values, as lengths beside neighbours or a "
                      "decimal comma would. Give each border a line under the header from,to,length.",
                      line->number);
    if (!reading_admits(reading, line, word)) return false;
    if (!is_known &&
        (reading->format == AS_LINES || (word->is_number && !line->words->is_number && word >= second)))
        return MISFIT(reading, "bad_value",
                      "Line %d lists %.40s, which has no line of its own. Correct it, or if it is a length, "
                      "give each border a line.",
                      line->number, word->text);
    int to = reading_region(reading, word->text);
    if (to == from && reading->format == AS_LINES && !reading->file->has_format)
        return MISFIT(reading, "ambiguous",
                      "Line %d lists its own number. Correct it, or begin every line with its region.",
                      line->number);
    while (!lists->last_lines || lists->regions <= to)
        CALL_PUSH(reading->file->field.call, lists->last_lines, lists->regions) = NULL;
    if (lists->last_lines[to] == line && !reading->file->has_format && !lists->marked)
        return MISFIT(reading, "ambiguous",
                      "Line %d lists %.40s twice. Give one border, or one region's neighbours, on each line.",
                      line->number, word->text);
    lists->last_lines[to] = line;
    bool is_chain = line->count > 2 && line->words[2].mark >= ARROW;
    reading_add(reading, line, from, to, 1, lists->first && !is_chain ? line->words[1].mark : SPACE);
    return true;
}

/* A code stands first where the line's order names its region, and otherwise in a cell after the list. */
static void read_line(Lists *lists, const Line *line, const char *region) {
    Reading *reading = lists->reading;
    Call *call = reading->file->field.call;
    const Word *last = &line->words[line->count - 1];
    Mark mark = line->count > 1 ? line->words[1].mark : SPACE;
    lists->marked += lists->column || last->number == -1 || mark == COLON || mark == BRACKET ||
                     (mark == ARROW && !reading->file->is_numbered);
    for (const Word *word = line->words + lists->first; word <= last; word++) {
        bool is_code = lists->column ? word->column > lists->column && word->column > word[-1].column
                                     : word == line->words && !word->is_number;
        if (is_role(lists, word)) {
            CALL_PUSH(call, reading->roles.items, reading->roles.count) =
                (Role){role_of(word->text), region, line->number};
            lists->marked++;
        } else if (is_code) {
            if (!reading->roles.unread)
                reading->roles.unread =
                    call_message(call, "Codes such as %.40s on line %d were not read as roles or regions.",
                                 word->text, line->number);
        } else if (!word->is_number || (word->number != -1 && (word->number != 0 || !lists->zero_pads))) {
            if (!read_neighbour(lists, line, word, reading_region(reading, region))) return;
        }
    }
}

static bool read_head(Reading *reading, const Line *line) {
    const Line *first = reading->file->body.lines;
    const Word *head = line->words;
    if (!reading_admits(reading, line, head)) return false;
    if (head->column > first->words->column && line->row->count > 1)
        return MISFIT(reading, "bad_value", "Line %d has an empty cell before %.40s. Fill in its region.",
                      line->number, head->text);
    if (json_object_get(reading->regions, head->text) && !reading->file->has_format)
        return MISFIT(reading, "ambiguous",
                      "Line %d begins with %.40s, which already has a line. Join the two, or set map.format "
                      "(--map-format) to the layout that is meant.",
                      line->number, head->text);
    reading_region(reading, head->text);
    if (reading->format != AS_COUNTED ||
        (line->count > 1 && head[1].is_number && head[1].number == line->count - 2))
        return true;
    return MISFIT(reading, "bad_value",
                  "Line %d does not have as many neighbours as its count says. Correct one or the other.",
                  line->number);
}

/* By order, regions count from 1, or from 0 if a line lists 0 and none lists the number of lines. */
static int first_number(const Document *body) {
    bool has_zero = false;
    FOR_EACH_LINE (line, body)
        FOR_EACH_WORD (word, line) {
            if (word->number == body->count) return 1;
            has_zero |= word->is_number && word->number == 0;
        }
    return !has_zero;
}

static double mutual_share(const Reading *reading) {
    Listing *sorted = CALL_NEW(reading->file->field.call, Listing, reading->count);
    int mutual = 0;
    for (int i = 0; i < reading->count; i++) sorted[i] = reading->listings[i];
    listings_sort(sorted, reading->count);
    for (int i = 0; i < reading->count; i++)
        mutual += sorted[i].from != sorted[i].to &&
                  listing_find(sorted, reading->count, sorted[i].to, sorted[i].from);
    return mutual / fmax(reading->count, 1);
}

static void weigh(Reading *reading, const Lists *lists) {
    const MapFile *file = reading->file;
    const Line *title = file->titles ? file->body.lines - 1 : NULL;
    int width = 0;
    FOR_EACH_LINE (line, &file->body) width = line->count > width ? line->count : width;
    double least = reading->format == AS_LINES ? (reading->roles.count || reading->roles.unread ? 0.6 : 0.8)
                   : width > 3                 ? 0.3
                                               : 0.8;
    bool is_shown = mutual_share(reading) >= least;
    if (reading->format != AS_LINES)
        is_shown |= 2 * lists->marked >= file->body.count ||
                    (title && text_mentions(title->words[title->count - 1].text, NAMES(NEIGHBOUR_NAMES)));
    if (reading->format == AS_COUNTED) is_shown = width > 2 && !lists->marked;
    reading->evidence = is_shown ? LIKELY : reading->format == AS_NEIGHBOURS ? POSSIBLE : UNLIKELY;
    reading->needs_format = !is_shown || reading->format == AS_COUNTED;
}

void read_as_lists(Reading *reading) {
    const Document *body = &reading->file->body;
    Call *call = reading->file->field.call;
    bool by_order = reading->format == AS_LINES;
    Lists lists = {.reading = reading,
                   .first = by_order                        ? 0
                            : reading->format == AS_COUNTED ? 2
                                                            : 1,
                   .column = reading->format == AS_NEIGHBOURS ? list_column(body) : 0};
    const char **regions = CALL_NEW(call, const char *, body->count);
    for (int i = 0, first = by_order ? first_number(body) : 0; i < body->count; i++) {
        if (by_order) reading_region(reading, regions[i] = call_text(call, "%d", first + i));
        if (!by_order && read_head(reading, &body->lines[i])) regions[i] = body->lines[i].words->text;
    }
    lists.zero_pads = !json_object_get(reading->regions, "0");
    for (int i = 0; i < body->count; i++)
        if (regions[i]) read_line(&lists, &body->lines[i], regions[i]);
    reading->lists_both_ways = true;
    weigh(reading, &lists);
}
