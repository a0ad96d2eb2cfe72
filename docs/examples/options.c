/* Crosses a 3 by 3 grid in unknown weather along a fixed route, and prints what to buy and to expect.
 * It is both C and C++20. */
#include <caravan/caravan.h>
#include <stdio.h>

static CaravanError make_level(CaravanBudget *budget, CaravanLevel **made) {
    CaravanMap *map;
    CaravanError error;
    if ((error = caravan_map_new(budget, &map)) ||
        (error = caravan_map_add_grid(map, CARAVAN_GRID_SQUARE, 3, 3, NULL)) ||
        (error = caravan_map_finish(map)) || (error = caravan_level_new(budget, map, made)))
        return error;
    CaravanLevel *level = *made;
    level->start = 0; /* regions are numbered from 0, row by row */
    level->end = 8;
    level->rules->deadline = 4;
    level->weather->form = CARAVAN_WEATHER_CHANCE;
    level->weather->odds[CARAVAN_SUNNY] = level->weather->odds[CARAVAN_HOT] = 0.5;
    return CARAVAN_OK;
}

static CaravanError solve(CaravanBudget *budget) {
    static const int route[] = {0, 1, 2, 5, 8};
    static CaravanOptions options; /* all zeros, which are the usual options */
    options.route = route;
    options.route_length = 5;
    CaravanLevel *level;
    CaravanSolution *best;
    CaravanError error;
    if ((error = make_level(budget, &level)) ||
        (error = caravan_solve_with(budget, level, &options, &best)) || !best->play)
        return error;
    CaravanPair buy = best->play->plan->steps[0].buy;
    printf("Buy %d water and %d food. Expected funds: %g\n", (int)buy.water, (int)buy.food,
           best->objective.value);
    return CARAVAN_OK;
}

int main(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 64 << 20);
    if (!budget) return 1;
    CaravanError error = solve(budget);
    if (error) fprintf(stderr, "%s\n", caravan_budget_problem(budget)->message);
    caravan_budget_free(budget);
    return error != CARAVAN_OK;
}
