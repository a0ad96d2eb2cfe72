/* /simulate with a playbook: its exact worth beside the level's optimum, and one game of it if the weather is
 * given. */
#include "operations/simulate_playbook.h"

#include "read/playbook.h"
#include "write/estimates.h"
#include "write/play.h"
#include "write/playbook.h"

#include <math.h>

static double known_optimum(const Game *game) {
    CaravanSolution *best;
    if (call_note_stop(game->call, caravan_solve(game->call->budget, game->level, &best))) return NAN;
    game->call->stopped = best->stopped;
    return best->status == CARAVAN_OPTIMAL ? caravan_coins(best->play->payoff) : NAN;
}

static double expected_optimum(const Game *game, const CaravanSky *skies) {
    CaravanForecast *best;
    Call *call = game->call;
    if (call_note_stop(call, caravan_solve_forecast(call->budget, game->level, skies, 0, false, &best)))
        return NAN;
    call->stopped = best->stopped;
    if (best->status == CARAVAN_FEASIBLE && !best->stopped)
        call_warn(call, "not_proven", "",
                  "The level's optimum is not proven, so there is no shortfall. The best policy found earns "
                  "%.2f, and none earns more than %.2f.",
                  best->objective, ceil(best->bound * 100) / 100);
    return best->status == CARAVAN_OPTIMAL ? best->objective : NAN;
}

static void put_game(json_t *reply, const Game *game, const CaravanPlaybook *playbook,
                     const CaravanSky *skies) {
    CaravanPlay *play;
    call_check(game->call, caravan_play_playbook(game->call->budget, game->level, playbook, skies, &play));
    put(reply, "valid", json_boolean(play->arrived));
    put(reply, "violations", write_violations(play));
    put_outcome(reply, &game->level_map, play);
}

json_t *simulate_playbook(const Game *game, Field field, const Options *options) {
    if (game->level->players > 1)
        FIELD_FAIL(field, "unsupported", "A playbook is for one player. Set players to 1, or give plans.");
    const CaravanPlaybook *playbook = read_playbook(game, field);
    const CaravanSky *skies = skies_to_play(game, options);
    CaravanScore *score;
    call_check(game->call, caravan_score_playbook(game->call->budget, game->level, playbook, &score));
    bool is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN;
    double optimum = is_known ? known_optimum(game) : expected_optimum(game, skies);
    json_t *reply = json_pack("{sbso}", "valid", score->success_probability > 0, "violations",
                              write_score_violations(score));
    put(reply, "objective", write_coins(score->objective));
    put(reply, "success_probability", write_probability(score->success_probability));
    put(reply, "optimum", isnan(optimum) ? NULL : write_coins(optimum));
    put(reply, "shortfall", isnan(optimum) ? NULL : write_coins(fmax(optimum - score->objective, 0)));
    put(reply, "playbook", write_playbook(game, playbook, score));
    if (is_known || options->skies) put_game(reply, game, playbook, skies);
    if (!json_is_true(json_object_get(reply, "valid"))) game->call->verdict = API_REFUTED;
    return reply;
}
