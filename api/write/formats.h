/* Replies as tables for spreadsheets and papers. Each writer returns false, and writes nothing, if the reply
 * has no such table. */
#ifndef API_WRITE_FORMATS_H
#define API_WRITE_FORMATS_H

#include "wire/call.h"

/* Adds the reply's ledgers, one a player, and their titles, to the two lists. */
void add_ledgers(const json_t *reply, const char *title, json_t *ledgers, json_t *titles);

typedef struct {
    ApiFormat format;
    Language language;
    const char *only; /* the name of the one table wanted, or NULL */
} TableChoice;

/* CSV holds one table, and Markdown and LaTeX all that were chosen. It works outside a call too. */
bool write_tables(Text *out, const json_t *reply, TableChoice choice);

/* Whether that would write the table of this name. */
bool writes_table(const json_t *reply, TableChoice choice, const char *name);

/* Into the call's `out`. */
bool write_ledger_workbook(Call *call, const json_t *reply);

#endif
