#include "files/map/reading.h"

#include <ctype.h>
#include <math.h>

bool reading_fails(Reading *reading, const char *code, const char *message) {
    reading->code = code;
    reading->message = message;
    return false;
}

int reading_region(Reading *reading, const char *name) {
    if (!json_object_get(reading->regions, name))
        json_object_set_nocheck(reading->regions, name,
                                json_integer((json_int_t)json_object_size(reading->regions)));
    return (int)json_integer_value(json_object_get(reading->regions, name));
}

bool reading_admits(Reading *reading, const Line *line, const Word *word) {
    const MapFile *file = reading->file;
    if (!*word->text)
        return MISFIT(reading, "bad_value", "Line %d lacks one of its two regions. Fill it in.",
                      line->number);
    bool is_damaged = (*word->text == '#' && strpbrk(word->text, "/!?")) ||
                      (file->is_numbered && !word->is_number && word->text[1] && is_no_border(word));
    if (is_damaged || (word->is_number && (word->number < 0 || word->number != floor(word->number))))
        return MISFIT(reading, "bad_value",
                      "Line %d has \"%.40s\" where a region belongs. Give a whole number or a name.",
                      line->number, word->text);
    if (word->is_number || !file->is_numbered || file->has_format || file->header) return true;
    return MISFIT(reading, "ambiguous",
                  "Line %d has \"%.40s\" among numbered regions. Correct or delete it, or if it is a "
                  "region's name, set map.format (--map-format) to \"edges\" or \"neighbours\".",
                  line->number, word->text);
}

void reading_add(Reading *reading, const Line *line, int from, int to, double length, Mark mark) {
    CALL_PUSH(reading->file->field.call, reading->listings, reading->count) =
        (Listing){.from = mark == BACK_ARROW ? to : from,
                  .to = mark == BACK_ARROW ? from : to,
                  .length = length,
                  .line = line->number,
                  .is_directed = mark >= ARROW || reading->file->is_directed};
}

const char *role_of(const char *word) {
    if (word_among(word, NAMES("start", "origin", "起点", "起始点", "出发点"))) return "start";
    if (word_among(word, NAMES("end", "finish", "goal", "destination", "终点"))) return "end";
    if (word_among(word, NAMES("mine", "mines", "矿山", "矿区", "矿"))) return "mines";
    if (word_among(word, NAMES("village", "villages", "村庄", "村"))) return "villages";
    return word_among(word, NAMES("plain", "desert", "normal", "普通", "沙漠", "普通区域")) ? "" : NULL;
}

bool is_no_border(const Word *word) {
    if (word->is_number) return word->number <= 0;
    /* x, y and t may as well mark a border. */
    if (isalpha((unsigned char)word->text[0]) && !word->text[1]) return !strchr("xXyYtT", word->text[0]);
    return word_among(word->text, NAMES("inf", "+inf", "infinity", "np.inf", "∞", "nan", "na", "n/a", "null",
                                        "none", "false", "no", ".", "/", "无"));
}
