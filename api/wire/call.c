#include "wire/call.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WARNINGS_OF_A_CODE = 40, FIRST_CAPACITY = 8 };

static _Thread_local Call *current;

static void *allocate(Call *call, size_t bytes) {
    void *memory = caravan_budget_alloc(call->budget, bytes);
    if (!memory) call_fail_as_library(call, CARAVAN_NO_MEMORY, "");
    return memory;
}

static void *json_allocate(size_t bytes) {
    return current ? allocate(current, bytes) : malloc(bytes);
}

static void json_release(void *memory) {
    if (!current) free(memory);
}

void call_route_json_memory(void) {
    json_set_alloc_funcs(json_allocate, json_release);
}

bool call_try(Call *call, void (*work)(Call *call, void *argument), void *argument) {
    Call *volatile outer = current;
    jmp_buf escape, *volatile outer_escape = call->escape;
    volatile bool finished = false;
    current = call;
    call->escape = &escape;
    if (!setjmp(escape)) {
        work(call, argument);
        finished = true;
    }
    call->escape = outer_escape;
    current = outer;
    return finished;
}

typedef struct {
    void (*work)(Call *, void *);
    void *argument;
} Part;

static void run_part(Call *own, void *context) {
    const Part *part = context;
    own->warnings = json_array();
    part->work(own, part->argument);
}

bool call_aside(const Call *whole, Call *own, void (*work)(Call *own, void *argument), void *argument) {
    *own = (Call){.request = whole->request,
                  .language = whole->language,
                  .began = whole->began,
                  .deadline = whole->deadline,
                  .stopped = caravan_budget_stopped(whole->budget)};
    if (own->stopped) return false;
    own->budget = caravan_budget_new(whole->budget, 0);
    if (!own->budget) own->stopped = CARAVAN_OUT_OF_MEMORY;
    bool is_done = own->budget && call_try(own, run_part, &(Part){work, argument});
    caravan_budget_free(own->budget);
    return is_done;
}

void call_for_each(const Call *call, int count, CaravanTask *task, void *argument) {
    const CaravanHooks *hooks = caravan_budget_hooks(call->budget);
    if (hooks->loop && count > 1)
        hooks->loop(hooks->loop_context, count, task, argument);
    else
        for (int i = 0; i < count; i++) task(argument, i);
}

char *call_take_out(Call *call) {
    Text *out = &call->out;
    if (out->failed) call_fail_as_library(call, CARAVAN_NO_MEMORY, "");
    char *text = call_copy(call, out->size ? out->bytes : "", out->size);
    out->size = 0;
    return text;
}

void call_fail_again(Call *call) {
    longjmp(*call->escape, 1);
}

const char *call_translate(const Call *call, const char *english) {
    return translate(call->language, english);
}

/* As vsnprintf(), but it drops what is left of a character that the capacity, or a %.40s, has cut. */
static void format_within(char *text, size_t capacity, const char *format, va_list arguments) {
    vsnprintf(text, capacity, format, arguments);
    for (char *cut = text; (cut = (char *)u8_check((uint8_t *)cut, strlen(cut)));)
        memmove(cut, cut + 1, strlen(cut));
}

static int status_of(const char *code) {
    if (strcmp(code, "bad_json") == 0) return 400;
    if (strcmp(code, "internal") == 0) return 500;
    return strcmp(code, "busy") == 0 ? 503 : 422;
}

void call_fail(Call *call, const char *code, const char *pointer, const char *format, ...) {
    Problem problem = {.status = status_of(code), .code = code};
    va_list arguments;
    va_start(arguments, format);
    format_within(problem.detail, sizeof problem.detail, call_translate(call, format), arguments);
    va_end(arguments);
    snprintf(problem.pointer, sizeof problem.pointer, "%s", pointer);
    call->problem = problem;
    call_fail_again(call);
}

/* The same request may well fit another time, so this must not read like a limit on its size. */
static _Noreturn void fail_for_time(Call *call) {
    const ApiRequest *request = call->request;
    double limit = round((call->deadline - request->received) * 1000), ceiling = (double)request->max_time_ms;
    double queued = fmin(limit, (call->began - request->received) * 1000);
    /* On the stack, since the budget may be spent too. */
    char fault[256], advice[256];
    if (request->has_waited)
        snprintf(fault, sizeof fault,
                 call_translate(call, "The time limit of %.0f ms ran out, %.0f ms of it in the queue."),
                 limit, queued);
    else
        snprintf(fault, sizeof fault, call_translate(call, "The time limit of %.0f ms ran out."), limit);
    if (limit < ceiling)
        snprintf(advice, sizeof advice,
                 call_translate(call, "Try again, or raise time_limit_ms, up to %.0f."), ceiling);
    else
        snprintf(advice, sizeof advice, "%s",
                 call_translate(call, "Try again, or ask for less: the limit is at its ceiling."));
    call_fail(call, "limit", "/options/time_limit_ms",
              "%s The request may fit when the machine is less busy. %s", fault, advice);
}

void call_fail_as_library(Call *call, CaravanError error, const char *pointer) {
    const char *message = caravan_budget_problem(call->budget)->message;
    switch (error) {
    case CARAVAN_BAD_VALUE: call_fail(call, "bad_value", pointer, "%s", message);
    case CARAVAN_LIMIT: call_fail(call, "limit", pointer, "%s", message);
    case CARAVAN_UNSUPPORTED: call_fail(call, "unsupported", pointer, "%s", message);
    case CARAVAN_NO_MEMORY:
        call->stopped = CARAVAN_OUT_OF_MEMORY;
        call_fail(call, "limit", "",
                  "The request needs more memory than is free for a job. Send a smaller one.");
    case CARAVAN_STOPPED:
        call->stopped = caravan_budget_stopped(call->budget);
        if (call->stopped == CARAVAN_CANCELLED)
            call_fail(call, "busy", "", "The job was cancelled. Try again.");
        fail_for_time(call);
    default: call_fail(call, "internal", "", "%s", message);
    }
}

void call_check(Call *call, CaravanError error) {
    if (error) call_fail_as_library(call, error, caravan_budget_problem(call->budget)->field);
}

bool call_note_stop(Call *call, CaravanError error) {
    if (error == CARAVAN_STOPPED)
        call->stopped = caravan_budget_stopped(call->budget);
    else if (error == CARAVAN_NO_MEMORY)
        call->stopped = CARAVAN_OUT_OF_MEMORY;
    else
        call_check(call, error);
    return error != CARAVAN_OK;
}

void *call_alloc(Call *call, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) call_fail_as_library(call, CARAVAN_NO_MEMORY, "");
    return memset(allocate(call, bytes), 0, bytes);
}

/* The capacity is not stored: an array is full exactly when its count is a power of two. */
void *call_grow(Call *call, void *items, int count, size_t size) {
    if (count && (count < FIRST_CAPACITY || (count & (count - 1)))) return items;
    void *grown = call_alloc(call, count ? 2 * (size_t)count : FIRST_CAPACITY, size);
    return count ? memcpy(grown, items, (size_t)count * size) : grown;
}

static char *format_text(Call *call, const char *format, va_list arguments) {
    char text[sizeof call->problem.detail];
    format_within(text, sizeof text, format, arguments);
    size_t size = strlen(text) + 1;
    return memcpy(allocate(call, size), text, size);
}

char *call_text(Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text(call, format, arguments);
    va_end(arguments);
    return text;
}

char *call_message(Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text(call, call_translate(call, format), arguments);
    va_end(arguments);
    return text;
}

bool call_wants_warning(Call *call, const char *code) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(call->warnings); i++)
        count +=
            strcmp(json_string_value(json_object_get(json_array_get(call->warnings, i), "code")), code) == 0;
    return count < WARNINGS_OF_A_CODE;
}

void call_warn(Call *call, const char *code, const char *pointer, const char *format, ...) {
    if (!call_wants_warning(call, code)) return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = format_text(call, call_translate(call, format), arguments);
    va_end(arguments);
    json_array_append_new(call->warnings,
                          json_pack("{sssoso}", "code", code, "message", json_string_nocheck(message),
                                    "pointer", json_string_nocheck(pointer)));
}
