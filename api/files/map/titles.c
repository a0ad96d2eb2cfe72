#include "files/map/titles.h"

#include "files/cells/delimited.h"
#include "files/map/layouts.h"

#include <math.h>
#include <strings.h>

enum { MOST_TITLES = 40, HEADER_ROWS = 3 };

static int numbers_in(const Line *line) {
    int numbers = 0;
    FOR_EACH_WORD (word, line) numbers += word->is_number;
    return numbers;
}

static bool begins_with_number(const Line *line) {
    return line->words[0].is_number || (line->count > 1 && line->words[1].is_number);
}

/* A short file may have more titles than data. */
static bool is_numbered(const Document *body) {
    const Line *last = &body->lines[body->count - 1];
    int numbered = 0;
    FOR_EACH_LINE (line, body) numbered += begins_with_number(line);
    return 2 * numbered >= body->count || (begins_with_number(last) && numbers_in(last) > 1);
}

/* Whether a word of the first line is used again, as a region's name would be. */
static bool recurs(const Document *body, int index) {
    for (int i = 1; i < body->count && index < body->lines->count; i++)
        FOR_EACH_WORD (word, &body->lines[i])
            if (strcmp(word->text, body->lines->words[index].text) == 0) return true;
    return false;
}

static bool is_heading(const Line *line) {
    return line_mentions(line, NAMES("from", "to", "source", "target", "id", "node", "point", "region",
                                     "regions", "edge", "edges", "borders", "map", "level", "matrix",
                                     "adjacency", "graph", "table", "exported", "weight", "length", "区域",
                                     "节点", "编号", "地图", "关", "矩阵", NEIGHBOUR_NAMES));
}

/* Among numbers, a title is mostly words. One that puts a number after a mine or village is left to be
 * refused. */
static bool is_title_over_numbers(const Line *line) {
    int values = 0;
    bool has_site = false;
    FOR_EACH_WORD (word, line) {
        const char *role = role_of(word->text);
        if (word->is_number && has_site) return false;
        has_site |= role && *role && strchr("mv", *role);
        values += word->is_number || role || is_no_border(word);
    }
    if (!numbers_in(line)) return true;
    if (line->words[0].is_number && (line->count == 1 || line->words[1].is_number)) return false;
    if (word_among(line->words->text, NAMES("map", "level", "table"))) return true;
    return is_heading(line) ? 2 * values <= line->count : line->count - values > fmax(values, 1);
}

/* Among names, it is known by its words, and by naming no region. */
static bool is_title_over_names(const Document *body) {
    const Line *line = body->lines;
    bool is_prose =
        line->count == 1 || (line->row->count == 1 && line[1].row->count > 1 && line->words[1].mark == SPACE);
    bool heads_numbers =
        !numbers_in(line) && line->count == 3 && line[1].count == 3 && line[1].words[2].is_number;
    bool is_over_header = body->count > 2 && heads_edges(line + 1, line + 2);
    return (is_heading(line) || is_prose || heads_numbers || is_over_header) && !recurs(body, 0) &&
           !(recurs(body, 1) && (line->count == line[1].count || line->words[1].mark != SPACE));
}

/* "Start,End" and "U,V" may also be a border. Over numbers, any line of names with a cell for each column is
 * a header. */
static bool is_header(const MapFile *file) {
    const Document *body = &file->body;
    const Line *line = body->lines;
    bool may_be_border = line_column(line, 0, NAMES(FROM_NAMES)) < 0 ||
                         line_mentions(line, NAMES("start", "end", "origin", "起", "终"));
    if (heads_edges(line, line + 1))
        return line->words->is_number || !may_be_border || (!recurs(body, 0) && !recurs(body, 1));
    return line->count == 3 && line->row->count == 3 && line[1].count == 3 && !numbers_in(line) &&
           line[1].words[2].is_number && !recurs(body, 0) && !recurs(body, 1) &&
           !line_mentions(line, NAMES(NEIGHBOUR_NAMES));
}

static bool says_directed(const char *title) {
    return (text_mentions(title, NAMES("directed graph", "directed edges", "directed network", "directed map",
                                       "digraph", "one-way streets", "one-way roads", "有向图")) ||
            strcasecmp(title, "# directed") == 0) &&
           !text_mentions(title, NAMES("not", "non", "un", "no", "非", "不"));
}

void uncomment_header(Sheet *sheet) {
    int last = -1;
    while (last + 1 < sheet->count && is_comment(sheet->rows[last + 1].cells[0])) last++;
    if (last < 0) return;
    const char **cells = sheet->rows[last].cells, *text = *cells + strspn(*cells, "#%/ ");
    if (word_among(text, NAMES(FROM_NAMES)) || strncasecmp(text, "from to", 7) == 0 ||
        strncasecmp(text, "source target", 13) == 0)
        *cells = text;
}

void take_titles(MapFile *file, const Sheet *sheet) {
    Document *body = &file->body;
    file->is_numbered = is_numbered(body);
    while (body->count > 1 && file->titles < MOST_TITLES && !file->header) {
        if (is_header(file))
            file->header = body->lines;
        else if (!(file->is_numbered ? is_title_over_numbers(body->lines) : is_title_over_names(body)))
            break;
        *body = (Document){body->count - 1, body->lines + 1};
        file->titles++;
    }
    file->is_numbered = is_numbered(body);
    for (const SheetRow *row = sheet->rows; row < (file->header ? file->header : body->lines)->row; row++)
        file->is_directed |= says_directed(row->cells[0]);
}

/* pandas heads unnamed columns 0,1 or 0,1,2. */
void warn_if_header(const MapFile *file) {
    const Document *body = &file->body;
    const Line *line = body->lines;
    bool counts_up = line->row->count > 1;
    FOR_EACH_WORD (word, line) counts_up &= word->is_number && word->number == (double)(word - line->words);
    if (file->titles || body->count < 2 || recurs(body, 0) ||
        (!counts_up && (numbers_in(line) || recurs(body, 1))))
        return;
    FIELD_WARN(
        file->field, "header_or_data",
        "Line %d, which begins with %.40s, was read as regions, but no other line has them. If it is a "
        "header, delete it.",
        line->number, line->words->text);
}

int map_sheet_score(Field field, const Sheet *sheet) {
    Document document = document_of(field.call, sheet, NULL, true);
    int numbered = 0, pairs = 0;
    bool is_other = false;
    FOR_EACH_LINE (line, &document) {
        numbered += numbers_in(line) > 1;
        pairs += line->count > 1;
        for (int i = 0; line - document.lines < HEADER_ROWS && i < line->count; i++) {
            const char *word = line->words[i].text;
            if (line->count > 1 &&
                (word_among(word, NAMES("from", "to", "source", "target", "borders", "edges")) ||
                 text_mentions(word, NAMES(NEIGHBOUR_NAMES))))
                return 2;
            is_other |= word_among(word, NAMES("kind", "type", "role", "label", "x", "lat", "latitude", "day",
                                               "weather", "funds", "price", "parameter", "value", "类型",
                                               "角色", "日期", "天气", "参数"));
        }
    }
    return is_other ? 0 : numbered > 1 && 2 * numbered > document.count ? 2 : pairs > 0;
}
