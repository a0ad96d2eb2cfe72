/* Has the library replay a table's days, and names the first cell that is wrong. */
#include "table/table.h"

#include "sheet/write.h"
#include "write/estimates.h"
#include "write/play.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Game *game;
    const Table *table;
    CaravanEntry *entries;
    double *items[CARAVAN_MAX_ITEMS]; /* by day; NULL for an item without a column */
    int *rows;                        /* of the table, for each day */
    int count;
    int stray_line;    /* the first after arrival whose amounts differ, or 0 */
    json_t *misplaced; /* the wrong day or region at which reading stopped, or NULL */
} Days;

static json_t *mismatch(const Days *days, int day, int row, Column column, json_t *found, json_t *expected,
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
    return mismatch(days, day, row, COLUMN_REGION, found, write_region(level_map, region), message);
}

static Column wrong_column(const CaravanAudit *audit) {
    int cell = (int)audit->wrong_cell;
    return (Column)(cell < CARAVAN_CELLS ? COLUMN_FUNDS + cell : COLUMN_ITEM + cell - CARAVAN_CELL_ITEM);
}

static double wrong_figure(const Days *days, const CaravanAudit *audit) {
    return table_number(days->table, days->rows[audit->wrong_day], wrong_column(audit));
}

static void refuse_unclear_items(const Days *days, const CaravanAudit *audit) {
    const char *name = column_name(days->table, (Column)(COLUMN_ITEM + audit->unclear_item));
    FIELD_FAIL(
        days->table->field, "ambiguous",
        "Line %d does not show how many of the item %s are held: more than one count fits its figures. "
        "Add a column headed \"%s\".",
        days->table->rows[days->rows[audit->unclear_day]].line, name,
        column_of_heading(name) == COLUMNS ? name : call_text(days->game->call, STOCK_HEADING "%s", name));
}

/* "5.780" is read as a decimal. Where that does not add up, the point may well group thousands. */
static void refuse_grouping_point(const Days *days, const CaravanAudit *audit) {
    int row = days->rows[audit->wrong_day];
    const char *cell = table_cell(days->table, row, wrong_column(audit));
    const char *point = strchr(cell, '.');
    double found = wrong_figure(days, audit);
    if (!point || point - cell > 3 || strspn(point + 1, "0123456789") != 3) return;
    if (found != floor(found) || fabs(found * 1000 - audit->expected) < 0.5)
        FIELD_FAIL(days->table->field, "ambiguous",
                   "Line %d has \"%s\", which does not add up as a decimal. If the point groups thousands, "
                   "save the numbers without it.",
                   days->table->rows[row].line, cell);
}

static bool has_long_border(const LevelMap *level_map, int place) {
    const int *neighbours;
    const double *lengths;
    int count = place < caravan_map_regions(level_map->map)
                    ? caravan_map_neighbours(level_map->map, place, &neighbours, &lengths)
                    : 0;
    for (int i = 0; i < count; i++)
        if (lengths[i] > 1) return true;
    return false;
}

static json_t *wrong_number(const Days *days, const CaravanAudit *audit) {
    static const char *const by_action[] = {
        N_("Line %d has %s for %s, which should be %.15g after staying."),
        N_("Line %d has %s for %s, which should be %.15g after moving."),
        N_("Line %d has %s for %s, which should be %.15g after mining."),
        N_("Line %d has %s for %s, which should be %.15g after starting."),
    };
    Call *call = days->game->call;
    int day = audit->wrong_day, row = days->rows[day];
    Column column = wrong_column(audit);
    json_t *expected = write_coins(audit->expected);
    const char *message = call_message(call, by_action[audit->step->action], days->table->rows[row].line,
                                       table_cell(days->table, row, column),
                                       column_label(days->table, column), json_number_value(expected));
    CaravanPair buy = audit->step->buy;
    if (buy.water || buy.food)
        message = call_message(call, "%s That includes buying %lld water and %lld food.", message,
                               (long long)buy.water, (long long)buy.food);
    if (audit->step->use)
        message = call_message(call, "%s That includes using one %s.", message,
                               column_name(days->table, (Column)(COLUMN_ITEM + audit->step->use - 1)));
    bool may_be_walking = day && audit->step->action != CARAVAN_MOVE &&
                          has_long_border(&days->game->level_map, audit->step->place);
    if (may_be_walking)
        message =
            call_message(call, "%s For a day part way along a border, write the region as A>B:2.", message);
    json_t *found = write_coins(wrong_figure(days, audit));
    return mismatch(days, day, row, column, found, expected, message);
}

static void read_day(Days *days, int row) {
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
            mismatch(days, day, row, COLUMN_DAY, write_coins(stated), json_integer(day), message);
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
    if (day == 0)
        FIELD_FAIL(
            table->field, "ambiguous",
            "Line %d begins again at day 0. Put a header over each table, and choose one with table_index.",
            table->rows[row].line);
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
static Days read_days(const Game *game, const Table *table) {
    Days days = {.game = game, .table = table};
    days.entries = CALL_NEW(game->call, CaravanEntry, table->count);
    days.rows = CALL_NEW(game->call, int, table->count);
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

static json_t *list_violations(const Days *days, const CaravanAudit *audit) {
    const CaravanPlay *play = audit->play;
    json_t *violations = json_array();
    if (audit->wrong_day >= 0) {
        refuse_grouping_point(days, audit);
        append(violations, wrong_number(days, audit));
    }
    /* Where reading stopped early, it is not known whether the table arrives. */
    bool only_unread = days->misplaced && play->days == play->plan->length;
    for (int i = 0; i < play->violation_count && !only_unread; i++) {
        json_t *violation = write_violation(play->violations[i]);
        put(violation, "line", json_integer(days->table->rows[days->rows[play->violations[i]->day]].line));
        append(violations, violation);
    }
    if (days->misplaced) append(violations, days->misplaced);
    return violations;
}

json_t *check_table(const Game *game, const Table *table, const CaravanSky *skies, const CaravanPlay **play) {
    static CaravanPlay unplayed;
    Table named = *table;
    table_name_regions(&named, &game->level_map);
    Days days = read_days(game, &named);
    CaravanAudit *audit =
        &(CaravanAudit){.play = &unplayed, .wrong_day = -1, .late_day = -1, .unclear_day = -1};
    if (days.count)
        call_check(game->call,
                   caravan_audit_with_items(game->call->budget, game->level, skies, days.entries,
                                            (const double *const *)days.items, days.count, &audit));
    if (audit->unclear_day >= 0) refuse_unclear_items(&days, audit);
    if (!table->has_header)
        FIELD_WARN(
            table->field, "no_header",
            "No header was recognised, so the columns were read as day, region, funds, water and food.");
    if (audit->late_day >= 0)
        FIELD_WARN(table->field, "late_purchase",
                   "Day %d shows a purchase made before setting out. The ledger books it on day %d.",
                   audit->late_day, audit->late_day - 1);
    *play = audit->play;
    json_t *violations = days.count ? list_violations(&days, audit) : json_pack("[o]", days.misplaced);
    bool valid = !json_array_size(violations);
    if (!valid) game->call->verdict = API_REFUTED;
    json_t *verdict = json_pack("{sbso}", "valid", valid, "violations", violations);
    put(verdict, "objective", valid ? write_money(audit->play->payoff) : NULL);
    put_outcome(verdict, &game->level_map, audit->play);
    return verdict;
}
