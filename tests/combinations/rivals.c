/* Several players, under each concept. */
#include "combinations/checks.h"

#include "base/switches.h"

/* Brute force gives up after this many days of play. */
enum { BRUTE_DAYS = 6000, MOST_LINEUPS = 200 };

static const CaravanPlan *plan_at(Trial *trial, const json_t *reply, int player) {
    return plan_of(trial,
                   pointer_get(json_array_get(json_object_get(reply, "players"), player), "/strategy/plan"));
}

static double best_reply_of(Trial *trial, const json_t *reply, int who) {
    Lineup lineup = {.probability = 1};
    for (int i = 1; i < trial->level->players; i++)
        lineup.plans[i] = plan_at(trial, reply, i <= who ? i - 1 : i);
    return rulebook_best_plans(&trial->book, &lineup, 1, 1, BRUTE_DAYS);
}

static void check_regret(Trial *trial, const json_t *reply, double payoff, double best, const char *pointer) {
    if (isnan(best)) return;
    trial->counts[CHECKED_REGRETS]++;
    if (fabs(figure(reply, pointer) - (best - payoff)) > 1e-3 + fabs(best) * 1e-12)
        find_fault(trial, "%s should be %.6f", pointer, best - payoff);
}

static void check_best_reply(Trial *trial, const json_t *solved, int who, double best) {
    const char *plans = "";
    for (int i = 0; i < trial->level->players; i++)
        plans = text_of("%s%s%s", plans, i ? "," : "",
                        i == who ? "null" : part(solved, text_of("/players/%d/strategy/plan", i)));
    const json_t *reply = post(trial, "solve", "'plans': [%s]", plans);
    REQUIRE(trial, says(reply, "/status", "optimal"));
    REQUIRE(trial, isnan(best) || is_near(figure(reply, text_of("/players/%d/objective", who)), best));
    check_games(trial, reply);
}

static void check_known_profile(Trial *trial, const json_t *reply, const double *payoffs,
                                bool is_cooperative) {
    int players = (int)trial->level->players, who = roll(&trial->dice, 0, players - 1);
    double total = 0, objective = figure(reply, "/objective"), bound = figure(reply, "/bound");
    for (int i = 0; i < players; i++) total += payoffs[i];
    REQUIRE(trial, is_near(objective, total) && objective <= bound);
    REQUIRE(trial, !says(reply, "/status", "equilibrium") || figure(reply, "/regret") <= 1);
    REQUIRE(trial, !says(reply, "/status", "optimal") || is_near(objective, bound));
    double best = best_reply_of(trial, reply, who);
    check_regret(trial, reply, payoffs[who], best, text_of("/players/%d/regret", who));
    if (!is_cooperative) {
        check_best_reply(trial, reply, who, best);
        return;
    }
    double most = rulebook_best_plans(&trial->book, &(Lineup){.probability = 1}, 1, players, BRUTE_DAYS);
    trial->counts[CHECKED_TOTALS] += !isnan(most);
    if (most > bound + 1e-4) find_fault(trial, "the best total is %.6f", most);
}

/* The first day of the advice is that of the play. */
static void check_counsel(Trial *trial, const json_t *solved, const char *concept) {
    if (trial->is_over || !trial->level->rules->deadline) return;
    const json_t *advice = post(trial, "advise", "'today': %s, 'options': {'concept': '%s'}",
                                part(solved, "/weather/0"), concept);
    for (int i = 0; i < trial->level->players; i++) {
        const CaravanPlan *plan = plan_at(trial, solved, i);
        CaravanStep step = step_of(trial, json_array_get(json_object_get(advice, "players"), i));
        REQUIRE(trial,
                step.buy.water == plan->steps[0].buy.water && step.buy.food == plan->steps[0].buy.food);
        const CaravanStep *next =
            plan->length > 1 ? &plan->steps[1] : &(CaravanStep){CARAVAN_STAY, trial->level->start};
        REQUIRE(trial, step.action == next->action && step.place == next->place);
    }
}

static void check_profile(Trial *trial, const json_t *reply, const char *concept) {
    const double *payoffs = check_games(trial, reply);
    if (trial->is_known) check_known_profile(trial, reply, payoffs, *concept == 'c');
    for (int i = 0; trial->is_worst_case && i < trial->level->players; i++)
        REQUIRE(trial, payoffs[i] >= figure(reply, text_of("/players/%d/objective_interval/0", i)) - 1e-4);
    check_counsel(trial, reply, concept);
    bool all_arrive = true;
    for (int i = 0; i < trial->level->players; i++)
        all_arrive &= figure(reply, text_of("/players/%d/arrival_day", i)) >= 0;
    if (all_arrive && *concept == 'n') check_csv(trial, reply, "'concept': 'nash'");
}

/* Every way for the players after the first to draw. Returns their number, or 0 if they are too many. */
static int list_lineups(Trial *trial, const json_t *mixture, Lineup *lineups) {
    int plans = (int)json_array_size(mixture), count = 1;
    lineups[0] = (Lineup){.probability = 1};
    for (int player = 1; player < trial->level->players; player++, count *= plans) {
        if (count * plans > MOST_LINEUPS) return 0;
        for (int i = plans - 1; i >= 0; i--) {
            const CaravanPlan *plan = plan_of(trial, json_object_get(json_array_get(mixture, i), "plan"));
            for (int at = 0; at < count; at++) {
                Lineup *lineup = &lineups[i * count + at];
                *lineup = lineups[at];
                lineup->plans[player] = plan;
                lineup->probability *= figure(json_array_get(mixture, i), "/probability");
            }
        }
    }
    return count;
}

/* Returns what the plan earns. */
static double check_chance(Trial *trial, const json_t *chance, const Lineup *lineups, int count) {
    double value = 0, success = 0;
    bool can_fail = false;
    const CaravanPlan *plan = plan_of(trial, json_object_get(chance, "plan"));
    for (int at = 0; at < count; at++) {
        Lineup lineup = lineups[at];
        Traveller travellers[CARAVAN_MAX_PLAYERS];
        lineup.plans[0] = plan;
        replay_game(trial, trial->level->weather->known, lineup.plans, travellers, NULL);
        check_legal(trial, plan, travellers);
        value += lineup.probability * rulebook_payoff(&trial->book, travellers);
        success += travellers->fate == CARAVAN_ARRIVED ? lineup.probability : 0;
        can_fail |= travellers->fate != CARAVAN_ARRIVED;
    }
    double stated = figure(chance, "/success_probability");
    REQUIRE(trial, fabs(stated - success) < 1e-9 && (stated < 1) == can_fail);
    return value;
}

static void check_mixture(Trial *trial, const json_t *answer, bool is_proven) {
    const json_t *mixture = json_object_get(answer, "mixture");
    Lineup lineups[MOST_LINEUPS];
    int count = list_lineups(trial, mixture, lineups);
    if (!count) return;
    double value = 0, sum = 0;
    for (size_t i = 0; i < json_array_size(mixture); i++) {
        const json_t *chance = json_array_get(mixture, i);
        value += figure(chance, "/probability") * check_chance(trial, chance, lineups, count);
        sum += figure(chance, "/probability");
    }
    REQUIRE(trial,
            fabs(sum - 1) < 1e-9 && fabs(figure(answer, "/objective") - value) < 1e-3 + fabs(value) * 1e-12);
    if (is_proven)
        check_regret(trial, answer, value,
                     rulebook_best_plans(&trial->book, lineups, count, 1, 4L * BRUTE_DAYS), "/regret");
}

static void check_symmetric(Trial *trial, const json_t *reply) {
    bool is_proven = json_is_true(json_object_get(reply, "regret_proven"));
    const json_t *costly = json_object_get(reply, "costly_equilibrium");
    REQUIRE(trial, says(reply, "/status", "equilibrium") == (is_proven && figure(reply, "/regret") <= 1));
    REQUIRE(trial, figure(reply, "/objective") <= figure(reply, "/bound") &&
                       (is_proven || !(figure(reply, "/regret") <= 1)));
    trial->counts[says(reply, "/status", "equilibrium") || costly ? MIXED_EQUILIBRIA : UNSETTLED_MIXTURES]++;
    check_mixture(trial, reply, is_proven);
    if (costly) check_mixture(trial, costly, true);
}

static void check_concept(Trial *trial, const char *concept) {
    const json_t *reply = post(trial, "solve", "'options': {'concept': '%s', 'extras': [%s]}", concept,
                               !trial->is_known             ? "'policy'"
                               : trial->level->players == 2 ? "'payoffs'"
                                                            : "");
    if (says(reply, "/status", "infeasible")) {
        trial->counts[INFEASIBLE_ANSWERS]++;
        Moment first = first_moment(trial);
        REQUIRE(trial,
                isinf(rulebook_value(trial->oracle, &first)) || (!trial->is_known && !trial->is_worst_case));
        return;
    }
    if (*concept == 's')
        check_symmetric(trial, reply);
    else
        check_profile(trial, reply, concept);
    const json_t *sweep = post(
        trial, "sweep", "'vary': [{'pointer': '/players', 'values': [%d]}], 'options': {'concept': '%s'}",
        (int)trial->level->players, concept);
    REQUIRE(trial, are_same(sweep, "/points/0/objective", reply, "/objective") &&
                       are_same(sweep, "/points/0/status", reply, "/status"));
}

void check_rivals(Trial *trial) {
    static const char *const concepts[] = {"nash", "cooperative", "symmetric"};
    /* In unknown weather the concepts share nearly all their code, which is slow. */
    for (int i = trial->is_known ? 0 : roll(&trial->dice, 0, 1), end = trial->is_known ? 3 : i + 1; i < end;
         i++) {
        trial->switches = one_in(&trial->dice, 2)
                              ? LITTLE_EFFORT
                              : draw_switches(trial) | one_in(&trial->dice, 2) * QUANTISED;
        check_concept(trial, concepts[i]);
    }
    check_rivals_advice(trial);
}
