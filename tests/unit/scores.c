/* A policy and a playbook in weather that they were not made for. */
#include "support/ask.h"

#include <math.h>

enum { DAYS = 6 };

#define MINING "'level': 3, 'rules': {'mine_income': 1500, 'deadline': 6, 'failure_penalty': 3000}"

/* The mean of the policy's example games, in every weather of two kinds. */
static double mean_of_games(const char *level, const char *rare, double odds) {
    double mean = 0;
    for (unsigned days = 0; days < 1U << DAYS; days++) {
        const char *weather = "";
        for (int day = 0; day < DAYS; day++)
            weather = text_of("%s %s", weather, days >> day & 1 ? rare : "sunny");
        const json_t *game = ask("solve", "{%s, 'options': {'weather': '%s'}}", level, weather),
                     *ledger = at(game, "/ledger");
        double payoff = json_is_true(at(game, "/arrived"))
                            ? number_at(game, "/final_funds")
                            : number_at(json_array_get(ledger, json_array_size(ledger) - 1), "/funds") - 3000;
        int count = __builtin_popcount(days);
        mean += pow(odds, count) * pow(1 - odds, DAYS - count) * payoff;
    }
    return mean;
}

TEST(a_score_is_the_mean_of_the_policys_own_games) {
    const char *const levels[] = {
        MINING,
        MINING ", 'route': [1, 2, 3, 9, 11, 13]",
        MINING ", 'buy': {'water': 100, 'food': 100}",
        MINING ", 'weather': {'possible': ['sunny', 'hot', 'sandstorm'], 'max_sandstorms': 1}",
        (MINING ", 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}, 'transitions': {'sunny': "
                "{'sunny': 0.9, 'hot': 0.1}, 'hot': {'sunny': 0.1, 'hot': 0.9}}}"),
        "'level': 3, 'map': {'villages': [3]}, 'rules': {'mine_income': 1500, 'deadline': 6, "
        "'failure_penalty': 3000, 'initial_funds': 1100}"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        const json_t *reply =
            ask("solve",
                "{%s, 'options': {'score_on': [{'probabilities': {'sunny': 0.3, 'hot': 0.7}}, "
                "{'probabilities': {'sunny': 0.8, 'sandstorm': 0.2}}]}}",
                levels[i]);
        expect_near(number_at(reply, "/scores/0/objective"), mean_of_games(levels[i], "hot", 0.7), 1e-3);
        expect_near(number_at(reply, "/scores/1/objective"), mean_of_games(levels[i], "sandstorm", 0.2),
                    1e-3);
    }
}

TEST(beside_a_score_stand_the_optimum_and_the_playbook) {
    const char *const models[] = {
        "{'probabilities': {'sunny': 0.6, 'hot': 0.4}}", "{'probabilities': {'sunny': 0.2, 'hot': 0.8}}",
        "{'possible': ['sunny', 'hot']}", "['hot', 'sunny', 'hot', 'hot', 'sunny', 'sunny']"};
    const json_t *reply =
        ask("solve", "{" MINING ", 'options': {'extras': ['playbook'], 'score_on': [%s, %s, %s, %s]}}",
            models[0], models[1], models[2], models[3]);
    expect_near(number_at(reply, "/scores/0/objective"), number_at(reply, "/objective"), 1e-9);
    for (int i = 0; i < 4; i++) {
        const json_t *other = ask("simulate", "{" MINING ", 'weather': %s, 'playbook': %s}", models[i],
                                  dumped(at(reply, "/playbook")));
        const json_t *score = json_array_get(at(reply, "/scores"), (size_t)i);
        expect(score, "{'weather': %s, 'optimum': %s, 'playbook': {'objective': %s}}", models[i],
               dumped(at(other, "/optimum")), dumped(at(other, "/objective")));
        assert_true(number_at(score, "/objective") <= number_at(score, "/optimum"));
    }
    expect_text(rendered(reply, "markdown").body, "| 2 | sunny 0.2, hot 0.8 |");
    expect_text(rendered(reply, "csv").body,
                "model,weather,objective,success_probability,optimum,best_found,playbook_objective");
}

TEST(a_policy_that_meets_what_it_ruled_out_makes_for_the_end) {
    const json_t *reply =
        ask("solve", "{'level': 3, 'weather': {'possible': ['sunny', 'hot']}, 'options': {'weather': "
                     "'sandstorm sunny sunny sunny sunny sunny sunny sunny sunny sunny'}}");
    expect(reply, "{'arrived': true, 'arrival_day': 4}");
}

TEST(a_wrong_model_is_pointed_at) {
    const char *request = "{'level': 3, 'options': {'score_on': [{'probabilities': {'hot': 1}}, %s]}}";
    expect_problem(ask("solve", request, "{'probabilities': {'hot': 0.5}}"), "bad_value",
                   "/options/score_on/1/probabilities");
    expect_problem(ask("solve", request, "['hot']"), "bad_value", "/options/score_on/1");
    const char *many = "['hot']";
    for (int i = 1; i < 20; i++) many = text_of("%s, ['hot']", many);
    expect_problem(ask("solve", request, many), "limit", "/options/score_on");
    expect(ask("solve", "{'level': 1, 'options': {'score_on': [['hot']]}}"),
           "{'warnings': [{'code': 'ignored'}]}");
}

TEST(a_sweep_scores_a_playbook_at_each_point) {
    const char *playbook = "'playbook': {'buy': {'water': 54, 'food': 54}}";
    const json_t *reply =
        ask("sweep",
            "{'level': 3, %s, 'vary': [{'pointer': '/playbook/buy/water', 'values': [40, 54]}, "
            "{'pointer': '/rules/initial_funds', 'values': [10000, 5000]}]}",
            playbook);
    expect(at(reply, "/points/2"),
           "{'objective': 9334, 'playbook': {'objective': 9334, 'success_probability': 1}}");
    expect(at(reply, "/points/3"), "{'objective': 4334, 'playbook': {'objective': 4334}}");
    expect_near(number_at(reply, "/points/0/playbook/success_probability"),
                1 - 0.4 * 0.4 * 0.4 - 3 * 0.4 * 0.4 * 0.6, 1e-9);
    expect_text(rendered(reply, "csv").body, ",playbook_objective,playbook_success_probability");
    expect(ask("sweep", "{'level': 5, %s, 'vary': [{'pointer': '/players', 'values': [1, 2]}]}", playbook),
           "{'points': [{'playbook': {'success_probability': 1}}, {'error': {'code': 'unsupported'}}]}");
}

TEST(the_text_says_why_the_expected_payoff_is_not_the_mean) {
    expect(ask("solve", "{'level': 3}"), "{'text': []}");
    const json_t *reply = ask(
        "solve",
        "{'level': 3, 'buy': {'water': 50, 'food': 60}, 'rules': {'deadline': 3, 'failure_penalty': 1000}}");
    expect_near(number_at(reply, "/success_probability"), 0.936, 1e-9);
    expect_text(string_at(reply, "/text/0"), "fails with probability 0.064.");
    assert_string_equal(string_at(reply, "/text/1"), "That chance times the penalty of 1000 takes off 64.");
    double rest = number_at(reply, "/outcomes/mean") - number_at(reply, "/objective") - 64;
    expect_text(string_at(reply, "/text/2"), text_of("in hand, which takes off %.2f.", rest));
    expect_text(rendered(reply, "text").body, "takes off 64.");
}
