#include "files/map/roles.h"

#define SITE_NAMES "mine", "mines", "village", "villages", "矿山", "村庄"

bool gives_role(Call *call, const char *line) {
    line += strspn(line, " \t");
    size_t size = strcspn(line, " \t:=,\n");
    return line[size] != '\n' && role_of(call_copy(call, line, size));
}

static const char *role_at_head(const Line *line) {
    const char *role = line->count < 2 ? NULL : role_of(line->words->text);
    return role && *role ? role : NULL;
}

static bool has_colon(const Line *line) {
    return line->count > 1 && line->words[1].mark == COLON;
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
    if (has_colon(line) && !rest->has_colons) return json_object_size(rest->listed);
    if (json_object_get(rest->listed, line->words[0].text)) return false;
    return word_among(line->words[0].text, NAMES("mines", "villages")) ||
           (has_colon(line) && line->count == 2 && json_object_get(rest->listed, line->words[1].text));
}

static void add_role(Call *call, Roles *roles, const char *key, const char *region, const Line *line) {
    CALL_PUSH(call, roles->items, roles->count) = (Role){key, region, line->number};
}

void take_role_lines(Call *call, Document *document, bool needs_colon, Roles *roles) {
    Rest rest = {.listed = json_object()};
    int kept = 0;
    FOR_EACH_LINE (line, document) {
        if (role_at_head(line)) continue;
        rest.has_numbers |= line->words->is_number;
        rest.has_colons |= has_colon(line);
        for (int i = 1; i < line->count; i++)
            json_object_set_nocheck(rest.listed, line->words[i].text, json_true());
    }
    FOR_EACH_LINE (line, document) {
        bool is_role = is_role_line(line, &rest) && (has_colon(line) || !needs_colon);
        for (int i = 1; is_role && i < line->count; i++)
            add_role(call, roles, role_at_head(line), line->words[i].text, line);
        if (!is_role) document->lines[kept++] = *line;
    }
    document->count = kept;
}

/* The column of regions under this header, or -1. A sheet of days or counts, or a legend, has none. */
static int region_column(const Line *header) {
    if (line_column(header, 0, NAMES("day", "count", "meaning", "日期", "数量", "含义")) >= 0) return -1;
    int column =
        line_column(header, 0, NAMES("region", "node", "place", "point", "vertex", "区域", "节点", "地点"));
    return column >= 0 ? column : line_column(header, 0, NAMES("id", "name", "编号", "名称"));
}

static void read_role_row(Call *call, const Line *line, const char *region, int column, const Sheet *sheet,
                          Roles *roles) {
    for (int i = 0; i < line->row->count && column < 0; i++)
        if (role_of(line->row->cells[i]) && strcmp(line->row->cells[i], region) != 0) column = i;
    const char *cell = line_cell(line, column);
    if (role_of(cell))
        add_role(call, roles, role_of(cell), region, line);
    else if (*cell && !roles->unread)
        roles->unread =
            call_message(call, "Codes such as %.40s in row %d of the sheet \"%s\" were not read as roles.",
                         cell, line->number, sheet->name);
}

void read_role_sheet(const File *file, Sheet *sheet, const CaravanMap *map, Roles *roles) {
    Call *call = file->field.call;
    Document document = document_of(call, sheet, NULL, true);
    int regions = 0, column = -1, before = roles->count;
    bool names_sites = text_mentions(sheet->name, NAMES(SITE_NAMES)), has_rows = false;
    FOR_EACH_LINE (line, &document) {
        const char *region = line_cell(line, regions);
        bool is_region = caravan_map_find(map, region) >= 0,
             is_role = regions >= 0 && role_at_head(line) && caravan_map_find(map, line->words[1].text) >= 0;
        names_sites |= line_mentions(line, NAMES(SITE_NAMES));
        has_rows |= is_region || is_role;
        if (is_region) read_role_row(call, line, region, column, sheet, roles);
        for (int i = 1; is_role && !is_region && i < line->count; i++)
            add_role(call, roles, role_at_head(line), line->words[i].text, line);
        if (has_rows || line->count < 2 || line->words[1].is_number || regions < 0) continue;
        regions = region_column(line);
        column = line_column(line, 0, NAMES("role", "kind", "type", "typ", "tipo", "类型", "角色"));
    }
    if (roles->count > before) file_use(file, sheet);
    if (names_sites && !roles->count && !roles->unread)
        roles->unread = call_message(
            call, "The sheet \"%s\" names mines or villages, but not in a way that was read.", sheet->name);
}

void roles_apply(const Roles *roles, Borders *borders) {
    if (roles->unread) {
        borders->unread_roles = roles->unread;
        FIELD_WARN(borders->field, "role_codes", "%s", roles->unread);
    }
    for (int i = 0; i < roles->count; i++) {
        const Role *role = &roles->items[i];
        json_t *old = json_object_get(borders->roles, role->key), *region = json_string_nocheck(role->region);
        bool is_list = strcmp(role->key, "start") != 0 && strcmp(role->key, "end") != 0;
        if (!*role->key || field_get(borders->owner, role->key).value) continue;
        if (old && !is_list && !json_equal(old, region))
            FIELD_FAIL(borders->field, "ambiguous",
                       "Line %d makes %.40s the %s, but so is %.40s. Keep one, or set map.%s.", role->line,
                       role->region, role->key, json_string_value(old), role->key);
        if (!old) json_object_set(borders->roles, role->key, old = is_list ? json_array() : region);
        if (is_list) json_array_append(old, region);
    }
}
