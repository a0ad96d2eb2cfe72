#include "cli/run.h"

#include "cli/progress.h"
#include "cli/show.h"
#include "jobs/machine.h"

int run_worker_count(const Arguments *arguments) {
    return (int)flag_number(arguments, "workers", 1, 1024, machine_measure().processors);
}

CaravanBudget *run_budget(const Arguments *arguments) {
    size_t megabytes = (size_t)flag_number(arguments, "job-memory-mb", 1, 1 << 24, 0);
    CaravanBudget *budget = caravan_budget_new(NULL, megabytes << 20);
    if (!budget) quit(API_NO_ANSWER, "Out of memory.");
    return budget;
}

ApiRequest run_request_of(const Operation *operation, const Text *body) {
    return (ApiRequest){.operation = operation,
                        .body = body->bytes,
                        .size = body->size,
                        .received = clock_now(),
                        .default_time_ms = API_USUAL_TIME_MS,
                        .max_time_ms = API_LONGEST_TIME_MS,
                        .language = locale_language()};
}

ApiResponse run_operation(const Operation *operation, const Arguments *arguments, Text body) {
    CaravanBudget *budget = run_budget(arguments);
    Helpers *helpers = helpers_new(run_worker_count(arguments));
    if (!helpers || body.failed) quit(API_NO_ANSWER, "Out of memory.");
    helpers_join(helpers, budget);
    ApiResponse response = progress_run(run_request_of(operation, &body), budget);
    helpers_free(helpers);
    caravan_budget_free(budget);
    text_free(&body);
    if (!response.body) quit(API_NO_ANSWER, "Out of memory.");
    return response;
}

static bool has_pointer(const json_t *note) {
    return json_string_length(json_object_get(note, "pointer")) > 0;
}

void complain_of_reply(const json_t *reply) {
    const json_t *warnings = json_object_get(reply, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const json_t *warning = json_array_get(warnings, i);
        show_complaint(warning,
                       has_pointer(warning) ? tr("note: {/pointer}: {/message}") : tr("note: {/message}"));
    }
    show_complaint(reply, has_pointer(reply) ? "{/pointer}: {/detail}" : "{/detail}");
}
