/* One sheet, with the titles and headings where the contest's Result.xlsx has them. */
#include "report/renderers.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>
#include <xlsxwriter.h>

enum { TITLE_ROW = 0, TITLE_COLUMN = 2, HEADING_ROW = 2, GAP = 1, LEAST_WIDTH = 12, MOST_WIDTH = 80 };
enum { CREATED = 1599696000 }; /* fixed, so that the same tables give the same bytes */

/* Text is never a formula, whatever it begins with. */
static bool put_column(lxw_worksheet *sheet, lxw_col_t place, const ReportColumn *column, int rows,
                       lxw_format *format) {
    size_t width = LEAST_WIDTH;
    for (lxw_row_t row = 0; row <= (lxw_row_t)rows; row++) {
        ReportCell cell = column->cells[row];
        if (cell.number ? worksheet_write_number(sheet, HEADING_ROW + row, place,
                                                 json_number_value(cell.number), format)
                        : worksheet_write_string(sheet, HEADING_ROW + row, place, cell.text, format))
            return false;
        if (!cell.number) width = MAX(width, strlen(cell.text));
    }
    return !worksheet_set_column(sheet, place, place, (double)MIN(width, MOST_WIDTH), NULL);
}

static bool fill(lxw_workbook *book, const Report *report) {
    lxw_worksheet *sheet = workbook_add_worksheet(book, NULL);
    lxw_format *title = workbook_add_format(book), *cell = workbook_add_format(book);
    if (!sheet || !title || !cell) return false;
    format_set_font_size(title, 16);
    format_set_align(title, LXW_ALIGN_CENTER);
    format_set_align(cell, LXW_ALIGN_CENTER);
    format_set_border(cell, LXW_BORDER_THIN);
    worksheet_set_landscape(sheet);
    lxw_col_t place = 0;
    for (const Section *table = report->sections; table < report->sections + report->section_count; table++) {
        if (!table->column_count) continue;
        if (worksheet_write_string(sheet, TITLE_ROW, place + TITLE_COLUMN, table->title, title)) return false;
        for (int i = 0; i < table->column_count; i++)
            if (!put_column(sheet, place++, &table->columns[i], table->row_count, cell)) return false;
        place += GAP;
    }
    return !workbook_set_properties(book, &(lxw_doc_properties){.created = CREATED});
}

static bool copy_file(Text *out, int file) {
    char block[8192];
    ssize_t size;
    while ((size = read(file, block, sizeof block)) > 0) text_write(out, block, (size_t)size);
    return size == 0 && !out->failed;
}

/* libxlsxwriter 1.1 can only write to a path. */
static bool write_through_file(const Report *report) {
    char path[PATH_MAX], *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    if (snprintf(path, sizeof path, "%s/caravan-XXXXXX", folder) >= (int)sizeof path) return false;
    int file = mkstemp(path);
    if (file < 0) return false;
    lxw_workbook *book = workbook_new_opt(path, &(lxw_workbook_options){.tmpdir = folder});
    bool filled = book && fill(book, report);
    bool closed = book && workbook_close(book) == LXW_NO_ERROR;
    unlink(path);
    bool copied = filled && closed && copy_file(&report->call->out, file);
    close(file);
    return copied;
}

void render_workbook(const Report *report) {
    int columns = TITLE_COLUMN;
    for (int i = 0; i < report->section_count; i++) columns += report->sections[i].column_count + GAP;
    if (columns > LXW_COL_MAX)
        call_fail(report->call, "limit", "/reply", "A sheet has at most %d columns. Send fewer replies.",
                  LXW_COL_MAX);
    if (!write_through_file(report))
        call_fail(report->call, "internal", "",
                  "The workbook could not be written. It needs a writable $TMPDIR or /tmp.");
}
