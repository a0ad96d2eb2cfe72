/* Expected payoffs against a mixture.
 *
 * A mixture gives each of a few plans a probability, and every player draws from it. A scenario is one
 * draw for the other players, in any order: with two others and even odds on A and B, they are AA, AB and
 * BB, at 1/4, 1/2 and 1/4. */
#include "rivals/known/mixture.h"

#include <math.h>
#include <stdlib.h>

/* Players take plans in falling order, and the probability counts the other orders. */
static void draw_from(Draws *draws, int player, int repeats, double probability) {
    if (probability == 0) return;
    if (player == draws->players) {
        draws->visit(draws, probability);
        if (++draws->count % 4096 == 0) budget_poll(draws->budget);
        return;
    }
    int last = draws->drawn[player - 1];
    for (int i = 0; i <= last; i++) {
        int run = i == last ? repeats + 1 : 1;
        draws->drawn[player] = i;
        draw_from(draws, player + 1, run, probability * draws->mixture->odds[i] * player / run);
    }
}

void draws_visit(Draws *draws, int last_plan) {
    draws->drawn[1] = last_plan;
    draw_from(draws, 2, 1, draws->mixture->odds[last_plan]);
}

Scenario scenario_of(const Draws *draws, double probability) {
    Scenario scenario = {.probability = probability};
    for (int player = 1; player < draws->players; player++) {
        scenario.drawn[player] = draws->drawn[player];
        scenario.profile.plans[player] = draws->mixture->plans[draws->drawn[player]];
    }
    return scenario;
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

static void keep_scenario(Draws *draws, double probability) {
    Scenarios *found = draws->context;
    PUSH(draws->budget, *found) = scenario_of(draws, probability);
}

Scenarios mixture_scenarios(CaravanBudget *budget, const Game *game, const Mixture *mixture) {
    Scenarios found = {0};
    Draws draws = {.budget = budget,
                   .mixture = mixture,
                   .players = game->players,
                   .visit = keep_scenario,
                   .context = &found};
    for (int i = 0; i < mixture->count; i++) draws_visit(&draws, i);
    scenarios_sort(&found);
    return found;
}

Prospect scenarios_prospect(const Game *game, const Scenarios *scenarios, const CaravanPlan *plan) {
    Prospect prospect = {0};
    budget_poll(game->budget);
    for (const Scenario *scenario = scenarios->items; scenario < scenarios->items + scenarios->count;
         scenario++) {
        Profile profile = scenario->profile;
        Player players[CARAVAN_MAX_PLAYERS];
        bool was_crowded[CARAVAN_MAX_PLAYERS] = {0};
        profile.plans[0] = plan;
        profile_play_out(game, &profile, players, was_crowded);
        prospect.value += scenario->probability * caravan_coins(referee_payoff(game->model, players));
        prospect.failure += scenario->probability * (players[0].fate != CARAVAN_ARRIVED);
        prospect.crowding += scenario->probability * was_crowded[0];
    }
    return prospect;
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
