#include "solo/playbook/draft.h"

#include <string.h>

int64_t *rule_bound(Rule *rule, int axis, int side) {
    bool is_least = side == LEAST;
    switch (axis) {
    case DAY_AXIS: return is_least ? &rule->least_day : &rule->most_day;
    case WATER_AXIS: return is_least ? &rule->least_stock.water : &rule->most_stock.water;
    case FOOD_AXIS: return is_least ? &rule->least_stock.food : &rule->most_stock.food;
    case SANDSTORM_AXIS: return is_least ? &rule->least_sandstorms : &rule->most_sandstorms;
    case CALM_DAY_AXIS: return is_least ? &rule->least_calm_day : &rule->most_calm_day;
    default: return &(is_least ? rule->least_items : rule->most_items)[axis - ITEM_AXIS];
    }
}

double rule_price(Rule rule, Prices prices) {
    /* "At the mine: mine" is plainer than "anywhere: mine", which means a stay elsewhere. */
    int tests = ((rule.regions != NULL) != (rule.action == CARAVAN_MINE)) + (rule.skies != ALL_SKIES);
    for (int axis = 0; axis < AXES; axis++) {
        bool has_least = *rule_bound(&rule, axis, LEAST) != open_bound(LEAST),
             has_most = *rule_bound(&rule, axis, MOST) != open_bound(MOST);
        tests += (has_least || has_most) + (has_least && has_most) * TESTS_OF_A_SECOND_BOUND;
    }
    return prices.rule + tests * prices.test;
}

double draft_price(const Draft *draft, Prices prices) {
    double price = 0;
    for (int list = 0; list < LISTS; list++)
        for (int i = 0; i < draft->counts[list]; i++) price += rule_price(draft->lists[list][i], prices);
    return price;
}

void draft_insert(Draft *draft, int list, int index, const Rule *rule) {
    Rule *at = &draft->lists[list][index];
    memmove(at + 1, at, (size_t)(draft->counts[list]++ - index) * sizeof *at);
    *at = *rule;
}

void draft_remove(Draft *draft, int list, int index) {
    Rule *at = &draft->lists[list][index];
    memmove(at, at + 1, (size_t)(--draft->counts[list] - index) * sizeof *at);
}

void playbook_set_list(CaravanPlaybook *playbook, int list, const Rule *rules, int count) {
    Rule **lists[LISTS] = {&playbook->purchases, &playbook->actions, &playbook->uses};
    int *counts[LISTS] = {&playbook->purchase_count, &playbook->action_count, &playbook->use_count};
    *lists[list] = (Rule *)rules;
    *counts[list] = count;
}

CaravanPlaybook draft_playbook(const Draft *draft) {
    CaravanPlaybook playbook = {.buy = draft->buy};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) playbook.buy_items[i] = (int32_t)draft->buy_items[i];
    for (int list = 0; list < LISTS; list++)
        playbook_set_list(&playbook, list, draft->lists[list], draft->counts[list]);
    return playbook;
}

bool draft_first_state(const Model *model, const Draft *draft, State *state) {
    *state = (State){.place = model->start, .stock = draft->buy};
    for (int i = 0; i < model->item_count; i++)
        state->items.count[i] = (int16_t)min64(draft->buy_items[i], INT16_MAX);
    CaravanMoney cost = model_items_cost(model, (Items){0}, state->items);
    state->funds = model->funds - pair_dot(model->opening.price, draft->buy) - cost;
    return cost >= 0 && state->funds >= 0 && model_load(model, draft->buy) <= model_room(model, state->items);
}

Draft draft_opening(const CaravanRow *opening) {
    Draft draft = {.buy = opening->stock};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) draft.buy_items[i] = opening->items[i];
    return draft;
}

CaravanPlaybook *draft_finish(CaravanBudget *budget, const Draft *draft) {
    CaravanPlaybook playbook = draft_playbook(draft);
    for (int list = 0; list < LISTS; list++) {
        Rule *rules = COPY(budget, Rule, draft->lists[list], draft->counts[list]);
        for (int i = 0; i < draft->counts[list]; i++) {
            rules[i].region_count = rules[i].regions != NULL;
            if (rules[i].regions) rules[i].regions = COPY(budget, int, rules[i].regions, 1);
        }
        playbook_set_list(&playbook, list, rules, draft->counts[list]);
    }
    return COPY(budget, CaravanPlaybook, &playbook, 1);
}
