#include "files/map/map_file.h"

#include <ctype.h>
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
        const char *other = json_string_value(old);
        if (other && strcmp(other, region) != 0)
            MAP_FAIL(file, "ambiguous",
                     strcmp(role, "start") == 0
                         ? N_("Line %d makes %.40s the start, but so is %.40s. Keep one, or set map.start.")
                         : N_("Line %d makes %.40s the end, but so is %.40s. Keep one, or set map.end."),
                     line->number, region, other);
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
    return borders_region(file->borders, file->document.field, name);
}

void map_file_border(MapFile *file, const Line *line, int from, int to, double length) {
    if (!(length > 0))
        MAP_FAIL(file, "bad_value", "Line %d gives a border the length %g. Give one above 0.", line->number,
                 length);
    borders_add(file->borders, file->document.field, from, to, length);
}

void map_file_skip(MapFile *file, int lines) {
    file->skipped += lines;
    file->document.lines += lines;
    file->document.count -= lines;
}

void map_file_refuse_blank(const MapFile *file, const Line *line) {
    MAP_FAIL(file, "bad_value",
             "Line %d has no length. Fill it in, or delete the line if there is no border.", line->number);
}

void map_file_describe_edges(MapFile *file, bool has_lengths) {
    file->layout =
        call_message(file->document.field.call,
                     has_lengths ? N_("The map was read as an edge list with lengths, with %d regions.")
                                 : N_("The map was read as an edge list, with %d regions."),
                     caravan_map_regions(file->borders->map));
}

bool stands_elsewhere(const Document *document, const Line *line, const char *word) {
    for (const Line *other = document->lines; other < document->lines + document->count; other++)
        for (int i = 0; other != line && i < other->count; i++)
            if (strcmp(other->words[i].text, word) == 0) return true;
    return false;
}

bool is_heading(const Line *line) {
    if (line->count > 1 && line->words[0].is_number && line->words[1].is_number) return false;
    return line_mentions(line,
                         NAMES("from", "to", "source", "target", "id", "node", "node1", "point", "region",
                               "regions", "neighbour", "neighbours", "neighbor", "neighbors", "edge", "edges",
                               "borders", "map", "level", "matrix", "adjacency", "graph", "table", "exported",
                               "weight", "length", "区域", "节点", "编号", "邻", "地图", "关", "矩阵"));
}

/* A large number counts as no border here; the matrix reader settles that once it has found the matrix. */
bool is_no_border(const Word *word) {
    if (word->is_number) return word->number <= 0 || word->number >= LEAST_INFINITY;
    /* x, y and t may as well mark a border. */
    if (isalpha((unsigned char)word->text[0]) && !word->text[1]) return !strchr("xXyYtT", word->text[0]);
    return word_among(word->text, NAMES("inf", "+inf", "infinity", "np.inf", "∞", "nan", "na", "n/a", "null",
                                        "none", "false", "no", ".", "/", "无"));
}
