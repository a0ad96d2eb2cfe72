/* The numbers and places in a table's cells. */
#include "table/table.h"

#include "files/cells/escapes.h"
#include "files/cells/words.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

const char *table_cell(const Table *table, int row, Column column) {
    return row_cell(&table->rows[row], table->columns[column]);
}

static size_t prefix_length(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strncasecmp(text, *words, strlen(*words)) == 0) return strlen(*words);
    return 0;
}

/* Drops the marks between groups of three digits, if that is what they are. */
static void ungroup(char *digits, char mark) {
    size_t lead = strspn(digits, DIGITS);
    if (lead < 1 || lead > 3 || *digits == '0') return;
    for (char *c = digits + lead; *c == mark && strspn(c + 1, DIGITS) == 3; c += 3)
        memmove(c, c + 1, strlen(c));
}

bool number_of_cell(const char *cell, double *number) {
    char plain[64] = "";
    size_t length = 0;
    cell += prefix_length(cell, NAMES("'", "¥", "￥", "$", "第", "day"));
    for (cell += strspn(cell, " "); *cell && length + 1 < sizeof plain;) {
        size_t unit = prefix_length(cell, NAMES("元", "箱", "天", "yuan", "boxes"));
        if (unit && !cell[unit]) break;
        plain[length++] = *cell++;
    }
    char *digits = plain + (*plain == '-'), *comma = strrchr(plain, ','), *point = strchr(plain, '.');
    ungroup(digits, comma && point && point < comma ? '.' : ',');
    ungroup(digits, ' ');
    ungroup(digits, '\'');
    comma = strchr(plain, ',');
    if (comma) *comma = '.';
    return length + 1 < sizeof plain && number_from_text(plain, number) && fabs(*number) < 1e15;
}

bool table_row_is_filled(const Table *table, int row) {
    double number;
    for (Column column = COLUMN_FUNDS; column <= COLUMN_FOOD; column++) {
        const char *cell = table_cell(table, row, column);
        /* Short rows under a wide header make far more blank cells than the file has bytes. */
        if (*cell && number_of_cell(cell, &number)) return true;
    }
    return false;
}

double table_number(const Table *table, int row, Column column) {
    const char *cell = table_cell(table, row, column);
    double number;
    if (!*cell)
        FIELD_FAIL(table->field, "bad_value", "Line %d is blank for %s. Write a number there.",
                   table->rows[row].line, column_label(table, column));
    if (!number_of_cell(cell, &number))
        FIELD_FAIL(table->field, "bad_value", "Line %d has \"%s\" for %s. Write a number there.",
                   table->rows[row].line, cell, column_label(table, column));
    return number;
}

/* A region's own name wins over any other reading. */
static int region_named(const Table *table, const LevelMap *level_map, const char *cell) {
    if (cell[0] == '\'' && cell[1] && strchr("=+-@", cell[1]) &&
        caravan_map_find(level_map->map, cell + 1) >= 0)
        cell++;
    int region = caravan_map_find(level_map->map, cell);
    if (region >= 0) return region;
    const json_t *shown_so = json_object_get(table->regions, cell);
    if (shown_so) return (int)json_integer_value(shown_so);
    if (word_among(cell, NAMES("start", "起点"))) return level_map->start;
    if (word_among(cell, NAMES("end", "finish", "终点"))) return level_map->end;
    double number;
    if (!number_of_cell(cell + prefix_length(cell, NAMES("区域", "region")), &number)) return -1;
    return caravan_map_find(level_map->map, call_text(level_map->call, "%.15g", number));
}

static int waypoint(const Table *table, const LevelMap *level_map, const char *from, const char *toward,
                    const char *progress) {
    double days;
    if (!number_of_cell(progress, &days) || days < 0 || days > CARAVAN_MAX_WAYPOINTS || days != floor(days))
        return -1;
    int a = region_named(table, level_map, from), b = region_named(table, level_map, toward);
    return a < 0 || b < 0 ? -1 : caravan_map_place(level_map->map, a, b, (int)days);
}

/* "A>B:2". Names may hold either mark, so every split is tried. */
static int written_waypoint(const Table *table, const LevelMap *level_map, const char *cell) {
    const char *colon = strrchr(cell, ':');
    if (!colon || colon - cell > 2 * ESCAPE_BYTES * CARAVAN_MAX_NAME_BYTES + 2) return -1;
    for (const char *arrow = cell; arrow < colon; arrow++) {
        if (*arrow != '>') continue;
        int place =
            waypoint(table, level_map, call_text(level_map->call, "%.*s", (int)(arrow - cell), cell),
                     call_text(level_map->call, "%.*s", (int)(colon - arrow - 1), arrow + 1), colon + 1);
        if (place >= 0) return place;
    }
    return -1;
}

int table_find_place(const Table *table, const LevelMap *level_map, int row) {
    const char *cell = table_cell(table, row, COLUMN_REGION), *toward = table_cell(table, row, COLUMN_TOWARD);
    if (*toward) return waypoint(table, level_map, cell, toward, table_cell(table, row, COLUMN_PROGRESS));
    int region = region_named(table, level_map, cell);
    return region >= 0 ? region : written_waypoint(table, level_map, cell);
}

int table_place(const Table *table, const LevelMap *level_map, int row) {
    const char *cell = table_cell(table, row, COLUMN_REGION), *toward = table_cell(table, row, COLUMN_TOWARD);
    const char *progress = table_cell(table, row, COLUMN_PROGRESS);
    int line = table->rows[row].line, place = table_find_place(table, level_map, row);
    if (place < 0 && *toward)
        FIELD_FAIL(table->field, "bad_value",
                   "Line %d: no border from \"%s\" toward \"%s\" has progress \"%s\". Check those cells.",
                   line, cell, toward, progress);
    if (place < 0)
        FIELD_FAIL(
            table->field, "bad_value",
            "Line %d has \"%s\" for region, which is not on the map. Mend the cell, or check the level.",
            line, cell);
    return place;
}
