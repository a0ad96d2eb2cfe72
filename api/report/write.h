/* Replies as files for a spreadsheet. Nothing here allocates from a call, so all of it works outside one. */
#ifndef API_REPORT_WRITE_H
#define API_REPORT_WRITE_H

#include "wire/text.h"

#include <jansson.h>

/* With an item's name after it, the heading of the units in stock. No other heading begins so. */
#define STOCK_HEADING "stock_"

/* The name of an item among the keys of a `buy` or `stock`, counted from 0; NULL after the last. */
const char *item_among(const json_t *boxes, int item);

/* The same for the items of a ledger. */
const char *ledger_item(const json_t *ledger, int item);

/* One cell. Text that a spreadsheet would run as a formula gets a leading apostrophe, which
 * sheet_of_text() takes off again. */
void csv_text(Text *out, const char *string);

/* An array of ledgers, side by side as in the contest's Result.xlsx, under an array of titles. A waypoint
 * is the text "region>toward:progress". It needs to write in $TMPDIR or /tmp. False if it failed. */
bool workbook_of_ledgers(Text *out, const json_t *ledgers, const json_t *titles);

#endif
