#ifndef SOLVER_SOLO_TABLE_SURVEY_H
#define SOLVER_SOLO_TABLE_SURVEY_H

#include "solo/table/table.h"

/* A table with its entries, its bytes and its work, but no planes yet. Refuses a level for which even the
 * entries, or a few planes, would not fit the budget. */
Table *table_survey(CaravanBudget *budget, const Model *model, Scope scope);

/* Refuses the level if its table needs more than a job may use for one. */
void table_require_room(CaravanBudget *budget, const Table *table, double bytes);

/* The bytes that a job may use for a table. */
double table_allowance(const CaravanBudget *budget);

#endif
