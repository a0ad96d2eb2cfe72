/* /solve for several players. */
#include "operations/solve_rivals.h"

#include "write/crowding.h"
#include "write/estimates.h"

#include <math.h>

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
    if (is_sampled) put(object, "outcomes", write_outcomes(rival->outcomes));
    put(object, "strategy", write_strategy(game, rival->play));
    put_outcome(object, &game->level_map, rival->play);
    return object;
}

static void put_players(json_t *reply, const Game *game, const CaravanRivalry *rivalry) {
    json_t *players = json_array();
    const CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < rivalry->player_count; i++) {
        append(players, write_rival(game, rivalry->players[i], i + 1, rivalry->samples));
        plays[i] = rivalry->players[i]->play;
    }
    put(reply, "players", players);
    put(reply, "crowding", write_crowding(&game->level_map, plays, rivalry->player_count));
}

static json_t *write_mixture(const LevelMap *level_map, const CaravanRivalry *rivalry) {
    json_t *mixture = json_array();
    for (int i = 0; i < rivalry->chance_count; i++) {
        const CaravanChance *chance = rivalry->mixture[i];
        append(mixture,
               json_pack("{sfsoso}", "probability", chance->probability, "route",
                         write_route(level_map, chance->plan), "plan", write_plan(level_map, chance->plan)));
    }
    return mixture;
}

static const char *deviations_of(const Call *call, const CaravanRivalry *rivalry) {
    if (isnan(rivalry->regret)) return NULL;
    if (rivalry->regret_is_proven) return call_translate(call, "Every plan that one player could change to.");
    if (rivalry->samples) return call_translate(call, sampled_deviations);
    return call_translate(call, "The schedules that are best for a player alone, each with a few purchases.");
}

static void warn_of_no_equilibrium(Call *call, bool is_mixed) {
    if (is_mixed)
        call_warn(
            call, "no_equilibrium", "",
            "No symmetric equilibrium was proven. This is the play with the least regret that was found.");
    else
        call_warn(call, "no_equilibrium", "",
                  "No pure equilibrium was proven. This is the play with the least regret that was found.");
}

static void warn_of_failure(Call *call, const CaravanRivalry *rivalry) {
    for (int i = 0; i < rivalry->player_count; i++)
        if (rivalry->players[i]->success_probability.low < 1)
            call_warn(
                call, "not_guaranteed", "/weather",
                "Player %d's policy is not proven to arrive in every weather. See its objective_interval.",
                i + 1);
}

json_t *solve_rivals(const Game *game, const Options *options) {
    Call *call = game->call;
    const CaravanSky *skies = skies_to_play(game, options);
    CaravanRivalry *rivalry;
    call_check(call, caravan_solve_rivals(call->budget, game->level, options->concept, skies, options->seed,
                                          &rivalry));
    bool is_mixed = options->concept == CARAVAN_SYMMETRIC,
         is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN;
    if (is_known && options->concept != CARAVAN_COOPERATIVE && rivalry->status == CARAVAN_FEASIBLE)
        warn_of_no_equilibrium(call, is_mixed);
    if (game->level->weather->form == CARAVAN_WEATHER_WORST) warn_of_failure(call, rivalry);
    json_t *reply = reply_open(call, is_mixed ? "mixed" : "rivals", rivalry->status, rivalry->stopped);
    put(reply, "concept", write_text(NAMES(CONCEPT_NAMES)[options->concept]));
    if (rivalry->reason) put(reply, "reason", write_reason(rivalry->reason));
    put_figure(reply, "objective", rivalry->objective, write_coins, rivalry->samples);
    put(reply, "bound", write_coins(rivalry->bound));
    put(reply, "regret", write_coins(rivalry->regret));
    put(reply, "regret_proven", json_boolean(rivalry->regret_is_proven));
    put(reply, "regret_covers", write_text(deviations_of(call, rivalry)));
    if (!is_known) {
        put(reply, "samples", json_integer(rivalry->samples));
        put(reply, "weather", write_skies(&game->level_map, skies, (int)game->level->rules->deadline));
    }
    if (is_mixed)
        put(reply, "mixture", write_mixture(&game->level_map, rivalry));
    else
        put_players(reply, game, rivalry);
    return reply_close(call, reply, -1);
}
