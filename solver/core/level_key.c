/* A level as bytes, field by field, since a structure's padding may hold anything. */
#include "core/level.h"

void level_key(CaravanBudget *budget, MemoKey *key, const CaravanLevel *level) {
    const Graph *steps = level_steps(level);
    const CaravanWeather *weather = level->weather;
    const CaravanRules *rules = level->rules;
    size_t regions = (size_t)caravan_map_regions(level->map);
    const int64_t numbers[] = {
        (int64_t)regions,        steps->nodes,           level->start,        level->end,
        level->players,          weather->form,          weather->known_days, weather->chain,
        weather->max_sandstorms, rules->evening_purchase};
    MEMO_KEY_ADD(budget, key, numbers);
    MEMO_KEY_ADD(budget, key, weather->odds);
    MEMO_KEY_ADD(budget, key, weather->transitions);
    MEMO_KEY_ADD(budget, key, weather->possible);
    _Static_assert(offsetof(CaravanRules, evening_purchase) + sizeof(int64_t) == sizeof *rules,
                   "every rule is in the key");
    memo_key_add(budget, key, rules, offsetof(CaravanRules, evening_purchase));
    memo_key_add(budget, key, weather->known, (size_t)weather->known_days * sizeof *weather->known);
    memo_key_add(budget, key, level->mine, regions);
    memo_key_add(budget, key, level->village, regions);
    memo_key_add(budget, key, steps->first, ((size_t)steps->nodes + 1) * sizeof(int));
    memo_key_add(budget, key, steps->to, (size_t)steps->first[steps->nodes] * sizeof(int));
}
