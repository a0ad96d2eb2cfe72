#include "cli/show.h"

#include "cli/terminal.h"
#include "report/write.h"
#include "wire/dump.h"
#include "wire/pointer.h"
#include "write/terms.h"

#include <caravan/level.h>

enum { MOST_COLUMNS = 32, COLUMN_GAP = 2 };

/* A column as it is printed. */
typedef struct {
    const Column *source;
    const char *item; /* its name, or NULL */
    char title[CARAVAN_MAX_NAME_BYTES + 2];
    int width;
} Printed;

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
        text_add(text, probability_text(json_real_value(value), 6, (char[NUMBER_TEXT_BYTES]){0}));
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
    if (plain.bytes) text_add(text, term(locale_language(), name, plain.bytes));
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

/* An item's name may hold any character, so it is never put into a line. */
static Text cell_text(const json_t *row, const Printed *column) {
    if (column->source->cell) return fill(row, column->source->cell);
    return fill(json_object_get(json_object_get(row, column->source->items), column->item), "{}");
}

static const char *title_of(const Printed *column) {
    return column->item ? column->title : column->source->title;
}

static Printed measure(const json_t *rows, const Column *source, const char *item) {
    Printed column = {.source = source, .item = item};
    if (item) snprintf(column.title, sizeof column.title, "%s%s", source->title, item);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        Text cell = cell_text(json_array_get(rows, i), &column);
        if (cell.bytes && terminal_width(cell.bytes) > column.width)
            column.width = terminal_width(cell.bytes);
        text_free(&cell);
    }
    int title = terminal_width(title_of(&column));
    if (column.width && title > column.width) column.width = title;
    return column;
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

static void show_titles(const Printed *columns, int count) {
    int spaces_owed = 0;
    for (int i = 0; i < count; i++)
        if (columns[i].width) show_cell(title_of(&columns[i]), columns[i].width, &spaces_owed);
    putchar('\n');
}

static void show_row(const json_t *row, const Printed *columns, int count) {
    int spaces_owed = 0;
    for (int i = 0; i < count; i++) {
        if (!columns[i].width) continue;
        Text cell = cell_text(row, &columns[i]);
        show_cell(cell.bytes ? cell.bytes : "", columns[i].width, &spaces_owed);
        text_free(&cell);
    }
    putchar('\n');
}

static const json_t *first_object(const json_t *rows, const char *key) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *value = json_object_get(json_array_get(rows, i), key);
        if (json_is_object(value)) return value;
    }
    return NULL;
}

void show_table(const json_t *rows, const Column *columns) {
    if (!json_array_size(rows)) return;
    Printed printed[MOST_COLUMNS];
    int count = 0;
    for (const Column *column = columns; column->title; column++) {
        if (column->cell) printed[count++] = measure(rows, column, NULL);
        const json_t *boxes = column->items ? first_object(rows, column->items) : NULL;
        for (int i = 0; item_among(boxes, i); i++)
            printed[count++] = measure(rows, column, item_among(boxes, i));
    }
    show_titles(printed, count);
    for (size_t i = 0; i < json_array_size(rows); i++) show_row(json_array_get(rows, i), printed, count);
    putchar('\n');
}
