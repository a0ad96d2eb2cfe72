/* /solve has one part for each kind of level. */
#include "operations/alternatives.h"
#include "operations/operations.h"
#include "operations/solve_forecast.h"
#include "operations/solve_known.h"
#include "operations/solve_rivals.h"
#include "read/restriction.h"
#include "write/level.h"
#include "write/play.h"

static json_t *write_best_plan(const void *level_map, const CaravanPlan *plan) {
    return write_plan(level_map, plan);
}

static void refuse_if_set(Field field, bool is_set) {
    if (is_set)
        FIELD_FAIL(field, "unsupported", "%s works for one player in known weather. Leave it out.",
                   field.key);
}

static json_t *solve_by_kind(const Game *game, const Options *options) {
    if (game->level->players > 1) return solve_rivals(game, options);
    if (game->level->weather->form == CARAVAN_WEATHER_KNOWN) return solve_known(game, options);
    return solve_forecast(game, options);
}

json_t *operation_solve(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "buy", "route", "plan", "plans"));
    Options options = read_options(request);
    Game game = read_game(request);
    check_alternatives(&game, &options);
    call->write_plan = write_best_plan;
    call->plan_context = &game.level_map;
    bool is_known = game.level->weather->form == CARAVAN_WEATHER_KNOWN, is_solo = game.level->players == 1;
    if ((options.extras[EXTRA_INFORMATION] || options.extras[EXTRA_POLICY] ||
         options.extras[EXTRA_PLAYBOOK]) &&
        (is_known || !is_solo))
        FIELD_WARN(field_get(options.field, "extras"), "ignored",
                   "These extras are for one player in unknown weather.");
    if (is_known && options.skies) skies_to_play(&game, &options);
    refuse_unsuited_restriction(&game);
    if (!is_known || !is_solo)
        refuse_if_set(field_get(options.field, "method"), options.method == METHOD_MILP);
    Field plans = field_get(request, "plans");
    json_t *reply = plans.value ? solve_best_reply(&game, &options, plans) : solve_by_kind(&game, &options);
    if (options.extras[EXTRA_LEVEL]) put(reply, "level", write_level(&game));
    return reply;
}
