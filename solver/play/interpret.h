/* The action and purchase that best explain one row of a result table. */
#ifndef SOLVER_PLAY_INTERPRET_H
#define SOLVER_PLAY_INTERPRET_H

#include "play/play.h"
#include <caravan/audit.h>

enum { FUNDS_CELL = CARAVAN_CELL_FUNDS, WATER_CELL = CARAVAN_CELL_WATER, FOOD_CELL = CARAVAN_CELL_FOOD };
enum { ITEM_CELL = CARAVAN_CELL_ITEM, ALL_CELLS = ITEM_CELL + CARAVAN_MAX_ITEMS };

typedef struct {
    const Model *model;
    const CaravanSky *skies;
    const CaravanEntry *entries;
    const double *items[CARAVAN_MAX_ITEMS]; /* by day; NULL for an item that the table does not count */
    int count;
    Items opening;                                  /* taken to be bought on day 0 */
    bool omits_day_zero;                            /* so day 1 shows the opening purchase */
    const CaravanPlan *others[CARAVAN_MAX_PLAYERS]; /* what the other players are taken to do */
    int other_count;
    bool knows_only_routes;       /* any of the others may also mine or buy */
    bool prefers_crowds;          /* then, of the crowds that explain a row, the largest is taken */
    int more_miners, more_buyers; /* than `others` shows */
} Claims;

/* A row as it should be, with every item. */
typedef struct {
    int place; /* the model's, with what the rows so far have lost and worked */
    double cells[ALL_CELLS];
} Figures;

/* One way to explain a day. */
typedef struct {
    CaravanStep step;
    Pair early; /* the part of the purchase that was made before setting out */
    Figures after;
    unsigned wrong;    /* a bit for each cell that it does not explain */
    bool shows_refund; /* if no cell is wrong: whether the funds add up only with the refund */
    bool is_legal;
    int unclear_item; /* one whose count another, equally good, would leave otherwise; or -1 */
} Interpretation;

Interpretation interpret_day(const Claims *claims, int day, const Figures *before);

/* Whether day 0's funds are what its water, its food and the items of `opening` would leave. */
bool opening_explains_funds(const Claims *claims);

#endif
