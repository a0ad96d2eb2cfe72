#include "wire/text.h"

#include <nettle/base64.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

bool text_reserve(Text *text, size_t size) {
    if (text->size + size < text->capacity) return true;
    size_t capacity = 2 * (text->size + size) + FIRST_CAPACITY;
    char *bytes = text->failed ? NULL : realloc(text->bytes, capacity);
    if (!bytes) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size < 0 || !text_reserve(text, (size_t)size)) return;
    va_start(arguments, format);
    vsnprintf(text->bytes + text->size, (size_t)size + 1, format, arguments);
    va_end(arguments);
    text->size += (size_t)size;
}

void text_add_base64(Text *text, const char *bytes, size_t size) {
    size_t length = BASE64_ENCODE_RAW_LENGTH(size);
    if (!text_reserve(text, length)) return;
    base64_encode_raw(text->bytes + text->size, size, (const uint8_t *)bytes);
    text->size += length;
    text->bytes[text->size] = '\0';
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
