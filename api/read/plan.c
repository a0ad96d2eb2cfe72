#include "read/plan.h"

#include "read/own_rules.h"

#include <caravan/own_rules.h>

static int64_t read_count(Field field) {
    return field.value ? field_between(field, 0, CARAVAN_MAX_LOAD) : 0;
}

CaravanPair read_goods(const Game *game, Field field, int32_t items[CARAVAN_MAX_ITEMS]) {
    if (!field.value) return (CaravanPair){0};
    field_only(field, item_names(game->call, game->level, true));
    const CaravanOwnRules *own = game->level->own;
    for (int i = 0; own && i < own->item_count; i++) {
        Field units = field_get(field, own->items[i]->name);
        items[i] = units.value ? (int32_t)field_between(units, 0, CARAVAN_MAX_ITEM_COMBINATIONS) : 0;
    }
    return (CaravanPair){.water = read_count(field_get(field, "water")),
                         .food = read_count(field_get(field, "food"))};
}

int read_place(const LevelMap *level_map, Field object) {
    int region = read_region(level_map, field_need(object, "region", "Give the region where the day ends."));
    if (!field_get(object, "toward").value && !field_get(object, "progress").value) return region;
    int toward =
        read_region(level_map, field_need(object, "toward", "Give the region that the border leads to."));
    Field progress = field_need(object, "progress", "Give the days walked along the border.");
    int place = caravan_map_place(level_map->map, region, toward,
                                  (int)field_between(progress, 0, CARAVAN_MAX_WAYPOINTS));
    if (place < 0)
        FIELD_FAIL(progress, "bad_value",
                   "No border from %s to %s is that long. Check region, toward and progress.",
                   caravan_map_name(level_map->map, region), caravan_map_name(level_map->map, toward));
    return place;
}

int read_use(const Game *game, Field use) {
    if (!use.value) return 0;
    const char *const *names = item_names(game->call, game->level, false);
    if (!*names) FIELD_FAIL(use, "bad_value", "The level has no items. Leave use out, or add rules.items.");
    return 1 + field_choice(use, names, -1);
}

static void read_step(const Game *game, Field row, int day, int from, CaravanStep *step) {
    if (!row.value) FIELD_FAIL(row, "bad_value", "Write each day as an object with its action and region.");
    field_only(row, NAMES("day", "action", "region", "toward", "progress", "buy", "use"));
    Field stated_day = field_get(row, "day"), action = field_get(row, "action");
    if (stated_day.value && field_whole(stated_day) != day)
        FIELD_FAIL(stated_day, "bad_value", "This row should be day %d. Give one row a day, in order.", day);
    step->buy = read_goods(game, field_get(row, "buy"), step->buy_items);
    step->use = read_use(game, field_get(row, "use"));
    if (step->use && !day)
        FIELD_FAIL(field_get(row, "use"), "bad_value",
                   "Day 0 has no weather, so no item is used. Leave use out.");
    step->action =
        (CaravanAction)field_choice(action, NAMES(ACTION_NAMES), day ? CARAVAN_STAY : CARAVAN_START);
    bool needs_place = step->action == CARAVAN_MOVE || field_get(row, "region").value;
    step->place = needs_place ? read_place(&game->level_map, row) : from;
    if (day && !action.value && step->place != from) step->action = CARAVAN_MOVE;
    if ((step->action == CARAVAN_START) != (day == 0))
        FIELD_FAIL(action, "bad_value", "Use the action start on day 0, and stay, move or mine after it.");
}

CaravanPlan *read_plan(const Game *game, Field list) {
    int rows = field_count(
        list, "Give a row for each day, such as {\"day\": 1, \"action\": \"move\", \"region\": 2}.");
    if (!rows) FIELD_FAIL(list, "bad_value", "The plan is empty. Give a row for each day, from day 0.");
    Field stated_day = field_get(field_at(list, 0), "day");
    int first_day = stated_day.value && field_whole(stated_day) == 1;
    CaravanPlan *plan = CALL_NEW(game->call, CaravanPlan, 1);
    *plan = (CaravanPlan){.length = first_day + rows,
                          .steps = CALL_NEW(game->call, CaravanStep, first_day + rows)};
    plan->steps[0] = (CaravanStep){.action = CARAVAN_START, .place = game->level->start};
    for (int day = first_day; day < plan->length; day++)
        read_step(game, field_at(list, day - first_day), day, plan->steps[day ? day - 1 : 0].place,
                  &plan->steps[day]);
    return plan;
}

const CaravanPlan *const *read_plans(const Game *game, Field list, bool allows_null) {
    int count = (int)game->level->players;
    if (field_count(list, "Give a plan for each player.") != count)
        FIELD_FAIL(list, "bad_value", "The level has %d players. Give that many plans, or change players.",
                   count);
    const CaravanPlan **plans = CALL_NEW(game->call, const CaravanPlan *, count);
    for (int i = 0; i < count; i++)
        if (field_at(list, i).value || !allows_null) plans[i] = read_plan(game, field_at(list, i));
    return plans;
}
