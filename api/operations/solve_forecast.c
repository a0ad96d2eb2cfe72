#include "operations/solve_forecast.h"

#include "write/estimates.h"
#include "write/play.h"
#include "write/playbook.h"
#include "write/policy.h"

static json_t *write_information(const CaravanSolution *forecast) {
    const CaravanHindsight *hindsight = forecast->hindsight;
    CaravanEstimate optimum = hindsight->clairvoyant;
    json_t *object = json_pack("{si}", "samples", hindsight->samples);
    put_estimate(object, "known_weather_optimum", optimum, write_coins);
    double own = forecast->objective.value;
    CaravanEstimate excess = {
        .value = optimum.value - own, .low = optimum.low - own, .high = optimum.high - own};
    put_estimate(object, "value", excess, write_coins);
    return object;
}

void put_forecast_extras(json_t *reply, const Game *game, const CaravanOptions *options,
                         const CaravanSolution *forecast) {
    if (options->wants_hindsight)
        put(reply, "value_of_information", forecast->hindsight ? write_information(forecast) : NULL);
    if (options->wants_playbook)
        put(reply, "playbook",
            forecast->playbook ? write_playbook(game, forecast->playbook, forecast->playbook_result) : NULL);
    if (options->score_on) put(reply, "scores", write_scores(game, forecast));
    if (options->wants_policy)
        put(reply, "policy", write_policy(&game->level_map, forecast->policy, forecast->policy_length));
}

void warn_of_policy(Call *call, const CaravanSolution *forecast) {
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

json_t *forecast_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *forecast) {
    Call *call = game->call;
    warn_of_policy(call, forecast);
    json_t *reply = reply_open(call, "forecast", forecast->status, forecast->stopped);
    if (forecast->reason) put(reply, "reason", write_reason(forecast->reason));
    put(reply, "objective", write_coins(forecast->objective.value));
    put(reply, "bound", write_bound(forecast->upper_bound));
    put(reply, "success_probability", write_probability(forecast->success_probability));
    put(reply, "outcomes", write_outcomes(forecast->outcomes));
    put(reply, "text", write_gap_text(game, forecast));
    put(reply, "exact", json_pack("[sss]", "objective", "success_probability", "outcomes.mean"));
    put(reply, "sampled",
        json_pack("[sss*]", "outcomes.quantiles", "outcomes.histogram",
                  options->wants_hindsight ? "value_of_information" : NULL));
    put_forecast_extras(reply, game, options, forecast);
    put(reply, "weather", write_skies(&game->level_map, forecast->skies, (int)game->level->rules->deadline));
    put(reply, "strategy", write_strategy(game, forecast->play));
    put_outcome(reply, &game->level_map, forecast->play);
    return reply_close(call, reply, forecast->nodes);
}
