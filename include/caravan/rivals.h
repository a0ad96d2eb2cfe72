/* Several players, who crowd roads, share mines and raise village prices. */
#ifndef CARAVAN_RIVALS_H
#define CARAVAN_RIVALS_H

#include "advise.h"

typedef enum {
    CARAVAN_NASH,        /* nobody gains by changing alone */
    CARAVAN_COOPERATIVE, /* the highest total */
    CARAVAN_SYMMETRIC    /* one mixed strategy for all; known weather only */
} CaravanConcept;

/* Figures are in coins. In known weather they are exact, and in unknown weather sampled. */
typedef struct {
    const CaravanPlay *play;
    CaravanEstimate objective, success_probability;
    CaravanEstimate regret;          /* the gain from changing alone; NAN if it was not reached */
    const CaravanOutcomes *outcomes; /* in unknown weather */
} CaravanRival;

typedef struct {
    double probability;
    const CaravanPlan *plan;
    /* For a player who draws this plan, while the others draw theirs: */
    double success_probability;
    double crowding_probability; /* of sharing a road, a mine or a shop on any day */
} CaravanChance;

/* A proven symmetric equilibrium. */
typedef struct {
    double objective, regret; /* one player's */
    int chance_count;
    CaravanChance **mixture; /* the likeliest first */
} CaravanEquilibrium;

typedef struct {
    CaravanStatus status;
    CaravanStop stopped;
    const CaravanReason *reason;
    CaravanEstimate objective; /* the total, or for a mixture one player's */
    double bound;              /* on that; NAN if there is none */
    double regret;             /* the greatest of any player; NAN if it was not reached */
    bool regret_is_proven;     /* against every possible change, not only those tried */
    int samples;               /* games behind sampled figures */
    int player_count;          /* 0 for a mixture, or if there is no answer */
    CaravanRival **players;
    int chance_count;
    CaravanChance **mixture; /* the likeliest first */
    /* A symmetric equilibrium in which players expect to end in debt, if the mixture above avoids that; or
     * NULL. */
    const CaravanEquilibrium *costly_equilibrium;
} CaravanRivalry;

/* In unknown weather the policies are played on `skies`, which must then be given. They depend on the seed,
 * but not on `skies`. */
CaravanError caravan_solve_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                  const CaravanSky *skies, uint64_t seed, CaravanRivalry **rivalry);

/* In known weather, one player's best plan against the others'. `plans` has an entry for each player, and
 * that one's is NULL. CARAVAN_OPTIMAL means that the reply is proven best. No other regret is measured. */
CaravanError caravan_best_reply(CaravanBudget *budget, const CaravanLevel *level,
                                const CaravanPlan *const *plans, CaravanRivalry **rivalry);

typedef struct {
    CaravanStatus status; /* of the play that the advice follows */
    double regret;        /* likewise, over the whole game */
    CaravanStop stopped;
    bool has_actions; /* false if the options are only purchases */
    CaravanOption *
        *players; /* NULL if there is no advice; an entry is NULL for a player who is out of the game */
} CaravanCounsel;

/* Each player's move: in known weather by the concept's plans while all have kept to them, and otherwise
 * under policies as for unknown weather. An option's objective is the estimate of the player's own table.
 */
CaravanError caravan_advise_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                   uint64_t seed, const CaravanSituation *situation,
                                   CaravanCounsel **counsel);

#endif
