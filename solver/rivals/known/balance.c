/* Plays each plan against each draw of the others, and solves the game that those payoffs make. */
#include "rivals/known/balance.h"

#include "rivals/known/central_path.h"
#include "rivals/known/lemke.h"

enum { PRODUCTS_A_GAME = 2000 };

/* By draw, and then by plan. The initial funds are left out, since they would only take up digits. */
static double *play_draws(CaravanBudget *budget, const Game *game, const Mixture *mixture,
                          const Scenarios *draws) {
    double *payoffs = NEW_RAW(budget, double, (size_t)draws->count * mixture->count);
    for (int at = 0; at < draws->count; at++) {
        Profile profile = draws->items[at].profile;
        budget_poll(budget);
        for (int i = 0; i < mixture->count; i++) {
            profile.plans[0] = mixture->plans[i];
            profile_play(game, &profile);
            payoffs[(size_t)at * mixture->count + i] = caravan_coins(profile.payoffs[0] - game->model->funds);
        }
    }
    return payoffs;
}

static bool balance_two(CaravanBudget *budget, const Scenarios *draws, const double *payoffs,
                        Mixture *mixture) {
    int count = mixture->count;
    double *matrix = NEW_RAW(budget, double, count *count);
    for (int at = 0; at < count; at++)
        for (int i = 0; i < count; i++)
            matrix[i * count + draws->items[at].drawn[1]] = payoffs[at * count + i];
    return lemke_howson(budget, matrix, count, mixture->odds);
}

int64_t mixture_balance(CaravanBudget *budget, const Game *game, Mixture *mixture) {
    for (int i = 0; i < mixture->count; i++) mixture->odds[i] = 1.0 / mixture->count;
    Scenarios draws = mixture_scenarios(budget, game, mixture);
    const double *payoffs = play_draws(budget, game, mixture, &draws);
    int64_t games = (int64_t)draws.count * mixture->count;
    if (game->players == 2 && balance_two(budget, &draws, payoffs, mixture)) return games;
    return games + central_path(budget, &draws, payoffs, mixture->count, game->players - 1, mixture->odds) /
                       PRODUCTS_A_GAME;
}
