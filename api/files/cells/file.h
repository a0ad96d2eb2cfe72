/* A file of the request as sheets of cells, which is where every reader begins. A text is one sheet. */
#ifndef API_FILES_CELLS_FILE_H
#define API_FILES_CELLS_FILE_H

#include "files/cells/literal.h"

typedef struct {
    /* The caller fills in these. */
    Field field, sheet_option;
    bool is_base64;
    bool is_table;          /* as for sheet_of_text(); and it is never a literal */
    LineTest *stands_apart; /* as for sheet_of_literal() */

    const char *how; /* a sentence that says how it was read */
    Sheet *sheets;   /* all that have cells, or the one that was chosen; never none */
    int count;
} File;

/* Calls `read` with the sheets. A warning, or the failure of `read`, names those that it did not use. */
void file_read(File file, void (*read)(File *file, void *context), void *context);

/* Marks the sheet as read, and refuses it if a formula lacks its value. */
void file_use(const File *file, Sheet *sheet);

/* Uses the sheet with the highest score, or else the first. Two with the same score are ambiguous. */
Sheet *file_choose(const File *file, int (*score)(Field field, const Sheet *sheet));

#endif
