#include "files/cells/escapes.h"

#include "wire/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static bool begins_with_escape(const char *text, size_t size) {
    if (size < ESCAPE_BYTES || text[0] != '_' || text[1] != 'x' || text[6] != '_') return false;
    for (int i = 2; i < 6; i++)
        if (!isxdigit((unsigned char)text[i])) return false;
    return true;
}

/* XML has no U+FFFE or U+FFFF. Text that looks like an escape has its underscore escaped, even with no
 * closing one, which the escape of the next character could supply. */
static bool needs_escape(uint32_t point, const char *text, bool in_workbook) {
    if (is_control_character(point)) return point != '\t' && point != '\n';
    if (!in_workbook) return false;
    return point == 0xFFFE || point == 0xFFFF ||
           (strncmp(text, "_x", 2) == 0 && strspn(text + 2, "0123456789ABCDEFabcdef") == 4);
}

static char *escape(char *out, const char *text, bool in_workbook) {
    char *end = out;
    while (*text) {
        uint32_t point;
        int length = text_character(text, &point);
        if (length < 0)
            end = stpcpy(end, "\uFFFD");
        else if (needs_escape(point, text, in_workbook))
            end += snprintf(end, ESCAPE_BYTES + 1, in_workbook ? "_x%04X_" : "\\u%04x", (uint16_t)point);
        else
            end = mempcpy(end, text, length);
        text += length > 0 ? length : 1;
    }
    *end = '\0';
    return out;
}

char *escape_for_csv(char *out, const char *text) {
    return escape(out, text, false);
}

char *escape_for_workbook(char *out, const char *text) {
    return escape(out, text, true);
}

size_t unescape_workbook(char *text, size_t size) {
    size_t kept = 0;
    for (size_t at = 0; at < size;) {
        uint32_t point =
            begins_with_escape(text + at, size - at) ? (uint32_t)strtol(text + at + 2, NULL, 16) : 0;
        /* A C string holds no NUL, and UTF-8 no surrogate, so their escapes stay as text. */
        if (!point || (point >= 0xD800 && point <= 0xDFFF)) {
            text[kept++] = text[at++];
            continue;
        }
        kept += u8_uctomb((uint8_t *)text + kept, point, ESCAPE_BYTES);
        at += ESCAPE_BYTES;
    }
    return kept;
}
