/* Advice for several players: today's stage of their policies. */
#include "advice/situation.h"
#include "crowd/tournament.h"

static Scene scene_of(const Team *team, const CaravanSituation *situation, int memory) {
    Scene scene = {situation->day, memory};
    for (int i = 0; i < team->players; i++) {
        const CaravanState *state = situation->states[i];
        bool is_home = state->fate == CARAVAN_PLAYING && state->place == team->level->end;
        scene.players[i] =
            (Player){is_home ? CARAVAN_ARRIVED : state->fate, state->place, state->stock, state->funds};
    }
    return scene;
}

/* On day 0 a player tops up to their policy's purchase, if they can. */
static void buy_opening(const Team *team, Scene *scene) {
    const CaravanRules *rules = team->level->rules;
    for (int i = 0; i < team->players; i++) {
        Player *player = &scene->players[i];
        Pair buy = pair_excess(team->seats[i].opening, player->stock);
        bool can = pair_dot(rules->price, buy) <= player->funds &&
                   rules_load(rules, pair_add(player->stock, buy)) <= rules->load_limit;
        player->step = (CaravanStep){CARAVAN_START, player->place, can ? buy : (Pair){0, 0}};
    }
    referee_buy(team->level, 0, scene->players, team->players);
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

static CaravanCounsel *advise(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                              uint64_t seed, const CaravanSituation *situation) {
    level_check(budget, level);
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "A mixture is drawn once, on day 0. Use nash or cooperative for advice.");
    int memory = situation_check(budget, level, situation);
    CaravanSky today = situation->knows_today ? situation->today : UNSEEN;
    if (level->weather->form == CARAVAN_WEATHER_KNOWN) today = level->weather->known[situation->day];
    const Lineup *lineup = tournament_run(budget, level, concept == CARAVAN_COOPERATIVE, seed);
    CaravanCounsel *counsel = NEW(budget, CaravanCounsel, 1);
    *counsel = (CaravanCounsel){lineup->stopped, today != UNSEEN};
    if (!lineup->standings.samples) return counsel;
    counsel->players = NEW(budget, CaravanOption *, level->players);
    counsel_players(budget, &lineup->team, scene_of(&lineup->team, situation, memory), today,
                    counsel->players);
    return counsel;
}

CaravanError caravan_advise_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                   uint64_t seed, const CaravanSituation *situation,
                                   CaravanCounsel **counsel) {
    RETURN_GUARDED(budget, *counsel = advise(budget, level, concept, seed, situation));
}
