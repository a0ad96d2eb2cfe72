/* A level's own rules, beyond the contest's. docs/rules.md explains each of them.
 *
 * The calls here make the parts, and the caller then fills them in. Ranges are checked when the level is
 * used. Names are copied. One-way borders belong to the map. */
#ifndef CARAVAN_OWN_RULES_H
#define CARAVAN_OWN_RULES_H

#include "level.h"

#define CARAVAN_MAX_TERRAINS 200
/* The most ways to hold items: the product, over the items, of one more than the units that a game can get.
 */
#define CARAVAN_MAX_ITEM_COMBINATIONS 20000
#define CARAVAN_MAX_LOST_DAYS 10
/* The most for the regions and waypoints, times one more than the longest `lost_days`, times one more than
 * each `lasts`. */
#define CARAVAN_MAX_PLACES 600000

/* A region's own terms, which take the place of the rules' usual ones. */
typedef struct {
    bool is_mine;                     /* whether or not the level's `mine` says so */
    bool has_income;                  /* if not, a mine pays the rules' mine_income */
    CaravanMoney income;              /* a day */
    int64_t yield[CARAVAN_MAX_ITEMS]; /* units a day */
    bool has_prices;                  /* if so it is a village that sells only these goods: */
    bool sells_water, sells_food;
    CaravanPair price; /* money a box; twice that in a crowd */
    int64_t lasts;     /* the days of one player's mining after which it gives out; 0 if it never does */
    /* The days on which it can be mined, and at whose end it sells. The last counts only if it closes. */
    int64_t first_day, last_day;
    bool closes;
} CaravanSite;

typedef struct {
    const char *name;
    int64_t factor;          /* of what a day that ends there uses; 1 at first */
    const CaravanSky *skies; /* its own weather, day 1 first, or NULL; the caller keeps it alive */
    int days;                /* of `skies` */
    /* By the level's weather: whether another takes its place here, and which. Not beside `skies`. */
    bool replaces[CARAVAN_MAX_SKIES];
    CaravanSky instead[CARAVAN_MAX_SKIES];
} CaravanTerrain;

typedef struct {
    const char *name;
    int64_t weight;     /* kg a unit */
    CaravanMoney value; /* a unit, on arrival */
    /* Its value at rank 2, 3 and so on in the order of return. The last holds for all later ranks. */
    CaravanMoney later_values[CARAVAN_MAX_TEAMS - 1];
    int later_value_count;
    bool is_sold;       /* on day 0 */
    CaravanMoney price; /* a pack */
    int64_t pack;       /* units; 1 at first */
    /* By weather: whether a unit may be used up, and what that day is then like. */
    bool protects[CARAVAN_MAX_SKIES];
    CaravanPair consumption[CARAVAN_MAX_SKIES]; /* boxes a day, at rest */
    bool sets_halts[CARAVAN_MAX_SKIES];         /* if not, the weather's own `halts` holds */
    bool halts[CARAVAN_MAX_SKIES];
} CaravanItem;

typedef struct CaravanOwnRules {
    bool failure_forfeits;         /* whether a player who fails loses the funds in hand */
    bool round_trip;               /* the end is the start, and the game ends on the first move into it */
    bool halts[CARAVAN_MAX_SKIES]; /* whether a weather forbids a move; at first only the sandstorm does */
    int64_t lost_days[CARAVAN_MAX_SKIES]; /* the forced stays after a day of it without an item */
    bool crowding; /* whether players share roads, mines and shops, as at first; if not, they are teams */

    /* The rest is for reading. The calls below add to it. */
    CaravanSite **sites; /* by region; NULL for a region with none */
    int terrain_count;
    CaravanTerrain **terrains;
    int *terrain_of; /* by region; -1 for plain ground */
    int item_count;
    CaravanItem *items[CARAVAN_MAX_ITEMS];
} CaravanOwnRules;

/* The level's own rules. The first call makes them, and they then change nothing. */
CARAVAN_API CaravanError caravan_level_own_rules(CaravanBudget *budget, CaravanLevel *level,
                                                 CaravanOwnRules **own);

/* The region's site, which is made if it has none. */
CARAVAN_API CaravanError caravan_level_site(CaravanBudget *budget, CaravanLevel *level, int region,
                                            CaravanSite **site);

/* Refuses a region that is in another terrain. */
CARAVAN_API CaravanError caravan_level_add_terrain(CaravanBudget *budget, CaravanLevel *level,
                                                   const char *name, const int *regions, int count,
                                                   CaravanTerrain **terrain);

/* Items are numbered from 0 in the order added. Refuses the name of a good, or of another item. */
CARAVAN_API CaravanError caravan_level_add_item(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                                CaravanItem **item);

/* Gives the kind of weather of this name, and adds it if it is new. Its figures go in the level's rules and
 * weather, as those of the contest's three do. */
CARAVAN_API CaravanError caravan_level_add_sky(CaravanBudget *budget, CaravanLevel *level, const char *name,
                                               CaravanSky *sky);

#endif
