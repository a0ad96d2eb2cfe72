/* /advise: what to buy and do today. */
#include "operations/operations.h"

#include "read/options.h"
#include "read/situation.h"
#include "write/estimates.h"
#include "write/play.h"

static void put_choice(json_t *object, const Game *game, const CaravanChoice *choice, bool has_action,
                       int from) {
    put(object, "buy", write_goods(&game->level_map, choice->buy, choice->buy_items));
    if (has_action) {
        put(object, "action", write_action(choice->action));
        put_place(object, &game->level_map, choice->place, from);
        put_use(object, &game->level_map, choice->use);
    }
    put(object, "objective", write_coins(choice->objective));
}

static void put_advice(json_t *reply, const Game *game, const CaravanSituation *situation,
                       const CaravanAdvice *advice, int from) {
    put_choice(reply, game, advice->best, advice->has_action, from);
    put(reply, "success_probability", write_probability(advice->success_probability));
    put(reply, "bound", write_bound(advice->bound));
    json_t *alternatives = json_array();
    for (int i = 0; i < advice->alternative_count; i++) {
        json_t *other = json_object();
        put_choice(other, game, advice->alternatives[i], true, from);
        double cost = advice->best->objective - advice->alternatives[i]->objective;
        put(other, "cost", write_coins(cost < 0 ? 0 : cost));
        append(alternatives, other);
    }
    if (advice->has_action) put(reply, "alternatives", alternatives);
    if (advice->plan)
        put(reply, "plan", write_rest_of_plan(&game->level_map, advice->plan, situation->day, from));
}

static void warn_if_more_to_buy(Call *call, const CaravanAdvice *advice) {
    if (advice->may_buy_more)
        call_warn(call, "buy_more_later", "/today",
                  "This purchase is only what every weather calls for. Ask again with today for the rest.");
}

static json_t *advise_rivals(const Game *game, const CaravanSituation *situation, const CaravanAdvice *advice,
                             Field states) {
    Call *call = game->call;
    if (advice->assumes_best_rank)
        call_warn(call, "best_rank_assumed", "/states",
                  "Each team is advised as if no other that is still out came home before it. One that is "
                  "beaten home earns less than its objective.");
    warn_if_more_to_buy(call, advice);
    json_t *reply = reply_open(call, NULL, advice->status, advice->stopped), *players = json_array();
    for (int i = 0; advice->players && i < game->level->players; i++) {
        const char *ending = situation->states[i].fate == CARAVAN_FAILED ? "failed" : "arrived";
        const char *status = advice->players[i] ? "playing" : ending;
        json_t *player = json_pack("{siss}", "player", i + 1, "status", status);
        if (advice->players[i])
            put_choice(player, game, advice->players[i], advice->has_action,
                       read_last_region(game, field_at(states, i)));
        append(players, player);
    }
    put(reply, "regret", write_coins(advice->regret));
    put(reply, "players", players);
    return reply_close(call, reply, -1);
}

json_t *operation_advise(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, SITUATION_KEYS, "states"));
    Options options = read_options(request);
    Game game = read_game(request);
    ignore_concept_if_alone(&options, &game);
    if (game.level->players == 1 || has_teams(game.level) ||
        game.level->weather->form == CARAVAN_WEATHER_KNOWN)
        ignore_seed(&options);
    const CaravanSituation *situation = read_situation(&game, request);
    CaravanOptions wanted = {.seed = options.seed, .solution_concept = options.concept};
    CaravanAdvice *advice;
    call_check(call, caravan_advise(call->budget, game.level, &wanted, situation, &advice));
    if (game.level->players > 1) return advise_rivals(&game, situation, advice, field_get(request, "states"));
    if (advice->status == CARAVAN_OPTIMAL && advice->success_probability == 0)
        call_warn(call, "never_arrives", "/state", "From this state the best play arrives in no weather.");
    else if (advice->best && advice->status != CARAVAN_OPTIMAL && !advice->stopped)
        call_warn(call, "funds_bind", "/state/funds",
                  "Funds decide the best play, and it is not proven. The objective is what following the "
                  "advice earns, and no play with the same purchase earns more than bound.");
    if (advice->status == CARAVAN_OPTIMAL && advice->alternative_count && !advice->alternatives_are_proven)
        call_warn(
            call, "alternatives_not_proven", "/state/funds",
            "An alternative's objective is what one way of playing on earns. A better way may exist, so "
            "its cost may be too high.");
    warn_if_more_to_buy(call, advice);
    json_t *reply = reply_open(call, NULL, advice->status, advice->stopped);
    if (advice->reason) put(reply, "reason", write_reason(advice->reason));
    if (advice->best)
        put_advice(reply, &game, situation, advice, read_last_region(&game, field_get(request, "state")));
    return reply_close(call, reply, -1);
}
