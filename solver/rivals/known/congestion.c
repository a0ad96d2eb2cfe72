/* A mixture for three or more players, from a simpler game in which the others never drop out.
 *
 * There only the others' schedules matter. Each of them burns some extra boxes of mine, independently, so
 * the total is a convolution, and my best spare stock weighs its cost against the risk of running out.
 *
 * State: the odds of each schedule. They follow the replicator dynamics, with steps that shorten whenever a
 * schedule's advantage changes sign and lengthen while it does not.
 * Cost: for each step, the schedules in play squared, and a small convolution for each.
 * Why it is right: nothing here is trusted; the caller measures the result in the real game. */
#include "rivals/known/congestion.h"

#include "play/play.h"

#include <math.h>

enum { MOST_CANDIDATES = 2000, MOST_ENTRIES = 300, STEPS_AN_ENTRY = 25, LAST_STEPS = 300, NEAR_BURNS = 8 };
/* A road that nobody takes needs no spare box, so odds of a few in a million can be what keeps others off it.
 */
#define LEAST_ODDS 1e-8
#define ENTRY_ODDS 1e-4
#define WORTH_ENTERING 0.5
#define FIRST_RATE 1e-3
#define LONGEST_STEP 0.5

/* What a crowd takes from a player. */
typedef struct {
    Pair boxes;
    double probability;
} Burn;

typedef LIST(Burn) Burns; /* the least first */

typedef struct {
    const Schedule *schedule;
    /* What one player on this schedule takes from one on each other. NULL until it comes into play. */
    Harm *harms;
    double odds, value, advantage, rate;
    Pair spare;
} Candidate;

static void measure_harm(const Game *game, const Candidate *all, int count, Candidate *candidate) {
    const CaravanPlan *plan = candidate->schedule->plan;
    candidate->harms = NEW(game->budget, Harm, count);
    for (int i = 0; i < count; i++)
        candidate->harms[i] = plan_harm(game->model, all[i].schedule->plan, plan, plan->length);
}

static void add_burn(CaravanBudget *budget, Burns *burns, Pair boxes, double probability) {
    int at = burns->count;
    for (; at > 0; at--) {
        Pair excess = pair_sub(burns->items[at - 1].boxes, boxes);
        if (pair_is_zero(excess)) {
            burns->items[at - 1].probability += probability;
            return;
        }
        int64_t size = excess.water + excess.food;
        if (size < 0 || (size == 0 && excess.water < 0)) break;
    }
    PUSH(budget, *burns) = (Burn){0};
    for (int i = burns->count - 1; i > at; i--) burns->items[i] = burns->items[i - 1];
    burns->items[at] = (Burn){.boxes = boxes, .probability = probability};
}

static Burns convolve(CaravanBudget *budget, const Burns *a, const Burns *b) {
    Burns sum = {0};
    for (const Burn *x = a->items; x < a->items + a->count; x++)
        for (const Burn *y = b->items; y < b->items + b->count; y++)
            add_burn(budget, &sum, pair_add(x->boxes, y->boxes), x->probability * y->probability);
    return sum;
}

static void try_spare(const Model *model, Candidate *candidate, const Burns *burns, double alone,
                      Pair spare) {
    Pair stock = pair_add(candidate->schedule->plan->steps[0].buy, spare);
    CaravanMoney left = model->funds - pair_dot(model->opening.price, stock);
    double value = alone - caravan_coins(pair_dot(model->opening.price, spare));
    Pair refund = model_refund_price(model);
    double best_case = value + caravan_coins(pair_dot(refund, spare));
    if (left < 0 || best_case <= candidate->value || model_load(model, stock) > model->load_limit) return;
    double failure = caravan_coins(model_failure(model, left)), expected = best_case;
    for (int i = burns->count - 1; i >= 0 && expected > candidate->value; i--) {
        const Burn *burn = &burns->items[i];
        expected -= burn->probability * (pair_within(burn->boxes, spare)
                                             ? caravan_coins(pair_dot(refund, burn->boxes))
                                             : best_case - failure);
    }
    if (expected <= candidate->value) return;
    candidate->value = expected;
    candidate->spare = spare;
}

/* Sets the best spare stock against these burns, and its value. Burns of about one size differ in their
 * goods. */
static void choose_spare(const Model *model, Candidate *candidate, const Burns *burns, double alone) {
    Pair before = candidate->spare;
    candidate->value = -INFINITY;
    try_spare(model, candidate, burns, alone, before);
    for (int i = 0; i < burns->count; i++)
        for (int j = i; j >= 0 && j >= i - NEAR_BURNS; j--)
            if (j == i || !pair_within(burns->items[j].boxes, burns->items[i].boxes))
                try_spare(model, candidate, burns, alone,
                          pair_max(burns->items[i].boxes, burns->items[j].boxes));
}

static void evaluate(CaravanBudget *scratch, const Game *game, const Candidate *all, int count,
                     Candidate *candidate) {
    Burns by_one = {0};
    double taken = 0;
    for (const Candidate *other = all; other < all + count; other++) {
        if (other->odds == 0) continue;
        add_burn(scratch, &by_one, other->harms[candidate - all].boxes, other->odds);
        taken += other->odds * caravan_coins(other->harms[candidate - all].income);
    }
    Burns by_all = by_one;
    for (int others = 2; others < game->players; others++) by_all = convolve(scratch, &by_all, &by_one);
    choose_spare(game->model, candidate, &by_all,
                 caravan_coins(candidate->schedule->value) - (game->players - 1) * taken);
}

static void normalise(Candidate *all, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += all[i].odds;
    for (int i = 0; i < count; i++) all[i].odds /= sum;
}

/* Sets the values of the schedules in play, and returns their mean. */
static double evaluate_all(CaravanBudget *scratch, const Game *game, Candidate *all, int count) {
    double mean = 0;
    budget_clear(scratch);
    for (Candidate *candidate = all; candidate < all + count; candidate++) {
        if (candidate->odds == 0) continue;
        budget_poll(scratch);
        evaluate(scratch, game, all, count, candidate);
        mean += candidate->odds * candidate->value;
    }
    return mean;
}

/* Brings in the best schedule that is not in play, if it gains enough. One at a time keeps them few. */
static bool admit_one(CaravanBudget *scratch, const Game *game, Candidate *all, int count) {
    double floor = evaluate_all(scratch, game, all, count) + WORTH_ENTERING;
    Candidate *best = NULL;
    for (Candidate *idle = all; idle < all + count && caravan_coins(idle->schedule->value) > floor; idle++) {
        if (idle->odds > 0) continue;
        budget_poll(scratch);
        evaluate(scratch, game, all, count, idle);
        if (idle->value <= floor) continue;
        best = idle;
        floor = idle->value;
    }
    if (!best) return false;
    if (!best->harms) measure_harm(game, all, count, best);
    best->odds = ENTRY_ODDS;
    best->rate = FIRST_RATE;
    normalise(all, count);
    return true;
}

static void take_step(CaravanBudget *scratch, const Game *game, Candidate *all, int count) {
    double mean = evaluate_all(scratch, game, all, count);
    for (Candidate *candidate = all; candidate < all + count; candidate++) {
        if (candidate->odds == 0) continue;
        double advantage = candidate->value - mean;
        candidate->rate *= advantage * candidate->advantage < 0 ? 0.6 : 1.1;
        candidate->rate = fmin(candidate->rate, LONGEST_STEP / fmax(fabs(advantage), 5));
        candidate->advantage = advantage;
        candidate->odds *= 1 + candidate->rate * advantage;
        if (candidate->odds < LEAST_ODDS && advantage < 0) candidate->odds = 0;
    }
    normalise(all, count);
}

static void settle(CaravanBudget *scratch, const Game *game, Candidate *all, int count, int steps) {
    for (int step = 0; step < steps; step++) take_step(scratch, game, all, count);
}

static int count_in_play(const Candidate *all, int count) {
    int in_play = 0;
    for (int i = 0; i < count; i++) in_play += all[i].odds > 0;
    return in_play;
}

void congestion_solve(const Game *game, const Schedules *schedules, int most, Mixture *mixture) {
    int count = min_int(schedules->list.count, MOST_CANDIDATES);
    CaravanBudget *scratch = budget_scratch(game->budget);
    Candidate *all = NEW(game->budget, Candidate, count);
    for (int i = 0; i < count; i++) all[i].schedule = &schedules->list.items[i];
    measure_harm(game, all, count, all);
    all->odds = 1;
    all->rate = FIRST_RATE;
    for (int entry = 0; entry < MOST_ENTRIES; entry++) {
        if (count_in_play(all, count) == most || !admit_one(scratch, game, all, count)) {
            settle(scratch, game, all, count, LAST_STEPS);
            if (count_in_play(all, count) == most || !admit_one(scratch, game, all, count)) break;
        }
        settle(scratch, game, all, count, STEPS_AN_ENTRY);
    }
    settle(scratch, game, all, count, LAST_STEPS);
    evaluate_all(scratch, game, all, count);
    mixture->count = 0;
    for (const Candidate *candidate = all; candidate < all + count; candidate++) {
        if (candidate->odds == 0) continue;
        CaravanPlan *plan =
            plan_copy(game->budget, candidate->schedule->plan, candidate->schedule->plan->length);
        plan->steps[0].buy = pair_add(plan->steps[0].buy, candidate->spare);
        int at = mixture->count++;
        for (; at > 0 && mixture->odds[at - 1] < candidate->odds; at--) {
            mixture->plans[at] = mixture->plans[at - 1];
            mixture->odds[at] = mixture->odds[at - 1];
        }
        mixture->plans[at] = plan;
        mixture->odds[at] = candidate->odds;
    }
    budget_clear(scratch);
}
