#include "wire/dump.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_plain(char c) {
    return c >= ' ' && c < 0x7F && c != '"' && c != '\\' && c != '<';
}

/* '<' is escaped so that a reply can sit inside an HTML script element. */
void dump_string(Text *text, const char *string) {
    text_add(text, "\"");
    for (;;) {
        size_t length = 0;
        while (is_plain(string[length])) length++;
        text_write(text, string, length);
        string += length;
        if (!*string) break;
        uint32_t code_point;
        int size = text_character(string, &code_point);
        length = size > 0 ? (size_t)size : 0;
        if (length > 1 && !is_control_character(code_point))
            text_write(text, string, length);
        else if (*string == '"' || *string == '\\')
            text_format(text, "\\%c", *string);
        else if (*string == '\n')
            text_add(text, "\\n");
        else
            text_format(text, "\\u%04x", length ? code_point : 0xFFFD);
        string += length ? length : 1;
    }
    text_add(text, "\"");
}

const char *integer_text(int64_t number, char *buffer) {
    char *first = buffer + INTEGER_TEXT_BYTES;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    *--first = '\0';
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    return first;
}

static void dump_integer(Text *text, int64_t number) {
    char buffer[INTEGER_TEXT_BYTES];
    const char *first = integer_text(number, buffer);
    text_write(text, first, (size_t)(buffer + sizeof buffer - 1 - first));
}

double number_tidied(double number) {
    char digits[NUMBER_TEXT_BYTES];
    snprintf(digits, sizeof digits, "%.12g", number);
    return strtod(digits, NULL);
}

/* The noise of a double would turn 9334 into 9334.0001. So a sum that has four decimals stays as it is,
 * however large, and a little is taken off any other. */
double bound_rounded(double coins) {
    if (round(coins * 1e4) / 1e4 == coins) return coins;
    return ceil(coins * 1e4 - 1e-3) / 1e4;
}

void dump_number(Text *text, double number) {
    if (fabs(number) < 1e15 && number == floor(number)) {
        dump_integer(text, (int64_t)number);
        return;
    }
    char digits[NUMBER_TEXT_BYTES] = "null";
    for (int precision = 15; precision <= 17 && isfinite(number); precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) break;
    }
    text_add(text, digits);
}

const char *probability_text(double probability, int digits, char *buffer) {
    do snprintf(buffer, NUMBER_TEXT_BYTES, "%.*g", digits++, probability);
    while (probability < 1 && strcmp(buffer, "1") == 0);
    return buffer;
}

static void dump_object(Text *text, json_t *object) {
    text_add(text, "{");
    void *first = json_object_iter(object);
    for (void *member = first; member; member = json_object_iter_next(object, member)) {
        if (member != first) text_add(text, ",");
        dump_string(text, json_object_iter_key(member));
        text_add(text, ":");
        dump_json(text, json_object_iter_value(member));
    }
    text_add(text, "}");
}

static void dump_array(Text *text, const json_t *array) {
    text_add(text, "[");
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i) text_add(text, ",");
        dump_json(text, json_array_get(array, i));
    }
    text_add(text, "]");
}

void dump_json(Text *text, const json_t *value) {
    switch (value ? json_typeof(value) : JSON_NULL) {
    case JSON_OBJECT: dump_object(text, (json_t *)value); break;
    case JSON_ARRAY: dump_array(text, value); break;
    case JSON_STRING: dump_string(text, json_string_value(value)); break;
    case JSON_INTEGER: dump_integer(text, json_integer_value(value)); break;
    case JSON_REAL: dump_number(text, json_real_value(value)); break;
    case JSON_TRUE: text_add(text, "true"); break;
    case JSON_FALSE: text_add(text, "false"); break;
    case JSON_NULL: text_add(text, "null"); break;
    }
}
