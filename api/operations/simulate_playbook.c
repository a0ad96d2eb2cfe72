/* /simulate with a playbook: its exact worth beside the level's optimum, and one game of it if the weather is
 * given. */
#include "operations/simulate_playbook.h"

#include "read/playbook.h"
#include "write/estimates.h"
#include "write/play.h"
#include "write/playbook.h"

#include <math.h>

/* NAN unless it is proven. */
static double optimum_of(const Game *game) {
    CaravanSolution *best;
    Call *call = game->call;
    if (call_note_stop(call, caravan_solve(call->budget, game->level, &best))) return NAN;
    call->stopped = best->stopped;
    if (best->status == CARAVAN_FEASIBLE && !best->stopped)
        call_warn(call, "not_proven", "",
                  "The level's optimum is not proven, so there is no shortfall. The best policy found earns "
                  "%.2f, and none earns more than %.2f.",
                  best->objective.value, ceil(best->upper_bound * 100) / 100);
    return best->status == CARAVAN_OPTIMAL ? best->objective.value : NAN;
}

static void put_game(json_t *reply, const Game *game, const CaravanPlay *play) {
    put(reply, "valid", json_boolean(play->arrived));
    put(reply, "violations", write_violations(play));
    put_outcome(reply, &game->level_map, play);
}

json_t *simulate_playbook(const Game *game, Field field, const Options *options) {
    const CaravanPlaybook *playbook = read_playbook(game, field);
    const CaravanSky *skies = options->skies ? skies_to_play(game, options) : NULL;
    CaravanPlaybookResult *result;
    call_check(game->call, caravan_score_playbook(game->call->budget, game->level, playbook, skies, &result));
    const CaravanScore *score = result->score;
    double optimum = optimum_of(game);
    json_t *reply = json_pack("{sbso}", "valid", score->success_probability > 0, "violations",
                              write_score_violations(score));
    put(reply, "objective", write_coins(score->objective));
    put(reply, "success_probability", write_probability(score->success_probability));
    put(reply, "optimum", isnan(optimum) ? NULL : write_coins(optimum));
    put(reply, "shortfall", isnan(optimum) ? NULL : write_coins(fmax(optimum - score->objective, 0)));
    put(reply, "playbook", write_playbook(game, playbook, result));
    if (result->play) put_game(reply, game, result->play);
    if (!json_is_true(json_object_get(reply, "valid"))) game->call->verdict = API_REFUTED;
    return reply;
}
