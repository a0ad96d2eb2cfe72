#include "rivals/known/game.h"

#include "base/estimate.h"
#include "play/play.h"
#include "solo/table/build.h"

#include <math.h>

static void play_days(const Game *game, const Profile *profile, Player *players, CaravanRow *rows) {
    for (int i = 0; i < game->players; i++) players[i] = referee_new_player(game->model);
    for (int day = 0; day <= game->model->days; day++) {
        if (!referee_give_steps(profile->plans, day, players, game->players)) return;
        if (rows) {
            players[0].stock = (Pair){INT32_MAX, INT32_MAX};
            players[0].step.buy = (Pair){0, 0};
        }
        if (day) referee_act(game->model, day, game->model->weather.known[day - 1], players, game->players);
        referee_buy(game->model, day, players, game->players);
        if (rows) rows[day] = players[0].row;
        if (rows && players[0].fate != CARAVAN_PLAYING) return;
    }
}

void profile_play(const Game *game, Profile *profile) {
    Player players[CARAVAN_MAX_PLAYERS];
    play_days(game, profile, players, NULL);
    profile->total = 0;
    for (int i = 0; i < game->players; i++) {
        profile->payoffs[i] = referee_payoff(game->model, &players[i]);
        profile->total += profile->payoffs[i];
    }
}

void profile_daily_use(const Game *game, const Profile *profile, CaravanRow *rows) {
    Player players[CARAVAN_MAX_PLAYERS];
    play_days(game, profile, players, rows);
}

ForwardResult profile_best_reply(const Game *game, const Profile *profile, int count, int who,
                                 CaravanMoney floor, bool avoids_crowds) {
    const CaravanPlan *others[CARAVAN_MAX_PLAYERS];
    ForwardStart from = {.upper_bound = game->upper_bound,
                         .state = first_state(game->model),
                         .may_fail = !avoids_crowds,
                         .others = {.plans = others, .must_be_avoided = avoids_crowds}};
    for (int i = 0; i < count; i++)
        if (i != who) others[from.others.count++] = profile->plans[i];
    return forward_best(game->budget, &from, floor, game->arrival_bound);
}

void game_publish(const Game *game, const Profile *profile, const CaravanMoney *regrets) {
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    play_together(game->result_budget, game->model, game->model->weather.known, profile->plans, game->players,
                  plays);
    CaravanRival **players = NEW(game->result_budget, CaravanRival *, game->players);
    double regret = regrets ? 0 : NAN;
    for (int i = 0; i < game->players; i++) {
        budget_insist(game->result_budget, plays[i]->payoff == profile->payoffs[i],
                      "the plans are worth their payoffs");
        CaravanRival rival = {.play = plays[i],
                              .objective = estimate_exact(caravan_coins(plays[i]->payoff)),
                              .success_probability = estimate_exact(plays[i]->arrived),
                              .regret = estimate_exact(regrets ? caravan_coins(regrets[i]) : NAN)};
        players[i] = COPY(game->result_budget, CaravanRival, &rival, 1);
        regret = fmax(regret, rival.regret.value);
    }
    CaravanRivalry *result = game->result;
    if (result->status == CARAVAN_UNKNOWN) result->status = CARAVAN_FEASIBLE;
    result->objective = estimate_exact(caravan_coins(profile->total));
    result->regret = regret;
    result->regret_is_proven = regrets != NULL;
    result->players = players;
    result->player_count = game->players;
    budget_report(game->result_budget, &(CaravanProgress){.phase = "profiles",
                                                          .fraction = -1,
                                                          .improved = true,
                                                          .best = result->objective.value,
                                                          .bound = result->bound});
}

Profile game_take_turns(const Game *game, bool publishes) {
    CaravanPlan *idle = plan_copy(game->budget, game->solo, 1);
    idle->steps[0]->buy = (Pair){0, 0};
    Profile profile = {.plans = {game->solo}};
    for (int i = 1; i < game->players; i++) profile.plans[i] = idle;
    for (int next = 1;; next++) {
        profile_play(game, &profile);
        if (publishes) game_publish(game, &profile, NULL);
        if (next == game->players) return profile;
        budget_progress(game->budget, "taking turns", (double)next / game->players);
        const CaravanPlan *plan = profile_best_reply(game, &profile, next, next, 0, true).plan;
        if (!plan) return profile;
        profile.plans[next] = plan;
    }
}
