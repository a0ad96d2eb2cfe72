/* Users' files, however they were saved, as rows of cells. A failure blames `field`. */
#ifndef API_SHEET_SHEET_H
#define API_SHEET_SHEET_H

#include "sheet/bytes.h"
#include "sheet/rows.h"

/* The first worksheet with any cells, or text split at its one separator, with quotes as in CSV. */
Sheet sheet_of_bytes(Field field, Bytes file);

#endif
