/* One day of several players in unknown weather, by best replies to one another's actions.
 *
 * An agent is a player who values tomorrow by a one-player table, and a joint policy is an agent for each
 * player. Today's crowding is counted exactly. If two agents want the same road, the second sees that it
 * would use double, and may take another road or wait. A deviator is a player who uses another agent than
 * the others believe, and so chooses last.
 *
 * State: today's choices. Players choose in turn, and then reconsider until nobody changes.
 * Cost: a few table lookups for each player and action.
 * Why it is right: it is a policy that can really be played, though not a best one. Everyone sees the same
 * state and knows the others' tables, so each can work out the same choices, and nothing but today's
 * weather is used. */
#include "rivals/unknown/joint_policy.h"

#include "solo/forecast/detour.h"
#include "solo/forecast/straight.h"

enum { MOST_ROUNDS = 4, MOST_DETOURS = 32 };

/* A change must gain this much, so that equals do not take turns for ever. */
#define WORTH_A_CHANGE 0.01

/* Stands for the worst case's -infinity, so that the harm done to another player is a difference. */
#define LOST (-1e15)

static const Agent *agent_of(const JointPolicy *joint, int who) {
    return joint->deviation && who == joint->deviator ? joint->deviation : &joint->agents[who];
}

static State own_state(const JointState *state, int who) {
    const Player *player = &state->players[who];
    return (State){.day = state->day,
                   .place = player->place,
                   .memory = state->memory,
                   .stock = player->stock,
                   .funds = player->funds};
}

JointState joint_open(const JointPolicy *joint) {
    JointState state = {0};
    for (int i = 0; i < joint->players; i++) {
        state.players[i] = referee_new_player(joint->model);
        state.players[i].step = (CaravanStep){
            .action = CARAVAN_START, .place = joint->model->start, .buy = agent_of(joint, i)->opening};
    }
    referee_buy(joint->model, 0, state.players, joint->players);
    return state;
}

static void choose_purchase(const JointPolicy *joint, const Agent *agent, JointState *state, int who,
                            CaravanSky sky) {
    Player *player = &state->players[who];
    int buyers = 1;
    for (int i = 0; i < joint->players; i++)
        buyers +=
            i != who && state->players[i].place == player->place && !pair_is_zero(state->players[i].step.buy);
    State own = own_state(state, who);
    Pair price = shop_price(model_shop(joint->model, state->day, player->place), buyers);
    player->step.buy = policy_buy(&agent->policy, &own, sky, price);
}

/* The second round lets an early buyer who has been joined see the crowded price. */
void joint_buy(const JointPolicy *joint, JointState *state, CaravanSky sky) {
    int shoppers[CARAVAN_MAX_PLAYERS], count = 0;
    for (int i = 0; i < joint->players; i++) {
        state->players[i].step.buy = (Pair){0, 0};
        if (state->day && state->players[i].fate == CARAVAN_PLAYING && !(state->have_bought >> i & 1) &&
            model_has_shop(joint->model, state->day, state->players[i].place))
            shoppers[count++] = i;
    }
    if (!count || joint->goes_straight) return;
    for (int turn = 0; turn < (count > 1 ? 2 * count : 1); turn++)
        choose_purchase(joint, &joint->agents[shoppers[turn % count]], state, shoppers[turn % count], sky);
    for (int i = 0; i < count; i++)
        if (joint->deviation && shoppers[i] == joint->deviator)
            choose_purchase(joint, joint->deviation, state, shoppers[i], sky);
    referee_buy(joint->model, state->day, state->players, joint->players);
}

/* The detours valued for one morning, which every round of choices asks for again. All have one day and
 * memory. */
typedef struct {
    int count;
    struct Detour {
        const Table *table;
        int place;
        Pair stock;
        double value;
    } items[MOST_DETOURS];
} Detours;

static double value_by_detour(Detours *detours, const Policy *policy, const State *state) {
    for (const struct Detour *known = detours->items; known < detours->items + detours->count; known++)
        if (known->place == state->place && known->table == policy->table &&
            pair_is_zero(pair_sub(known->stock, state->stock)))
            return known->value;
    double value = fmax(detour_value(policy, state), LOST);
    if (detours->count < MOST_DETOURS)
        detours->items[detours->count++] = (struct Detour){
            .table = policy->table, .place = state->place, .stock = state->stock, .value = value};
    return value;
}

/* Without `detours`, a state that the table lacks is worth -infinity. */
static double worth_in_crowd(const JointPolicy *joint, const Agent *agent, const JointState *state, int who,
                             CaravanSky sky, CaravanStep step, int crowd, Detours *detours) {
    const Model *model = joint->model;
    Step shared = step_in_crowd(
        model_planned_step(model, state->day + 1, sky, state->players[who].place, &step), crowd);
    State next = own_state(state, who);
    if (!state_take_step(model, &next, sky, &shared)) return fmax(agent->policy.table->failure, LOST);
    if (shared.arrives) return state_refund(model, &next);
    double value = policy_value(&agent->policy, &next);
    if (detours && isinf(value)) value = value_by_detour(detours, &agent->policy, &next);
    return value + (double)shared.income / CARAVAN_COIN;
}

typedef struct {
    const JointPolicy *joint;
    const Agent *agent;
    JointState *state;
    int who;
    CaravanSky sky;
    Detours *detours;
    bool with_detours; /* whether to weigh places that the table lacks, which is slow */
    bool blocked;      /* whether someone is in the way of a move */
    CaravanStep best;
    double value;
} Chooser;

/* What player `other` gains, which is mostly negative, if the chooser joins their crowd of `crowd`. */
static double effect_of_joining(const Chooser *chooser, int other, CaravanStep step, int crowd) {
    const JointPolicy *joint = chooser->joint;
    const Agent *agent = &joint->agents[other];
    double joined =
        worth_in_crowd(joint, agent, chooser->state, other, chooser->sky, step, crowd + 1, chooser->detours);
    return joined -
           worth_in_crowd(joint, agent, chooser->state, other, chooser->sky, step, crowd, chooser->detours);
}

static int moves_left(const Model *model, const CaravanStep *step) {
    return model_arrives(model, step->action, step->place) ? 0 : model->to_end[step->place];
}

static void weigh(Chooser *chooser, CaravanStep step, double bonus) {
    const JointPolicy *joint = chooser->joint;
    const Player *players = chooser->state->players;
    int with[CARAVAN_MAX_PLAYERS], others = 0;
    for (int i = 0; i < joint->players; i++)
        if (i != chooser->who && players[i].fate == CARAVAN_PLAYING &&
            steps_crowd(players[chooser->who].place, &step, players[i].place, &players[i].step))
            with[others++] = i;
    chooser->blocked |= others && step.action == CARAVAN_MOVE;
    double value = bonus + worth_in_crowd(joint, chooser->agent, chooser->state, chooser->who, chooser->sky,
                                          step, others + 1, chooser->with_detours ? chooser->detours : NULL);
    bool counts_harm = joint->cooperative && chooser->agent != joint->deviation;
    for (int i = 0; counts_harm && i < others; i++)
        value += effect_of_joining(chooser, with[i], step, others);
    if (value < chooser->value || (value == chooser->value && moves_left(joint->model, &step) >=
                                                                  moves_left(joint->model, &chooser->best)))
        return;
    chooser->best = step;
    chooser->value = value;
}

static void weigh_all(Chooser *chooser) {
    const Model *model = chooser->joint->model;
    int here = chooser->state->players[chooser->who].place;
    Step step;
    FOR_EACH_STEP (step, model, chooser->state->day + 1, chooser->sky, here)
        weigh(chooser, step_in_plan(&step), 0);
}

/* Returns whether the player has changed their mind. */
static bool choose_action(const JointPolicy *joint, const Agent *agent, JointState *state, int who,
                          CaravanSky sky, bool has_chosen, Detours *detours) {
    Player *player = &state->players[who];
    State own = own_state(state, who);
    Chooser chooser = {.joint = joint,
                       .agent = agent,
                       .state = state,
                       .who = who,
                       .sky = sky,
                       .detours = detours,
                       .with_detours = isinf(policy_value(&agent->policy, &own)),
                       .best = {.action = CARAVAN_STAY, .place = player->place},
                       .value = -INFINITY};
    weigh_all(&chooser);
    if (chooser.blocked && !chooser.with_detours) {
        chooser.with_detours = true;
        weigh_all(&chooser);
    }
    chooser.with_detours = true;
    if (has_chosen) weigh(&chooser, player->step, WORTH_A_CHANGE);
    bool changes = chooser.best.action != player->step.action || chooser.best.place != player->step.place;
    player->step = chooser.best;
    return changes;
}

bool joint_shares_a_place(const JointPolicy *joint, const JointState *state, int who) {
    for (int i = 0; i < joint->players; i++)
        if (i != who && state->players[i].fate == CARAVAN_PLAYING &&
            state->players[i].place == state->players[who].place)
            return true;
    return false;
}

static void choose_straight_steps(const JointPolicy *joint, JointState *state, CaravanSky sky) {
    for (Player *player = state->players; player < state->players + joint->players; player++) {
        int ahead = 0;
        for (const Player *other = state->players; other < player; other++)
            ahead += other->fate == CARAVAN_PLAYING && other->place == player->place;
        player->step = (CaravanStep){.action = CARAVAN_STAY, .place = player->place};
        if (player->fate != CARAVAN_PLAYING) continue;
        Step step = straight_step(joint->model, state->day + 1, sky, player->place, ahead);
        player->step = step_in_plan(&step);
    }
}

void joint_choose(const JointPolicy *joint, JointState *state, CaravanSky sky) {
    if (joint->goes_straight) {
        choose_straight_steps(joint, state, sky);
        return;
    }
    Detours detours;
    detours.count = 0; /* an initialiser would clear every item, each morning */
    for (int i = 0; i < joint->players; i++)
        state->players[i].step = (CaravanStep){.action = CARAVAN_STAY, .place = state->players[i].place};
    for (int round = 0, changed = 1; changed && round < MOST_ROUNDS; round++) {
        changed = 0;
        for (int i = 0; i < joint->players; i++) {
            bool has_company = joint_shares_a_place(joint, state, i);
            bool is_deviator = joint->deviation && i == joint->deviator;
            if (state->players[i].fate == CARAVAN_PLAYING && (has_company || (!round && !is_deviator)))
                changed |= choose_action(joint, &joint->agents[i], state, i, sky, round > 0, &detours) &&
                           has_company;
        }
    }
    if (joint->deviation && state->players[joint->deviator].fate == CARAVAN_PLAYING)
        choose_action(joint, joint->deviation, state, joint->deviator, sky, false, &detours);
}

CaravanStep joint_step_alone(const JointPolicy *joint, const JointState *state, int who, CaravanSky sky) {
    JointPolicy lone = {.model = joint->model,
                        .players = 1,
                        .goes_straight = joint->goes_straight,
                        .agents = {joint->agents[who]}};
    JointState alone;
    alone.day = state->day; /* an initialiser would clear every player */
    alone.memory = state->memory;
    alone.players[0] = state->players[who];
    joint_choose(&lone, &alone, sky);
    return alone.players[0].step;
}

void joint_act(const JointPolicy *joint, JointState *state, CaravanSky sky) {
    referee_act(joint->model, state->day + 1, sky, state->players, joint->players);
    state->day++;
    state->have_bought = 0;
    state->memory = weather_after(&joint->model->weather, state->memory, sky);
    for (Player *player = state->players; player < state->players + joint->players; player++)
        if (player->fate == CARAVAN_PLAYING &&
            model_arrives(joint->model, player->step.action, player->place))
            player->fate = CARAVAN_ARRIVED;
}

void joint_play_day(const JointPolicy *joint, JointState *state, CaravanSky sky) {
    joint_buy(joint, state, sky);
    joint_choose(joint, state, sky);
    joint_act(joint, state, sky);
}

double joint_value(const JointPolicy *joint, const JointState *state, int who) {
    const Player *player = &state->players[who];
    if (player->fate != CARAVAN_PLAYING) return caravan_coins(referee_payoff(joint->model, player));
    if (joint->goes_straight) return caravan_coins(player->funds + model_refund(joint->model, player->stock));
    State own = own_state(state, who);
    return (double)player->funds / CARAVAN_COIN + detour_value(&agent_of(joint, who)->policy, &own);
}

bool joint_is_over(const JointPolicy *joint, const JointState *state) {
    for (int i = 0; i < joint->players && state->day < joint->model->days; i++)
        if (state->players[i].fate == CARAVAN_PLAYING) return false;
    return true;
}
