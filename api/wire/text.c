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

/* The length that a character's first byte announces, or 0 if no character begins with it. */
static size_t utf8_length(unsigned char lead) {
    if (lead < 0x80) return 1;
    if (lead < 0xC0) return 0;
    if (lead < 0xE0) return 2;
    if (lead < 0xF0) return 3;
    return lead < 0xF8 ? 4 : 0;
}

size_t utf8_decode(const char *bytes, size_t size, uint32_t *code_point) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = size ? (unsigned char)bytes[0] : 0xFF;
    size_t length = utf8_length(lead);
    if (!length || length > size) return 0;
    uint32_t value = length == 1 ? lead : lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        value = value << 6 | (uint32_t)(bytes[i] & 0x3F);
    }
    *code_point = value;
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < least[length] || value > 0x10FFFF || surrogate ? 0 : length;
}

size_t utf8_encode(uint16_t code_point, char *out) {
    static const int leads[] = {0, 0, 0xC0, 0xE0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : 3;
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6) out[i] = (char)(0x80 | (code_point & 0x3F));
    out[0] = (char)(leads[length] | code_point);
    return length;
}
