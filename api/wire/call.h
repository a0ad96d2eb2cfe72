/* One request being answered.
 *
 * While a call runs, all that its thread allocates, JSON values included, comes from its budget. So no
 * value is ever released by hand, and any error may jump straight out to call_try(). */
#ifndef API_WIRE_CALL_H
#define API_WIRE_CALL_H

#include "wire/request.h"
#include "wire/text.h"

#include <setjmp.h>

typedef struct {
    int status;
    const char *code;
    char pointer[256];
    char detail[768];
} Problem;

typedef struct Call {
    const ApiRequest *request;
    CaravanBudget *budget;
    Language language;
    json_t *root; /* the request, with any built-in level merged in */
    int built_in_level,
        built_in_days; /* its number, and its own deadline, which new weather replaces; or 0 */
    json_t *warnings;
    json_t *omitted; /* its keys are the fields of the reply that `out` has no place for */
    json_t *sheets;  /* the names in the last workbook read, or NULL */
    json_t *tables;  /* for a problem: the rows of the result tables that could not be judged, or NULL */
    double began, deadline, last_report;
    json_t *(*write_plan)(const void *context, const struct CaravanPlan *plan); /* for `best` events */
    const void *plan_context;
    ApiVerdict verdict;
    CaravanStop stopped;
    const char *content_type; /* set by an operation that writes `out` itself */
    Text out;
    void (*at_end)(
        void *context); /* frees what an operation holds outside the budget, however the call ends */
    void *at_end_context;
    Problem problem;
    jmp_buf *escape; /* to the innermost call_try() */
} Call;

void call_route_json_memory(void);

/* Runs the work as this thread's call. False if it failed; `problem` then says why. It may be nested. */
bool call_try(Call *call, void (*work)(Call *call, void *argument), void *argument);

/* Runs a part of a call's work as the call `own`, on any thread. It has a budget and warnings of its own,
 * which are gone afterwards. False if it failed or the whole had stopped: `own` then has the problem or the
 * stop. */
bool call_aside(const Call *whole, Call *own, void (*work)(Call *own, void *argument), void *argument);

/* Runs task(argument, i) for each i below `count`, on the job's threads. */
void call_for_each(const Call *call, int count, CaravanTask *task, void *argument);

/* Refuses the request with 422, or with the status that goes with a code such as "bad_json".
 * The format is translated, as are those of call_warn() and call_message(). Their arguments are not. */
_Noreturn void call_fail(Call *call, const char *code, const char *pointer, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Passes on the failure that a nested call_try() caught. */
_Noreturn void call_fail_again(Call *call);

/* Fails as the library did, if it did. */
void call_check(Call *call, CaravanError error);

/* The same, except that a stop is only noted in the call. Returns whether there was one. */
bool call_note_stop(Call *call, CaravanError error);

/* As call_check(), but it lays the blame on this pointer. */
_Noreturn void call_fail_as_library(Call *call, CaravanError error, const char *pointer);

/* Whether a warning of this code would still be shown: a reply has a limited number of each. */
bool call_wants_warning(Call *call, const char *code);

void call_warn(Call *call, const char *code, const char *pointer, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Zeroed memory. */
void *call_alloc(Call *call, size_t count, size_t size);
#define CALL_NEW(call, Type, count) ((Type *)call_alloc(call, (size_t)(count), sizeof(Type)))

/* Makes sure that an array has room for one more item, and returns it, perhaps moved. */
void *call_grow(Call *call, void *items, int count, size_t size);
#define CALL_PUSH(call, items, count)                                                                        \
    (*((items) = call_grow(call, items, count, sizeof *(items)), &(items)[(count)++]))

/* A sentence for people, in the call's language. */
char *call_message(Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *call_translate(const Call *call, const char *english) __attribute__((format_arg(2)));

/* The first `size` bytes as a text of their own. */
static inline char *call_copy(Call *call, const char *bytes, size_t size) {
    return memcpy(call_alloc(call, size + 1, 1), bytes, size);
}

/* Takes out the text that was written to `out`. */
char *call_take_out(Call *call);

/* Text that is the same in every language. Like a message, it is cut at the size of a problem's detail. */
char *call_text(Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
