/* The sequence of ever finer layers of funds. */
#ifndef SOLVER_SOLO_TABLE_LAYERS_H
#define SOLVER_SOLO_TABLE_LAYERS_H

#include "solo/table/table.h"

/* How funds are divided, for tables rounded either way. */
typedef struct {
    CaravanMoney step, top; /* the layers reach at least to `top` */
    CaravanMoney unit;      /* divides every sum that a game can spend or earn */
    CaravanMoney richest;   /* no game has more in hand */
} Grid;

/* One step from nothing to the top. */
Grid grid_coarsest(const Model *model, const State *root);

/* The grid with no rounding and no top. */
Grid grid_exact(Grid grid);

/* Whether the table rounded down on it is the level's exact one. */
bool grid_is_exact(const Grid *grid);

/* With half the step, or once that rounds nothing, twice the top. */
Grid grid_refine(Grid grid);

Layers grid_layers(const Grid *grid, Rounding rounding);

#endif
