/* State: one game at a time, with a running total of each player's luck.
 * Cost: each day is played in every weather, and goes on in the one drawn.
 * Why it is right: a day's luck is the player's prospect after the weather drawn, less its mean over all
 * weathers. That has mean zero whatever the tables say, so the payoff less the luck is unbiased. It takes out
 * most of the noise, above all that of a rare failure with a large penalty.
 * The worst case has no mean: its games only show how play tends to go, and ordeal.c gives the scores. */
#include "rivals/unknown/trials.h"

#include "base/estimate.h"
#include "base/parallel.h"
#include "play/play.h"

#include <string.h>

enum { GAMES_A_TASK = 32, SCENES_A_GAME = 4 };

typedef struct {
    const Team *team;
    Sample sample;
    Trials trials;
} Run;

static void play_day_every_way(const Team *team, Scene *scene, Random *random, double *luck) {
    double odds[CARAVAN_SKIES];
    weather_odds(&team->model->weather, scene->day + 1, scene->memory, odds);
    CaravanSky drawn = weather_pick(odds, random);
    if (team->model->weather.is_worst_case) {
        stage_play(team, scene, drawn);
        return;
    }
    size_t size = offsetof(Scene, players) + (size_t)team->players * sizeof(Player);
    Scene before, other;
    memcpy(&before, scene, size);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        if (odds[sky] == 0) continue;
        Scene *after = sky == drawn ? scene : memcpy(&other, &before, size);
        stage_play(team, after, sky);
        for (int i = 0; i < team->players; i++)
            if (before.players[i].fate == CARAVAN_PLAYING)
                luck[i] += ((sky == drawn) - odds[sky]) * stage_prospect(team, after, i);
    }
}

static void play_game(Run *run, int game) {
    const Team *team = run->team;
    Trials *trials = &run->trials;
    Random random = random_stream(run->sample.seed, run->sample.stream << 32 | (uint64_t)game);
    double luck[CARAVAN_MAX_PLAYERS] = {0};
    Scene scene = stage_open(team);
    while (!stage_is_over(team, &scene)) {
        play_day_every_way(team, &scene, &random, luck);
        for (int i = 0; i < team->players; i++)
            if (scene.players[i].step.action == CARAVAN_MINE)
                trials->miners[(size_t)game * team->model->days + scene.day - 1] |= (unsigned char)(1U << i);
    }
    for (int i = 0; i < team->players; i++) {
        double payoff = caravan_coins(referee_payoff(team->model, &scene.players[i]));
        trials->scores[i * trials->games + game] = payoff - luck[i];
        trials->funds[i * trials->games + game] = scene.players[i].fate == CARAVAN_ARRIVED ? payoff : NAN;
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

Trials trials_run(CaravanBudget *budget, const Team *team, Sample sample) {
    int cells = sample.games * team->players;
    Run run = {team,
               sample,
               {team->model, sample.games, team->players, NEW(budget, double, cells),
                NEW(budget, double, cells),
                NEW(budget, unsigned char, (size_t)sample.games * team->model->days)}};
    parallel_for(budget, (int)ceil_div(sample.games, GAMES_A_TASK), play_games, &run);
    if (team->model->weather.is_worst_case)
        run.trials.ordeal = ordeal_run(budget, team, SCENES_A_GAME * sample.games);
    return run.trials;
}

/* Weather that was not followed could leave a player with nothing but the penalty. */
static CaravanEstimate guarantee(const Trials *trials, int who) {
    CaravanEstimate sum = {0};
    for (int i = 0; trials && i < trials->players; i++) {
        if (who >= 0 && who != i) continue;
        sum.high = sum.value += trials->ordeal.least[i];
        sum.low +=
            trials->ordeal.is_complete ? trials->ordeal.least[i] : model_mean_failure(trials->model, 0);
    }
    return sum;
}

CaravanEstimate trials_score(CaravanBudget *budget, const Trials *trials, int who, const Trials *before) {
    if (trials->model->weather.is_worst_case) {
        CaravanEstimate now = guarantee(trials, who), then = guarantee(before, who);
        return (CaravanEstimate){now.value - then.value, now.low - then.high, now.high - then.low};
    }
    double *values = NEW(budget, double, trials->games);
    for (int i = 0; i < trials->players; i++)
        for (int game = 0; (who < 0 || who == i) && game < trials->games; game++)
            values[game] += trials->scores[i * trials->games + game] -
                            (before ? before->scores[i * before->games + game] : 0);
    return estimate_mean(values, trials->games);
}

CaravanEstimate trials_success(const Trials *trials, int who) {
    if (trials->ordeal.is_complete && !trials->ordeal.can_fail[who]) return estimate_exact(1);
    int arrivals = 0;
    for (int game = 0; game < trials->games; game++)
        arrivals += !isnan(trials->funds[who * trials->games + game]);
    return estimate_share(arrivals, trials->games);
}

void trials_plans(CaravanBudget *budget, const Team *team, const CaravanSky *skies, CaravanPlan **plans) {
    Scene scene = stage_open(team);
    for (int i = 0; i < team->players; i++) {
        plans[i] = plan_new(budget, team->model->days + 1);
        *plans[i]->steps[0] = scene.players[i].step;
        plans[i]->length = 1;
    }
    while (!stage_is_over(team, &scene)) {
        CaravanSky sky = skies[scene.day];
        stage_buy(team, &scene, sky);
        for (int i = 0; i < team->players; i++)
            if (scene.day && plans[i]->length == scene.day + 1)
                plans[i]->steps[scene.day]->buy = scene.players[i].step.buy;
        stage_choose(team, &scene, sky);
        for (int i = 0; i < team->players; i++)
            if (scene.players[i].fate == CARAVAN_PLAYING)
                *plans[i]->steps[plans[i]->length++] = scene.players[i].step;
        stage_act(team, &scene, sky);
    }
}
