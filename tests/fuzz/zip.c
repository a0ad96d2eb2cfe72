/* Packs XML parts as a workbook, so that changes to them get past the archive's checksums. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

/* In the input's order. A part that it leaves out gets the usual text. */
static const struct {
    const char *name, *usual;
} PARTS[] = {{"xl/1.xml", ""},
             {"xl/strings.xml", "<sst><si><t>day</t></si></sst>"},
             {"xl/workbook.xml", "<workbook><sheet id='a'/><sheet id='b'/></workbook>"},
             {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='a' Type='/worksheet' Target='1.xml'/>"
                                            "<Relationship Id='b' Type='/worksheet' Target='2.xml'/>"
                                            "<Relationship Type='/sharedStrings' Target='strings.xml'/></r>"},
             {"_rels/.rels", "<r><Relationship Type='/officeDocument' Target='xl/workbook.xml'/></r>"},
             {"xl/2.xml", "<worksheet/>"}};

static Bytes take_part(Bytes *rest) {
    const char *end = memchr(rest->bytes, '\f', rest->size);
    Bytes part = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size};
    size_t used = part.size + (end != NULL);
    *rest = (Bytes){rest->bytes + used, rest->size - used};
    return part;
}

static void add_part(zip_t *archive, const char *name, Bytes part) {
    zip_int64_t index = zip_file_add(archive, name, zip_source_buffer(archive, part.bytes, part.size, 0), 0);
    if (index < 0) abort();
    zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
}

static Text read_source(zip_source_t *source) {
    zip_stat_t facts;
    if (zip_source_stat(source, &facts) || zip_source_open(source)) abort();
    Text file = {.bytes = malloc(facts.size), .size = facts.size};
    if (zip_source_read(source, file.bytes, file.size) < 0) abort();
    zip_source_close(source);
    return file;
}

Text zip_workbook(Bytes parts) {
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    zip_source_keep(source);
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        Bytes part = take_part(&parts);
        add_part(archive, PARTS[i].name, part.size ? part : (Bytes){PARTS[i].usual, strlen(PARTS[i].usual)});
    }
    if (zip_close(archive)) abort();
    Text file = read_source(source);
    zip_source_free(source);
    return file;
}
