#include "cli/show.h"

#include "cli/terminal.h"
#include "cli/terms.h"
#include "wire/dump.h"
#include "wire/pointer.h"

enum { MOST_COLUMNS = 24, COLUMN_GAP = 2 };

static void add_value(Text *text, const json_t *value) {
    if (json_is_string(value)) {
        text_add(text, json_string_value(value));
    } else if (json_is_array(value)) {
        if (!json_array_size(value)) text_add(text, tr("none"));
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

/* Adds the value that POINTER or KIND:POINTER stands for. False if it is absent or null. */
static bool add_placeholder(Text *text, const json_t *document, const char *placeholder, size_t length) {
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)length, placeholder);
    char *colon = strchr(name, ':');
    const json_t *value = pointer_get(document, colon ? colon + 1 : name);
    if (!value || json_is_null(value)) return false;
    if (!colon) {
        add_value(text, value);
        return true;
    }
    *colon = '\0';
    Text plain = {0};
    add_value(&plain, value);
    if (plain.bytes) text_add(text, term(name, plain.bytes));
    text_free(&plain);
    return true;
}

/* Empty if a value is missing. */
static Text fill(const json_t *document, const char *line) {
    Text text = {0};
    while (*line) {
        size_t plain = strcspn(line, "{");
        text_write(&text, line, plain);
        if (!line[plain]) break;
        const char *placeholder = line + plain + 1;
        size_t length = strcspn(placeholder, "}");
        if (!placeholder[length] || !add_placeholder(&text, document, placeholder, length)) {
            text_free(&text);
            break;
        }
        line = placeholder + length + 1;
    }
    return text;
}

void show_complaint(const json_t *document, const char *line) {
    Text text = fill(document, line);
    if (text.bytes) complain("%s", text.bytes);
    text_free(&text);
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

static int column_width(const json_t *rows, const Column *column) {
    int widest = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        Text cell = fill(json_array_get(rows, i), column->cell);
        if (cell.bytes && terminal_width(cell.bytes) > widest) widest = terminal_width(cell.bytes);
        text_free(&cell);
    }
    int title = terminal_width(column->title);
    return widest && title > widest ? title : widest;
}

/* Right-aligns a cell. Spaces are owed until there is text after them, so that no line ends in any. */
static void show_cell(const char *text, int width, int *spaces_owed) {
    *spaces_owed += width - terminal_width(text);
    if (*text) {
        printf("%*s", *spaces_owed, "");
        terminal_write(stdout, text);
        *spaces_owed = 0;
    }
    *spaces_owed += COLUMN_GAP;
}

static void show_titles(const Column *columns, const int *widths) {
    int spaces_owed = 0;
    for (int i = 0; columns[i].title; i++)
        if (widths[i]) show_cell(columns[i].title, widths[i], &spaces_owed);
    putchar('\n');
}

static void show_row(const json_t *row, const Column *columns, const int *widths) {
    int spaces_owed = 0;
    for (int i = 0; columns[i].title; i++) {
        if (!widths[i]) continue;
        Text cell = fill(row, columns[i].cell);
        show_cell(cell.bytes ? cell.bytes : "", widths[i], &spaces_owed);
        text_free(&cell);
    }
    putchar('\n');
}

void show_table(const json_t *rows, const Column *columns) {
    if (!json_array_size(rows)) return;
    int widths[MOST_COLUMNS] = {0};
    for (int i = 0; columns[i].title; i++) widths[i] = column_width(rows, &columns[i]);
    show_titles(columns, widths);
    for (size_t i = 0; i < json_array_size(rows); i++) show_row(json_array_get(rows, i), columns, widths);
    putchar('\n');
}
