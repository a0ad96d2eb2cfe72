/* The decision in a state that is given exactly, and the strategy that follows a table from there. */
#ifndef SOLVER_SOLO_FORECAST_FIRST_DAY_H
#define SOLVER_SOLO_FORECAST_FIRST_DAY_H

#include "solo/forecast/evaluation.h"
#include "solo/forecast/policy.h"

/* Where a question about a game begins. */
typedef struct {
    State state;
    bool has_bought;  /* whether that day's purchase has been made */
    CaravanSky today; /* the coming day's weather, or UNSEEN */
} Origin;

/* `buyer` is the player after a purchase that was fixed, or NULL. */
static inline Origin origin_of_day_0(const Model *model, const Player *buyer) {
    return (Origin){
        .state = state_after_purchase(model, buyer), .has_bought = buyer != NULL, .today = UNSEEN};
}

typedef struct {
    Policy policy;
    Origin origin;
    Decision decision; /* without `today`, only a purchase */
    /* A morning's purchase may wait for the weather. The decision is then what every weather calls for, and
     * these are the whole purchases. */
    bool may_wait;
    Pair buys[CARAVAN_MAX_SKIES];
    bool counts_funds; /* for a table on credit: whether the player still buys only what the funds allow */
    CaravanMoney purse_step, most_purse; /* if they are not 0, the funds that it counts on are cut to these */
    /* For a table with an earlier deadline than the game's: one of its days, which is played this many times
     * more. */
    int repeated_day, repeats;
} FirstDay;

/* Whether the purchase there is made before the weather is seen, as on day 0 and in the evening. Such an
 * origin has no `today`. */
bool origin_buys_blind(const Model *model, const Origin *origin);

State origin_after_purchase(const Model *model, const Origin *origin, const Decision *decision);

/* The table is at its root. */
FirstDay first_day_of(Policy policy, Origin origin);

/* What the best purchase is worth if the day's step is this one. */
Decision first_day_with_step(const FirstDay *first, const Step *step);

/* Makes a policy on credit count its funds, coarsely enough to keep its states few. */
void first_day_count_coarsely(FirstDay *first);

/* Where a strategy stands after the first purchase. It has no way to decide yet. */
Strategy first_day_setting_out(const Model *model, const FirstDay *first);

/* It keeps a pointer to `first`. On credit it ignores its funds. */
Strategy first_day_strategy(const FirstDay *first);

#endif
