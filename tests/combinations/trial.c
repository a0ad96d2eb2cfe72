#include "combinations/trial.h"

#include "base/budget.h"
#include "jobs/tables.h"

#include <stdio.h>

enum { MOST_FAULTS_SHOWN = 20 };

void find_fault(Trial *trial, const char *format, ...) {
    if (trial->counts[FAULTS]++ < MOST_FAULTS_SHOWN) {
        char fault[512];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(fault, sizeof fault, format, arguments);
        va_end(arguments);
        fprintf(stderr, "FAULT in draw %ld: %s\nswitches %#x, /%s %s\n%.3000s\n", trial->seed, fault,
                trial->switches, trial->operation, trial->body, trial->reply);
    }
    longjmp(trial->escape, 1);
}

json_t *post_whole(Trial *trial, const char *operation, const char *body) {
    ApiRequest request = request_for(trial->operation = operation, trial->body = body);
    request.format = trial->format;
    CaravanBudget *budget = caravan_budget_new(trial->budget, 0);
    budget->switches = trial->switches;
    if (trial->cache && trial->switches == LITTLE_EFFORT) tables_lend(trial->cache, budget);
    ApiResponse response = run_request(request, budget);
    caravan_budget_free(budget);
    trial->reply = response.body;
    trial->counts[REQUESTS]++;
    REQUIRE(trial, response.status != 500 && !response.stopped);
    return strstr(response.content_type, "json") ? parsed(response.body) : NULL;
}

json_t *post(Trial *trial, const char *operation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *members = quoted(format, arguments);
    va_end(arguments);
    json_t *reply =
        post_whole(trial, operation, text_of("{%s%s%s", members, *members ? "," : "", trial->text + 1));
    REQUIRE(trial, !json_object_get(reply, "detail"));
    return reply;
}

double figure(const json_t *document, const char *pointer) {
    const json_t *value = pointer_get(document, pointer);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

bool says(const json_t *document, const char *pointer, const char *text) {
    const char *found = json_string_value(pointer_get(document, pointer));
    return found && strcmp(found, text) == 0;
}

bool has_warning(const json_t *reply, const char *code) {
    const json_t *warnings = json_object_get(reply, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        if (says(json_array_get(warnings, i), "/code", code)) return true;
    return false;
}

bool are_same(const json_t *a, const char *in_a, const json_t *b, const char *in_b) {
    const json_t *left = pointer_get(a, in_a), *right = pointer_get(b, in_b);
    return json_equal(left ? left : json_null(), right ? right : json_null());
}

const char *part(const json_t *document, const char *pointer) {
    const json_t *value = pointer_get(document, pointer);
    return dumped(value ? value : json_null());
}

bool is_near(double found, double wanted) {
    return fabs(found - wanted) <= 1e-4 + fabs(wanted) * 1e-13;
}

double tolerance(const Trial *trial, double objective) {
    return trial->is_known ? 0 : fmax(0.05, fabs(objective) / 1e5);
}

void check_proof(Trial *trial, const json_t *reply, double best) {
    double objective = figure(reply, "/objective"), bound = figure(reply, "/bound"),
           noise = 1e-7 + fabs(best) * 1e-14;
    if (says(reply, "/status", "infeasible")) {
        trial->counts[INFEASIBLE_ANSWERS]++;
        REQUIRE(trial, isinf(best) && pointer_get(reply, "/reason/message"));
        return;
    }
    if (!(objective <= best || is_near(objective, best)) || !(bound >= best - noise))
        find_fault(trial, "the best payoff is %.6f", best);
    bool is_optimal = says(reply, "/status", "optimal");
    trial->counts[is_optimal ? PROVEN_OPTIMA : UNPROVEN_ANSWERS]++;
    REQUIRE(trial, is_optimal ? bound - objective <= tolerance(trial, objective) + noise
                              : !trial->is_known && says(reply, "/status", "feasible"));
}

const char *goods_text(const Trial *trial, const int64_t *stock) {
    const CaravanOwnRules *own = trial->level->own;
    const char *text = text_of("'water': %d, 'food': %d", (int)stock[WATER_BOXES], (int)stock[FOOD_BOXES]);
    for (int i = 0; i < own->item_count; i++)
        text = text_of("%s, '%s': %d", text, own->items[i]->name, (int)stock[FIRST_ITEM + i]);
    return text;
}
