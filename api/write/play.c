#include "write/play.h"

static bool is_region(const LevelMap *level_map, int place) {
    return place < caravan_map_regions(level_map->map);
}

static json_t *write_purchase(const LevelMap *level_map, const CaravanStep *step) {
    return write_goods(level_map, step->buy, step->buy_items);
}

static json_t *write_used(const LevelMap *level_map, const CaravanRow *row) {
    int32_t items[CARAVAN_MAX_ITEMS] = {0};
    if (row->step->use) items[row->step->use - 1] = 1;
    return write_goods(level_map, row->used, items);
}

int region_on(const LevelMap *level_map, const CaravanPlan *plan, int day) {
    while (day > 0 && !is_region(level_map, plan->steps[day].place)) day--;
    return plan->steps[day].place;
}

json_t *write_rest_of_plan(const LevelMap *level_map, const CaravanPlan *plan, int first_day, int from) {
    json_t *rows = json_array();
    for (int i = 0; i < plan->length; i++) {
        const CaravanStep *step = &plan->steps[i];
        json_t *row = json_object();
        if (is_region(level_map, step->place)) from = step->place;
        put(row, "day", json_integer(first_day + i));
        put(row, "action", write_action(step->action));
        put_place(row, level_map, step->place, from);
        put_use(row, level_map, step->use);
        if (i == 0 || step->buy.water || step->buy.food) put(row, "buy", write_purchase(level_map, step));
        append(rows, row);
    }
    return rows;
}

json_t *write_plan(const LevelMap *level_map, const CaravanPlan *plan) {
    return write_rest_of_plan(level_map, plan, 0, -1);
}

json_t *write_route(const LevelMap *level_map, const CaravanPlan *plan) {
    json_t *route = json_array();
    for (int day = 0, last = -1; day < plan->length; day++) {
        int place = plan->steps[day].place;
        if (place != last && is_region(level_map, place))
            append(route, write_region(level_map, last = place));
    }
    return route;
}

json_t *write_skies(const LevelMap *level_map, const CaravanSky *skies, int days) {
    json_t *list = json_array();
    for (int day = 0; day < days; day++) append(list, write_sky(level_map, skies[day]));
    return list;
}

json_t *write_reason(const CaravanReason *reason) {
    return json_pack("{soso}", "code", write_text(reason->code), "message", write_text(reason->message));
}

json_t *write_violation(const CaravanViolation *violation) {
    return json_pack("{sisoso}", "day", violation->day, "code", write_text(violation->code), "message",
                     write_text(violation->message));
}

json_t *write_violations(const CaravanPlay *play) {
    json_t *violations = json_array();
    for (int i = 0; i < play->violation_count; i++) append(violations, write_violation(play->violations[i]));
    return violations;
}

json_t *write_score_violations(const CaravanScore *score) {
    json_t *violations = json_array();
    for (int i = 0; i < score->violation_count && score->success_probability == 0; i++)
        append(violations, write_violation(score->violations[i]));
    return violations;
}

static bool can_lose_the_way(const CaravanLevel *level) {
    for (int sky = 0; level->own && sky < level->sky_count; sky++)
        if (level->own->lost_days[sky]) return true;
    return false;
}

static json_t *write_row(const LevelMap *level_map, const CaravanPlay *play, int day) {
    const CaravanRow *source = play->rows[day];
    json_t *row = json_object();
    put(row, "day", json_integer(day));
    put(row, "weather", day ? write_sky(level_map, source->sky) : NULL);
    put(row, "action", write_action(source->step->action));
    put_place(row, level_map, source->step->place, region_on(level_map, play->plan, day));
    put_use(row, level_map, source->step->use);
    put(row, "buy", write_purchase(level_map, source->step));
    put(row, "used", write_used(level_map, source));
    put(row, "income", write_money(source->income));
    put(row, "spent", write_money(source->spent));
    put(row, "funds", write_money(source->funds));
    put(row, "stock", write_goods(level_map, source->stock, source->items));
    put(row, "load", json_integer(source->load));
    if (can_lose_the_way(level_map->level)) put(row, "lost", json_integer(source->lost));
    return row;
}

void put_outcome(json_t *object, const LevelMap *level_map, const CaravanPlay *play) {
    bool arrived = play && play->arrived;
    put(object, "arrived", json_boolean(arrived));
    put(object, "arrival_day", arrived ? json_integer(play->days - 1) : NULL);
    if (has_teams(level_map->level))
        put(object, "rank", arrived ? json_integer(play->rank ? play->rank : 1) : NULL);
    put(object, "final_funds", arrived ? write_money(play->payoff) : NULL);
    put(object, "refund", arrived ? write_money(play->refund) : NULL);
    json_t *ledger = json_array();
    for (int day = 0; play && day < play->days; day++) append(ledger, write_row(level_map, play, day));
    put(object, "ledger", ledger);
}

static json_t *write_leg(const LevelMap *level_map, const CaravanPlan *plan, const CaravanLeg *leg) {
    static const char *const kinds[] = {"travel", "wait", "mine", "buy"};
    static const char *const visits[] = {NULL, "front", "cycle", "terminal"};
    bool buys = leg->kind == CARAVAN_LEG_BUY;
    json_t *object = json_object();
    put(object, "kind", write_text(kinds[leg->kind]));
    put(object, "first_day", json_integer(leg->first_day));
    put(object, "last_day", json_integer(leg->last_day));
    put(object, "days", json_integer(buys ? 0 : leg->last_day - leg->first_day + 1));
    if (leg->kind == CARAVAN_LEG_TRAVEL)
        put(object, "from", write_region(level_map, region_on(level_map, plan, leg->first_day - 1)));
    put_place(object, level_map, plan->steps[leg->last_day].place, region_on(level_map, plan, leg->last_day));
    if (buys)
        put(object, "buy", write_goods(level_map, leg->bought, leg->bought_items));
    else
        put(object, "used", write_goods(level_map, leg->used, leg->used_items));
    json_t *mined = leg->kind == CARAVAN_LEG_MINE ? write_items(level_map, leg->mined_items) : NULL;
    if (json_object_size(mined)) put(object, "mined", mined);
    put(object, "money", write_money(leg->income - leg->spent));
    if (leg->visit) put(object, "visit", write_text(visits[leg->visit]));
    return object;
}

json_t *write_strategy(const Game *game, const CaravanPlay *play) {
    if (!play) return json_null();
    json_t *strategy = json_object(), *legs = json_array();
    for (int i = 0; i < play->leg_count; i++)
        append(legs, write_leg(&game->level_map, play->plan, play->legs[i]));
    put(strategy, "buy", write_purchase(&game->level_map, &play->plan->steps[0]));
    put(strategy, "route", write_route(&game->level_map, play->plan));
    put(strategy, "plan", write_plan(&game->level_map, play->plan));
    put(strategy, "legs", legs);
    return strategy;
}
