#include "cli/progress.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define QUIET_SECONDS 0.3
enum { BAR_WIDTH = 30 };

typedef struct {
    double began;
    char best[40];
    int frames;
} Bar;

static CaravanBudget *_Atomic interruptible;

static void interrupt(int signal_number) {
    (void)signal_number;
    CaravanBudget *budget = interruptible;
    if (budget) caravan_budget_cancel(budget);
}

/* The text of a member of an event. The api writes these flat, and jansson is not for use inside a call. */
static const char *member(const char *data, const char *quoted_key) {
    const char *key = strstr(data, quoted_key);
    return key ? key + strlen(quoted_key) : "";
}

static void draw(void *context, const char *name, const char *data) {
    Bar *bar = context;
    if (strcmp(name, "best") == 0)
        snprintf(bar->best, sizeof bar->best, ", best %.2f", strtod(member(data, "\"objective\":"), NULL));
    double seconds = caravan_clock() - bar->began;
    if (strcmp(name, "progress") != 0 || seconds < QUIET_SECONDS) return;
    const char *fraction = member(data, "\"fraction\":"), *phase = member(data, "\"phase\":\"");
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] =
            (*fraction == 'n' ? i == bar->frames % BAR_WIDTH : i < strtod(fraction, NULL) * (double)BAR_WIDTH)
                ? '#'
                : '.';
    fprintf(stderr, "\r[%s] %.*s, %.1f s%s\033[K", cells, (int)strcspn(phase, "\""), phase, seconds,
            bar->best);
    bar->frames++;
}

ApiResponse progress_run(ApiRequest request, CaravanBudget *budget) {
    Bar bar = {.began = caravan_clock()};
    request.listener = isatty(STDERR_FILENO) ? draw : NULL;
    request.listener_context = &bar;
    struct sigaction before;
    interruptible = budget;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND}, &before);
    ApiResponse response = api_run(&request, budget);
    sigaction(SIGINT, &before, NULL);
    interruptible = NULL;
    if (bar.frames) fputs("\r\033[K", stderr);
    return response;
}
