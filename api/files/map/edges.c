/* Edge lists without a header: two regions on each line, and a length on all or none. */
#include "files/map/layouts.h"

#include <math.h>

/* As in a programming contest's input, whose borders may be listed from both ends. */
static bool begins_with_counts(const Document *body) {
    const Word *counts = body->lines->words;
    if (body->count < 4 || body->lines->count != 2 || !counts->is_number ||
        (counts[1].number != body->count - 1 && 2 * counts[1].number != body->count - 1))
        return false;
    for (const Line *line = body->lines + 1; line < body->lines + body->count; line++)
        if (line->count < 2 || fmax(line->words[0].number, line->words[1].number) > counts[0].number)
            return false;
    return true;
}

/* A length follows neither a dash nor an arrow. After "1:", numbers are neighbours. */
static bool has_shape(const Line *line) {
    if (line->count != 3) return line->count == 2;
    const Word *words = line->words;
    return words[2].is_number && words[2].mark != DASH && words[2].mark < ARROW &&
           !(words[1].mark == COLON && words[0].is_number);
}

static bool read_edge(Reading *reading, const Line *line, const Line *usual) {
    const Word *words = line->words;
    if (is_lone_region(line)) return reading_region(reading, words->text) >= 0;
    if (line->count > 3 && line->count % 2 == 0 &&
        words[line->count / 2].column > words[line->count / 2 - 1].column + 1)
        return MISFIT(reading, "ambiguous",
                      "Line %d has a second list of borders beside the first. Put them all in one list.",
                      line->number);
    if (!has_shape(line))
        return MISFIT(
            reading, "bad_value",
            "Line %d, which begins with %.40s, is not a border. Give two regions, and perhaps a length.",
            line->number, words->text);
    if (line->row->count == usual->row->count && usual->count > 1 && line->row->count > 2 &&
        (words[0].column != usual->words[0].column || words[1].column != usual->words[1].column))
        return MISFIT(reading, "bad_value", "Line %d lacks one of its two regions. Fill it in.",
                      line->number);
    if (line->count > usual->count && !reading->file->has_format)
        return MISFIT(reading, "bad_value",
                      "Line %d has a length, and most lines have none. Delete it, or give each line one.",
                      line->number);
    if (line->count < usual->count && (!reading->file->has_format || line->row->count > 2))
        return MISFIT(reading, "bad_value",
                      "Line %d has no length. Fill it in, or delete the line if there is no border.",
                      line->number);
    if (!reading_admits(reading, line, &words[0]) || !reading_admits(reading, line, &words[1])) return false;
    double length = line->count == 3 ? words[2].number : 1;
    if (!(length > 0))
        return MISFIT(reading, "bad_value", "Line %d gives a border the length %g. Give one above 0.",
                      line->number, length);
    int from = reading_region(reading, words[0].text);
    reading_add(reading, line, from, reading_region(reading, words[1].text), length, words[1].mark);
    return true;
}

/* "1 2 3" may also be a region and two neighbours, but hardly so with a dash, or where every length is 1. */
void read_as_edges(Reading *reading) {
    const Document *body = &reading->file->body;
    const Line *usual = body->lines, *pair = NULL;
    int with_length = 0, pairs = 0, ones = 0, dashes = 0;
    FOR_EACH_LINE (line, body) {
        if (line->count == 2 && !pairs++) pair = line;
        if (line->count != 3) continue;
        if (!with_length++) usual = line;
        ones += line->words[2].number == 1;
        dashes += line->words[1].mark == DASH;
    }
    if (!reading->file->has_format && begins_with_counts(body))
        MISFIT(reading, "ambiguous",
               "Line %d could be the numbers of regions and borders. Delete it, or if it is a border, set "
               "map.format (--map-format) to \"edges\".",
               body->lines->number);
    FOR_EACH_LINE (line, body) read_edge(reading, line, pair && pairs > with_length ? pair : usual);
    reading->evidence = !with_length || dashes || (ones == with_length && ones > 1) ? LIKELY : POSSIBLE;
}
