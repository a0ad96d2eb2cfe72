#include "files/cells/package.h"

#include <expat.h>
#include <zip.h>

enum { MOST_MEBIBYTES = 16, MOST_BYTES = MOST_MEBIBYTES << 20, MOST_PARTS = 2000, MOST_DEPTH = 64 };
enum { PIECE_BYTES = 64 << 10, MOST_TAG_BYTES = 1 << 20 };

typedef enum {
    READ,
    ABSENT,
    DAMAGED,
    TOO_LARGE,
    NO_MEMORY,
    STOPPED,
    HAS_DTD,
    HUGE_TAG,
    HANDLER_FAILED
} Outcome;

typedef struct {
    enum { OPEN, CLOSE, TEXT } kind;
    const char *string; /* the name, or the text */
    size_t size;
    const char **attributes;
} Event;

typedef struct {
    Call *call;
    XmlHandlers handlers;
    void *context;
    XML_Parser parser;
    Event event;
    int depth;
    size_t pending; /* bytes given to expat since its last event, to within a piece */
    Outcome outcome;
} Reader;

/* The size that the archive declares may be false, so the bytes are counted too. */
static Outcome unpack_entry(zip_t *zip, const char *part, size_t room, Text *xml) {
    zip_stat_t entry;
    if (zip_get_num_entries(zip, 0) > MOST_PARTS) return TOO_LARGE;
    if (zip_stat(zip, part, ZIP_FL_NOCASE, &entry) != 0) return ABSENT;
    if (entry.size > room) return TOO_LARGE;
    if (!text_reserve(xml, entry.size + 1)) return NO_MEMORY;
    zip_file_t *file = zip_fopen_index(zip, entry.index, 0);
    if (!file) return DAMAGED;
    zip_int64_t size = zip_fread(file, xml->bytes, entry.size);
    /* Only a read at the end tests the checksum. */
    bool whole = size == (zip_int64_t)entry.size && zip_fread(file, xml->bytes + size, 1) == 0;
    zip_fclose(file);
    xml->size = entry.size;
    return whole ? READ : DAMAGED;
}

static Outcome unpack(const Package *package, const char *part, Text *xml) {
    zip_source_t *source = zip_source_buffer_create(package->file.bytes, package->file.size, 0, NULL);
    if (!source) return NO_MEMORY;
    zip_t *zip = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (!zip) {
        zip_source_free(source);
        return DAMAGED;
    }
    Outcome outcome = unpack_entry(zip, part, MOST_BYTES - package->unpacked, xml);
    zip_discard(zip);
    return outcome;
}

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0) return attributes[1];
    return "";
}

static void stop(Reader *reader, Outcome outcome) {
    if (reader->outcome == READ) reader->outcome = outcome;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void handle(Call *call, void *argument) {
    (void)call;
    const Reader *reader = argument;
    XmlHandlers on = reader->handlers;
    Event event = reader->event;
    if (event.kind == OPEN) on.open(reader->context, local_name(event.string), event.attributes);
    if (event.kind == CLOSE && on.close) on.close(reader->context, local_name(event.string));
    if (event.kind == TEXT && on.text) on.text(reader->context, event.string, event.size);
}

/* A failure is caught here, because it must not jump over expat. */
static void deliver(Reader *reader, Event event) {
    reader->event = event;
    reader->pending = 0;
    if (reader->outcome == READ && !call_try(reader->call, handle, reader)) stop(reader, HANDLER_FAILED);
}

static void on_open(void *argument, const char *name, const char **attributes) {
    Reader *reader = argument;
    if (++reader->depth > MOST_DEPTH) stop(reader, DAMAGED);
    deliver(reader, (Event){.kind = OPEN, .string = name, .attributes = attributes});
}

static void on_close(void *argument, const char *name) {
    Reader *reader = argument;
    reader->depth--;
    deliver(reader, (Event){.kind = CLOSE, .string = name});
}

static void on_text(void *reader, const char *bytes, int size) {
    deliver(reader, (Event){.kind = TEXT, .string = bytes, .size = (size_t)size});
}

static void on_other(void *argument, const char *bytes, int size) {
    (void)bytes, (void)size;
    Reader *reader = argument;
    reader->pending = 0;
}

/* Entities can only be declared in a DTD, so this refuses them too. */
static void on_doctype(void *reader, const char *name, const char *system, const char *public, int subset) {
    (void)name, (void)system, (void)public, (void)subset;
    stop(reader, HAS_DTD);
}

/* In pieces, to heed the time limit. Nothing can stop expat within a tag, so a huge one is refused. */
static Outcome feed(Reader *reader, const Text *xml) {
    for (size_t at = 0;; at += PIECE_BYTES) {
        bool is_last = xml->size - at <= PIECE_BYTES;
        int size = is_last ? (int)(xml->size - at) : PIECE_BYTES;
        if (XML_Parse(reader->parser, xml->bytes + at, size, is_last) != XML_STATUS_OK) return DAMAGED;
        if (is_last) return READ;
        if ((reader->pending += PIECE_BYTES) > MOST_TAG_BYTES) return HUGE_TAG;
        if (caravan_budget_stopped(reader->call->budget)) return STOPPED;
    }
}

static Outcome parse(Reader *reader, const Text *xml) {
    reader->parser = XML_ParserCreate(NULL);
    if (!reader->parser) return NO_MEMORY;
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_open, on_close);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetDefaultHandlerExpand(reader->parser, on_other);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    Outcome outcome = feed(reader, xml);
    XML_ParserFree(reader->parser);
    return reader->outcome == READ ? outcome : reader->outcome;
}

void package_fail_as_damaged(const Package *package) {
    FIELD_FAIL(package->field, "bad_value",
               "This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.");
}

bool package_read(Package *package, const char *part, XmlHandlers handlers, void *context) {
    Field field = package->field;
    Text xml = {0};
    Outcome outcome = unpack(package, part, &xml);
    if (outcome == READ)
        outcome = parse(&(Reader){.call = field.call, .handlers = handlers, .context = context}, &xml);
    package->unpacked += xml.size;
    text_free(&xml);
    switch (outcome) {
    case DAMAGED: package_fail_as_damaged(package);
    case NO_MEMORY: call_fail_as_library(field.call, CARAVAN_NO_MEMORY, "");
    case STOPPED: call_fail_as_library(field.call, CARAVAN_STOPPED, "");
    case HANDLER_FAILED: call_fail_again(field.call);
    case HAS_DTD:
        FIELD_FAIL(field, "bad_value", "The workbook has a DTD, which is not read. Save it again as .xlsx.");
    case HUGE_TAG:
        FIELD_FAIL(field, "limit",
                   "The workbook has a tag of over 1 MiB. Copy the cells you need to a new file.");
    case TOO_LARGE:
        FIELD_FAIL(
            field, "limit",
            "The workbook unpacks to more than %d MiB or %d parts. Copy the sheet you need to a new file.",
            MOST_MEBIBYTES, MOST_PARTS);
    default: return outcome == READ;
    }
}
