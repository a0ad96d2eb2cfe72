#include "cli/progress.h"

#include "cli/locale.h"
#include "report/words.h"

#include <math.h>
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
    double best; /* NAN until there is one */
    int frames;
    int points_done, points; /* of a sweep */
    double last;             /* the objective of its latest point, or NAN */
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

/* Work of unknown length has a fraction of null, and shows one cell that travels. */
static void draw_cells(const Bar *bar, const char *fraction) {
    bool is_unknown = *fraction == 'n';
    double filled = strtod(fraction, NULL) * (double)BAR_WIDTH;
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        bool is_filled = is_unknown ? i == bar->frames % BAR_WIDTH : i < filled;
        cells[i] = is_filled ? '#' : '.';
    }
    fprintf(stderr, "\r[%s] ", cells);
}

static void note_point(Bar *bar, const char *data) {
    const char *objective = member(data, "\"objective\":");
    bar->points_done = (int)strtol(member(data, "\"index\":"), NULL, 10) + 1;
    bar->points = (int)strtol(member(data, "\"count\":"), NULL, 10);
    bar->last = *objective == 'n' ? NAN : strtod(objective, NULL);
}

static void draw(void *context, const char *name, const char *data) {
    Bar *bar = context;
    if (strcmp(name, "best") == 0) bar->best = strtod(member(data, "\"objective\":"), NULL);
    if (strcmp(name, "point") == 0) note_point(bar, data);
    double seconds = clock_now() - bar->began;
    if (strcmp(name, "progress") != 0 || seconds < QUIET_SECONDS) return;
    const char *rest = member(data, "\"phase\":\"");
    char phase[40];
    snprintf(phase, sizeof phase, "%.*s", (int)strcspn(rest, "\""), rest);
    draw_cells(bar, member(data, "\"fraction\":"));
    if (bar->points && isnan(bar->last))
        fprintf(stderr, tr("%d of %d points, %.1f s"), bar->points_done, bar->points, seconds);
    else if (bar->points)
        fprintf(stderr, tr("%d of %d points, %.1f s, last %.2f"), bar->points_done, bar->points, seconds,
                bar->last);
    else if (isnan(bar->best))
        fprintf(stderr, tr("%s, %.1f s"), term(locale_language(), "phase", phase), seconds);
    else
        fprintf(stderr, tr("%s, %.1f s, best %.2f"), term(locale_language(), "phase", phase), seconds,
                bar->best);
    fputs("\033[K", stderr);
    bar->frames++;
}

ApiResponse progress_run(ApiRequest request, CaravanBudget *budget) {
    Bar bar = {.began = clock_now(), .best = NAN};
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
