#include "support/files.h"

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
