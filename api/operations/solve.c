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
    if (is_known || !is_solo)
        ignore_options(&options, EXTRA_INFORMATION | EXTRA_POLICY | EXTRA_PLAYBOOK,
                       call_translate(call, "It is for one player in unknown weather."));
    Field plans = field_get(request, "plans");
    if (plans.value)
        ignore_options(&options, OPTION_CONCEPT,
                       call_translate(call, "A best reply to given plans does not depend on the concept."));
    ignore_concept_if_alone(&options, &game);
    if (is_known) ignore_seed(&options);
    if (is_known && options.skies) skies_to_play(&game, &options);
    refuse_unsuited_restriction(&game);
    if (!is_known || !is_solo)
        refuse_if_set(field_get(options.field, "method"), options.method == METHOD_MILP);
    json_t *reply = plans.value ? solve_best_reply(&game, plans) : solve_by_kind(&game, &options);
    if (options.given & EXTRA_LEVEL) put(reply, "level", write_level(&game));
    return reply;
}
