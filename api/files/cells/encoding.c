#include "files/cells/encoding.h"

#include <iconv.h>

/* GB2312 is the part of GBK whose bytes are all high, so that an accent before a letter is never read as
 * Chinese. */
static const char *default_encoding(Bytes file) {
    if (bytes_begin(file, "\xFF\xFE") || bytes_begin(file, "\xFE\xFF")) return "UTF-16";
    bool is_utf8 = text_mark_size(file.bytes, file.size) || !u8_check((const uint8_t *)file.bytes, file.size);
    return is_utf8 ? "UTF-8" : "GB2312";
}

/* Writes UTF-8 to `out`. Returns its size, or SIZE_MAX if the file is not in that encoding. */
static size_t convert(Field field, Bytes file, const char *encoding, char *out, size_t room) {
    /* To iconv, an empty name is the locale's, and "//IGNORE" drops bytes in silence. */
    iconv_t converter = iconv_open("UTF-8", *encoding && !strchr(encoding, '/') ? encoding : "?unknown");
    if ((intptr_t)converter == -1)
        FIELD_FAIL(file.encoding ? encoding_option(field.call) : field, "unsupported",
                   "This system has no encoding \"%.40s\". Name one that `iconv -l` lists, such as "
                   "windows-1252, or save the file as UTF-8.",
                   encoding);
    char *in = (char *)file.bytes, *end = out;
    size_t result = iconv(converter, &in, &file.size, &end, &room);
    iconv(converter, NULL, NULL, &end, &room); /* a last letter may be waiting for its accent */
    iconv_close(converter);
    size_t size = (size_t)(end - out);
    return result == SIZE_MAX || u8_check((const uint8_t *)out, size) ? SIZE_MAX : size;
}

/* Makes every line end in "\n". False if there are control characters, which no text has. */
static bool normalise_line_ends(char *text, size_t size) {
    char *out = text;
    if (size && text[size - 1] == '\x1A') size--; /* DOS's end of file */
    for (size_t i = text_mark_size(text, size); i < size; i++) {
        char c = text[i];
        if (c == '\r' && i + 1 < size && text[i + 1] == '\n') continue;
        if (c == '\r' || c == '\f' || c == '\v') c = '\n';
        if ((unsigned char)c < ' ' && c != '\n' && c != '\t') return false;
        *out++ = c;
    }
    memcpy(out, "\n", 2);
    return true;
}

char *decoded_text(Field field, Bytes file, const char **encoding) {
    *encoding = file.encoding ? file.encoding : default_encoding(file);
    size_t room = file.size * (strcmp(*encoding, "UTF-8") == 0 ? 1 : 3);
    char *text = call_alloc(field.call, room + 2, 1);
    size_t size = convert(field, file, *encoding, text, room);
    if (size == SIZE_MAX || !normalise_line_ends(text, size))
        FIELD_FAIL(field, "bad_value",
                   "This is not text in %.40s. Name its encoding with options.encoding (--encoding), such "
                   "as GBK or windows-1252, or save it as CSV in UTF-8, or as .xlsx.",
                   file.encoding ? file.encoding : "UTF-8, UTF-16, GB2312");
    return text;
}

enum { KEEP = -1, DROP = 0 };

static int ascii_of(uint32_t point) {
    if (point >= 0xFF01 && point <= 0xFF5E) return (int)(point - 0xFF01 + '!');
    if (point >= 0x2000 && point <= 0x200A) return ' ';
    switch (point) {
    case 0xA0:
    case 0x202F:
    case 0x3000: return ' ';
    case 0x3001:
    case 0xFF64: return ',';
    case 0x3010: return '[';
    case 0x3011: return ']';
    case 0x201C:
    case 0x201D: return '"';
    case 0x2212: return '-';
    case 0x200B:
    case 0xFEFF: return DROP;
    default: return KEEP;
    }
}

char *fold_text(char *text) {
    char *out = text;
    for (const char *in = text; *in;) {
        uint32_t point = 0;
        int length = text_character(in, &point);
        int ascii = length > 1 ? ascii_of(point) : KEEP;
        if (ascii == KEEP) {
            *out++ = *in++;
            continue;
        }
        if (ascii != DROP) *out++ = (char)ascii;
        in += length;
    }
    *out = '\0';
    return text;
}
