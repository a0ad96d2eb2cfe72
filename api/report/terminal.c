/* Columns that line up in a fixed-width font. */
#include "report/renderers.h"

#include <uniwidth.h>

enum { COLUMN_GAP = 2, WIDEST_RIGHT_ALIGNED_TEXT = 16 };

static int width_of(const char *text) {
    return u8_strwidth((const uint8_t *)text, "UTF-8");
}

/* Spaces are owed until there is text after them, so that no line ends in any. */
static void write_row(Text *out, const Section *section, const int *widths, int row) {
    for (int i = 0, owed = 0; i < section->column_count; i++) {
        const char *text = section->columns[i].cells[row].text;
        bool is_prose = !section->columns[i].is_numeric && widths[i] > WIDEST_RIGHT_ALIGNED_TEXT;
        int spare = widths[i] - width_of(text), before = is_prose ? 0 : spare;
        if (*text) text_format(out, "%*s%s", owed + before, "", text);
        owed = (*text ? spare - before : owed + spare) + COLUMN_GAP;
    }
    text_add(out, "\n");
}

void render_terminal(const Report *report, const Section *section) {
    Text *out = &report->call->out;
    int *widths = CALL_NEW(report->call, int, section->column_count + 1);
    for (int i = 0; i < section->column_count; i++)
        for (int row = 0; row <= section->row_count; row++) {
            int width = width_of(section->columns[i].cells[row].text);
            if (width > widths[i]) widths[i] = width;
        }
    for (int row = 0; section->column_count && row <= section->row_count; row++) {
        write_row(out, section, widths, row);
        report_check_size(report);
    }
    if (section->column_count && section->sentence_count) text_add(out, "\n");
    for (int i = 0; i < section->sentence_count; i++) text_format(out, "%s\n", section->sentences[i]);
}
