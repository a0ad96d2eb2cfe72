/* Several players in known weather, as a client sees them: first plays, best replies and mixtures. */
#include "model/model.h"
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
            for (int who = 0; who < players; who++)
                if (profile.payoffs[who] <= 0)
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
    expect(reply, "{'regret_proven': true, 'stopped': null}");
    assert_true(number_at(reply, "/objective") >= 8545 && number_at(reply, "/regret") <= 10);
}
