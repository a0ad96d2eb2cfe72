/* Plays a joint policy in every weather that the worst case allows, to find each player's lowest payoff.
 *
 * A state is every player's place, stock and funds, with the weather's memory. There are far fewer states
 * than weathers: sun then heat often leaves all as heat then sun does. So the states are followed a day at
 * a time, and equal ones merge.
 *
 * State: for each day, the distinct states that some weather leads to.
 * Cost: those states times the weathers. Past `width` of them, only those of lowest value for each player
 * go on.
 * Why it is right: the policies decide by the state and today's weather alone, so weathers that lead to
 * one state have the same futures. If no state was dropped, the lowest payoff met is the lowest there is. */
#include "rivals/unknown/worst_case.h"

#include "base/parallel.h"

#include <stdlib.h>

enum { STATES_A_TASK = 128 };

/* All of a player that matters tomorrow. It has no padding, since a state's are its key. */
typedef struct {
    CaravanMoney funds;
    int32_t water, food, place;
    int16_t fate, memory;
} PackedPlayer;

typedef struct {
    const JointPolicy *joint;
    int kinds, day;
    Index states;
    PackedPlayer *reached; /* [state][weather][player] */
    WorstCase result;
} Sweep;

static size_t key_size(const JointPolicy *joint) {
    return (size_t)joint->players * sizeof(PackedPlayer);
}

static PackedPlayer *successor(const Sweep *sweep, int state, CaravanSky sky) {
    return sweep->reached + ((size_t)state * (size_t)sweep->kinds + sky) * (size_t)sweep->joint->players;
}

static JointState unpack(const JointPolicy *joint, int day, const PackedPlayer *packed) {
    JointState state = {.day = day, .memory = packed->memory};
    for (int i = 0; i < joint->players; i++)
        state.players[i] = (Player){.fate = (CaravanFate)packed[i].fate,
                                    .place = packed[i].place,
                                    .stock = {packed[i].water, packed[i].food},
                                    .funds = packed[i].funds};
    return state;
}

static void pack(const JointPolicy *joint, const JointState *state, PackedPlayer *packed) {
    for (const Player *player = state->players; player < state->players + joint->players; player++)
        *packed++ = (PackedPlayer){.funds = player->funds,
                                   .water = (int32_t)player->stock.water,
                                   .food = (int32_t)player->stock.food,
                                   .place = player->place,
                                   .fate = (int16_t)player->fate,
                                   .memory = (int16_t)state->memory};
}

static JointState state_at(const Sweep *sweep, int index) {
    return unpack(sweep->joint, sweep->day, sweep->states.keys.items[index].bytes);
}

static void odds_at(const Sweep *sweep, int index, double *odds) {
    const PackedPlayer *packed = sweep->states.keys.items[index].bytes;
    weather_odds(&sweep->joint->model->weather, sweep->day + 1, packed->memory, odds);
}

static void play_some(CaravanBudget *budget, void *context, int task) {
    const Sweep *sweep = context;
    for (int i = task * STATES_A_TASK; i < min_int((task + 1) * STATES_A_TASK, sweep->states.keys.count);
         i++) {
        double odds[CARAVAN_MAX_SKIES];
        budget_poll(budget);
        odds_at(sweep, i, odds);
        for (CaravanSky sky = 0; (int)sky < sweep->kinds; sky++) {
            if (odds[sky] == 0) continue;
            JointState state = state_at(sweep, i);
            joint_play_day(sweep->joint, &state, sky);
            pack(sweep->joint, &state, successor(sweep, i, sky));
        }
    }
}

/* Books the players whose game has ended and blanks them, so that states which differ only in them merge. */
static void admit(CaravanBudget *budget, Sweep *sweep, Index *states, int day, PackedPlayer *packed) {
    const JointPolicy *joint = sweep->joint;
    JointState state = unpack(joint, day, packed);
    for (int i = 0; i < joint->players; i++) {
        const Player *player = &state.players[i];
        if (player->place < 0 || (player->fate == CARAVAN_PLAYING && day < joint->model->days)) continue;
        sweep->result.least[i] =
            fmin(sweep->result.least[i], caravan_coins(referee_payoff(joint->model, player)));
        sweep->result.can_fail[i] |= player->fate != CARAVAN_ARRIVED;
        packed[i] = (PackedPlayer){.place = -1, .fate = CARAVAN_FAILED, .memory = packed[i].memory};
    }
    if (!joint_is_over(joint, &state)) index_add(budget, states, packed, key_size(joint));
}

typedef struct {
    double value;
    int state;
} Rank;

static int lowest_first(const void *left, const void *right) {
    const Rank *a = left, *b = right;
    if (a->value != b->value) return a->value < b->value ? -1 : 1;
    return a->state - b->state;
}

static void keep_lowest(CaravanBudget *budget, Sweep *sweep, int width) {
    const JointPolicy *joint = sweep->joint;
    Index kept = {0};
    Rank *ranks = NEW_RAW(budget, Rank, sweep->states.keys.count);
    for (int who = 0; who < joint->players; who++) {
        int count = 0;
        for (int i = 0; i < sweep->states.keys.count; i++) {
            if (i % STATES_A_TASK == 0) budget_poll(budget);
            JointState state = state_at(sweep, i);
            if (state.players[who].fate == CARAVAN_PLAYING)
                ranks[count++] = (Rank){.value = joint_value(joint, &state, who), .state = i};
        }
        qsort(ranks, (size_t)count, sizeof *ranks, lowest_first);
        for (int i = 0; i < min_int(count, width / joint->players + 1); i++)
            index_add(budget, &kept, sweep->states.keys.items[ranks[i].state].bytes, key_size(joint));
    }
    sweep->result.is_complete &= kept.keys.count == sweep->states.keys.count;
    sweep->states = kept;
}

static void pass_day(CaravanBudget *today, CaravanBudget *tomorrow, Sweep *sweep) {
    int count = sweep->states.keys.count;
    sweep->reached =
        NEW_RAW(today, PackedPlayer, (size_t)count * (size_t)sweep->kinds * (size_t)sweep->joint->players);
    parallel_for(today, (int)ceil_div(count, STATES_A_TASK), play_some, sweep);
    Index next = {0};
    for (int i = 0; i < count; i++) {
        double odds[CARAVAN_MAX_SKIES];
        if (i % STATES_A_TASK == 0) budget_poll(today);
        odds_at(sweep, i, odds);
        for (CaravanSky sky = 0; (int)sky < sweep->kinds; sky++)
            if (odds[sky] > 0) admit(tomorrow, sweep, &next, sweep->day + 1, successor(sweep, i, sky));
    }
    sweep->states = next;
    sweep->day++;
    budget_clear(today);
}

WorstCase worst_case_run(CaravanBudget *budget, const JointPolicy *joint, int width) {
    CaravanBudget *scratches[] = {budget_scratch(budget), budget_scratch(budget)};
    Sweep sweep = {.joint = joint, .kinds = joint->model->weather.kinds, .result.is_complete = true};
    for (int i = 0; i < joint->players; i++) sweep.result.least[i] = INFINITY;
    JointState opening = joint_open(joint);
    PackedPlayer packed[CARAVAN_MAX_PLAYERS];
    pack(joint, &opening, packed);
    admit(scratches[0], &sweep, &sweep.states, 0, packed);
    while (sweep.states.keys.count) {
        pass_day(scratches[sweep.day % 2], scratches[(sweep.day + 1) % 2], &sweep);
        if (sweep.states.keys.count > width) keep_lowest(scratches[sweep.day % 2], &sweep, width);
    }
    budget_clear(scratches[sweep.day % 2]);
    return sweep.result;
}
