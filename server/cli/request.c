#include "cli/request.h"

#include "api.h"
#include "wire/dump.h"
#include "wire/pointer.h"

#include <errno.h>
#include <stdlib.h>

Text read_file(const char *path) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    Text text = {0};
    text_add(&text, "");
    char block[BUFSIZ];
    for (size_t size; file && text.size <= API_BODY_LIMIT && (size = fread(block, 1, sizeof block, file));)
        text_write(&text, block, size);
    if (!file || ferror(file) || text.failed)
        quit(API_BAD_INPUT, "%s cannot be read: %s.", path, strerror(errno));
    if (text.size > API_BODY_LIMIT)
        quit(API_BAD_INPUT, "%s is over the limit of 2 MiB. Use a smaller file.", path);
    if (file != stdin) fclose(file);
    return text;
}

static json_t *parse(const Text *text) {
    size_t mark = text_mark_size(text->bytes, text->size);
    return json_loadb(text->bytes + mark, text->size - mark, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, NULL);
}

/* A value is JSON if it reads as JSON, and otherwise a string. */
static json_t *value_of(const char *text) {
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    return value ? value : json_string_nocheck(text);
}

static void set(json_t *request, const char *pointer, json_t *value) {
    if (!pointer_set(request, pointer, value))
        quit(API_BAD_INPUT, "%s leads nowhere in the request. Give a pointer such as /rules/load_limit.",
             pointer);
}

static void apply_assignment(json_t *request, const char *assignment) {
    size_t length = strcspn(assignment, "=");
    if (!assignment[length])
        quit(API_BAD_INPUT, "Write --set as POINTER=VALUE, such as /rules/load_limit=1500.");
    char *pointer = strndup(assignment, length);
    if (!pointer) quit(API_NO_ANSWER, "Out of memory.");
    set(request, pointer, value_of(assignment + length + 1));
    free(pointer);
}

/* The file may be a bare list of rows, or the whole reply of a solve. */
static void apply_plan(json_t *request, const char *path) {
    Text text = read_file(path);
    json_t *document = parse(&text), *plan = document;
    if (json_object_get(plan, "strategy")) plan = json_object_get(plan, "strategy");
    if (json_object_get(plan, "plan")) plan = json_object_get(plan, "plan");
    if (!json_is_array(plan))
        quit(API_BAD_INPUT, "%s holds no plan. Give a JSON list of rows, or a reply of solve.", path);
    set(request, "/plan", json_incref(plan));
    json_decref(document);
    text_free(&text);
}

/* A LIST is values with commas between them. */
static json_t *list_of(const char *text) {
    json_t *list = json_array();
    while (*(text += strspn(text, ", "))) {
        size_t length = strcspn(text, ",");
        json_array_append_new(list, json_stringn_nocheck(text, length));
        text += length;
    }
    return list;
}

static void apply_flag(json_t *request, Argument argument) {
    if (strcmp(argument.flag->name, "set") == 0)
        apply_assignment(request, argument.value);
    else if (strcmp(argument.flag->name, "plan") == 0)
        apply_plan(request, argument.value);
    else if (argument.flag->argument && strcmp(argument.flag->argument, "LIST") == 0)
        set(request, argument.flag->pointer, list_of(argument.value));
    else
        set(request, argument.flag->pointer, value_of(argument.value));
}

static Text read_source(const char *source) {
    if (source && (!*source || source[strspn(source, "0123456789")])) return read_file(source);
    Text text = {0};
    if (source)
        text_format(&text, "{\"level\": \"%s\"}", source);
    else
        text_add(&text, "{}");
    if (text.failed) quit(API_NO_ANSWER, "Out of memory.");
    return text;
}

Text request_body(const Arguments *arguments, const char *source) {
    Text body = read_source(source);
    json_t *request = parse(&body);
    bool changed = false;
    /* A body that is no JSON object goes on as it is, so that the operation can say what is wrong. */
    for (int i = 0; i < arguments->count && json_is_object(request); i++) {
        if (!arguments->items[i].flag || !arguments->items[i].flag->pointer) continue;
        apply_flag(request, arguments->items[i]);
        changed = true;
    }
    if (changed) {
        body.size = 0;
        dump_json(&body, request);
    }
    json_decref(request);
    return body;
}
