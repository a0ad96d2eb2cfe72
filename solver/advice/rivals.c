/* Advice for several players: today's stage of their policies. */
#include "advice/situation.h"
#include "rivals/solve.h"
#include "rivals/unknown/tournament.h"
#include "solo/table/detour.h"

#include <stdlib.h>

static Scene scene_of(const Team *team, const CaravanSituation *situation, int memory) {
    Scene scene = {situation->day, memory};
    for (int i = 0; i < team->players; i++) {
        const CaravanState *state = situation->states[i];
        bool is_home = state->fate == CARAVAN_PLAYING && model_is_over(team->model, state->place);
        scene.players[i] =
            (Player){is_home ? CARAVAN_ARRIVED : state->fate, state->place, state->stock, state->funds};
    }
    return scene;
}

/* On day 0 a player tops up to their policy's purchase, if they can. */
static void buy_opening(const Team *team, Scene *scene) {
    const Model *model = team->model;
    for (int i = 0; i < team->players; i++) {
        Player *player = &scene->players[i];
        Pair buy = pair_excess(team->seats[i].opening, player->stock);
        bool can = pair_dot(model->opening.price, buy) <= player->funds &&
                   model_load(model, pair_add(player->stock, buy)) <= model->load_limit;
        player->step = (CaravanStep){CARAVAN_START, player->place, can ? buy : (Pair){0, 0}};
    }
    referee_buy(team->model, 0, scene->players, team->players);
}

static void counsel_players(CaravanBudget *budget, const Team *team, Scene scene, CaravanSky today,
                            CaravanOption **options) {
    for (int i = 0; i < team->players; i++)
        if (scene.players[i].fate == CARAVAN_PLAYING) options[i] = NEW(budget, CaravanOption, 1);
    if (scene.day)
        stage_buy(team, &scene, today);
    else
        buy_opening(team, &scene);
    for (int i = 0; i < team->players; i++)
        if (options[i]) *options[i] = (CaravanOption){scene.players[i].step.buy, .objective = NAN};
    if (today == UNSEEN) return;
    stage_choose(team, &scene, today);
    stage_act(team, &scene, today);
    for (int i = 0; i < team->players; i++)
        if (options[i])
            *options[i] = (CaravanOption){options[i]->buy, scene.players[i].step.action,
                                          scene.players[i].step.place, stage_prospect(team, &scene, i)};
}

/* Funds may have been copied from a reply, which rounds them. */
static bool has_kept_to(const Model *model, const CaravanPlay *play, int day, const CaravanState *state) {
    bool is_playing = state->fate == CARAVAN_PLAYING && !model_is_over(model, state->place);
    if (day + 1 >= play->plan->length) return !is_playing;
    const CaravanRow *row = play->rows[day];
    return is_playing && state->place == row->step->place &&
           pair_is_zero(pair_sub(pair_add(state->stock, row->step->buy), row->stock)) &&
           llabs(state->funds - row->spent - row->funds) < CARAVAN_COIN / 1000;
}

/* NULL if there are no plans, or someone has left them. */
static CaravanCounsel *follow_plans(CaravanBudget *budget, const Model *model, const CaravanRivalry *rivalry,
                                    const CaravanSituation *situation) {
    if (!rivalry->player_count) return NULL;
    CaravanCounsel counsel = {rivalry->status, rivalry->regret, rivalry->stopped, true,
                              NEW(budget, CaravanOption *, model->players)};
    for (int i = 0, day = situation->day; i < rivalry->player_count; i++) {
        const CaravanPlay *play = rivalry->players[i]->play;
        if (!has_kept_to(model, play, day, situation->states[i])) return NULL;
        if (day + 1 >= play->plan->length) continue;
        CaravanOption option = {play->plan->steps[day]->buy, play->plan->steps[day + 1]->action,
                                play->plan->steps[day + 1]->place, caravan_coins(play->payoff)};
        counsel.players[i] = COPY(budget, CaravanOption, &option, 1);
    }
    return COPY(budget, CaravanCounsel, &counsel, 1);
}

/* A player whose own style sees no way on from their state gets a table of every state, villages included. */
static void rescue_strays(CaravanBudget *budget, Team *team, const Scene *scene) {
    Policy rescue = {team->model};
    Scope scope = {.anywhere = true};
    for (int i = 0; i < team->players; i++)
        if (!pair_within(scene->players[i].stock, table_most(team->model)))
            scope.held = pair_max(scope.held, scene->players[i].stock);
    for (int i = 0; i < team->players && scene->day; i++) {
        const Player *player = &scene->players[i];
        Policy *own = &team->seats[i].policy;
        Moment now = {scene->day, player->place, scene->memory, player->stock};
        if (player->fate != CARAVAN_PLAYING || (shape_holds(&own->table->full, player->stock) &&
                                                detour_value(own, now) > own->table->failure / 2))
            continue;
        if (!rescue.table) rescue.table = table_obtain(budget, team->model, scope, true);
        *own = rescue;
    }
}

static CaravanCounsel *advise(CaravanBudget *budget, const Model *model, CaravanConcept concept,
                              uint64_t seed, const CaravanSituation *situation) {
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "A mixture is drawn once, on day 0. Use nash or cooperative for advice.");
    int memory = situation_check(budget, model, situation);
    CaravanSky today = situation->knows_today ? situation->today : UNSEEN;
    if (model->weather.is_known) {
        const CaravanRivalry *rivalry = rivals_solve(budget, model, concept, NULL, 0);
        CaravanCounsel *planned = follow_plans(budget, model, rivalry, situation);
        if (planned) return planned;
        /* The players may well have kept to the plans that a whole search would find. */
        CaravanCounsel none = {CARAVAN_UNKNOWN, NAN, rivalry->stopped};
        if (rivalry->stopped) return COPY(budget, CaravanCounsel, &none, 1);
        today = model->weather.known[situation->day];
    }
    const Lineup *lineup = tournament_run(budget, model, concept == CARAVAN_COOPERATIVE, seed);
    CaravanCounsel *counsel = NEW(budget, CaravanCounsel, 1);
    *counsel = (CaravanCounsel){CARAVAN_UNKNOWN, NAN, lineup->stopped, today != UNSEEN};
    if (!lineup->standings.samples) return counsel;
    Team team = lineup->team;
    Scene scene = scene_of(&team, situation, memory);
    rescue_strays(budget, &team, &scene);
    counsel->players = NEW(budget, CaravanOption *, model->players);
    counsel_players(budget, &team, scene, today, counsel->players);
    counsel->status = CARAVAN_FEASIBLE;
    counsel->regret = lineup_regret(lineup);
    return counsel;
}

CaravanError caravan_advise_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                   uint64_t seed, const CaravanSituation *situation,
                                   CaravanCounsel **counsel) {
    RETURN_GUARDED(budget, *counsel = advise(budget, model_compile(budget, level), concept, seed, situation));
}
