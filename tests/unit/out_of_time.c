/* An operation that has no best so far says that time ran out, in a way that no size limit does. */
#include "support/ask.h"
#include "support/files.h"

static json_t *ask_too_late(const char *operation, const char *body, int64_t limit, int64_t ceiling) {
    ApiRequest request = request_for(operation, body);
    request.default_time_ms = limit;
    request.max_time_ms = ceiling;
    request.received -= 60;
    return parsed(run_request(request, NULL).body);
}

TEST(running_out_of_time_is_told_from_a_size_limit) {
    const char *const requests[][2] = {
        {"games", "{\"games\": [{\"heap\": 100000, \"take\": [1, 3, 4]}]}"},
        {"export", "{\"level\": 2}"},
        {"simulate", padded("{\"level\": 1, \"table\": \"0,1,1,1,1", "\\n1,end,1,1,1", 3000, "\"}")}};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        json_t *problem = ask_too_late(requests[i][0], requests[i][1], 250, 4000);
        expect(problem,
               "{'status': 422, 'code': 'limit', 'pointer': '/options/time_limit_ms', 'stopped': 'time'}");
        expect_text(string_at(problem, "/detail"), "time limit of 250 ms ran out");
        expect_text(string_at(problem, "/detail"), "up to 4000");
    }
    json_t *too_large = ask("solve", "{'level': 5, 'players': 9}");
    expect(too_large, "{'code': 'limit'}");
    assert_null(json_object_get(too_large, "stopped"));
}

TEST(more_time_is_not_advised_at_the_ceiling) {
    const char *detail = string_at(ask_too_late("export", "{\"level\": 2}", 250, 250), "/detail");
    expect_text(detail, "ceiling");
    assert_null(strstr(detail, "raise"));
}
