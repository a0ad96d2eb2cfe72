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
                                      "%d-%m",    "%d-%b",    "%b-%d",    "%Y%m%d",   "%a",       NULL};

/* Dates with no year may be in a leap year or not, and may pass New Year or not. */
enum { YEARS = 4, YEAR_BEFORE_A_LEAP = 103 };

/* The one number in a text such as "Turn 4". */
static double only_number(const char *text) {
    const char *digits = strpbrk(text, "0123456789");
    if (!digits) return day_number(text);
    return strpbrk(digits + strspn(digits, "0123456789"), "0123456789") || *text == '-'
               ? NAN
               : (double)strtol(digits, NULL, 10);
}

/* Each run of marks, 年 and 月 included, counts as a dash, and a word as its first three letters. A weekday
 * may come first, and a time last. `before` is the number of the day above. */
static double number_of(const Entry *label, const char *format, int year, double before) {
    if (!format) return only_number(label->text);
    if (label->type == ENTRY_NUMBER && strlen(label->text) != strlen("20200915")) return NAN;
    char plain[40] = "", *end = plain;
    int letters = 0;
    for (const unsigned char *at = (const unsigned char *)label->text; *at && end < plain + sizeof plain - 1;
         at++) {
        letters = isalpha(*at) ? letters + 1 : 0;
        if (letters <= 3 && (isalnum(*at) || (end > plain && end[-1] != '-')))
            *end++ = (char)(isalnum(*at) ? *at : '-');
    }
    struct tm date = {.tm_year = YEAR_BEFORE_A_LEAP + year % 2};
    const char *rest = strptime(plain, "%a-", &date);
    rest = strptime(rest ? rest : plain, format, &date);
    if (!rest || !strchr("-T", *rest)) return NAN;
    if (strcmp(format, "%a") == 0)
        return fmax(before, 7 * LEAST_DATE) + 1 +
               fmod(date.tm_wday + 13 - fmod(fmax(before, 7 * LEAST_DATE), 7), 7);
    date.tm_year += year >= 2 && date.tm_mon < 6;
    return floor((double)timegm(&date) / SECONDS_A_DAY) + 10 * LEAST_DATE;
}

static int compare_days(const void *left, const void *right) {
    const Day *a = left, *b = right;
    return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                  : a->weather.line - b->weather.line;
}

/* Returns how many of the labels the format reads before one that it does not. If that is all, it sorts the
 * days. */
static int read_labels(Day *days, int count, const char *format, int year) {
    for (int i = 0; i < count; i++) {
        double before = i ? days[i - 1].number : 0;
        days[i].number = days[i].label.text ? number_of(&days[i].label, format, year, before) : before + 1;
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
    for (int i = 0; i < YEARS * (int)(sizeof FORMATS / sizeof *FORMATS) && labels; i++) {
        const char *format = FORMATS[i / YEARS];
        if (i % YEARS && (!format || strpbrk(format, "Ya"))) continue;
        int read = read_labels(memcpy(trial, days, (size_t)count * sizeof *days), count, format, i % YEARS);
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
