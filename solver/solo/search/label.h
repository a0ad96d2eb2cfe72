/* A label is a schedule of actions so far, with every way to supply it. */
#ifndef SOLVER_SOLO_SEARCH_LABEL_H
#define SOLVER_SOLO_SEARCH_LABEL_H

#include "solo/search/stocking.h"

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
    Stocking stocking;
    Score saving; /* in MIXED: the greatest that `stocking` allows */
} Depot;

/* What a label has left. In MIXED these are upper bounds. */
typedef struct {
    int64_t room; /* kg that the depot could still have supplied */
    Score slack;  /* money that could still have been spent there */
    Score worth;  /* funds, had it supplied exactly what was used */
} Means;

typedef struct Label {
    const struct Label *parent;
    const Depot *depot;
    Pair used;
    Score income, bound;
    Means means;
    Phase phase; /* the depot's */
    int stop;
    short day;
    unsigned char action, tolls; /* how many tolls `bound` was worked out with */
} Label;

/* The most kg that one unit of money buys, and the most money that one kg costs. */
typedef struct {
    double kg_per_money, money_per_kg;
} Rates;

typedef struct {
    const Economy *economy;
    Rates opening, later;
} Market;

Market market_of(const Economy *economy);

Depot depot_at_start(const Economy *economy);

/* Works out the label's means from its depot. False if the leg cannot be carried or paid for. */
bool label_settle(const Market *market, Label *label);

/* The final funds of a label that stands at the end, or NO_SCORE. */
Score label_final_funds(const Economy *economy, const Label *label);

/* The depots, at most two, that a label which has just reached a village can go on from. */
int label_restock(const Economy *economy, const Label *label, Depot *depots);

/* Whether one of the others, of the same day and stop, can do all that the label can. */
bool label_is_dominated(const Market *market, const Label *label, const Label *others, int count);

#endif
