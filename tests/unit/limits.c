/* Every stated limit of a request, at it and just past it, within a job's memory and a few seconds. */
#include "support/ask.h"

/* A refusal gets a default job's time, so that a slow build or a busy machine cannot fail the test. */
enum { ANSWER_MS = 3000, REFUSAL_MS = 30000 };

/* `item` is a format with one %d, which counts from 1, or with none. */
static const char *repeated(const char *item, int count) {
    Text text = {0};
    text_add(&text, "");
    for (int i = 1; i <= count; i++) {
        text_format(&text, item, i);
        if (i < count) text_add(&text, ",");
    }
    return keep(text.bytes, free);
}

static ApiResponse run_capped(const char *operation, const char *format, const char *value,
                              int milliseconds) {
    char *body = text_of(format, value);
    for (char *quote = body; (quote = strchr(quote, '\''));) *quote = '"';
    ApiRequest request = request_for(operation, body);
    request.default_time_ms = milliseconds;
    return run_request(request, NULL);
}

/* At the limit there is an answer, if only the best so far. Past it there is a refusal, and not for lack of
 * time. */
static void expect_limit(const char *operation, const char *format, const char *at_limit, const char *past) {
    ApiResponse allowed = run_capped(operation, format, at_limit, ANSWER_MS),
                refused = run_capped(operation, format, past, REFUSAL_MS);
    if (allowed.status != 200 && allowed.stopped != CARAVAN_OUT_OF_TIME)
        give_up("%.200s: %.300s", format, allowed.body);
    if (refused.status != 422 || refused.stopped) give_up("%.200s: %.300s", format, refused.body);
    expect(parsed(refused.body), "{'code': 'limit'}");
}

static void expect_count_limit(const char *operation, const char *format, const char *item, int limit) {
    expect_limit(operation, format, repeated(item, limit), repeated(item, limit + 1));
}

TEST(the_rules_ranges) {
    static const char *const cases[][3] = {
        {"'initial_funds': %s", "1e9", "1000000000.01"},
        {"'mine_income': %s", "1e9", "1000000000.01"},
        {"'failure_penalty': %s", "1e9", "1000000000.01"},
        {"'load_limit': %s", "1e6", "1000001"},
        {"'walk_factor': %s", "100", "101"},
        {"'mine_factor': %s", "100", "101"},
        {"'village_price_factor': %s", "100", "100.01"},
        {"'crowded_price_factor': %s", "100", "100.01"},
        {"'resources': {'food': {'price': %s}}", "1e9", "1000000000.01"},
        {"'resources': {'food': {'weight': %s}}", "1e6", "1000001"},
        {"'resources': {'food': {'consumption': {'hot': %s}}}", "1e6", "1000001"},
        {"'load_limit': %s, 'resources': {'food': {'price': 1e9}}", "9998", "10000"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_limit("solve", text_of("{'level': 1, 'rules': {%s}}", cases[i][0]), cases[i][1], cases[i][2]);
}

TEST(the_size_of_a_level) {
    const char *grid = "'start': 1, 'end': 300, 'grid': {'rows': 15, 'columns': 20}";
    expect_count_limit("solve", "{'level': 1, 'weather': [%s]}", "'hot'", 1000);
    expect_limit("solve", "{'level': 3, 'rules': {'load_limit': 90, 'deadline': %s}}", "1000", "1001");
    expect_limit("solve", "{'level': 1, 'map': {'start': 1, 'end': 5, 'grid': {'rows': 1, 'columns': %s}}}",
                 "10000", "10001");
    expect_count_limit("solve", "{'level': 1, 'map': {'start': 0, 'end': 1, 'edges': [%s]}}", "[0,%d]", 9999);
    expect_count_limit("solve", text_of("{'level': 1, 'map': {%s, 'villages': [%%s]}}", grid), "%d", 200);
    expect_limit("solve", "{'level': 1, 'map': {'start': 1, 'end': 2, 'edges': [[1, 2], [1, 3, %s]]}}",
                 "100001", "100002");
    expect_limit("solve", "{'level': 1, 'map': {'start': 1, 'end': 2, 'edges': [[1, 2], [1, '%s']]}}",
                 text_of("%0100d", 0), text_of("%0101d", 0));
    expect_limit("solve", "{'level': 1, 'name': '%s'}", text_of("%01000d", 0), text_of("%01001d", 0));
    expect_limit("solve",
                 "{'level': 5, 'players': %s, 'options': {'concept': 'cooperative', 'time_limit_ms': 500}}",
                 "8", "9");
}

TEST(the_size_of_a_model_or_a_table) {
    const char *line = "{'map': {'start': 1, 'end': 2, 'edges': [[1, 2], [1, 3], [3, 4], [4, 5]]}, "
                       "'weather': [%s], 'options': {'method': 'milp', 'time_limit_ms': 300}}";
    expect_limit("solve", line, repeated("'hot'", 900), repeated("'hot'", 920));
    expect_limit("sweep",
                 "{'level': 1, 'map': {'end': 1}, 'vary': [{'pointer': '/rules/mine_income', 'from': 1, "
                 "'to': %s, 'step': 1}]}",
                 "10000", "10001");
}

TEST(the_size_of_an_exported_model) {
    expect_limit("export",
                 "{'map': {'start': 2, 'end': 1, 'grid': {'rows': 1, 'columns': 300}}, 'weather': [%s]}",
                 repeated("'hot'", 850), repeated("'hot'", 865));
}

/* Borders among 10,000 regions, each to the next few. */
static const char *ring_borders(int count) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_format(&text, "%s[%d,%d]", i ? "," : "", i % 10000, (i + 1 + i / 10000) % 10000);
    return keep(text.bytes, free);
}

TEST(routes_and_tactics) {
    expect_limit("tactics", "{'map': {'edges': [%s]}}", ring_borders(50000), ring_borders(50001));
    expect_count_limit("routes", "{'level': 1, 'via': [%s]}", "7", 100);
    expect_limit("routes", "{'level': 2, 'limit': %s}", "1000", "1001");
    expect_limit("routes",
                 "{'map': {'grid': {'rows': 2, 'columns': 2000}}, 'from': 1, 'to': 4000, 'limit': %s}", "999",
                 "1000");
    expect_count_limit("tactics", "{'level': 1, 'runners': [%s]}", "{'route': [1, 2], 'start': %d}", 100);
    expect_count_limit("tactics", "{'level': 1, 'runners': [{'route': [%s]}]}", "1,2", 100000);
}

TEST(games_and_puzzles) {
    expect_count_limit("games", "{'games': [%s]}", "{'heap': %d}", 1000);
    expect_limit("games", "{'games': [{'heap': %s}]}", "9007199254740991", "9007199254740992");
    expect_limit("games", "{'games': [{'heap': %s, 'take': [1]}]}", "10000000", "10000001");
    expect_count_limit("games", "{'games': [{'heap': 9, 'take': [%s]}]}", "%d", 10000);
    expect_count_limit("games", "{'games': [{'heap': 100000, 'take': [%s]}]}", "%d", 2000);
    expect_limit("games",
                 "{'games': [{'moves': {'a': ['a']}, 'position': 'a'}], 'scores': {'a': 0}, 'depth': %s}",
                 "999999", "1000001");
    expect_limit("puzzles", "{'board': ['AA%s'], 'target': 'A'}", "..............", "...............");
    expect_count_limit("puzzles", "{'board': ['AA', %s], 'target': 'A'}", "'..'", 15);
}

TEST(the_moves_of_a_game) {
    Text moves = {0};
    for (int i = 1; i <= 100; i++)
        text_format(&moves, "%s'%d': [%s]", i > 1 ? "," : "", i, repeated("'%d'", 100));
    expect_limit("games",
                 text_of("{'games': [{'moves': {%s}, 'position': '1'}], 'scores': {%s}, 'depth': %%s}",
                         (char *)keep(moves.bytes, free), repeated("'%d': 0", 100)),
                 "1000", "1001");
}

/* The target is walled in, and each other block has a row of its own, with a digit's number of positions. */
static json_t *search_boards(const char *positions) {
    Text rows = {0};
    for (int i = 0; positions[i]; i++)
        text_format(&rows, ", \"%c%c%.10s\"", 'B' + i, 'B' + i,
                    &"........##########"[9 - (positions[i] - '0')]);
    return ask("puzzles", "{'board': ['AA##########'%s], 'target': 'A'}", (char *)keep(rows.bytes, free));
}

TEST(the_boards_of_a_puzzle) {
    expect(search_boards("357"), "{'status': 'infeasible', 'stats': {'nodes': 105}}");
    if (scaled(1) == 1) return; /* the rest takes a minute, so it is for `make test-long` */
    expect(search_boards("5555555222222"), "{'status': 'infeasible', 'stats': {'nodes': 5000000}}");
    expect(search_boards("999966622"), "{'status': 'unknown', 'stopped': 'memory'}");
}
