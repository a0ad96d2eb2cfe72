/* Jobs under time limits, overload, departing clients and SIGTERM. */
#include "support/program.h"

#include <signal.h>

#define QUICK "{\"level\": 1}"
#define STREAM "Accept: text/event-stream\r\n"
/* GLPK needs far more than the default time limit for this. */
#define SLOW "{\"level\": 2, \"options\": {\"method\": \"milp\"}}"

static const json_t *body_of(const char *reply) {
    return parsed(strstr(reply, "\r\n\r\n"));
}

static const char *limited(const char *level, int milliseconds) {
    return text_of("{\"options\": {\"time_limit_ms\": %d}, %s", milliseconds, level + 1);
}

TEST(a_time_limit_gives_the_best_so_far_which_is_never_cached) {
    const Process *server = server_start(WORDS("--max-time-limit-ms", "400"));
    for (int i = 0; i < 2; i++) {
        Reply reply = http(server, "POST", "/solve", limited(endless_level(), 99999), NULL);
        expect(parsed(reply.body),
               "{'status': 'feasible', 'stopped': 'time', 'warnings': [{'code': 'time_limit_lowered'}]}");
        assert_true(number_at(parsed(reply.body), "/bound") > number_at(parsed(reply.body), "/objective"));
        assert_string_equal(header_of(reply, "X-Cache"), "");
    }
}

TEST(a_job_stays_within_its_memory) {
    const Process *server = server_start(WORDS("--job-memory-mb", "4"));
    expect(parsed(http(server, "POST", "/solve", endless_level(), NULL).body),
           "{'status': 'feasible', 'stopped': 'memory'}");
    await_metric(server, "jobs_memory_bytes 0");
}

TEST(the_cache_repeats_an_answer_unless_it_is_off) {
    const Process *server = server_start(NULL), *uncached = server_start(WORDS("--cache-mb", "0"));
    const char *first = http(server, "POST", "/solve", QUICK, NULL).body;
    Reply second = http(server, "POST", "/solve", QUICK, NULL);
    assert_string_equal(header_of(second, "X-Cache"), "hit");
    assert_string_equal(second.body, first);
    assert_int_equal(http(server, "POST", "/simulate", QUICK, NULL).status, 422);
    for (int i = 0; i < 2; i++)
        assert_string_equal(header_of(http(uncached, "POST", "/solve", QUICK, NULL), "X-Cache"), "");
}

TEST(long_jobs_fill_their_queue_but_starve_nobody) {
    const Process *server = server_start(WORDS("--workers", "1", "--queue", "1"));
    const char *tiny = "{\"map\": {\"start\": 1, \"end\": 1, \"edges\": []}, \"weather\": []}";
    post_later(server, "/solve", SLOW, "");
    await_metric(server, "jobs_running 1");
    post_later(server, "/solve", SLOW, "");
    await_metric(server, "jobs_waiting 1");
    Reply refused = http(server, "POST", "/solve", SLOW, NULL);
    expect(parsed(refused.body), "{'status': 503, 'code': 'busy'}");
    assert_string_equal(header_of(refused, "Retry-After"), "1");
    assert_int_equal(http(server, "POST", "/solve", tiny, NULL).status, 200);
    assert_int_equal(http(server, "GET", "/readyz", NULL, NULL).status, 200);
}

TEST(the_time_limit_covers_the_queue) {
    const Process *server = server_start(WORDS("--workers", "1"));
    post_later(server, "/solve", SLOW, "");
    await_metric(server, "jobs_running 1");
    const json_t *reply = parsed(http(server, "POST", "/solve", limited(endless_level(), 500), NULL).body);
    expect(reply, "{'status': 503, 'code': 'busy'}");
    expect_text(string_at(reply, "/detail"), "in the queue");
}

TEST(a_client_that_leaves_cancels_its_job) {
    const Process *server = server_start(WORDS("--workers", "1"));
    int *running = post_later(server, "/solve", SLOW, STREAM);
    await_metric(server, "jobs_running 1");
    int *waiting = post_later(server, "/solve", SLOW, "");
    await_metric(server, "jobs_waiting 1");
    hang_up(waiting);
    await_metric(server, "jobs_cancelled_total 1");
    hang_up(running);
    await_metric(server, "jobs_running 0");
    await_metric(server, "requests_total{route=\"solve\",status=\"499\"} 2");
}

static const json_t *last_event(const char *stream, const char *name) {
    const char *heading = text_of("event: %s\ndata: ", name), *last = NULL;
    for (const char *found = stream; (found = strstr(found, heading)); found++)
        last = found + strlen(heading);
    if (!last) give_up("no %s event in %.300s", name, stream);
    return parsed(text_of("%.*s", (int)strcspn(last, "\n"), last));
}

TEST(a_stream_has_progress_the_best_so_far_and_one_ending) {
    const Process *server = server_start(NULL);
    const char *const *accept = WORDS("Accept: text/event-stream");
    Reply reply = http(server, "POST", "/solve", QUICK, accept);
    assert_string_equal(header_of(reply, "Content-Type"), "text/event-stream");
    expect(last_event(reply.body, "result"), "{'final_funds': 10470}");
    assert_non_null(string_at(last_event(reply.body, "progress"), "/phase"));
    const char *best =
        text_of("{\"level\": 1, \"plan\": %s}", dumped(at(last_event(reply.body, "best"), "/plan")));
    expect(parsed(http(server, "POST", "/simulate", best, NULL).body), "{'final_funds': 10470}");
    expect(last_event(http(server, "POST", "/solve", "{}", accept).body, "error"),
           "{'status': 422, 'pointer': '/map'}");
    expect_text(json_string_value(last_event(http(server, "POST", "/export", QUICK, accept).body, "result")),
                "Maximize");
    receive(post_later(server, "/solve", SLOW, STREAM), ": heartbeat\n\n");
}

TEST(a_stream_is_counted_by_its_last_event) {
    const Process *server = server_start(WORDS("--workers", "1"));
    receive(post_later(server, "/solve", "{}", STREAM), "event: error");
    await_metric(server, "requests_total{route=\"solve\",status=\"422\"} 1");
    post_later(server, "/solve", SLOW, "");
    await_metric(server, "jobs_running 1");
    const char *shed = receive(post_later(server, "/solve", limited(endless_level(), 300), STREAM), NULL);
    expect(last_event(shed, "error"), "{'status': 503}");
    await_metric(server, "requests_total{route=\"solve\",status=\"503\"} 1");
}

TEST(a_long_result_is_the_same_in_a_stream) {
    const Process *server = server_start(NULL);
    const char *const *accept = WORDS("Accept: text/event-stream");
    const char *policy =
        "{\"level\": 4, \"rules\": {\"load_limit\": 400}, \"options\": {\"extras\": [\"policy\"]}}";
    Reply text = http(server, "POST", "/export", QUICK, NULL),
          json = http(server, "POST", "/solve", policy, NULL);
    assert_true(text.size > 50000 && json.size > 50000);
    assert_string_equal(
        json_string_value(last_event(http(server, "POST", "/export", QUICK, accept).body, "result")),
        text.body);
    assert_true(json_equal(last_event(http(server, "POST", "/solve", policy, accept).body, "result"),
                           parsed(json.body)));
}

TEST(sigterm_fails_readiness_answers_everyone_and_exits_with_0) {
    Process *server = server_start(WORDS("--workers", "1", "--drain-ms", "60000"));
    const int *running = post_later(server, "/solve", endless_level(), "");
    await_metric(server, "jobs_running 1");
    /* A body this large goes straight to the queue of long jobs. */
    const int *waiting = post_later(server, "/solve", text_of("%*s", 300000, SLOW), "");
    await_metric(server, "jobs_waiting 1");
    kill(server->pid, SIGTERM);
    while (http(server, "GET", "/readyz", NULL, NULL).status != 503) pause_briefly();
    while (http(server, "POST", "/solve", "{}", NULL).status != 503) pause_briefly();
    assert_int_equal(http(server, "GET", "/healthz", NULL, NULL).status, 200);
    kill(server->pid, SIGTERM);
    expect(body_of(receive(running, NULL)), "{'stopped': 'shutdown'}");
    expect(body_of(receive(waiting, NULL)), "{'status': 503}");
    assert_int_equal(process_wait(server), 0);
}

TEST(a_drain_lets_a_job_finish_and_then_cuts_the_rest_short) {
    Process *server = server_start(WORDS("--workers", "2", "--drain-ms", "2500"));
    const int *endless = post_later(server, "/solve", SLOW, STREAM);
    await_metric(server, "jobs_running 1");
    const int *brief = post_later(server, "/solve", limited(endless_level(), 1000), "");
    await_metric(server, "jobs_running 2");
    kill(server->pid, SIGTERM);
    expect(body_of(receive(brief, NULL)), "{'stopped': 'time'}");
    expect(last_event(receive(endless, NULL), "result"), "{'stopped': 'shutdown'}");
    assert_int_equal(process_wait(server), 0);
}

TEST(advice_day_by_day_builds_its_table_once_on_any_number_of_threads) {
    const char *request = "{\"level\": 4, \"rules\": {\"load_limit\": 500}, \"day\": %d, \"today\": \"hot\", "
                          "\"state\": {\"region\": 14, \"stock\": {\"water\": 9}, \"funds\": 9000}}";
    const Process *server = server_start(WORDS("--workers", "3")),
                  *serial = server_start(WORDS("--workers", "1", "--cache-mb", "0"));
    for (int day = 5; day < 8; day++) {
        json_t *cached = parsed(http(server, "POST", "/advise", text_of(request, day), NULL).body);
        json_t *fresh = parsed(http(serial, "POST", "/advise", text_of(request, day), NULL).body);
        json_object_del(fresh, "stats");
        expect(cached, "%s", dumped(fresh));
    }
    await_metric(server, "cache_hits_total 2");
}

TEST(a_job_too_large_for_an_idle_server_is_not_told_to_try_again) {
    const Process *server = server_start(WORDS("--workers", "1", "--memory-mb", "64"));
    const char *game = "{\"games\": [{\"moves\": {\"a\": [\"a\"]}, \"position\": \"a\"}], \"scores\": "
                       "{\"a\": 0}, \"depth\": 999999}";
    assert_int_equal(http(server, "POST", "/games", game, NULL).status, 422);
}

TEST(a_table_says_what_it_leaves_out) {
    const Process *server = server_start(WORDS("--cors-origins", "*"));
    const char *request = "{\"level\": 1, \"options\": {\"extras\": [\"level\", \"policy\"]}}";
    const char *accepts[] = {"Accept: text/csv",
                             "Accept: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"};
    for (int i = 0; i < 4; i++) {
        Reply reply = http(server, "POST", "/solve", request, WORDS(accepts[i % 2], "Origin: http://a.test"));
        assert_string_equal(header_of(reply, "X-Cache"), i < 2 ? "" : "hit");
        assert_string_equal(header_of(reply, "X-Omitted"), "level");
        assert_string_equal(header_of(reply, "X-Warnings"), "ignored");
        assert_non_null(strstr(header_of(reply, "Access-Control-Expose-Headers"), "X-Omitted, X-Warnings"));
        expect_text(header_of(reply, "Access-Control-Expose-Headers"), "Content-Disposition");
    }
    const char *thirsty = "{\"level\": 1, \"plan\": [{\"buy\": {\"water\": 20, \"food\": 40}}, {\"region\": "
                          "25}, {\"region\": 26}]}";
    assert_string_equal(header_of(http(server, "POST", "/simulate", thirsty, WORDS(accepts[0])), "X-Omitted"),
                        "violations");
    Reply complete[] = {http(server, "POST", "/solve", request, NULL),
                        http(server, "POST", "/solve", "{\"level\": 1}", WORDS(accepts[0]))};
    for (int i = 0; i < 2; i++) {
        assert_string_equal(header_of(complete[i], "X-Omitted"), "");
        assert_string_equal(header_of(complete[i], "X-Warnings"), "");
    }
}
