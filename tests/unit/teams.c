/* Players who do not crowd one another, and are paid by their order of return. */
#include "support/ask.h"
#include "support/levels.h"

#include <caravan/caravan.h>

/* Gold is mined a day from home, and nothing costs anything. */
#define RACE                                                                                                 \
    "'map': {'start': 1, 'edges': [[1, 2]], 'sites': {'2': {'income': 0, 'yield': {'gold': 1}}}}, 'rules': " \
    "{"                                                                                                      \
    "'deadline': 6, 'round_trip': true, 'crowding': false, 'initial_funds': 0, 'resources': {'water': {"     \
    "'consumption': {'sunny': 0}}, 'food': {'consumption': {'sunny': 0}}}, 'items': {'gold': {'weight': 1, " \
    "'value': [100, 60, 10]}}}"
#define SUNNY "'weather': ['sunny', 'sunny', 'sunny', 'sunny', 'sunny', 'sunny']"

/* It is home two days after that many. */
static const char *plan_of(int mining_days) {
    const char *rows = "{}, {'region': 2}";
    for (int day = 0; day < mining_days; day++) rows = text_of("%s, {'action': 'mine'}", rows);
    return text_of("[%s, {'region': 1}]", rows);
}

static const char *table_of(int mining_days, int last_funds) {
    const char *rows = "day,region,funds,water,food,gold\\n0,1,0,0,0,0";
    for (int day = 1; day <= mining_days + 1; day++) rows = text_of("%s\\n%d,2,0,0,0,%d", rows, day, day - 1);
    return text_of("%s\\n%d,1,%d,0,0,%d", rows, mining_days + 2, last_funds, mining_days);
}

TEST(teams_are_ranked_by_their_day_home) {
    expect(ask("simulate", "{" RACE ", " SUNNY ", 'players': 5, 'plans': [%s, %s, %s, [{}], %s]}", plan_of(4),
               plan_of(2), plan_of(1), plan_of(2)),
           "{'valid': false, 'ranking': [2, 5, 3, 1, 4], 'crowding': [], 'players': ["
           "{'rank': 4, 'final_funds': 40, 'best_reply': 120, 'shortfall': 80}, {'rank': 2, 'final_funds': "
           "120, 'shortfall': 0},"
           "{'rank': 1, 'final_funds': 100, 'best_reply': 200}, {'rank': null, 'final_funds': null, "
           "'best_reply': 120, "
           "'shortfall': null}, {'rank': 2}]}");
}

TEST(in_unknown_weather_a_best_reply_knows_the_days_that_were_played) {
    expect(ask("simulate",
               "{" RACE ", 'weather': {'probabilities': {'sunny': 1}}, 'options': {" SUNNY
               "}, 'players': 2, 'plans': [%s, %s]}",
               plan_of(4), plan_of(2)),
           "{'players': [{'best_reply': 240, 'shortfall': 0}, {'best_reply': 400, 'shortfall': 200}]}");
}

TEST(a_best_reply_may_come_home_early) {
    expect(
        ask("solve", "{" RACE ", " SUNNY ", 'players': 3, 'plans': [%s, null, %s]}", plan_of(2), plan_of(2)),
        "{'status': 'optimal', 'replying_player': 2, 'players': [{'rank': 1}, {'final_funds': 200, "
        "'arrival_day': 4}, {}]}");
    expect(ask("solve", "{" RACE ", " SUNNY ", 'players': 2, 'plans': [null, %s]}", plan_of(2)),
           "{'players': [{'final_funds': 240, 'rank': 2}, {'rank': 1}]}");
}

TEST(forty_teams_have_an_equilibrium_in_any_weather) {
    for (const char *const *weather = (const char *[]){SUNNY, "'weather': {'probabilities': {'sunny': 1}}",
                                                       "'weather': {'possible': ['sunny']}", NULL};
         *weather; weather++)
        expect(ask("solve", "{" RACE ", %s, 'players': 40}", *weather),
               "{'status': 'equilibrium', 'objective': 16000, 'regret': 0}");
    expect(
        ask("solve", "{" RACE ", " SUNNY ", 'players': 3, 'options': {'method': 'milp', 'alternatives': 2}}"),
        "{'status': 'equilibrium', 'alternatives': [{'objective': 400}, {'objective': 0}]}");
}

TEST(one_bad_table_stops_no_other) {
    const json_t *reply =
        ask("simulate",
            "{" RACE ", " SUNNY ", 'players': 4, 'tables': [{'name': 'junk', 'table': 'hello'}, "
            "{'name': 'slip', 'table': '%s'}, {'name': 'late', 'table': '%s'}, {'name': '=early', 'table': "
            "'%s'}]}",
            table_of(1, 7), table_of(4, 240), table_of(2, 0));
    expect(
        reply,
        "{'valid': false, 'ranking': [3, 4, 1, 2], 'warnings': [], 'players': ["
        "{'name': 'junk', 'rank': null, 'violations': [{'code': 'not_read', 'pointer': '/tables/0/table'}]},"
        "{'rank': null, 'final_funds': null, 'violations': [{'code': 'table_mismatch', 'day': 3}]},"
        "{'rank': 2, 'final_funds': 240, 'objective': 240}, {'rank': 1, 'final_funds': 200, 'best_reply': "
        "400}]}");
    ApiResponse csv = rendered(reply, "csv");
    expect_text(csv.body, "1,late,6,2,240,240,0,,,,\r\n2,'=early,4,1,200,400,200,,,,\r\n,junk,,,,240,,,");
    assert_string_equal(csv.omitted.fields, "");
}

TEST(a_single_file_may_hold_the_class) {
    expect(ask("simulate", "{" RACE ", " SUNNY ", 'players': 6, 'table': '%s\\n%s'}", table_of(3, 0),
               table_of(2, 0)),
           "{'valid': true, 'ranking': [2, 1], 'warnings': [{'code': 'team_count'}]}");
    expect(ask("simulate",
               "{" RACE ", " SUNNY ", 'players': 2, 'tables': [{'table': '%s\\n%s'}, {'table': '%s'}]}",
               table_of(3, 0), table_of(2, 0), table_of(1, 0)),
           "{'players': [{'violations': [{'code': 'not_read'}]}, {'rank': 1}]}");
}

TEST(advice_counts_those_who_are_home_or_will_be_first) {
    const char *request =
        "{" RACE
        ", %s, 'players': 3, 'day': 3, 'today': 'sunny', 'states': [%s, {'region': 2, 'stock': {'gold': 2}, "
        "'funds': 0}, {'region': 2, 'stock': {'gold': 1}, 'funds': 0}]}";
    expect(ask("advise", request, SUNNY, "{'status': 'failed'}"),
           "{'status': 'equilibrium', 'players': [{'status': 'failed'}, {'objective': 400}, {'objective': "
           "300}]}");
    expect(ask("advise", request, SUNNY, "{'status': 'arrived'}"),
           "{'players': [{'status': 'arrived'}, {'objective': 240}, {'objective': 180}]}");
    expect(ask("advise", request, "'weather': {'probabilities': {'sunny': 1}}", "{'status': 'arrived'}"),
           "{'status': 'feasible', 'warnings': [{'code': 'best_rank_assumed'}], 'players': [{}, "
           "{'objective': 240}, {}]}");
}

TEST(the_library_ranks_tables_and_plans) {
    CaravanBudget *budget = new_budget();
    const CaravanLevel *level = level_from_json(
        budget,
        dumped(at(ask("solve", "{" RACE ", " SUNNY ", 'players': 2, 'options': {'extras': ['level']}}"),
                  "/level")));
    const CaravanEntry entries[] = {{0}, {.place = 1}, {.place = 1}, {.place = 1}, {0}},
                       early[] = {{0}, {.place = 1}, {.place = 1}, {0}};
    const CaravanTable tables[] = {{entries, (const double *[]){(double[]){0, 0, 1, 2, 2}}, 5},
                                   {early, (const double *[]){(double[]){0, 0, 1, 1}}, 4}};
    CaravanAudit *audits[2];
    assert_int_equal(caravan_audit(budget, level, NULL, tables, audits), CARAVAN_OK);
    assert_true(audits[0]->play->rank == 2 && audits[0]->play->payoff == 120 * CARAVAN_COIN &&
                audits[1]->play->rank == 1);
    CaravanPlay *plays[] = {audits[0]->play, NULL};
    assert_int_equal(caravan_rank_teams(budget, level, plays, 2), CARAVAN_OK);
    assert_true(plays[0]->rank == 1 && plays[0]->payoff == 200 * CARAVAN_COIN);
    assert_int_equal(caravan_rank_teams(budget, level, plays, CARAVAN_MAX_TEAMS + 1), CARAVAN_LIMIT);
}

TEST(level_8_is_a_class_of_six) {
    const json_t *reply = ask("solve", "{'level': 8}");
    expect(reply, "{'status': 'equilibrium', 'objective': %d, 'warnings': []}", 6 * 5245);
    expect(ask("simulate", "{'level': 8, 'plan': %s}", dumped(at(reply, "/players/5/strategy/plan"))),
           "{'final_funds': 5245, 'shortfall': 0}");
}

TEST(bad_teams_are_pointed_at) {
    static const char *const cases[][4] = {
        {"solve", "'players': 41", "limit", "/players"},
        {"solve", "'players': 9, 'rules': {'crowding': true}", "limit", "/players"},
        {"solve", "'rules': {'crowding': true, 'failure_forfeits': false}", "unsupported", "/rules/items"},
        {"solve", "'rules': {'crowding': 'no'}", "bad_value", "/rules/crowding"},
        {"solve", "'rules': {'items': {'gold': {'value': [5, 6]}}}", "bad_value",
         "/rules/items/gold/value/1"},
        {"solve", "'rules': {'items': {'gold': {'value': []}}}", "bad_value", "/rules/items/gold/value"},
        {"solve", "'buy': {'water': 5, 'food': 5}", "unsupported", "/buy"},
        {"advise", "'options': {'concept': 'cooperative'}", "unsupported", "/options/concept"},
        {"simulate", "'tables': []", "bad_value", "/tables"},
        {"simulate", "'tables': [{'name': 'a'}]", "bad_value", "/tables/0"},
        {"simulate", "'tables': [{'table': 'a'}], 'table': 'a'", "ambiguous", "/tables"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_problem(ask(cases[i][0], "{'level': 8, %s}", cases[i][1]), cases[i][2], cases[i][3]);
    expect_problem(ask("simulate", "{'level': 5, 'tables': [{'table': 'a'}]}"), "unsupported", "/tables");
}
