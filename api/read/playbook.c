#include "read/playbook.h"

#include "read/own_rules.h"
#include "read/plan.h"
#include "read/weather.h"

static void read_range(Field field, int64_t *least, int64_t *most) {
    field_only(field, NAMES("min", "max"));
    Field low = field_get(field, "min"), high = field_get(field, "max");
    if (low.value) *least = field_between(low, 0, CARAVAN_MAX_LOAD);
    if (high.value) *most = field_between(high, 0, CARAVAN_MAX_LOAD);
}

static void read_tests(const Game *game, Field field, CaravanPlaybookRule *rule) {
    field_only(field, NAMES("regions", "weather", "day", "calm_day", "sandstorms", "water", "food", "items"));
    Field regions = field_get(field, "regions"), weather = field_get(field, "weather");
    if (regions.value) rule->regions = read_regions(&game->level_map, regions, &rule->region_count);
    if (weather.value) rule->skies = 0;
    int count = field_count(weather, "Give kinds of weather, such as [\"sunny\", \"hot\"].");
    for (int i = 0; i < count; i++) rule->skies |= 1U << read_sky(field_at(weather, i));
    read_range(field_get(field, "day"), &rule->least_day, &rule->most_day);
    read_range(field_get(field, "calm_day"), &rule->least_calm_day, &rule->most_calm_day);
    read_range(field_get(field, "sandstorms"), &rule->least_sandstorms, &rule->most_sandstorms);
    read_range(field_get(field, "water"), &rule->least_stock.water, &rule->most_stock.water);
    read_range(field_get(field, "food"), &rule->least_stock.food, &rule->most_stock.food);
    const char *const *names = item_names(game->call, game->level, false);
    Field items = field_get(field, "items");
    if (!*names && field_first(items).value)
        FIELD_FAIL(items, "bad_value", "The level has no items. Leave this test out, or add rules.items.");
    field_only(items, names);
    for (int i = 0; names[i]; i++)
        read_range(field_get(items, names[i]), &rule->least_items[i], &rule->most_items[i]);
}

static void read_purchase(const Game *game, Field field, CaravanPlaybookRule *rule) {
    int32_t items[CARAVAN_MAX_ITEMS] = {0};
    field_only(field, NAMES("if", "top_up"));
    read_tests(game, field_get(field, "if"), rule);
    rule->top_up = read_goods(
        game,
        field_need(field, "top_up", "Give the stocks to buy up to, such as {\"water\": 200, \"food\": 200}."),
        items);
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        if (items[i])
            FIELD_FAIL(field_get(field, "top_up"), "bad_value",
                       "Items are sold on day 0 only. Put them in the playbook's buy.");
}

static void read_use_rule(const Game *game, Field field, CaravanPlaybookRule *rule) {
    field_only(field, NAMES("if", "use"));
    read_tests(game, field_get(field, "if"), rule);
    rule->use = read_use(game, field_get(field, "use"));
}

static void read_action(const Game *game, Field field, CaravanPlaybookRule *rule) {
    field_only(field, NAMES("if", "do", "to"));
    read_tests(game, field_get(field, "if"), rule);
    rule->action = (CaravanAction)field_choice(field_need(field, "do", "Use mine, stay or go."),
                                               NAMES("stay", "go", "mine"), 0);
    Field to = field_get(field, "to");
    if (rule->action == CARAVAN_MOVE)
        rule->to = read_region(&game->level_map, field_need(field, "to", "Give the region to go to."));
    else if (to.value)
        FIELD_FAIL(to, "bad_value",
                   "Only go has a region to go to. Remove to, or test the place with regions.");
}

static CaravanPlaybookRule *new_rules(Field list, int *count) {
    *count = field_count(list, "Give a list of rules.");
    CaravanPlaybookRule *rules = CALL_NEW(list.call, CaravanPlaybookRule, *count);
    for (int i = 0; i < *count; i++) rules[i] = (CaravanPlaybookRule)CARAVAN_RULE_FOR_ANY_STATE;
    return rules;
}

CaravanPlaybook *read_playbook(const Game *game, Field field) {
    if (game->level->players > 1)
        FIELD_FAIL(field, "unsupported", "A playbook is for one player. Set players to 1, or give plans.");
    field_only(field,
               NAMES("buy", "purchases", "actions", "uses", "objective", "success_probability", "text"));
    Field purchases = field_get(field, "purchases"), actions = field_get(field, "actions"),
          uses = field_get(field, "uses");
    CaravanPlaybook *playbook = CALL_NEW(game->call, CaravanPlaybook, 1);
    playbook->purchases = new_rules(purchases, &playbook->purchase_count);
    playbook->actions = new_rules(actions, &playbook->action_count);
    playbook->uses = new_rules(uses, &playbook->use_count);
    playbook->buy = read_goods(
        game,
        field_need(field, "buy", "Give the purchase of day 0, such as {\"water\": 200, \"food\": 200}."),
        playbook->buy_items);
    for (int i = 0; i < playbook->purchase_count; i++)
        read_purchase(game, field_at(purchases, i), &playbook->purchases[i]);
    for (int i = 0; i < playbook->action_count; i++)
        read_action(game, field_at(actions, i), &playbook->actions[i]);
    for (int i = 0; i < playbook->use_count; i++) read_use_rule(game, field_at(uses, i), &playbook->uses[i]);
    return playbook;
}
