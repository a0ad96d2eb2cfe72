#include "files/map/map_text.h"

#include "files/cells/encoding.h"
#include "files/cells/sheets.h"
#include "files/map/edge_table.h"
#include "files/map/list_file.h"
#include "files/map/literal_file.h"
#include "files/map/map_sheet.h"
#include "files/map/matrix_file.h"
#include "files/map/other_formats.h"
#include "files/map/spaced_names.h"

static const char *role_at_head(const Line *line) {
    const char *role = line->words[0].is_number || line->count < 2 ? NULL : role_of(line->words[0].text);
    return role && *role ? role : NULL;
}

/* What the lines that begin with no role show. */
typedef struct {
    json_t *listed; /* words after the first */
    bool has_numbers, has_colons;
} Rest;

/* "Mine: Camp" may also be a region called Mine with its neighbour. Then others list Mine, or none lists
 * Camp. */
static bool is_role_line(const Line *line, const Rest *rest) {
    if (!role_at_head(line)) return false;
    bool all_numbers = true;
    for (int i = 1; i < line->count; i++) all_numbers &= line->words[i].is_number;
    if (all_numbers && rest->has_numbers) return true;
    if (line->has_colon && !rest->has_colons) return json_object_size(rest->listed);
    if (json_object_get(rest->listed, line->words[0].text)) return false;
    return word_among(line->words[0].text, NAMES("mines", "villages")) ||
           (line->has_colon && line->count == 2 && json_object_get(rest->listed, line->words[1].text));
}

/* Takes out lines such as "mines: 12 13". */
static void take_role_lines(MapFile *file) {
    Document *document = &file->document;
    Rest rest = {.listed = json_object()};
    int roles = 0, kept = 0;
    for (int i = 0; i < document->count; i++) roles += role_at_head(&document->lines[i]) != NULL;
    if (!roles || roles == document->count) return;
    for (const Line *line = document->lines; line < document->lines + document->count; line++) {
        if (role_at_head(line)) continue;
        rest.has_numbers |= line->words[0].is_number;
        rest.has_colons |= line->has_colon && line->count > 1;
        for (int i = 1; i < line->count; i++) json_object_set(rest.listed, line->words[i].text, json_true());
    }
    for (int i = 0; i < document->count; i++) {
        Line line = document->lines[i];
        if (!is_role_line(&line, &rest))
            document->lines[kept++] = line;
        else
            for (int j = 1; j < line.count; j++)
                map_file_role(file, &line, role_at_head(&line), line.words[j].text);
    }
    document->count = kept;
}

static void take_cells(MapFile *file, Sheet sheet) {
    mark_whole_names(file->document.field, sheet);
    file->document = document_of_sheet(file->document.field, sheet);
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Whether the line is a role and something more. */
static bool gives_role(Call *call, const char *line) {
    line += strspn(line, " \t");
    int size = (int)strcspn(line, " \t:=,\n\xef"); /* the last byte opens a full-width colon or comma */
    return size && line[size] && line[size] != '\n' && role_of(call_text(call, "%.*s", size, line));
}

/* A literal may stand under titles and between role lines, which are then read as cells. */
static const Literal *take_inner_literal(MapFile *file, const char *text) {
    Call *call = file->document.field.call;
    const char *first = NULL, *end = NULL;
    for (const char *line = text; *line; line = next_line(line)) {
        const char *start = line + strspn(line, " \t");
        if (!*start || strchr("\n#%", *start) || gives_role(call, line)) continue;
        if (!first && strncmp(start, "import ", strlen("import ")) == 0) return NULL;
        if (!first && (strchr("[({", *start) || start[strcspn(start, "=\n")] == '=')) first = line;
        end = next_line(line);
    }
    if (!first) return NULL;
    char *inner = call_alloc(call, strlen(text) + 1, 1), *around = call_alloc(call, strlen(text) + 1, 1);
    char *in = inner, *out = around;
    for (const char *at = text; *at; at++) { /* both keep every line break, and so the line numbers */
        bool is_inner = at >= first && at < end;
        if (is_inner || *at == '\n') *in++ = *at;
        if (!is_inner || *at == '\n') *out++ = *at;
    }
    const Literal *literal = literal_of_text(call, inner);
    if (literal) take_cells(file, cells_of_lines(file->document.field, around));
    return literal;
}

static void take_text(MapFile *file, Bytes bytes) {
    Field field = file->document.field;
    const char *encoding, *text = text_of_bytes(field, bytes, &encoding);
    const Literal *literal = gives_role(field.call, text) ? take_inner_literal(file, text) : NULL;
    if (!literal) literal = literal_of_text(field.call, text);
    if (!literal) literal = take_inner_literal(file, text);
    if (!literal) refuse_other_formats(field, text);
    if (literal)
        lines_of_literal(file, literal);
    else
        take_cells(file, cells_of_lines(field, text));
    file->document.how = call_message(field.call, "The file was read as %s text.", encoding);
}

static void read_layout(MapFile *file) {
    if (!file->document.count) MAP_FAIL(file, "bad_value", "The file is empty. Give one with data in it.");
    join_spaced_names(&file->document);
    take_role_lines(file);
    bool may_be_matrix = file->format == AS_DETECTED || file->format == AS_MATRIX;
    if (may_be_matrix && read_matrix_file(file)) return;
    if ((file->format == AS_DETECTED || file->format == AS_EDGES) && read_edge_table(file)) return;
    if (may_be_matrix) refuse_if_matrix(file);
    read_list_file(file);
}

static void warn_of_reading(const MapFile *file) {
    Call *call = file->document.field.call;
    const char *text = call_text(call, "%s %s", file->layout, file->document.how);
    if (file->skipped) {
        int last = file->document.lines[-1].number;
        text = call_text(call, "%s %s", text,
                         call_message(call, "Titles and headers down to line %d were skipped.", last));
    }
    const char *keys = "", *key;
    json_t *unused;
    json_object_foreach(file->borders->roles, key, unused) {
        keys = call_text(call, "%s%s%s", keys, *keys ? ", " : "", key);
    }
    if (*keys)
        text = call_text(call, "%s %s", text,
                         call_message(call, "These keys were taken from the file: %s.", keys));
    FIELD_WARN(file->document.field, "read_as", "%s", text);
}

static void read_sheet(Sheet sheet, void *file) {
    take_cells(file, sheet);
    read_layout(file);
}

void read_map_text(Borders *borders) {
    MapFile file = {.document.field = borders->field, .borders = borders};
    file.format =
        (MapFormat)field_choice(field_get(borders->owner, "format"), NAMES(MAP_FORMATS), AS_DETECTED);
    borders->roles = json_object();
    Bytes bytes = bytes_of_field(borders->field, strcmp(borders->field.key, "text_base64") == 0);
    if (bytes_are_workbook(bytes)) {
        read_one_sheet(borders->field, bytes, sheet_may_hold_map, read_sheet, &file);
    } else {
        refuse_sheet_option(borders->field);
        take_text(&file, bytes);
        read_layout(&file);
    }
    borders_warn_of_like_names(borders);
    warn_of_reading(&file);
}
