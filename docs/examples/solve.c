/* Crosses a 3 by 3 grid with a mine in the middle, and prints the best plan. */
#include <caravan/caravan.h>
#include <stdio.h>

static CaravanError solve(CaravanBudget *budget) {
    static const CaravanSky skies[6] = {CARAVAN_SUNNY, CARAVAN_HOT, CARAVAN_SANDSTORM}; /* then sunny */
    CaravanMap *map;
    CaravanLevel *level;
    CaravanSolution *best;
    CaravanError error;
    if ((error = caravan_map_new(budget, &map)) ||
        (error = caravan_map_add_grid(map, CARAVAN_GRID_SQUARE, 3, 3, NULL)) ||
        (error = caravan_map_finish(map)) || (error = caravan_level_new(budget, map, &level)))
        return error;
    level->start = caravan_map_find(map, "1");
    level->end = caravan_map_find(map, "9");
    level->mine[caravan_map_find(map, "5")] = true;
    level->weather->known = skies;
    level->rules->deadline = level->weather->known_days = 6;
    if ((error = caravan_solve(budget, level, &best)) || !best->play) return error;
    for (int day = 0; day < best->play->days; day++)
        printf("Day %d: region %s\n", day, caravan_map_name(map, best->play->rows[day]->step->place));
    printf("Final funds: %g\n", caravan_coins(best->play->payoff));
    return CARAVAN_OK;
}

int main(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 64 << 20);
    if (!budget) return 1;
    CaravanError error = solve(budget);
    if (error) fprintf(stderr, "%s\n", caravan_budget_problem(budget)->message);
    caravan_budget_free(budget); /* and with it the map, the level and the solution */
    return error != CARAVAN_OK;
}
