#include "files/cells/workbook.h"

#include "files/cells/escapes.h"
#include "files/cells/package.h"

#include <stdlib.h>

enum { MOST_SHEETS = 256, MOST_CELL_BYTES = 128 << 10, LAST_LINE = 1 << 20, MOST_SHARED_MEBIBYTES = 16 };

typedef struct {
    const char *id, *name, *part;
} Tab;

struct Book {
    Package package;
    Call *call;
    const char *main_part, *strings_part;
    Tab *tabs;
    const char **strings;
    int tab_count, string_count;
    SheetBuilder builder;
    int line, column;
    enum { NUMBER, SHARED, STRING } type;
    bool in_value, in_phonetic, has_formula, has_value;
    bool is_uncalculated; /* its writer asks a spreadsheet to work out every formula on opening it */
    char *value;          /* of the cell or shared string being read */
    size_t size;
    size_t shared_bytes; /* of shared strings, counted at each use */
};

static bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static bool is_relation(const char *name, const char **attributes, const char *type) {
    const char *last = strrchr(xml_attribute(attributes, "Type"), '/');
    return same(name, "Relationship") && last && same(last + 1, type);
}

static int folder_size(const char *part) {
    const char *slash = strrchr(part, '/');
    return slash ? (int)(slash + 1 - part) : 0;
}

/* A target is a path from the root or from its source's folder, and may hold "." and "..". */
static const char *target_of(Book *book, const char *source, const char **attributes) {
    const char *target = xml_attribute(attributes, "Target");
    const char *path =
        call_text(book->call, "%.*s%s", *target == '/' ? 0 : folder_size(source), source, target);
    char *part = call_alloc(book->call, strlen(path) + 2, 1);
    size_t end = 0;
    for (size_t size; *path; path += size + (path[size] != 0)) {
        size = strcspn(path, "/\\");
        if (size > 2 || strspn(path, ".") < size) {
            memcpy(part + end, path, size);
            end += size;
            part[end++] = '/';
        } else if (size == 2 && end) {
            for (end--; end && part[end - 1] != '/';) end--;
        }
    }
    part[end ? end - 1 : 0] = '\0';
    return part;
}

static void open_root_link(void *context, const char *name, const char **attributes) {
    Book *book = context;
    if (is_relation(name, attributes, "officeDocument")) book->main_part = target_of(book, "", attributes);
}

static void open_tab(void *context, const char *name, const char **attributes) {
    Book *book = context;
    if (same(name, "calcPr"))
        book->is_uncalculated = strpbrk(xml_attribute(attributes, "fullCalcOnLoad"), "1t");
    /* A hidden sheet is not the one that its user means. */
    if (!same(name, "sheet") || strstr(xml_attribute(attributes, "state"), "idden")) return;
    if (book->tab_count == MOST_SHEETS) return;
    char *title = call_text(book->call, "%s", xml_attribute(attributes, "name"));
    Tab tab = {.id = call_text(book->call, "%s", xml_attribute(attributes, "id")),
               .name = cell_of(book->call, title, unescape_workbook(title, strlen(title)))};
    CALL_PUSH(book->call, book->tabs, book->tab_count) = tab;
}

static void open_link(void *context, const char *name, const char **attributes) {
    Book *book = context;
    if (is_relation(name, attributes, "sharedStrings"))
        book->strings_part = target_of(book, book->main_part, attributes);
    if (!is_relation(name, attributes, "worksheet")) return;
    const char *id = xml_attribute(attributes, "Id");
    for (int i = 0; i < book->tab_count; i++)
        if (!book->tabs[i].part && same(book->tabs[i].id, id))
            book->tabs[i].part = target_of(book, book->main_part, attributes);
}

static void find_parts(Book *book) {
    Package *package = &book->package;
    package_read(package, "_rels/.rels", (XmlHandlers){.open = open_root_link}, book);
    const char *part = book->main_part;
    int folder = folder_size(part);
    const char *links = call_text(book->call, "%.*s_rels/%s.rels", folder, part, part + folder);
    if (!package_read(package, part, (XmlHandlers){.open = open_tab}, book) || !book->tab_count ||
        !package_read(package, links, (XmlHandlers){.open = open_link}, book))
        package_fail_as_damaged(package);
}

/* Rows and cells need not say where they are; each then follows the last. */
static void open_row(Book *book, const char *place) {
    long line = *place ? strtol(place, NULL, 10) : book->line + 1;
    if (line < 1 || line > LAST_LINE) package_fail_as_damaged(&book->package);
    book->line = (int)line;
    book->column = -1;
}

static void open_cell(Book *book, const char *place, const char *type) {
    int column = 0;
    for (; *place >= 'A' && *place <= 'Z' && column <= SHEET_MOST_COLUMNS; place++)
        column = 26 * column + (*place - 'A' + 1);
    book->column = column ? column - 1 : book->column + 1;
    book->type = same(type, "s") ? SHARED : STRING;
    if (!*type || same(type, "n")) book->type = NUMBER;
    book->size = 0;
    book->has_formula = book->has_value = false;
}

static void open_element(void *context, const char *name, const char **attributes) {
    Book *book = context;
    if (same(name, "row")) open_row(book, xml_attribute(attributes, "r"));
    if (same(name, "c")) open_cell(book, xml_attribute(attributes, "r"), xml_attribute(attributes, "t"));
    if (same(name, "si")) book->size = 0;
    if (same(name, "f")) book->has_formula = true;
    if (same(name, "rPh")) book->in_phonetic = true;
    book->in_value = same(name, "v") || (same(name, "t") && !book->in_phonetic);
    book->has_value |= book->in_value;
}

static void add_text(void *context, const char *bytes, size_t size) {
    Book *book = context;
    if (!book->in_value) return;
    if (book->size + size > MOST_CELL_BYTES)
        FIELD_FAIL(book->package.field, "limit", "A cell has over %d bytes. Shorten it.", MOST_CELL_BYTES);
    memcpy(book->value + book->size, bytes, size);
    book->size += size;
}

/* A small file can use one long string in every cell, and its reader must go through them all. */
static const char *shared_string(Book *book, const char *digits) {
    char *end;
    long index = strtol(digits, &end, 10);
    if (*end || index < 0 || index >= book->string_count) package_fail_as_damaged(&book->package);
    book->shared_bytes += strlen(book->strings[index]);
    if (book->shared_bytes > MOST_SHARED_MEBIBYTES << 20)
        FIELD_FAIL(book->package.field, "limit",
                   "The sheet has more than %d MiB of text. Copy the part you need to a new file.",
                   MOST_SHARED_MEBIBYTES);
    return book->strings[index];
}

/* A spreadsheet shows 15 digits, so its user sees 5779.9999999999991 as 5780. */
static const char *shown_number(Book *book, const char *digits) {
    double number;
    if (strlen(digits) <= 15 || !number_from_text(digits, &number)) return digits;
    return call_text(book->call, "%.15g", number);
}

static const char *take_value(Book *book) {
    book->size = unescape_workbook(book->value, book->size);
    return cell_of(book->call, book->value, book->size);
}

static void close_cell(Book *book) {
    const char *cell = take_value(book);
    /* A program that writes a formula leaves its value out, or puts 0 in its place. */
    bool lacks_value =
        *cell ? book->is_uncalculated && same(cell, "0") : book->type == NUMBER || !book->has_value;
    if (book->has_formula && lacks_value) {
        if (!book->builder.sheet.stale_line) book->builder.sheet.stale_line = book->line;
        cell = book->type == SHARED ? "" : "0";
    }
    if (!*cell) return;
    if (book->type == SHARED) cell = shared_string(book, cell);
    if (book->type == NUMBER) cell = shown_number(book, cell);
    if (*cell) sheet_put(&book->builder, book->column, cell);
}

static void close_string(Book *book) {
    const char *string = take_value(book);
    CALL_PUSH(book->call, book->strings, book->string_count) = string;
}

static void close_element(void *context, const char *name) {
    Book *book = context;
    book->in_value = false;
    if (same(name, "rPh")) book->in_phonetic = false;
    if (same(name, "si")) close_string(book);
    if (same(name, "c") && book->column >= 0) close_cell(book);
    if (same(name, "row")) sheet_end_row(&book->builder, book->line);
}

static const XmlHandlers CELLS = {.open = open_element, .close = close_element, .text = add_text};

Book *book_open(Field field, Bytes file) {
    Book *book = CALL_NEW(field.call, Book, 1);
    *book =
        (Book){.package = {.field = field, .file = file}, .call = field.call, .main_part = "xl/workbook.xml"};
    book->builder.field = field;
    book->value = call_alloc(field.call, MOST_CELL_BYTES + 1, 1);
    find_parts(book);
    if (book->strings_part) package_read(&book->package, book->strings_part, CELLS, book);
    return book;
}

int book_sheet_count(const Book *book) {
    return book->tab_count;
}

const char *book_sheet_name(const Book *book, int index) {
    return book->tabs[index].name;
}

Sheet book_sheet(Book *book, int index) {
    book->line = 0;
    book->builder.sheet = (Sheet){.name = book->tabs[index].name};
    const char *part = book->tabs[index].part; /* a chart has none */
    if (part && !package_read(&book->package, part, CELLS, book)) package_fail_as_damaged(&book->package);
    return book->builder.sheet;
}
