/* The tables on a sheet. */
#ifndef API_TABLE_LAYOUT_H
#define API_TABLE_LAYOUT_H

#include "table/table.h"

typedef struct {
    Field field;
    const CaravanOwnRules *own;
    Sheet *sheet;
    bool is_alone; /* no other sheet is in question, so bare numbers from day 1 may pass for a table */
    Table *tables;
    int count;
} Layout;

/* Adds the sheet's tables to the list, one for each player. */
void list_tables(Layout *layout);

#endif
