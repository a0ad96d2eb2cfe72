/* Expected payoffs against a mixture, and the odds that make it an equilibrium among its own plans.
 *
 * A mixture gives each of a few plans a probability, and every player draws from it. A scenario is one
 * draw for the other players, in any order: with two others and even odds on A and B, they are AA, AB and
 * BB, at 1/4, 1/2 and 1/4. A mixture is balanced if none of its plans pays more against it than it does
 * itself.
 *
 * State: the odds. With two players one run of Lemke-Howson (lemke.h) balances them. With more, payoffs
 * are polynomial in the odds, so it is run on their linear part, as in Newton's method.
 * Cost: plans squared times the scenarios, for each step.
 * Why it is right: nothing here is trusted; the caller measures the regret of the result. */
#include "rivals/known/mixture.h"

#include "rivals/known/lemke.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NEWTON_STEPS = 12, HALVINGS = 8 };
#define BALANCED 1e-4

typedef struct Draw {
    CaravanBudget *budget;
    const Game *game;
    const Mixture *mixture;
    int first_player;
    void (*visit)(struct Draw *, const Scenario *);
    Scenarios found;
    Prospect *prospects;
} Draw;

/* Players take plans in rising order, and the weight counts the other orders. */
static void draw_plans(Draw *draw, Scenario scenario, int player, int least, int repeats) {
    if (player == draw->game->players) {
        draw->visit(draw, &scenario);
        return;
    }
    budget_poll(draw->budget);
    for (int i = least; i < draw->mixture->count; i++) {
        int run = i == least ? repeats + 1 : 1;
        Scenario next = scenario;
        next.probability *= draw->mixture->odds[i] * (player - draw->first_player + 1) / run;
        next.profile.plans[player] = draw->mixture->plans[i];
        next.drawn[player] = i;
        if (next.probability > 0) draw_plans(draw, next, player + 1, i, run);
    }
}

static void keep_scenario(Draw *draw, const Scenario *scenario) {
    PUSH(draw->budget, draw->found) = *scenario;
}

static void add_outcome(const Game *game, Prospect *prospect, double weight, const Player *player,
                        bool was_crowded) {
    prospect->value += weight * caravan_coins(referee_payoff(game->model, player));
    prospect->failure += weight * (player->fate != CARAVAN_ARRIVED);
    prospect->crowding += weight * was_crowded;
}

static void add_to_prospects(Draw *draw, const Scenario *scenario) {
    const Game *game = draw->game;
    Player players[CARAVAN_MAX_PLAYERS];
    bool was_crowded[CARAVAN_MAX_PLAYERS] = {0};
    profile_play_out(game, &scenario->profile, players, was_crowded);
    for (int i = 0; i < game->players; i++) {
        Prospect *prospect = &draw->prospects[scenario->drawn[i]];
        double weight = scenario->probability / game->players / draw->mixture->odds[scenario->drawn[i]];
        add_outcome(game, prospect, weight, &players[i], was_crowded[i]);
    }
}

const Prospect *mixture_prospects(CaravanBudget *budget, const Game *game, const Mixture *mixture) {
    Draw draw = {.budget = budget,
                 .game = game,
                 .mixture = mixture,
                 .visit = add_to_prospects,
                 .prospects = NEW(budget, Prospect, mixture->count)};
    draw_plans(&draw, (Scenario){.probability = 1}, 0, 0, 0);
    return draw.prospects;
}

static int likeliest_first(const void *left, const void *right) {
    const Scenario *a = left, *b = right;
    if (a->probability != b->probability) return a->probability > b->probability ? -1 : 1;
    return (a->profile.total > b->profile.total) - (a->profile.total < b->profile.total);
}

void scenarios_sort(Scenarios *scenarios) {
    /* The total breaks ties, so that the order is the same with every qsort. */
    for (int i = 0; i < scenarios->count; i++) scenarios->items[i].profile.total = i;
    if (scenarios->count)
        qsort(scenarios->items, (size_t)scenarios->count, sizeof(Scenario), likeliest_first);
}

Prospect scenarios_prospect(const Game *game, const Scenarios *scenarios) {
    Prospect prospect = {0};
    for (int i = 0; i < scenarios->count; i++) {
        Player players[CARAVAN_MAX_PLAYERS];
        bool was_crowded[CARAVAN_MAX_PLAYERS] = {0};
        profile_play_out(game, &scenarios->items[i].profile, players, was_crowded);
        add_outcome(game, &prospect, scenarios->items[i].probability, &players[0], was_crowded[0]);
    }
    return prospect;
}

Scenarios mixture_scenarios(CaravanBudget *budget, const Game *game, const Mixture *mixture,
                            int first_player) {
    Draw draw = {.budget = budget,
                 .game = game,
                 .mixture = mixture,
                 .first_player = first_player,
                 .visit = keep_scenario};
    draw_plans(&draw, (Scenario){.probability = 1}, first_player, 0, 0);
    scenarios_sort(&draw.found);
    return draw.found;
}

double scenarios_value(const Game *game, const Scenarios *scenarios, const CaravanPlan *plan, double floor,
                       double bound) {
    double value = bound;
    budget_poll(game->budget);
    for (int i = 0; i < scenarios->count && value >= floor; i++) {
        Profile profile = scenarios->items[i].profile;
        profile.plans[0] = plan;
        profile_play(game, &profile);
        value += scenarios->items[i].probability * (caravan_coins(profile.payoffs[0]) - bound);
    }
    return value;
}

/* Fills in each plan's value, and returns the regret among them. */
static double inner_regret(CaravanBudget *budget, const Game *game, const Mixture *mixture, double *values) {
    Scenarios scenarios = mixture_scenarios(budget, game, mixture, 1);
    double best = -INFINITY, mean = 0;
    for (int i = 0; i < mixture->count; i++) {
        values[i] = scenarios_value(game, &scenarios, mixture->plans[i], -INFINITY, 0);
        best = fmax(best, values[i]);
        mean += mixture->odds[i] * values[i];
    }
    return best - mean;
}

/* What players 0 and 1 can expect from these plans. One game tells both. */
static void add_pair_values(const Game *game, const Scenarios *rest, const CaravanPlan *first,
                            const CaravanPlan *second, double *means) {
    budget_poll(game->budget);
    for (int i = 0; i < rest->count; i++) {
        Profile profile = rest->items[i].profile;
        profile.plans[0] = first;
        profile.plans[1] = second;
        profile_play(game, &profile);
        for (int who = 0; who < 2; who++)
            means[who] += rest->items[i].probability * caravan_coins(profile.payoffs[who]);
    }
}

static double *linear_part(CaravanBudget *budget, const Game *game, const Mixture *mixture,
                           const double *values) {
    int count = mixture->count;
    double *payoffs = NEW(budget, double, count *count);
    Scenarios rest = mixture_scenarios(budget, game, mixture, 2);
    for (int i = 0; i < count; i++)
        for (int j = 0; j <= i; j++) {
            double means[2] = {0, 0};
            add_pair_values(game, &rest, mixture->plans[i], mixture->plans[j], means);
            payoffs[i * count + j] = (game->players - 1) * means[0] - (game->players - 2) * values[i];
            payoffs[j * count + i] = (game->players - 1) * means[1] - (game->players - 2) * values[j];
        }
    return payoffs;
}

/* The longest step towards the target that lowers the regret, or failing that the whole of it. */
static double step_towards(CaravanBudget *budget, const Game *game, Mixture *mixture, const double *target,
                           double regret, double *values) {
    const double *before = COPY(budget, double, mixture->odds, mixture->count);
    for (int halvings = 0;; halvings++) {
        double share = ldexp(1, -(halvings % HALVINGS));
        for (int i = 0; i < mixture->count; i++)
            mixture->odds[i] = share * target[i] + (1 - share) * before[i];
        double after = inner_regret(budget, game, mixture, values);
        if (after < regret || halvings == HALVINGS) return after;
    }
}

void mixture_balance(CaravanBudget *budget, const Game *game, Mixture *mixture) {
    double *values = NEW(budget, double, mixture->count), *target = NEW(budget, double, mixture->count);
    double regret = inner_regret(budget, game, mixture, values);
    for (int step = 0; step < MOST_NEWTON_STEPS && regret > BALANCED; step++)
        if (lemke_howson(budget, linear_part(budget, game, mixture, values), mixture->count,
                         step % mixture->count, target))
            regret = step_towards(budget, game, mixture, target, regret, values);
}
