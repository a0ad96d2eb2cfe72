#include "table/days.h"

#include "write/estimates.h"
#include "write/play.h"

json_t *table_mismatch(const Days *days, int day, int row, Column column, json_t *found, json_t *expected,
                       const char *message) {
    return json_pack("{sisssososososi}", "day", day, "code", "table_mismatch", "message", write_text(message),
                     "column", write_text(column_name(days->table, column)), "found", found, "expected",
                     expected, "line", days->table->rows[row].line);
}

/* `format` takes the line, the cell and the right region's name. */
static json_t *wrong_region(const Days *days, int day, int row, int place, int region, const char *format) {
    const LevelMap *level_map = &days->game->level_map;
    const char *cell = table_cell(days->table, row, COLUMN_REGION);
    json_t *found =
        place < caravan_map_regions(level_map->map) ? write_region(level_map, place) : write_text(cell);
    const char *message = call_message(level_map->call, format, days->table->rows[row].line, cell,
                                       caravan_map_name(level_map->map, region));
    return table_mismatch(days, day, row, COLUMN_REGION, found, write_region(level_map, region), message);
}

/* A row for day 1 that is at the start, and adds up with nothing consumed, is a day 0 wrongly numbered. */
static bool is_day_one(const Days *days, int row) {
    const Game *game = days->game;
    if (table_number(days->table, row, COLUMN_DAY) != 1 || table_items(days->table)) return false;
    CaravanEntry entry = {.place = table_place(days->table, &game->level_map, row)};
    if (entry.place != game->level_map.start) return true;
    for (int i = 0; i < CARAVAN_CELLS; i++)
        entry.cells[i] = table_number(days->table, row, (Column)(COLUMN_FUNDS + i));
    CaravanAudit *audit;
    CaravanLevel alone = *game->level;
    alone.players = 1;
    call_check(game->call, caravan_audit(game->call->budget, &alone, days->skies,
                                         &(CaravanTable){.entries = &entry, .count = 1}, &audit));
    return audit->wrong_day == 0;
}

static void read_day(Days *days, int row) {
    if (!days->count && is_day_one(days, row)) {
        days->omits_day_zero = true;
        days->entries[0].place = days->game->level_map.start;
        days->rows[days->count++] = row;
    }
    const Table *table = days->table;
    const LevelMap *level_map = &days->game->level_map;
    int day = days->count;
    double stated = table_number(table, row, COLUMN_DAY);
    if (stated != day) {
        const char *message = call_message(
            level_map->call,
            "Line %d has %s for day, which should be %d: give one row a day, in order from day 0.",
            table->rows[row].line, table_cell(table, row, COLUMN_DAY), day);
        days->misplaced =
            table_mismatch(days, day, row, COLUMN_DAY, write_coins(stated), json_integer(day), message);
        return;
    }
    CaravanEntry entry = {.place = table_place(table, level_map, row)};
    if (!day && entry.place != level_map->start) {
        days->misplaced = wrong_region(days, day, row, entry.place, level_map->start,
                                       N_("Line %d has %s for region, which should be %s, the start."));
        return;
    }
    for (int i = 0; i < CARAVAN_CELLS; i++)
        entry.cells[i] = table_number(table, row, (Column)(COLUMN_FUNDS + i));
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        Column column = (Column)(COLUMN_ITEM + i);
        /* People leave the cell blank while they hold none. */
        if (days->items[i] && *table_cell(table, row, column))
            days->items[i][day] = table_number(table, row, column);
    }
    days->entries[day] = entry;
    days->rows[days->count++] = row;
}

/* Later rows may be blank or repeat the last, but the player may not walk on. */
static void read_after_arrival(Days *days, int row) {
    const Table *table = days->table;
    const LevelMap *level_map = &days->game->level_map;
    double day, number;
    if (!number_of_cell(table_cell(table, row, COLUMN_DAY), &day)) return;
    if (day == 0 || (day == 1 && days->omits_day_zero))
        FIELD_FAIL(table->field, "ambiguous",
                   "Line %d begins again at day %d. Put a header over each table, or add a player column.",
                   table->rows[row].line, (int)day);
    const char *region = table_cell(table, row, COLUMN_REGION);
    bool is_filler = !*region || *region == '-' || (number_of_cell(region, &number) && number == 0);
    int place = is_filler ? level_map->end : table_place(table, level_map, row);
    if (place != level_map->end)
        days->misplaced = wrong_region(
            days, days->count + row - days->rows[days->count - 1] - 1, row, place, level_map->end,
            N_("Line %d has %s for region, which should be %s, since entering the end finishes the game."));
    for (int i = 0; i < CARAVAN_CELLS && !days->stray_line; i++)
        if (number_of_cell(table_cell(table, row, (Column)(COLUMN_FUNDS + i)), &number) &&
            number != days->entries[days->count - 1].cells[i])
            days->stray_line = table->rows[row].line;
}

/* A round trip ends on a move into the end, and not while the player has yet to leave it. */
static bool has_arrived(const Days *days) {
    const CaravanOwnRules *own = days->game->level->own;
    int last = days->count - 1, end = days->game->level_map.end;
    if (last < 0 || days->entries[last].place != end) return false;
    return !own || !own->round_trip || (last && days->entries[last - 1].place != end);
}

/* Rows without amounts are notes, units or days left blank; a gap then shows as a wrong day. */
Days read_days(const Game *game, const Table *table, const CaravanSky *skies) {
    Days days = {.game = game, .table = table, .skies = skies};
    days.entries = CALL_NEW(game->call, CaravanEntry, table->count + 1);
    days.rows = CALL_NEW(game->call, int, table->count + 1);
    for (int i = 0; i < table_items(table); i++)
        if (table->columns[COLUMN_ITEM + i] >= 0) days.items[i] = CALL_NEW(game->call, double, table->count);
    for (int row = 0; row < table->count && !days.misplaced; row++) {
        if (row % 1024 == 1023 && caravan_budget_stopped(game->call->budget))
            call_fail_as_library(game->call, CARAVAN_STOPPED, "");
        if (!table_row_is_filled(table, row)) continue;
        if (has_arrived(&days))
            read_after_arrival(&days, row);
        else if (days.count <= game->level->rules->deadline)
            read_day(&days, row);
    }
    if (days.stray_line)
        FIELD_WARN(table->field, "after_arrival",
                   "The game ends on day %d. Line %d differs from that day, and was ignored.", days.count - 1,
                   days.stray_line);
    return days;
}
