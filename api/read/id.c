#include "read/id.h"

#include "wire/dump.h"

#include <math.h>

const char *read_id(Field field) {
    if (json_is_string(field.value)) return json_string_value(field.value);
    if (json_is_integer(field.value))
        return integer_text(json_integer_value(field.value), call_alloc(field.call, 1, INTEGER_TEXT_BYTES));
    double number = json_real_value(field.value);
    if (!json_is_real(field.value) || number != floor(number) || fabs(number) >= 1e15)
        FIELD_FAIL(field, "bad_value", "A region's id is a whole number or a string.");
    return call_text(field.call, "%lld", (long long)number);
}
