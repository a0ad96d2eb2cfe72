#include "write/playbook.h"

#include "write/estimates.h"
#include "write/values.h"

#include <caravan/own_rules.h>

static void put_range(json_t *tests, const char *key, int64_t least, int64_t most) {
    if (!least && most == INT64_MAX) return;
    json_t *range = json_object();
    if (least) put(range, "min", json_integer(least));
    if (most < INT64_MAX) put(range, "max", json_integer(most));
    put(tests, key, range);
}

static json_t *open_rule(const Game *game, const CaravanPlaybookRule *rule) {
    json_t *object = json_object(), *tests = json_object(), *skies = json_array();
    int kinds = game->level->sky_count;
    if (rule->regions)
        put(tests, "regions", write_regions(&game->level_map, rule->regions, rule->region_count));
    for (CaravanSky sky = 0; (int)sky < kinds; sky++)
        if (rule->skies >> sky & 1) append(skies, write_sky(&game->level_map, sky));
    if ((int)json_array_size(skies) < kinds) put(tests, "weather", skies);
    put_range(tests, "day", rule->least_day, rule->most_day);
    put_range(tests, "calm_day", rule->least_calm_day, rule->most_calm_day);
    put_range(tests, "sandstorms", rule->least_sandstorms, rule->most_sandstorms);
    put_range(tests, "water", rule->least_stock.water, rule->most_stock.water);
    put_range(tests, "food", rule->least_stock.food, rule->most_stock.food);
    json_t *items = json_object();
    for (int i = 0; game->level->own && i < game->level->own->item_count; i++)
        put_range(items, game->level->own->items[i]->name, rule->least_items[i], rule->most_items[i]);
    if (json_object_size(items)) put(tests, "items", items);
    if (json_object_size(tests)) put(object, "if", tests);
    return object;
}

static json_t *write_action_rule(const Game *game, const CaravanPlaybookRule *rule) {
    json_t *object = open_rule(game, rule);
    put(object, "do", rule->action == CARAVAN_MOVE ? write_text("go") : write_action(rule->action));
    if (rule->action == CARAVAN_MOVE) put(object, "to", write_region(&game->level_map, rule->to));
    return object;
}

static json_t *write_uses(const Game *game, const CaravanPlaybook *playbook) {
    json_t *uses = json_array();
    for (int i = 0; i < playbook->use_count; i++) {
        json_t *rule = open_rule(game, &playbook->uses[i]);
        put_use(rule, &game->level_map, playbook->uses[i].use);
        append(uses, rule);
    }
    return uses;
}

json_t *write_playbook(const Game *game, const CaravanPlaybook *playbook,
                       const CaravanPlaybookResult *result) {
    json_t *object = json_object(), *purchases = json_array(), *actions = json_array();
    for (int i = 0; i < playbook->purchase_count; i++) {
        json_t *rule = open_rule(game, &playbook->purchases[i]);
        put(rule, "top_up", write_boxes(playbook->purchases[i].top_up));
        append(purchases, rule);
    }
    for (int i = 0; i < playbook->action_count; i++)
        append(actions, write_action_rule(game, &playbook->actions[i]));
    put(object, "buy", write_goods(&game->level_map, playbook->buy, playbook->buy_items));
    put(object, "purchases", purchases);
    put(object, "actions", actions);
    if (playbook->use_count) put(object, "uses", write_uses(game, playbook));
    put(object, "objective", write_coins(result->score->objective));
    put(object, "success_probability", write_probability(result->score->success_probability));
    json_t *text = json_array();
    for (int i = 0; i < playbook->purchase_count + playbook->action_count + playbook->use_count; i++)
        append(text, write_text(result->sentences[i]));
    put(object, "text", text);
    return object;
}
