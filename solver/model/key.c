/* A model as bytes, field by field, since a structure's padding may hold anything. */
#include "model/model.h"

static void add_shop(CaravanBudget *budget, MemoKey *key, const Shop *shop) {
    MEMO_KEY_ADD(budget, key, shop->is_open);
    MEMO_KEY_ADD(budget, key, shop->sells);
    MEMO_KEY_ADD(budget, key, shop->price);
    MEMO_KEY_ADD(budget, key, shop->crowded_price);
}

static void add_weather(CaravanBudget *budget, MemoKey *key, const Weather *weather) {
    const int64_t numbers[] = {weather->is_known,   weather->is_worst_case, weather->is_chain,
                               weather->known_days, weather->memories,      weather->max_sandstorms,
                               weather->kinds};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, weather->odds);
    MEMO_KEY_ADD(budget, key, weather->transitions);
    memo_key_add(budget, key, weather->known, (size_t)weather->known_days * sizeof *weather->known);
}

static void add_conditions(CaravanBudget *budget, MemoKey *key, const Conditions *conditions) {
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) {
        MEMO_KEY_ADD(budget, key, conditions[sky].consumption);
        MEMO_KEY_ADD(budget, key, conditions[sky].halts);
    }
}

static void add_item(CaravanBudget *budget, MemoKey *key, const Item *item) {
    const int64_t numbers[] = {item->weight, item->is_sold, item->pack, item->price, item->value};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, item->protects);
    add_conditions(budget, key, item->protected);
}

static void add_grounds(CaravanBudget *budget, MemoKey *key, const Model *model) {
    const Rules *rules = &model->rules;
    for (int i = 0; i < rules->ground_count; i++) {
        const Ground *ground = &rules->grounds[i];
        const int64_t numbers[] = {ground->factor, ground->skies != NULL};
        MEMO_KEY_ADD(budget, key, numbers);
        MEMO_KEY_ADD(budget, key, ground->instead);
        if (ground->skies) memo_key_add(budget, key, ground->skies, (size_t)model->days * sizeof(CaravanSky));
    }
    if (rules->ground_at) memo_key_add(budget, key, rules->ground_at, (size_t)model->places);
}

static void add_rules(CaravanBudget *budget, MemoKey *key, const Model *model) {
    const Rules *rules = &model->rules;
    const int64_t numbers[] = {rules->end,     rules->is_round_trip, rules->forfeits,  rules->usual_income,
                               rules->penalty, rules->ground_count,  model->item_count};
    MEMO_KEY_ADD(budget, key, numbers);
    add_conditions(budget, key, rules->conditions);
    for (int i = 0; i < model->item_count; i++) add_item(budget, key, &rules->items[i]);
    add_grounds(budget, key, model);
    MEMO_KEY_ADD(budget, key, rules->action_factors);
    MEMO_KEY_ADD(budget, key, rules->lost_days);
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
    add_rules(budget, key, model);
    for (const Site *site = model->sites; site < model->sites + model->site_count; site++) {
        const int64_t terms[] = {site->is_mine, site->income, site->first_day, site->last_day, site->lasts};
        MEMO_KEY_ADD(budget, key, terms);
        MEMO_KEY_ADD(budget, key, site->yield);
        add_shop(budget, key, &site->shop);
    }
    const Graph *moves = &model->moves;
    memo_key_add(budget, key, model->site_at, (size_t)model->places);
    memo_key_add(budget, key, moves->first, ((size_t)moves->nodes + 1) * sizeof(int));
    memo_key_add(budget, key, moves->to, (size_t)moves->first[moves->nodes] * sizeof(int));
}
