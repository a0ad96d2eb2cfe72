/* 01/02/2020 may be in January or in February, so the dates are read in each format, and that one stands in
 * which they follow one another. */
#include "files/weather/calendar.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

/* A spreadsheet keeps a date as a count of days from 1900. */
enum { SECONDS_A_DAY = 86400, LEAST_DATE = 10000 };

/* The last is a day's number. */
static const char *const FORMATS[] = {"%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%b-%Y", "%b-%d-%Y", "%m-%d",
                                      "%d-%m",    "%d-%b",    "%b-%d",    "%Y%m%d",   NULL};

/* Each run of marks, 年 and 月 included, counts as a dash. A time may follow. */
static double number_of(const Entry *label, const char *format) {
    if (!format) return day_number(label->text);
    if (label->type == ENTRY_NUMBER && strlen(label->text) != strlen("20200915")) return NAN;
    char plain[32] = "", *end = plain;
    for (const char *at = label->text; *at && end < plain + sizeof plain - 1; at++)
        if (isalnum((unsigned char)*at) || (end > plain && end[-1] != '-'))
            *end++ = isalnum((unsigned char)*at) ? *at : '-';
    struct tm date = {.tm_year = 100};
    const char *rest = strptime(plain, format, &date);
    return rest && strchr("-T", *rest) ? floor((double)timegm(&date) / SECONDS_A_DAY) + 10 * LEAST_DATE : NAN;
}

static int compare_days(const void *left, const void *right) {
    const Day *a = left, *b = right;
    return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                  : a->weather.line - b->weather.line;
}

/* Returns how many of the labels the format reads before one that it does not. If that is all, it sorts the
 * days. */
static int read_labels(Day *days, int count, const char *format) {
    for (int i = 0; i < count; i++) {
        days[i].number = days[i].label.text ? number_of(&days[i].label, format)
                         : i                ? days[i - 1].number + 1
                                            : 1;
        if (days[i].number != floor(days[i].number)) return i;
    }
    qsort(days, (size_t)count, sizeof *days, compare_days);
    return count;
}

static const Day *first_gap(const Day *days, int count) {
    for (int i = 1; i < count; i++)
        if (days[i].number != days[i - 1].number + 1) return &days[i];
    return NULL;
}

double order_days(Field field, Day *days, int count) {
    Day *trial = CALL_NEW(field.call, Day, count), gap = {0};
    int most_read = 0, labels = 0;
    for (int i = 0; i < count; i++) labels += days[i].label.text != NULL;
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS && labels; i++) {
        int read = read_labels(memcpy(trial, days, (size_t)count * sizeof *days), count, FORMATS[i]);
        if (read == count && !first_gap(trial, count)) {
            memcpy(days, trial, (size_t)count * sizeof *days);
            return days->number < LEAST_DATE ? days->number : NAN;
        }
        if (read == count && most_read < count) gap = *first_gap(trial, count);
        if (read > most_read) most_read = read;
    }
    if (!labels) return NAN;
    if (most_read < count)
        FIELD_FAIL(field, "bad_value",
                   "Line %d has \"%.40s\" where a day's number or date belongs. Correct it, or give "
                   "probabilities as weather.probabilities and weather.transitions.",
                   days[most_read].label.line, days[most_read].label.text);
    FIELD_FAIL(
        field, "bad_value",
        "The day \"%.40s\" on line %d comes twice, or after a gap. Give each day once, with none missing.",
        gap.label.text ? gap.label.text : gap.weather.text, gap.weather.line);
}
