#include "write/values.h"

#include "wire/dump.h"

#include <caravan/own_rules.h>
#include <math.h>
#include <stdlib.h>

json_t *write_text(const char *text) {
    return text ? json_string_nocheck(text) : json_null();
}

json_t *write_money(CaravanMoney money) {
    return money % CARAVAN_COIN ? write_coins(caravan_coins(money)) : json_integer(money / CARAVAN_COIN);
}

json_t *write_coins(double coins) {
    return isfinite(coins) ? json_real(round(coins * 1e4) / 1e4) : json_null();
}

json_t *write_bound(double coins) {
    return write_coins(bound_rounded(coins));
}

json_t *write_measure(double value) {
    return isfinite(value) ? json_real(number_tidied(value)) : json_null();
}

json_t *write_boxes(CaravanPair boxes) {
    json_t *object = json_object();
    put(object, "water", json_integer(boxes.water));
    put(object, "food", json_integer(boxes.food));
    return object;
}

static json_t *with_items(json_t *object, const LevelMap *level_map, const int32_t items[CARAVAN_MAX_ITEMS]) {
    const CaravanOwnRules *own = level_map->level->own;
    for (int i = 0; own && i < own->item_count; i++) put(object, own->items[i]->name, json_integer(items[i]));
    return object;
}

json_t *write_items(const LevelMap *level_map, const int32_t items[CARAVAN_MAX_ITEMS]) {
    return with_items(json_object(), level_map, items);
}

json_t *write_goods(const LevelMap *level_map, CaravanPair boxes, const int32_t items[CARAVAN_MAX_ITEMS]) {
    return with_items(write_boxes(boxes), level_map, items);
}

void put_use(json_t *object, const LevelMap *level_map, int use) {
    if (use) put(object, "use", write_text(level_map->level->own->items[use - 1]->name));
}

json_t *write_action(CaravanAction action) {
    return write_text(NAMES(ACTION_NAMES)[action]);
}

json_t *write_sky(const LevelMap *level_map, CaravanSky sky) {
    return write_text(level_map->level->sky_names[sky]);
}

json_t *write_region(const LevelMap *level_map, int region) {
    const char *name = caravan_map_name(level_map->map, region);
    return level_map->has_integer_ids ? json_integer(strtoll(name, NULL, 10)) : write_text(name);
}

json_t *write_regions(const LevelMap *level_map, const int *regions, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) append(list, write_region(level_map, regions[i]));
    return list;
}

void put_place(json_t *object, const LevelMap *level_map, int place, int from) {
    int toward, progress;
    if (!caravan_map_waypoint(level_map->map, place, from, &toward, &progress)) {
        put(object, "region", write_region(level_map, place));
        return;
    }
    /* In a plan that jumps, `from` may be at neither end of the border, or at the wrong one. */
    int behind, unused;
    caravan_map_waypoint(level_map->map, place, toward, &behind, &unused);
    if (caravan_map_place(level_map->map, behind, toward, progress) != place) {
        behind = toward;
        caravan_map_waypoint(level_map->map, place, behind, &toward, &progress);
    }
    put(object, "region", write_region(level_map, behind));
    put(object, "toward", write_region(level_map, toward));
    put(object, "progress", json_integer(progress));
}

const char *status_name(CaravanStatus status) {
    static const char *const names[] = {"unknown", "optimal", "feasible", "infeasible", "equilibrium"};
    return names[status];
}

const char *stop_name(CaravanStop stopped) {
    static const char *const names[] = {NULL, "time", "memory", "shutdown"};
    return names[stopped];
}

static ApiVerdict verdict_of(CaravanStatus status) {
    if (status == CARAVAN_INFEASIBLE) return API_REFUTED;
    return status == CARAVAN_UNKNOWN ? API_NO_ANSWER : API_ANSWERED;
}

json_t *reply_open(Call *call, const char *kind, CaravanStatus status, CaravanStop stopped) {
    const CaravanProblem *problem = caravan_budget_problem(call->budget);
    if (stopped == CARAVAN_OUT_OF_MEMORY && *problem->field)
        call_warn(call, "tables_too_large", problem->field, "%s", problem->message);
    if (stopped) call->stopped = stopped;
    call->verdict = verdict_of(status);
    json_t *reply = json_object();
    if (kind) put(reply, "kind", write_text(kind));
    put(reply, "status", write_text(status_name(status)));
    return reply;
}

json_t *reply_close(Call *call, json_t *reply, int64_t nodes) {
    json_t *stats = json_object();
    put(stats, "milliseconds", json_real(round((clock_now() - call->began) * 1e6) / 1e3));
    put(stats, "peak_bytes", json_integer((json_int_t)caravan_budget_usage(call->budget).peak));
    if (nodes >= 0) put(stats, "nodes", json_integer(nodes));
    put(reply, "stopped", write_text(stop_name(call->stopped)));
    put(reply, "warnings", call->warnings);
    json_t *name = json_object_get(call->root, "name"); /* the title of a workbook that is made later */
    if (json_is_string(name) && call->request->operation->options & OPTION_TABLE)
        put(reply, "name", json_copy(name)); /* threads share a built-in level's */
    if (call->sheets) put(reply, "sheets", call->sheets);
    put(reply, "stats", stats);
    return reply;
}
