/* The budget as the solvers see it.
 *
 * Inside the library nothing returns an error. A failed allocation, a stop or bad input jumps to the
 * nearest guard, which is safe because the budget owns every byte. Each public function sets a guard,
 * and a solver that can answer with its best so far sets another with budget_try(). */
#ifndef SOLVER_BASE_BUDGET_H
#define SOLVER_BASE_BUDGET_H

#include "base/switches.h"

#include <caravan/host.h>
#include <setjmp.h>
#include <stdatomic.h>

typedef struct Guard {
    jmp_buf jump;
    struct Guard *outer;
    CaravanBudget *budget;
    volatile CaravanError error;
} Guard;

typedef struct Cleanup {
    struct Cleanup *next;
    void (*run)(void *);
    void *argument;
    bool clears_scratch;
} Cleanup;

struct CaravanBudget {
    CaravanBudget *parent;
    CaravanBudget *owner; /* holds the guard, the problem and the listener: itself, unless it is scratch */
    size_t limit;
    atomic_size_t held, peak, denied;
    struct Block *blocks;
    struct Block *_Atomic spare;
    atomic_bool recycles;
    char *cursor; /* the unused rest of the newest block of small allocations */
    size_t rest;
    Cleanup *cleanups;
    double deadline;
    atomic_bool cancelled;
    Guard *guard;
    CaravanProblem problem;
    CaravanHooks hooks;
    bool is_hushed;    /* see budget_hush() */
    const void *table; /* what it holds, if it is a memo's table */
    struct Faults *faults;
    unsigned switches; /* as in switches.h; 0 outside tests */
};

/* For tests: the allocation and the poll, counted from 1, that are to fail. 0 is none. */
typedef struct Faults {
    long allocation, poll;
    bool for_good; /* whether every later allocation fails too */
    atomic_long allocations, polls;
} Faults;

/* The number of games or weathers to sample, in place of the usual one. */
static inline int budget_samples(const CaravanBudget *budget, int usual) {
    return budget->switches & LITTLE_EFFORT ? 8 : usual;
}

void guard_enter(Guard *guard, CaravanBudget *budget);
CaravanError guard_leave(Guard *guard);

/* The body of a public function: runs the expression, and returns how it ended. */
#define RETURN_GUARDED(budget, expression)                                                                   \
    do {                                                                                                     \
        Guard guard;                                                                                         \
        guard_enter(&guard, budget);                                                                         \
        if (!setjmp(guard.jump)) (expression);                                                               \
        return guard_leave(&guard);                                                                          \
    } while (0)

/* Runs `work`, and returns what stopped it. Other errors go on to the next guard. If it was stopped, each
 * scratch that it made of this budget is cleared, so that there is memory for an answer. */
CaravanStop budget_try(CaravanBudget *budget, void (*work)(void *), void *argument);

/* The same. But with an answer in hand, tables that are past the limit only stop the work, as out of memory.
 * The budget's problem then says what they need. */
CaravanStop budget_try_to_improve(CaravanBudget *budget, bool has_answer, void (*work)(void *),
                                  void *argument);

/* The format is translated. */
_Noreturn void budget_fail(CaravanBudget *budget, CaravanError error, const char *field, const char *format,
                           ...) __attribute__((format(printf, 4, 5)));

_Noreturn void budget_out_of_memory(CaravanBudget *budget);

/* A self-check that stays on in release builds. */
void budget_insist(CaravanBudget *budget, bool holds, const char *claim);

/* Jumps if the time is up or the job is cancelled. Every long loop calls it. */
void budget_poll(CaravanBudget *budget);

/* Jumps as the work that budget_try() caught would have, if anything stopped it. */
void budget_resume_stop(CaravanBudget *budget, CaravanStop stopped);

/* Passes on the error of a public call, which has noted its problem. */
void budget_check(CaravanBudget *budget, CaravanError error);

/* Seconds on the clock of a budget's deadline. */
double monotonic_seconds(void);

/* The text in the budget's language. */
const char *budget_translate(const CaravanBudget *budget, const char *english);

void budget_progress(CaravanBudget *budget, const char *phase, double fraction);
void budget_report(CaravanBudget *budget, const CaravanProgress *progress);
/* While it is hushed, budget_progress() reports nothing. Work of many parts, which each count from 0, can
 * then give its own progress with budget_report(). The next public call is heard again. */
void budget_hush(CaravanBudget *budget, bool hushes);
bool budget_is_heard(const CaravanBudget *budget);

void *budget_raw(CaravanBudget *budget, size_t count, size_t size);
void *budget_zeroed(CaravanBudget *budget, size_t count, size_t size);
void *budget_copy(CaravanBudget *budget, const void *source, size_t count, size_t size);
#define NEW(budget, Type, count) ((Type *)budget_zeroed(budget, (size_t)(count), sizeof(Type)))
#define NEW_RAW(budget, Type, count) ((Type *)budget_raw(budget, (size_t)(count), sizeof(Type)))
#define COPY(budget, Type, source, count) ((Type *)budget_copy(budget, source, (size_t)(count), sizeof(Type)))

/* Doubles an array that this function made. Use it through PUSH. */
void *budget_grow(CaravanBudget *budget, void *items, int *capacity, size_t size);

/* A growing array; zeros are an empty one. PUSH gives the new last item, uninitialised. */
#define LIST(Type)                                                                                           \
    struct {                                                                                                 \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                                \
        int count, capacity;                                                                                 \
    }
#define PUSH(budget, list)                                                                                   \
    (*((list).count == (list).capacity                                                                       \
           ? (void)((list).items =                                                                           \
                        budget_grow(budget, (list).items, &(list).capacity, sizeof *(list).items))           \
           : (void)0,                                                                                        \
       &(list).items[(list).count++]))

/* A sentence for people: the format is translated, and its arguments are not. */
char *budget_message(CaravanBudget *budget, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Marks a literal for the catalogue, where it is translated later. */
#define N_(english) english

/* Text that is the same in every language. */
char *budget_text(CaravanBudget *budget, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* A JSON pointer to a member of `parent`, whose key may hold any character. */
char *budget_pointer(CaravanBudget *budget, const char *parent, const char *key);

/* A budget for working memory, which budget_clear() gives back early. It acts for its parent in all else. */
CaravanBudget *budget_scratch(CaravanBudget *parent);
void budget_clear(CaravanBudget *budget);

/* Makes a child independent: its parents no longer pay for it. */
void budget_detach(CaravanBudget *budget);

/* Calls cleanup(argument) when the budget is cleared or freed, newest first. */
void budget_defer(CaravanBudget *budget, void (*cleanup)(void *), void *argument);

/* The nearest limit on the budget. Unlike the memory that happens to be free, it is the same on every run. */
size_t budget_allowance(const CaravanBudget *budget);

#endif
