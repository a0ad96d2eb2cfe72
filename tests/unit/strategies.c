/* What several players do: the payoff matrix, and each one's policy in words. */
#include "support/ask.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const json_t *payoffs_of(const char *level, const char *concept) {
    return ask("solve", "{%s, 'options': {'extras': ['payoffs'], 'concept': '%s'}}", level, concept);
}

static bool lists(const json_t *reply, const char *pointer) {
    const json_t *plans = at(reply, "/payoffs/plans");
    for (size_t i = 0; i < json_array_size(plans); i++)
        if (json_equal(at(json_array_get(plans, i), "/plan"), at(reply, pointer))) return true;
    return false;
}

TEST(each_payoff_is_a_game_of_the_two_plans) {
    const char *const levels[] = {"'level': 5", "'level': 5, 'rules': {'mine_income': 1000}",
                                  "'level': 1, 'players': 2", "'level': 5, 'rules': {'crowding': false}"};
    for (size_t n = 0; n < sizeof levels / sizeof *levels; n++) {
        const json_t *reply = payoffs_of(levels[n], "nash");
        int count = (int)json_array_size(at(reply, "/payoffs/plans"));
        assert_in_range(count, n == 2 ? 4 : 1, 12);
        assert_true(lists(reply, "/players/0/strategy/plan") && lists(reply, "/players/1/strategy/plan"));
        for (int i = 0; i < count * count; i++) {
            const json_t *game = ask("simulate", "{%s, 'plans': [%s, %s]}", levels[n],
                                     dumped(at(reply, text_of("/payoffs/plans/%d/plan", i / count))),
                                     dumped(at(reply, text_of("/payoffs/plans/%d/plan", i % count))));
            assert_true(number_at(game, "/players/0/objective") ==
                        number_at(reply, text_of("/payoffs/matrix/%d/%d", i / count, i % count)));
        }
    }
}

TEST(level_5s_matrix_has_the_equilibrium_and_plans_that_can_share_a_road) {
    const json_t *reply = payoffs_of("'level': 5", "nash");
    expect(at(reply, "/payoffs/matrix"), "[[-990465, 9535, -990465, 9535], [9510, -990490, 9510, -990490], "
                                         "[9260, 9370, 9205, 9370], [9265, 9075, 9265, 9020]]");
    expect_text(rendered(reply, "markdown").body, "| C | 9260 | 9370 | 9205 | 9370 |");
    expect_text(rendered(reply, "csv").body, "plan,A,B,C,D,route,");
    expect_text(rendered(reply, "latex").body, "B & 9510 & -990490 & 9510 & -990490");
}

TEST(a_mixtures_matrix_has_its_likeliest_plans) {
    const json_t *reply = payoffs_of("'level': 5", "symmetric");
    assert_int_equal(json_array_size(at(reply, "/payoffs/plans")), 12);
    for (int i = 0; i < 12; i++)
        assert_true(json_equal(at(reply, text_of("/payoffs/plans/%d/plan", i)),
                               at(reply, text_of("/mixture/%d/plan", i))));
}

TEST(a_matrix_is_for_two_players_in_known_weather) {
    expect(payoffs_of("'level': 5, 'players': 3", "nash"), "{'warnings': [{'code': 'ignored'}]}");
    expect(payoffs_of("'level': 5, 'rules': {'deadline': 2}", "nash"),
           "{'status': 'infeasible', 'payoffs': null}");
}

/* Two roads of two days each, and weather that can only be sunny. */
TEST(the_text_says_who_gives_way) {
    const json_t *reply = ask("solve", "{'map': {'start': 1, 'end': 4, 'edges': [[1, 2], [1, 3], [2, 4], [3, "
                                       "4]]}, 'players': 2, 'rules': {'deadline': 2}, "
                                       "'weather': {'probabilities': {'sunny': 1}}, 'options': {'extras': "
                                       "['policy'], 'concept': 'cooperative'}}");
    expect(at(reply, "/players/1/text"),
           "['On day 0 it buys 20 water and 28 food.', 'In 100%% of the sampled games (1 in all) its route "
           "is 1, 3, 4.', 'It mines in none of the games.', "
           "'It buys again in none of the games.', 'It arrives in 100%% of the games, after 2.0 days on "
           "average.', "
           "'In 100%% of the games it wants the same road as another player. Out of all those meetings, it "
           "turns aside (100%%).', "
           "'In the commonest case it meets player 1 at region 1 on day 1, and goes to region 3.']");
    expect_text(string_at(reply, "/players/0/text/5"), "has it to itself (100%)");
    expect(at(reply, "/players/1/policy"), "[{'day': 1, 'region': 1, 'weather': 'sunny', 'action': 'move', "
                                           "'to': {'region': 3}, 'probability': 1, "
                                           "'stock': {'water': [20, 20]}}, {'day': 2, 'region': 3}]");
    expect_text(rendered(reply, "markdown").body, "| 2 | It mines in none of the games. |");
}

static double sum_of(const json_t *policy, const char *pointer, const char *value) {
    double sum = 0;
    for (size_t i = 0; i < json_array_size(policy); i++)
        if (strcmp(dumped(at(json_array_get(policy, i), pointer)), value) == 0)
            sum += number_at(json_array_get(policy, i), "/probability");
    return sum;
}

TEST(the_text_and_the_policy_come_from_the_games_behind_the_figures) {
    const char *const levels[] = {
        "'players': 2",
        "'players': 2, 'rules': {'crowding': false, 'mine_income': 1000, 'failure_penalty': 500}"};
    for (size_t i = 0; i < 2; i++) {
        const json_t *reply = ask("solve", "{'level': 3, %s%s, 'options': {'extras': ['policy']}}", levels[i],
                                  i ? "" : ", 'rules': {'mine_income': 1000, 'failure_penalty': 500}");
        const json_t *player = at(reply, "/players/0");
        expect_text(string_at(player, "/text/0"),
                    text_of("buys %.0f water and %.0f food", number_at(player, "/strategy/buy/water"),
                            number_at(player, "/strategy/buy/food")));
        const char *text = dumped(at(player, "/text"));
        expect_near(strtod(strstr(text, "It arrives in ") + strlen("It arrives in "), NULL),
                    100 * number_at(player, "/success_probability"), 1.5);
        expect_near(strtod(strstr(text, "and then for ") + strlen("and then for "), NULL),
                    sum_of(at(player, "/policy"), "/action", "\"mine\""), 0.15);
        expect_near(sum_of(at(player, "/policy"), "/day", "1"), 1, 0.01);
    }
}
