#include "support/ask.h"

enum { TIME_LIMIT_MS = 600000, MEMORY_LIMIT = 1 << 30 };

static void release_budget(void *budget) {
    caravan_budget_free(budget);
}

CaravanBudget *keep_budget(CaravanBudget *budget) {
    return keep(budget, release_budget);
}

CaravanBudget *new_budget(void) {
    return keep_budget(caravan_budget_new(NULL, MEMORY_LIMIT));
}

ApiRequest request_for(const char *operation, const char *body) {
    assert_non_null(api_find_operation(operation));
    return (ApiRequest){
        api_find_operation(operation), body, strlen(body), clock_now(), TIME_LIMIT_MS, TIME_LIMIT_MS};
}

ApiResponse run_request(ApiRequest request, CaravanBudget *budget) {
    CaravanBudget *own = budget ? NULL : caravan_budget_new(NULL, MEMORY_LIMIT);
    ApiResponse response = api_run(&request, budget ? budget : own);
    caravan_budget_free(own);
    keep(response.body, free);
    return response;
}

json_t *ask(const char *operation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *body = quoted(format, arguments);
    va_end(arguments);
    return parsed(run_request(request_for(operation, body), NULL).body);
}

json_t *ask_json(const char *operation, const json_t *request) {
    return parsed(run_request(request_for(operation, dumped(request)), NULL).body);
}

ApiResponse rendered(const json_t *reply, const char *format) {
    const char *body = text_of("{\"reply\": %s, \"format\": \"%s\"}", dumped(reply), format);
    ApiResponse response = run_request(request_for("render", body), NULL);
    if (response.status != 200) give_up("%s", response.body);
    return response;
}

void expect_problem(const json_t *reply, const char *code, const char *pointer) {
    expect(reply, "{'code': '%s', 'pointer': '%s'}", code, pointer);
    assert_true(strlen(string_at(reply, "/detail")) > 10);
}

json_t *read_cases(const char *name) {
    json_t *cases = parsed("[]");
    char *rest = file_text(text_of("tests/cases/%s", name));
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (*line) json_array_append(cases, parsed(line));
    return cases;
}
