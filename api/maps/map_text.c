#include "maps/map_text.h"

#include "maps/map_file.h"

#include <math.h>

const char *role_of(const char *word) {
    if (word_among(word, NAMES("start", "origin", "起点", "起始点", "出发点"))) return "start";
    if (word_among(word, NAMES("end", "finish", "goal", "destination", "终点"))) return "end";
    if (word_among(word, NAMES("mine", "mines", "矿山", "矿区", "矿"))) return "mines";
    if (word_among(word, NAMES("village", "villages", "村庄", "村"))) return "villages";
    return word_among(word, NAMES("plain", "desert", "normal", "普通", "沙漠", "普通区域")) ? "" : NULL;
}

void map_file_role(MapFile *file, const Line *line, const char *role, const char *region) {
    json_t *roles = file->borders->roles, *old = json_object_get(roles, role);
    if (!*role || field_get(file->borders->owner, role).value) return;
    if (strcmp(role, "start") == 0 || strcmp(role, "end") == 0) {
        if (old && strcmp(json_string_value(old), region) != 0)
            MAP_FAIL(file, "ambiguous",
                     "Line %d makes %.40s the %s, but so is %.40s. Keep one, or set map.%s.", line->number,
                     region, role, json_string_value(old), role);
        json_object_set(roles, role, json_string(region));
        return;
    }
    if (!old) json_object_set(roles, role, old = json_array());
    json_array_append(old, json_string(region));
}

int map_file_region(MapFile *file, const Line *line, const char *name) {
    double number;
    if (number_from_text(name, &number) && (number < 0 || number != floor(number)))
        MAP_FAIL(file, "bad_value",
                 "Line %d has %.40s where a region belongs. Give a whole number or a name.", line->number,
                 name);
    return borders_region(file->borders, file->page.field, name);
}

void map_file_border(MapFile *file, const Line *line, int from, int to, double length) {
    if (!(length > 0))
        MAP_FAIL(file, "bad_value", "Line %d gives a border the length %g. Give one above 0.", line->number,
                 length);
    borders_add(file->borders, file->page.field, from, to, length);
}

void map_file_skip(MapFile *file, int lines) {
    file->skipped += lines;
    file->page.lines += lines;
    file->page.count -= lines;
}

bool is_heading(const Line *line) {
    if (line->count > 1 && line->words[0].is_number && line->words[1].is_number) return false;
    return line_mentions(line,
                         NAMES("from", "to", "source", "target", "id", "node", "node1", "point", "region",
                               "regions", "neighbour", "neighbours", "neighbor", "neighbors", "edge", "edges",
                               "borders", "map", "level", "matrix", "adjacency", "graph", "table", "exported",
                               "weight", "length", "区域", "节点", "编号", "邻", "地图", "关", "矩阵"));
}

static bool is_role_line(const Line *line) {
    const char *role = line->words[0].is_number ? NULL : role_of(line->words[0].text);
    if (!role || !*role || line->count < 2) return false;
    for (int i = 1; i < line->count; i++)
        if (!line->words[i].is_number) return false;
    return true;
}

/* Takes out lines such as "mines: 12 13", unless every line has a word where its region would be. */
static void take_role_lines(MapFile *file) {
    Page *page = &file->page;
    int numbered = 0, kept = 0;
    for (int i = 0; i < page->count; i++) numbered += page->lines[i].words[0].is_number;
    if (!numbered) return;
    for (int i = 0; i < page->count; i++) {
        Line line = page->lines[i];
        if (!is_role_line(&line))
            page->lines[kept++] = line;
        else
            for (int j = 1; j < line.count; j++)
                map_file_role(file, &line, role_of(line.words[0].text), line.words[j].text);
    }
    page->count = kept;
}

static void say_how(const MapFile *file) {
    Call *call = file->page.field.call;
    const char *skipped = "", *roles = "", *role;
    json_t *unused;
    if (file->skipped)
        skipped =
            call_text(call, " Titles and headers down to line %d were skipped.", file->page.lines[-1].number);
    json_object_foreach(file->borders->roles, role, unused) roles =
        call_text(call, "%s%s%s", roles, *roles ? ", " : " Taken from the file: ", role);
    FIELD_WARN(file->page.field, "read_as", "The map was read from %s as %s, with %d regions.%s%s%s",
               file->page.how, file->layout, caravan_map_regions(file->borders->map), skipped, roles,
               *roles ? "." : "");
}

void read_map_text(Borders *borders) {
    MapFile file = {.borders = borders};
    file.format = (MapFormat)field_choice(field_get(borders->owner, "format"), NAMES(MAP_FORMATS), AS_FOUND);
    file.page = page_of_field(borders->field, strcmp(borders->field.key, "text_base64") == 0);
    borders->roles = json_object();
    join_spaced_names(&file.page);
    take_role_lines(&file);
    if ((file.format != AS_FOUND && file.format != AS_MATRIX) || !read_matrix_file(&file))
        read_list_file(&file);
    borders_warn_of_like_names(borders);
    say_how(&file);
}
