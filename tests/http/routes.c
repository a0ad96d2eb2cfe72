/* The routes of the real server. */
#include "support/program.h"

TEST(solves_and_simulates) {
    const Process *server = server_start(NULL);
    Reply reply = http(server, "POST", "/solve", "{\"level\": 2}", NULL);
    assert_int_equal(reply.status, 200);
    assert_string_equal(header_of(reply, "Content-Type"), "application/json");
    const char *request =
        text_of("{\"level\": 2, \"plan\": %s}", dumped(at(parsed(reply.body), "/strategy/plan")));
    expect(parsed(http(server, "POST", "/simulate", request, NULL).body),
           "{'valid': true, 'final_funds': 12730}");
}

TEST(serves_the_built_in_levels) {
    const Process *server = server_start(NULL);
    expect(parsed(http(server, "GET", "/healthz", NULL, NULL).body), "{'status': 'ok', 'version': '1.0.0'}");
    expect(
        parsed(http(server, "GET", "/levels", NULL, NULL).body),
        "{'levels': [{'level': 1, 'weather': 'known'}, {}, {}, {}, {}, {'name': 'Level 6', 'players': 3}]}");
    const char *level = http(server, "GET", "/levels/1", NULL, NULL).body;
    expect(parsed(http(server, "POST", "/solve", level, NULL).body), "{'final_funds': 10470}");
}

static void expect_refusal(Reply reply, int status, const char *code) {
    assert_int_equal(reply.status, status);
    assert_string_equal(header_of(reply, "Content-Type"), "application/problem+json");
    expect(parsed(reply.body), "{'status': %d, 'code': '%s'}", status, code);
}

TEST(errors_are_problem_documents) {
    const Process *server = server_start(NULL);
    expect_refusal(http(server, "POST", "/solve", "{", NULL), 400, "bad_json");
    expect_refusal(http(server, "POST", "/solve", "{\"level\": 0}", NULL), 422, "bad_value");
    expect_refusal(http(server, "GET", "/levels/7", NULL, NULL), 404, "not_found");
    expect_refusal(http(server, "GET", "/solve", NULL, NULL), 405, "method_not_allowed");
    expect_refusal(http(server, "POST", "/solve", text_of("%*s", 3 << 20, "{}"), WORDS("Expect:")), 413,
                   "limit");
    char *deep = text_of("%*s", 100000, "");
    expect_refusal(http(server, "POST", "/solve", memset(deep, '[', strlen(deep)), NULL), 400, "bad_json");
}
