/* A file's bytes, as they travel in JSON. */
#include "sheet/sheet.h"

/* The URL-safe alphabet is read too. */
static int digit_of(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

static Bytes decode(Field field, const char *text) {
    char *bytes = call_alloc(field.call, strlen(text) / 4 * 3 + 3, 1);
    size_t size = 0;
    uint32_t bits = 0;
    int held = 0;
    for (; *text; text++) {
        if (strchr(" \t\r\n", *text)) continue;
        int digit = digit_of(*text);
        if (digit < 0) break;
        bits = bits << 6 | (uint32_t)digit;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[size++] = (char)(bits >> held);
    }
    if (held == 6 || text[strspn(text, "= \t\r\n")])
        FIELD_FAIL(field, "bad_value", "This is not base64. Encode the whole file, as `base64 FILE` does.");
    return (Bytes){bytes, size};
}

Bytes bytes_of_field(Field field, bool is_base64) {
    const char *text = field_string(field);
    return is_base64 ? decode(field, text) : (Bytes){text, strlen(text)};
}
