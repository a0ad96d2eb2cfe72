/* RFC 4180. */
#include "report/renderers.h"

/* Text that a spreadsheet would run as a formula gets a leading apostrophe, which the reader takes off again.
 * Other separators are quoted too, so that a reader which guesses is not misled. */
static void write_cell(Text *out, ReportCell cell) {
    const char *quote = strpbrk(cell.text, ",\"\n\t;|") ? "\"" : "";
    text_add(out, quote);
    if (!cell.number && *cell.text && strchr("=+-@\t", *cell.text)) text_add(out, "'");
    for (const char *at = cell.text; *at; at++) {
        if (*at == '"') text_add(out, "\"");
        text_write(out, at, 1);
    }
    text_add(out, quote);
}

void render_csv(const Report *report, const Section *section) {
    Text *out = &report->call->out;
    text_add(out, "\xEF\xBB\xBF"); /* without it, Excel reads the local code page */
    for (int row = 0; row <= section->row_count; row++)
        for (int i = 0; i < section->column_count; i++) {
            write_cell(out, section->columns[i].cells[row]);
            text_add(out, i + 1 < section->column_count ? "," : "\r\n");
        }
}
