#include "cli/request.h"

#include "api.h"
#include "read/built_in.h"
#include "read/map.h"
#include "wire/dump.h"
#include "wire/pointer.h"

#include <errno.h>
#include <stdlib.h>

const char *try_read_file(const char *path, Text *text) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char block[BUFSIZ];
    *text = (Text){0};
    if (!file) return tr_error(errno);
    text_add(text, "");
    for (size_t size; text->size <= API_BODY_LIMIT && (size = fread(block, 1, sizeof block, file));)
        text_write(text, block, size);
    const char *error = NULL;
    if (ferror(file) || text->failed)
        error = tr_error(errno);
    else if (text->size > API_BODY_LIMIT)
        error = tr("It is over the limit of 2 MiB");
    if (file != stdin) fclose(file);
    return error;
}

Text read_file(const char *path) {
    Text text;
    const char *error = try_read_file(path, &text);
    if (error) quit(API_BAD_INPUT, "%s cannot be read: %s.", path, error);
    return text;
}

json_t *request_base64(const Text *file) {
    Text text = {0};
    text_add_base64(&text, file->bytes, file->size);
    if (text.failed) quit(API_NO_ANSWER, "Out of memory.");
    json_t *string = json_string_nocheck(text.bytes);
    text_free(&text);
    return string;
}

json_t *request_parse(const Text *text) {
    size_t mark = text_mark_size(text->bytes, text->size);
    return json_loadb(text->bytes + mark, text->size - mark, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, NULL);
}

/* A value is JSON if it reads as JSON, and otherwise a string. */
static json_t *value_of(const char *text) {
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    return value ? value : json_string_nocheck(text);
}

/* The caller frees the pointer. */
static char *split_assignment(Argument argument, const char **value) {
    size_t length = strcspn(argument.value, "=");
    if (!argument.value[length])
        quit(API_BAD_INPUT, "Write --%s as %s.", argument.flag->name, argument.flag->argument);
    char *pointer = strndup(argument.value, length);
    if (!pointer) quit(API_NO_ANSWER, "Out of memory.");
    *value = argument.value + length + 1;
    return pointer;
}

static const json_t *built_in_of(const json_t *request) {
    const json_t *level = json_object_get(request, "level");
    long number =
        json_is_string(level) ? strtol(json_string_value(level), NULL, 10) : (long)json_number_value(level);
    return number >= 1 && number <= BUILT_IN_LEVELS ? built_in_level((int)number) : NULL;
}

bool request_has_teams(const json_t *request) {
    const json_t *own = pointer_get(request, "/rules/crowding");
    return json_is_false(json_is_boolean(own) ? own : pointer_get(built_in_of(request), "/rules/crowding"));
}

/* A request replaces a built-in level's weather, and the parts of its map, whole. To change something inside
 * one, it needs a copy of its own. */
static void copy_built_in_part(json_t *request, const char *pointer) {
    const json_t *level = built_in_of(request);
    if (!level || !pointer_get(level, pointer)) return;
    if (strncmp(pointer, "/weather/", strlen("/weather/")) == 0 && !json_object_get(request, "weather"))
        pointer_set(request, "/weather", json_deep_copy(json_object_get(level, "weather")));
    if (strncmp(pointer, "/map/", strlen("/map/")) != 0 || !strchr(pointer + strlen("/map/"), '/')) return;
    json_t *map = json_deep_copy(json_object_get(level, "map"));
    json_object_update(map, json_object_get(request, "map"));
    pointer_set(request, "/map", map);
}

static bool apply_assignment(json_t *request, Argument argument) {
    const char *value;
    char *pointer = split_assignment(argument, &value);
    copy_built_in_part(request, pointer);
    bool fits = pointer_set(request, pointer, value_of(value));
    free(pointer);
    return fits;
}

static json_t *plan_in(json_t *document, const char *path) {
    if (json_object_get(document, "strategy")) document = json_object_get(document, "strategy");
    if (json_object_get(document, "plan")) document = json_object_get(document, "plan");
    if (!json_is_array(document))
        quit(API_BAD_INPUT,
             "%s holds no plan. Give a JSON list of rows, or a reply of solve that has a strategy.", path);
    return json_incref(document);
}

/* The file may be a bare list of rows, or the whole reply of a solve, for one player or several. */
static void apply_plan(json_t *request, const char *path) {
    Text text = read_file(path);
    json_t *document = request_parse(&text), *players = json_object_get(document, "players");
    if (json_is_array(players))
        pointer_set(request, "/plans", json_array());
    else
        pointer_set(request, "/plan", plan_in(document, path));
    for (size_t i = 0; i < json_array_size(players); i++)
        json_array_append_new(json_object_get(request, "plans"), plan_in(json_array_get(players, i), path));
    json_decref(document);
    text_free(&text);
}

static void apply_playbook(json_t *request, const char *path) {
    Text text = read_file(path);
    json_t *document = request_parse(&text), *inner = json_object_get(document, "playbook");
    pointer_set(request, "/playbook", json_incref(inner ? inner : document));
    json_decref(document);
    text_free(&text);
}

static json_t *list_of(const char *text, const char *separator) {
    json_t *list = json_array();
    while (*(text += strspn(text, ", :"))) {
        size_t length = strcspn(text, separator);
        json_t *number = json_loadb(text, length, JSON_DECODE_ANY, NULL);
        json_array_append_new(list, number ? number : json_stringn_nocheck(text, length));
        text += length;
    }
    return list;
}

static void apply_range(json_t *request, Argument argument) {
    const char *range;
    char *pointer = split_assignment(argument, &range);
    bool is_stepped = strchr(range, ':');
    json_t *list = list_of(range, is_stepped ? ":" : ",");
    json_t *axis = json_pack("{so}", "pointer", json_string_nocheck(pointer));
    if (is_stepped) {
        if (json_array_size(list) != 3)
            quit(API_BAD_INPUT, "Write a range as FROM:TO:STEP, such as 1000:1500:50.");
        json_object_set(axis, "from", json_array_get(list, 0));
        json_object_set(axis, "to", json_array_get(list, 1));
        json_object_set(axis, "step", json_array_get(list, 2));
    } else {
        json_object_set(axis, "values", list);
    }
    if (!json_is_array(json_object_get(request, "vary"))) pointer_set(request, "/vary", json_array());
    json_array_append_new(json_object_get(request, "vary"), axis);
    json_decref(list);
    free(pointer);
}

/* Adds each NAME=NUMBER of the argument. */
static json_t *add_members(json_t *object, Argument argument, const char *example) {
    json_t *list = list_of(argument.value, ",");
    for (size_t i = 0; i == 0 || i < json_array_size(list); i++) {
        const char *entry = json_string_value(json_array_get(list, i));
        const char *sign = entry ? strrchr(entry, '=') : NULL;
        if (!sign) quit(API_BAD_INPUT, "Write --%s as %s.", argument.flag->name, example);
        json_object_setn_new_nocheck(object, entry, (size_t)(sign - entry), value_of(sign + 1));
    }
    json_decref(list);
    return object;
}

/* They join what the request already buys. */
static void apply_goods(json_t *request, Argument argument) {
    if (!json_is_object(pointer_get(request, argument.flag->pointer)))
        pointer_set(request, argument.flag->pointer, json_object());
    add_members(pointer_get(request, argument.flag->pointer), argument, "water=180,food=330");
}

/* Any other form of weather is given as its JSON. */
static json_t *weather_of(Argument argument) {
    json_t *weather = json_loads(argument.value, 0, NULL);
    return weather ? weather
                   : json_pack("{so}", "probabilities",
                               add_members(json_object(), argument, "sunny=0.6,hot=0.4"));
}

static bool apply_file(json_t *request, Argument argument) {
    Text file = read_file(argument.value);
    bool fits = pointer_set(request, argument.flag->pointer, request_base64(&file));
    text_free(&file);
    return fits;
}

static bool takes(Argument argument, const char *kind) {
    return argument.flag && argument.flag->argument && strcmp(argument.flag->argument, kind) == 0;
}

/* The flags that set one list each add to it. A switch adds its own name. */
static json_t *whole_list(const Arguments *arguments, const Flag *flag) {
    json_t *list = json_array();
    for (const Argument *each = arguments->items; each < arguments->items + arguments->count; each++) {
        if (!each->flag || !each->flag->pointer || strcmp(each->flag->pointer, flag->pointer) != 0) continue;
        json_t *part = takes(*each, "ODDS")
                           ? json_pack("[o]", weather_of(*each))
                           : list_of(each->flag->argument ? each->value : each->flag->name, ",");
        json_array_extend(list, part);
        json_decref(part);
    }
    return list;
}

/* False if the request has no place for it. */
static bool apply_flag(json_t *request, const Arguments *arguments, Argument argument) {
    if (takes(argument, "POINTER=VALUE")) return apply_assignment(request, argument);
    if (takes(argument, "FILE")) return apply_file(request, argument);
    if (takes(argument, "LIST") || takes(argument, "ODDS") || !argument.flag->argument)
        return pointer_set(request, argument.flag->pointer, whole_list(arguments, argument.flag));
    if (takes(argument, "POINTER=RANGE"))
        apply_range(request, argument);
    else if (takes(argument, "PLAN"))
        apply_plan(request, argument.value);
    else if (takes(argument, "PLAYBOOK"))
        apply_playbook(request, argument.value);
    else if (takes(argument, "GOODS"))
        apply_goods(request, argument);
    else
        return pointer_set(request, argument.flag->pointer, value_of(argument.value));
    return true;
}

bool request_reads_standard_input(Argument argument) {
    return (takes(argument, "FILE") || takes(argument, "PLAN") || takes(argument, "PLAYBOOK")) &&
           strcmp(argument.value, "-") == 0;
}

/* A map or weather from a file takes the place of the request's own. */
static void drop_replaced_fields(const Arguments *arguments, json_t *request) {
    static const char *const shapes[] = {MAP_SHAPES, "positions"};
    if (flag_text(arguments, "weather")) json_object_del(request, "weather");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes && flag_text(arguments, "map"); i++)
        json_object_del(json_object_get(request, "map"), shapes[i]);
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

bool request_apply_flags(const Arguments *arguments, Text *body, char misfit[MISFIT_BYTES]) {
    json_t *request = request_parse(body);
    bool changed = false, fits = true;
    drop_replaced_fields(arguments, request);
    /* A body that is no JSON object goes on as it is, so that the operation can say what is wrong. */
    for (int i = 0; i < arguments->count && json_is_object(request) && fits; i++) {
        Argument argument = arguments->items[i];
        if (!argument.flag || !argument.flag->pointer) continue;
        fits = apply_flag(request, arguments, argument);
        const char *pointer = *argument.flag->pointer ? argument.flag->pointer : argument.value;
        if (!fits) snprintf(misfit, MISFIT_BYTES, "%.*s", (int)strcspn(pointer, "="), pointer);
        changed = true;
    }
    if (changed) {
        body->size = 0;
        dump_json(body, request);
    }
    json_decref(request);
    return fits;
}

Text request_body(const Arguments *arguments, const char *source) {
    Text body = read_source(source);
    char misfit[MISFIT_BYTES];
    if (!request_apply_flags(arguments, &body, misfit))
        quit(API_BAD_INPUT, "%s leads nowhere in the request. Give a pointer such as /rules/load_limit.",
             misfit);
    return body;
}
