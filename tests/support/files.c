#include "support/files.h"

#include "files/cells/file.h"
#include "support/ask.h"

#include "support/check.h"
#include "wire/text.h"

#include <zip.h>

const char *padded(const char *head, const char *unit, int times, const char *tail) {
    Text text = {0};
    text_add(&text, head);
    while (times--) text_add(&text, unit);
    text_add(&text, tail);
    return keep(text.bytes, free);
}

Bytes zipped(const char *const *parts) {
    zip_source_t *archive = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(archive);
    zip_t *zip = zip_open_from_source(archive, ZIP_TRUNCATE, NULL);
    for (; *parts; parts += 2)
        assert_true(zip_file_add(zip, parts[0], zip_source_buffer(zip, parts[1], strlen(parts[1]), 0), 0) >=
                    0);
    assert_int_equal(zip_close(zip) | zip_source_open(archive), 0);
    Text file = {0};
    char block[4096];
    for (zip_int64_t size; (size = zip_source_read(archive, block, sizeof block)) > 0;)
        text_write(&file, block, (size_t)size);
    zip_source_close(archive);
    zip_source_free(archive);
    return (Bytes){keep(file.bytes, free), file.size};
}

Bytes workbook_with(const char *sheet, const char *string, int spare) {
    const char *links = "<r><Relationship Id='a' Type='/worksheet' Target='sheet'/>"
                        "<Relationship Type='/sharedStrings' Target='strings'/></r>";
    const char *own[] = {"xl/workbook.xml",
                         "<sheet id='a'/>",
                         "xl/_rels/workbook.xml.rels",
                         links,
                         "xl/sheet",
                         sheet,
                         "xl/strings",
                         padded("<si><t>", string, 1, "</t></si>")};
    size_t count = sizeof own / sizeof *own;
    const char **parts =
        memcpy(keep(calloc(count + 2 * (size_t)spare + 1, sizeof *own), free), own, sizeof own);
    for (int i = 0; i < spare; i++) {
        parts[count++] = text_of("spare%d", i);
        parts[count++] = "";
    }
    return zipped(parts);
}

const char *in_base64(Bytes file) {
    Text text = {0};
    text_add_base64(&text, file.bytes, file.size);
    return keep(text.bytes, free);
}

static void write_cells(File *file, void *context) {
    Text *text = context;
    file_use(file, file->sheets);
    text_add(text, file->how);
    for (int i = 0; i < file->sheets->count; i++) {
        SheetRow row = file->sheets->rows[i];
        text_format(text, " %d", row.line);
        for (int j = 0; j < row.count; j++) text_format(text, "%c%s", j ? '|' : '[', row.cells[j]);
        text_add(text, "]");
    }
}

typedef struct {
    const char *base64;
    Text cells;
} Reading;

static void read_in_call(Call *call, void *argument) {
    Reading *reading = argument;
    Field field = field_root(call);
    field.value = json_string(reading->base64);
    file_read((File){.field = field, .is_base64 = true, .is_table = true}, write_cells, &reading->cells);
}

const char *cells_in_base64(const char *text) {
    Call call = {.budget = new_budget()};
    Reading reading = {.base64 = text};
    call_route_json_memory();
    if (!call_try(&call, read_in_call, &reading))
        return text_of("%s: %s", call.problem.code, call.problem.detail);
    return keep(reading.cells.bytes, free);
}

const char *cells_in(Bytes file) {
    return cells_in_base64(file.size ? in_base64(file) : "");
}
