/* A place in the request, with typed readers that fail with its JSON pointer. A null counts as absent. */
#ifndef API_WIRE_FIELD_H
#define API_WIRE_FIELD_H

#include "wire/call.h"

typedef struct {
    Call *call;
    json_t *value;  /* NULL if it is absent */
    json_t *parent; /* NULL for the root */
    const char *key;
    int index; /* used if there is no key */
} Field;

/* Lists of names, such as the keys that an object allows. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

Field field_root(Call *call);

/* A member of an object. The members of an absent object are absent. */
Field field_get(Field object, const char *key);

/* A member that must be there; `advice` is a sentence, which is translated. */
Field field_need(Field object, const char *key, const char *advice);

/* Refuses anything but an object, or absence, with only these keys. */
void field_only(Field object, const char *const *keys);

/* Visits each member of an object that is not null, in the order given. The object may be absent. */
#define FOR_EACH_MEMBER(member, object)                                                                      \
    for (Field member = field_first(object); (member).value; (member) = field_next(member))
Field field_first(Field object);
Field field_next(Field member);

/* The size of a list, or 0 if it is absent. One value stands for a list of one, since MATLAB's jsonencode
 * writes it so. `advice` is as above. */
int field_count(Field list, const char *advice);
Field field_at(Field list, int index);

/* The same for a list of lists, where [1, 2] stands for [[1, 2]]. */
int field_count_rows(Field rows, const char *advice);
Field field_row(Field rows, int index);

/* The same for a member that lists names, which may be new. A lone "b, c" must be a key beside it. */
int field_count_names(Field list, const char *advice);

/* Numbers may also be written as strings. */
double field_number(Field field);
int64_t field_whole(Field field);
int64_t field_between(Field field, int64_t least, int64_t most);
int64_t field_hundredths(Field field);
CaravanMoney field_money(Field field);

bool field_flag(Field field); /* false if it is absent */
const char *field_string(Field field);

/* The position of the field's string among the names, or `otherwise` if it is absent. */
int field_choice(Field field, const char *const *names, int otherwise);

/* Slow: it searches the request. For errors and warnings only. */
const char *field_pointer(Field field);

const char *pointer_join(Call *call, const char *pointer, const char *key);

#define FIELD_FAIL(field, code, ...) call_fail((field).call, code, field_pointer(field), __VA_ARGS__)
#define FIELD_WARN(field, code, ...)                                                                         \
    (call_wants_warning((field).call, code)                                                                  \
         ? call_warn((field).call, code, field_pointer(field), __VA_ARGS__)                                  \
         : (void)0)

/* Fails as the library did, if it did, blaming this field. */
void field_check(Field field, CaravanError error);

/* Reads a plain decimal number, with an optional exponent, that fills the whole text but for spaces. */
bool number_from_text(const char *text, double *number);

#endif
