/* A level, checked and compiled. This folder is the only code that reads the rules' fields.
 *
 * Every solver, and the referee, asks it three questions:
 *  - steps.h: which steps are open from a place on a day in a weather, and what each uses and earns;
 *  - shops.h: what is sold at a place, at what price, and how much can be carried;
 *  - ending.h: whether a player has arrived, and what an ending is worth.
 * A place is where a day can end: a region, or a waypoint on a border that takes several days. Some rules
 * add further places: see events.h. */
#ifndef SOLVER_MODEL_MODEL_H
#define SOLVER_MODEL_MODEL_H

#include "base/memo.h"
#include "base/numbers.h"
#include "map/map.h"
#include "model/weather.h"

#include <caravan/advise.h>

/* A count of each kind of item. */
typedef struct {
    int16_t count[CARAVAN_MAX_ITEMS];
} Items;

/* What a day is like in one kind of weather. */
typedef struct {
    Pair consumption; /* at rest */
    bool halts;       /* whether it forbids a move */
} Conditions;

typedef struct {
    int64_t weight;
    bool is_sold; /* on day 0, in packs of `pack` units for `price` */
    int pack;
    CaravanMoney price, value;
    const CaravanMoney *later_values; /* for teams of rank 2, 3 and so on */
    int later_value_count;
    bool protects[CARAVAN_MAX_SKIES];
    Conditions protected[CARAVAN_MAX_SKIES]; /* on a day that uses a unit up */
} Item;

typedef struct {
    int64_t factor;                        /* of what a day uses */
    const CaravanSky *skies;               /* its own weather, day 1 first; NULL for the level's */
    CaravanSky instead[CARAVAN_MAX_SKIES]; /* by the level's weather */
    const char *name;
} Ground;

static inline CaravanSky ground_sky(const Ground *ground, int day, CaravanSky sky) {
    return ground->skies ? ground->skies[day - 1] : ground->instead[sky];
}

typedef struct {
    bool is_open;
    bool sells[GOODS];  /* the price of a good that it lacks is 0 */
    Pair price;         /* money a box */
    Pair crowded_price; /* when another player buys there on the same day */
} Shop;

/* What can be done in a place besides passing through. */
typedef struct {
    bool is_mine;
    CaravanMoney income; /* of a day's mining alone */
    Items yield;
    Shop shop;               /* from day 1 on */
    int first_day, last_day; /* on which it is open */
    int lasts, stride; /* days of mining, or 0 for ever; and what each adds to the number of a working */
} Site;

/* The figures behind the three questions. Only this folder reads them. */
typedef struct {
    int end;
    bool is_round_trip, forfeits;
    Conditions conditions[CARAVAN_MAX_SKIES];
    bool has_events; /* whether any weather loses the way, or any site gives out or closes */
    int lost_days[CARAVAN_MAX_SKIES];
    int workings; /* the ways in which the mines that give out can have been worked */
    Item items[CARAVAN_MAX_ITEMS];
    const Ground *grounds;          /* the first is plain */
    const unsigned char *ground_at; /* by place; NULL if all is plain */
    int ground_count;
    CaravanMoney best_income; /* of any day, with what its yield pays on arrival */
    /* The same of the mines that never give out, and what all the others' days can add to that. */
    CaravanMoney lasting_income, windfall;
    int64_t action_factors[CARAVAN_START];
    CaravanMoney usual_income;
    Shop usual_shop;
    Pair refund_price;
    CaravanMoney penalty;
} Rules;

typedef struct {
    const CaravanMap *map; /* for the names of places */
    int places, start;
    int locations;      /* the first places, which are the map's own */
    Graph moves;        /* between places, each of one day */
    const int *to_end;  /* by place: the fewest moves that arrive, or UNREACHED */
    int days, players;  /* who crowd one another */
    int teams;          /* players who do not, and each of whom plays this model alone; otherwise 0 */
    CaravanMoney funds; /* each player's, before day 0's purchase */
    int64_t load_limit; /* kg */
    Pair weight;        /* kg a box */
    Pair capacity;      /* the boxes of each good that would fill the packs alone */
    Shop opening;       /* the start's on day 0 */
    bool buys_in_evening;
    Weather weather;
    const Site *sites;            /* the first is bare ground */
    const unsigned char *site_at; /* by place */
    int site_count, item_count;
    const char *sky_names[CARAVAN_MAX_SKIES], *item_names[CARAVAN_MAX_ITEMS];
    const CaravanPlan *script; /* if it is set, each day's only step is this plan's */
    Rules rules;
} Model;

/* Adds all that defines a model but its names and its funds. */
void model_key(CaravanBudget *budget, MemoKey *key, const Model *model);

/* The level's players, whether or not they crowd one another. */
static inline int model_entrants(const Model *model) {
    return max_int(model->players, model->teams);
}

static inline const Site *model_site(const Model *model, int place) {
    return &model->sites[model->site_at[place]];
}

static inline bool model_is_mine(const Model *model, int place) {
    return model_site(model, place)->is_mine;
}

#endif
