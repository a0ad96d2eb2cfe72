#include "operations/solve_rivals.h"

#include "operations/solve_forecast.h"
#include "operations/solve_known.h"
#include "read/options.h"
#include "wire/dump.h"
#include "write/crowding.h"
#include "write/estimates.h"
#include "write/mixture.h"
#include "write/policy.h"

#include <math.h>

/* A smaller risk of failing is the ordinary price of a lighter pack, and earns no warning. */
#define NOTABLE_RISK 0.01

static const char sampled_deviations[] =
    N_("One player changes policy, unforeseen by the others, to the best of: going straight to the end, "
       "playing as if alone, and the best one-player policy for the share of each day's mining that the "
       "others leave. Each is tried with several day-0 purchases, and makes its best move against what the "
       "others do that day. Plans to starve another player by crowding are not covered.");

static void put_figure(json_t *object, const char *key, CaravanEstimate figure, json_t *(*write)(double),
                       bool is_sampled) {
    if (is_sampled && !isnan(figure.value))
        put_estimate(object, key, figure, write);
    else
        put(object, key, write(figure.value));
}

static json_t *write_rival(const Game *game, const CaravanRival *rival, int number, bool is_sampled) {
    json_t *object = json_pack("{si}", "player", number);
    put_figure(object, "objective", rival->objective, write_coins, is_sampled);
    put_figure(object, "regret", rival->regret, write_coins, is_sampled);
    put_figure(object, "success_probability", rival->success_probability, write_probability, is_sampled);
    if (game->level->weather->form != CARAVAN_WEATHER_KNOWN)
        put(object, "outcomes", write_outcomes(rival->outcomes));
    put(object, "strategy", write_strategy(game, rival->play));
    put_outcome(object, &game->level_map, rival->play);
    return object;
}

/* Null if the work was cut short. */
static void put_policy(json_t *object, const Game *game, const CaravanRival *rival) {
    json_t *text = rival->sentences ? json_array() : NULL;
    for (int i = 0; rival->sentences && i < rival->sentence_count; i++)
        append(text, write_text(rival->sentences[i]));
    put(object, "policy", text ? write_policy(&game->level_map, rival->policy, rival->policy_length) : NULL);
    put(object, "text", text);
}

static void put_players(json_t *reply, const Game *game, bool with_policies,
                        const CaravanSolution *solution) {
    json_t *players = json_array();
    const CaravanPlay *plays[CARAVAN_MAX_TEAMS];
    for (int i = 0; i < solution->player_count; i++) {
        json_t *player = write_rival(game, solution->players[i], i + 1, solution->samples);
        if (with_policies) put_policy(player, game, solution->players[i]);
        append(players, player);
        plays[i] = solution->players[i]->play;
    }
    put(reply, "players", players);
    put(reply, "crowding",
        write_crowding(&game->level_map, plays, has_teams(game->level) ? 0 : solution->player_count));
}

static const char *deviations_of(const Call *call, const CaravanSolution *solution) {
    if (isnan(solution->regret)) return NULL;
    if (solution->regret_is_proven)
        return call_translate(call, "Every plan that one player could change to.");
    if (solution->samples) return call_translate(call, sampled_deviations);
    return call_translate(call,
                          "The schedules that are best for a player alone, each with its best purchase.");
}

static void warn_of_no_equilibrium(Call *call, const CaravanSolution *solution, bool is_mixed) {
    const CaravanEquilibrium *costly = solution->costly_equilibrium;
    if (costly)
        call_warn(
            call, "costly_equilibrium", "",
            "In the symmetric equilibrium that was found, each player fails with probability %s and can "
            "expect %.2f. It is in costly_equilibrium. The mixture shown pays more, but only if nobody "
            "changes alone.",
            probability_text(mixture_failure(costly->mixture, costly->chance_count), 3,
                             (char[NUMBER_TEXT_BYTES]){0}),
            costly->objective);
    else if (is_mixed)
        call_warn(call, "no_equilibrium", "",
                  "No symmetric equilibrium was proven. This is the mixture against which the least gain was "
                  "found.");
    else
        call_warn(call, "no_equilibrium", "",
                  "No pure equilibrium was proven. This is the play with the least regret that was found.");
}

static void warn_of_no_guarantee(Call *call, const CaravanSolution *solution) {
    for (int i = 0; i < solution->player_count; i++)
        if (solution->players[i]->success_probability.low < 1)
            call_warn(
                call, "not_guaranteed", "/weather",
                "Player %d's policy is not proven to arrive in every weather. See its objective_interval.",
                i + 1);
}

static void warn_of_failure(Call *call, const CaravanRival *rival, int number, bool is_known) {
    const CaravanPlay *play = rival->play;
    double risk = 1 - rival->success_probability.value;
    if (is_known && play->violation_count)
        call_warn(call, "player_fails", "", "Player %d fails on day %d, and pays the failure penalty. %s",
                  number, play->violations[0]->day, play->violations[0]->message);
    else if (risk >= NOTABLE_RISK)
        call_warn(call, "player_fails", "", "Player %d fails with probability %s.", number,
                  probability_text(risk, 3, (char[NUMBER_TEXT_BYTES]){0}));
}

static void warn_of_failures(const Game *game, const CaravanSolution *solution) {
    Call *call = game->call;
    if (game->level->weather->form == CARAVAN_WEATHER_WORST) {
        warn_of_no_guarantee(call, solution);
        return;
    }
    for (int i = 0; i < solution->player_count; i++)
        warn_of_failure(call, solution->players[i], i + 1,
                        game->level->weather->form == CARAVAN_WEATHER_KNOWN);
    double failure = mixture_failure(solution->mixture, solution->chance_count);
    if (failure >= NOTABLE_RISK)
        call_warn(call, "player_fails", "",
                  "Each player who draws from this mixture fails with probability %s.",
                  probability_text(failure, 3, (char[NUMBER_TEXT_BYTES]){0}));
}

json_t *rivals_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *solution) {
    CaravanConcept concept = options->solution_concept;
    Call *call = game->call;
    bool is_mixed = concept == CARAVAN_SYMMETRIC,
         is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN;
    if (is_known && !options->plans && concept != CARAVAN_COOPERATIVE &&
        solution->status == CARAVAN_FEASIBLE && !has_teams(game->level))
        warn_of_no_equilibrium(call, solution, is_mixed);
    CaravanSolution one = *solution; /* a team's */
    if (solution->player_count) one.objective = solution->players[0]->objective;
    if (has_teams(game->level) && !is_known)
        warn_of_policy(call, &one);
    else
        warn_of_failures(game, solution);
    json_t *reply = reply_open(call, is_mixed ? "mixed" : "rivals", solution->status, solution->stopped);
    put(reply, "concept", write_text(NAMES(CONCEPT_NAMES)[concept]));
    if (solution->reason) put(reply, "reason", write_reason(solution->reason));
    put_figure(reply, "objective", solution->objective, write_coins, solution->samples);
    put(reply, "objective_of", write_text(is_mixed ? "one_player" : "all_players"));
    put(reply, "bound", write_bound(solution->upper_bound));
    put(reply, "regret", write_coins(solution->regret));
    put(reply, "regret_proven", json_boolean(solution->regret_is_proven));
    put(reply, "regret_covers", write_text(deviations_of(call, solution)));
    if (!is_known) {
        put(reply, "samples", json_integer(solution->samples));
        put(reply, "text", write_gap_text(game, &one));
        put(reply, "weather",
            write_skies(&game->level_map, solution->skies, (int)game->level->rules->deadline));
    }
    if (is_mixed)
        put_mixture(reply, &game->level_map, solution);
    else
        put_players(reply, game, options->wants_policy, solution);
    if (options->wants_payoffs) put(reply, "payoffs", write_payoffs(&game->level_map, solution->payoffs));
    if (has_teams(game->level))
        (is_known ? put_known_extras : put_forecast_extras)(reply, game, options, &one);
    for (int i = 0; options->plans && i < game->level->players; i++)
        if (!options->plans[i]) put(reply, "replying_player", json_integer(i + 1));
    return reply_close(call, reply, -1);
}
