/* Several players under a level's own rules, against every plan and every weather of tiny levels. */
#include "base/budget.h"
#include "play/play.h"
#include "rivals/known/encounters.h"
#include "rivals/unknown/iteration.h"
#include "support/ask.h"
#include "support/levels.h"

#include <caravan/own_rules.h>

static void require(CaravanError error) {
    assert_int_equal(error, CARAVAN_OK);
}

static CaravanMap *tiny_map(CaravanBudget *budget, Dice *dice, int regions) {
    CaravanMap *map;
    require(caravan_map_new(budget, &map));
    for (int i = 0, region; i < regions; i++) {
        require(caravan_map_add_region(map, budget_text(budget, "%d", i + 1), &region));
        if (i) require(caravan_map_add_border(map, i, roll(dice, max_int(i - 2, 0), i - 1), 1));
    }
    int from = roll(dice, 0, regions - 1);
    if (roll(dice, 0, 1))
        require(caravan_map_add_one_way(map, from, (from + roll(dice, 1, regions - 1)) % regions));
    require(caravan_map_finish(map));
    return map;
}

static CaravanSky *random_skies(CaravanBudget *budget, Dice *dice, const CaravanLevel *level) {
    CaravanSky *skies = NEW(budget, CaravanSky, level->rules->deadline);
    for (int day = 0; day < level->rules->deadline; day++)
        skies[day] = (CaravanSky)roll(dice, 0, roll(dice, 0, 1) ? 1 : level->sky_count - 1);
    return skies;
}

/* Prices are often under the refund. */
static void add_site(CaravanBudget *budget, Dice *dice, CaravanLevel *level, int region, bool shops) {
    CaravanSite *site;
    require(caravan_level_site(budget, level, region, &site));
    level->mine[region] = !roll(dice, 0, 3);
    level->village[region] = shops && !roll(dice, 0, 5);
    site->has_income = !roll(dice, 0, 2);
    site->income = roll(dice, 0, 40) * CARAVAN_COIN;
    site->has_prices = shops && region != level->end && roll(dice, 0, 2);
    int goods = roll(dice, 1, 3);
    site->sells_water = goods & 1;
    site->sells_food = goods & 2;
    site->price.water = roll(dice, 0, 6) * CARAVAN_COIN;
    site->price.food = roll(dice, 0, 12) * CARAVAN_COIN / 2;
}

static void add_weather(CaravanBudget *budget, Dice *dice, CaravanLevel *level) {
    CaravanSky frost;
    require(caravan_level_add_sky(budget, level, "frost", &frost));
    level->own->halts[frost] = !roll(dice, 0, 2);
    level->own->halts[CARAVAN_SANDSTORM] = roll(dice, 0, 2);
    for (CaravanSky sky = 0; sky <= frost; sky++)
        level->rules->consumption[sky] = (Pair){sky != frost, sky >= CARAVAN_SANDSTORM};
    level->weather->known = random_skies(budget, dice, level);
    level->weather->known_days = (int)level->rules->deadline;
    if (roll(dice, 0, 1)) return;
    CaravanTerrain *terrain;
    int region = roll(dice, 0, caravan_map_regions(level->map) - 1);
    require(caravan_level_add_terrain(budget, level, "dunes", &region, 1, &terrain));
    terrain->factor = roll(dice, 1, 2);
    terrain->days = (int)level->rules->deadline;
    if (roll(dice, 0, 1)) terrain->skies = random_skies(budget, dice, level);
}

static CaravanLevel *tiny_level(CaravanBudget *budget, int seed, int players, bool shops) {
    Dice dice = {seed};
    int regions = roll(&dice, 3, 4);
    CaravanLevel *level;
    CaravanOwnRules *own;
    require(caravan_level_new(budget, tiny_map(budget, &dice, regions), &level));
    require(caravan_level_own_rules(budget, level, &own));
    own->round_trip = !roll(&dice, 0, 2);
    level->start = 0;
    level->end = own->round_trip ? 0 : regions - 1;
    level->players = players;
    CaravanRules *rules = level->rules;
    rules->deadline = shops ? 3 : 4;
    rules->load_limit = shops ? roll(&dice, 3, 4) : 8;
    rules->weight = (Pair){1, 2};
    rules->walk_factor = rules->mine_factor = 1;
    rules->mine_income = 25 * CARAVAN_COIN;
    rules->refund_percent = roll(&dice, 0, 2) * INT64_C(50);
    rules->initial_funds = roll(&dice, 8, 60) * CARAVAN_COIN;
    rules->failure_penalty = (roll(&dice, 0, 3) ? 1000 : 20) * CARAVAN_COIN;
    for (int region = 0; region < regions; region++) add_site(budget, &dice, level, region, shops);
    add_weather(budget, &dice, level);
    return level;
}

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    const Model *model;
    CaravanPlan *plan;
    LIST(const CaravanPlan *) all;
} Plans;

/* Every plan that the referee lets a player alone follow, if the packs never had to be paid for or to hold
 * more than one purchase: a crowd can make room. Those that stop short of the end fail on purpose. */
static void list_plans(Plans *plans, int day, Player before, CaravanStep step) {
    const Model *model = plans->model;
    before.step = step;
    if (day) referee_act(model, day, model->weather.known[day - 1], &before, 1);
    const Shop *shop = model_shop(model, day, step.place);
    bool arrives = model_arrives(model, step.action, step.place);
    Pair most = {model->capacity.water * shop->sells[WATER], model->capacity.food * shop->sells[FOOD]};
    for (int i = 0; before.fate == CARAVAN_PLAYING && i < (most.water + 1) * (most.food + 1); i++) {
        Player after = before;
        step.buy = (Pair){i % (most.water + 1), i / (most.water + 1)};
        if (model_load(model, step.buy) > model->load_limit || (arrives && i)) continue;
        after.stock = pair_add(after.stock, step.buy);
        plans->plan->steps[day] = step;
        PUSH(plans->budget, plans->all) = plan_copy(plans->budget, plans->plan, day + 1);
        if (arrives || day == model->days) continue;
        for (int to = 0; to < model->places; to++)
            list_plans(plans, day + 1, after,
                       (CaravanStep){.action = to == step.place ? CARAVAN_STAY : CARAVAN_MOVE, .place = to});
        list_plans(plans, day + 1, after, (CaravanStep){.action = CARAVAN_MINE, .place = step.place});
    }
}

static Plans tiny_game(int seed, int players, bool shops) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    const CaravanLevel *level = tiny_level(budget, seed, players, shops);
    Plans plans = {
        .budget = budget, .level = level, .model = model_compile(budget, level), .plan = plan_new(budget, 8)};
    list_plans(&plans, 0, referee_new_player(plans.model), (CaravanStep){.action = CARAVAN_START});
    return plans;
}

/* One player's payoff in coins, or with -1 the total. */
static double payoff_of(const Model *model, const CaravanPlan *const *profile, int who) {
    Player players[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < model->players; i++) players[i] = referee_new_player(model);
    for (int day = 0; referee_give_steps(profile, day, players, model->players); day++) {
        if (day) referee_act(model, day, model->weather.known[day - 1], players, model->players);
        referee_buy(model, day, players, model->players);
    }
    CaravanMoney sum = 0;
    for (int i = 0; i < model->players; i++)
        if (who < 0 || who == i) sum += referee_payoff(model, &players[i]);
    return caravan_coins(sum);
}

static const CaravanSolution *solved(const Plans *plans, CaravanConcept concept, int seed) {
    CaravanSolution *solution;
    if (caravan_solve_with(plans->budget, plans->level, &(CaravanOptions){.solution_concept = concept},
                           &solution))
        give_up("seed %d: %s", seed, caravan_budget_problem(plans->budget)->message);
    return solution;
}

TEST(every_regret_is_that_of_the_best_of_all_plans) {
    int equilibria = 0;
    for (int seed = 0; seed < scaled(200); seed++) {
        Plans plans = tiny_game(seed, 2 + seed % 2, seed % 5);
        const CaravanSolution *solution = solved(&plans, CARAVAN_NASH, seed);
        for (int who = 0; who < solution->player_count; who++) {
            const CaravanPlan *profile[CARAVAN_MAX_PLAYERS];
            for (int i = 0; i < solution->player_count; i++) profile[i] = solution->players[i]->play->plan;
            double best = -INFINITY, own = payoff_of(plans.model, profile, who);
            for (int i = 0; i < plans.all.count; i++) {
                profile[who] = plans.all.items[i];
                best = fmax(best, payoff_of(plans.model, profile, who));
            }
            if (fabs(best - own - solution->players[who]->regret.value) > 1e-6)
                give_up("seed %d: %f, not %f", seed, solution->players[who]->regret.value, best - own);
        }
        assert_int_equal(solution->status == CARAVAN_EQUILIBRIUM, solution->regret <= 1);
        equilibria += solution->status == CARAVAN_EQUILIBRIUM;
        caravan_budget_free(plans.budget);
    }
    assert_true(equilibria > scaled(200) / 3);
}

/* Pairs are too many otherwise. */
static void keep_those_that_arrive_alone(Plans *plans) {
    int kept = 0;
    for (int i = 0; i < plans->all.count; i++) {
        Player player = referee_new_player(plans->model);
        for (int day = 0; referee_give_steps(&plans->all.items[i], day, &player, 1); day++) {
            if (day) referee_act(plans->model, day, plans->model->weather.known[day - 1], &player, 1);
            referee_buy(plans->model, day, &player, 1);
        }
        if (player.fate == CARAVAN_ARRIVED) plans->all.items[kept++] = plans->all.items[i];
    }
    plans->all.count = kept;
}

TEST(no_pair_of_plans_beats_the_cooperative_bound) {
    enum { MOST_PLANS = 300 };
    int proven = 0, tried = 0;
    for (int seed = 0; seed < scaled(300); seed++) {
        Plans plans = tiny_game(seed, 2, seed % 5);
        const CaravanSolution *solution = solved(&plans, CARAVAN_COOPERATIVE, seed);
        bool is_infeasible = solution->status == CARAVAN_INFEASIBLE;
        if (is_infeasible || plans.all.count > MOST_PLANS) keep_those_that_arrive_alone(&plans);
        if (is_infeasible) assert_int_equal(plans.all.count, 0);
        double best = -INFINITY;
        for (int i = 0; plans.all.count <= MOST_PLANS && i < plans.all.count; i++)
            for (int j = 0; j <= i; j++) {
                const CaravanPlan *profile[] = {plans.all.items[i], plans.all.items[j]};
                best = fmax(best, payoff_of(plans.model, profile, -1));
            }
        if (best >
            (solution->status == CARAVAN_OPTIMAL ? solution->objective.value : solution->upper_bound) + 1e-6)
            give_up("seed %d: %f", seed, best);
        /* Where failing is cheap, its bound is too loose to prove a total. */
        bool can_prove = isfinite(best) && plans.level->rules->failure_penalty > 100 * CARAVAN_COIN;
        tried += can_prove;
        proven += can_prove && solution->status == CARAVAN_OPTIMAL;
        caravan_budget_free(plans.budget);
    }
    assert_in_range(proven, tried / 2 + 1, tried);
}

/* Player 0's mean payoff over every draw for the players from `player` on. */
static double over_draws(const Model *model, const CaravanSolution *solution, const CaravanPlan **profile,
                         int player) {
    if (player == model->players) return payoff_of(model, profile, 0);
    double value = 0;
    for (int i = 0; i < solution->chance_count; i++) {
        profile[player] = solution->mixture[i]->plan;
        value += solution->mixture[i]->probability * over_draws(model, solution, profile, player + 1);
    }
    return value;
}

static double against_mixture(const Model *model, const CaravanSolution *solution, const CaravanPlan *plan) {
    return over_draws(model, solution, (const CaravanPlan *[CARAVAN_MAX_PLAYERS]){plan}, 1);
}

/* True if it is an equilibrium of several plans. */
static bool check_mixture(int seed, int players, bool shops) {
    Plans plans = tiny_game(seed, players, shops);
    const CaravanSolution *solution = solved(&plans, CARAVAN_SYMMETRIC, seed);
    double worth = 0;
    for (int i = 0; i < solution->chance_count; i++)
        worth += solution->mixture[i]->probability *
                 against_mixture(plans.model, solution, solution->mixture[i]->plan);
    if (solution->chance_count) expect_near(worth, solution->objective.value, 1e-6);
    for (int i = 0; solution->regret_is_proven && i < plans.all.count; i++)
        if (against_mixture(plans.model, solution, plans.all.items[i]) > worth + solution->regret + 1e-6)
            give_up("seed %d", seed);
    bool is_mixed = solution->status == CARAVAN_EQUILIBRIUM && solution->chance_count > 1;
    caravan_budget_free(plans.budget);
    return is_mixed;
}

TEST(a_mixture_has_its_stated_worth_and_its_proven_regret) {
    int mixed = 0;
    for (int seed = 0; seed < scaled(300); seed++) mixed += check_mixture(seed, 2, seed % 2);
    assert_covered(mixed > 10);
}

TEST(so_has_a_mixture_for_three_or_four_players) {
    int mixed = 0;
    for (int seed = 0; seed < scaled(60); seed++) mixed += check_mixture(seed, 3 + (seed % 3 == 0), false);
    assert_covered(mixed > 5);
}

/* Random plans carry all sorts of stocks, so many drop out and thin the crowd for the rest. */
TEST(merged_scenarios_give_the_prospects_of_all_draws) {
    enum { COUNT = 6 };
    int risky = 0;
    for (int seed = 0; seed < scaled(300); seed++) {
        Plans plans = tiny_game(seed, 2 + seed % 4, false);
        Dice dice = {seed};
        if (seed % 3) keep_those_that_arrive_alone(&plans);
        Game game = {.budget = plans.budget, .model = plans.model, .players = plans.model->players};
        Mixture mixture = {.count = plans.all.count ? COUNT : 0,
                           .plans = (const CaravanPlan *[COUNT]){0},
                           .odds = (double[COUNT]){0.1, 0.4, 0, 0.25, 0.05, 0.2}};
        for (int i = 0; i < mixture.count; i++)
            mixture.plans[i] = plans.all.items[roll(&dice, 0, plans.all.count - 1)];
        Encounters encounters = encounters_of(plans.budget, &game, &mixture);
        const Prospect *merged = encounters_prospects(&encounters);
        Scenarios all = mixture_scenarios(plans.budget, &game, &mixture);
        for (int i = 0; i < mixture.count; i++) {
            if (mixture.odds[i] == 0) continue;
            Prospect played = scenarios_prospect(&game, &all, mixture.plans[i]);
            expect_near(merged[i].value, played.value, 1e-6);
            expect_near(merged[i].failure, played.failure, 1e-9);
            expect_near(merged[i].crowding, played.crowding, 1e-9);
            risky += played.failure > 0.01 && played.failure < 0.99;
        }
        caravan_budget_free(plans.budget);
    }
    assert_covered(risky > 50);
}

TEST(a_best_reply_to_given_plans_is_the_best_of_all_plans) {
    int replies = 0;
    for (int seed = 0; seed < scaled(100); seed++) {
        Plans plans = tiny_game(seed, 2 + seed % 2, seed % 5), arriving = plans;
        arriving.all.items = COPY(plans.budget, const CaravanPlan *, plans.all.items, plans.all.count);
        keep_those_that_arrive_alone(&arriving);
        Dice dice = {seed};
        const CaravanPlan *profile[CARAVAN_MAX_PLAYERS] = {0};
        int who = roll(&dice, 0, plans.model->players - 1);
        for (int i = 0; arriving.all.count && i < plans.model->players; i++)
            if (i != who) profile[i] = arriving.all.items[roll(&dice, 0, arriving.all.count - 1)];
        if (arriving.all.count) {
            CaravanSolution *solution;
            require(caravan_solve_with(plans.budget, plans.level, &(CaravanOptions){.plans = profile},
                                       &solution));
            double best = -INFINITY;
            for (int i = 0; i < plans.all.count; i++) {
                profile[who] = plans.all.items[i];
                best = fmax(best, payoff_of(plans.model, profile, who));
            }
            expect_near(solution->players[who]->objective.value, best, 1e-6);
            replies++;
        }
        caravan_budget_free(plans.budget);
    }
    assert_true(replies > scaled(100) / 3);
}

enum { KINDS = 4 };

static const Model *hidden_game(CaravanBudget *budget, int seed, bool is_worst_case) {
    CaravanLevel *level = tiny_level(budget, seed, 2 + seed % 2, true);
    level->rules->deadline = 3;
    level->rules->load_limit = 18;
    level->rules->initial_funds += 100 * CARAVAN_COIN;
    level->weather->form = is_worst_case ? CARAVAN_WEATHER_WORST : CARAVAN_WEATHER_CHANCE;
    level->weather->known_days = 0;
    level->weather->max_sandstorms = 3;
    for (CaravanSky sky = 0; (int)sky < KINDS; sky++) {
        level->weather->odds[sky] = 1.0 / KINDS;
        level->weather->possible[sky] = sky != CARAVAN_SANDSTORM || seed % 3 == 0;
    }
    return model_compile(budget, level);
}

/* Each player's mean payoff over every weather, or in the worst case the least. A policy may run out of
 * boxes or of days, but it breaks no other rule. */
static void play_every_weather(CaravanBudget *budget, const JointPolicy *joint, double *values) {
    const Model *model = joint->model;
    for (int i = 0; i < CARAVAN_MAX_PLAYERS; i++) values[i] = weather_fold_start(&model->weather);
    for (int number = 0; number < KINDS * KINDS * KINDS; number++) {
        const CaravanSky skies[] = {number % KINDS, number / KINDS % KINDS, number / KINDS / KINDS};
        const double *odds = model->weather.odds;
        double chance = odds[skies[0]] * odds[skies[1]] * odds[skies[2]];
        if (chance == 0) continue;
        CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
        CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
        simulation_plans(budget, joint, skies, plans, NULL);
        play_together(budget, model, skies, (const CaravanPlan *const *)plans, joint->players, plays);
        for (int i = 0; i < joint->players; i++) {
            values[i] = weather_fold(&model->weather, values[i], chance, caravan_coins(plays[i]->payoff));
            const char *code = plays[i]->arrived ? "" : plays[i]->violations[0]->code;
            if (strstr("not_sold not_adjacent not_a_mine not_a_village over_load", code) && *code)
                give_up("%s", code);
        }
    }
}

/* Returns the players who are sure to gain. */
static int check_stated_values(CaravanBudget *budget, const JointSolution *solution) {
    bool is_worst_case = solution->joint.model->weather.is_worst_case;
    double values[CARAVAN_MAX_PLAYERS];
    int safe = 0;
    play_every_weather(budget, &solution->joint, values);
    for (int i = 0; i < solution->joint.players; i++) {
        CaravanEstimate stated = solution->estimates.figures[i].objective;
        expect_near(stated.value, values[i], 1e-6 + (is_worst_case ? 0 : 2 * (stated.high - stated.low)));
        safe += is_worst_case && values[i] > 0;
    }
    return safe;
}

TEST(players_who_go_straight_keep_the_rules_and_earn_what_is_stated) {
    int safe = 0;
    for (int seed = 0; seed < scaled(40); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        budget->switches = NARROW_BEAM;
        const JointSolution *solution =
            iteration_begin(budget, hidden_game(budget, seed, seed % 4), false, 0);
        if (solution->estimates.sample.games) safe += check_stated_values(budget, solution);
        caravan_budget_free(budget);
    }
    assert_covered(safe > 10);
}

TEST(policies_in_unknown_weather_keep_the_rules_and_earn_what_is_stated) {
    int safe = 0;
    for (int seed = 0; seed < scaled(6); seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        bool is_worst_case = seed % 4;
        JointSolution *solution =
            iteration_begin(budget, hidden_game(budget, seed, is_worst_case), seed % 5 < 2, 0);
        iteration_improve(budget, solution);
        safe += check_stated_values(budget, solution);
        caravan_budget_free(budget);
    }
    assert_covered(safe > scaled(6) / 2);
}

#define OASIS                                                                                                \
    "'players': 2, 'weather': ['sunny', 'sunny'], 'map': {'edges': [[1, 2], [2, 4], [1, 3], [3, 4]], "       \
    "'start': 1, 'end': 4, 'sites': {'2': {'prices': {'water': 0}}}}"

/* Side by side, each buys 20 water and 56 food for 660, and at the oasis 381 water, of which 361 are left. */
TEST(both_players_fill_up_at_an_oasis_for_the_refund) {
    expect(ask("solve", "{" OASIS ", 'options': {'concept': 'cooperative'}}"),
           "{'status': 'optimal', 'players': [{'final_funds': 10242.5}, {'final_funds': 10242.5}]}");
}

TEST(a_crowd_doubles_the_price_of_a_site) {
    const char *plan =
        "[{'buy': {'water': 40, 'food': 56}}, {'region': 2, 'buy': {'water': 2}}, {'region': 3}]";
    expect(ask("simulate",
               "{'players': 2, 'weather': ['sunny', 'sunny'], 'map': {'edges': [[1, 2], [2, 3]], 'start': 1, "
               "'end': 3, 'sites': {'2': {'prices': {'water': 3}}}}, 'plans': [%s, %s]}",
               plan, plan),
           "{'valid': true, 'players': [{'ledger': [{}, {'spent': 12}, {}]}, {}]}");
}

TEST(on_a_round_trip_a_player_at_the_start_is_still_advised) {
    static const char *const weathers[] = {"['sunny', 'sunny', 'sunny']",
                                           "{'probabilities': {'sunny': 0.5, 'hot': 0.5}}"};
    for (int i = 0; i < 2; i++)
        expect(
            ask("advise",
                "{'players': 2, 'weather': %s, 'rules': {'round_trip': true, 'deadline': 3}, 'map': "
                "{'edges': [[1, 2]], "
                "'start': 1}, 'day': 1, 'today': 'sunny', 'states': [{'region': 1, 'stock': {'water': 60, "
                "'food': 60}, 'funds': 5}, {'region': 2, 'stock': {'water': 10, 'food': 14}, 'funds': 5}]}",
                weathers[i]),
            "{'players': [{'action': 'move', 'region': 2}, {'action': 'move', 'region': 1}]}");
}
