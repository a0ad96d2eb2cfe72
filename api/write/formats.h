/* Replies as tables for spreadsheets. Each returns false, and writes nothing, if the reply has no such table.
 */
#ifndef API_WRITE_FORMATS_H
#define API_WRITE_FORMATS_H

#include "wire/call.h"

/* Adds the reply's ledgers, one a player, and their titles, to the two lists. */
void add_ledgers(const json_t *reply, const char *title, json_t *ledgers, json_t *titles);

bool write_ledger_csv(Text *out, const json_t *reply);
bool write_sweep_csv(Text *out, const json_t *reply);

/* Into the call's `out`. */
bool write_ledger_workbook(Call *call, const json_t *reply);

#endif
