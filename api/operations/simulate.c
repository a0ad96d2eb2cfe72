/* /simulate: plays a user's plan, and says what went wrong or how far it is from the best. */
#include "operations/operations.h"

#include "read/options.h"
#include "read/plan.h"
#include "write/estimates.h"
#include "write/play.h"

static void put_shortfall(json_t *reply, const Game *game, const CaravanPlay *play) {
    CaravanSolution *best;
    call_check(game->call, caravan_solve(game->call->budget, game->level, &best));
    bool proven = best->status == CARAVAN_OPTIMAL;
    game->call->stopped = best->stopped;
    put(reply, "optimum", proven ? write_money(best->play->payoff) : NULL);
    put(reply, "shortfall", proven && play->arrived ? write_money(best->play->payoff - play->payoff) : NULL);
}

static json_t *judge_play(const Game *game, Field rows, const CaravanPlan *plan, const CaravanSky *skies) {
    Call *call = game->call;
    CaravanPlay *play;
    call_check(call, caravan_simulate(call->budget, game->level, skies, &plan, &play));
    if (play->arrived && plan->length > play->days)
        FIELD_WARN(rows, "after_arrival", "The game ends on day %d. Later rows were ignored.",
                   play->days - 1);
    json_t *reply = json_object(), *violations = json_array();
    for (int i = 0; i < play->violation_count; i++) append(violations, write_violation(play->violations[i]));
    call->verdict = play->arrived ? API_ANSWERED : API_REFUTED;
    put(reply, "valid", json_boolean(play->arrived));
    put(reply, "violations", violations);
    if (game->level->weather->form == CARAVAN_WEATHER_KNOWN) put_shortfall(reply, game, play);
    put_outcome(reply, &game->chart, play);
    return reply;
}

static json_t *certain_violations(const Game *game, const CaravanPlan *plan) {
    CaravanPlay *play;
    call_check(game->call, caravan_rehearse(game->call->budget, game->level, plan, &play));
    json_t *violations = json_array();
    for (int i = 0; i < play->violation_count; i++) append(violations, write_violation(play->violations[i]));
    return violations;
}

static json_t *score_plan(const Game *game, const CaravanPlan *plan) {
    CaravanScore *score;
    call_check(game->call, caravan_score_plan(game->call->budget, game->level, plan, &score));
    json_t *reply = json_object();
    game->call->verdict = score->success_probability > 0 ? API_ANSWERED : API_REFUTED;
    put(reply, "valid", json_boolean(score->success_probability > 0));
    put(reply, "violations", certain_violations(game, plan));
    put(reply, "success_probability", write_probability(score->success_probability));
    put(reply, "objective", write_coins(score->objective));
    return reply;
}

json_t *operation_simulate(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "plan"));
    Options options = read_options(request);
    Game game = read_game(request);
    if (game.level->players != 1)
        FIELD_FAIL(field_get(request, "players"), "unsupported",
                   "This works for one player. Set players to 1.");
    Field rows = field_need(request, "plan", "a row for each day");
    const CaravanPlan *plan = read_plan(&game, rows);
    bool has_weather = options.skies || game.level->weather->form == CARAVAN_WEATHER_KNOWN;
    return reply_close(call,
                       has_weather ? judge_play(&game, rows, plan, skies_to_play(&game, &options))
                                   : score_plan(&game, plan),
                       -1);
}
