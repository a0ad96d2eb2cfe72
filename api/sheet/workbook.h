/* Reads the cells of an .xlsx workbook. */
#ifndef API_SHEET_WORKBOOK_H
#define API_SHEET_WORKBOOK_H

#include "sheet/bytes.h"
#include "sheet/rows.h"

Sheet sheet_of_workbook(Field field, Bytes file);

#endif
