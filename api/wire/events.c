#include "wire/events.h"

#include "wire/dump.h"

#include <math.h>

#define SECONDS_BETWEEN_REPORTS 0.1

static void send_event(const Call *call, const char *name, Text *text) {
    text_add(text, "}");
    if (!text->failed) call->request->listener(call->request->listener_context, name, text->bytes);
    text_free(text);
}

void events_progress(Call *call, const char *phase, double fraction) {
    double now = clock_now();
    if (!call->request->listener || now < call->last_report + SECONDS_BETWEEN_REPORTS) return;
    call->last_report = now;
    Text text = {0};
    text_format(&text, "{\"phase\":\"%s\",\"milliseconds\":%.0f,\"fraction\":", phase,
                (now - call->began) * 1e3);
    dump_number(&text, fraction < 0 ? NAN : round(fraction * 1e4) / 1e4);
    send_event(call, "progress", &text);
}

/* It has a phase and a fraction too, for clients that take any event but `best` for progress. */
void events_point(const Call *call, int index, int count, const json_t *point) {
    if (!call->request->listener) return;
    Text text = {0};
    text_add(&text, "{\"phase\":\"points\",\"fraction\":");
    dump_number(&text, round(1e4 * (index + 1) / count) / 1e4);
    text_format(&text, ",\"index\":%d,\"count\":%d,\"point\":", index, count);
    dump_json(&text, point);
    send_event(call, "point", &text);
}

static void add_plan(Call *aside, void *plan) {
    json_t *rows = aside->write_plan(aside->plan_context, plan);
    text_add(&aside->out, ",\"plan\":");
    dump_json(&aside->out, rows);
}

/* A call of its own, since a failure here must not jump out through the solver that is reporting. */
static void send_best(const Call *call, const CaravanProgress *progress) {
    Call aside = {.budget = caravan_budget_new(call->budget, 0),
                  .write_plan = call->write_plan,
                  .plan_context = call->plan_context};
    text_add(&aside.out, "{\"objective\":");
    dump_number(&aside.out, round(progress->best * 1e4) / 1e4);
    text_add(&aside.out, ",\"bound\":");
    dump_number(&aside.out, bound_rounded(progress->bound));
    if (progress->plan && call->write_plan && aside.budget)
        call_try(&aside, add_plan, (void *)progress->plan);
    caravan_budget_free(aside.budget);
    send_event(call, "best", &aside.out);
}

static void hear(void *call, const CaravanProgress *progress) {
    if (progress->improved) send_best(call, progress);
    events_progress(call, progress->phase, progress->fraction);
}

void events_listen(Call *call) {
    if (!call->request->listener) return;
    caravan_budget_hooks(call->budget)->listener = hear;
    caravan_budget_hooks(call->budget)->listener_context = call;
    events_progress(call, "reading", -1);
}
