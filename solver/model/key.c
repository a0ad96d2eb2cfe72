/* A model as bytes, field by field, since a structure's padding may hold anything. */
#include "model/model.h"

static void add_shop(CaravanBudget *budget, MemoKey *key, const Shop *shop) {
    MEMO_KEY_ADD(budget, key, shop->is_open);
    MEMO_KEY_ADD(budget, key, shop->price);
    MEMO_KEY_ADD(budget, key, shop->crowded_price);
}

static void add_weather(CaravanBudget *budget, MemoKey *key, const Weather *weather) {
    const int64_t numbers[] = {weather->is_known,   weather->is_worst_case, weather->is_chain,
                               weather->known_days, weather->memories,      weather->max_sandstorms};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, weather->odds);
    MEMO_KEY_ADD(budget, key, weather->transitions);
    memo_key_add(budget, key, weather->known, (size_t)weather->known_days * sizeof *weather->known);
}

static void add_rules(CaravanBudget *budget, MemoKey *key, const Rules *rules) {
    const int64_t numbers[] = {rules->end, rules->usual_income, rules->penalty};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, rules->consumption);
    MEMO_KEY_ADD(budget, key, rules->action_factors);
    MEMO_KEY_ADD(budget, key, rules->refund_price);
    add_shop(budget, key, &rules->usual_shop);
}

void model_key(CaravanBudget *budget, MemoKey *key, const Model *model) {
    const int64_t numbers[] = {model->places,     model->start,      model->days,           model->players,
                               model->load_limit, model->site_count, model->buys_in_evening};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, model->weight);
    add_shop(budget, key, &model->opening);
    add_weather(budget, key, &model->weather);
    add_rules(budget, key, &model->rules);
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++) {
        MEMO_KEY_ADD(budget, key, site->is_mine);
        MEMO_KEY_ADD(budget, key, site->income);
        add_shop(budget, key, &site->shop);
    }
    const Graph *moves = &model->moves;
    memo_key_add(budget, key, model->site_at, (size_t)model->places);
    memo_key_add(budget, key, moves->first, ((size_t)moves->nodes + 1) * sizeof(int));
    memo_key_add(budget, key, moves->to, (size_t)moves->first[moves->nodes] * sizeof(int));
}
