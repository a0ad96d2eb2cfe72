#include "wire/field.h"

#include "wire/spelling.h"

#include <math.h>
#include <stdlib.h>

/* No field may be larger, so that every conversion below is exact. */
#define LARGEST_NUMBER 1e12

static Field child(Field parent, json_t *value, const char *key, int index) {
    return (Field){.call = parent.call,
                   .value = json_is_null(value) ? NULL : value,
                   .parent = parent.value,
                   .key = key,
                   .index = index};
}

Field field_root(Call *call) {
    return (Field){.call = call, .value = call->root};
}

static const char *name_of(Field field) {
    return field.key ? field.key : call_translate(field.call, "This entry");
}

static void require_object(Field field) {
    if (!json_is_object(field.value))
        FIELD_FAIL(field, "bad_value", "%s must be an object, in braces.", name_of(field));
}

Field field_get(Field object, const char *key) {
    if (!object.value) return object;
    require_object(object);
    return child(object, json_object_get(object.value, key), key, 0);
}

Field field_need(Field object, const char *key, const char *advice) {
    Field field = field_get(object, key);
    if (!field.value)
        FIELD_FAIL(field, "bad_value", "%s is missing. %s", key, call_translate(object.call, advice));
    return field;
}

static int position_among(const char *name, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(name, names[i]) == 0) return i;
    return -1;
}

static const char *listed(Call *call, const char *const *names) {
    const char *list = names[0];
    for (int i = 1; names[i]; i++) list = call_text(call, "%s, %s", list, names[i]);
    return list;
}

void field_only(Field object, const char *const *keys) {
    if (!object.value) return;
    if (!json_is_object(object.value))
        FIELD_FAIL(object, "bad_value", "%s must be an object, in braces. The keys are %s.", name_of(object),
                   listed(object.call, keys));
    const char *key;
    json_t *value;
    json_object_foreach(object.value, key, value) {
        if (position_among(key, keys) >= 0) continue;
        const char *nearest = spelling_nearest(key, keys);
        if (!nearest)
            FIELD_FAIL(child(object, value, key, 0), "unknown_key",
                       "\"%.60s\" is not a key here. The keys are %s.", key, listed(object.call, keys));
        FIELD_FAIL(child(object, value, key, 0), "unknown_key",
                   "\"%.60s\" is not a key here. The nearest is \"%s\"; the keys are %s.", key, nearest,
                   listed(object.call, keys));
    }
}

static Field member_from(Call *call, json_t *object, void *place) {
    while (place && json_is_null(json_object_iter_value(place))) place = json_object_iter_next(object, place);
    return (Field){.call = call,
                   .value = json_object_iter_value(place),
                   .parent = object,
                   .key = json_object_iter_key(place)};
}

Field field_first(Field object) {
    if (object.value) require_object(object);
    return member_from(object.call, object.value, json_object_iter(object.value));
}

Field field_next(Field member) {
    return member_from(member.call, member.parent,
                       json_object_iter_next(member.parent, json_object_key_to_iter(member.key)));
}

int field_count(Field list, const char *advice) {
    if (json_is_boolean(list.value) || (json_is_object(list.value) && !json_object_size(list.value)))
        FIELD_FAIL(list, "bad_value", "%s must be a list. %s", name_of(list),
                   call_translate(list.call, advice));
    return json_is_array(list.value) ? (int)json_array_size(list.value) : list.value != NULL;
}

Field field_at(Field list, int index) {
    if (list.value && !json_is_array(list.value) && index == 0) return list;
    return child(list, json_array_get(list.value, (size_t)index), NULL, index);
}

static bool is_one_row(Field rows) {
    const json_t *first = json_array_get(rows.value, 0);
    return first && !json_is_array(first);
}

int field_count_rows(Field rows, const char *advice) {
    return is_one_row(rows) ? 1 : field_count(rows, advice);
}

Field field_row(Field rows, int index) {
    return is_one_row(rows) ? rows : field_at(rows, index);
}

int field_count_names(Field list, const char *advice) {
    const char *name = json_string_value(list.value);
    if (name && strpbrk(name, ",; \t") && !json_object_get(list.parent, name))
        FIELD_FAIL(list, "ambiguous", "\"%.60s\" could be one name or several. Write a list, in brackets.",
                   name);
    return field_count(list, advice);
}

bool number_from_text(const char *text, double *number) {
    text += strspn(text, " \t");
    size_t length = strspn(text, "+-.0123456789eE");
    char *end;
    *number = strtod(text, &end);
    return length && end == text + length && !end[strspn(end, " \t")] && isfinite(*number);
}

static double any_number(Field field) {
    double number = json_number_value(field.value);
    bool is_numeric =
        json_is_number(field.value) ||
        (json_is_string(field.value) && number_from_text(json_string_value(field.value), &number));
    if (!is_numeric) FIELD_FAIL(field, "bad_value", "%s must be a number, such as 12.", name_of(field));
    return number;
}

double field_number(Field field) {
    double number = any_number(field);
    if (fabs(number) > LARGEST_NUMBER)
        FIELD_FAIL(field, number > 0 ? "limit" : "bad_value",
                   "%s is %g, far out of range. Give a value nearer 0.", name_of(field), number);
    return number;
}

static void require_whole(Field field, double number) {
    if (number != floor(number))
        FIELD_FAIL(field, "bad_value", "%s is %.15g. Give a whole number.", name_of(field), number);
}

int64_t field_whole(Field field) {
    double number = field_number(field);
    require_whole(field, number);
    return (int64_t)number;
}

int64_t field_between(Field field, int64_t least, int64_t most) {
    double number = any_number(field);
    require_whole(field, number);
    if (number < (double)least || number > (double)most)
        FIELD_FAIL(field, number < (double)least ? "bad_value" : "limit",
                   "%s is %.15g. Give a value from %lld to %lld.", name_of(field), number, (long long)least,
                   (long long)most);
    return (int64_t)number;
}

/* The tolerance admits what a program prints for 0.1 + 0.2. */
int64_t field_hundredths(Field field) {
    double number = field_number(field), hundredths = round(number * 100);
    if (fabs(number * 100 - hundredths) > 1e-9 + 1e-15 * fabs(hundredths))
        FIELD_FAIL(field, "bad_value", "%s is %.15g. Give at most two decimals.", name_of(field), number);
    return (int64_t)hundredths;
}

CaravanMoney field_money(Field field) {
    return field_hundredths(field) * (CARAVAN_COIN / 100);
}

bool field_flag(Field field) {
    if (field.value && !json_is_boolean(field.value))
        FIELD_FAIL(field, "bad_value", "%s must be true or false.", name_of(field));
    return json_is_true(field.value);
}

const char *field_string(Field field) {
    if (!json_is_string(field.value))
        FIELD_FAIL(field, "bad_value", "%s must be a string, in quotes.", name_of(field));
    return json_string_value(field.value);
}

int field_choice(Field field, const char *const *names, int otherwise) {
    if (!field.value && otherwise >= 0) return otherwise;
    int choice = json_is_string(field.value) ? position_among(json_string_value(field.value), names) : -1;
    if (choice < 0)
        FIELD_FAIL(field, "bad_value", "%s must be one of: %s.", name_of(field), listed(field.call, names));
    return choice;
}

const char *pointer_join(Call *call, const char *pointer, const char *key) {
    char escaped[128];
    size_t size = 0;
    for (; *key && size + 2 < sizeof escaped; key++) {
        if (*key == '~' || *key == '/') {
            escaped[size++] = '~';
            escaped[size++] = *key == '~' ? '0' : '1';
        } else {
            escaped[size++] = *key;
        }
    }
    return call_text(call, "%s/%.*s", pointer, (int)size, escaped);
}

/* The pointer from `value` to the container `sought`, or NULL. */
static const char *locate(Call *call, json_t *value, const json_t *sought) {
    if (value == sought) return "";
    const char *key, *rest;
    json_t *member;
    json_object_foreach(value, key, member) {
        rest = locate(call, member, sought);
        if (rest) return call_text(call, "%s%s", pointer_join(call, "", key), rest);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        rest = locate(call, json_array_get(value, i), sought);
        if (rest) return call_text(call, "/%zu%s", i, rest);
    }
    return NULL;
}

const char *field_pointer(Field field) {
    const char *parent = field.parent ? locate(field.call, field.call->root, field.parent) : NULL;
    if (!parent) return "";
    return field.key ? pointer_join(field.call, parent, field.key)
                     : call_text(field.call, "%s/%d", parent, field.index);
}

void field_check(Field field, CaravanError error) {
    if (error) call_fail_as_library(field.call, error, field_pointer(field));
}
