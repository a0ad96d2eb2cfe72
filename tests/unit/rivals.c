/* Several players: against every plan of tiny levels, and as a client sees it. */
#include "base/budget.h"
#include "play/play.h"
#include "rivals/unknown/iteration.h"
#include "solo/table/build.h"
#include "solo/table/purchase.h"
#include "support/ask.h"
#include "support/levels.h"

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    const Model *model;
    CaravanPlan *plan;
    LIST(const CaravanPlan *) all;
} Plans;

/* Every plan that a player alone could follow so far. Those that stop short of the end fail on purpose. */
static void list_plans(Plans *plans, int day, Player before, CaravanStep step) {
    const CaravanLevel *level = plans->level;
    before.step = step;
    if (day) referee_act(plans->model, day, level->weather->known[day - 1], &before, 1);
    /* A crowd can use boxes up, and so make room for a purchase that would not fit alone. */
    Pair most = !day || level->village[step.place] ? plans->model->capacity : (Pair){0, 0};
    for (int i = 0; before.fate == CARAVAN_PLAYING && i < (most.water + 1) * (most.food + 1); i++) {
        Player after = before;
        step.buy = (Pair){i % (most.water + 1), i / (most.water + 1)};
        if (model_load(plans->model, step.buy) > level->rules->load_limit || (step.place == level->end && i))
            continue;
        after.stock = pair_add(after.stock, step.buy);
        plans->plan->steps[day] = step;
        PUSH(plans->budget, plans->all) = plan_copy(plans->budget, plans->plan, day + 1);
        if (step.place == level->end || day == level->rules->deadline) continue;
        for (int to = 0; to < caravan_map_regions(level->map); to++)
            list_plans(plans, day + 1, after,
                       (CaravanStep){to == step.place ? CARAVAN_STAY : CARAVAN_MOVE, to});
        list_plans(plans, day + 1, after, (CaravanStep){CARAVAN_MINE, step.place});
    }
}

static Plans tiny_game(CaravanBudget *budget, int seed, int players, bool villages) {
    Dice dice = {seed};
    CaravanLevel *level = small_level(budget, &dice, 4, villages ? 3 : 5, 4);
    level->players = players;
    level->rules->load_limit = villages ? 4 : 9;
    level->rules->weight = (Pair){1, 3};
    level->rules->walk_factor = level->rules->mine_factor = 1;
    level->rules->initial_funds = roll(&dice, 20, 90) * CARAVAN_COIN;
    level->rules->failure_penalty = (seed % 4 ? 1000 : 20) * CARAVAN_COIN;
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
        level->rules->consumption[sky] = (Pair){1, sky == CARAVAN_SANDSTORM};
    for (int region = 0; region <= level->end; region++)
        level->village[region] = villages && region == seed % 2;
    Plans plans = {budget, level, model_compile(budget, level), plan_new(budget, 8)};
    list_plans(&plans, 0, referee_new_player(plans.model), (CaravanStep){CARAVAN_START, level->start});
    return plans;
}

/* One player's payoff in coins, or with -1 the total. */
static double payoff_of(const Model *model, const CaravanPlan *const *profile, int who) {
    Player players[CARAVAN_MAX_PLAYERS];
    int count = model->players;
    for (int i = 0; i < count; i++) players[i] = referee_new_player(model);
    for (int day = 0; referee_give_steps(profile, day, players, count); day++) {
        if (day) referee_act(model, day, model->weather.known[day - 1], players, count);
        referee_buy(model, day, players, count);
    }
    CaravanMoney sum = 0;
    for (int i = 0; i < count; i++) sum += who < 0 || who == i ? referee_payoff(model, &players[i]) : 0;
    return caravan_coins(sum);
}

static CaravanSolution *solved(const Plans *plans, CaravanConcept concept) {
    CaravanSolution *solution;
    if (caravan_solve_with(plans->budget, plans->level, &(CaravanOptions){.solution_concept = concept},
                           &solution))
        give_up("%s", caravan_budget_problem(plans->budget)->message);
    return solution;
}

TEST(every_regret_is_that_of_the_best_of_all_plans) {
    int equilibria = 0, others = 0;
    for (int seed = 0; seed < scaled(4300); seed++) {
        Plans plans = tiny_game(caravan_budget_new(NULL, 0), seed, 2 + seed % 3, seed % 5 < 2);
        const CaravanSolution *solution = solved(&plans, CARAVAN_NASH);
        for (int who = 0; who < solution->player_count; who++) {
            const CaravanPlan *profile[CARAVAN_MAX_PLAYERS];
            for (int i = 0; i < solution->player_count; i++) profile[i] = solution->players[i]->play->plan;
            double best = -INFINITY, own = payoff_of(plans.model, profile, who);
            for (int i = 0; i < plans.all.count; i++)
                profile[who] = plans.all.items[i], best = fmax(best, payoff_of(plans.model, profile, who));
            if (fabs(best - own - solution->players[who]->regret.value) > 1e-6)
                give_up("seed %d: %f, not %f", seed, solution->players[who]->regret.value, best - own);
        }
        if (solution->player_count)
            assert_int_equal(solution->status == CARAVAN_EQUILIBRIUM, solution->regret <= 1);
        ++*(solution->status == CARAVAN_FEASIBLE ? &others : &equilibria);
        caravan_budget_free(plans.budget);
    }
    assert_in_range(others, 1, equilibria);
}

TEST(a_best_reply_to_any_plans_is_the_best_of_all_plans) {
    int tried = 0;
    for (int seed = 0; seed < scaled(600); seed++) {
        Plans plans = tiny_game(caravan_budget_new(NULL, 0), seed, 2 + seed % 3, seed % 5 < 2);
        Dice dice = {seed};
        const CaravanPlan *profile[CARAVAN_MAX_PLAYERS];
        int count = plans.model->players, who = roll(&dice, 0, count - 1);
        for (int i = 0; i < count; i++)
            profile[i] = i == who ? NULL : plans.all.items[roll(&dice, 0, plans.all.count - 1)];
        CaravanSolution *solution;
        assert_int_equal(
            caravan_solve_with(plans.budget, plans.level, &(CaravanOptions){.plans = profile}, &solution),
            CARAVAN_OK);
        if (solution->status != CARAVAN_INFEASIBLE) {
            double best = -INFINITY;
            for (int i = 0; i < plans.all.count; i++) {
                profile[who] = plans.all.items[i];
                best = fmax(best, payoff_of(plans.model, profile, who));
            }
            assert_int_equal(solution->status, CARAVAN_OPTIMAL);
            expect_near(solution->players[who]->objective.value, best, 1e-6);
            tried++;
        }
        caravan_budget_free(plans.budget);
    }
    assert_covered(tried > 100);
}

TEST(the_cooperative_total_is_optimal_only_if_no_pair_of_plans_beats_it) {
    int proven = 0, tried = 0;
    for (int seed = 0; seed < scaled(200); seed++) {
        Plans plans = tiny_game(caravan_budget_new(NULL, 0), seed, 2, seed % 3 == 0);
        const CaravanSolution *solution = solved(&plans, CARAVAN_COOPERATIVE);
        double best = -INFINITY;
        for (int i = 0; plans.all.count < 600 && solution->player_count && i < plans.all.count; i++)
            for (int j = 0; j <= i; j++)
                best = fmax(best,
                            payoff_of(plans.model,
                                      (const CaravanPlan *[]){plans.all.items[i], plans.all.items[j]}, -1));
        if (isfinite(best) &&
            best > (solution->status == CARAVAN_OPTIMAL ? solution->objective.value : solution->upper_bound) +
                       1e-6)
            give_up("seed %d: %f", seed, best);
        tried += isfinite(best) != 0;
        proven += isfinite(best) && solution->status == CARAVAN_OPTIMAL;
        caravan_budget_free(plans.budget);
    }
    assert_in_range(proven, tried / 2 + 1, tried);
}

static double against_mixture(const Model *model, const CaravanSolution *solution,
                              const CaravanPlan **profile, int player) {
    if (player == model->players) return payoff_of(model, profile, 0);
    double value = 0;
    for (int i = 0; i < solution->chance_count; i++) {
        profile[player] = solution->mixture[i]->plan;
        value += solution->mixture[i]->probability * against_mixture(model, solution, profile, player + 1);
    }
    return value;
}

TEST(a_mixture_has_its_stated_worth_and_its_proven_regret) {
    int mixed = 0;
    for (int seed = 0; seed < scaled(250); seed++) {
        Plans plans = tiny_game(caravan_budget_new(NULL, 0), seed, seed % 3 ? 2 : 3, seed % 5 == 0);
        const CaravanSolution *solution = solved(&plans, CARAVAN_SYMMETRIC);
        const CaravanPlan *profile[CARAVAN_MAX_PLAYERS];
        if (solution->chance_count)
            expect_near(against_mixture(plans.model, solution, profile, 0), solution->objective.value, 1e-6);
        for (int i = 0; solution->regret_is_proven && i < plans.all.count; i++) {
            profile[0] = plans.all.items[i];
            if (against_mixture(plans.model, solution, profile, 1) >
                solution->objective.value + solution->regret + 1e-6)
                give_up("seed %d", seed);
        }
        mixed += solution->status == CARAVAN_EQUILIBRIUM && solution->chance_count > 1;
        caravan_budget_free(plans.budget);
    }
    assert_covered(mixed > 10);
}

TEST(solves_level_5_under_each_concept) {
    const char *players = "'objective': 19045, 'regret': 0, 'crowding': [], 'players': [{'final_funds': "
                          "9535, 'regret': 0}, {'final_funds': 9510}]";
    expect(ask("solve", "{'level': 5}"), "{'kind': 'rivals', 'status': 'equilibrium', %s}", players);
    expect(ask("solve", "{'level': 5, 'options': {'concept': 'cooperative'}}"), "{'status': 'optimal', %s}",
           players);
    const json_t *reply = ask("solve", "{'level': 5, 'options': {'concept': 'symmetric'}}");
    expect(reply, "{'kind': 'mixed', 'status': 'equilibrium', 'regret_proven': true}");
    expect_near(number_at(reply, "/objective"), 9287.53, 0.01);
}

TEST(the_referee_says_who_crowded_whom) {
    const char *plan = "[{'buy': {'water': %d, 'food': 200}}, {'region': 2}, {'action': 'mine', 'buy': "
                       "{'water': 1}}, {'region': 3}]";
    const json_t *reply =
        ask("simulate",
            "{'map': {'start': 1, 'end': 3, 'mines': [2], 'villages': [2], 'edges': [[1, 2], [2, 3]]}, "
            "'weather': ['hot', 'hot', 'hot'], 'players': 3, 'plans': [%s, %s, %s]}",
            text_of(plan, 200), text_of(plan, 200), text_of(plan, 71));
    expect(
        reply,
        "{'valid': false, 'violations': [{'player': 3, 'day': 2, 'code': 'out_of_water'}], 'crowding': ["
        "{'day': 1, 'kind': 'road', 'from': 1, 'region': 2, 'players': [1, 2, 3]}, {'day': 2, 'kind': "
        "'mine', 'players': [1, 2, 3]}, "
        "{'day': 2, 'kind': 'village', 'players': [1, 2]}, {'day': 3, 'kind': 'road', 'players': [1, 2]}]}");
    expect(at(reply, "/players/0/ledger"),
           "[{}, {'used': {'water': 48}}, {'income': 333.3333, 'spent': 20}, {'used': {'water': 32}}]");
    expect(at(reply, "/players/2"), "{'final_funds': null, 'objective': -992355}");
    expect_problem(ask("simulate", "{'level': 5, 'plans': [[{}]]}"), "bad_value", "/plans");
}

static CaravanLevel *small_crowd(CaravanBudget *budget, int players) {
    return level_from_json(
        budget,
        text_of("{\"level\": 6, \"players\": %d, \"rules\": {\"deadline\": 9, \"load_limit\": 500}, \"map\": "
                "{\"start\": 1, "
                "\"end\": 6, \"mines\": [5], \"villages\": [3], \"grid\": {\"rows\": 2, \"columns\": 3}}}",
                players));
}

typedef struct {
    CaravanBudget *tables[16];
    const char *keys[16];
    size_t sizes[16];
    int count;
} Shelf;

static const void *take_down(void *context, const void *key, size_t size, CaravanBudget **table) {
    Shelf *shelf = context;
    for (int i = 0; i < shelf->count; i++)
        if (shelf->sizes[i] == size && memcmp(shelf->keys[i], key, size) == 0)
            return *table = shelf->tables[i];
    return NULL;
}

static const void *put_up(void *context, const void *key, size_t size, CaravanBudget *table) {
    Shelf *shelf = context;
    shelf->keys[shelf->count] = memcpy(keep(malloc(size), free), key, size);
    shelf->sizes[shelf->count] = size;
    return shelf->tables[shelf->count++] = keep_budget(table);
}

static void leave_up(const void *ticket) {
    (void)ticket;
}

/* Plays the policies, which are found once, on the weather of this seed. */
static const CaravanSolution *played(CaravanBudget *budget, Shelf *shelf, const CaravanLevel *level,
                                     const CaravanSky *skies) {
    CaravanSolution *solution;
    CaravanHooks *hooks = caravan_budget_hooks(budget);
    hooks->memo_get = take_down;
    hooks->memo_put = put_up;
    hooks->memo_release = leave_up;
    hooks->memo_context = shelf;
    assert_int_equal(caravan_solve_with(budget, level, &(CaravanOptions){.skies = skies}, &solution),
                     CARAVAN_OK);
    return solution;
}

TEST(policies_in_unknown_weather_earn_what_is_stated_and_never_look_ahead) {
    ONLY_AT_FULL_SIZE();
    enum { GAMES = 1500 };
    const CaravanLevel *level = small_crowd(new_budget(), 3);
    Shelf shelf = {0};
    double sum = 0, stated = 0, arrivals = 0;
    for (int game = 0; game < GAMES; game++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanSky *skies, *other;
        caravan_draw_weather(budget, level, game, &skies);
        caravan_draw_weather(budget, level, game + GAMES, &other);
        int seen = game % 9, who = game % 3;
        memcpy((CaravanSky *)other, skies, (size_t)seen * sizeof *skies);
        const CaravanRival *rival = played(budget, &shelf, level, skies)->players[who];
        const CaravanPlan *a = rival->play->plan,
                          *b = played(budget, &shelf, level, other)->players[who]->play->plan;
        for (int day = 0; day <= seen && day < a->length; day++)
            assert_true(a->steps[day].place == b->steps[day].place &&
                        (day == seen || a->steps[day].buy.water == b->steps[day].buy.water));
        arrivals += rival->play->arrived;
        sum += rival->play->arrived ? caravan_coins(rival->play->payoff) : 0;
        stated += rival->outcomes->mean.value / (double)GAMES;
        double risk = (1 - rival->success_probability.value) * caravan_coins(level->rules->failure_penalty);
        expect_near(rival->objective.value + risk, rival->outcomes->mean.value, 50 + risk);
        caravan_budget_free(budget);
    }
    expect_near(sum / arrivals, stated, 60);
    assert_true(arrivals > 0.98 * (double)GAMES);
}

/* Sets the days from a number's digits in base 3. False if that has more sandstorms than the cap. */
static bool numbered_weather(const CaravanLevel *level, int number, CaravanSky *skies) {
    int storms = 0;
    for (int day = 0; day < level->rules->deadline; day++, number /= CARAVAN_SKIES)
        storms += (skies[day] = (CaravanSky)(number % CARAVAN_SKIES)) == CARAVAN_SANDSTORM;
    return storms <= level->weather->max_sandstorms;
}

static CaravanLevel *worst_case_crowd(int seed) {
    return level_from_json(new_budget(), text_of("{\"level\": 6, \"players\": %d, \"rules\": {\"deadline\": "
                                                 "6, \"load_limit\": %d, \"initial_funds\": %d}, "
                                                 "\"weather\": {\"possible\": [\"sunny\", \"hot\", "
                                                 "\"sandstorm\"], \"max_sandstorms\": %d}, \"map\": "
                                                 "{\"start\": 1, \"end\": 6, \"mines\": [5], \"villages\": "
                                                 "[%d], \"grid\": {\"rows\": 2, \"columns\": 3}}}",
                                                 2 + seed % 2, 260 + 70 * (seed % 5), seed % 4 ? 10000 : 1200,
                                                 seed % 3, 2 + seed % 4));
}

TEST(a_guarantee_is_the_least_payoff_in_any_weather) {
    enum { DISTINCT_LEVELS = 60 };
    int sure = 0, unsure = 0;
    for (int seed = 0; seed < min_int(scaled(8), DISTINCT_LEVELS); seed++) {
        const CaravanLevel *level = worst_case_crowd(seed);
        Shelf shelf = {0};
        CaravanSky skies[6];
        double least[CARAVAN_MAX_PLAYERS] = {INFINITY, INFINITY, INFINITY};
        for (int number = 0; number < 729; number++) {
            if (!numbered_weather(level, number, skies)) continue;
            CaravanBudget *budget = caravan_budget_new(NULL, 0);
            const CaravanSolution *solution = played(budget, &shelf, level, skies);
            for (int i = 0; i < level->players; i++)
                least[i] = fmin(least[i], caravan_coins(solution->players[i]->play->payoff));
            caravan_budget_free(budget);
        }
        const CaravanSolution *solution = played(new_budget(), &shelf, level, (CaravanSky[6]){0});
        for (int i = 0; i < level->players; i++) {
            expect_near(solution->players[i]->objective.low, least[i], 1e-6);
            expect_near(solution->players[i]->objective.high, least[i], 1e-6);
            assert_int_equal(solution->players[i]->success_probability.low == 1, least[i] >= 0);
            ++*(least[i] >= 0 ? &sure : &unsure);
        }
    }
    assert_in_range(unsure, 1, sure);
}

TEST(a_worst_case_followed_only_in_part_claims_no_guarantee) {
    ONLY_AT_FULL_SIZE();
    CaravanBudget *budget = new_budget();
    JointSolution *solution = iteration_begin(budget, model_compile(budget, worst_case_crowd(14)), false, 0);
    iteration_improve(budget, solution);
    const JointPolicy *joint = &solution->joint;
    Simulation whole = simulation_run(budget, joint, (Sample){.games = 1000}),
               part = simulation_run(budget, joint, (Sample){.games = 1});
    CaravanEstimate exact = simulation_score(budget, &whole, 0, NULL),
                    rough = simulation_score(budget, &part, 0, NULL);
    assert_true(exact.low > 0 && rough.low < 0 && rough.high >= exact.value);
    assert_true(simulation_success(&whole, 0).low == 1 && simulation_success(&part, 0).low < 1);
}

TEST(the_worst_case_for_several_players_says_what_it_cannot_guarantee) {
    static const char road[] =
        "{'map': {'edges': [[1, 2], [2, 3]], 'start': 1, 'end': 3}, 'players': 2, 'weather': {'possible': "
        "['hot', 'sandstorm'], 'max_sandstorms': %d}, 'rules': {'deadline': 2, 'load_limit': %d}}";
    expect(ask("solve", road, 0, 320), "{'status': 'feasible', 'objective': 18400, 'warnings': []}");
    expect(ask("solve", road, 0, 170),
           "{'status': 'feasible', 'warnings': [{'code': 'not_guaranteed'}, {'code': 'not_guaranteed'}]}");
    expect(ask("solve", road, 0, 100), "{'status': 'infeasible', 'reason': {'code': 'load_limit'}}");
    expect(ask("solve", road, 1, 320), "{'status': 'infeasible', 'reason': {'code': 'sandstorms'}}");
    expect(ask("advise", road, 0, 320), "{'players': [{'buy': {'water': 64, 'food': 48}}, {}]}");
}

TEST(eight_players_get_policies_and_advice) {
    ONLY_AT_FULL_SIZE();
    const char *level = "'level': 3, 'players': 8, 'rules': {'load_limit': 700}";
    const json_t *reply = ask("solve", "{%s}", level);
    expect(reply, "{'kind': 'rivals', 'status': 'feasible', 'stopped': null, 'regret_proven': false}");
    assert_true(number_at(reply, "/players/7/regret_interval/1") >= number_at(reply, "/players/7/regret"));
    expect(ask("advise", "{%s, 'today': '%s'}", level, string_at(reply, "/weather/0")),
           "{'players': [{}, {}, {}, {}, {}, {}, {}, {'buy': %s, 'region': %s}]}",
           dumped(at(reply, "/players/7/strategy/buy")),
           dumped(at(reply, "/players/7/strategy/plan/1/region")));
    expect(ask("advise",
               "{'level': 3, 'players': 2, 'day': 8, 'today': 'hot', 'states': [{'status': 'failed'}, "
               "{'region': 9, 'stock': {'water': 99, 'food': 99}, 'funds': 5}]}"),
           "{'players': [{'status': 'failed'}, {'action': 'move'}]}");
}

TEST(players_who_must_walk_together_stock_up_for_it) {
    ONLY_AT_FULL_SIZE();
    expect(ask("solve", "{'map': {'edges': [[1, 2]], 'start': 1, 'end': 2}, 'weather': {'probabilities': "
                        "{'hot': 1}}, 'rules': {'deadline': 1}, 'players': 2}"),
           "{'objective': 19200}");
    const json_t *reply =
        ask("solve", "{'map': {'edges': [[1, 2], [2, 3], [3, 4]], 'start': 1, 'end': 4}, 'weather': "
                     "{'probabilities': {'hot': 0.5, 'sunny': 0.5}}, "
                     "'rules': {'deadline': 4}, 'players': 3, 'options': {'concept': 'cooperative'}}");
    assert_true(number_at(reply, "/objective") > 26000);
}

TEST(advice_follows_the_equilibrium_and_rescues_a_player_who_has_left_it) {
    expect(ask("advise", "{'level': 5}"), "{'status': 'equilibrium', 'regret': 0, 'players': [{'objective': "
                                          "9535}, {'objective': 9510, 'buy': {'water': 30}}]}");
    expect(ask("advise", "{'map': {'edges': [[1, 2], [2, 3], [3, 4]], 'start': 1, 'end': 4, 'villages': "
                         "[3]}, 'weather': ['hot', 'hot', 'hot', 'hot'], "
                         "'players': 2, 'day': 2, 'states': [{'status': 'arrived'}, {'region': 3, 'stock': "
                         "{'food': 550}, 'funds': 5000}]}"),
           "{'status': 'feasible', 'players': [{}, {'buy': {'water': 16, 'food': 0}, 'region': 4}]}");
}

/* What a job holds depends on the build, so the limit falls until it is too little. */
TEST(advice_that_runs_out_of_memory_says_so) {
    const json_t *reply;
    size_t limit = 64 << 20;
    do {
        limit /= 2;
        CaravanBudget *budget = keep_budget(caravan_budget_new(NULL, limit));
        reply = parsed(run_request(request_for("advise", "{\"level\": 1, \"players\": 2}"), budget).body);
    } while (limit > 1024 && json_is_null(json_object_get(reply, "stopped")));
    expect(
        reply,
        "{'status': 'feasible', 'stopped': 'memory', 'players': [{'action': 'move'}, {'action': 'stay'}]}");
}

/* Pivots in plain doubles lose this one. */
TEST(a_mixture_is_balanced_when_the_penalty_dwarfs_the_other_payoffs) {
    expect(ask("solve",
               "{'level': 5, 'weather': ['sunny', 'hot', 'hot', 'sunny', 'hot', 'sunny', 'hot', 'sunny'], "
               "'rules': {'mine_income': 800, 'load_limit': 334, 'failure_penalty': 1000000000}, 'options': "
               "{'concept': 'symmetric'}}"),
           "{'status': 'equilibrium'}");
}

/* Compares a sample of a table's quantised states with the exact ones. */
static void check_quantised(const char *request) {
    CaravanBudget *budget = keep_budget(caravan_budget_new(NULL, 0));
    const Model *model = model_compile(budget, level_from_json(budget, request));
    State start = first_state(model);
    Policy exact = policy_of(budget, model, table_obtain(budget, model, (Scope){.root = start}, false));
    Policy copy = policy_of(budget, model,
                            table_obtain(budget, model, (Scope){.root = start, .access = AT_RANDOM}, false));
    assert_true(copy.table->storage->kept_bytes < exact.table->bytes / 3);
    assert_true(policy_open(&copy, &start).value == policy_open(&exact, &start).value);
    Dice dice = {1};
    int safe = 0, close = 0;
    for (int i = 0; i < 200000; i++) {
        State state = {.day = roll(&dice, 1, model->days - 1), .funds = ANY_FUNDS};
        state.place = roll(&dice, 0, model->places - 1);
        state.memory = roll(&dice, 0, table_memories(exact.table, model, state.day) - 1);
        state.stock.water = roll(&dice, 0, 400);
        state.stock.food = roll(&dice, 0, 600);
        double truth = policy_value(&exact, &state), read = policy_value(&copy, &state);
        assert_int_equal(isfinite(read), isfinite(truth));
        /* Floats near the penalty are a sixteenth of a coin apart. */
        assert_true(isinf(truth) || read <= truth + 0.125);
        const Entry *entry = table_entry(exact.table, state.day, state.place, 0);
        if (model_is_village(model, state.place) && shape_holds(entry->shape, state.stock)) {
            int view = purchase_view(model, state.memory, CARAVAN_HOT);
            const char *record = purchase_record(exact.table, model, state.day, entry);
            const Entry *copied = table_entry(copy.table, state.day, state.place, 0);
            assert_true(pair_is_zero(pair_sub(
                purchase_target(entry->shape, state.stock, view, record),
                purchase_target(copied->shape, state.stock, view,
                                copied->quantised ? copied->quantised->record
                                                  : purchase_record(copy.table, model, state.day, copied)))));
        }
        safe += truth > 0;
        close += truth > 0 && truth - read < 10;
    }
    assert_true(safe > 1000 && close > 0.95 * safe);
}

TEST(a_quantised_table_is_close_never_optimistic_and_keeps_its_cliffs) {
    check_quantised("{\"level\": 6}");
    check_quantised("{\"level\": 6, \"weather\": {\"possible\": [\"sunny\", \"hot\", \"sandstorm\"], "
                    "\"max_sandstorms\": 1}}");
}

TEST(several_players_get_the_same_answer_in_less_memory_than_their_tables_would_fill) {
    ONLY_AT_FULL_SIZE();
    const char *request = "{\"level\": 6, \"weather\": {\"probabilities\": {\"hot\": 1}}}";
    ApiResponse tight =
        run_request(request_for("solve", request), keep_budget(caravan_budget_new(NULL, 64 << 20)));
    ApiResponse roomy = run_request(request_for("solve", request), keep_budget(caravan_budget_new(NULL, 0)));
    expect(parsed(tight.body), "{'status': 'feasible', 'stopped': null}");
    assert_true(number_at(parsed(tight.body), "/objective") == number_at(parsed(roomy.body), "/objective"));
}

TEST(a_huge_table_is_thinned_and_still_never_optimistic) {
    ONLY_AT_FULL_SIZE();
    CaravanBudget *budget = keep_budget(caravan_budget_new(NULL, 0));
    const char *request = "{\"level\": 6, \"rules\": {\"load_limit\": 5000, \"deadline\": 44}}";
    const Model *model = model_compile(budget, level_from_json(budget, request));
    State at = first_state(model);
    Policy copy = policy_of(budget, model,
                            table_obtain(budget, model, (Scope){.root = at, .access = AT_RANDOM}, false));
    Policy exact = policy_of(budget, model,
                             table_obtain(budget, model, (Scope){.root = at, .access = DAY_BY_DAY}, false));
    at.day = 1;
    const Entry *entry = table_entry(copy.table, 1, at.place, 0);
    assert_true(entry->quantised && entry->quantised->thinning == 1);
    for (at.stock.water = 0; at.stock.water < 900; at.stock.water += 3)
        for (at.stock.food = 0; at.stock.food < 900; at.stock.food += 7) {
            double truth = policy_value(&exact, &at), read = policy_value(&copy, &at);
            assert_true(read <= truth + 0.125);
            assert_true(at.stock.water < 400 || at.stock.food < 400 || read > truth - 200);
        }
}
