/* Edge lists and neighbour lists: strips all but the regions from each line, then adds the borders. */
#include "files/map/list_file.h"

#include "files/map/list_format.h"
#include "files/map/other_formats.h"

enum { MOST_CODES = 6 };

static int numbers_in(const Line *line) {
    int numbers = 0;
    for (int i = 0; i < line->count; i++) numbers += line->words[i].is_number;
    return numbers;
}

/* Whether regions are numbers rather than names. */
static bool is_numbered(const Document *document) {
    int numbered = 0;
    for (const Line *line = document->lines; line < document->lines + document->count; line++)
        numbered += line->words[0].is_number || (line->count > 1 && line->words[1].is_number);
    return 2 * numbered >= document->count || numbers_in(&document->lines[document->count - 1]) > 1;
}

/* Whether one of the first line's two leading words is used again, as a region's name would be. */
static bool first_line_recurs(const Document *document) {
    const Line *line = document->lines;
    return stands_elsewhere(document, line, line->words[0].text) ||
           (line->count > 1 && stands_elsewhere(document, line, line->words[1].text));
}

static void skip_headings(MapFile *file, bool numbered) {
    while (file->document.count > 1) {
        const Line *line = file->document.lines;
        int numbers = numbers_in(line);
        bool is_prose = !numbers || (line->count - numbers > 2 && !line->words[0].is_number);
        bool is_ends = line->count == 2 && role_of(line->words[0].text) && role_of(line->words[1].text);
        bool is_title = !numbers && line->count == 1 && strchr(line->words[0].text, ' ');
        is_title |= !numbers && line->count == 3 && line[1].count == 3 && line[1].words[2].is_number;
        if (!is_heading(line) && !is_ends && !is_title && !(numbered && is_prose)) return;
        bool like_next = line->count > 1 && line->cells == line[1].cells &&
                         (line->cells > 1 || line->count == line[1].count);
        if (!numbered && like_next && file->skipped < MOST_TITLES && first_line_recurs(&file->document))
            return;
        map_file_skip(file, 1);
    }
}

static void warn_if_header(const MapFile *file) {
    const Document *document = &file->document;
    const Line *line = document->lines;
    if (file->skipped || !line->row || document->count < 2 || numbers_in(line) || first_line_recurs(document))
        return;
    FIELD_WARN(
        document->field, "header_or_data",
        "Line %d, which begins with %.40s, was read as regions, but no other line has them. If it is a "
        "header, delete it.",
        line->number, line->words[0].text);
}

/* Otherwise a first neighbour would be taken for the region. */
static void refuse_missing_regions(const MapFile *file) {
    const Line *lines = file->document.lines;
    for (int i = 1; i < file->document.count; i++) {
        const Line *late = lines[i].words->column > lines->words->column ? &lines[i] : lines;
        if (lines[i].words->column != lines->words->column && lines[i].cells == lines->cells)
            MAP_FAIL(file, "bad_value", "Line %d has an empty cell before %.40s. Fill in its region.",
                     late->number, late->words->text);
    }
}

static void warn_of_codes(const MapFile *file, const Line *line, const Word *code) {
    FIELD_WARN(file->document.field, "role_codes",
               "Codes such as %.40s on line %d were not read as roles or regions. Give start, end, mines and "
               "villages beside the file, or write those words in it.",
               code->text, line->number);
}

/* Lines such as "p 3 1" begin with one of a few role codes, so their order must be what names them. */
static bool begins_with_codes(const Document *document) {
    json_t *codes = json_object();
    for (const Line *line = document->lines; line < document->lines + document->count; line++) {
        if (line->words[0].is_number || numbers_in(line) != line->count - 1) return false;
        json_object_set(codes, line->words[0].text, json_true());
        if (json_object_size(codes) > MOST_CODES) return false;
    }
    return true;
}

/* The cell that holds a list, as in "1,2 6,3", or 0. Cells after it hold no neighbours. */
static int list_column(const MapFile *file) {
    int column = 0;
    const Line *odd = NULL;
    for (const Line *line = file->document.lines; line < file->document.lines + file->document.count; line++)
        for (const Word *word = line->words + 1; word < line->words + line->count; word++) {
            if (word->column != word[-1].column || word->is_number != word[-1].is_number) continue;
            if (word == line->words + 1) return 0;
            if (role_of(word->text)) continue;
            if ((column && column != word->column) ||
                (word->column != line->words[1].column &&
                 (line->words[1].is_number || (word->is_number && !line->words[0].is_number))))
                odd = line;
            column = word->column;
        }
    if (odd)
        MAP_FAIL(file, "ambiguous",
                 "Line %d has several values in a later cell: a decimal comma, or neighbours after another "
                 "column. Write decimals with a point, and put neighbours right after their region.",
                 odd->number);
    return column;
}

static bool has_region_zero(const Document *document) {
    for (int i = 0; i < document->count; i++)
        if (strcmp(document->lines[i].words[0].text, "0") == 0) return true;
    return false;
}

/* Takes out roles, codes and the -1 that ends a list. Returns whether they show it to be a neighbour list. */
static bool strip_annotations(MapFile *file, bool numbered, bool has_codes) {
    Document *document = &file->document;
    bool by_order = file->format == AS_LINES, warned = false;
    int column = by_order ? 0 : list_column(file);
    bool is_list = column > 0;
    for (int i = 0; i < document->count; i++) {
        Line *line = &document->lines[i];
        const char *region = by_order ? call_text(document->field.call, "%d", i + 1) : line->words[0].text;
        int kept = !by_order;
        for (int j = kept; j < line->count; j++) {
            Word word = line->words[j];
            bool is_annotation = (column && word.column != column) || (has_codes && j == 0);
            const char *role = !word.is_number && (numbered || is_annotation) ? role_of(word.text) : NULL;
            if (role) map_file_role(file, line, role, region);
            if (is_annotation && !role && !warned) warn_of_codes(file, line, &word);
            warned |= is_annotation && !role;
            if (role || is_annotation || (word.is_number && word.number == -1))
                is_list = true;
            else
                line->words[kept++] = word;
        }
        line->count = kept;
    }
    return is_list;
}

static void refuse_stray_words(const MapFile *file) {
    for (const Line *line = file->document.lines; line < file->document.lines + file->document.count; line++)
        for (const Word *word = line->words; word < line->words + line->count; word++)
            if (!word->is_number)
                MAP_FAIL(file, "ambiguous",
                         "Line %d has \"%.40s\" among numbered regions. Correct or delete it, or if it is a "
                         "region's name, set map.format (--map-format) to \"edges\" or \"neighbours\".",
                         line->number, word->text);
}

/* pandas heads unnamed columns 0,1 or 0,1,2. */
static void warn_if_column_numbers(const MapFile *file) {
    const Line *line = file->document.lines;
    if (file->skipped || !line->row || line->cells < 2 || file->document.count < 2) return;
    for (int i = 0; i < line->count; i++)
        if (!line->words[i].is_number || line->words[i].number != i) return;
    if (stands_elsewhere(&file->document, line, line->words->text)) return;
    FIELD_WARN(file->document.field, "header_or_data",
               "Line %d was read as a border from 0 to 1, but no other line has a region 0. If it numbers "
               "the columns, as pandas does, delete it.",
               line->number);
}

static void add_edges(MapFile *file) {
    warn_if_column_numbers(file);
    const Line *without = NULL, *blank = NULL; /* lines with no length, and with an empty cell for it */
    bool has_lengths = false;
    for (const Line *line = file->document.lines; line < file->document.lines + file->document.count;
         line++) {
        if (line->count < 2 || line->count > 3 || (line->count == 3 && !line->words[2].is_number))
            MAP_FAIL(
                file, "bad_value",
                "Line %d, which begins with %.40s, is not a border. Give two regions, and perhaps a length.",
                line->number, line->words[0].text);
        int from = map_file_region(file, line, line->words[0].text),
            to = map_file_region(file, line, line->words[1].text);
        map_file_border(file, line, from, to, line->count == 3 ? line->words[2].number : 1);
        has_lengths |= line->count == 3;
        if (line->count == 2 && !without) without = line;
        if (line->count == 2 && line->cells > 2 && !blank) blank = line;
    }
    if (has_lengths && blank) map_file_refuse_blank(file, blank);
    if (has_lengths && without)
        FIELD_WARN(file->document.field, "missing_length",
                   "Line %d has no length, though others do, and was given 1. Write it in.", without->number);
    map_file_describe_edges(file, has_lengths);
}

static void add_neighbours(MapFile *file) {
    const Document *document = &file->document;
    int first = 1; /* the word at which a line's neighbours begin */
    if (file->format == AS_LINES) first = 0;
    if (file->format == AS_COUNTED) first = 2;
    bool zero_pads = !first || !has_region_zero(document);
    if (!first) borders_number_regions(file->borders, document->count);
    for (int i = 0; first && i < document->count; i++)
        map_file_region(file, &document->lines[i], document->lines[i].words[0].text);
    for (int i = 0; i < document->count; i++) {
        const Line *line = &document->lines[i];
        int from = first ? map_file_region(file, line, line->words[0].text) : i;
        for (const Word *word = line->words + first; word < line->words + line->count; word++) {
            if (first && zero_pads && strcmp(word->text, "0") == 0) continue;
            if (first && word->is_number && !line->words->is_number &&
                caravan_map_find(file->borders->map, word->text) < 0 && word > line->words + 1 &&
                !word[-1].is_number)
                MAP_FAIL(file, "ambiguous", WEIGHTED_NEIGHBOURS, line->number);
            if (!first && caravan_map_find(file->borders->map, word->text) < 0)
                MAP_FAIL(file, "bad_value",
                         "Line %d lists %.40s, but the lines are regions 1 to %d. Correct it, or begin each "
                         "line with its region.",
                         line->number, word->text, document->count);
            map_file_border(file, line, from, map_file_region(file, line, word->text), 1);
        }
    }
    borders_warn_of_one_way(file->borders);
    file->layout = call_message(
        document->field.call,
        first ? N_("The map was read as neighbour lists, each after its region, with %d regions.")
              : N_("The map was read as neighbour lists, the first for region 1 and so on, with %d regions."),
        caravan_map_regions(file->borders->map));
}

void read_list_file(MapFile *file) {
    skip_headings(file, is_numbered(&file->document));
    warn_if_header(file);
    bool numbered = is_numbered(&file->document);
    if (file->format == AS_DETECTED) refuse_missing_regions(file);
    bool has_codes =
        (file->format == AS_DETECTED || file->format == AS_LINES) && begins_with_codes(&file->document);
    bool is_detected = file->format == AS_DETECTED;
    if (has_codes) file->format = AS_LINES;
    bool is_list = file->format != AS_EDGES && strip_annotations(file, numbered, has_codes);
    if (is_detected && numbered) refuse_stray_words(file);
    if (file->format == AS_DETECTED)
        file->format = list_format(file, is_list);
    else if (is_detected)
        check_lines_format(file);
    if (file->format == AS_EDGES)
        add_edges(file);
    else
        add_neighbours(file);
}
