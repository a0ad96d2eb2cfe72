#include "files/cells/encoding.h"

#include <iconv.h>

static bool begins(Bytes file, const char *mark) {
    return file.size >= strlen(mark) && memcmp(file.bytes, mark, strlen(mark)) == 0;
}

static bool is_utf8(Bytes file) {
    return !u8_check((const uint8_t *)file.bytes, file.size);
}

/* With no mark, UTF-16 shows by the zero half of each ASCII character. */
static const char *default_encoding(Bytes file) {
    size_t zeros[2] = {0};
    for (size_t i = 0; i < file.size; i++) zeros[i % 2] += !file.bytes[i];
    if (begins(file, "\xFF\xFE") || begins(file, "\xFE\xFF")) return "UTF-16";
    if (zeros[0] + zeros[1] > file.size / 32) return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    return text_mark_size(file.bytes, file.size) || is_utf8(file) ? "UTF-8" : "GB18030";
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
    Bytes text = {.bytes = out, .size = (size_t)(end - out)};
    return result != SIZE_MAX && is_utf8(text) ? text.size : SIZE_MAX;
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
    *out = '\0';
    return true;
}

static void refuse_known_formats(Field field, Bytes file) {
    if (begins(file, "\xD0\xCF\x11\xE0"))
        FIELD_FAIL(field, "bad_value",
                   "This is an old .xls file, or one with a password. Save it as plain .xlsx or as CSV.");
    if (bytes_are_workbook(file))
        FIELD_FAIL(field, "bad_value", "This is a workbook or an archive, not text. Save it as CSV.");
    if (begins(file, "MATLAB 5") || begins(file, "MATLAB 7"))
        FIELD_FAIL(field, "bad_value", "This is a .mat file. Save it as CSV, with writematrix().");
    if (begins(file, "%PDF-"))
        FIELD_FAIL(field, "bad_value", "This is a PDF. Copy its table to a spreadsheet, and save it as CSV.");
}

char *decoded_text(Field field, Bytes file, const char **encoding) {
    refuse_known_formats(field, file);
    const char *name = file.encoding ? file.encoding : default_encoding(file);
    size_t room = file.size * (strcmp(name, "UTF-8") == 0 ? 1 : 3);
    char *text = call_alloc(field.call, room + 1, 1);
    size_t size = convert(field, file, name, text, room);
    if (size == SIZE_MAX || !normalise_line_ends(text, size))
        FIELD_FAIL(field, "bad_value",
                   "This is not text in %.40s. Name its encoding with options.encoding (--encoding), such "
                   "as windows-1252, or save it as CSV in UTF-8, or as .xlsx.",
                   file.encoding ? name : "UTF-8, UTF-16, GBK");
    if (!file.encoding) name = *name == 'G' ? "GBK" : strcmp(name, "UTF-8") == 0 ? name : "UTF-16";
    if (encoding) *encoding = name;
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
    for (const char *in = text, *end = text + strlen(text); in < end;) {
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

const char *text_of_bytes(Field field, Bytes file, const char **encoding) {
    return fold_text(decoded_text(field, file, encoding));
}
