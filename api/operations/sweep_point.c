#include "operations/sweep_point.h"

#include "operations/solve_forecast.h"
#include "operations/solve_rivals.h"
#include "read/playbook.h"
#include "wire/pointer.h"
#include "write/estimates.h"
#include "write/play.h"
#include "write/policy.h"

json_t *sweep_empty_point(void) {
    return json_pack("{sssnsnsnsnsn}", "status", "unknown", "objective", "route", "buy",
                     "success_probability", "mean_final_funds");
}

json_t *sweep_reason_of_stop(Call *call, CaravanStop stopped) {
    const char *message = N_("The sweep was stopped before this point had an answer.");
    if (stopped == CARAVAN_OUT_OF_TIME)
        message = N_("The time ran out before this point had an answer. Raise time_limit_ms, or try fewer "
                     "values.");
    if (stopped == CARAVAN_OUT_OF_MEMORY)
        message = N_("The memory ran out before this point had an answer. Try a smaller level.");
    return write_reason(&(CaravanReason){.code = "stopped", .message = call_translate(call, message)});
}

static json_t *solo_point(const Game *game, const CaravanSolution *solution) {
    const CaravanPlay *play = solution->play;
    json_t *point = sweep_empty_point();
    game->call->stopped = solution->stopped;
    put(point, "status", write_text(status_name(solution->status)));
    if (solution->reason) put(point, "reason", write_reason(solution->reason));
    put(point, "objective", write_coins(solution->objective.value));
    put(point, "success_probability", write_probability(solution->success_probability));
    if (!play) return point;
    const CaravanStep *opening = &play->plan->steps[0];
    put(point, "route", write_route(&game->level_map, play->plan));
    put(point, "buy", write_goods(&game->level_map, opening->buy, opening->buy_items));
    return point;
}

static json_t *known_point(const Game *game, const CaravanSolution *solution) {
    json_t *point = solo_point(game, solution);
    put(point, "arrival_day", solution->play ? json_integer(solution->play->days - 1) : NULL);
    put(point, "mean_final_funds", write_coins(solution->objective.value));
    return point;
}

static json_t *forecast_point(const Game *game, const CaravanSolution *forecast) {
    warn_of_policy(game->call, forecast);
    json_t *point = solo_point(game, forecast);
    put(point, "bound", write_bound(forecast->upper_bound));
    put(point, "mean_final_funds", forecast->outcomes ? write_coins(forecast->outcomes->mean.value) : NULL);
    return point;
}

static void put_from(json_t *object, const char *key, const json_t *source, const char *pointer) {
    put(object, key, json_incref(pointer_get(source, pointer)));
}

static json_t *brief_player(const json_t *player, bool is_known) {
    json_t *brief = json_object();
    put_from(brief, "player", player, "/player");
    put_from(brief, "objective", player, "/objective");
    put_from(brief, "route", player, "/strategy/route");
    put_from(brief, "buy", player, "/strategy/buy");
    put_from(brief, "success_probability", player, "/success_probability");
    put_from(brief, "mean_final_funds", player, is_known ? "/final_funds" : "/outcomes/mean");
    return brief;
}

/* The point's own figures are those of a player picked at random. */
static void put_players(json_t *point, const json_t *players, bool is_known) {
    size_t count = json_array_size(players);
    json_t *briefs = json_array();
    double arrivals = 0, failures = 0, funds = 0;
    for (size_t i = 0; i < count; i++) {
        json_t *brief = brief_player(json_array_get(players, i), is_known);
        double success = json_number_value(json_object_get(brief, "success_probability"));
        arrivals += success;
        failures += 1 - success;
        funds += success * json_number_value(json_object_get(brief, "mean_final_funds"));
        append(briefs, brief);
    }
    put(point, "players", briefs);
    if (count)
        put(point, "success_probability", write_probability(chance_of_avoiding(failures / (double)count)));
    if (arrivals > 0) put(point, "mean_final_funds", write_coins(funds / arrivals));
}

static json_t *brief_mixture(const json_t *mixture) {
    json_t *briefs = json_array();
    for (size_t i = 0; i < json_array_size(mixture); i++) {
        const json_t *chance = json_array_get(mixture, i);
        json_t *brief = json_object();
        put_from(brief, "probability", chance, "/probability");
        put_from(brief, "route", chance, "/route");
        put_from(brief, "buy", chance, "/plan/0/buy");
        append(briefs, brief);
    }
    return briefs;
}

/* A summary of the reply of /solve, so that it has the same figures and warnings. */
static json_t *rivals_point(const Game *game, const json_t *reply) {
    json_t *point = sweep_empty_point();
    for (const char *const *key = NAMES("status", "reason", "objective", "bound", "regret"); *key; key++)
        if (json_object_get(reply, *key)) put(point, *key, json_incref(json_object_get(reply, *key)));
    const json_t *mixture = json_object_get(reply, "mixture");
    if (mixture)
        put(point, "mixture", brief_mixture(mixture));
    else
        put_players(point, json_object_get(reply, "players"),
                    game->level->weather->form == CARAVAN_WEATHER_KNOWN);
    return point;
}

static json_t *solved_point(const Game *game, const CaravanOptions *options) {
    CaravanSolution *solution;
    call_check(game->call, caravan_solve_with(game->call->budget, game->level, options, &solution));
    if (game->level->players > 1) return rivals_point(game, rivals_reply(game, options, solution));
    if (game->level->weather->form == CARAVAN_WEATHER_KNOWN) return known_point(game, solution);
    return forecast_point(game, solution);
}

static json_t *score_playbook(const Game *game, Field field) {
    CaravanLevel alone = *game->level;
    if (has_teams(&alone)) alone.players = 1;
    const CaravanPlaybook *playbook = read_playbook(&(Game){game->call, game->level_map, &alone}, field);
    CaravanPlaybookResult *result;
    call_check(game->call, caravan_score_playbook(game->call->budget, &alone, playbook, NULL, &result));
    return write_score(result->score->objective, result->score->success_probability);
}

json_t *sweep_point(const Game *game, const CaravanOptions *options, bool with_playbook) {
    Field playbook = field_get(field_root(game->call), "playbook");
    json_t *score = playbook.value && with_playbook ? score_playbook(game, playbook) : NULL;
    json_t *point = solved_point(game, options);
    if (score) put(point, "playbook", score);
    return point;
}
