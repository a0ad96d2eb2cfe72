/* A growing string on the heap. After a failed allocation it ignores writes, and `failed` says so. */
#ifndef API_WIRE_TEXT_H
#define API_WIRE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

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

/* The length of the UTF-8 character that the bytes begin with, or 0 if they begin with none. */
size_t utf8_decode(const char *bytes, size_t size, uint32_t *code_point);

/* Writes the one to three bytes of a character below U+10000, and returns how many. */
size_t utf8_encode(uint16_t code_point, char *out);

/* C0, DEL and C1: what a terminal may obey rather than show. */
static inline bool is_control_character(uint32_t code_point) {
    return code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0);
}

#endif
