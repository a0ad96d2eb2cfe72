/* Reading levels: every shape of map, merging, and what bad input is told. */
#include "support/ask.h"

#define DAYS "'weather': ['hot', 'sunny', 'hot', 'hot']"

static const json_t *solve_map(const char *shape, int end) {
    return ask("solve", "{'map': {'start': 1, 'end': %d, %s}, " DAYS "}", end, shape);
}

TEST(every_shape_gives_the_same_map) {
    static const char *const shapes[] = {
        "'edges': [[1, 2], ['2', 3.0], [3, 2]]",
        "'neighbours': {'1': [2], '2': [1, 3], '3': [2]}",
        "'matrix': [[9, 1, 0], [1, 0, 1], [0, 1, 0]]",
        "'grid': {'rows': 1, 'columns': 3}",
        "'grid': {'shape': 'hex', 'cells': ['111', '000']}",
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        expect(solve_map(shapes[i], 3),
               "{'final_funds': 9610, 'strategy': {'route': [1, 2, 3]}, 'warnings': []}");
}

TEST(even_hex_rows_sit_to_the_right) {
    expect(solve_map("'grid': {'shape': 'hex', 'rows': 3, 'columns': 2}", 6),
           "{'strategy': {'route': [1, 3, 6]}}");
    expect(solve_map("'grid': {'shape': 'square', 'rows': 3, 'columns': 2}", 6), "{'arrival_day': 3}");
}

TEST(ids_are_integers_only_if_all_are) {
    expect(solve_map("'edges': [[1, '07'], ['07', 7]]", 7), "{'strategy': {'route': ['1', '07', '7']}}");
    expect(solve_map("'edges': [[1, '</script>\\n\\u7eff'], ['</script>\\n\\u7eff', 7]]", 7),
           "{'strategy': {'route': ['1', '</script>\\n\\u7eff', '7']}}");
}

TEST(likely_typing_slips_get_warnings) {
    const json_t *reply = solve_map("'neighbours': {'1': [2], '2': [1, 3], '4': [4]}", 3);
    expect(reply,
           "{'status': 'optimal', 'warnings': [{'code': 'self_border', 'pointer': '/map/neighbours/4/0'}, "
           "{'code': 'one_way_border'}, {'code': 'unreachable'}]}");
    expect_text(string_at(reply, "/warnings/1/message"), "Region 2 lists 3");
}

TEST(a_built_in_level_is_a_starting_point) {
    expect(ask("solve", "{'level': 1, 'map': {'mines': []}}"), "{'final_funds': 9410}");
    expect(ask("solve", "{'level': 1, 'weather': ['hot', 'hot', 'hot']}"), "{'final_funds': 9400}");
    expect(ask("solve", "{'level': 2, 'map': {'start': 1, 'end': 2, 'edges': [[1, 2]]}}"),
           "{'final_funds': 9800}");
    expect(ask("solve", "{'level': 1, 'rules': {'deadline': '3', 'resources': {'food': {'price': 0.01}}}}"),
           "{'final_funds': 9789.62}");
    expect(ask("solve", "\xEF\xBB\xBF{'level': 1, 'rules': {'load_limit': 1200.0}}"),
           "{'final_funds': 10470}");
}

TEST(bad_fields_are_pointed_at) {
    static const char *const cases[][3] = {
        {"bad_value", "/map/end", "'map': {'end': 99}"},
        {"bad_value", "/map/mines/1", "'map': {'mines': [12, 'x']}"},
        {"bad_value", "/map/start", "'map': {'end': 2, 'edges': [[1, 2]]}"},
        {"bad_value", "/map/edges/1", "'map': {'edges': [[1, 2], [3]]}"},
        {"bad_value", "/map/edges/0/1", "'map': {'edges': [[1, 2.5]]}"},
        {"bad_value", "/map/edges/0", "'map': {'edges': [[1, 2, -1]]}"},
        {"bad_value", "/map", "'map': {'start': 1, 'end': 2, 'edges': [[1, 2, 1.5]]}"},
        {"bad_value", "/map", "'map': {'edges': [[1, 2, 2], [2, 1, 3]]}"},
        {"bad_value", "/map/matrix/1", "'map': {'matrix': [[0, 1], [1]]}"},
        {"ambiguous", "/map/grid", "'map': {'edges': [[1, 2]], 'grid': {}}"},
        {"limit", "/map/grid", "'map': {'grid': {'rows': 101, 'columns': 100}}"},
        {"bad_value", "/weather", "'weather': ['hot'], 'rules': {'deadline': 2}"},
        {"bad_value", "/weather/1", "'weather': ['hot', 'rainy']"},
        {"bad_value", "/rules/load_limit", "'rules': {'load_limit': -1}"},
        {"bad_value", "/rules/load_limit", "'rules': {'load_limit': 1.5}"},
        {"bad_value", "/rules/load_limit", "'rules': {'load_limit': true}"},
        {"limit", "/rules/load_limit", "'rules': {'load_limit': 1e300}"},
        {"limit", "/rules/load_limit", "'rules': {'load_limit': 99999999999999999999}"},
        {"bad_value", "/rules/initial_funds", "'rules': {'initial_funds': 0.001}"},
        {"bad_value", "/rules/refund_factor", "'rules': {'refund_factor': 1.01}"},
        {"bad_value", "/rules/village_price_factor", "'rules': {'village_price_factor': 0.99}"},
        {"bad_value", "/rules/resources/food/weight", "'rules': {'resources': {'food': {'weight': 0}}}"},
        {"limit", "/rules", "'rules': {'load_limit': 1e6, 'resources': {'food': {'price': 1e9}}}"},
        {"bad_value", "/rules", "'rules': 7"},
        {"unknown_key", "/rules/a~1b", "'rules': {'a/b': 1}"},
        {"bad_json", "/rules/deadline", "'rules': {'deadline': 3, 'deadline': 4}"},
        {"bad_value", "/plan/1/day", "'plan': [{'day': 0}, {'day': 2}]"},
        {"bad_value", "/plan/0/buy/food", "'plan': [{'buy': {'food': -1}}]"},
        {"bad_value", "/options/method", "'options': {'method': 'luck'}"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_problem(ask("solve", "{'level': 1, %s}", cases[i][2]), cases[i][0], cases[i][1]);
    expect_problem(ask("solve", "{'level': 9}"), "bad_value", "/level");
    expect_problem(ask("solve", "[]"), "bad_value", "");
}

TEST(a_misspelt_key_names_the_nearest) {
    expect_text(string_at(ask("solve", "{'level': 1, 'rules': {'loadLimit': 1}}"), "/detail"),
                "nearest is \"load_limit\"");
    expect_text(string_at(ask("solve", "{'wether': []}"), "/detail"), "nearest is \"weather\"");
}

TEST(broken_json_gets_a_line_and_a_column) {
    const json_t *reply = ask("solve", "{'level': 1,\n 'map': {'mines': [1, ]}}");
    expect(reply, "{'status': 400, 'code': 'bad_json', 'pointer': '/map/mines'}");
    expect_text(string_at(reply, "/detail"), "line 2, column 23");
    expect_problem(ask("solve", "{'name': '\\\xC3\xA9'}"), "bad_json", "/name");
    expect_problem(ask("solve", "%s", ""), "bad_json", "");
}

TEST(a_null_leaves_a_built_in_level_as_it_is) {
    static const char *const nulls[] = {
        "'rules': null",          "'rules': {'mine_income': null, 'resources': {'water': null}}",
        "'map': {'mines': null}", "'map': {'edges': null, 'grid': null}",
        "'weather': null",        "'map': null, 'name': null"};
    for (size_t i = 0; i < sizeof nulls / sizeof *nulls; i++)
        expect(ask("solve", "{'level': 3, %s}", nulls[i]), "{'objective': 9334}");
    expect(ask("solve", "{'level': 1, 'map': {'mines': null}}"), "{'objective': 10470}");
    expect(ask("solve", "{'level': 5, 'players': null}"), "{'kind': 'rivals'}");
    expect_problem(ask("solve", "{'level': 1, 'rules': {'lod': null}}"), "unknown_key", "/rules/lod");
}

TEST(a_blocked_cell_and_a_long_border_are_named_as_such) {
    expect_text(
        string_at(ask("routes", "{'map': {'grid': {'cells': ['110']}}, 'from': 1, 'to': 3}"), "/detail"),
        "blocked cell");
    const char *level = "'map': {'edges': [[1, 2, 2]], 'start': 1, 'end': 2}, 'weather': 'hot hot'";
    expect_text(
        string_at(ask("simulate", "{%s, 'plan': [{}, {'region': 2}]}", level), "/violations/0/message"),
        "more than a day");
    expect_text(
        string_at(ask("simulate", "{%s, 'table': '0,1,9600,32,24\\n1,1,9600,16,12\\n2,2,9600,0,0'}", level),
                  "/violations/0/message"),
        "A>B:2");
}
