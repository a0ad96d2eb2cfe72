/* Advice for several players: today's step of their plans, or of their joint policy. */
#include "advice/rivals.h"

#include "advice/situation.h"
#include "rivals/solve.h"
#include "rivals/unknown/iteration.h"
#include "solo/forecast/detour.h"
#include "solo/table/build.h"

#include <stdlib.h>

static JointState joint_state_of(const JointPolicy *joint, const CaravanSituation *situation, int memory) {
    JointState state = {.day = situation->day, .memory = memory};
    for (int i = 0; i < joint->players; i++) {
        const CaravanState *given = &situation->states[i];
        state.have_bought |= (unsigned)given->bought << i;
        bool is_home = given->fate == CARAVAN_PLAYING && model_is_over(joint->model, given->place);
        state.players[i] = (Player){.fate = is_home ? CARAVAN_ARRIVED : given->fate,
                                    .place = given->place,
                                    .stock = given->stock,
                                    .funds = given->funds};
    }
    return state;
}

/* On day 0 a player tops up to their policy's purchase, if they can. */
static void buy_opening(const JointPolicy *joint, JointState *state) {
    const Model *model = joint->model;
    for (int i = 0; i < joint->players; i++) {
        Player *player = &state->players[i];
        Pair buy =
            state->have_bought >> i & 1 ? (Pair){0, 0} : pair_excess(joint->agents[i].opening, player->stock);
        bool can = pair_dot(model->opening.price, buy) <= player->funds &&
                   model_load(model, pair_add(player->stock, buy)) <= model->load_limit;
        player->step =
            (CaravanStep){.action = CARAVAN_START, .place = player->place, .buy = can ? buy : (Pair){0, 0}};
    }
    referee_buy(joint->model, 0, state->players, joint->players);
}

static void advise_players(CaravanBudget *budget, const JointPolicy *joint, JointState state,
                           CaravanSky today, CaravanChoice **choices) {
    for (int i = 0; i < joint->players; i++)
        if (state.players[i].fate == CARAVAN_PLAYING) choices[i] = NEW(budget, CaravanChoice, 1);
    if (state.day)
        joint_buy(joint, &state, today);
    else
        buy_opening(joint, &state);
    for (int i = 0; i < joint->players; i++)
        if (choices[i]) *choices[i] = (CaravanChoice){.buy = state.players[i].step.buy, .objective = NAN};
    if (today == UNSEEN) return;
    joint_choose(joint, &state, today);
    joint_act(joint, &state, today);
    for (int i = 0; i < joint->players; i++)
        if (choices[i])
            *choices[i] =
                (CaravanChoice){.buy = choices[i]->buy,
                                .action = state.players[i].step.action,
                                .place = state.players[i].step.place,
                                .objective = joint->goes_straight ? NAN : joint_value(joint, &state, i)};
}

/* Funds may have been copied from a reply, which rounds them. */
static bool has_kept_to(const Model *model, const CaravanPlay *play, int day, const CaravanState *state) {
    bool is_playing = state->fate == CARAVAN_PLAYING && !model_is_over(model, state->place);
    if (day >= play->days - play->arrived) return !is_playing;
    const CaravanRow *row = play->rows[day];
    Pair to_buy = state->bought ? (Pair){0, 0} : row->step->buy;
    CaravanMoney to_spend = state->bought ? 0 : row->spent;
    return is_playing && state->place == row->step->place &&
           pair_is_zero(pair_sub(pair_add(state->stock, to_buy), row->stock)) &&
           llabs(state->funds - to_spend - row->funds) < CARAVAN_COIN / 1000;
}

/* NULL if there are no plans, or someone has left them. */
static CaravanAdvice *follow_plans(CaravanBudget *budget, const Model *model, const CaravanSolution *rivals,
                                   const CaravanSituation *situation) {
    if (!rivals->player_count) return NULL;
    CaravanAdvice advice = {.status = rivals->status,
                            .regret = rivals->regret,
                            .bound = NAN,
                            .success_probability = NAN,
                            .stopped = rivals->stopped,
                            .has_action = true,
                            .players = NEW(budget, CaravanChoice *, model->players)};
    for (int i = 0, day = situation->day; i < rivals->player_count; i++) {
        const CaravanPlay *play = rivals->players[i]->play;
        if (!has_kept_to(model, play, day, &situation->states[i])) return NULL;
        if (day >= play->days - play->arrived) continue;
        /* A player whose plan gives up stays where they are. */
        const CaravanStep *now = &play->plan->steps[day],
                          *next = day + 1 < play->plan->length ? &play->plan->steps[day + 1] : NULL;
        CaravanChoice choice = {.buy = now->buy,
                                .action = next ? next->action : CARAVAN_STAY,
                                .place = next ? next->place : now->place,
                                .objective = caravan_coins(play->payoff)};
        if (situation->states[i].bought) choice.buy = (Pair){0, 0};
        advice.players[i] = COPY(budget, CaravanChoice, &choice, 1);
    }
    return COPY(budget, CaravanAdvice, &advice, 1);
}

typedef struct {
    CaravanBudget *budget;
    JointPolicy *joint;
    const JointState *state;
} Widening;

/* A player whose own heuristic sees no way on from their state gets a table of every state, villages
 * included. */
static void widen_tables(void *context) {
    const Widening *widening = context;
    CaravanBudget *budget = widening->budget;
    JointPolicy *joint = widening->joint;
    const JointState *state = widening->state;
    Policy whole = {.model = joint->model};
    Scope scope = {.root = first_state(joint->model), .coverage = ANY_STATE, .access = AT_RANDOM};
    for (int i = 0; i < joint->players; i++)
        if (!pair_within(state->players[i].stock, model_most_useful(joint->model, 0)))
            scope.root.stock = pair_max(scope.root.stock, state->players[i].stock);
    for (int i = 0; i < joint->players && state->day; i++) {
        const Player *player = &state->players[i];
        Policy *own = &joint->agents[i].policy;
        State now = {
            .day = state->day, .place = player->place, .memory = state->memory, .stock = player->stock};
        if (player->fate != CARAVAN_PLAYING || (shape_holds(&own->table->full, player->stock) &&
                                                detour_value(own, &now) > own->table->failure / 2))
            continue;
        if (!whole.table)
            whole = policy_of(budget, joint->model, table_obtain(budget, joint->model, scope, true));
        *own = whole;
    }
}

CaravanAdvice *advise_rivals(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                             const CaravanSituation *situation) {
    CaravanConcept concept = options->solution_concept;
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "A mixture is drawn once, on day 0. Use nash or cooperative for advice.");
    int memory = situation_check(budget, model, situation);
    CaravanSky today = situation->knows_today ? situation->today : UNSEEN;
    JointSolution *solution = iteration_begin(budget, model, concept == CARAVAN_COOPERATIVE, options->seed);
    if (model->weather.is_known) {
        const CaravanSolution *rivals =
            rivals_solve(budget, model, &(CaravanOptions){.solution_concept = concept});
        CaravanAdvice *planned = follow_plans(budget, model, rivals, situation);
        if (planned) return planned;
        solution->stopped = rivals->stopped;
        today = model->weather.known[situation->day];
    }
    if (!solution->stopped) iteration_improve(budget, solution);
    CaravanAdvice *advice = NEW(budget, CaravanAdvice, 1);
    *advice = (CaravanAdvice){.status = CARAVAN_UNKNOWN,
                              .regret = NAN,
                              .bound = NAN,
                              .success_probability = NAN,
                              .stopped = solution->stopped,
                              .has_action = today != UNSEEN};
    if (!solution->estimates.sample.games) return advice;
    JointPolicy joint = solution->joint;
    JointState state = joint_state_of(&joint, situation, memory);
    CaravanStop stopped = joint.goes_straight ? CARAVAN_FINISHED
                                              : budget_try_to_improve(budget, true, widen_tables,
                                                                      &(Widening){budget, &joint, &state});
    if (stopped) {
        advice->stopped = stopped;
        joint.goes_straight = true;
    }
    advice->players = NEW(budget, CaravanChoice *, model->players);
    advise_players(budget, &joint, state, today, advice->players);
    advice->status = CARAVAN_FEASIBLE;
    advice->regret = stopped ? NAN : joint_solution_regret(solution);
    return advice;
}
