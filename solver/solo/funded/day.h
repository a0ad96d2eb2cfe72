/* One day of a table with funds. */
#ifndef SOLVER_SOLO_FUNDED_DAY_H
#define SOLVER_SOLO_FUNDED_DAY_H

#include "solo/funded/plane.h"

typedef struct {
    const Table *survey;        /* which has its entries; NULL while the day is not in memory */
    const FundedPlane **planes; /* [entry][memory], or for peaks [entry][view] */
    int width;                  /* the memories or the views */
    Chunks chunks;
    CaravanBudget *budget;
} FundedDay;

/* What does not change from day to day. */
typedef struct {
    const Model *model; /* with the layout's moves */
    const Table *survey;
    Layers layers;
    Strip strip;
    double tolerance;
    Pool pool;
    atomic_llong work;
} FundedInduction;

/* The most layers that an entry can need. */
static inline int64_t entry_layers(const Entry *entry, Layers layers) {
    return layer_of(layers, min64(entry->funds, entry->wealth)) + 1;
}

/* The most bytes that a row of this table, or the index of a plane, can take. */
double funded_row_bytes(const Table *survey, Layers layers);

/* Works out a day from the next. With `peaks_only`, it does only the shops, and keeps their peaks. */
void funded_induce(CaravanBudget *budget, FundedInduction *induction, int day, const FundedDay *tomorrow,
                   bool peaks_only, FundedDay *today);

/* NULL if the day lacks it. */
static inline const FundedPlane *funded_plane(const FundedDay *day, int number, int place, Items items,
                                              int which) {
    int bag = day->survey ? bags_find(&day->survey->bags, items) : -1;
    int slot = bag < 0 ? 0 : table_slot(day->survey, number, place, bag);
    return slot > 0 ? day->planes[(size_t)(slot - 1) * day->width + which] : NULL;
}

#endif
