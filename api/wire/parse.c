#include "wire/parse.h"

#include "wire/field.h"

enum { DEEPEST_POINTER = 16 };

typedef struct {
    bool is_array, has_key;
    int index;
    const char *key;
    int key_size;
} Frame;

static size_t string_end(const char *text, size_t at, size_t size) {
    for (at++; at < size && text[at] != '"'; at++) at += text[at] == '\\';
    return at < size ? at : size;
}

/* jansson gives only an offset, so this walks the brackets before it to find the field. */
static int open_frames(const char *text, size_t size, Frame *frames) {
    int depth = 0;
    for (size_t at = 0; at < size && depth < DEEPEST_POINTER; at++) {
        Frame *top = depth ? &frames[depth - 1] : NULL;
        if (text[at] == '{' || text[at] == '[') {
            frames[depth++] = (Frame){.is_array = text[at] == '['};
        } else if (top && (text[at] == '}' || text[at] == ']')) {
            depth--;
        } else if (top && text[at] == ',') {
            top->index++;
            top->has_key = false;
        } else if (top && text[at] == '"') {
            size_t end = string_end(text, at, size);
            if (!top->is_array && !top->has_key)
                *top = (Frame){.has_key = true, .key = text + at + 1, .key_size = (int)(end - at - 1)};
            at = end;
        }
    }
    return depth;
}

static const char *pointer_at(Call *call, const char *text, size_t offset) {
    Frame frames[DEEPEST_POINTER];
    const char *pointer = "";
    for (int i = 0, depth = open_frames(text, offset, frames); i < depth; i++) {
        if (frames[i].is_array) pointer = call_text(call, "%s/%d", pointer, frames[i].index);
        if (frames[i].has_key)
            pointer = pointer_join(call, pointer, call_text(call, "%.*s", frames[i].key_size, frames[i].key));
    }
    return pointer;
}

static _Noreturn void refuse(Call *call, const char *text, size_t size, const json_error_t *error) {
    size_t offset = error->position > 0 ? (size_t)error->position : 0;
    const char *pointer = pointer_at(call, text, offset < size ? offset : size);
    switch (json_error_code(error)) {
    case json_error_numeric_overflow:
        call_fail(call, "limit", pointer,
                  "The number at line %d, column %d is far too large. Give a smaller one.", error->line,
                  error->column);
    case json_error_duplicate_key:
        call_fail(call, "bad_json", pointer,
                  "The key at line %d, column %d is repeated in its object. Keep one.", error->line,
                  error->column);
    case json_error_invalid_utf8:
        call_fail(call, "bad_json", pointer, "The text at line %d, column %d is not UTF-8. Save it as UTF-8.",
                  error->line, error->column);
    case json_error_premature_end_of_input:
        call_fail(call, "bad_json", pointer,
                  "The JSON ends too soon, at line %d, column %d. Close its quotes and brackets.",
                  error->line, error->column);
    case json_error_end_of_input_expected:
        call_fail(call, "bad_json", pointer,
                  "More text follows the JSON, at line %d, column %d. Send one object.", error->line,
                  error->column);
    default:
        call_fail(call, "bad_json", pointer, "The JSON is broken at line %d, column %d: %s.", error->line,
                  error->column, error->text);
    }
}

json_t *parse_object(Call *call, const char *text, size_t size) {
    size_t mark = text_mark_size(text, size);
    if (size == mark)
        call_fail(
            call, "bad_json", "",
            "The body is empty at line 1, column 0. Send a JSON object, such as {\"level\": 1} for solve.");
    text += mark;
    size -= mark;
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!root) refuse(call, text, size, &error);
    if (!json_is_object(root))
        call_fail(call, "bad_value", "", "Send a JSON object, such as {\"level\": 1}.");
    return root;
}
