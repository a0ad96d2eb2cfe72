/* A label is a schedule of actions so far, with every way to supply it. */
#ifndef SOLVER_SOLO_SEARCH_LABEL_H
#define SOLVER_SOLO_SEARCH_LABEL_H

#include "solo/search/feasible_set.h"

typedef enum {
    OPENING, /* no village yet: everything comes from day 0, whose purchase is still open */
    MIXED,   /* past a village, and some of day 0's boxes may be left */
    CLOSED   /* past a village that was reached with none of day 0's boxes */
} Phase;

/* The last place where goods were for sale. The labels of one leg share it. */
typedef struct {
    Phase phase;
    Pair used;    /* in all, on reaching it */
    Score income; /* likewise */
    Score wealth; /* the funds there, counting boxes at its price. In MIXED, the most over all x. */
    FeasibleSet feasible;
    Score saving; /* in MIXED: the greatest that `feasible` allows */
} SupplyPoint;

/* What a label has left. In MIXED these are upper bounds. */
typedef struct {
    int64_t room; /* kg that the supply point could still have supplied */
    Score slack;  /* money that could still have been spent there */
    Score worth;  /* funds, had it supplied exactly what was used */
} Resources;

typedef struct Label {
    const struct Label *parent;
    const SupplyPoint *supply;
    Pair used;
    Score income, bound;
    Resources resources;
    Phase phase; /* the supply point's */
    int vertex;
    short day;
    unsigned char action, multipliers; /* how many multipliers `bound` was worked out with */
} Label;

/* The most kg that one unit of money buys, and the most money that one kg costs. */
typedef struct {
    double kg_per_money, money_per_kg;
} Rates;

typedef struct {
    const ScaledModel *scaled;
    Rates opening, later;
} Pricing;

Pricing pricing_of(const ScaledModel *scaled);

SupplyPoint supply_point_at_start(const ScaledModel *scaled);

/* Works out the label's resources from its supply point. False if the leg cannot be carried or paid for. */
bool label_update_resources(const Pricing *pricing, Label *label);

/* The final funds of a label that stands at the end, or NO_SCORE. */
Score label_final_funds(const ScaledModel *scaled, const Label *label);

/* The supply points, at most two, that a label which has just reached a village can go on from. */
int label_restock(const ScaledModel *scaled, const Label *label, SupplyPoint *supplies);

/* Whether one of the others, of the same day and vertex, can do all that the label can. */
bool label_is_dominated(const Pricing *pricing, const Label *label, const Label *others, int count);

#endif
