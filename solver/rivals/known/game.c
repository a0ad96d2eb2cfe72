#include "rivals/known/game.h"

#include "base/estimate.h"
#include "play/play.h"

#include <math.h>

void game_build_bound(Game *game) {
    State root = first_state(game->model);
    game->upper_bound = upper_bound_build(game->budget, game->model, &root);
}

/* On arrival, boxes that cost less than their refund may fill the packs. */
double game_most_to_come(const Game *game, int day, const Step *step, Pair price, int64_t room) {
    const Model *model = game->model;
    if (!step->arrives) return upper_bound_at_price(game->upper_bound, day, step->place, price, room);
    Pair margin = pair_excess(model_refund_price(model), price);
    if (pair_is_zero(margin)) return 0;
    double by_kg = fmax((double)margin.water / (double)model->weight.water,
                        (double)margin.food / (double)model->weight.food);
    return fmin(by_kg * (double)model->load_limit, (double)pair_dot(margin, model->capacity)) / CARAVAN_COIN *
           (1 + 1e-12);
}

void profile_play_out(const Game *game, const Profile *profile, Player *players, bool *was_crowded) {
    for (int i = 0; i < game->players; i++) players[i] = referee_new_player(game->model);
    for (int day = 0; day <= game->model->days; day++) {
        if (!referee_give_steps(profile->plans, day, players, game->players)) return;
        if (day) referee_act(game->model, day, game->model->weather.known[day - 1], players, game->players);
        referee_buy(game->model, day, players, game->players);
        for (int i = 0; was_crowded && i < game->players; i++)
            was_crowded[i] |= players[i].row.acted_with || players[i].row.bought_with;
    }
}

void profile_play(const Game *game, Profile *profile) {
    Player players[CARAVAN_MAX_PLAYERS];
    profile_play_out(game, profile, players, NULL);
    profile->total = 0;
    for (int i = 0; i < game->players; i++) {
        profile->payoffs[i] = referee_payoff(game->model, &players[i]);
        profile->total += profile->payoffs[i];
    }
}

void profile_daily_use(const Game *game, const Profile *profile, CaravanRow *rows) {
    Player players[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < game->players; i++) players[i] = referee_new_player(game->model);
    int last_day = min_int(game->model->days, profile->plans[0]->length - 1);
    for (int day = 0; day <= last_day && players[0].fate == CARAVAN_PLAYING; day++) {
        if (!referee_give_steps(profile->plans, day, players, game->players)) return;
        players[0].stock = (Pair){INT32_MAX, INT32_MAX};
        players[0].step.buy = (Pair){0, 0};
        if (day) referee_act(game->model, day, game->model->weather.known[day - 1], players, game->players);
        referee_buy(game->model, day, players, game->players);
        rows[day] = players[0].row;
    }
}

Harm plan_harm(const Model *model, const CaravanPlan *plan, const CaravanPlan *other, int last_day) {
    Harm harm = {0};
    for (int day = 1; day < last_day; day++) {
        if (!plans_crowd(plan, other, day)) continue;
        Step alone = plan_step_alone(model, plan, day), shared = step_in_crowd(alone, 2);
        harm.boxes = pair_add(harm.boxes, pair_sub(shared.use, alone.use));
        harm.income += alone.income - shared.income;
    }
    return harm;
}

void profile_use_in_crowd(const Game *game, const Profile *set, int who, CaravanRow *rows) {
    const CaravanPlan *plan = set->plans[who];
    for (int day = 1; day < plan->length; day++) {
        int crowd = 0;
        for (int i = 0; i < game->players; i++) crowd += i == who || plans_crowd(plan, set->plans[i], day);
        Step shared = step_in_crowd(plan_step_alone(game->model, plan, day), crowd);
        rows[day].used = shared.use;
        rows[day].income = shared.income;
    }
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
    return forward_best(game->budget, &from, floor, max64(game->arrival_bound, game->failure_bound), NULL);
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
    CaravanSolution *result = game->result;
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
                                                          .bound = result->upper_bound});
}
