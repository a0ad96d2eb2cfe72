/* Users' names, as a table's cells may show them. */
#include "table/table.h"

#include "files/cells/escapes.h"

#include <string.h>

/* The ways in which a name may reach a cell. Where two names meet, the later spelling wins. */
typedef enum { UNESCAPED, LINES_MENDED, AS_IN_CSV, AS_IT_IS, SPELLINGS } Spelling;

/* `out` has room for the name in escapes. Returns the size. */
static size_t spell(char *out, const char *name, Spelling spelling) {
    if (spelling == AS_IN_CSV) return strlen(escape_for_csv(out, name));
    size_t size = 0;
    for (; *name; name++) {
        bool ends_line = spelling == LINES_MENDED && strchr("\r\f\v", *name);
        if (!ends_line || strncmp(name, "\r\n", 2) != 0) out[size++] = (char)(ends_line ? '\n' : *name);
    }
    return spelling == UNESCAPED ? unescape_workbook(out, size) : size;
}

const char *const *cell_spellings(Call *call, const char *text) {
    const char **cells = CALL_NEW(call, const char *, SPELLINGS + 1);
    char *spelt = call_alloc(call, ESCAPE_BYTES * strlen(text) + 1, 1);
    for (Spelling spelling = 0; spelling < SPELLINGS; spelling++)
        cells[spelling] = cell_of(call, spelt, spell(spelt, text, spelling));
    return cells;
}

/* Cells come trimmed and with full-width forms made plain, which the map's own names are not. */
void table_name_regions(Table *table, const LevelMap *level_map) {
    table->regions = json_object();
    for (Spelling spelling = 0; spelling < SPELLINGS; spelling++)
        for (int region = caravan_map_regions(level_map->map) - 1; region >= 0; region--) {
            const char *name = caravan_map_name(level_map->map, region);
            if (strspn(name, "0123456789") == strlen(name)) continue;
            char spelt[ESCAPE_BYTES * CARAVAN_MAX_NAME_BYTES + 1];
            size_t size = spell(spelt, name, spelling);
            if (spelling != AS_IT_IS && size == strlen(name) && memcmp(spelt, name, size) == 0) continue;
            const char *cell = cell_of(level_map->call, spelt, size);
            if (*cell) json_object_set_nocheck(table->regions, cell, json_integer(region));
        }
}
