#include "support/plain.h"

#include <stdlib.h>

/* The most cash with which a state can be reached, in ten-thousandths of a coin; negative if it cannot. */
typedef int32_t Cash;
#define UNIT (CARAVAN_COIN / 10000)
#define NONE (-1)

typedef struct {
    const CaravanRules *rules;
    int waters, foods;
    size_t plane;
} Shape;

static int top_food(const Shape *shape, int water) {
    return (int)((shape->rules->load_limit - water * shape->rules->weight.water) / shape->rules->weight.food);
}

static Cash larger(Cash a, Cash b) {
    return a > b ? a : b;
}

static void shop(const Shape *shape, Cash *plane, int64_t percent) {
    Cash water_price = (Cash)(shape->rules->price.water * percent / 100 / UNIT);
    Cash food_price = (Cash)(shape->rules->price.food * percent / 100 / UNIT);
    for (int water = 0; water < shape->waters; water++) {
        Cash *row = plane + (size_t)water * shape->foods;
        for (int food = 0, top = top_food(shape, water); food <= top; food++) {
            if (water) row[food] = larger(row[food], row[food - shape->foods] - water_price);
            if (food) row[food] = larger(row[food], row[food - 1] - food_price);
        }
    }
}

static void carry(const Shape *shape, const Cash *from, Cash *to, CaravanPair rest, int64_t factor,
                  Cash gain) {
    int used_water = (int)(rest.water * factor), used_food = (int)(rest.food * factor);
    for (int water = used_water; water < shape->waters; water++) {
        const Cash *restrict source = from + (size_t)water * shape->foods;
        Cash *restrict target = to + (size_t)(water - used_water) * shape->foods;
        for (int food = used_food, top = top_food(shape, water); food <= top; food++)
            target[food - used_food] =
                larger(target[food - used_food], source[food] < 0 ? NONE : source[food] + gain);
    }
}

static void pass_day(const Shape *shape, const CaravanLevel *level, CaravanSky sky, const Cash *now,
                     Cash *next) {
    const CaravanRules *rules = level->rules;
    CaravanPair rest = rules->consumption[sky];
    int regions = caravan_map_regions(level->map);
    for (size_t i = 0; i < regions * shape->plane; i++) next[i] = NONE;
    for (int region = 0; region < regions; region++) {
        if (region == level->end) continue;
        const Cash *from = now + region * shape->plane;
        carry(shape, from, next + region * shape->plane, rest, 1, 0);
        if (level->mine[region])
            carry(shape, from, next + region * shape->plane, rest, rules->mine_factor,
                  (Cash)(rules->mine_income / UNIT));
        CaravanRegion here = caravan_map_region(level->map, region);
        const int *near = here.neighbours;
        int count = sky == CARAVAN_SANDSTORM ? 0 : here.neighbour_count;
        for (int i = 0; i < count; i++)
            carry(shape, from, next + near[i] * shape->plane, rest, rules->walk_factor, 0);
    }
}

static void note_arrivals(const Shape *shape, const Cash *plane, int day, PlainAnswer *best) {
    const CaravanRules *rules = shape->rules;
    for (int water = 0; water < shape->waters; water++)
        for (int food = 0, top = top_food(shape, water); food <= top; food++) {
            Cash cash = plane[(size_t)water * shape->foods + food];
            if (cash < 0) continue;
            CaravanMoney funds = cash * UNIT + (water * rules->price.water + food * rules->price.food) *
                                                   rules->refund_percent / 100;
            if (!best->arrives || funds > best->funds) *best = (PlainAnswer){true, funds, day};
        }
}

PlainAnswer plain_resume(const CaravanLevel *level, int day, int region, CaravanPair stock,
                         CaravanMoney funds) {
    const CaravanRules *rules = level->rules;
    Shape shape = {rules, (int)(rules->load_limit / rules->weight.water) + 1,
                   (int)(rules->load_limit / rules->weight.food) + 1};
    shape.plane = (size_t)shape.waters * shape.foods;
    int regions = caravan_map_regions(level->map);
    size_t size = regions * shape.plane;
    Cash *memory = calloc(2 * size, sizeof *memory), *now = memory, *next = memory + size;
    if (!memory) abort();
    for (size_t i = 0; i < size; i++) now[i] = NONE;
    now[region * shape.plane + stock.water * shape.foods + stock.food] = (Cash)(funds / UNIT);
    if (day == 0) shop(&shape, now + region * shape.plane, 100);

    PlainAnswer best = {0};
    for (;; day++) {
        for (int village = 0; day && village < regions; village++)
            if (level->village[village]) shop(&shape, now + village * shape.plane, rules->village_percent);
        note_arrivals(&shape, now + level->end * shape.plane, day, &best);
        if (day == rules->deadline) break;
        pass_day(&shape, level, level->weather->known[day], now, next);
        Cash *spare = now;
        now = next;
        next = spare;
    }
    free(memory);
    return best;
}

PlainAnswer plain_solve(const CaravanLevel *level) {
    return plain_resume(level, 0, level->start, (CaravanPair){0, 0}, level->rules->initial_funds);
}
