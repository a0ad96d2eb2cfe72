/* A playbook's rules as sentences. Each is a list of whole clauses, so that each translates on its own. */
#include "play/playbook.h"

#include "play/words.h"

static const char *place_clause(CaravanBudget *budget, const Model *model, const Rule *rule) {
    const char *names = NULL;
    for (int i = 0; rule->regions && i < rule->region_count; i++)
        names = words_join(budget, names, N_(" or "), words_for_place(budget, model, rule->regions[i]));
    if (rule->regions && !names) return budget_message(budget, "Nowhere");
    return names ? budget_message(budget, "At %s", names) : NULL;
}

static const char *weather_clause(CaravanBudget *budget, const Model *model, const Rule *rule) {
    if (rule->skies == ALL_SKIES) return NULL;
    const char *names = NULL;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        if (rule->skies >> sky & 1)
            names = words_join(budget, names, N_(" or "), words_for_name(budget, model->sky_names[sky]));
    return names ? budget_message(budget, "in %s weather", names) : budget_message(budget, "in no weather");
}

static const char *day_clause(CaravanBudget *budget, long long least, long long most) {
    if (least == most) return budget_message(budget, "on day %lld", least);
    if (most == INT64_MAX) return least > 1 ? budget_message(budget, "from day %lld on", least) : NULL;
    return least > 1 ? budget_message(budget, "on days %lld to %lld", least, most)
                     : budget_message(budget, "up to day %lld", most);
}

static const char *calm_day_clause(CaravanBudget *budget, const Rule *rule) {
    const char *days = day_clause(budget, rule->least_calm_day, rule->most_calm_day);
    return days ? budget_message(budget, "%s (not counting sandstorm days)", days) : NULL;
}

static const char *sandstorm_clause(CaravanBudget *budget, long long least, long long most) {
    if (!most) return budget_message(budget, "after no sandstorm");
    if (least == 1 && most == 1) return budget_message(budget, "after exactly one sandstorm");
    if (least == most) return budget_message(budget, "after exactly %lld sandstorms", least);
    if (most == INT64_MAX)
        return least > 0 ? budget_message(budget, "after %lld or more sandstorms", least) : NULL;
    return budget_message(budget, "after %lld to %lld sandstorms", least, most);
}

static const char *water_clause(CaravanBudget *budget, long long least, long long most) {
    if (least == most) return budget_message(budget, "with exactly %lld water", least);
    if (most == INT64_MAX)
        return least > 0 ? budget_message(budget, "with at least %lld water", least) : NULL;
    return least > 0 ? budget_message(budget, "with %lld to %lld water", least, most)
                     : budget_message(budget, "with at most %lld water", most);
}

static const char *food_clause(CaravanBudget *budget, long long least, long long most) {
    if (least == most) return budget_message(budget, "with exactly %lld food", least);
    if (most == INT64_MAX) return least > 0 ? budget_message(budget, "with at least %lld food", least) : NULL;
    return least > 0 ? budget_message(budget, "with %lld to %lld food", least, most)
                     : budget_message(budget, "with at most %lld food", most);
}

static const char *item_clause(CaravanBudget *budget, long long least, long long most, const char *name) {
    if (!most) return budget_message(budget, "holding no %s", name);
    if (least == most) return budget_message(budget, "holding exactly %lld %s", least, name);
    if (most == INT64_MAX)
        return least > 0 ? budget_message(budget, "holding at least %lld %s", least, name) : NULL;
    return least > 0 ? budget_message(budget, "holding %lld to %lld %s", least, most, name)
                     : budget_message(budget, "holding at most %lld %s", most, name);
}

static const char *tests_of(CaravanBudget *budget, const Model *model, const Rule *rule,
                            const char *anywhere) {
    const char *place = place_clause(budget, model, rule), *text = place ? place : anywhere;
    const char *clauses[] = {weather_clause(budget, model, rule),
                             day_clause(budget, rule->least_day, rule->most_day),
                             calm_day_clause(budget, rule),
                             sandstorm_clause(budget, rule->least_sandstorms, rule->most_sandstorms),
                             water_clause(budget, rule->least_stock.water, rule->most_stock.water),
                             food_clause(budget, rule->least_stock.food, rule->most_stock.food)};
    for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++)
        text = words_join(budget, text, N_(", "), clauses[i]);
    for (int i = 0; i < model->item_count; i++)
        text = words_join(budget, text, N_(", "),
                          item_clause(budget, rule->least_items[i], rule->most_items[i],
                                      words_for_name(budget, model->item_names[i])));
    return text;
}

static const char *purchase_sentence(CaravanBudget *budget, const Model *model, const Rule *rule) {
    const char *tests = tests_of(budget, model, rule, budget_message(budget, "At any village"));
    if (pair_is_zero(rule->top_up)) return budget_message(budget, "%s: buy nothing.", tests);
    if (!rule->top_up.food)
        return budget_message(budget, "%s: top up to %lld water.", tests, (long long)rule->top_up.water);
    if (!rule->top_up.water)
        return budget_message(budget, "%s: top up to %lld food.", tests, (long long)rule->top_up.food);
    return budget_message(budget, "%s: top up to %lld water and %lld food.", tests,
                          (long long)rule->top_up.water, (long long)rule->top_up.food);
}

static const char *action_sentence(CaravanBudget *budget, const Model *model, const Rule *rule) {
    const char *tests = tests_of(budget, model, rule, budget_message(budget, "Anywhere"));
    if (rule->action == CARAVAN_MINE && !rule->regions)
        return budget_message(budget, "%s: mine, or stay if there is no mine.", tests);
    if (rule->action == CARAVAN_MINE) return budget_message(budget, "%s: mine.", tests);
    if (rule->action == CARAVAN_STAY) return budget_message(budget, "%s: stay.", tests);
    return budget_message(budget, "%s: go to %s.", tests, words_for_place(budget, model, rule->to));
}

static const char *use_sentence(CaravanBudget *budget, const Model *model, const Rule *rule) {
    const char *tests = tests_of(budget, model, rule, budget_message(budget, "Anywhere"));
    if (!rule->use) return budget_message(budget, "%s: use no item.", tests);
    return budget_message(budget, "%s: use one %s, if one is left and it protects.", tests,
                          words_for_name(budget, model->item_names[rule->use - 1]));
}

const char *const *playbook_describe(CaravanBudget *budget, const Model *model,
                                     const CaravanPlaybook *playbook) {
    const char **sentences = NEW(budget, const char *,
                                 playbook->purchase_count + playbook->action_count + playbook->use_count),
               **next = sentences;
    for (int i = 0; i < playbook->purchase_count; i++)
        *next++ = purchase_sentence(budget, model, &playbook->purchases[i]);
    for (int i = 0; i < playbook->action_count; i++)
        *next++ = action_sentence(budget, model, &playbook->actions[i]);
    for (int i = 0; i < playbook->use_count; i++) *next++ = use_sentence(budget, model, &playbook->uses[i]);
    return sentences;
}
