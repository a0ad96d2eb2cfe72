/* The obvious backward induction, in doubles, over every day, region, water and food. */
#include "support/plain.h"

#include <stdlib.h>

typedef struct {
    const CaravanLevel *level;
    int waters, foods;
    size_t plane;
} Shape;

static int foods_with(const Shape *shape, int water) {
    const CaravanRules *rules = shape->level->rules;
    return (int)((rules->load_limit - water * rules->weight.water) / rules->weight.food) + 1;
}

#define EACH_STOCK(shape)                                                                                    \
    for (int water = 0; water < (shape)->waters; water++)                                                    \
        for (int food = 0, top = foods_with(shape, water), at = water * (shape)->foods; food < top;          \
             food++, at++)

static void allow_action(const Shape *shape, double *best, const double *after, CaravanPair rest,
                         int64_t factor, double gain) {
    int used_water = (int)(rest.water * factor), used_food = (int)(rest.food * factor);
    for (int water = used_water; water < shape->waters; water++) {
        const double *restrict source = after + (water - used_water) * shape->foods;
        double *restrict target = best + water * shape->foods;
        for (int food = used_food, top = foods_with(shape, water); food < top; food++)
            target[food] = source[food - used_food] + gain > target[food] ? source[food - used_food] + gain
                                                                          : target[food];
    }
}

static void allow_purchase(const Shape *shape, double *best, int64_t percent) {
    CaravanPair price = shape->level->rules->price;
    double water_price = caravan_coins(price.water * percent / 100),
           food_price = caravan_coins(price.food * percent / 100);
    for (int water = shape->waters - 1; water >= 0; water--) {
        double *row = best + water * shape->foods;
        int top = foods_with(shape, water),
            above = water + 1 < shape->waters ? foods_with(shape, water + 1) : 0;
        for (int food = top - 1; food >= 0; food--) {
            if (food + 1 < top && row[food + 1] - food_price > row[food])
                row[food] = row[food + 1] - food_price;
            if (food < above && row[food + shape->foods] - water_price > row[food])
                row[food] = row[food + shape->foods] - water_price;
        }
    }
}

static void value_region(const Shape *shape, int day, int region, const double *after, double *out,
                         double *best) {
    const CaravanLevel *level = shape->level;
    const CaravanRules *rules = level->rules;
    double penalty = caravan_coins(rules->failure_penalty), refund = (double)rules->refund_percent / 100;
    double water_back = refund * caravan_coins(rules->price.water),
           food_back = refund * caravan_coins(rules->price.food);
    EACH_STOCK(shape)
    out[at] = region == level->end     ? water * water_back + food * food_back
              : day == rules->deadline ? -penalty
                                       : 0;
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES && region != level->end && day < rules->deadline; sky++) {
        CaravanRegion here = caravan_map_region(level->map, region);
        const int *near = here.neighbours;
        int count = sky == CARAVAN_SANDSTORM ? 0 : here.neighbour_count;
        EACH_STOCK(shape) best[at] = -penalty;
        allow_action(shape, best, after + region * shape->plane, rules->consumption[sky], 1, 0);
        if (level->mine[region])
            allow_action(shape, best, after + region * shape->plane, rules->consumption[sky],
                         rules->mine_factor, caravan_coins(rules->mine_income));
        for (int i = 0; i < count; i++)
            allow_action(shape, best, after + near[i] * shape->plane, rules->consumption[sky],
                         rules->walk_factor, 0);
        if (day && level->village[region]) allow_purchase(shape, best, rules->village_percent);
        EACH_STOCK(shape) out[at] += level->weather->odds[sky] * best[at];
    }
}

double plain_expectation(const CaravanLevel *level) {
    const CaravanRules *rules = level->rules;
    Shape shape = {level, (int)(rules->load_limit / rules->weight.water) + 1,
                   (int)(rules->load_limit / rules->weight.food) + 1};
    shape.plane = (size_t)shape.waters * shape.foods;
    int regions = caravan_map_regions(level->map);
    size_t size = regions * shape.plane;
    double *memory = calloc(2 * size + shape.plane, sizeof *memory);
    if (!memory) abort();
    for (int day = (int)rules->deadline; day >= 0; day--)
        for (int region = 0; region < regions; region++)
            value_region(&shape, day, region, memory + (day + 1) % 2 * size,
                         memory + day % 2 * size + region * shape.plane, memory + 2 * size);
    allow_purchase(&shape, memory + level->start * shape.plane, 100);
    double value = caravan_coins(rules->initial_funds) + memory[level->start * shape.plane];
    free(memory);
    return value;
}
