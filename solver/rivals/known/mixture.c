/* Expected payoffs against a mixture.
 *
 * A mixture gives each of a few plans a probability, and every player draws from it. A scenario is one
 * draw for the other players, in any order: with two others and even odds on A and B, they are AA, AB and
 * BB, at 1/4, 1/2 and 1/4. */
#include "rivals/known/mixture.h"

#include <math.h>
#include <stdlib.h>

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

Scenarios mixture_scenarios(CaravanBudget *budget, const Game *game, const Mixture *mixture) {
    Draw draw = {
        .budget = budget, .game = game, .mixture = mixture, .first_player = 1, .visit = keep_scenario};
    draw_plans(&draw, (Scenario){.probability = 1}, 1, 0, 0);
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
