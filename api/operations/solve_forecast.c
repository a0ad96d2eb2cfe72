/* /solve for one player in unknown weather. */
#include "operations/solve_forecast.h"

#include "read/restriction.h"
#include "write/estimates.h"
#include "write/play.h"
#include "write/playbook.h"

#include <caravan/own_rules.h>

static json_t *write_range(CaravanPair least, CaravanPair most) {
    return json_pack("{s[II]s[II]}", "water", (json_int_t)least.water, (json_int_t)most.water, "food",
                     (json_int_t)least.food, (json_int_t)most.food);
}

static json_t *write_rule(const LevelMap *level_map, const CaravanRule *rule) {
    json_t *row = json_object(), *to = json_object();
    put(row, "day", json_integer(rule->day));
    put_place(row, level_map, rule->from, -1);
    put(row, "weather", write_sky(level_map, rule->sky));
    put(row, "stock", write_range(rule->least_stock, rule->most_stock));
    if (rule->most_buy.water || rule->most_buy.food)
        put(row, "buy", write_range(rule->least_buy, rule->most_buy));
    put(row, "action", write_text(caravan_action_name(rule->action)));
    put_place(to, level_map, rule->to, rule->from);
    if (rule->action == CARAVAN_MOVE) put(row, "to", to);
    put_use(row, level_map, rule->use);
    put(row, "probability", write_probability(rule->probability));
    return row;
}

/* The main answer stands even if this part is cut short. */
static json_t *write_information(const Game *game, const Options *options,
                                 const CaravanRestriction *restriction, const CaravanForecast *forecast) {
    CaravanHindsight *hindsight;
    CaravanError error =
        caravan_hindsight_restricted(game->call->budget, game->level, restriction, options->seed, &hindsight);
    if (call_note_stop(game->call, error)) return NULL;
    CaravanEstimate optimum = hindsight->clairvoyant;
    json_t *object = json_pack("{si}", "samples", hindsight->samples);
    put_estimate(object, "known_weather_optimum", optimum, write_coins);
    double own = forecast->objective;
    CaravanEstimate excess = {
        .value = optimum.value - own, .low = optimum.low - own, .high = optimum.high - own};
    put_estimate(object, "value", excess, write_coins);
    return object;
}

/* Likewise. */
static json_t *write_best_playbook(const Game *game) {
    Call *call = game->call;
    CaravanPlaybook *playbook;
    CaravanScore *score;
    if (call_note_stop(call, caravan_find_playbook(call->budget, game->level, &playbook))) return NULL;
    if (call_note_stop(call, caravan_score_playbook(call->budget, game->level, playbook, &score)))
        return NULL;
    return write_playbook(game, playbook, score);
}

static void put_extras(json_t *reply, const Game *game, const Options *options,
                       const CaravanRestriction *restriction, const CaravanForecast *forecast) {
    if (options->given & EXTRA_INFORMATION)
        put(reply, "value_of_information",
            forecast->play ? write_information(game, options, restriction, forecast) : NULL);
    if (options->given & EXTRA_PLAYBOOK)
        put(reply, "playbook", forecast->play ? write_best_playbook(game) : NULL);
    if (!(options->given & EXTRA_POLICY)) return;
    json_t *rules = json_array();
    for (int i = 0; i < forecast->rule_count; i++)
        append(rules, write_rule(&game->level_map, forecast->rules[i]));
    put(reply, "policy", rules);
}

void warn_of_policy(Call *call, const CaravanForecast *forecast) {
    if (forecast->funds_bind && forecast->status == CARAVAN_FEASIBLE)
        call_warn(call, "funds_bind", "/rules/initial_funds",
                  "Funds can run short in a village, and the best policy is not proven. The objective is "
                  "what this one earns, and none earns more than bound.");
    if (forecast->funds_bind && forecast->status == CARAVAN_UNKNOWN)
        call_warn(
            call, "funds_bind", "/rules/initial_funds",
            "Funds can run short in a village, and no policy was found that is sure to keep within them.");
    if (!forecast->funds_bind && forecast->status == CARAVAN_FEASIBLE && !forecast->stopped)
        call_warn(call, "not_proven", "",
                  "The best policy is not proven. The objective is what this one earns, and none earns more "
                  "than bound.");
    if (forecast->fails_on_purpose)
        call_warn(call, "fails_on_purpose", "/rules/failure_penalty",
                  "failure_penalty is so small that the policy fails on purpose: it could arrive more often. "
                  "Raise the penalty.");
    else if (forecast->success_probability == 0 &&
             (field_get(field_root(call), "buy").value || field_get(field_root(call), "route").value))
        call_warn(call, "never_arrives", "",
                  "With the buy or route that was given, the policy arrives in no weather. Change it, or "
                  "leave it out.");
    else if (forecast->success_probability == 0)
        call_warn(call, "never_arrives", "",
                  "The policy arrives in no weather. Check the deadline, load_limit and initial_funds.");
}

/* The extras are worked out after the solve, which is too late to refuse one. */
static void refuse_unsuited_extras(const Game *game, const Options *options,
                                   const CaravanRestriction *restriction) {
    Field extras = field_get(options->field, "extras");
    if (options->given & EXTRA_INFORMATION && game->level->weather->form == CARAVAN_WEATHER_WORST)
        FIELD_FAIL(extras, "unsupported", "The worst case has no odds to average over. Give probabilities.");
    if (!(options->given & EXTRA_PLAYBOOK)) return;
    if (restriction->purchase || restriction->route)
        FIELD_FAIL(extras, "unsupported",
                   "A playbook chooses its own purchase and path. Leave out buy and route, or ask for the "
                   "extra policy.");
    if (game->level->own && game->level->own->item_count)
        call_fail(game->call, "unsupported", "/rules/items",
                  "A playbook's rules cannot buy, use or count items. Leave the items out, or use a plan "
                  "or /advise.");
}

json_t *solve_forecast(const Game *game, const Options *options) {
    Call *call = game->call;
    const CaravanSky *skies = skies_to_play(game, options);
    CaravanRestriction restriction = read_restriction(game);
    refuse_unsuited_extras(game, options, &restriction);
    CaravanForecast *forecast;
    call_check(call,
               caravan_solve_forecast_restricted(call->budget, game->level, &restriction, skies,
                                                 options->seed, options->given & EXTRA_POLICY, &forecast));
    warn_of_policy(call, forecast);
    json_t *reply = reply_open(call, "forecast", forecast->status, forecast->stopped);
    if (forecast->reason) put(reply, "reason", write_reason(forecast->reason));
    put(reply, "objective", write_coins(forecast->objective));
    put(reply, "bound", forecast->reason ? NULL : write_bound(forecast->bound));
    put(reply, "success_probability", write_probability(forecast->success_probability));
    put(reply, "outcomes", write_outcomes(forecast->outcomes));
    put(reply, "exact", json_pack("[sss]", "objective", "success_probability", "outcomes.mean"));
    put(reply, "sampled",
        json_pack("[sss*]", "outcomes.quantiles", "outcomes.histogram",
                  options->given & EXTRA_INFORMATION ? "value_of_information" : NULL));
    put_extras(reply, game, options, &restriction, forecast);
    put(reply, "weather", write_skies(&game->level_map, skies, (int)game->level->rules->deadline));
    put(reply, "strategy", write_strategy(game, forecast->play));
    put_outcome(reply, &game->level_map, forecast->play);
    return reply_close(call, reply, forecast->nodes);
}
