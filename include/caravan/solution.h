/* What caravan_solve() finds. The budget owns all of it. */
#ifndef CARAVAN_SOLUTION_H
#define CARAVAN_SOLUTION_H

#include "playbook.h"

typedef struct {
    const char *code; /* such as "load_limit"; docs/api.md lists them */
    const char *message;
} CaravanReason;

/* An itinerary is the regions where a plan mines or buys after day 0, in order, with repeats in a row merged.
 */
typedef struct {
    const int *itinerary; /* regions */
    int length;
    const CaravanPlay *play; /* the best plan with that itinerary, replayed */
} CaravanAlternative;

enum { CARAVAN_QUANTILES = 7, CARAVAN_BINS = 20 };

/* The final funds of those who arrive, in coins. */
typedef struct {
    int samples;
    CaravanEstimate mean;
    double levels[CARAVAN_QUANTILES]; /* 0.01, 0.05, ... 0.99 */
    CaravanEstimate quantiles[CARAVAN_QUANTILES];
    double least, bin_width; /* bin i holds funds from least + i * bin_width */
    int bin_count;
    CaravanEstimate bins[CARAVAN_BINS]; /* probabilities */
} CaravanOutcomes;

/* One decision of a policy, and the states in which it is taken. */
typedef struct {
    int day, from; /* the place where the day begins */
    CaravanSky sky;
    CaravanAction action;
    int to;
    double probability;                  /* that a game comes to this decision */
    CaravanPair least_stock, most_stock; /* boxes, before any purchase */
    CaravanPair least_buy, most_buy;     /* boxes, before acting */
    int use;                             /* as in a CaravanStep */
    int lost;                            /* forced stays still to come, this day's included */
} CaravanRule;

/* What seeing all the weather in advance would be worth. */
typedef struct {
    int samples;
    CaravanEstimate clairvoyant; /* coins: the mean known-weather optimum; a hopeless game fails on day 0 */
} CaravanHindsight;

/* A policy that was found for the level's weather, in another model of the weather. The figures are exact,
 * and as in a CaravanScore. One that was not reached is NAN. */
typedef struct {
    double objective, success_probability;
    double playbook_objective, playbook_success_probability;
    double best_objective; /* of a solve in that weather */
    CaravanStatus best_status;
} CaravanRescore;

#define CARAVAN_MAX_PAYOFF_PLANS 12

/* Some plans for two players. Sentences call them A, B and so on. */
typedef struct {
    int count;
    const CaravanPlan *plans[CARAVAN_MAX_PAYOFF_PLANS];
    const char *roles[CARAVAN_MAX_PAYOFF_PLANS];                             /* why each is listed */
    CaravanMoney matrix[CARAVAN_MAX_PAYOFF_PLANS][CARAVAN_MAX_PAYOFF_PLANS]; /* what [i] earns against [j] */
} CaravanPayoffs;

/* One of several players. Money is in coins. In known weather the figures are exact, and in unknown weather
 * sampled. */
typedef struct {
    const CaravanPlay *play;
    CaravanEstimate objective, success_probability;
    CaravanEstimate regret;          /* the gain from changing alone; NAN if it was not reached */
    const CaravanOutcomes *outcomes; /* in unknown weather */
    /* There, if the policy was asked for: its rules as for one player, and sentences on what it does. */
    int policy_length, sentence_count;
    CaravanRule **policy;
    const char *const *sentences;
} CaravanRival;

/* One plan of a mixture. */
typedef struct {
    double probability;
    const CaravanPlan *plan;
    /* For a player who draws this plan, while the others draw theirs: */
    double success_probability;
    double crowding_probability; /* of sharing a road, a mine or a shop on any day */
} CaravanChance;

/* A proven symmetric equilibrium. */
typedef struct {
    double objective, regret; /* coins, for one player */
    int chance_count;
    CaravanChance **mixture; /* the likeliest first */
} CaravanEquilibrium;

/* A part that does not apply to the level, or was not asked for, is NULL, 0 or NAN. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a job has one, so it is ordered to be read */
typedef struct {
    /* In unknown weather, optimal is to 0.05 coins or 1 part in 100,000, whichever is more. */
    CaravanStatus status;
    CaravanStop stopped; /* what cut the answer short, or one of the parts that the options asked for */
    const CaravanReason *reason; /* why it is infeasible, or NULL */
    /* Coins: the final funds, or their expected or guaranteed value. With several players it is their total,
     * or for a mixture one player's. NAN if there is no answer. */
    CaravanEstimate objective;
    double upper_bound;      /* coins: no objective is higher; NAN if there is none */
    const CaravanSky *skies; /* the weather of the plays, a day each up to the deadline */
    int64_t nodes;           /* states searched for one player */

    /* One player */
    const CaravanPlay *play;    /* the best plan, or the policy on `skies`, replayed; NULL if there is none */
    double success_probability; /* exact */

    /* One player in known weather */
    bool has_direct;           /* whether a shortest walk to the end, with no mine or village, survives */
    CaravanMoney direct_funds; /* the most that it ends with */
    /* The optimum's comes first, and there are none unless that is proven. No itinerary that is left out pays
     * more than one that is listed. If the list is short and nothing stopped, no other arrives. */
    int alternative_count;
    const CaravanAlternative *const *alternatives;

    /* One player in unknown weather */
    bool funds_bind;                 /* whether the policy that allows credit would overspend */
    bool fails_on_purpose;           /* whether a harsher penalty would make it arrive clearly more often */
    const CaravanOutcomes *outcomes; /* NULL if nobody arrives */
    int policy_length;
    CaravanRule **policy; /* by day; the likeliest rules, which cover 99% of each day's games where 40 can */
    const CaravanHindsight *hindsight;
    const CaravanPlaybook *playbook; /* a short one, of which nothing is proven */
    const CaravanPlaybookResult *playbook_result;
    int score_count;
    CaravanRescore **scores; /* one for each of the options' `score_on` */
    int sentence_count;
    const char *const *sentences; /* on a team's policy */

    /* Several players. Teams have the parts for one player too, which are then one team's. */
    double regret;         /* coins: the greatest of any player; NAN if it was not reached */
    bool regret_is_proven; /* against every possible change, not only those tried */
    int samples;           /* games behind sampled figures */
    int player_count;      /* 0 for a mixture, or if there is no answer */
    CaravanRival **players;
    int chance_count;
    CaravanChance **mixture; /* the likeliest first */
    /* One in which players expect to end in debt, if the mixture above avoids that; or NULL. */
    const CaravanEquilibrium *costly_equilibrium;
    const CaravanPayoffs *payoffs;
} CaravanSolution;

#endif
