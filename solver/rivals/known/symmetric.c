/* The mixed strategy for players who cannot agree beforehand, by a double oracle.
 *
 * A mixture gives each of a few plans a probability, and every player draws from it: say the short road 7
 * times in 10, and otherwise a detour. Its regret is what the best plan against it, a best reply, gains
 * over drawing from it. There are too many plans to weigh at once, so the double oracle method alternates
 * two steps: balance the odds among the plans in hand (mixture.h), and add the best replies to the result.
 * With three or more players and no shops, it starts from the mixture of a simpler game (congestion.h).
 *
 * State: the plans in hand, with their odds.
 * Cost: each round, the schedules that could beat the mixture, times their stocks, times the others'
 * draws.
 * Why it is right: without villages a plan is a schedule of actions and a day-0 stock, and a best stock
 * covers exactly some day's running total of each good in some draw. So trying those for every schedule
 * that is worth more alone than the mixture is an exact best reply. With villages only a few purchases are
 * tried for each schedule, and the regret is an estimate. */
#include "rivals/known/symmetric.h"

#include "base/estimate.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/congestion.h"
#include "rivals/known/encounters.h"
#include "rivals/known/schedules.h"
#include "rivals/known/turns.h"
#include "solo/known.h"

#include <math.h>

/* Work counts games played, and an integer program as many. */
enum { MOST_SCHEDULES = 4000, MOST_PLANS = 160, ADDED_A_ROUND = 4, MOST_WORK = 16000000 };
enum { PROGRAM_WORK = 1000, MOST_SCENARIOS = 30000 };
#define WORTH_ADDING 0.005
#define CLOSE_ENOUGH 1 /* with three or more players, whose rounds are costly */

typedef struct {
    const CaravanPlan *plan;
    double value;
} Reply;

typedef struct {
    const Game *game;
    CaravanBudget *budget; /* this round's */
    bool has_village;
    Scenarios scenarios;
    Encounters encounters;
    Scenarios distinct;        /* those that differ for the schedule in hand */
    Reply best[ADDED_A_ROUND]; /* the best first, each of a different schedule */
    Reply current;             /* the best for the schedule in hand */
    int64_t work;
} Round;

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
    round->distinct = round->has_village ? round->scenarios
                                         : encounters_merge(budget, &round->encounters, schedule,
                                                            round->current.value, &round->work);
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
            if (!pair_within(stock, model->capacity)) continue;
            Pair spare = pair_excess(stock, schedule->plan->steps[0]->buy);
            plan->steps[0]->buy = stock;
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

static double value_of(const Mixture *mixture, const Prospect *prospects) {
    double value = 0;
    for (int i = 0; i < mixture->count; i++) value += mixture->odds[i] * prospects[i].value;
    return value;
}

static void publish(const Game *game, const Mixture *mixture, const Prospect *prospects, double regret,
                    bool proven) {
    double value = value_of(mixture, prospects);
    CaravanChance **chances = NEW(game->result_budget, CaravanChance *, mixture->count);
    int count = 0;
    for (int i = 0; i < mixture->count; i++) {
        if (mixture->odds[i] == 0) continue;
        CaravanChance chance = {
            .probability = mixture->odds[i],
            .success_probability = fmax(1 - prospects[i].failure, 0),
            .crowding_probability = fmin(prospects[i].crowding, 1),
            .plan = plan_copy(game->result_budget, mixture->plans[i], mixture->plans[i]->length)};
        int at = count++;
        for (; at > 0 && chances[at - 1]->probability < chance.probability; at--)
            chances[at] = chances[at - 1];
        chances[at] = COPY(game->result_budget, CaravanChance, &chance, 1);
    }
    *game->result = (CaravanRivalry){.status = proven && regret <= 1 ? CARAVAN_EQUILIBRIUM : CARAVAN_FEASIBLE,
                                     .objective = estimate_exact(value),
                                     .bound = game->result->bound,
                                     .regret = regret,
                                     .regret_is_proven = proven,
                                     .chance_count = count,
                                     .mixture = chances};
    budget_report(game->result_budget, &(CaravanProgress){.phase = "mixtures",
                                                          .fraction = -1,
                                                          .improved = true,
                                                          .best = value,
                                                          .bound = game->result->bound});
}

/* The games that balancing this many plans plays at each step. */
static double balancing_work(const Game *game, int count) {
    double draws = 1;
    for (int player = 1; player <= game->players - 2; player++) draws = draws * (count + player - 1) / player;
    return draws * count * count;
}

static void add_schedule(const Game *game, Schedules *schedules, const CaravanPlan *plan,
                         CaravanMoney value) {
    const CaravanStep *last = plan->steps[plan->length - 1];
    if (value <= schedules->rest && model_arrives(game->model, last->action, last->place))
        PUSH(game->budget, schedules->list) = (Schedule){.plan = plan, .value = value};
}

/* With villages the list of schedules is short, and all of them crowd one another with full packs. */
static void add_safer_schedules(const Game *game, Schedules *schedules) {
    Profile profile = turns_take(game, turns_first_play(game), false);
    for (int i = 0; i < game->players; i++)
        add_schedule(game, schedules, profile.plans[i], profile.payoffs[i]);
    const Model *bare = model_without_sites(game->budget, game->model);
    const CaravanSolution *direct = known_solve(game->budget, bare);
    budget_resume_stop(game->budget, direct->stopped);
    if (direct->play) add_schedule(game, schedules, direct->play->plan, direct->play->payoff);
}

/* The most plans whose draws can be gone through exactly. */
static int most_plans_to_judge(const Game *game) {
    for (int count = 1;; count++) {
        double draws = 1;
        for (int player = 1; player < game->players; player++) draws = draws * (count + player) / player;
        if (draws > MOST_SCENARIOS || count == MOST_PLANS) return count;
    }
}

/* The answer if time runs out early: all take one walk, and carry enough to share all of it. */
static void publish_safe_plan(const Game *game) {
    Profile together = turns_fill(game, (Profile){0}, true);
    for (int i = 1; i < game->players; i++) together.plans[i] = together.plans[0];
    together = turns_fill(game, together, true);
    Mixture mixture = {.count = 1, .plans = together.plans, .odds = &(double){1}};
    publish(game, &mixture, mixture_prospects(game->budget, game, &mixture), NAN, false);
}

void symmetric_solve(Game *game) {
    publish_safe_plan(game);
    game_build_bound(game);
    Schedules schedules = schedules_above(game, 0, MOST_SCHEDULES);
    Mixture mixture = {.count = 1,
                       .plans = NEW(game->budget, const CaravanPlan *, MOST_PLANS),
                       .odds = NEW(game->budget, double, MOST_PLANS)};
    Round round = {
        .game = game, .budget = budget_scratch(game->budget), .has_village = model_has_any_shop(game->model)};
    mixture.plans[0] = game->solo;
    mixture.odds[0] = 1;
    if (round.has_village) add_safer_schedules(game, &schedules);
    if (!round.has_village && game->players > 2 && schedules.list.count)
        congestion_solve(game, &schedules, most_plans_to_judge(game), &mixture);
    for (;;) {
        budget_progress(game->budget, "mixtures", (double)round.work / (double)MOST_WORK);
        round.scenarios = mixture_scenarios(round.budget, game, &mixture, 1);
        round.encounters = encounters_of(round.budget, game, &mixture, &round.scenarios);
        const Prospect *prospects = mixture_prospects(round.budget, game, &mixture);
        double value = value_of(&mixture, prospects);
        if (isnan(game->result->regret) && value > game->result->objective.value)
            publish(game, &mixture, prospects, NAN, false);
        if (!find_replies(&round, &schedules, value)) return;
        double best = round.best[0].value;
        double untried = round.has_village ? game->result->bound : caravan_coins(schedules.rest);
        bool proven = round.work <= MOST_WORK && untried <= best + 1e-9;
        /* The answer in hand may have no measured regret. Then a mixture that loses money must be no worse.
         */
        bool is_better = isnan(game->result->regret)
                             ? value >= fmin(0, game->result->objective.value) || best - value <= 1
                             : best - value < game->result->regret;
        if (is_better) publish(game, &mixture, prospects, best - value, proven);
        if (game->players > 2 && best - value <= CLOSE_ENOUGH) return;
        round.work += (int64_t)fmin(4 * balancing_work(game, mixture.count + ADDED_A_ROUND), MOST_WORK);
        if (best - value < WORTH_ADDING || mixture.count + ADDED_A_ROUND > MOST_PLANS ||
            round.work > MOST_WORK)
            return;
        for (const Reply *reply = round.best;
             reply < round.best + ADDED_A_ROUND && reply->value >= value + WORTH_ADDING; reply++)
            mixture.plans[mixture.count++] = plan_copy(game->budget, reply->plan, reply->plan->length);
        mixture_balance(round.budget, game, &mixture);
        budget_clear(round.budget);
    }
}
