/* /advise: what to buy and do today. */
#include "operations/operations.h"

#include "read/options.h"
#include "read/plan.h"
#include "read/weather.h"
#include "write/estimates.h"
#include "write/play.h"

#include <caravan/advise.h>
#include <math.h>

/* Replies round a share of a mine to four decimals, and a state may be copied from one. */
static CaravanMoney read_funds(Field field) {
    return llround(field_number(field) * CARAVAN_COIN);
}

static void read_past(const Game *game, Field field, CaravanState *state) {
    Field lost = field_get(field, "lost"), list = field_get(field, "worked");
    if (lost.value) state->lost = (int)field_between(lost, 0, CARAVAN_MAX_LOST_DAYS);
    state->worked_count = field_count(list, "Give a list such as [{\"region\": 12, \"days\": 1}].");
    CaravanWorked *worked = CALL_NEW(game->call, CaravanWorked, state->worked_count);
    for (int i = 0; i < state->worked_count; i++) {
        Field entry = field_at(list, i);
        field_only(entry, NAMES("region", "days"));
        worked[i].region =
            read_region(&game->level_map, field_need(entry, "region", "Give the mine's region."));
        worked[i].days =
            (int)field_between(field_need(entry, "days", "Give the days mined there."), 0, CARAVAN_MAX_DAYS);
    }
    state->worked = worked;
}

static void read_state(const Game *game, Field field, int day, CaravanState *state) {
    field_only(field,
               NAMES("region", "toward", "progress", "stock", "funds", "status", "bought", "lost", "worked"));
    *state = (CaravanState){.place = game->level->start, .funds = game->level->rules->initial_funds};
    state->bought = field_flag(field_get(field, "bought"));
    read_past(game, field, state);
    state->fate =
        (CaravanFate)field_choice(field_get(field, "status"), NAMES("playing", "arrived", "failed"), 0);
    bool may_omit = day == 0 || state->fate != CARAVAN_PLAYING;
    if (!may_omit || field_get(field, "region").value) state->place = read_place(&game->level_map, field);
    state->stock = read_goods(game,
                              may_omit ? field_get(field, "stock")
                                       : field_need(field, "stock", "Give the water and food in hand."),
                              state->items);
    /* The initial funds are no default once some have been spent. */
    bool has_stock = state->stock.water || state->stock.food;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) has_stock |= state->items[i] > 0;
    bool has_paid = state->bought && state->fate == CARAVAN_PLAYING && has_stock;
    if (!may_omit || has_paid || field_get(field, "funds").value)
        state->funds = read_funds(field_need(field, "funds", "Give the money in hand."));
}

static CaravanSituation *read_situation(const Game *game, Field request) {
    CaravanSituation *situation = CALL_NEW(game->call, CaravanSituation, 1);
    Field day = field_get(request, "day"), today = field_get(request, "today");
    situation->past = read_skies(field_get(request, "past"), &situation->past_days);
    situation->day = day.value ? (int)field_between(day, 0, CARAVAN_MAX_DAYS) : situation->past_days;
    situation->knows_today = today.value != NULL;
    if (today.value) situation->today = read_sky(today);
    if (today.value) warn_if_ruled_out(today, game->level, situation->day + 1, situation->today);
    int count = (int)game->level->players;
    Field states = field_get(request, "states"), state = field_get(request, "state");
    if ((count > 1 ? state : states).value)
        FIELD_FAIL(count > 1 ? state : states, "bad_value",
                   "Give state for one player, and states for several. To advise one player alone, set "
                   "players to 1.");
    if (situation->day)
        field_need(request, count > 1 ? "states" : "state", "Give the region, stock and funds.");
    if (states.value && field_count(states, "Give a state for each player.") != count)
        FIELD_FAIL(states, "bad_value", "The level has %d players. Give a state for each.", count);
    CaravanState *all = CALL_NEW(game->call, CaravanState, count);
    for (int i = 0; i < count; i++)
        read_state(game, count > 1 ? field_at(states, i) : state, situation->day, &all[i]);
    situation->states = all;
    return situation;
}

/* On a long border, the last region entered is the one that the state names. */
static int last_region(const Game *game, Field state) {
    Field region = field_get(state, "region");
    return region.value ? read_region(&game->level_map, region) : game->level->start;
}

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
                       last_region(game, field_at(states, i)));
        append(players, player);
    }
    put(reply, "regret", write_coins(advice->regret));
    put(reply, "players", players);
    return reply_close(call, reply, -1);
}

json_t *operation_advise(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "day", "past", "today", "state", "states"));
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
        put_advice(reply, &game, situation, advice, last_region(&game, field_get(request, "state")));
    return reply_close(call, reply, -1);
}
