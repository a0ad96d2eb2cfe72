#include "read/options.h"

#include "read/weather.h"

#define LARGEST_EXACT_INTEGER (INT64_C(1) << 53)

static void apply_time_limit(Field field) {
    Call *call = field.call;
    const ApiRequest *request = call->request;
    int64_t limit = field.value ? field_between(field, 1, LARGEST_EXACT_INTEGER) : request->default_time_ms;
    if (limit > request->max_time_ms) {
        limit = request->max_time_ms;
        FIELD_WARN(field, "time_limit_lowered", "time_limit_ms was lowered to this server's ceiling of %lld.",
                   (long long)limit);
    }
    call->deadline = request->received + (double)limit / 1000;
    if (request->has_waited && call->deadline <= call->began)
        call_fail(call, "busy", "", API_TIME_RAN_OUT_IN_QUEUE);
    caravan_budget_limit_time(call->budget, call->deadline - caravan_clock());
}

Options read_options(Field request) {
    Field field = field_get(request, "options");
    field_only(field, NAMES("time_limit_ms", "method", "concept", "seed", "weather", "extras"));
    apply_time_limit(field_get(field, "time_limit_ms"));
    Field seed = field_get(field, "seed"), weather = field_get(field, "weather");
    Options options = {.field = field,
                       .method = (Method)field_choice(field_get(field, "method"), NAMES("search", "milp"), 0),
                       .concept = field_choice(field_get(field, "concept"), NAMES(CONCEPT_NAMES), 0),
                       .seed = seed.value ? (uint64_t)field_between(seed, 0, LARGEST_EXACT_INTEGER) : 0};
    if (weather.value) options.skies = read_skies(weather, &options.days);
    return options;
}
