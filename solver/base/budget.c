/* A budget's clock, its services, and the guards that errors jump to. memory.c does its allocation. */
#include "base/budget.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

const char *caravan_version(void) {
    return CARAVAN_VERSION;
}

double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void caravan_budget_limit_time(CaravanBudget *budget, double seconds) {
    budget->deadline = fmin(budget->deadline, monotonic_seconds() + seconds);
}

void caravan_budget_cancel(CaravanBudget *budget) {
    atomic_store(&budget->cancelled, true);
}

CaravanStop caravan_budget_stopped(CaravanBudget *budget) {
    Faults *faults = budget->faults;
    double deadline = budget->deadline;
    if (faults && ++faults->polls >= faults->poll && faults->poll) return CARAVAN_CANCELLED;
    for (; budget; budget = budget->parent)
        if (atomic_load_explicit(&budget->cancelled, memory_order_relaxed)) return CARAVAN_CANCELLED;
    return isfinite(deadline) && monotonic_seconds() >= deadline ? CARAVAN_OUT_OF_TIME : CARAVAN_FINISHED;
}

void budget_poll(CaravanBudget *budget) {
    budget_resume_stop(budget, caravan_budget_stopped(budget));
}

CaravanHooks *caravan_budget_hooks(CaravanBudget *budget) {
    return &budget->hooks;
}

const char *budget_translate(const CaravanBudget *budget, const char *english) {
    const CaravanHooks *hooks = &budget->hooks;
    return hooks->translator ? hooks->translator(hooks->translator_context, english) : english;
}

bool budget_is_heard(const CaravanBudget *budget) {
    return budget->owner->hooks.listener != NULL;
}

void budget_report(CaravanBudget *budget, const CaravanProgress *progress) {
    if (budget_is_heard(budget))
        budget->owner->hooks.listener(budget->owner->hooks.listener_context, progress);
}

void budget_hush(CaravanBudget *budget, bool hushes) {
    budget->owner->is_hushed = hushes;
}

void budget_progress(CaravanBudget *budget, const char *phase, double fraction) {
    budget_poll(budget);
    if (budget->owner->is_hushed) return;
    budget_report(budget,
                  &(CaravanProgress){.phase = phase, .fraction = fraction, .best = NAN, .bound = NAN});
}

const CaravanProblem *caravan_budget_problem(const CaravanBudget *budget) {
    return &budget->owner->problem;
}

void guard_enter(Guard *guard, CaravanBudget *budget) {
    guard->budget = budget->owner;
    guard->outer = guard->budget->guard;
    guard->error = CARAVAN_OK;
    if (!guard->outer) budget_hush(budget, false);
    guard->budget->guard = guard;
}

CaravanError guard_leave(Guard *guard) {
    guard->budget->guard = guard->outer;
    return guard->error;
}

static _Noreturn void jump(CaravanBudget *budget, CaravanError error) {
    Guard *guard = budget->owner->guard;
    guard->error = error;
    longjmp(guard->jump, 1);
}

/* Drops the last character of a text that was cut, unless it is ASCII: part of it may be missing. */
static void drop_cut_character(char *text) {
    size_t end = strlen(text);
    while (end && (text[end - 1] & 0xC0) == 0x80) end--;
    if (end && (text[end - 1] & 0xC0) == 0xC0) end--;
    text[end] = '\0';
}

void budget_fail(CaravanBudget *budget, CaravanError error, const char *field, const char *format, ...) {
    CaravanProblem *problem = &budget->owner->problem;
    va_list arguments;
    va_start(arguments, format);
    format = budget_translate(budget, format);
    int size = vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    if (size >= (int)sizeof problem->message) drop_cut_character(problem->message);
    snprintf(problem->field, sizeof problem->field, "%s", field);
    jump(budget, error);
}

void budget_check(CaravanBudget *budget, CaravanError error) {
    if (error) jump(budget, error);
}

void budget_out_of_memory(CaravanBudget *budget) {
    budget_fail(budget, CARAVAN_NO_MEMORY, "", "The job ran out of memory.");
}

void budget_insist(CaravanBudget *budget, bool holds, const char *claim) {
    if (!holds)
        budget_fail(budget, CARAVAN_INTERNAL, "", "A self-check failed: %s. Please report it.",
                    budget_translate(budget, claim));
}

static CaravanError attempt(CaravanBudget *budget, void (*work)(void *), void *argument) {
    RETURN_GUARDED(budget, work(argument));
}

CaravanStop budget_try(CaravanBudget *budget, void (*work)(void *), void *argument) {
    return budget_try_to_improve(budget, false, work, argument);
}

CaravanStop budget_try_to_improve(CaravanBudget *budget, bool has_answer, void (*work)(void *),
                                  void *argument) {
    const Cleanup *before = budget->cleanups;
    CaravanError error = attempt(budget, work, argument);
    if (error == CARAVAN_OK) return CARAVAN_FINISHED;
    for (const Cleanup *entry = budget->cleanups; entry != before; entry = entry->next)
        if (entry->clears_scratch) entry->run(entry->argument);
    if (error == CARAVAN_NO_MEMORY || (error == CARAVAN_LIMIT && has_answer)) return CARAVAN_OUT_OF_MEMORY;
    if (error != CARAVAN_STOPPED) jump(budget, error);
    return caravan_budget_stopped(budget) == CARAVAN_CANCELLED ? CARAVAN_CANCELLED : CARAVAN_OUT_OF_TIME;
}

void budget_resume_stop(CaravanBudget *budget, CaravanStop stopped) {
    if (stopped == CARAVAN_OUT_OF_MEMORY) budget_out_of_memory(budget);
    if (stopped) budget_fail(budget, CARAVAN_STOPPED, "", "The work was cut short.");
}
