/* /solve: one call of the library, and a reply for the kind of level. */
#include "operations/operations.h"
#include "operations/sensitivity.h"
#include "operations/solve_forecast.h"
#include "operations/solve_known.h"
#include "operations/solve_rivals.h"
#include "read/solve_options.h"
#include "write/level.h"
#include "write/play.h"

static json_t *write_best_plan(const void *level_map, const CaravanPlan *plan) {
    return write_plan(level_map, plan);
}

static json_t *reply_of(const Game *game, const CaravanOptions *wanted, const CaravanSolution *solution) {
    if (game->level->players > 1) return rivals_reply(game, wanted, solution);
    if (game->level->weather->form == CARAVAN_WEATHER_KNOWN) return known_reply(game, wanted, solution);
    return forecast_reply(game, wanted, solution);
}

static json_t *solve(const Game *game, const Options *options) {
    CaravanOptions wanted = read_solve_options(game, options);
    if (options->skies) wanted.skies = skies_to_play(game, options);
    CaravanSolution *solution;
    call_check(game->call, caravan_solve_with(game->call->budget, game->level, &wanted, &solution));
    if (!(options->given & EXTRA_SENSITIVITY)) return reply_of(game, &wanted, solution);
    CaravanStop stopped = CARAVAN_FINISHED;
    json_t *sensitivity = sensitivity_find(game, solution, &stopped),
           *reply = reply_of(game, &wanted, solution);
    put(reply, "sensitivity", sensitivity);
    if (stopped) put(reply, "stopped", write_text(stop_name(game->call->stopped = stopped)));
    return reply;
}

static void ignore_what_does_not_apply(Options *options, const Game *game, bool has_plans) {
    Call *call = game->call;
    bool is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN,
         is_solo = game->level->players == 1 || has_teams(game->level);
    if (is_known || !is_solo)
        ignore_options(options, EXTRA_INFORMATION | EXTRA_PLAYBOOK | OPTION_MAX_RULES | OPTION_SCORE_ON,
                       call_translate(call, "It is for one player in unknown weather."));
    if (is_known) ignore_options(options, EXTRA_POLICY, call_translate(call, "It is for unknown weather."));
    if (!is_solo || has_plans)
        ignore_options(options, EXTRA_SENSITIVITY, call_translate(call, "It is for one player."));
    if (!is_known || game->level->players != 2)
        ignore_options(options, EXTRA_PAYOFFS,
                       call_translate(call, "It is for two players in known weather."));
    if (has_plans)
        ignore_options(options, OPTION_CONCEPT,
                       call_translate(call, "A best reply to given plans does not depend on the concept."));
    ignore_concept_if_alone(options, game);
    if (is_known) ignore_seed(options);
}

json_t *operation_solve(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "buy", "route", "plan", "plans"));
    Options options = read_options(request);
    Game game = read_game(request);
    call->write_plan = write_best_plan;
    call->plan_context = &game.level_map;
    ignore_what_does_not_apply(&options, &game, field_get(request, "plans").value);
    json_t *reply = solve(&game, &options);
    if (options.given & EXTRA_LEVEL) put(reply, "level", write_level(&game));
    return reply;
}
