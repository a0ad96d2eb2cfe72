#include "support/check.h"

#include "api.h"

#include <stdio.h>
#include <unistd.h>

typedef struct Kept {
    struct Kept *next;
    void *thing;
    void (*release)(void *);
} Kept;

static Kept *kept;

enum { MOST_TESTS = 64 };

static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count;

void enter_test(const char *name, CMUnitTestFunction test) {
    if (test_count == MOST_TESTS) abort();
    tests[test_count++] = (struct CMUnitTest){name, test, .teardown_func = release_all};
}

int main(int count, char **words) {
    api_start();
    setenv("LC_ALL", "C", 1); /* the commands that tests start take their language from it */
    if (count > 1) cmocka_set_test_filter(words[1]);
    return _cmocka_run_group_tests(words[0], tests, test_count, NULL, NULL);
}

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    fail();
    abort();
}

void *keep(void *thing, void (*release)(void *)) {
    Kept *entry = malloc(sizeof *entry);
    if (!entry || !thing) abort();
    *entry = (Kept){kept, thing, release};
    kept = entry;
    return thing;
}

int release_all(void **state) {
    (void)state;
    while (kept) {
        Kept *entry = kept;
        kept = entry->next;
        entry->release(entry->thing);
        free(entry);
    }
    return 0;
}

static char *formatted(const char *format, va_list arguments) {
    char *text;
    if (vasprintf(&text, format, arguments) < 0) abort();
    return keep(text, free);
}

char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = formatted(format, arguments);
    va_end(arguments);
    return text;
}

char *quoted(const char *format, va_list arguments) {
    char *text = formatted(format, arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return text;
}

static void release_json(void *value) {
    json_decref(value);
}

json_t *keep_json(json_t *value) {
    return keep(value, release_json);
}

json_t *parsed(const char *text) {
    json_error_t error;
    json_t *value = json_loads(text, JSON_DECODE_ANY, &error);
    if (!value) give_up("not JSON (%s): %.300s", error.text, text);
    return keep_json(value);
}

char *dumped(const json_t *value) {
    return keep(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT), free);
}

char *file_text(const char *path) {
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    size_t capacity = 0;
    if (!file) give_up("cannot open %s", path);
    ssize_t size = getdelim(&text, &capacity, '\0', file);
    fclose(file);
    keep(text, free);
    return size < 0 ? text_of("%s", "") : text;
}

static void remove_file(void *path) {
    unlink(path);
}

const char *temporary_file(const char *bytes, size_t size) {
    char *path = text_of("%s/caravan-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    int file = mkstemp(path);
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    return keep(path, remove_file);
}

json_t *at(const json_t *document, const char *pointer) {
    json_t *value = pointer_get(document, pointer);
    if (!value) give_up("no %s in %.600s", pointer, dumped(document));
    return value;
}

double number_at(const json_t *document, const char *pointer) {
    if (!json_is_number(at(document, pointer)))
        give_up("%s is no number in %.600s", pointer, dumped(document));
    return json_number_value(at(document, pointer));
}

const char *string_at(const json_t *document, const char *pointer) {
    if (!json_is_string(at(document, pointer)))
        give_up("%s is no string in %.600s", pointer, dumped(document));
    return json_string_value(at(document, pointer));
}

static void match(const json_t *document, json_t *wanted, const char *pointer) {
    const json_t *found = at(document, pointer);
    const char *key;
    json_t *member;
    if (json_is_object(wanted) && json_is_object(found)) {
        json_object_foreach(wanted, key, member) match(document, member, text_of("%s/%s", pointer, key));
    } else if (json_is_array(wanted) && json_is_array(found) &&
               json_array_size(wanted) == json_array_size(found)) {
        for (size_t i = 0; i < json_array_size(wanted); i++)
            match(document, json_array_get(wanted, i), text_of("%s/%zu", pointer, i));
    } else if (!json_equal(found, wanted)) {
        give_up("%s is %.400s, not %s, in %.400s", pointer, dumped(found), dumped(wanted), dumped(document));
    }
}

void expect(const json_t *document, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *wanted = quoted(format, arguments);
    va_end(arguments);
    match(document, parsed(wanted), "");
}

void expect_near(double found, double wanted, double tolerance) {
    if (!(fabs(found - wanted) <= tolerance))
        give_up("%.12g is not within %g of %.12g", found, tolerance, wanted);
}

void expect_text(const char *text, const char *part) {
    if (!strstr(text, part)) give_up("\"%s\" is not in: %.1500s", part, text);
}

int scaled(int cases) {
    const char *scale = getenv("TEST_SCALE");
    return scale ? (int)ceil(cases * strtod(scale, NULL)) : cases;
}
