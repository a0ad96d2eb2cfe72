#include "files/map/map_sheet.h"

#include "files/cells/words.h"

enum { HEADER_ROWS = 3 };

static bool heads_borders(const char *cell) {
    return strstr(cell, "邻") ||
           word_among(cell, NAMES("from", "to", "source", "target", "neighbour", "neighbours", "neighbor",
                                  "neighbors", "adjacent", "borders", "edges"));
}

static bool heads_something_else(const char *cell) {
    return word_among(cell, NAMES("kind", "type", "role", "label", "lat", "latitude", "day", "weather",
                                  "funds", "price", "parameter", "类型", "角色", "日期", "天气", "参数"));
}

/* Two cells, or two numbers typed into one. */
static bool has_pair(const SheetRow *row) {
    int filled = 0;
    for (int i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        filled += *cell != '\0';
        filled += *cell && !cell[strspn(cell, "0123456789 ,;:-()[]")] && strpbrk(cell, " ,;:-");
    }
    return filled > 1;
}

bool sheet_may_hold_map(Field field, Sheet sheet) {
    (void)field;
    bool is_other = false;
    for (const SheetRow *row = sheet.rows; row - sheet.rows < sheet.count && row - sheet.rows < HEADER_ROWS;
         row++)
        for (int i = 0; i < row->count; i++) {
            if (heads_borders(row->cells[i]) && has_pair(row)) return true;
            bool is_position = row == sheet.rows && i > 1 && word_among(row->cells[i - 1], NAMES("x")) &&
                               word_among(row->cells[i], NAMES("y"));
            is_other |= is_position || heads_something_else(row->cells[i]);
        }
    for (int i = 0; i < sheet.count && !is_other; i++)
        if (has_pair(&sheet.rows[i])) return true;
    return false;
}
