/* Reads the cells of an .xlsx workbook. Its sheets count from 0, and hidden ones are left out. */
#ifndef API_FILES_CELLS_WORKBOOK_H
#define API_FILES_CELLS_WORKBOOK_H

#include "files/cells/bytes.h"
#include "files/cells/rows.h"

typedef struct Book Book;

Book *book_open(Field field, Bytes file);
int book_sheet_count(const Book *book);
const char *book_sheet_name(const Book *book, int index);

/* The limits on size hold for all the sheets read from one book. */
Sheet book_sheet(Book *book, int index);

#endif
