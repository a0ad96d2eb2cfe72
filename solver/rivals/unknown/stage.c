/* State: today's choices. Players choose in turn, and then reconsider until nobody changes.
 * Cost: a few table lookups for each player and action.
 * Why it is sound: everyone sees the same state and knows the others' tables, so each can work out the
 * same choices, and nothing but today's weather is used. */
#include "rivals/unknown/stage.h"

#include "solo/table/detour.h"

enum { MOST_ROUNDS = 4 };

/* A change must gain this much, so that equals do not take turns for ever. */
#define WORTH_A_CHANGE 0.01

/* Stands for the worst case's -infinity, so that the harm done to another player is a difference. */
#define LOST (-1e15)

static const Seat *seat_of(const Team *team, int who) {
    return team->rebel && who == team->rebel_at ? team->rebel : &team->seats[who];
}

static Moment moment_of(const Scene *scene, int who) {
    return (Moment){scene->day, scene->players[who].place, scene->memory, scene->players[who].stock};
}

Scene stage_open(const Team *team) {
    Scene scene = {0};
    for (int i = 0; i < team->players; i++) {
        scene.players[i] = referee_seat(team->model);
        scene.players[i].step = (CaravanStep){CARAVAN_START, team->model->start, seat_of(team, i)->opening};
    }
    referee_buy(team->model, 0, scene.players, team->players);
    return scene;
}

static void choose_purchase(const Team *team, const Seat *seat, Scene *scene, int who, CaravanSky sky) {
    Player *player = &scene->players[who];
    int buyers = 1;
    for (int i = 0; i < team->players; i++)
        buyers +=
            i != who && scene->players[i].place == player->place && !pair_is_zero(scene->players[i].step.buy);
    player->step.buy =
        policy_buy(&seat->policy, moment_of(scene, who), sky,
                   shop_price(model_shop(team->model, scene->day, player->place), buyers), player->funds);
}

/* The second round lets an early buyer who has been joined see the crowded price. */
void stage_buy(const Team *team, Scene *scene, CaravanSky sky) {
    int shoppers[CARAVAN_MAX_PLAYERS], count = 0;
    for (int i = 0; i < team->players; i++) {
        scene->players[i].step.buy = (Pair){0, 0};
        if (scene->day && scene->players[i].fate == CARAVAN_PLAYING &&
            model_has_shop(team->model, scene->players[i].place))
            shoppers[count++] = i;
    }
    if (!count) return;
    for (int turn = 0; turn < (count > 1 ? 2 * count : 1); turn++)
        choose_purchase(team, &team->seats[shoppers[turn % count]], scene, shoppers[turn % count], sky);
    for (int i = 0; i < count; i++)
        if (team->rebel && shoppers[i] == team->rebel_at)
            choose_purchase(team, team->rebel, scene, shoppers[i], sky);
    referee_buy(team->model, scene->day, scene->players, team->players);
}

static double worth_in_crowd(const Team *team, const Seat *seat, const Scene *scene, int who, CaravanSky sky,
                             CaravanStep step, int crowd, bool roam) {
    const Model *model = team->model;
    Step shared = step_in_crowd(model_step(model, scene->day + 1, sky, step.action, step.place), crowd);
    Pair left = pair_sub(scene->players[who].stock, shared.use);
    if (left.water < 0 || left.food < 0) return fmax(seat->policy.table->failure, LOST);
    Moment next = {scene->day + 1, step.place, weather_after(&team->model->weather, scene->memory, sky),
                   left};
    return (roam ? fmax(detour_value(&seat->policy, next), LOST) : policy_value(&seat->policy, next)) +
           (double)shared.income / CARAVAN_COIN;
}

typedef struct {
    const Team *team;
    const Seat *seat;
    Scene *scene;
    int who;
    CaravanSky sky;
    bool roam;    /* whether to weigh places that the table lacks, which is slow */
    bool blocked; /* whether someone is in the way of a move */
    CaravanStep best;
    double value;
} Chooser;

static void weigh(Chooser *chooser, CaravanStep step, double bonus) {
    const Team *team = chooser->team;
    const Player *players = chooser->scene->players;
    int with[CARAVAN_MAX_PLAYERS], others = 0;
    for (int i = 0; i < team->players; i++)
        if (i != chooser->who && players[i].fate == CARAVAN_PLAYING &&
            steps_crowd(players[chooser->who].place, &step, players[i].place, &players[i].step))
            with[others++] = i;
    chooser->blocked |= others && step.action == CARAVAN_MOVE;
    double value = bonus + worth_in_crowd(team, chooser->seat, chooser->scene, chooser->who, chooser->sky,
                                          step, others + 1, chooser->roam);
    for (int i = 0; i < others && team->cooperative && chooser->seat != team->rebel; i++)
        value += worth_in_crowd(team, &team->seats[with[i]], chooser->scene, with[i], chooser->sky, step,
                                others + 1, true) -
                 worth_in_crowd(team, &team->seats[with[i]], chooser->scene, with[i], chooser->sky, step,
                                others, true);
    const int *to_end = chooser->seat->policy.table->layout.to_end;
    if (value < chooser->value ||
        (value == chooser->value && to_end[step.place] >= to_end[chooser->best.place]))
        return;
    chooser->best = step;
    chooser->value = value;
}

static void weigh_all(Chooser *chooser) {
    const Model *model = chooser->team->model;
    int here = chooser->scene->players[chooser->who].place;
    Step step;
    FOR_EACH_STEP (step, model, chooser->scene->day + 1, chooser->sky, here)
        weigh(chooser, step_in_plan(&step), 0);
}

/* Returns whether the player has changed their mind. */
static bool choose_action(const Team *team, const Seat *seat, Scene *scene, int who, CaravanSky sky,
                          bool has_chosen) {
    Player *player = &scene->players[who];
    Chooser chooser = {team,
                       seat,
                       scene,
                       who,
                       sky,
                       isinf(policy_value(&seat->policy, moment_of(scene, who))),
                       .best = {CARAVAN_STAY, player->place},
                       .value = -INFINITY};
    weigh_all(&chooser);
    if (chooser.blocked && !chooser.roam) {
        chooser.roam = true;
        weigh_all(&chooser);
    }
    chooser.roam = true;
    if (has_chosen) weigh(&chooser, player->step, WORTH_A_CHANGE);
    bool changes = chooser.best.action != player->step.action || chooser.best.place != player->step.place;
    player->step = chooser.best;
    return changes;
}

static bool shares_a_place(const Team *team, const Scene *scene, int who) {
    for (int i = 0; i < team->players; i++)
        if (i != who && scene->players[i].fate == CARAVAN_PLAYING &&
            scene->players[i].place == scene->players[who].place)
            return true;
    return false;
}

void stage_choose(const Team *team, Scene *scene, CaravanSky sky) {
    for (int i = 0; i < team->players; i++)
        scene->players[i].step = (CaravanStep){CARAVAN_STAY, scene->players[i].place};
    for (int round = 0, changed = 1; changed && round < MOST_ROUNDS; round++) {
        changed = 0;
        for (int i = 0; i < team->players; i++) {
            bool has_company = shares_a_place(team, scene, i), is_rebel = team->rebel && i == team->rebel_at;
            if (scene->players[i].fate == CARAVAN_PLAYING && (has_company || (!round && !is_rebel)))
                changed |= choose_action(team, &team->seats[i], scene, i, sky, round > 0) && has_company;
        }
    }
    if (team->rebel && scene->players[team->rebel_at].fate == CARAVAN_PLAYING)
        choose_action(team, team->rebel, scene, team->rebel_at, sky, false);
}

void stage_act(const Team *team, Scene *scene, CaravanSky sky) {
    referee_act(team->model, scene->day + 1, sky, scene->players, team->players);
    scene->day++;
    scene->memory = weather_after(&team->model->weather, scene->memory, sky);
    for (Player *player = scene->players; player < scene->players + team->players; player++)
        if (player->fate == CARAVAN_PLAYING && model_arrives(team->model, player->step.action, player->place))
            player->fate = CARAVAN_ARRIVED;
}

void stage_play(const Team *team, Scene *scene, CaravanSky sky) {
    stage_buy(team, scene, sky);
    stage_choose(team, scene, sky);
    stage_act(team, scene, sky);
}

double stage_prospect(const Team *team, const Scene *scene, int who) {
    const Player *player = &scene->players[who];
    if (player->fate != CARAVAN_PLAYING) return caravan_coins(referee_payoff(team->model, player));
    return (double)player->funds / CARAVAN_COIN +
           detour_value(&seat_of(team, who)->policy, moment_of(scene, who));
}

bool stage_is_over(const Team *team, const Scene *scene) {
    for (int i = 0; i < team->players && scene->day < team->model->days; i++)
        if (scene->players[i].fate == CARAVAN_PLAYING) return false;
    return true;
}
