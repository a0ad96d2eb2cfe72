/* A growing string on the heap. After a failed allocation it ignores writes, and `failed` says so. */
#ifndef API_WIRE_TEXT_H
#define API_WIRE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <unistr.h>

/* Zeros are an empty text. */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} Text;

/* Makes room for `size` more bytes and a NUL. */
bool text_reserve(Text *text, size_t size);

static inline void text_write(Text *text, const char *bytes, size_t size) {
    if (text->size + size >= text->capacity && !text_reserve(text, size)) return;
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

static inline void text_add(Text *text, const char *string) {
    text_write(text, string, strlen(string));
}

void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

void text_add_base64(Text *text, const char *bytes, size_t size);

void text_free(Text *text);

/* The size of the UTF-8 byte order mark that the bytes begin with, or 0. */
static inline size_t text_mark_size(const char *bytes, size_t size) {
    return size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

/* The length of the UTF-8 character that a text begins with; 0 or less at its end, or if it begins with none.
 */
static inline int text_character(const char *text, uint32_t *code_point) {
    return u8_strmbtouc(code_point, (const uint8_t *)text);
}

/* C0, DEL and C1: what a terminal may obey rather than show. */
static inline bool is_control_character(uint32_t code_point) {
    return code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0);
}

#endif
