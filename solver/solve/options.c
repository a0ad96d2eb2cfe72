#include "solve/options.h"

#include "play/play.h"

#include <string.h>

static bool is_restricted(const CaravanOptions *options) {
    return options->purchase || options->route || options->plan;
}

static void check_alternatives(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    const char *field = "/options/alternatives";
    if (options->alternatives < 0 || options->alternatives > CARAVAN_MAX_ALTERNATIVES)
        budget_fail(budget, options->alternatives < 0 ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, field,
                    "Ask for 1 to %d alternatives.", CARAVAN_MAX_ALTERNATIVES);
    if (model->players > 1)
        budget_fail(
            budget, CARAVAN_UNSUPPORTED, field,
            "With several players, what an itinerary pays depends on the others. Set players to 1, or "
            "leave alternatives out.");
    if (!model->weather.is_known)
        budget_fail(
            budget, CARAVAN_UNSUPPORTED, field,
            "In unknown weather the itinerary depends on the days to come. Give a list of days as the "
            "weather, or leave alternatives out.");
    if (is_restricted(options))
        budget_fail(budget, CARAVAN_UNSUPPORTED, field,
                    "Alternatives are ranked among all plans. Leave out either alternatives or %s.",
                    options->route  ? "route"
                    : options->plan ? "plan"
                                    : "buy");
}

static void require_known_solo(CaravanBudget *budget, const Model *model, const char *field) {
    if (model->players > 1 || !model->weather.is_known)
        budget_fail(budget, CARAVAN_UNSUPPORTED, field,
                    "%s works for one player in known weather. Leave it out.", strrchr(field, '/') + 1);
}

static void check_method(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    const char *field = "/options/method";
    if (options->method != CARAVAN_MILP) budget_fail(budget, CARAVAN_BAD_VALUE, field, "Use search or milp.");
    require_known_solo(budget, model, field);
    if (is_restricted(options))
        budget_fail(budget, CARAVAN_UNSUPPORTED, field,
                    "milp solves whole levels. Use search with buy, a route or a plan.");
}

static void check_players(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    if (options->plan) require_known_solo(budget, model, "/plan");
    bool are_several = model_entrants(model) > 1;
    const char *field = options->route ? "/route" : options->plan ? "/plan" : "/buy";
    if (are_several && is_restricted(options))
        budget_fail(budget, CARAVAN_UNSUPPORTED, field,
                    "%s works for one player. Leave it out, or set players to 1.", field + 1);
    if (!are_several && options->plans)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/plans",
                    "A best reply needs several players. Set players, or leave plans out.");
}

static void check_plans(CaravanBudget *budget, const Model *model, const CaravanPlan *const *plans) {
    if (!model->weather.is_known)
        budget_fail(
            budget, CARAVAN_UNSUPPORTED, "/plans",
            "A best reply to fixed plans needs known weather. Give a list of days, or leave plans out.");
    int open = 0;
    for (int i = 0; i < model_entrants(model); i++) {
        if (plans[i]) plan_check(budget, model, plans[i], budget_text(budget, "/plans/%d", i));
        open += !plans[i];
    }
    if (open != 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/plans",
                    "Make exactly one plan null: that of the player whose best reply you want.");
}

static void check_concept(CaravanBudget *budget, const Model *model, CaravanConcept concept) {
    if ((unsigned)concept > CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/concept", "Use nash, cooperative or symmetric.");
    if (concept == CARAVAN_SYMMETRIC && !model->weather.is_known)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "symmetric needs known weather. Use nash or cooperative.");
}

/* These are worked out after the solve, which is too late to refuse one. */
static void check_further_parts(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    if (options->wants_hindsight && model->weather.is_worst_case)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/extras",
                    "The worst case has no odds to average over. Give probabilities.");
    if (options->limits_rules && options->max_rules < 0)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/max_rules", "Allow 0 rules or more.");
    if (options->wants_playbook && is_restricted(options))
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/extras",
                    "A playbook chooses its own purchase and path. Leave out buy and route, or ask for the "
                    "extra policy.");
}

void options_check(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    if (options->alternatives) check_alternatives(budget, model, options);
    check_players(budget, model, options);
    if (options->method != CARAVAN_SEARCH) check_method(budget, model, options);
    if (options->plans)
        check_plans(budget, model, options->plans);
    else if (model_entrants(model) > 1)
        check_concept(budget, model, options->solution_concept);
    if (model->players == 1 && !model->weather.is_known) check_further_parts(budget, model, options);
}
