#include "files/cells/sheets.h"

#include <strings.h>

enum { MOST_NAMES_SHOWN = 8 };

static Field sheet_option(Field field) {
    return field_get((Field){.call = field.call, .value = field.parent}, "sheet");
}

void refuse_sheet_option(Field field) {
    if (sheet_option(field).value)
        FIELD_FAIL(sheet_option(field), "bad_value", "Only a workbook has sheets. Leave sheet out.");
}

/* Those that are marked, or all if `marks` is NULL. */
static const char *list_names(Call *call, const Book *book, const bool *marks) {
    const char *list = "";
    for (int i = 0, shown = 0; i < book_sheet_count(book); i++) {
        if (marks && !marks[i]) continue;
        if (shown++ == MOST_NAMES_SHOWN) return call_text(call, "%s, ...", list);
        list = call_text(call, "%s%s\"%s\"", list, *list ? ", " : "", book_sheet_name(book, i));
    }
    return list;
}

/* A name wins over a position, since a sheet may be named 2. */
int chosen_sheet(Field field, const Book *book) {
    Field option = sheet_option(field);
    if (!option.value) return -1;
    const char *name = json_is_number(option.value)
                           ? call_text(field.call, "%.15g", json_number_value(option.value))
                           : field_string(option);
    name = cell_of(field.call, name, strlen(name));
    for (int i = 0; i < book_sheet_count(book); i++)
        if (strcasecmp(name, book_sheet_name(book, i)) == 0) return i;
    for (int i = 0; i < book_sheet_count(book); i++)
        if (strcmp(name, call_text(field.call, "%d", i + 1)) == 0) return i;
    FIELD_FAIL(option, "bad_value",
               "The workbook shows no sheet \"%s\". Give a number from 1 to %d, or one of these names: %s.",
               name, book_sheet_count(book), list_names(field.call, book, NULL));
}

/* NULL if no sheet with cells was passed over. */
static const char *sheets_note(Field field, Book *book, const bool *is_read) {
    Call *call = field.call;
    bool *is_left = CALL_NEW(call, bool, book_sheet_count(book));
    for (int i = 0; i < book_sheet_count(book); i++)
        is_left[i] = !is_read[i] && !book_sheet_is_blank(book, i);
    const char *read = list_names(call, book, is_read), *left = list_names(call, book, is_left);
    if (!*read || !*left) return NULL;
    const char *pointer = field_pointer(field), *flag = "--sheet";
    if (strstr(pointer, "/map/")) flag = "--map-sheet";
    if (strstr(pointer, "/weather/")) flag = "--weather-sheet";
    return call_message(call, "Sheets read: %s. Not read: %s. Choose another with sheet (%s).", read, left,
                        flag);
}

void name_sheets_after(Field field, Book *book, const bool *is_read, void (*work)(Call *, void *),
                       void *context) {
    Call *call = field.call;
    call->sheets = json_array();
    for (int i = 0; i < book_sheet_count(book); i++)
        json_array_append_new(call->sheets, json_string_nocheck(book_sheet_name(book, i)));
    bool succeeded = call_try(call, work, context);
    Problem problem = call->problem;
    if (!succeeded && strcmp(problem.code, "bad_value") != 0 && strcmp(problem.code, "ambiguous") != 0)
        call_fail_again(call);
    const char *note = sheet_option(field).value ? NULL : sheets_note(field, book, is_read);
    if (!succeeded)
        call_fail(call, problem.code, problem.pointer, "%s",
                  note ? call_text(call, "%s %s", problem.detail, note) : problem.detail);
    if (note) FIELD_WARN(field, "sheets_not_read", "%s", note);
}

typedef struct {
    Field field;
    Book *book;
    bool *is_read;
    SheetTest *holds;
    SheetReader *read;
    void *context;
} Search;

static Sheet find_sheet(const Search *search, int *index) {
    *index = chosen_sheet(search->field, search->book);
    if (*index >= 0) return book_sheet(search->book, *index);
    Sheet best = {0};
    for (int i = 0; i < book_sheet_count(search->book); i++) {
        Sheet sheet = book_sheet(search->book, i);
        bool holds = sheet.count && search->holds(search->field, sheet);
        if (holds || !best.count) {
            best = sheet;
            *index = i;
        }
        if (holds) break;
    }
    return best;
}

static void read_found_sheet(Call *call, void *argument) {
    (void)call;
    const Search *search = argument;
    int index;
    Sheet sheet = find_sheet(search, &index);
    search->is_read[index] = true;
    search->read(sheet, search->context);
}

void read_one_sheet(Field field, Bytes workbook, SheetTest *holds, SheetReader *read, void *context) {
    Search search = {
        .field = field, .book = book_open(field, workbook), .holds = holds, .read = read, .context = context};
    search.is_read = CALL_NEW(field.call, bool, book_sheet_count(search.book));
    name_sheets_after(field, search.book, search.is_read, read_found_sheet, &search);
}
