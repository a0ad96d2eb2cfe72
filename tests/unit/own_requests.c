/* A level's own rules in requests and replies. */
#include "support/ask.h"

#define LINE "'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]]"
#define KIND(name)                                                                                           \
    "'weather_kinds': {'" name "': {}}, 'resources': {'water': {'consumption': {'" name "': 1}}, "           \
    "'food': {'consumption': {'" name "': 2}}}"

static void expect_optimum(const json_t *entry, const json_t *reply) {
    if (json_is_null(json_object_get(entry, "optimum"))) {
        expect(reply, "{'status': 'infeasible'}");
        return;
    }
    expect(reply, "{'status': 'optimal'}");
    expect_near(number_at(reply, "/objective"), number_at(entry, "/optimum"), 0.05);
}

/* Each level is solved twice: as stored, and as the `level` extra gives it back. */
static void expect_stored_optima(const char *name, int quick_count) {
    const json_t *cases = read_cases(name);
    assert_true(json_array_size(cases) >= (size_t)quick_count);
    for (size_t i = 0; i < json_array_size(cases) && i < (size_t)scaled(quick_count); i++) {
        json_t *entry = json_array_get(cases, i), *level = at(entry, "/level");
        json_object_set_new(level, "options", json_pack("{s[s]}", "extras", "level"));
        const json_t *reply = ask_json("solve", level);
        expect_optimum(entry, reply);
        expect_optimum(entry, ask_json("solve", at(reply, "/level")));
    }
}

TEST(finds_the_stored_optima_in_known_weather) {
    expect_stored_optima("own-rules.jsonl", 24);
    expect_stored_optima("events.jsonl", 48);
}

TEST(finds_the_stored_optima_in_unknown_weather) {
    expect_stored_optima("own-rules-unknown.jsonl", 12);
    expect_stored_optima("events-unknown.jsonl", 30);
}

TEST(the_expedition_is_level_7) {
    const json_t *reply = ask("solve", "{'level': 7, 'options': {'extras': ['level']}}");
    expect(reply, "{'status': 'optimal', 'objective': 6050, 'warnings': []}");
    expect(at(reply, "/ledger/0"),
           "{'used': {'tent': 0}, 'buy': {'tent': 3}, 'stock': {'tent': 3, 'gold': 0}}");
    json_t *level = at(reply, "/level");
    json_object_set(level, "plan", at(reply, "/strategy/plan"));
    expect(ask_json("simulate", level), "{'valid': true, 'final_funds': 6050, 'shortfall': 0}");
}

TEST(null_removes_a_rule_of_a_built_in_level) {
    expect(ask("solve", "{'level': 7, 'rules': {'items': {'tent': null}}}"), "{'objective': 5260}");
    const json_t *level =
        at(ask("solve", "{'level': 7, 'map': {'sites': {'36': null}, 'terrains': null}, "
                        "'rules': {'items': null, 'load_limit': null}, 'options': {'extras': ['level']}}"),
           "/level");
    expect(level, "{'map': {'sites': {'16': {'prices': {'water': 0}}}}, 'rules': {'load_limit': 1000}}");
    for (const char *const *gone = (const char *[]){"/map/sites/36", "/map/terrains", "/rules/items", NULL};
         *gone; gone++)
        assert_null(pointer_get(level, *gone));
}

TEST(a_new_shape_drops_the_old_sites_and_terrains) {
    const json_t *reply = ask(
        "solve", "{'level': 7, 'map': {'start': 1, 'edges': [[1, 2]]}, 'options': {'extras': ['level']}}");
    expect(reply, "{'strategy': {'route': [1, 2, 1]}, 'level': {'map': {'end': 1}}}");
    assert_null(pointer_get(reply, "/level/map/sites"));
}

TEST(a_plan_uses_items) {
    const char *request =
        "{'map': {" LINE "}, 'weather': ['sandstorm', 'sunny'], 'rules': {'items': {'tent': {'weight': 1, "
        "'price': 30, 'pack': 2, 'protects': {'sandstorm': {'water': 1, 'halts': false}}}}}, %s}";
    const json_t *reply = ask("simulate", request,
                              "\"plan\": [{\"buy\": {\"water\": 12, \"food\": 34, \"tent\": 2}}, "
                              "{\"region\": 2, \"use\": \"tent\"}, {\"region\": 3}]");
    expect(reply, "{'valid': true, 'final_funds': 9570, 'shortfall': 0}");
    expect(at(reply, "/ledger/1"),
           "{'use': 'tent', 'used': {'water': 2, 'food': 20, 'tent': 1}, 'stock': {'tent': 1}}");
    expect_problem(ask("simulate", request, "\"plan\": [{}, {\"use\": \"hat\"}]"), "bad_value",
                   "/plan/1/use");
    expect_problem(ask("simulate", request, "\"plan\": [{\"use\": \"tent\"}]"), "bad_value", "/plan/0/use");
    expect_problem(ask("simulate", "{'level': 1, 'plan': [{}, {'use': 'tent'}]}"), "bad_value",
                   "/plan/1/use");
}

TEST(a_sweep_varies_own_rules) {
    expect(ask("sweep", "{'level': 7, 'vary': {'pointer': '/rules/items/tent', 'values': [null, {'price': "
                        "400}, {'price': 5000}]}}"),
           "{'points': [{'objective': 5260}, {'objective': 6050}, {'objective': 5260}]}");
    expect(ask("sweep", "{'level': 1, 'vary': {'pointer': '/map/sites/12/income', 'values': [0, 1000]}}"),
           "{'points': [{'objective': 9410}, {'objective': 10470}]}");
    expect(ask("sweep",
               "{'map': {" LINE
               "}, 'weather': {'probabilities': {'sunny': 0.5, 'a/b': 0.5}}, 'rules': {'deadline': 2, " KIND(
                   "a/b") "}, "
                          "'vary': {'pointer': '/weather/probabilities/a~1b', 'values': [0, 1]}}"),
           "{'points': [{'objective': 9620}, {'objective': 9900}]}");
}

static const json_t *days_read(const char *weather, const char *rules) {
    return at(ask("solve",
                  "{'map': {" LINE "}, 'weather': %s, 'rules': {%s}, 'options': {'extras': ['level']}}",
                  weather, rules),
              "/level");
}

TEST(weather_may_name_the_levels_own_kinds) {
    expect(days_read("'Hot_Storm hot storm'", KIND("hot_storm")),
           "{'weather': ['hot_storm', 'hot', 'sandstorm']}");
    expect(days_read("{'text': 'day,weather\\n1,Cold snap\\n2,sunny'}", KIND("cold_snap")),
           "{'weather': ['cold_snap', 'sunny']}");
    expect(days_read("'storm, sand storm'", KIND("storm")), "{'weather': ['storm', 'sandstorm']}");
    expect(days_read("'霜冻 晴朗'", KIND("霜冻")), "{'weather': ['霜冻', 'sunny']}");
    expect(days_read("['2', 'hot']", KIND("2")), "{'weather': ['2', 'hot']}");
}

TEST(bad_rules_are_pointed_at) {
    static const struct {
        const char *change, *code, *pointer;
    } cases[] = {
        {"'rules': {'weather_kinds': {'frost': {}}}", "bad_value",
         "/rules/resources/water/consumption/frost"},
        {"'rules': {'weather_kinds': {'a': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}}}", "limit",
         "/rules/weather_kinds"},
        {"'rules': {'items': {'water': {'weight': 1}}}", "bad_value", "/rules/items/water"},
        {"'rules': {'items': {'hat': {}}}", "bad_value", "/rules/items/hat/weight"},
        {"'rules': {'items': []}", "bad_value", "/rules/items"},
        {"'rules': {'items': {'tent': {'protects': {'rain': {}}}}}", "unknown_key",
         "/rules/items/tent/protects/rain"},
        {"'map': {'terrains': {'dunes': {'regions': [2, 36]}}}", "bad_value",
         "/map/terrains/dunes/regions/1"},
        {"'map': {'terrains': {'ravine': {'weather': ['hot']}}}", "bad_value",
         "/map/terrains/ravine/weather"},
        {"'map': {'terrains': {'ravine': {'weather': []}}}", "bad_value", "/map/terrains/ravine/weather"},
        {"'map': {'sites': {'36': {'yield': {'silver': 1}}}}", "bad_value", "/map/sites/36/yield/silver"},
        {"'map': {'sites': {'99': {'income': 1}}}", "bad_value", "/map/sites/99"},
        {"'map': {'sites': {'1': {'prices': {'food': 1}}}}", "bad_value", "/map/sites/1/prices"},
        {"'map': {'one_way': [[1, 2, 3, 4]]}", "bad_value", "/map/one_way/0"},
        {"'map': {'one_way': [[1, 99]]}", "bad_value", "/map/one_way/0/1"},
        {"'map': {'end': 2}", "bad_value", "/map/end"},
        {"'players': 2", "unsupported", "/rules/items"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_problem(ask("solve", "{'level': 7, %s}", cases[i].change), cases[i].code, cases[i].pointer);
}

TEST(a_start_that_is_the_end_suggests_a_round_trip) {
    const json_t *reply = ask("solve", "{'level': 1, 'map': {'end': 1}}");
    expect(reply, "{'warnings': [{'code': 'start_is_end', 'pointer': '/map/end'}]}");
    expect_text(string_at(reply, "/warnings/0/message"), "round_trip");
}

TEST(only_a_near_key_is_suggested) {
    const char *request = "{'level': 1, 'plan': [{'buy': {'%s': 1}}]}";
    assert_null(strstr(string_at(ask("simulate", request, "tent"), "/detail"), "nearest"));
    assert_null(strstr(string_at(ask("simulate", request, "gold"), "/detail"), "nearest"));
    expect_text(string_at(ask("simulate", request, "fodo"), "/detail"), "nearest is \"food\"");
    expect_text(string_at(ask("solve", "{'level': 1, 'rules': {'funds': 1}}"), "/detail"),
                "nearest is \"initial_funds\"");
}

TEST(null_removes_forfeits_and_teams) {
    const json_t *reply = ask("solve", "{'level': 8, 'players': 1, 'rules': {'crowding': null, "
                                       "'failure_forfeits': null}, 'options': {'extras': ['level']}}");
    assert_false(json_is_false(json_object_get(at(reply, "/level/rules"), "crowding")));
    assert_false(json_is_true(json_object_get(at(reply, "/level/rules"), "failure_forfeits")));
}

/* The funds would pay for 100 compasses, but four days have a storm. */
TEST(only_items_worth_buying_count_towards_the_limit) {
    const char *rich = "'level': 8, 'players': 1, 'rules': {'initial_funds': 100000";
    expect(ask("solve", "{%s}}", rich), "{'status': 'optimal', 'objective': 104245}");
    expect_problem(ask("solve", "{%s, 'items': {'compass': {'value': 101}, 'tent': {'value': 117}}}}", rich),
                   "limit", "/rules/items/compass");
    expect_problem(ask("solve", "{%s}, 'buy': {'compass': 40, 'tent': 27}}", rich), "limit", "/buy");
    expect(ask("solve", "{%s}, 'buy': {'compass': 30, 'water': 8, 'food': 8}}", rich),
           "{'status': 'optimal'}");
    const json_t *reply = ask("simulate",
                              "{%s, 'items': {'compass': {'weight': 1}}}, 'table': "
                              "'day,region,funds,water,food\\n0,1,99000,0,0'}",
                              rich);
    expect_problem(reply, "ambiguous", "/table");
}

TEST(errors_say_what_would_do) {
    expect_text(
        string_at(ask("solve", "{'level': 8, 'map': {'sites': {'35': {'open': [2, 4]}}}}"), "/detail"),
        "The keys are min, max.");
    expect_text(string_at(ask("solve", "{'level': 7, 'route': [1]}"), "/detail"),
                "must enter another region");
}
