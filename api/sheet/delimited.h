/* Splits text such as CSV into rows of cells. */
#ifndef API_SHEET_DELIMITED_H
#define API_SHEET_DELIMITED_H

#include "sheet/bytes.h"
#include "sheet/rows.h"

Sheet sheet_of_text(Field field, Bytes file);

#endif
