/* Fetches gold from a mine beyond some dunes, comes home by a one-way road, and prints the final funds. */
#include <caravan/caravan.h>
#include <caravan/own_rules.h>
#include <stdio.h>

enum { CAMP, DUNES, MINE, DAYS = 6 };

static CaravanError make_map(CaravanBudget *budget, CaravanMap **map) {
    static const char *const names[] = {[CAMP] = "camp", [DUNES] = "dunes", [MINE] = "mine"};
    CaravanError error = caravan_map_new(budget, map);
    for (int i = CAMP, region; i <= MINE && !error; i++)
        error = caravan_map_add_region(*map, names[i], &region);
    if (error || (error = caravan_map_add_border(*map, CAMP, DUNES, 1)) ||
        (error = caravan_map_add_border(*map, DUNES, MINE, 1)) ||
        (error = caravan_map_add_one_way(*map, MINE, CAMP)))
        return error;
    return caravan_map_finish(*map);
}

static CaravanError add_rules(CaravanBudget *budget, CaravanLevel *level) {
    CaravanOwnRules *own;
    CaravanItem *gold;
    CaravanSite *mine;
    CaravanTerrain *sand;
    CaravanError error;
    if ((error = caravan_level_own_rules(budget, level, &own)) ||
        (error = caravan_level_add_item(budget, level, "gold", &gold)) ||
        (error = caravan_level_site(budget, level, MINE, &mine)) ||
        (error = caravan_level_add_terrain(budget, level, "sand", (int[]){DUNES}, 1, &sand)))
        return error;
    own->round_trip = true;
    gold->weight = 50;
    gold->value = 2000 * CARAVAN_COIN;
    mine->is_mine = mine->has_income = true; /* an income of 0 */
    mine->yield[0] = 1;                      /* of the first item added */
    sand->factor = 2;
    return CARAVAN_OK;
}

static CaravanError solve(CaravanBudget *budget) {
    static const CaravanSky skies[DAYS] = {CARAVAN_SUNNY};
    CaravanMap *map;
    CaravanLevel *level;
    CaravanSolution *best;
    CaravanError error;
    if ((error = make_map(budget, &map)) || (error = caravan_level_new(budget, map, &level))) return error;
    level->start = level->end = CAMP;
    level->weather->known = skies;
    level->rules->deadline = level->weather->known_days = DAYS;
    if ((error = add_rules(budget, level)) || (error = caravan_solve(budget, level, &best)) || !best->play)
        return error;
    printf("Gold: %d. Final funds: %g\n", best->play->rows[best->play->days - 1]->items[0],
           caravan_coins(best->play->payoff));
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
