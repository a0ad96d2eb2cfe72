/* Estimates a joint policy's payoffs by Monte Carlo, with a control variate.
 *
 * A control variate is a quantity of mean zero that rises and falls with the payoff, so that subtracting
 * it removes noise. Here it is the sum of each day's surprise: the player's value after the weather drawn,
 * less its mean over all weathers. If sun would leave 9000 and heat 8000, at even odds, a sunny day adds
 * 500.
 *
 * State: one game at a time, with each player's control so far.
 * Cost: each day is played in every weather, and goes on in the one drawn.
 * Why it is right: a surprise has mean zero whatever the tables say, so the payoff less the control is
 * unbiased. It takes out most of the noise, above all that of a rare failure with a large penalty.
 *
 * The worst case has no mean: its games only show how play tends to go, and worst_case.c gives the scores. */
#include "rivals/unknown/simulation.h"

#include "base/estimate.h"
#include "base/parallel.h"
#include "play/play.h"

#include <string.h>

enum { GAMES_A_TASK = 32, STATES_A_GAME = 4 };

typedef struct {
    const JointPolicy *joint;
    Sample sample;
    Simulation simulation;
} Run;

static void play_day_every_way(const JointPolicy *joint, JointState *state, Random *random, double *control) {
    double odds[CARAVAN_MAX_SKIES];
    weather_odds(&joint->model->weather, state->day + 1, state->memory, odds);
    CaravanSky drawn = weather_pick(odds, random);
    if (joint->model->weather.is_worst_case) {
        joint_play_day(joint, state, drawn);
        return;
    }
    size_t size = offsetof(JointState, players) + (size_t)joint->players * sizeof(Player);
    JointState before, other;
    memcpy(&before, state, size);
    for (CaravanSky sky = 0; (int)sky < joint->model->weather.kinds; sky++) {
        if (odds[sky] == 0) continue;
        JointState *after = sky == drawn ? state : memcpy(&other, &before, size);
        joint_play_day(joint, after, sky);
        for (int i = 0; i < joint->players; i++)
            if (before.players[i].fate == CARAVAN_PLAYING)
                control[i] += ((sky == drawn) - odds[sky]) * joint_value(joint, after, i);
    }
}

static void play_game(Run *run, int game) {
    const JointPolicy *joint = run->joint;
    Simulation *simulation = &run->simulation;
    Random random = sample_random(run->sample, game);
    double control[CARAVAN_MAX_PLAYERS] = {0};
    JointState state = joint_open(joint);
    while (!joint_is_over(joint, &state)) {
        play_day_every_way(joint, &state, &random, control);
        for (int i = 0; i < joint->players; i++)
            if (state.players[i].step.action == CARAVAN_MINE)
                simulation->miners[(size_t)game * joint->model->days + state.day - 1] |=
                    (unsigned char)(1U << i);
    }
    for (int i = 0; i < joint->players; i++) {
        double payoff = caravan_coins(referee_payoff(joint->model, &state.players[i]));
        simulation->scores[i * simulation->games + game] = payoff - control[i];
        simulation->funds[i * simulation->games + game] =
            state.players[i].fate == CARAVAN_ARRIVED ? payoff : NAN;
    }
}

static void play_games(CaravanBudget *budget, void *context, int task) {
    Run *run = context;
    for (int game = task * GAMES_A_TASK; game < min_int((task + 1) * GAMES_A_TASK, run->sample.games);
         game++) {
        budget_poll(budget);
        play_game(run, game);
    }
}

Simulation simulation_run(CaravanBudget *budget, const JointPolicy *joint, Sample sample) {
    int cells = sample.games * joint->players;
    Simulation simulation = {.model = joint->model,
                             .games = sample.games,
                             .players = joint->players,
                             .scores = NEW(budget, double, cells),
                             .funds = NEW(budget, double, cells),
                             .miners = NEW(budget, unsigned char, (size_t)sample.games * joint->model->days)};
    Run run = {.joint = joint, .sample = sample, .simulation = simulation};
    parallel_for(budget, (int)ceil_div(sample.games, GAMES_A_TASK), play_games, &run);
    if (joint->model->weather.is_worst_case)
        run.simulation.worst_case = worst_case_run(budget, joint, STATES_A_GAME * sample.games);
    return run.simulation;
}

/* Weather that was not followed could leave a player with nothing but the penalty. */
static CaravanEstimate guarantee(const Simulation *simulation, int who) {
    CaravanEstimate sum = {0};
    for (int i = 0; simulation && i < simulation->players; i++) {
        if (who >= 0 && who != i) continue;
        sum.value += simulation->worst_case.least[i];
        sum.high = sum.value;
        sum.low += simulation->worst_case.is_complete ? simulation->worst_case.least[i]
                                                      : model_mean_failure(simulation->model, 0);
    }
    return sum;
}

CaravanEstimate simulation_score(CaravanBudget *budget, const Simulation *simulation, int who,
                                 const Simulation *before) {
    if (simulation->model->weather.is_worst_case) {
        CaravanEstimate now = guarantee(simulation, who), then = guarantee(before, who);
        return (CaravanEstimate){
            .value = now.value - then.value, .low = now.low - then.high, .high = now.high - then.low};
    }
    double *values = NEW(budget, double, simulation->games);
    for (int i = 0; i < simulation->players; i++)
        for (int game = 0; (who < 0 || who == i) && game < simulation->games; game++)
            values[game] += simulation->scores[i * simulation->games + game] -
                            (before ? before->scores[i * before->games + game] : 0);
    return estimate_mean(values, simulation->games);
}

CaravanEstimate simulation_success(const Simulation *simulation, int who) {
    if (simulation->worst_case.is_complete && !simulation->worst_case.can_fail[who]) return estimate_exact(1);
    int arrivals = 0;
    for (int game = 0; game < simulation->games; game++)
        arrivals += !isnan(simulation->funds[who * simulation->games + game]);
    return estimate_share(arrivals, simulation->games);
}

JointState simulation_plans(CaravanBudget *budget, const JointPolicy *joint, const CaravanSky *skies,
                            CaravanPlan **plans, const Onlooker *onlooker) {
    JointState state = joint_open(joint);
    for (int i = 0; i < joint->players; i++) {
        plans[i] = plan_new(budget, joint->model->days + 1);
        plans[i]->steps[0] = state.players[i].step;
        plans[i]->length = 1;
    }
    while (!joint_is_over(joint, &state)) {
        CaravanSky sky = skies[state.day];
        JointState before = state;
        joint_buy(joint, &state, sky);
        for (int i = 0; i < joint->players; i++)
            if (state.day && plans[i]->length == state.day + 1)
                plans[i]->steps[state.day].buy = state.players[i].step.buy;
        joint_choose(joint, &state, sky);
        for (int i = 0; i < joint->players; i++)
            if (state.players[i].fate == CARAVAN_PLAYING)
                plans[i]->steps[plans[i]->length++] = state.players[i].step;
        if (onlooker) onlooker->see(onlooker->context, &before, &state, sky);
        joint_act(joint, &state, sky);
    }
    return state;
}
