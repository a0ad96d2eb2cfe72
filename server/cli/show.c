#include "cli/show.h"

#include "cli/terminal.h"
#include "wire/dump.h"
#include "wire/pointer.h"

enum { MOST_COLUMNS = 24 };

static void add_value(Text *text, const json_t *value) {
    if (json_is_string(value)) {
        text_add(text, json_string_value(value));
    } else if (json_is_array(value)) {
        if (!json_array_size(value)) text_add(text, "none");
        for (size_t i = 0; i < json_array_size(value); i++) {
            if (i) text_add(text, ", ");
            add_value(text, json_array_get(value, i));
        }
    } else if (json_is_real(value) && json_real_value(value) < 1 && json_real_value(value) > 0) {
        text_format(text, "%.6g", json_real_value(value));
    } else {
        dump_json(text, value);
    }
}

/* Empty if a value is missing. */
static Text fill(const json_t *document, const char *line) {
    Text text = {0};
    while (*line) {
        size_t plain = strcspn(line, "{"), end = plain + strcspn(line + plain, "}");
        text_write(&text, line, plain);
        if (!line[plain]) break;
        char pointer[128];
        snprintf(pointer, sizeof pointer, "%.*s", (int)(end - plain - 1), line + plain + 1);
        const json_t *value = pointer_get(document, pointer);
        if (!value || json_is_null(value)) {
            text_free(&text);
            break;
        }
        add_value(&text, value);
        line += end + 1;
    }
    return text;
}

bool show(const json_t *document, const char *line) {
    Text text = fill(document, line);
    bool filled = text.bytes != NULL;
    if (filled) {
        terminal_write(stdout, text.bytes);
        putchar('\n');
    }
    text_free(&text);
    return filled;
}

void show_each(const json_t *list, const char *line) {
    for (size_t i = 0; i < json_array_size(list); i++) show(json_array_get(list, i), line);
}

static int column_width(const json_t *rows, const Heading *heading) {
    int widest = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        Text cell = fill(json_array_get(rows, i), heading->cell);
        if (cell.bytes && terminal_width(cell.bytes) > widest) widest = terminal_width(cell.bytes);
        text_free(&cell);
    }
    int title = terminal_width(heading->title);
    return widest && title > widest ? title : widest;
}

/* The titles, if `row` is NULL. */
static void show_row(const json_t *row, const Heading *headings, const int *widths) {
    for (int i = 0, gap = 0; headings[i].title; i++) {
        if (!widths[i]) continue;
        Text cell = fill(row, row ? headings[i].cell : "");
        const char *text = !row ? headings[i].title : cell.bytes ? cell.bytes : "";
        gap += widths[i] - terminal_width(text);
        if (*text) printf("%*s", gap, "");
        terminal_write(stdout, text);
        gap = (*text ? 0 : gap) + 2;
        text_free(&cell);
    }
    putchar('\n');
}

void show_table(const json_t *rows, const Heading *headings) {
    if (!json_array_size(rows)) return;
    int widths[MOST_COLUMNS] = {0};
    for (int i = 0; headings[i].title; i++) widths[i] = column_width(rows, &headings[i]);
    show_row(NULL, headings, widths);
    for (size_t i = 0; i < json_array_size(rows); i++) show_row(json_array_get(rows, i), headings, widths);
    putchar('\n');
}
