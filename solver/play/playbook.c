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
    if (rule->use < 0 || rule->use > model->item_count)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/use", field),
                    "Use one of the level's items, or none.");
    for (int i = 0; rule->regions && i < rule->region_count; i++)
        map_require_region(budget, model->map, rule->regions[i],
                           budget_text(budget, "%s/if/regions/%d", field, i));
    bool is_empty = rule->least_day > rule->most_day || rule->least_calm_day > rule->most_calm_day ||
                    rule->least_sandstorms > rule->most_sandstorms ||
                    !pair_within(rule->least_stock, rule->most_stock);
    for (int i = 0; i < model->item_count; i++) is_empty |= rule->least_items[i] > rule->most_items[i];
    if (is_empty)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/if", field),
                    "A min is over its max, so the rule can never hold. Swap them, or remove the rule.");
}

CaravanStep playbook_opening(const Model *model, const CaravanPlaybook *playbook) {
    CaravanStep opening = {.action = CARAVAN_START, .place = model->start, .buy = playbook->buy};
    memcpy(opening.buy_items, playbook->buy_items, (size_t)model->item_count * sizeof *opening.buy_items);
    return opening;
}

static void check_items(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    for (int i = 0; i < model->item_count; i++)
        if (playbook->buy_items[i] < 0 || playbook->buy_items[i] > INT16_MAX)
            budget_fail(budget, CARAVAN_BAD_VALUE, "/playbook/buy",
                        "Buy from 0 to 32767 units of each item.");
    check_count(budget, playbook->use_count, "/playbook/uses");
    for (int i = 0; i < playbook->use_count; i++)
        check_tests(budget, model, &playbook->uses[i], budget_text(budget, "/playbook/uses/%d", i));
}

void playbook_check(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    check_count(budget, playbook->purchase_count, "/playbook/purchases");
    check_count(budget, playbook->action_count, "/playbook/actions");
    check_items(budget, model, playbook);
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
    int *next = navigator->next[goal] = NEW_RAW(budget, int, model->locations),
        end = model_destination(model);
    CaravanBudget *scratch = budget_scratch(budget);
    const Graph *moves = &model->map->terrain.steps, backwards = graph_reversed(scratch, moves);
    const int *distance = graph_distances(scratch, &backwards, goal, end);
    for (int place = 0; place < model->locations; place++) {
        /* On a round trip, a player at the end has yet to set out. */
        int least = place == goal && goal != end ? 0 : UNREACHED;
        next[place] = place;
        for (int arc = moves->first[place]; arc < moves->first[place + 1]; arc++) {
            int to = moves->to[arc];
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

bool rule_fits_day(const Rule *rule, int day, int location, CaravanSky sky) {
    if (day < rule->least_day || day > rule->most_day || !(rule->skies >> sky & 1)) return false;
    for (int i = 0; rule->regions && i < rule->region_count; i++)
        if (rule->regions[i] == location) return true;
    return !rule->regions;
}

bool rule_fits_counts(const Rule *rule, Items items, int day, int sandstorms) {
    if (day - sandstorms < rule->least_calm_day || day - sandstorms > rule->most_calm_day) return false;
    if (sandstorms < rule->least_sandstorms || sandstorms > rule->most_sandstorms) return false;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++)
        if (items.count[i] < rule->least_items[i] || items.count[i] > rule->most_items[i]) return false;
    return !rule->use || items.count[rule->use - 1];
}

bool rule_fits(const Model *model, const Rule *rule, const State *state, CaravanSky sky) {
    return rule_fits_stock(rule, state->stock) &&
           rule_fits_day(rule, state->day + 1, model_location(model, state->place), sky) &&
           rule_fits_counts(rule, state->items, state->day + 1, state->memory);
}

static int64_t most_sandstorms_of(const Rule *rules, int count) {
    int64_t most = 0;
    for (int i = 0; i < count; i++) {
        const Rule *rule = &rules[i];
        if (rule->least_calm_day || rule->most_calm_day < INT64_MAX) return INT64_MAX;
        most = max64(most,
                     rule->most_sandstorms < INT64_MAX ? rule->most_sandstorms + 1 : rule->least_sandstorms);
    }
    return most;
}

int playbook_most_sandstorms(const CaravanPlaybook *playbook) {
    int64_t most = max64(most_sandstorms_of(playbook->purchases, playbook->purchase_count),
                         max64(most_sandstorms_of(playbook->actions, playbook->action_count),
                               most_sandstorms_of(playbook->uses, playbook->use_count)));
    return (int)min64(most, CARAVAN_MAX_DAYS);
}

/* The first of the rules that holds on the morning after the state, or NULL. */
static const Rule *first_rule(const Model *model, const Rule *rules, int count, const State *state,
                              CaravanSky sky) {
    for (int i = 0; i < count; i++)
        if (rule_fits(model, &rules[i], state, sky)) return &rules[i];
    return NULL;
}

static int64_t most_boxes(int64_t wanted, int64_t room, int64_t weight, CaravanMoney funds,
                          CaravanMoney price) {
    int64_t boxes = min64(wanted, room / weight);
    return max64(price ? min64(boxes, funds / price) : boxes, 0);
}

Pair rule_top_up(const Model *model, const Shop *shop, Pair wanted, const State *state) {
    Pair buy = {0, 0}, stock = state->stock;
    CaravanMoney funds = state->funds;
    int64_t room = model_room(model, state->items) - model_load(model, stock);
    if (shop->sells[WATER])
        buy.water =
            most_boxes(wanted.water - stock.water, room, model->weight.water, funds, shop->price.water);
    if (shop->sells[FOOD])
        buy.food = most_boxes(wanted.food - stock.food, room - model_load(model, buy), model->weight.food,
                              funds - pair_dot(shop->price, buy), shop->price.food);
    return buy;
}

/* The item is kept if it would not protect the step, or would forbid it. */
static Step step_with(const Model *model, int day, CaravanSky sky, int place, CaravanAction action, int to,
                      int item) {
    Step step = model_step_with(model, day, sky, place, action, to, item);
    return item && step.obstacle ? model_step_with(model, day, sky, place, action, to, 0) : step;
}

Step rule_step(const Navigator *navigator, const Rule *rule, int day, int place, CaravanSky sky, int item) {
    const Model *model = navigator->model;
    CaravanAction action = rule ? rule->action : CARAVAN_MOVE;
    int here = model_location(model, place);
    int to =
        action == CARAVAN_MOVE ? navigator->next[rule ? rule->to : model_destination(model)][here] : here;
    if (to != here || (action == CARAVAN_MINE && model_is_mine(model, place))) {
        Step step = step_with(model, day, sky, place, action, to, item);
        if (!step.obstacle) return step;
    }
    return step_with(model, day, sky, place, CARAVAN_STAY, here, item);
}

Step playbook_decide(const Navigator *navigator, const CaravanPlaybook *playbook, State state, CaravanSky sky,
                     Pair *buy) {
    const Model *model = navigator->model;
    const Rule *purchase = model_has_shop(model, state.day, state.place)
                               ? first_rule(model, playbook->purchases, playbook->purchase_count, &state, sky)
                               : NULL;
    *buy = purchase ? rule_top_up(model, model_shop(model, state.day, state.place), purchase->top_up, &state)
                    : (Pair){0, 0};
    state.stock = pair_add(state.stock, *buy);
    const Rule *action = first_rule(model, playbook->actions, playbook->action_count, &state, sky),
               *use = first_rule(model, playbook->uses, playbook->use_count, &state, sky);
    return rule_step(navigator, action, state.day + 1, state.place, sky, use ? use->use : 0);
}

/* A morning's purchase is booked on the day before. */
CaravanPlay *playbook_play(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook,
                           const CaravanSky *skies) {
    Navigator navigator = navigator_open(budget, model, playbook);
    CaravanPlan *plan = plan_new(budget, model->days + 1);
    Player player = referee_new_player(model);
    player.step = plan->steps[0] = playbook_opening(model, playbook);
    referee_buy(model, 0, &player, 1);
    int sandstorms = 0;
    for (plan->length = 1; plan->length <= model->days && player.fate == CARAVAN_PLAYING; plan->length++) {
        int day = plan->length;
        Pair buy;
        State state = player_state(&player, day - 1);
        state.memory = sandstorms;
        sandstorms += skies[day - 1] == CARAVAN_SANDSTORM;
        Step step = playbook_decide(&navigator, playbook, state, skies[day - 1], &buy);
        if (!pair_is_zero(buy)) {
            player.step = (CaravanStep){.place = player.place, .buy = plan->steps[day - 1].buy = buy};
            referee_buy(model, day - 1, &player, 1);
        }
        player.step = plan->steps[day] = step_in_plan(&step);
        referee_play_alone(model, day, skies[day - 1], &player);
    }
    return play_alone(budget, model, skies, plan);
}
