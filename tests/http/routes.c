/* The routes of the real server. */
#include "support/program.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>

#define POST "POST /solve HTTP/1.1\r\nHost: localhost\r\n"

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
    expect(parsed(http(server, "GET", "/healthz", NULL, NULL).body), "{'status': 'ok', 'version': '2.0.0'}");
    expect(parsed(http(server, "GET", "/levels", NULL, NULL).body),
           "{'levels': [{'level': 1, 'weather': 'known'}, {}, {}, {}, {}, {'name': 'Level 6', 'players': 3}, "
           "{'level': 7, 'name': 'Gold expedition'}, {'level': 8, 'players': 6}]}");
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
    expect_refusal(http(server, "GET", "/levels/9", NULL, NULL), 404, "not_found");
    expect_refusal(http(server, "GET", "/solve", NULL, NULL), 405, "method_not_allowed");
    expect_refusal(http(server, "POST", "/solve", text_of("%*s", 3 << 20, "{}"), WORDS("Expect:")), 413,
                   "limit");
    char *deep = text_of("%*s", 100000, "");
    expect_refusal(http(server, "POST", "/solve", memset(deep, '[', strlen(deep)), NULL), 400, "bad_json");
}

TEST(methods_behave_as_http_says) {
    const Process *server = server_start(NULL);
    assert_string_equal(header_of(http(server, "PUT", "/solve", "{}", NULL), "Allow"), "POST, OPTIONS");
    assert_string_equal(header_of(http(server, "POST", "/levels", "{}", NULL), "Allow"),
                        "GET, HEAD, OPTIONS");
    expect_refusal(http(server, "POST", "/nowhere", "{}", NULL), 404, "not_found");
    const char *head = receive(connect_and_send(server, "HEAD /levels/1 HTTP/1.0\r\n\r\n"), NULL);
    expect_text(head, text_of("Content-Length: %zu\r\n", http(server, "GET", "/levels/1", NULL, NULL).size));
    assert_string_equal(strstr(head, "\r\n\r\n"), "\r\n\r\n");
}

TEST(describes_itself) {
    const Process *server = server_start(NULL);
    expect(parsed(http(server, "GET", "/openapi.json", NULL, NULL).body),
           "{'openapi': '3.1.0', 'info': {'version': '2.0.0'}}");
    Reply page = http(server, "GET", "/docs", NULL, NULL);
    expect_text(page.body, "POST /solve");
    expect_text(page.body, "load_limit");
    assert_null(strstr(page.body, "://"));
    expect_text(header_of(page, "Content-Security-Policy"), "default-src 'none'");
    assert_int_equal(http(server, "GET", "/web/manual.css", NULL, NULL).status, 200);
    assert_int_equal(run_command(WORDS("health", "--port", text_of("%d", server->port)), NULL).status, 0);
}

TEST(any_origin_may_call_unless_there_is_a_list) {
    const char *const *preflight = WORDS("Origin: https://a.example", "Access-Control-Request-Method: POST",
                                         "Access-Control-Request-Headers: content-type, authorization");
    Reply reply = http(server_start(NULL), "OPTIONS", "/solve", NULL, preflight);
    assert_int_equal(reply.status, 204);
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "*");
    assert_string_equal(header_of(reply, "Access-Control-Allow-Headers"), "content-type, authorization");
    const Process *strict = server_start(WORDS("--cors-origins", "https://b.example, https://a.example/"));
    assert_string_equal(
        header_of(http(strict, "POST", "/solve", "{", preflight), "Access-Control-Allow-Origin"),
        "https://a.example");
    reply = http(strict, "GET", "/levels", NULL, WORDS("Origin: https://a.example.org"));
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "");
    assert_string_equal(header_of(reply, "Vary"), "Accept, Accept-Language, Origin");
}

TEST(an_api_key_guards_all_but_the_probes_and_pages) {
    const Process *server = server_start(WORDS("--api-key-file", temporary_file("sesame\r\n", 8)));
    const char *level = "{\"level\": 1}";
    expect_refusal(http(server, "POST", "/solve", level, NULL), 401, "unauthorized");
    expect_refusal(http(server, "POST", "/solve", level, WORDS("Authorization: Bearer sesam")), 401,
                   "unauthorized");
    expect_refusal(http(server, "GET", "/metrics", NULL, WORDS("X-API-Key: sesame2")), 401, "unauthorized");
    assert_int_equal(http(server, "POST", "/solve", level, WORDS("Authorization: bearer sesame")).status,
                     200);
    assert_int_equal(http(server, "GET", "/metrics", NULL, WORDS("X-API-Key: sesame")).status, 200);
    assert_int_equal(http(server, "OPTIONS", "/solve", NULL, NULL).status, 204);
    for (const char *const *path = WORDS("/healthz", "/readyz", "/docs"); *path; path++)
        assert_int_equal(http(server, "GET", *path, NULL, NULL).status, 200);
    assert_int_equal(run_command(WORDS("serve", "--api-key-file", temporary_file("\n", 1)), NULL).status, 2);
}

TEST(logs_one_line_a_request_with_its_id) {
    Process *server = server_start(NULL);
    assert_string_equal(
        header_of(http(server, "GET", "/levels", NULL, WORDS("X-Request-Id: mine-1")), "X-Request-Id"),
        "mine-1");
    const char *made = header_of(
        http(server, "GET", "/a%0A\"b?key=secret", NULL, WORDS("X-Request-Id: a\"b")), "X-Request-Id");
    assert_int_equal(strlen(made), 16);
    await_metric(server, "requests_total{route=\"other\",status=\"404\"} 1");
    kill(server->pid, SIGTERM);
    assert_int_equal(process_wait(server), 0);
    char *lines = file_text(server->out_path);
    assert_null(strstr(lines, "secret"));
    expect(parsed(strsep(&lines, "\n")),
           "{'id': 'mine-1', 'method': 'GET', 'path': '/levels', 'status': 200}");
    expect(parsed(strsep(&lines, "\n")), "{'id': '%s', 'status': 404}", made);
}

TEST(lets_go_of_a_client_that_closes_in_mid_request) {
    const Process *server = server_start(WORDS("--upload-seconds", "60", "--idle-seconds", "60"));
    for (const char *const *part = WORDS(POST "Content-Length: 9\r\n\r\n{", POST "Cont", "PO"); *part;
         part++) {
        int *connection = connect_and_send(server, "");
        /* Corked, the bytes and the close arrive in one segment. */
        assert_int_equal(setsockopt(*connection, IPPROTO_TCP, TCP_CORK, &(int){1}, sizeof(int)), 0);
        send_text(connection, *part);
        shutdown(*connection, SHUT_WR);
        char byte;
        assert_int_equal(recv(*connection, &byte, 1, 0), 0);
    }
}

TEST(cuts_off_slow_oversized_and_muddled_uploads) {
    const Process *server = server_start(WORDS("--upload-seconds", "1", "--idle-seconds", "1"));
    const int *stalled = connect_and_send(server, POST "Content-Length: 9\r\n\r\n{");
    const int *silent = connect_and_send(server, "GE");
    receive(connect_and_send(server, POST "Content-Length: 9999999999\r\n\r\n"), " 413 ");
    receive(connect_and_send(server, POST "Content-Length: 3000000\r\nExpect: 100-continue\r\n\r\n"),
            " 413 ");
    receive(connect_and_send(server, POST "Content-Length: 2\r\nContent-Length: 3\r\n\r\n"), " 400 ");
    receive(connect_and_send(server, POST "Transfer-Encoding: gzip\r\n\r\n"), " 400 ");
    expect_refusal(
        http(server, "POST", "/solve", text_of("%*s", 3 << 20, "{}"), WORDS("Transfer-Encoding: chunked")),
        413, "limit");
    assert_string_equal(receive(stalled, NULL), "");
    assert_string_equal(receive(silent, NULL), "");
}

TEST(the_accept_header_chooses_a_table) {
    const Process *server = server_start(NULL);
    const char *level = "{\"level\": 1}";
    expect(parsed(http(server, "POST", "/solve", level, WORDS("Accept: application/json, text/csv")).body),
           "{'objective': 10470}");
    expect_text(http(server, "POST", "/solve", level, WORDS("Accept: text/csv")).body,
                "\r\n0,,start,1,,,178,333,");
    Reply book = http(server, "POST", "/solve", level,
                      WORDS("Accept: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"));
    assert_memory_equal(book.body, "PK", 2);
    expect_text(header_of(book, "Content-Disposition"), "Result.xlsx");
}

TEST(the_accept_header_is_read_by_its_weights) {
    static const char *const cases[][2] = {
        {"text/csv;q=0, application/json", "application/json"},
        {"application/json;q=0.1, text/csv", "text/csv"},
        {"application/json ; Q=0.5 , TEXT/CSV ; charset=utf-8 ; q=0.501", "text/csv"},
        {"text/csv;q=0.000", "application/json"},
        {"text/csv, application/json", "text/csv"},
        {"*/*, text/csv", "text/csv"},
        {"text/csv;q=0.5, */*", "application/json"},
        {"text/*, application/json;q=0.9", "text/csv"},
        {"text/*, text/csv;q=0", "text/markdown"},
        {"application/*", "application/json"},
        {"application/x-latex", "application/x-latex"},
        {"text/x-tex, text/csv", "application/x-latex"},
        {"text/csv-schema", "application/json"},
        {"text/html;title=\"a\\\", text/csv\"", "application/json"},
        {"text/csv;title=\";q=0\"", "text/csv"},
        {",;,text/csv;q=nan;", "text/csv"},
        {"text/csv;q=0.1\r\nAccept: application/json", "application/json"},
        {"text/event-stream;q=0", "application/json"},
        {"text/event-stream;q=0.5, text/csv", "text/csv"},
        {"application/json, text/event-stream", "text/event-stream"},
    };
    const Process *server = server_start(NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int *client =
            post_later(server, "/solve", "{\"level\": 1}", text_of("Accept: %s\r\n", cases[i][0]));
        if (!strstr(receive(client, NULL), text_of("Content-Type: %s", cases[i][1])))
            give_up("Accept: %s did not get %s", cases[i][0], cases[i][1]);
    }
}

static const char *get_target(const Process *server, const char *target) {
    const char *request = text_of("GET %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", target);
    return receive(connect_and_send(server, request), NULL);
}

TEST(a_target_may_be_a_whole_url) {
    Process *server = server_start(WORDS("--api-key-file", temporary_file("sesame", 6)));
    expect_text(get_target(server, "http://localhost/healthz"), "\"ok\"");
    expect_text(get_target(server, "HTTPS://[::1]:8080/readyz?a=/b"), "\"ok\"");
    expect_text(get_target(server, "http://localhost?a=/b"), "text/html");
    expect_text(get_target(server, "http://localhost/metrics"), " 401 ");
    expect_text(get_target(server, "//localhost/healthz"), " 404 ");
    kill(server->pid, SIGTERM);
    assert_int_equal(process_wait(server), 0);
    expect_text(file_text(server->out_path), "\"path\":\"/readyz\"");
}

TEST(errors_that_the_http_library_answers_are_counted_by_their_status) {
    const Process *server = server_start(NULL);
    receive(connect_and_send(server, text_of(POST "X-Long: %040000d\r\n\r\n", 0)), " 431 ");
    await_metric(server, "requests_total{route=\"other\",status=\"431\"} 1");
    receive(connect_and_send(server, POST "Content-Length: many\r\n\r\n"), " 400 ");
    await_metric(server, "requests_total{route=\"other\",status=\"400\"} 1");
    receive(connect_and_send(server, POST "Transfer-Encoding: chunked\r\n\r\nmany\r\n"), " 400 ");
    await_metric(server, "requests_total{route=\"solve\",status=\"400\"} 1");
    receive(connect_and_send(server, POST "Content-Length: 9999999999\r\n\r\n"), " 413 ");
    await_metric(server, "requests_total{route=\"solve\",status=\"413\"} 1");
    int *leaver = connect_and_send(server, POST "Content-Length: 9\r\nExpect: 100-continue\r\n\r\n");
    receive(leaver, " 100 ");
    hang_up(leaver);
    await_metric(server, "requests_total{route=\"solve\",status=\"499\"} 1");
}

TEST(a_body_may_be_2_mib_and_no_more) {
    const Process *server = server_start(NULL);
    assert_int_equal(http(server, "POST", "/solve", text_of("%*s", 2 << 20, "{\"level\": 1}"), NULL).status,
                     200);
    expect_refusal(http(server, "POST", "/solve", text_of("%*s", (2 << 20) + 1, "{\"level\": 1}"), NULL), 413,
                   "limit");
}
