/* Which sheets of a workbook are read. The option `sheet` stands beside the file's field in the request. */
#ifndef API_FILES_CELLS_SHEETS_H
#define API_FILES_CELLS_SHEETS_H

#include "files/cells/workbook.h"

/* Whether the sheet has anything of the kind wanted, be it with mistakes. */
typedef bool SheetTest(Field field, Sheet sheet);
typedef void SheetReader(Sheet sheet, void *context);

/* Calls `read` once: on the sheet that the option names, or else the first that passes `holds`, or else the
 * first with any cells. A warning, or the failure of `read`, names the sheets that were not read. */
void read_one_sheet(Field field, Bytes workbook, SheetTest *holds, SheetReader *read, void *context);

/* For a file that is no workbook. */
void refuse_sheet_option(Field field);

/* The rest is for a reader of several sheets. */

/* The sheet that the option names, or -1 if it is absent. */
int chosen_sheet(Field field, const Book *book);

/* Runs `work`, and names the sheets as above. `is_read` has a flag a sheet, which `work` may still set. */
void name_sheets_after(Field field, Book *book, const bool *is_read, void (*work)(Call *, void *),
                       void *context);

#endif
