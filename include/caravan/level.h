/* A level: a map with roles, the weather and the rules. docs/rules.md explains each of them. */
#ifndef CARAVAN_LEVEL_H
#define CARAVAN_LEVEL_H

#include "map.h"

#define CARAVAN_MAX_DAYS 1000
#define CARAVAN_MAX_SITES 200 /* regions that are a mine, a village or both */
#define CARAVAN_MAX_PLAYERS 8
#define CARAVAN_MAX_TEAMS 40 /* players who do not crowd one another */
#define CARAVAN_MAX_COINS 1000000000
#define CARAVAN_MAX_FACTOR 100
#define CARAVAN_MAX_LOAD 1000000 /* also the most for a weight, a day's consumption and a purchase */

#define CARAVAN_SKIES 3     /* the contest's kinds of weather */
#define CARAVAN_MAX_SKIES 8 /* with a level's own, which are numbered from 3 */
#define CARAVAN_MAX_ITEMS 4 /* kinds of counted things besides water and food */

/* A kind of weather. The last name makes every number of a level's own kinds a value in C++ too. */
typedef enum {
    CARAVAN_SUNNY,
    CARAVAN_HOT,
    CARAVAN_SANDSTORM,
    CARAVAN_LAST_SKY = CARAVAN_MAX_SKIES - 1
} CaravanSky;

typedef enum {
    CARAVAN_WEATHER_KNOWN,  /* `known` covers every day */
    CARAVAN_WEATHER_CHANCE, /* after the known days, by `odds` and `transitions` */
    CARAVAN_WEATHER_WORST   /* an opponent chooses among `possible` */
} CaravanWeatherForm;

typedef struct {
    CaravanWeatherForm form;
    const CaravanSky *known; /* day 1 first; the caller keeps it alive */
    int known_days;
    double odds[CARAVAN_MAX_SKIES]; /* probabilities of each day, or in a chain of day 1 */
    bool chain;                     /* whether `transitions` applies */
    double transitions[CARAVAN_MAX_SKIES][CARAVAN_MAX_SKIES]; /* [yesterday][today] */
    bool possible[CARAVAN_MAX_SKIES];
    int64_t max_sandstorms; /* in the whole game, for the worst case */
} CaravanWeather;

typedef struct {
    int64_t deadline;                           /* the last day on which to arrive */
    int64_t load_limit;                         /* kg */
    CaravanMoney initial_funds;                 /* all money is in whole hundredths of a coin */
    CaravanMoney mine_income;                   /* a day */
    CaravanMoney failure_penalty;               /* taken from a player who fails */
    CaravanPair weight;                         /* kg a box */
    CaravanPair price;                          /* money a box, on day 0 */
    CaravanPair consumption[CARAVAN_MAX_SKIES]; /* boxes a day, at rest */
    int64_t walk_factor, mine_factor;           /* multiples of `consumption` */
    int64_t village_percent;                    /* of `price`, in a village */
    int64_t crowded_percent;                    /* of `price`, in a village with other buyers */
    int64_t refund_percent;                     /* of `price`, for what is left at the end */
    bool evening_purchase;                      /* whether to buy before seeing the next day's weather */
} CaravanRules;

typedef struct {
    const CaravanMap *map; /* it must outlive the level */
    int start, end;        /* regions */
    bool *mine, *village;  /* a flag for each region */
    CaravanWeather *weather;
    CaravanRules *rules;
    int64_t players;
    struct CaravanOwnRules *own; /* NULL, or from caravan_level_own_rules() */
    int sky_count; /* this and the names are for reading; caravan_level_add_sky() adds to them */
    const char *sky_names[CARAVAN_MAX_SKIES];
} CaravanLevel;

/* A one-player level on a finished map, with the rules of the contest's first level.
 * The caller sets the start, the end, the roles and the weather. */
CARAVAN_API CaravanError caravan_level_new(CaravanBudget *budget, const CaravanMap *map,
                                           CaravanLevel **level);

/* Checks every field against the rules and the limits. Each call that takes a level does this too. */
CARAVAN_API CaravanError caravan_level_check(CaravanBudget *budget, const CaravanLevel *level);

/* Weather for every day up to the deadline, drawn from the level's own. The worst case has no odds, so
 * there each weather that is still possible is equally likely. */
CARAVAN_API CaravanError caravan_draw_weather(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                                              const CaravanSky **skies);

#endif
