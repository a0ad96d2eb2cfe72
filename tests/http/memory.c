/* Jobs and replies that compete for the server's memory. */
#include "support/program.h"

#include <sys/socket.h>

#define STREAM "Accept: text/event-stream\r\n"

/* Its program is about 10 MB of text, which is more than the kernel buffers for a client that does not read.
 * Each version is a different request to the cache. */
static const char *large_export(int version) {
    const char *weather = "\"hot\"";
    for (int day = 1; day < 200; day++) weather = text_of("%s,\"hot\"", weather);
    return text_of("{\"map\": {\"grid\": {\"rows\": 10, \"columns\": 10}, \"start\": 1, \"end\": 100}, "
                   "\"weather\": [%s], \"options\": {\"seed\": %d}}",
                   weather, version);
}

/* A client that stops reading once its reply has begun. */
static int *slow_reader(const Process *server, int version, const char *headers) {
    int *reader = post_later(server, "/export", large_export(version), headers);
    receive(reader, "Maximize");
    return reader;
}

static double metric(const Process *server, const char *name) {
    const char *heading = text_of("\ncaravan_%s ", name),
               *text = http(server, "GET", "/metrics", NULL, NULL).body;
    expect_text(text, heading);
    return strtod(strstr(text, heading) + strlen(heading), NULL);
}

/* Each takes about 140 MB. */
TEST(a_job_that_another_crowds_out_waits_for_its_memory) {
    const Process *server = server_start(
        WORDS("--workers", "2", "--memory-mb", "224", "--time-limit-ms", "120000", "--cache-mb", "0"));
    const char *level = "{\"level\": 4, \"rules\": {\"load_limit\": %d}}";
    const int *clients[2];
    for (int i = 0; i < 2; i++) clients[i] = post_later(server, "/solve", text_of(level, 1200 + i), "");
    for (int i = 0; i < 2; i++)
        expect(parsed(strstr(receive(clients[i], NULL), "\r\n\r\n")),
               "{'status': 'optimal', 'stopped': null}");
}

TEST(readers_of_one_reply_share_it_and_it_is_counted_until_the_last_leaves) {
    const Process *server = server_start(WORDS("--memory-mb", "128"));
    size_t size = http(server, "POST", "/export", large_export(0), NULL).size;
    int *readers[20];
    for (int i = 0; i < 20; i++) readers[i] = slow_reader(server, 0, i % 2 ? STREAM : "");
    for (int i = 1; i < 20; i++) hang_up(readers[i]);
    await_metric(server, "requests_total{route=\"export\",status=\"499\"} 19");
    await_metric(server, text_of("replies_memory_bytes %zu", size));
    hang_up(readers[0]);
    await_metric(server, "replies_memory_bytes 0");
}

TEST(slow_readers_hold_only_the_jobs_memory_and_a_job_waits_for_it_within_its_time) {
    const Process *server = server_start(WORDS("--workers", "1", "--memory-mb", "96", "--cache-mb", "0"));
    int *readers[10], count = 0;
    do {
        assert_true(count < 10);
        readers[count] = post_later(server, "/export", large_export(count), "");
        while (recv(*readers[count], &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) < 0 &&
               metric(server, "jobs_waiting_for_memory") == 0)
            pause_briefly();
        count++;
    } while (metric(server, "jobs_waiting_for_memory") == 0);
    assert_in_range(metric(server, "replies_memory_bytes"), 1, 96 << 20);

    /* Its first step is to ask for 70 MB. */
    const char *large =
        "{\"level\": 4, \"rules\": {\"load_limit\": 890}, \"options\": {\"time_limit_ms\": 1500}}";
    const json_t *refusal = parsed(http(server, "POST", "/solve", large, NULL).body);
    assert_int_equal(http(server, "POST", "/solve", "{\"level\": 1}", NULL).status, 200);
    expect(refusal, "{'status': 503, 'code': 'busy'}");
    expect_text(string_at(refusal, "/detail"), "memory");

    for (int i = 0; i < count - 1; i++) hang_up(readers[i]);
    receive(readers[count - 1], "Maximize");
}
