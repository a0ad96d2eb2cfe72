#include "weather/weather_text.h"

#include "sheet/words.h"
#include "weather/kinds.h"

#include <stdio.h>

enum { LONGEST_PHRASE = 4 }; /* words */

int first_sky_code(Field blame, const bool seen[4], Field codes) {
    int first = field_choice(codes, NAMES("0-2", "1-3"), 2);
    if (first < 2 ? seen[first ? 0 : 3] : seen[0] && seen[3])
        FIELD_FAIL(
            blame, "bad_value",
            "The weather has code %d, outside %s. Use 0-2 or 1-3 throughout, for sunny, hot and sandstorm.",
            first == 1 ? 0 : 3, first == 1 ? "1-3" : "0-2");
    if (first < 2) return first;
    if (!seen[0] && !seen[3] && (seen[1] || seen[2]))
        FIELD_FAIL(
            blame, "ambiguous",
            "With no 0 and no 3, the weather codes could be 0-2 (1 is hot) or 1-3 (1 is sunny). Write words, "
            "or give the weather as {\"text\": \"1 2 ...\", \"codes\": \"1-3\"} (--weather-codes).");
    return seen[3];
}

static bool is_sky(const Kinds *kinds, const Word *word) {
    return !word->is_number && kinds_match(kinds, word->text) >= 0;
}

/* From 0 to 3, or -1 for any other word. */
static int code_of(const Word *word) {
    bool is_code = word->text[0] >= '0' && word->text[0] <= '3' && !word->text[1];
    return is_code ? (int)word->number : -1;
}

/* "sand storm" is one day, as is "high temperature". "hot storm" is two, even where hot_storm is a kind. */
static bool is_phrase(const Kinds *kinds, const Word *words, int count, const char *text) {
    int sky = kinds_match(kinds, text);
    if (sky < CARAVAN_SKIES)
        return sky >= 0 && count == 2 && word_among(words->text, NAMES("sand", "dust", "high"));
    for (int i = 0; i < count; i++)
        if (!is_sky(kinds, &words[i])) return true;
    return strchr(kinds->names[sky], ' ') != NULL;
}

/* The number of words in the longest phrase that begins here, within one cell. `text` is then that phrase. */
static int phrase_at(Call *call, const Kinds *kinds, const Word *words, int left, const char **text) {
    char phrase[CARAVAN_MAX_NAME_BYTES + 1];
    int longest = 1, most = kinds->count > CARAVAN_SKIES ? LONGEST_PHRASE : 2;
    size_t size = 0;
    for (int i = 0; i < left && i < most && words[i].column == words->column; i++) {
        size += (size_t)snprintf(phrase + size, sizeof phrase - size, "%s%s", i ? " " : "", words[i].text);
        if (size >= sizeof phrase) break;
        if (!i || !is_phrase(kinds, words, i + 1, phrase)) continue;
        longest = i + 1;
        *text = call_text(call, "%s", phrase);
    }
    return longest;
}

static void join_phrases(Call *call, const Kinds *kinds, Line *line) {
    int kept = 0;
    for (int i = 0; i < line->count;) {
        Word word = line->words[i];
        int length = phrase_at(call, kinds, &line->words[i], line->count - i, &word.text);
        word.is_number &= length == 1;
        line->words[kept++] = word;
        i += length;
    }
    line->count = kept;
}

static int count_of(const Kinds *kinds, const Line *line, bool (*is)(const Kinds *, const Word *)) {
    int count = 0;
    for (int i = 0; i < line->count; i++) count += is(kinds, &line->words[i]);
    return count;
}

static bool is_label(const Kinds *kinds, const Word *word) {
    Line alone = {.count = 1, .words = (Word *)word};
    return !is_sky(kinds, word) &&
           line_mentions(&alone, NAMES("day", "days", "date", "weather", "日期", "天", "第"));
}

/* Whether the line is the numbers of days. 1 2 3 may be codes, so it takes four, or a label. */
static bool counts_days(const Line *line, bool has_words) {
    for (int i = 1; i < line->count; i++)
        if (!line->words[i].is_number || line->words[i].number != line->words[i - 1].number + 1) return false;
    return line->count && line->words[0].is_number &&
           (has_words || (line->count > 1 && line->words[line->count - 1].number > 3));
}

static void drop_labels(const Kinds *kinds, Line *line) {
    int kept = 0;
    for (int i = 0; i < line->count; i++)
        if (!is_label(kinds, &line->words[i])) line->words[kept++] = line->words[i];
    line->count = kept;
}

/* Titles are prose. A lone unknown word may be a misspelt first day, so it is not one. */
static bool is_title(const Kinds *kinds, const Line *line, bool has_words) {
    if (count_of(kinds, line, is_sky)) return false;
    int numbers = 0, labels = count_of(kinds, line, is_label);
    for (int i = 0; i < line->count; i++) numbers += line->words[i].is_number;
    if (line_mentions(line, NAMES("level", "关"))) return true;
    return line->count - numbers - labels > 1 || (labels && !numbers) ||
           (has_words && labels && !line->words[0].is_number);
}

/* Leaves only the lines that hold weather. Returns how many rows of day numbers there were. */
static int keep_weather(const Kinds *kinds, Document *document, bool has_words) {
    int kept = 0, day_rows = 0;
    for (int i = 0; i < document->count; i++) {
        Line line = document->lines[i];
        bool is_prose = !kept && i < document->count - 1 && is_title(kinds, &line, has_words);
        drop_labels(kinds, &line);
        if (counts_days(&line, has_words) && line.count > 1)
            day_rows++;
        else if (line.count && !is_prose)
            document->lines[kept++] = line;
    }
    document->count = kept;
    return day_rows;
}

/* In a table of one day a row, keeps the weather's column and the days', in that order, and drops any others.
 */
static void keep_columns(const Kinds *kinds, Document *document) {
    const Line *first = document->lines;
    Word sky = {.column = -1}, day = sky;
    if (document->count < 2 || count_of(kinds, first, is_sky) != 1) return;
    for (int i = first->count - 1; i >= 0; i--) {
        if (is_sky(kinds, &first->words[i])) sky = first->words[i];
        if (first->words[i].number == 1 && first->words[i].is_number) day = first->words[i];
    }
    if (day.column < 0 || day.column == sky.column) return;
    for (Line *line = document->lines; line < document->lines + document->count; line++) {
        Word *kept = CALL_NEW(document->field.call, Word, line->count);
        int count = 0;
        for (int pass = 0; pass < 2; pass++)
            for (int i = 0; i < line->count; i++)
                if (line->words[i].column == (pass ? sky : day).column) kept[count++] = line->words[i];
        if (count != 2 || !is_sky(kinds, &kept[1]))
            FIELD_FAIL(document->field, "bad_value",
                       "Line %d has \"%.40s\" where a day and its weather belong. Write sunny, hot or "
                       "sandstorm, in the same columns as line %d.",
                       line->number, (count ? &kept[count - 1] : line->words)->text, first->number);
        line->words = kept;
        line->count = count;
    }
}

/* Drops a first column that counts from 1, and so the same in "1 hot 2 sunny". Days must be in order. */
static void drop_day_numbers(Document *document, bool has_words) {
    if (!has_words) {
        for (int i = 0; i < document->count; i++)
            if (document->count < 2 || document->lines[i].count != 2 ||
                document->lines[i].words[0].number != i + 1)
                return;
    }
    int day = 0;
    for (Line *line = document->lines; line < document->lines + document->count; line++) {
        int kept = 0;
        for (int i = 0; i < line->count; i++) {
            const Word *word = &line->words[i];
            if (has_words ? !word->is_number : i > 0)
                line->words[kept++] = *word;
            else if (word->number != ++day || i == line->count - 1)
                FIELD_FAIL(document->field, "bad_value",
                           "Line %d has %.20s where day %d and its weather belong. Number the days from 1 in "
                           "order, and do not mix codes with words.",
                           line->number, word->text, day);
        }
        line->count = kept;
    }
}

static void choose_line(Document *document, Field choice, int day_rows) {
    if (choice.value) {
        int64_t number = field_whole(choice);
        for (int i = 0; i < document->count; i++)
            if (document->lines[i].number == number) {
                document->lines += i;
                document->count = 1;
                return;
            }
        FIELD_FAIL(choice, "bad_value", "Line %lld holds no weather. Give one that does, such as %d.",
                   (long long)number, document->lines->number);
    }
    /* The contest's own table is in blocks, each under its row of day numbers. */
    if (document->count == 1 || day_rows == document->count) return;
    for (int i = 0; i < document->count; i++)
        if (document->lines[i].count > 1)
            FIELD_FAIL(document->field, "ambiguous",
                       "Lines %d to %d could be separate samples of weather, or one run of days. Choose a "
                       "sample with weather.line (--weather-line), or put all the days on one line.",
                       document->lines->number, document->lines[document->count - 1].number);
}

static CaravanSky *skies_of(const Document *document, bool has_words, bool has_day_cells, Field codes,
                            int *days, int *first) {
    CaravanSky *skies = NULL;
    Kinds kinds = kinds_of(document->field.call);
    bool seen[4] = {false};
    *days = 0;
    for (const Line *line = document->lines; line < document->lines + document->count; line++)
        for (const Word *word = line->words; word < line->words + line->count; word++) {
            int sky = has_words ? kinds_match(&kinds, word->text) : code_of(word);
            if (sky < 0 && kinds.count > CARAVAN_SKIES)
                FIELD_FAIL(document->field, "bad_value",
                           "Line %d has \"%.40s\", which is no weather. Write sunny, hot, sandstorm or one "
                           "of rules.weather_kinds.",
                           line->number, word->text);
            if (sky < 0)
                FIELD_FAIL(document->field, "bad_value",
                           "Line %d has \"%.40s\", which is no weather. Write sunny, hot or sandstorm, or "
                           "codes 0-2 or 1-3.",
                           line->number, word->text);
            if (word > line->words && word->column > word[-1].column + 1 && !has_day_cells)
                FIELD_FAIL(document->field, "bad_value",
                           "Line %d has an empty cell after day %d. Fill it in or delete it.", line->number,
                           *days);
            if (!has_words && kinds_find(&kinds, word->text) >= 0)
                FIELD_FAIL(document->field, "ambiguous",
                           "%s is both a code and a kind of weather. Give the days as a list of names.",
                           word->text);
            if (!has_words) seen[sky] = true;
            CALL_PUSH(document->field.call, skies, *days) = (CaravanSky)sky;
        }
    *first = has_words ? 0 : first_sky_code(document->field, seen, codes);
    for (int day = 0; day < *days; day++) skies[day] -= *first;
    return skies;
}

static void warn_of_reading(const Document *document, int days, bool has_words, int first_code) {
    Call *call = document->field.call;
    int line = document->lines->number;
    const char *reading =
        has_words ? call_message(call, "The weather was read as %d days, from line %d on.", days, line)
                  : call_message(call, "The weather was read as %d days, from line %d on, in codes %s.", days,
                                 line, first_code ? "1-3" : "0-2");
    FIELD_WARN(document->field, "read_as", "%s", call_text(call, "%s %s", reading, document->how));
}

CaravanSky *read_weather_text(Field text, bool is_base64, Field options, int *days) {
    Document document = document_of_field(text, is_base64);
    Kinds kinds = kinds_of(text.call);
    bool has_words = false;
    for (int i = 0; i < document.count; i++) {
        join_phrases(text.call, &kinds, &document.lines[i]);
        has_words |= count_of(&kinds, &document.lines[i], is_sky) > 0;
    }
    int day_rows = keep_weather(&kinds, &document, has_words), first;
    if (!document.count)
        FIELD_FAIL(text, "bad_value",
                   "There is no weather here. Write sunny, hot or sandstorm for each day.");
    keep_columns(&kinds, &document);
    bool has_day_cells = has_words && document.lines->words[0].is_number;
    drop_day_numbers(&document, has_words);
    choose_line(&document, field_get(options, "line"), day_rows);
    CaravanSky *skies =
        skies_of(&document, has_words, has_day_cells, field_get(options, "codes"), days, &first);
    if (options.value) warn_of_reading(&document, *days, has_words, first);
    return skies;
}
