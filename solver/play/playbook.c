#include "play/playbook.h"

#include "play/play.h"

#include <stdlib.h>
#include <string.h>

static void check_count(CaravanBudget *budget, int count, const char *field) {
    if (count < 0 || count > CARAVAN_MAX_PLAYBOOK_RULES)
        budget_fail(budget, CARAVAN_LIMIT, field,
                    "A list of a playbook has at most %d rules. Merge or remove some.",
                    CARAVAN_MAX_PLAYBOOK_RULES);
}

static void check_boxes(CaravanBudget *budget, Pair boxes, const char *field) {
    if (!pair_within((Pair){0, 0}, boxes) || !pair_within(boxes, (Pair){CARAVAN_MAX_LOAD, CARAVAN_MAX_LOAD}))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Buy from 0 to 1000000 boxes of each good.");
}

static void check_tests(CaravanBudget *budget, const Model *model, const Rule *rule, const char *field) {
    if (!rule->skies && !rule->most_day && pair_is_zero(rule->most_stock))
        budget_fail(budget, CARAVAN_BAD_VALUE, field,
                    "This rule can never hold. In C, begin it from CARAVAN_RULE_FOR_ANY_STATE.");
    for (int i = 0; rule->regions && i < rule->region_count; i++)
        map_require_region(budget, model->map, rule->regions[i],
                           budget_text(budget, "%s/if/regions/%d", field, i));
    if (rule->least_day > rule->most_day || !pair_within(rule->least_stock, rule->most_stock))
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/if", field),
                    "A min is over its max, so the rule can never hold. Swap them, or remove the rule.");
}

void playbook_check(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    check_count(budget, playbook->purchase_count, "/playbook/purchases");
    check_count(budget, playbook->action_count, "/playbook/actions");
    if (model->item_count)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/rules/items",
                    "A playbook's rules cannot buy, use or count items. Leave the items out, or use a plan "
                    "or /advise.");
    check_boxes(budget, playbook->buy, "/playbook/buy");
    for (int i = 0; i < playbook->purchase_count; i++) {
        const Rule *rule = &playbook->purchases[i];
        const char *field = budget_text(budget, "/playbook/purchases/%d", i);
        check_tests(budget, model, rule, field);
        check_boxes(budget, rule->top_up, budget_text(budget, "%s/top_up", field));
        if (model->buys_in_evening && rule->skies != ALL_SKIES)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/if/weather", field),
                        "An evening's purchase comes before the weather is seen. Remove this test, or set "
                        "village_purchase to morning.");
    }
    for (int i = 0; i < playbook->action_count; i++) {
        const Rule *rule = &playbook->actions[i];
        const char *field = budget_text(budget, "/playbook/actions/%d", i);
        check_tests(budget, model, rule, field);
        if ((unsigned)rule->action >= ACTIONS)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/do", field),
                        "Use mine, stay or go.");
        if (rule->action == CARAVAN_MOVE)
            map_require_region(budget, model->map, rule->to, budget_text(budget, "%s/to", field));
    }
}

static bool is_integer(const char *name, long long *number) {
    char *end;
    *number = strtoll(name, &end, 10);
    return !*end;
}

/* Integers go by value and before other names, which go by their bytes. Waypoints come last. */
static bool has_lesser_id(const CaravanMap *map, int a, int b) {
    if (a >= caravan_map_regions(map) || b >= caravan_map_regions(map)) return a < b;
    const char *first = caravan_map_name(map, a), *second = caravan_map_name(map, b);
    long long x, y;
    bool has_x = is_integer(first, &x), has_y = is_integer(second, &y);
    if (has_x != has_y) return has_x;
    return has_x && x != y ? x < y : strcmp(first, second) < 0;
}

void navigator_add_goal(CaravanBudget *budget, Navigator *navigator, int goal) {
    const Model *model = navigator->model;
    if (navigator->next[goal]) return;
    budget_poll(budget);
    int *next = navigator->next[goal] = NEW_RAW(budget, int, model->places), end = model_destination(model);
    CaravanBudget *scratch = budget_scratch(budget);
    Graph backwards = graph_reversed(scratch, &model->moves);
    const int *distance = graph_distances(scratch, &backwards, goal, end);
    for (int place = 0; place < model->places; place++) {
        /* On a round trip, a player at the end has yet to set out. */
        int least = place == goal && goal != end ? 0 : UNREACHED;
        next[place] = place;
        for (int arc = model->moves.first[place]; arc < model->moves.first[place + 1]; arc++) {
            int to = model->moves.to[arc];
            if ((to == end && goal != end) || distance[to] == UNREACHED || distance[to] + 1 > least) continue;
            if (distance[to] + 1 < least || has_lesser_id(model->map, to, next[place])) next[place] = to;
            least = distance[to] + 1;
        }
    }
    budget_clear(scratch);
}

Navigator navigator_open(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    Navigator navigator = {.model = model, .next = NEW(budget, int *, caravan_map_regions(model->map))};
    navigator_add_goal(budget, &navigator, model_destination(model));
    for (int i = 0; playbook && i < playbook->action_count; i++)
        if (playbook->actions[i].action == CARAVAN_MOVE)
            navigator_add_goal(budget, &navigator, playbook->actions[i].to);
    return navigator;
}

bool rule_fits_day(const Rule *rule, int day, int place, CaravanSky sky) {
    if (day < rule->least_day || day > rule->most_day || !(rule->skies >> sky & 1)) return false;
    for (int i = 0; rule->regions && i < rule->region_count; i++)
        if (rule->regions[i] == place) return true;
    return !rule->regions;
}

const Rule *rule_first(const Rule *rules, int count, int day, int place, CaravanSky sky, Pair stock) {
    for (int i = 0; i < count; i++)
        if (rule_fits_stock(&rules[i], stock) && rule_fits_day(&rules[i], day, place, sky)) return &rules[i];
    return NULL;
}

static int64_t most_boxes(int64_t wanted, int64_t room, int64_t weight, CaravanMoney funds,
                          CaravanMoney price) {
    int64_t boxes = min64(wanted, room / weight);
    return max64(price ? min64(boxes, funds / price) : boxes, 0);
}

Pair rule_top_up(const Model *model, const Shop *shop, Pair wanted, Pair stock, CaravanMoney funds) {
    Pair buy = {0, 0};
    int64_t room = model->load_limit - model_load(model, stock);
    if (shop->sells[WATER])
        buy.water =
            most_boxes(wanted.water - stock.water, room, model->weight.water, funds, shop->price.water);
    if (shop->sells[FOOD])
        buy.food = most_boxes(wanted.food - stock.food, room - model_load(model, buy), model->weight.food,
                              funds - pair_dot(shop->price, buy), shop->price.food);
    return buy;
}

Step rule_step(const Navigator *navigator, const Rule *rule, int day, int place, CaravanSky sky) {
    const Model *model = navigator->model;
    if (rule && rule->action == CARAVAN_MINE && model_is_mine(model, place))
        return model_step(model, day, sky, CARAVAN_MINE, place);
    if (!rule || rule->action == CARAVAN_MOVE) {
        int to = navigator->next[rule ? rule->to : model_destination(model)][place];
        Step move = model_step(model, day, sky, CARAVAN_MOVE, to);
        if (to != place && !move.obstacle) return move;
    }
    return model_step(model, day, sky, CARAVAN_STAY, place);
}

Step playbook_decide(const Navigator *navigator, const CaravanPlaybook *playbook, int day, int place,
                     CaravanSky sky, Pair stock, CaravanMoney funds, Pair *buy) {
    const Model *model = navigator->model;
    const Rule *rule = NULL;
    if (day > 1 && model_has_shop(model, place))
        rule = rule_first(playbook->purchases, playbook->purchase_count, day, place, sky, stock);
    *buy = rule ? rule_top_up(model, model_shop(model, day - 1, place), rule->top_up, stock, funds)
                : (Pair){0, 0};
    rule = rule_first(playbook->actions, playbook->action_count, day, place, sky, pair_add(stock, *buy));
    return rule_step(navigator, rule, day, place, sky);
}

/* A morning's purchase is booked on the day before. */
CaravanPlay *playbook_play(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook,
                           const CaravanSky *skies) {
    Navigator navigator = navigator_open(budget, model, playbook);
    CaravanPlan *plan = plan_new(budget, model->days + 1);
    Player player = referee_new_player(model);
    player.step = plan->steps[0] =
        (CaravanStep){.action = CARAVAN_START, .place = model->start, .buy = playbook->buy};
    referee_buy(model, 0, &player, 1);
    for (plan->length = 1; plan->length <= model->days && player.fate == CARAVAN_PLAYING; plan->length++) {
        int day = plan->length;
        Pair buy;
        Step step = playbook_decide(&navigator, playbook, day, player.place, skies[day - 1], player.stock,
                                    player.funds, &buy);
        if (!pair_is_zero(buy)) {
            player.step = (CaravanStep){.place = player.place, .buy = plan->steps[day - 1].buy = buy};
            referee_buy(model, day - 1, &player, 1);
        }
        player.step = plan->steps[day] = step_in_plan(&step);
        referee_play_alone(model, day, skies[day - 1], &player);
    }
    return play_alone(budget, model, skies, plan);
}
