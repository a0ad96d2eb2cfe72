/* Several players in known weather, as a client sees them: first plays, best replies and mixtures. */
#include "model/model.h"
#include "play/play.h"
#include "rivals/known/turns.h"
#include "solo/known.h"
#include "support/ask.h"
#include "support/levels.h"

#define SHORT_ROAD "[{'buy': {'water': 30, 'food': 34}}, {'region': 4}, {'region': 6}, {'region': 13}]"
#define ONE_ROAD "'map': {'start': 1, 'end': 2, 'edges': [[1, 2]]}, 'players': 2"

TEST(everyone_arrives_in_the_first_play) {
    const int levels[] = {1, 2, 5};
    for (int i = 0; i < 3; i++)
        for (int players = 2; players <= CARAVAN_MAX_PLAYERS; players++) {
            CaravanBudget *budget = new_budget();
            const Model *model = model_compile(
                budget,
                level_from_json(budget, text_of("{\"level\": %d, \"players\": %d}", levels[i], players)));
            const CaravanPlay *solo = known_solve(budget, model)->play;
            Game game = {.budget = budget,
                         .model = model,
                         .players = players,
                         .solo = solo->plan,
                         .purchaser = purchaser_new(budget, model, solo->payoff)};
            Profile profile = turns_first_play(&game);
            CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
            play_together(budget, model, model->weather.known, profile.plans, players, plays);
            for (int who = 0; who < players; who++)
                if (!plays[who]->arrived || plays[who]->payoff != profile.payoffs[who])
                    give_up("level %d, player %d of %d", levels[i], who + 1, players);
        }
}

TEST(a_player_who_must_fail_is_named) {
    const json_t *reply = ask("solve", "{" ONE_ROAD ", 'weather': ['hot'], 'rules': {'load_limit': 80}, "
                                       "'options': {'concept': 'cooperative'}}");
    expect(reply,
           "{'warnings': [{'code': 'player_fails'}], 'players': [{'arrived': true}, {'arrived': false}]}");
    assert_non_null(strstr(json_string_value(at(reply, "/warnings/0/message")), "Player 2 fails"));
}

TEST(replies_to_given_plans) {
    expect(
        ask("solve", "{'level': 5, 'plans': [null, " SHORT_ROAD "]}"),
        "{'kind': 'rivals', 'status': 'optimal', 'replying_player': 1, 'objective': 19045, 'warnings': [], "
        "'players': [{'final_funds': 9535, 'regret': 0}, {'final_funds': 9510, 'regret': null}]}");
}

TEST(a_best_reply_needs_one_open_plan_and_known_weather) {
    expect_problem(ask("solve", "{'level': 5, 'plans': [null, null]}"), "bad_value", "/plans");
    expect_problem(ask("solve", "{'level': 5, 'plans': [null]}"), "bad_value", "/plans");
    expect_problem(ask("solve", "{'level': 5, 'plans': [" SHORT_ROAD ", " SHORT_ROAD "]}"), "bad_value",
                   "/plans");
    expect_problem(ask("solve", "{'level': 1, 'plans': [null]}"), "unsupported", "/plans");
    expect_problem(ask("solve", "{'level': 3, 'players': 2, 'plans': [null, " SHORT_ROAD "]}"), "unsupported",
                   "/plans");
}

/* Each leaves on day 1 or on day 2, and they crowd if they choose alike. */
TEST(a_mixture_shows_its_waiting_days_and_its_chance_of_crowding) {
    const json_t *reply =
        ask("solve", "{" ONE_ROAD ", 'weather': ['hot', 'hot'], 'options': {'concept': 'symmetric'}}");
    expect(reply, "{'status': 'equilibrium', 'objective_of': 'one_player', "
                  "'mixture': [{'waiting_days': []}, {'waiting_days': [1]}]}");
    double early = number_at(reply, "/mixture/0/probability");
    expect_near(number_at(reply, "/success_probability"), 1, 1e-6);
    expect_near(number_at(reply, "/mixture/0/crowding_probability"), early, 1e-12);
    expect_near(number_at(reply, "/crowding_probability"), early * early + (1 - early) * (1 - early), 1e-12);
}

TEST(three_players_on_a_short_level_get_a_safe_mixture) {
    const json_t *reply = ask(
        "solve", "{'level': 5, 'players': 3, 'rules': {'deadline': 4}, 'options': {'concept': 'symmetric'}}");
    expect(reply, "{'status': 'equilibrium', 'regret_proven': true, 'stopped': null}");
    assert_true(number_at(reply, "/objective") >= 8545 && number_at(reply, "/success_probability") > 0.999);
}

TEST(four_players_on_level_5_reach_an_equilibrium) {
    ONLY_AT_FULL_SIZE();
    const json_t *reply = ask(
        "solve", "{'level': 5, 'players': 4, 'options': {'concept': 'symmetric', 'time_limit_ms': 240000}}");
    expect(reply, "{'status': 'equilibrium', 'regret_proven': true, 'stopped': null}");
    expect_near(number_at(reply, "/objective"), 8890, 0.1);
}

#define PAST_A_VILLAGE                                                                                       \
    "{'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]], 'villages': [2]}, 'weather': ['sunny', "      \
    "'sunny', "                                                                                              \
    "'sunny', 'sunny'], 'options': {'concept': 'symmetric'}, 'players': %d, 'rules': {'load_limit': %d}}"

TEST(a_mixture_gives_up_by_buying_nothing_rather_than_too_much) {
    const json_t *mixture =
        at(ask("solve",
               "{'map': {'start': 1, 'end': 3, 'edges': [[1, 2], [2, 3]]}, 'rules': {'load_limit': 200}, "
               "'weather': ['sunny', 'sunny'], 'players': 2, 'options': {'concept': 'symmetric'}}"),
           "/mixture");
    for (size_t i = 0; i < json_array_size(mixture); i++) {
        const json_t *buy = at(json_array_get(mixture, i), "/plan/0/buy");
        assert_true(3 * number_at(buy, "/water") + 2 * number_at(buy, "/food") <= 200);
    }
    assert_int_equal(json_array_size(mixture), 2);
}

TEST(a_mixture_past_a_village_is_a_proven_equilibrium) {
    const json_t *two = ask("solve", PAST_A_VILLAGE, 2, 250), *three = ask("solve", PAST_A_VILLAGE, 3, 500);
    expect(two, "{'status': 'equilibrium', 'regret_proven': true}");
    expect_near(number_at(two, "/objective"), 9273.94, 0.01);
    expect(three, "{'status': 'equilibrium', 'regret_proven': true}");
    expect_near(number_at(three, "/objective"), 9018.33, 0.01);
}

/* No plan is safe in every crowd here. Walking together pays 8290, and leaving a day late, alone, 9525. */
TEST(an_equilibrium_that_ends_in_debt_stands_beside_the_safe_mixture) {
    const json_t *reply = ask("solve", PAST_A_VILLAGE, 3, 250);
    expect(reply, "{'status': 'feasible', 'objective': 8290, 'regret': 1235, 'regret_proven': true, "
                  "'warnings': [{'code': 'costly_equilibrium'}]}");
    expect_near(number_at(reply, "/costly_equilibrium/objective"), -19111, 2);
    assert_true(number_at(reply, "/costly_equilibrium/regret") <= 1);
}

TEST(a_mixture_that_is_too_large_to_search_has_no_regret) {
    expect(ask("solve", "{'level': 1, 'players': 2, 'options': {'concept': 'symmetric'}}"),
           "{'status': 'feasible', 'stopped': null, 'regret': null, 'regret_proven': false, 'regret_covers': "
           "null}");
}
