#include "files/cells/file.h"

#include "files/cells/delimited.h"
#include "files/cells/encoding.h"
#include "files/cells/signatures.h"
#include "files/cells/workbook.h"

#include <strings.h>

enum { MOST_NAMES_SHOWN = 8 };

static const char *sheet_names(const File *file, bool is_read) {
    const char *list = "";
    for (int i = 0, shown = 0; i < file->count; i++) {
        if (file->sheets[i].is_read != is_read) continue;
        if (shown++ == MOST_NAMES_SHOWN) return call_text(file->field.call, "%s, ...", list);
        list = call_text(file->field.call, "%s%s\"%s\"", list, *list ? ", " : "", file->sheets[i].name);
    }
    return list;
}

static const char *sheet_flag(const File *file) {
    if (file->is_table) return "--sheet";
    return strstr(field_pointer(file->field), "/map/") ? "--map-sheet" : "--weather-sheet";
}

/* -1 if none was chosen. A name wins over a position, since a sheet may be named 2. */
static int chosen_sheet(Field option, const Book *book) {
    if (!option.value) return -1;
    const char *name = json_is_number(option.value)
                           ? call_text(option.call, "%.15g", json_number_value(option.value))
                           : field_string(option);
    name = cell_of(option.call, name, strlen(name));
    for (int i = 0; i < book_sheet_count(book); i++)
        if (strcasecmp(name, book_sheet_name(book, i)) == 0) return i;
    for (int i = 0; i < book_sheet_count(book); i++)
        if (strcmp(name, call_text(option.call, "%d", i + 1)) == 0) return i;
    FIELD_FAIL(option, "bad_value",
               "The workbook shows no sheet \"%s\". Give a number from 1 to %d, or a name such as \"%s\".",
               name, book_sheet_count(book), book_sheet_name(book, 0));
}

static void open_workbook(File *file, Bytes bytes) {
    Call *call = file->field.call;
    Book *book = book_open(file->field, bytes);
    call->sheets = json_array();
    for (int i = 0; i < book_sheet_count(book); i++)
        json_array_append_new(call->sheets, json_string_nocheck(book_sheet_name(book, i)));
    for (int i = 0, chosen = chosen_sheet(file->sheet_option, book); i < book_sheet_count(book); i++) {
        Sheet sheet = chosen < 0 || i == chosen ? book_sheet(book, i) : (Sheet){0};
        if (sheet.count) CALL_PUSH(call, file->sheets, file->count) = sheet;
    }
    if (!file->count) CALL_PUSH(call, file->sheets, file->count) = (Sheet){.name = ""};
    file->how = call_message(call, "The file was read as a workbook.");
}

static void open_text(File *file, Bytes bytes) {
    Field field = file->field;
    if (file->sheet_option.value)
        FIELD_FAIL(file->sheet_option, "bad_value", "Only a workbook has sheets. Leave sheet out.");
    const char *encoding;
    char *text = decoded_text(field, bytes, &encoding);
    refuse_foreign_text(field, text);
    Sheet sheet = file->is_table ? (Sheet){0} : sheet_of_literal(field, text, file->stands_apart);
    if (!sheet.count && !file->is_table) refuse_program(field, text);
    if (!sheet.count) sheet = sheet_of_text(field, text, file->is_table);
    CALL_PUSH(field.call, file->sheets, file->count) = sheet;
    file->how = call_message(field.call, "The file was read as %s text.", encoding);
}

typedef struct {
    File *file;
    void (*read)(File *, void *);
    void *context;
} Reader;

static void run_reader(Call *call, void *argument) {
    (void)call;
    const Reader *reader = argument;
    reader->read(reader->file, reader->context);
}

void file_read(File file, void (*read)(File *, void *), void *context) {
    Call *call = file.field.call;
    Bytes bytes = bytes_of_field(file.field, file.is_base64);
    refuse_foreign_bytes(file.field, bytes);
    (bytes_begin(bytes, "PK\3\4") ? open_workbook : open_text)(&file, bytes);
    bool succeeded = call_try(call, run_reader, &(Reader){&file, read, context});
    Problem problem = call->problem;
    const char *note = NULL;
    if (file.count > 1 && *sheet_names(&file, true) && *sheet_names(&file, false))
        note = call_message(call, "Sheets read: %s. Not read: %s. Choose another with sheet (%s).",
                            sheet_names(&file, true), sheet_names(&file, false), sheet_flag(&file));
    if (!succeeded && note &&
        (strcmp(problem.code, "bad_value") == 0 || strcmp(problem.code, "ambiguous") == 0))
        call_fail(call, problem.code, problem.pointer, "%s", call_text(call, "%s %s", problem.detail, note));
    if (!succeeded) call_fail_again(call);
    if (note) FIELD_WARN(file.field, "sheets_not_read", "%s", note);
}

void file_use(const File *file, Sheet *sheet) {
    sheet->is_read = true;
    if (sheet->stale_line)
        FIELD_FAIL(file->field, "bad_value",
                   "A formula in row %d has no saved value. Open the workbook in a spreadsheet, recalculate "
                   "it and save it.",
                   sheet->stale_line);
}

Sheet *file_choose(const File *file, int (*score)(Field, const Sheet *)) {
    int best = 0, rival = 0; /* a rival comes after the best, so 0 is none */
    for (int i = 0, top = 0; i < file->count && file->count > 1; i++) {
        int points = score(file->field, &file->sheets[i]);
        if (points && points == top && !rival) rival = i;
        if (points <= top) continue;
        best = i;
        rival = 0;
        top = points;
    }
    if (rival)
        FIELD_FAIL(file->sheet_option, "ambiguous",
                   "The sheets \"%s\" and \"%s\" could each be the one meant. Choose one with sheet (%s).",
                   file->sheets[best].name, file->sheets[rival].name, sheet_flag(file));
    file_use(file, &file->sheets[best]);
    return &file->sheets[best];
}
