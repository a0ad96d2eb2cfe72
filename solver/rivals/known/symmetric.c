/* The mixed strategy for players who cannot agree beforehand, by a double oracle.
 *
 * A mixture gives each of a few plans a probability, and every player draws from it: say the short road 7
 * times in 10, and otherwise a detour. Its regret is what the best plan against it, a best reply, gains
 * over drawing from it. There are too many plans to weigh at once, so the double oracle method alternates
 * two steps: balance the odds among the plans in hand (balance.h), and add the best replies to the result.
 * With three or more players and no shops, it starts from the mixture of a simpler game (congestion.h).
 *
 * State: the plans in hand, with their odds.
 * Cost: each round, the schedules that could beat the mixture, times their stocks, times the others'
 * draws.
 * Why it is right: without villages a plan is a schedule of actions and a day-0 stock, and a best stock
 * covers exactly some day's running total of each good in some draw. So trying those for every schedule
 * that is worth more alone than the mixture is an exact best reply. With villages, or where giving up may
 * pay, that only suggests replies, and the slower search of mixed_reply.h has the last word. Where that
 * does not finish, a map with villages gets no regret at all. */
#include "rivals/known/symmetric.h"

#include "base/estimate.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/balance.h"
#include "rivals/known/congestion.h"
#include "rivals/known/encounters.h"
#include "rivals/known/mixed_reply.h"
#include "rivals/known/schedules.h"
#include "rivals/known/turns.h"
#include "solo/known.h"

#include <math.h>

/* Work counts games played, and an integer program as many. */
enum { MOST_SCHEDULES = 4000, MOST_PLANS = 160, ADDED_A_ROUND = 4, MOST_WORK = 16000000 };
enum { PROGRAM_WORK = 1000, MOST_SCENARIOS = 30000, MOST_PAYOFFS = 600000 };
/* Up to this many players, the work allows every draw from MOST_PLANS plans to be judged. */
enum { MOST_PLAYERS_IN_FULL = 4, MOST_SCHEDULES_IN_FULL = 20000 };
/* For the exact search, in its own units: for a first look, for a proof, and in all. */
enum { EXACT_WORK_TO_LOOK = 10000000, EXACT_WORK_TO_PROVE = 200000000, EXACT_WORK = 400000000 };
/* Each day multiplies its work, so in a longer game it would end in nothing. */
enum { MOST_DAYS_TO_PROVE = 12 };
#define WORTH_ADDING 0.005
/* The most regret in an equilibrium, which a reply rounds to 1. Three or more players settle for it, since
 * their rounds are costly. */
#define CLOSE_ENOUGH 1.00005

typedef struct {
    const CaravanPlan *plan;
    double value;
} Reply;

typedef struct {
    const Game *game;
    CaravanBudget *budget; /* this round's */
    bool has_village;
    Encounters encounters;
    Scenarios distinct;        /* those that differ for the schedule in hand */
    Reply best[ADDED_A_ROUND]; /* the best first, each of a different schedule */
    Reply current;             /* the best for the schedule in hand */
    double untried;            /* no plan of a schedule that is not listed earns more */
    double least_gain;         /* against the answer in hand */
    int64_t work, exact_work_left;
} Round;

/* The ways for some players to draw from some plans, in any order. */
static double draws_of(int plans, int players) {
    double draws = 1;
    for (int player = 1; player <= players; player++) draws = draws * (plans + player - 1) / player;
    return draws;
}

static bool can_open_with(const Model *model, Pair stock) {
    Player player = referee_new_player(model);
    player.step = (CaravanStep){.action = CARAVAN_START, .place = model->start, .buy = stock};
    referee_buy(model, 0, &player, 1);
    return !player.faults;
}

static void offer(Round *round, const CaravanPlan *plan, double bound) {
    bound = fmax(bound, caravan_coins(round->game->failure_bound));
    if (!plan || bound <= round->current.value) return;
    double value = scenarios_value(round->game, &round->distinct, plan, round->current.value, bound);
    round->work += round->distinct.count / 4 + 1;
    if (value > round->current.value)
        round->current = (Reply){.plan = plan_copy(round->budget, plan, plan->length), .value = value};
}

typedef LIST(int64_t) Amounts;

static void note_amount(CaravanBudget *budget, Amounts *amounts, int64_t amount) {
    for (int i = 0; i < amounts->count; i++)
        if (amounts->items[i] == amount) return;
    PUSH(budget, *amounts) = amount;
}

/* Notes the running totals at which one more box changes the payoff, and the most used on each day. */
static void list_needs(Round *round, CaravanBudget *budget, const CaravanPlan *plan, Amounts *needs,
                       CaravanRow *heaviest) {
    CaravanRow *rows = NEW(budget, CaravanRow, plan->length);
    for (int i = 0; i < round->distinct.count; i++, round->work++) {
        Profile profile = round->distinct.items[i].profile;
        profile.plans[0] = plan;
        profile_daily_use(round->game, &profile, rows);
        Pair total = {0, 0};
        for (int day = 0; day < plan->length; day++) {
            total = pair_add(total, rows[day].used);
            heaviest[day].used = pair_max(heaviest[day].used, rows[day].used);
            heaviest[day].income = i ? min64(heaviest[day].income, rows[day].income) : rows[day].income;
            for (int good = 0; good < GOODS && (rows[day].income || day + 1 == plan->length); good++)
                note_amount(budget, &needs[good], pair_get(total, good));
        }
    }
}

static void try_schedule(Round *round, CaravanBudget *budget, const Schedule *schedule) {
    const Model *model = round->game->model;
    round->distinct =
        encounters_merge(budget, &round->encounters, schedule, round->current.value, &round->work);
    if (!round->distinct.count) return;
    Amounts needs[GOODS] = {0};
    CaravanRow *heaviest = NEW(budget, CaravanRow, schedule->plan->length);
    list_needs(round, budget, schedule->plan, needs, heaviest);
    offer(round, schedule->plan, caravan_coins(schedule->value));
    Purchaser *purchaser = round->game->purchaser;
    int64_t programs = purchaser_programs(purchaser);
    offer(round, purchases_best(budget, purchaser, schedule->plan, heaviest).plan,
          caravan_coins(schedule->value));
    round->work += (purchaser_programs(purchaser) - programs) * PROGRAM_WORK;
    CaravanPlan *plan = plan_copy(budget, schedule->plan, schedule->plan->length);
    Pair loss = pair_sub(model->opening.price, model_refund_price(model));
    if (round->has_village) return;
    for (int water = 0; water < needs[0].count; water++)
        for (int food = 0; food < needs[1].count; food++) {
            Pair stock = {needs[0].items[water], needs[1].items[food]};
            if (!can_open_with(model, stock)) continue;
            Pair spare = pair_excess(stock, schedule->plan->steps[0].buy);
            plan->steps[0].buy = stock;
            offer(round, plan, caravan_coins(schedule->value - pair_dot(loss, spare)));
        }
}

/* Leaves the best replies that beat `value` in `best`. False if the work ran out first. */
static bool find_replies(Round *round, const Schedules *schedules, double value) {
    CaravanBudget *scratch = budget_scratch(round->budget);
    for (int i = 0; i < ADDED_A_ROUND; i++) round->best[i] = (Reply){.plan = NULL, .value = value};
    for (int i = 0; i < schedules->list.count; i++) {
        round->current = (Reply){.plan = NULL, .value = round->best[ADDED_A_ROUND - 1].value};
        if (caravan_coins(schedules->list.items[i].value) <= round->current.value) break;
        if (round->work > MOST_WORK) return false;
        try_schedule(round, scratch, &schedules->list.items[i]);
        budget_clear(scratch);
        int at = ADDED_A_ROUND - 1;
        for (; round->current.plan && at > 0 && round->best[at - 1].value < round->current.value; at--)
            round->best[at] = round->best[at - 1];
        if (round->current.plan) round->best[at] = round->current;
    }
    return true;
}

/* Puts the best plan that it finds first among the replies. False if the work runs out. */
static bool search_all_plans(Round *round, const Scenarios *scenarios, int64_t work) {
    BestReply best = {.budget = round->budget, .value = round->best[0].value, .work = work};
    bool is_exact = mixed_reply(round->game, scenarios, &best);
    round->exact_work_left -= work - best.work;
    if (!best.plan) return is_exact;
    double value = scenarios_value(round->game, scenarios, best.plan, -INFINITY, 0);
    budget_insist(round->budget, fabs(value - best.value) <= 1e-4 + fabs(value) * 1e-12,
                  "a best reply is worth its payoff");
    memmove(round->best + 1, round->best, (ADDED_A_ROUND - 1) * sizeof *round->best);
    round->best[0] = (Reply){.plan = best.plan, .value = best.value};
    return is_exact;
}

/* Whether the first reply is proven best. It spares the proof once that reply earns more than `enough`. */
static bool prove_reply(Round *round, const Mixture *mixture, double enough) {
    const Game *game = round->game;
    if (round->untried <= round->best[0].value + 1e-9) return true;
    if (round->best[0].value > enough || round->exact_work_left <= 0 ||
        draws_of(mixture->count, game->players - 1) > MOST_SCENARIOS)
        return false;
    Scenarios all = mixture_scenarios(round->budget, game, mixture);
    if (search_all_plans(round, &all, EXACT_WORK_TO_LOOK)) return true;
    if (round->best[0].value > enough) return false;
    if (game->model->days <= MOST_DAYS_TO_PROVE && search_all_plans(round, &all, EXACT_WORK_TO_PROVE))
        return true;
    if (round->best[0].value <= enough) round->exact_work_left = 0;
    return false;
}

static double value_of(const Mixture *mixture, const Prospect *prospects) {
    double value = 0;
    for (int i = 0; i < mixture->count; i++) value += mixture->odds[i] * prospects[i].value;
    return value;
}

static CaravanSolution answer_of(const Game *game, const Mixture *mixture, const Prospect *prospects,
                                 double regret, bool is_proven) {
    double value = value_of(mixture, prospects);
    CaravanChance **chances = NEW(game->result_budget, CaravanChance *, mixture->count);
    int count = 0;
    for (int i = 0; i < mixture->count; i++) {
        if (mixture->odds[i] == 0) continue;
        budget_insist(game->budget, can_open_with(game->model, mixture->plans[i]->steps[0].buy),
                      "a plan's first purchase keeps the rules");
        CaravanChance chance = {
            .probability = mixture->odds[i],
            .success_probability = estimate_complement(prospects[i].failure),
            .crowding_probability = fmin(prospects[i].crowding, 1),
            .plan = plan_copy(game->result_budget, mixture->plans[i], mixture->plans[i]->length)};
        int at = count++;
        for (; at > 0 && chances[at - 1]->probability < chance.probability; at--)
            chances[at] = chances[at - 1];
        chances[at] = COPY(game->result_budget, CaravanChance, &chance, 1);
    }
    if (count > 1) chances[0]->probability = fmin(chances[0]->probability, nextafter(1, 0));
    return (CaravanSolution){.status =
                                 is_proven && regret <= CLOSE_ENOUGH ? CARAVAN_EQUILIBRIUM : CARAVAN_FEASIBLE,
                             .objective = estimate_exact(value),
                             .upper_bound = game->result->upper_bound,
                             .regret = regret,
                             .regret_is_proven = is_proven,
                             .chance_count = count,
                             .mixture = chances,
                             .costly_equilibrium = game->result->costly_equilibrium};
}

static void publish(const Game *game, CaravanSolution answer) {
    *game->result = answer;
    budget_report(game->result_budget, &(CaravanProgress){.phase = "mixtures",
                                                          .fraction = -1,
                                                          .improved = true,
                                                          .best = answer.objective.value,
                                                          .bound = game->result->upper_bound});
}

static void add_schedule(const Game *game, Schedules *schedules, const CaravanPlan *plan,
                         CaravanMoney value) {
    const CaravanStep *last = &plan->steps[plan->length - 1];
    if (value <= schedules->rest && model_arrives(game->model, last->action, last->place))
        PUSH(game->budget, schedules->list) = (Schedule){.plan = plan, .value = value};
}

/* With villages the list of schedules is short, and all of them crowd one another with full packs. */
static void add_safer_schedules(const Game *game, Schedules *schedules) {
    Profile profile = turns_take(game, turns_first_play(game), false);
    for (int i = 0; i < game->players; i++)
        add_schedule(game, schedules, profile.plans[i], profile.payoffs[i]);
    const Model *bare = model_without_sites(game->budget, game->model);
    const KnownSolution *direct = known_solve(game->budget, bare);
    budget_resume_stop(game->budget, direct->stopped);
    if (direct->play) add_schedule(game, schedules, direct->play->plan, direct->play->payoff);
}

/* The most plans whose draws can be gone through exactly. */
static int most_plans_to_judge(const Game *game) {
    if (game->players <= MOST_PLAYERS_IN_FULL) return MOST_PLANS;
    int count = 1;
    while (count < MOST_PLANS && draws_of(count + 1, game->players - 1) <= MOST_SCENARIOS) count++;
    return count;
}

/* A proof needs every schedule that is worth more alone than the mixture, and a larger crowd lowers the
 * mixture's worth. Beyond the crowds that are judged in full, a longer list would only use up the work. */
static int most_schedules(const Game *game) {
    bool needs_more = game->players == MOST_PLAYERS_IN_FULL && !model_has_any_shop(game->model);
    return needs_more ? MOST_SCHEDULES_IN_FULL : MOST_SCHEDULES;
}

void symmetric_publish_safe_plan(const Game *game) {
    Profile together = turns_fill(game, (Profile){0}, true);
    for (int i = 1; i < game->players; i++) together.plans[i] = together.plans[0];
    together = turns_fill(game, together, true);
    Mixture mixture = {.count = 1, .plans = together.plans, .odds = &(double){1}};
    Encounters encounters = encounters_of(game->budget, game, &mixture);
    publish(game, answer_of(game, &mixture, encounters_prospects(&encounters), NAN, false));
}

/* Prepares the round for replies to the mixture, and returns the prospects of its own plans. */
static const Prospect *face_mixture(Round *round, const Mixture *mixture) {
    round->encounters = encounters_of(round->budget, round->game, mixture);
    return encounters_prospects(&round->encounters);
}

/* The answer is the mixture against which the least gain was found. But where crowds make every plan risky,
 * that can be one in which players expect to end in debt, and it never replaces one in which they do not. */
static void consider(Round *round, const Mixture *mixture, const Prospect *prospects, bool is_proven) {
    const Game *game = round->game;
    double value = value_of(mixture, prospects), gain = round->best[0].value - value;
    bool is_equilibrium = is_proven && gain <= CLOSE_ENOUGH,
         is_costly = value < 0 && game->result->objective.value >= 0;
    bool is_better =
        gain < round->least_gain || (is_equilibrium && game->result->status != CARAVAN_EQUILIBRIUM);
    if (is_costly ? !is_equilibrium : !is_better) return;
    bool is_measured = is_proven || (!round->has_village && gain > CLOSE_ENOUGH);
    CaravanSolution answer = answer_of(game, mixture, prospects, is_measured ? gain : NAN, is_proven);
    if (is_equilibrium) answer.costly_equilibrium = NULL;
    if (is_costly) {
        CaravanEquilibrium costly = {answer.objective.value, answer.regret, answer.chance_count,
                                     answer.mixture};
        game->result->costly_equilibrium = COPY(game->result_budget, CaravanEquilibrium, &costly, 1);
        return;
    }
    publish(game, answer);
    round->least_gain = gain;
}

static bool has_plan(const Mixture *mixture, const CaravanPlan *plan) {
    for (int i = 0; i < mixture->count; i++)
        if (plans_are_equal(mixture->plans[i], plan)) return true;
    return false;
}

/* Adds the replies that are worth it. False if balancing again would change nothing, or no room or work is
 * left. */
static bool add_replies(Round *round, Mixture *mixture, double value, bool is_balanced) {
    const Game *game = round->game;
    int count = mixture->count + ADDED_A_ROUND;
    bool has_room = count <= MOST_PLANS && draws_of(count, game->players - 1) * count <= MOST_PAYOFFS;
    if (round->best[0].value < value + WORTH_ADDING || !has_room || round->work > MOST_WORK) return false;
    count = mixture->count;
    for (const Reply *reply = round->best;
         reply < round->best + ADDED_A_ROUND && reply->value >= value + WORTH_ADDING; reply++)
        if (!has_plan(mixture, reply->plan))
            mixture->plans[mixture->count++] = plan_copy(game->budget, reply->plan, reply->plan->length);
    return mixture->count > count || !is_balanced;
}

static void run_double_oracle(Round *round, const Schedules *schedules, Mixture *mixture) {
    const Game *game = round->game;
    for (bool is_balanced = false;; is_balanced = true) {
        budget_progress(game->budget, "mixtures", (double)round->work / (double)MOST_WORK);
        const Prospect *prospects = face_mixture(round, mixture);
        double value = value_of(mixture, prospects);
        if (isinf(round->least_gain) && value > game->result->objective.value)
            publish(game, answer_of(game, mixture, prospects, NAN, false));
        if (!find_replies(round, schedules, value)) return;
        consider(round, mixture, prospects, prove_reply(round, mixture, value + CLOSE_ENOUGH));
        bool is_close = game->players > 2 && round->best[0].value - value <= CLOSE_ENOUGH;
        if (is_close || !add_replies(round, mixture, value, is_balanced)) return;
        round->work += mixture_balance(round->budget, game, mixture);
        budget_clear(round->budget);
    }
}

/* Gives an answer that has no regret its exact one, if the level is small enough. */
static void measure_answer(Round *round, Mixture *mixture) {
    const Game *game = round->game;
    if (!isnan(game->result->regret) || round->exact_work_left <= 0) return;
    mixture->count = game->result->chance_count;
    for (int i = 0; i < mixture->count; i++) {
        mixture->plans[i] = game->result->mixture[i]->plan;
        mixture->odds[i] = game->result->mixture[i]->probability;
    }
    const Prospect *prospects = face_mixture(round, mixture);
    double value = round->best[0].value = value_of(mixture, prospects);
    round->untried = game->result->upper_bound;
    if (prove_reply(round, mixture, INFINITY))
        publish(game, answer_of(game, mixture, prospects, round->best[0].value - value, true));
}

void symmetric_solve(Game *game) {
    symmetric_publish_safe_plan(game);
    game_build_bound(game);
    Schedules schedules = schedules_above(game, 0, most_schedules(game));
    Mixture mixture = {.count = 1,
                       .plans = NEW(game->budget, const CaravanPlan *, MOST_PLANS),
                       .odds = NEW(game->budget, double, MOST_PLANS)};
    Round round = {.game = game,
                   .budget = budget_scratch(game->budget),
                   .has_village = model_has_any_shop(game->model),
                   .least_gain = INFINITY,
                   .exact_work_left = EXACT_WORK};
    mixture.plans[0] = game->solo;
    mixture.odds[0] = 1;
    if (round.has_village) add_safer_schedules(game, &schedules);
    if (!round.has_village && game->players > 2 && schedules.list.count)
        congestion_solve(game, &schedules, most_plans_to_judge(game), &mixture);
    round.untried = round.has_village ? game->result->upper_bound : caravan_coins(schedules.rest);
    run_double_oracle(&round, &schedules, &mixture);
    measure_answer(&round, &mixture);
}
