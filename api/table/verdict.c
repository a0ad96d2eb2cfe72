/* Has the library replay a table's days, and names the first cell that is wrong. */
#include "table/days.h"

#include "report/headings.h"
#include "write/estimates.h"
#include "write/play.h"

#include <math.h>
#include <string.h>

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
    if (place >= caravan_map_regions(level_map->map)) return false;
    CaravanRegion region = caravan_map_region(level_map->map, place);
    for (int i = 0; i < region.neighbour_count; i++)
        if (region.lengths[i] > 1) return true;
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
    return table_mismatch(days, day, row, column, found, expected, message);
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

/* A purchase on day 1 cannot be told from the opening one, unless day 0's row divides them. */
static void refuse_two_purchases(const Days *days, const CaravanAudit *audit) {
    bool is_at_fault = audit->wrong_day == 1 || (audit->play->days <= 1 && audit->play->violation_count);
    int place = days->entries[1].place;
    const LevelMap *level_map = &days->game->level_map;
    if (is_at_fault && place < caravan_map_regions(level_map->map) && level_map->village[place])
        FIELD_FAIL(
            days->table->field, "ambiguous",
            "Line %d is in a village on day 1, so it does not show what was bought at the start. Add a "
            "row for day 0.",
            days->table->rows[days->rows[1]].line);
}

static json_t *write_verdict(const Days *days, const CaravanAudit *audit) {
    Field field = days->table->field;
    if (audit->unclear_day >= 0) refuse_unclear_items(days, audit);
    if (days->omits_day_zero) {
        refuse_two_purchases(days, audit);
        FIELD_WARN(field, "no_day_zero",
                   "Line %d begins at day 1, so day 0's purchase was worked out from it.",
                   days->table->rows[days->rows[1]].line);
    }
    if (audit->late_day >= 0)
        FIELD_WARN(field, "late_purchase",
                   "Day %d shows a purchase made before setting out. The ledger books it on day %d.",
                   audit->late_day, audit->late_day - 1);
    json_t *violations = days->count ? list_violations(days, audit) : json_pack("[o]", days->misplaced);
    bool valid = !json_array_size(violations) && audit->play->arrived;
    if (!valid) field.call->verdict = API_REFUTED;
    json_t *verdict = json_pack("{sbso}", "valid", valid, "violations", violations);
    put(verdict, "objective", valid ? write_money(audit->play->payoff) : NULL);
    put_outcome(verdict, &days->game->level_map, audit->play);
    return verdict;
}

json_t *check_tables(const Game *game, const Table *tables, const CaravanSky *skies, CaravanPlay **plays) {
    static CaravanPlan no_plan;
    static CaravanPlay unplayed = {.plan = &no_plan};
    CaravanAudit none = {.play = &unplayed, .wrong_day = -1, .late_day = -1, .unclear_day = -1};
    int players = (int)game->level->players;
    Table *named = CALL_NEW(game->call, Table, players);
    Days *days = CALL_NEW(game->call, Days, players);
    CaravanTable claims[CARAVAN_MAX_PLAYERS];
    CaravanAudit *audits[CARAVAN_MAX_PLAYERS];
    bool all_begin = true;
    table_name_regions(named, &game->level_map);
    json_t *regions = named->regions, *verdicts = json_array();
    for (int i = 0; i < players; i++) {
        named[i] = tables[i];
        named[i].regions = regions;
        days[i] = read_days(game, &named[i], skies);
        claims[i] = (CaravanTable){.entries = days[i].entries,
                                   .items = (const double *const *)days[i].items,
                                   .count = days[i].count,
                                   .omits_day_zero = days[i].omits_day_zero};
        audits[i] = &none;
        all_begin &= days[i].count > 0;
    }
    if (all_begin)
        call_check(game->call, caravan_audit(game->call->budget, game->level, skies, claims, audits));
    if (!tables->has_header)
        FIELD_WARN(
            tables->field, "no_header",
            "No header was recognised, so the columns were read as day, region, funds, water and food.");
    for (int i = 0; i < players; i++) {
        append(verdicts, write_verdict(&days[i], audits[i]));
        plays[i] = audits[i]->play;
    }
    return verdicts;
}
