/* cmocka, with assertions on JSON. In every format string here, ' stands for ". */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "wire/pointer.h"

/* Defines a test, and enters it for check.c's main() to run. An argument to the program picks tests by name.
 */
#define TEST(name)                                                                                           \
    static void name(void **state);                                                                          \
    __attribute__((constructor)) static void enter_##name(void) {                                            \
        enter_test(#name, name);                                                                             \
    }                                                                                                        \
    static void name(void **state __attribute__((unused)))

void enter_test(const char *name, CMUnitTestFunction test);

/* Keeps a thing until the end of the test. All that these helpers return is kept so. */
void *keep(void *thing, void (*release)(void *));
json_t *keep_json(json_t *value);
int release_all(void **state);

/* Ends the test, like fail_msg(), in a way that static analysis can see. */
_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *quoted(const char *format, va_list arguments);
json_t *parsed(const char *text);
char *dumped(const json_t *value);
char *file_text(const char *path);

/* The path of a new file that holds these bytes. */
const char *temporary_file(const char *bytes, size_t size);

/* These fail the test if there is no such value. */
json_t *at(const json_t *document, const char *pointer);
double number_at(const json_t *document, const char *pointer);
const char *string_at(const json_t *document, const char *pointer);

/* The document has at least these keys, at any depth, with these values. Arrays must match in length. */
void expect(const json_t *document, const char *format, ...) __attribute__((format(printf, 2, 3)));

void expect_near(double found, double wanted, double tolerance);
void expect_text(const char *text, const char *part);

/* `cases`, times TEST_SCALE if that is set, and rounded up. */
int scaled(int cases);

/* Under the sanitizers TEST_SCALE is below 1. */
#define IS_SCALED_DOWN (scaled(100) < 100)

/* Begins a test whose point is the size of its level. Small levels reach the same code through the switches.
 */
#define ONLY_AT_FULL_SIZE()                                                                                  \
    if (IS_SCALED_DOWN) skip()

/* Asserts that a seeded test met its rarer cases, which a small sample need not. */
#define assert_covered(condition) assert_true(IS_SCALED_DOWN || (condition))

#endif
