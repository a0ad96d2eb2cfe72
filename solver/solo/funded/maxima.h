/* The greatest of several of tomorrow's planes, worked out once for all the weathers and items of a place. */
#ifndef SOLVER_SOLO_FUNDED_MAXIMA_H
#define SOLVER_SOLO_FUNDED_MAXIMA_H

#include "base/index.h"
#include "solo/funded/plane.h"

typedef struct {
    CaravanBudget *budget;
    const Table *survey;
    Cursor cursor;
    RowTask row; /* with room for a term of each plane, and one row of output */
    Index sets;  /* of planes */
    LIST(const FundedPlane *) planes;
} Maxima;

const FundedPlane *maximum_of(Maxima *maxima, const FundedPlane *const *planes, int count);

#endif
