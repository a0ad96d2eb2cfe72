#include "read/map.h"

#include "files/map/map_text.h"
#include "read/shapes.h"

#include "wire/dump.h"

#include <math.h>

enum { LONGEST_INTEGER_ID = 15, UNREACHABLE_SHOWN = 12 };

int find_region(const LevelMap *level_map, Field blame, const char *name) {
    int region = caravan_map_find(level_map->map, name);
    if (region < 0 && level_map->has_blocked_cells)
        FIELD_FAIL(blame, "bad_value",
                   "Region %.100s is a blocked cell, or is off the grid. Name an open one, such as %s.", name,
                   caravan_map_name(level_map->map, 0));
    if (region < 0)
        FIELD_FAIL(blame, "bad_value",
                   "Region %.100s is not on the map. Name one that is, such as %s, or give it a border.",
                   name, caravan_map_name(level_map->map, 0));
    return region;
}

int read_region(const LevelMap *level_map, Field field) {
    return find_region(level_map, field, read_id(field));
}

int *read_regions(const LevelMap *level_map, Field list, int *count) {
    *count = field_count(list, "Give regions, such as [3, 7].");
    int *regions = CALL_NEW(level_map->call, int, *count);
    for (int i = 0; i < *count; i++) regions[i] = read_region(level_map, field_at(list, i));
    return regions;
}

/* Returns the roles that a file names, if it is one. */
static json_t *read_shape(LevelMap *level_map, Field map) {
    static const char *const keys[] = {MAP_SHAPES};
    static void (*const readers[])(Borders *) = {read_edges, read_neighbours, read_matrix,
                                                 read_grid,  read_map_text,   read_map_text};
    int shape = -1;
    for (int i = 0; i < (int)(sizeof keys / sizeof *keys); i++) {
        Field field = field_get(map, keys[i]);
        if (field.value && shape >= 0)
            FIELD_FAIL(field, "ambiguous", "The map has both %s and %s. Keep one.", keys[shape], keys[i]);
        if (field.value) shape = i;
    }
    if (shape < 0)
        FIELD_FAIL(map, "bad_value", "The map has no borders. Give edges, neighbours, matrix, grid or text.");
    Borders borders = {.field = field_get(map, keys[shape]), .owner = map, .map = level_map->map};
    for (const char *const *key = NAMES(MAP_FILE_OPTIONS); *key; key++)
        if (readers[shape] != read_map_text && field_get(map, *key).value)
            FIELD_FAIL(field_get(map, *key), "bad_value",
                       "%s applies to a map given as a file. Leave it out.", *key);
    readers[shape](&borders);
    level_map->unread_roles = borders.unread_roles;
    /* A map with no borders at all can name its regions only through its start and end. */
    if (caravan_map_regions(level_map->map)) return borders.roles;
    for (const char *const *role = NAMES("start", "end"); *role; role++)
        if (field_get(map, *role).value) borders_region(&borders, map, read_id(field_get(map, *role)));
    if (!caravan_map_regions(level_map->map))
        FIELD_FAIL(borders.field, "bad_value", "The map has no regions. Add some.");
    return NULL;
}

static void read_positions(LevelMap *level_map, Field positions) {
    if (positions.value && !json_is_object(positions.value))
        FIELD_FAIL(positions, "bad_value", "positions must be an object, such as {\"1\": [0, 10]}.");
    const char *name;
    json_t *unused;
    json_object_foreach(positions.value, name, unused) {
        Field point = field_get(positions, name);
        if (field_count(point, "Give [x, y].") != 2)
            FIELD_FAIL(point, "bad_value", "Write a position as [x, y].");
        double x = field_number(field_at(point, 0)), y = field_number(field_at(point, 1));
        field_check(point,
                    caravan_map_set_position(level_map->map, find_region(level_map, point, name), x, y));
    }
}

static void read_one_ways(const LevelMap *level_map, Field list) {
    int count = field_count_rows(list, "Give pairs of regions, such as [[21, 9]].");
    for (int i = 0; i < count; i++) {
        Field pair = field_row(list, i);
        size_t size = json_array_size(pair.value);
        if (size != 2 && size != 3)
            FIELD_FAIL(pair, "bad_value", "Write a one-way border as [from, to] or [from, to, length].");
        int from = read_region(level_map, field_at(pair, 0)), to = read_region(level_map, field_at(pair, 1));
        field_check(pair, size == 3 ? caravan_map_add_crossing(level_map->map, from, to,
                                                               field_number(field_at(pair, 2)))
                                    : caravan_map_add_one_way(level_map->map, from, to));
    }
}

static bool *read_role(const LevelMap *level_map, Field list) {
    bool *flags = CALL_NEW(level_map->call, bool, caravan_map_regions(level_map->map));
    int count;
    const int *regions = read_regions(level_map, list, &count);
    for (int i = 0; i < count; i++) flags[regions[i]] = true;
    return flags;
}

static bool is_plain_integer(const char *name) {
    const char *digits = name + (*name == '-');
    size_t count = strspn(digits, "0123456789");
    return count && count <= LONGEST_INTEGER_ID && !digits[count] &&
           (*digits != '0' || strcmp(name, "0") == 0);
}

static bool *reachable_from(const LevelMap *level_map, int source) {
    int *queue = CALL_NEW(level_map->call, int, caravan_map_regions(level_map->map)), size = 0;
    bool *reached = CALL_NEW(level_map->call, bool, caravan_map_regions(level_map->map));
    reached[source] = true;
    queue[size++] = source;
    for (int head = 0; head < size; head++) {
        CaravanRegion region = caravan_map_region(level_map->map, queue[head]);
        const int *next = region.neighbours;
        for (int i = 0; i < region.neighbour_count; i++) {
            if (reached[next[i]] || !caravan_map_may_cross(level_map->map, queue[head], next[i])) continue;
            queue[size++] = next[i];
            reached[next[i]] = true;
        }
    }
    return reached;
}

static void warn_of_unreachable(const LevelMap *level_map, Field map) {
    const bool *reached = reachable_from(level_map, level_map->start);
    const char *names = "";
    int count = 0;
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        if (!reached[region] && ++count <= UNREACHABLE_SHOWN)
            names = call_text(level_map->call, "%s%s%.40s", names, count > 1 ? ", " : "",
                              caravan_map_name(level_map->map, region));
    if (count)
        FIELD_WARN(map, "unreachable",
                   "No path leads from the start to %d of the regions: %s%s. Check their borders.", count,
                   names, count > UNREACHABLE_SHOWN ? ", ..." : "");
}

/* A role as the request gives it, or else as the file does, which then takes the blame. */
static Field role_field(const LevelMap *level_map, Field map, json_t *roles, const char *key) {
    json_t *value = json_object_get(roles, key);
    if (!value) return field_get(map, key);
    Field file = field_get(map, field_get(map, "text").value ? "text" : "text_base64");
    for (size_t i = 0; i < json_array_size(value); i++)
        find_region(level_map, file, json_string_value(json_array_get(value, i)));
    file.value = value;
    return file;
}

LevelMap read_level_map(Field map) {
    LevelMap level_map = {.call = map.call, .has_integer_ids = true};
    field_only(map, NAMES("start", "end", "mines", "villages", "positions", MAP_FILE_OPTIONS, "sites",
                          "terrains", "one_way", MAP_SHAPES));
    call_check(map.call, caravan_map_new(map.call->budget, &level_map.map));
    json_t *roles = read_shape(&level_map, map);
    level_map.has_blocked_cells = field_get(field_get(map, "grid"), "cells").value;
    read_positions(&level_map, field_get(map, "positions"));
    read_one_ways(&level_map, field_get(map, "one_way"));
    field_check(map, caravan_map_finish(level_map.map));
    for (int region = 0; region < caravan_map_regions(level_map.map); region++)
        level_map.has_integer_ids &= is_plain_integer(caravan_map_name(level_map.map, region));

    Field start = role_field(&level_map, map, roles, "start"),
          end = role_field(&level_map, map, roles, "end");
    level_map.start = start.value ? read_region(&level_map, start) : -1;
    level_map.end = end.value ? read_region(&level_map, end) : -1;
    level_map.mine = read_role(&level_map, role_field(&level_map, map, roles, "mines"));
    level_map.village = read_role(&level_map, role_field(&level_map, map, roles, "villages"));
    if (level_map.start >= 0) warn_of_unreachable(&level_map, map);
    return level_map;
}
