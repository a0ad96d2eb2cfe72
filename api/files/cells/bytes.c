#include "files/cells/bytes.h"

#include <nettle/base64.h>

enum { BITS_A_DIGIT = 6 };

Field encoding_option(Call *call) {
    return field_get(field_get(field_root(call), "options"), "encoding");
}

/* Either alphabet is read, with any amount of padding. Nettle takes one alphabet and exact padding, so it
 * is given the standard digits and none. */
static Bytes decode_base64(Field field, const char *text) {
    size_t length = strlen(text);
    while (length && strchr("= \t\r\n", text[length - 1])) length--;
    char *digits = memcpy(call_alloc(field.call, length + 1, 1), text, length);
    for (char *digit = digits; (digit = strpbrk(digit, "-_"));) *digit = *digit == '-' ? '+' : '/';

    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    uint8_t *bytes = call_alloc(field.call, BASE64_DECODE_LENGTH(length) + 1, 1);
    size_t size = 0;
    bool decoded = base64_decode_update(&decoder, &size, bytes, length, digits);
    if (!decoded || decoder.bits == BITS_A_DIGIT) /* a digit left over is less than a byte */
        FIELD_FAIL(field, "bad_value", "This is not base64. Encode the whole file, as `base64 FILE` does.");
    Field encoding = encoding_option(field.call);
    return (Bytes){.bytes = (const char *)bytes,
                   .size = size,
                   .encoding = encoding.value ? field_string(encoding) : NULL};
}

Bytes bytes_of_field(Field field, bool is_base64) {
    const char *text = field_string(field);
    return is_base64 ? decode_base64(field, text) : (Bytes){.bytes = text, .size = strlen(text)};
}
