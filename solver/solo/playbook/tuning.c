/* Hill climbing.
 *
 * State: a draft and its worth. A step tries a batch of small changes side by side, and takes the best.
 * Cost: a rollout for each change.
 * Why it is sound: a change is taken only if it gains, or loses less than the price of what it removes. */
#include "solo/playbook/tuning.h"

#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHANGES = MOST_RULES };
#define LEAST_GAIN 0.02

typedef struct {
    const Rollouts *rollouts;
    int count;
    Draft *drafts;
    Outcome outcomes[MOST_CHANGES];
} Batch;

static Batch open_batch(const Tuner *tuner, CaravanBudget *scratch, int most) {
    return (Batch){.rollouts = tuner->rollouts, .drafts = NEW_RAW(scratch, Draft, most)};
}

/* A copy of the draft for the caller to change. */
static Draft *add_change(const Tuner *tuner, Batch *batch) {
    return memcpy(&batch->drafts[batch->count++], &tuner->draft, sizeof tuner->draft);
}

static void roll_out(CaravanBudget *budget, void *context, int index) {
    Batch *batch = context;
    batch->outcomes[index] = rollout(budget, batch->rollouts, &batch->drafts[index], NULL, NULL);
}

/* Empties the batch. Returns the change that was taken because its score is the highest and over `least`, or
 * -1. */
static int take_best_over(Tuner *tuner, Batch *batch, double least) {
    parallel_for(tuner->budget, batch->count, roll_out, batch);
    int best = -1;
    for (int i = 0; i < batch->count; i++) {
        tuner->work->done += batch->outcomes[i].work;
        double score = batch->outcomes[i].worth - draft_price(&batch->drafts[i], tuner->prices);
        if (score <= least) continue;
        least = score;
        best = i;
    }
    batch->count = 0;
    if (best < 0) return best;
    tuner->draft = batch->drafts[best];
    tuner->worth = batch->outcomes[best].worth;
    return best;
}

static int take_best(Tuner *tuner, Batch *batch) {
    return take_best_over(tuner, batch, tuner_score(tuner) + LEAST_GAIN);
}

void tuner_measure(Tuner *tuner) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Outcome outcome = rollout(scratch, tuner->rollouts, &tuner->draft, NULL, NULL);
    budget_clear(scratch);
    tuner->worth = outcome.worth;
    tuner->work->done += outcome.work;
}

bool tuner_keep_better(Tuner *tuner, const Tuner *trial) {
    if (!(tuner_score(trial) > tuner_score(tuner) + LEAST_GAIN)) return false;
    tuner->draft = trial->draft;
    tuner->worth = trial->worth;
    return true;
}

/* Numbers of the tuner's draft that move together: the second by `ratio` for each step of the first. */
typedef struct {
    const int64_t *first, *second;
    double ratio;
    int64_t stride, least_stride;
} Knob;

static void shift(const Tuner *tuner, Draft *copy, const int64_t *number, int64_t by) {
    int64_t *twin = (int64_t *)(void *)((char *)copy + ((const char *)number - (const char *)&tuner->draft));
    *twin = max64(*twin + by, 0);
}

/* Tries both ways. A stride that gains is tried again, and one that does not shrinks. */
static void turn(Tuner *tuner, Knob knob) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch, 2);
    for (int64_t stride = knob.stride; stride >= max64(knob.least_stride, 1) && !tuner_is_spent(tuner);) {
        for (int64_t by = -stride; by <= stride; by += 2 * stride) {
            Draft *draft = add_change(tuner, &batch);
            shift(tuner, draft, knob.first, by);
            if (knob.second) shift(tuner, draft, knob.second, (int64_t)floor((double)by * knob.ratio));
        }
        if (take_best(tuner, &batch) < 0) stride /= 3;
    }
    budget_clear(scratch);
}

static bool is_set(int64_t number) {
    return number > 0 && number < INT64_MAX;
}

/* Full packs can only trade one good for the other. */
static void turn_pair(Tuner *tuner, const Pair *pair, bool is_purchase) {
    const Model *model = tuner->rollouts->model;
    Pair day = model_daily_supplies(model);
    int64_t stride = max64(max64(day.water, day.food), 1), least = tuner->rollouts->grain / 2;
    if (is_set(pair->water) && is_set(pair->food)) {
        turn(tuner, (Knob){&pair->water, &pair->food, 1, stride, least});
        if (is_purchase && model_load(model, pair_add(*pair, day)) > model->load_limit)
            turn(tuner, (Knob){&pair->water, &pair->food,
                               -(double)model->weight.water / (double)model->weight.food, stride, least});
        stride = max64(stride / 3, 1);
    }
    if (is_set(pair->water)) turn(tuner, (Knob){&pair->water, .stride = stride, .least_stride = least});
    if (is_set(pair->food)) turn(tuner, (Knob){&pair->food, .stride = stride, .least_stride = least});
}

void tune_rule(Tuner *tuner, int list, int index) {
    Rule *rule = &tuner->draft.lists[list][index];
    turn_pair(tuner, &rule->top_up, true);
    turn_pair(tuner, &rule->least_stock, false);
    turn_pair(tuner, &rule->most_stock, false);
    for (int axis = 0; axis < AXES; axis++)
        for (int side = 0; side < SIDES && axis != WATER_AXIS && axis != FOOD_AXIS; side++)
            if (*rule_bound(rule, axis, side) != open_bound(side))
                turn(tuner, (Knob){rule_bound(rule, axis, side), .stride = 1});
}

void tune_all(Tuner *tuner) {
    for (int list = 0; list < LISTS; list++)
        for (int i = 0; i < tuner->draft.counts[list]; i++) tune_rule(tuner, list, i);
    turn_pair(tuner, &tuner->draft.buy, true);
    for (int i = 0; i < tuner->rollouts->model->item_count; i++) {
        const Item *item = model_item(tuner->rollouts->model, i);
        if (item->is_sold) turn(tuner, (Knob){&tuner->draft.buy_items[i], .stride = item->pack});
    }
}

/* Adds a change for each test that the rule has, without that test. */
static void add_openings(Tuner *tuner, Batch *batch, int list, int index) {
    Rule *rule = &tuner->draft.lists[list][index];
    if (rule->regions) add_change(tuner, batch)->lists[list][index].regions = NULL;
    if (rule->skies != ALL_SKIES) add_change(tuner, batch)->lists[list][index].skies = ALL_SKIES;
    for (int axis = 0; axis < AXES; axis++)
        for (int side = 0; side < SIDES; side++)
            if (*rule_bound(rule, axis, side) != open_bound(side))
                *rule_bound(&add_change(tuner, batch)->lists[list][index], axis, side) = open_bound(side);
}

void prune(Tuner *tuner) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch, 2 + AXES * SIDES);
    for (int list = 0; list < LISTS; list++)
        for (int i = tuner->draft.counts[list] - 1; i >= 0; i--) {
            draft_remove(add_change(tuner, &batch), list, i);
            if (take_best(tuner, &batch) >= 0) continue;
            do add_openings(tuner, &batch, list, i);
            while (take_best(tuner, &batch) >= 0);
        }
    budget_clear(scratch);
}

void shorten(Tuner *tuner, int max_rules) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch, MOST_CHANGES);
    while (draft_rule_count(&tuner->draft) > max_rules) {
        for (int list = 0; list < LISTS; list++)
            for (int i = 0; i < tuner->draft.counts[list]; i++)
                draft_remove(add_change(tuner, &batch), list, i);
        if (take_best_over(tuner, &batch, -INFINITY) < 0) break;
        tune_all(tuner);
    }
    budget_clear(scratch);
}
