/* Hill climbing.
 *
 * State: a draft and its worth. A step tries a batch of small changes side by side, and takes the best.
 * Cost: a rollout for each change. It is counted in work and not in time, so every machine finds the same.
 * Why it is sound: a change is taken only if it gains, or loses less than the price of what it removes. */
#include "solo/playbook/tuning.h"

#include "base/parallel.h"

#include <string.h>

enum { MOST_CHANGES = 2 * MOST_RULES, TESTS_A_RULE = 10 };
#define LEAST_GAIN 0.02

typedef struct {
    const Rollouts *rollouts;
    int count;
    Draft *drafts;
    Outcome outcomes[MOST_CHANGES];
} Batch;

static Batch open_batch(const Tuner *tuner, CaravanBudget *scratch) {
    return (Batch){.rollouts = tuner->rollouts, .drafts = NEW_RAW(scratch, Draft, MOST_CHANGES)};
}

/* A copy of the draft for the caller to change. */
static Draft *add_change(const Tuner *tuner, Batch *batch) {
    return memcpy(&batch->drafts[batch->count++], &tuner->draft, sizeof tuner->draft);
}

static void roll_out(CaravanBudget *budget, void *context, int index) {
    Batch *batch = context;
    batch->outcomes[index] = rollout(budget, batch->rollouts, &batch->drafts[index], NULL, NULL);
}

/* Empties the batch. Returns the change that was taken because it gains more than `least_gain`, or -1. */
static int take_best(Tuner *tuner, Batch *batch, double least_gain) {
    parallel_for(tuner->budget, batch->count, roll_out, batch);
    int best = -1;
    double worth = tuner->worth + least_gain;
    for (int i = 0; i < batch->count; i++) {
        tuner->work += batch->outcomes[i].work;
        if (batch->outcomes[i].worth > worth) worth = batch->outcomes[best = i].worth;
    }
    batch->count = 0;
    if (best < 0) return best;
    tuner->draft = batch->drafts[best];
    tuner->worth = worth;
    return best;
}

void tuner_take(Tuner *tuner, const Draft *draft) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Outcome outcome = rollout(scratch, tuner->rollouts, draft, NULL, NULL);
    budget_clear(scratch);
    tuner->draft = *draft;
    tuner->worth = outcome.worth;
    tuner->work += outcome.work;
}

/* The numbers of a draft that move together: one, or the same bound on both goods. */
typedef struct {
    size_t offsets[GOODS]; /* in the draft, in bytes */
    int count;
    int64_t stride; /* of the first try */
} Knob;

static int64_t *number_at(Draft *draft, size_t offset) {
    return (int64_t *)(void *)((char *)draft + offset);
}

static bool is_set(int64_t number) {
    return number > 0 && number < INT64_MAX;
}

/* Tries both ways. A stride that gains is tried again, and one that does not shrinks. */
static void turn(Tuner *tuner, Batch *batch, Knob knob) {
    for (int64_t stride = knob.stride; stride > 0 && tuner->work < tuner->most_work;) {
        for (int64_t sign = -1; sign <= 1; sign += 2) {
            Draft *draft = add_change(tuner, batch);
            for (int i = 0; i < knob.count; i++) {
                int64_t *number = number_at(draft, knob.offsets[i]);
                *number = max64(*number + sign * stride, 0);
            }
        }
        if (take_best(tuner, batch, LEAST_GAIN) < 0) stride /= 3;
    }
}

static void turn_pair(Tuner *tuner, Batch *batch, const Pair *pair) {
    Pair day = model_daily_supplies(tuner->rollouts->model);
    int64_t stride = max64(max64(day.water, day.food), 1);
    size_t water = (size_t)((const char *)&pair->water - (const char *)&tuner->draft),
           food = water + sizeof pair->water;
    bool has_both = is_set(pair->water) && is_set(pair->food);
    if (has_both) turn(tuner, batch, (Knob){.offsets = {water, food}, .count = GOODS, .stride = stride});
    if (has_both) stride = max64(stride / 3, 1);
    if (is_set(pair->water)) turn(tuner, batch, (Knob){.offsets = {water}, .count = 1, .stride = stride});
    if (is_set(pair->food)) turn(tuner, batch, (Knob){.offsets = {food}, .count = 1, .stride = stride});
}

static void turn_count(Tuner *tuner, Batch *batch, const int64_t *count) {
    size_t offset = (size_t)((const char *)count - (const char *)&tuner->draft);
    if (is_set(*count)) turn(tuner, batch, (Knob){.offsets = {offset}, .count = 1, .stride = 1});
}

void tune_rule(Tuner *tuner, int list, int index) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch);
    const Rule *rule = &tuner->draft.lists[list][index];
    turn_pair(tuner, &batch, &rule->top_up);
    turn_pair(tuner, &batch, &rule->least_stock);
    turn_pair(tuner, &batch, &rule->most_stock);
    turn_count(tuner, &batch, &rule->least_day);
    turn_count(tuner, &batch, &rule->most_day);
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        turn_count(tuner, &batch, &rule->least_items[i]);
        turn_count(tuner, &batch, &rule->most_items[i]);
    }
    budget_clear(scratch);
}

void tune_all(Tuner *tuner) {
    for (int list = 0; list < LISTS; list++)
        for (int i = 0; i < tuner->draft.counts[list]; i++) tune_rule(tuner, list, i);
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch);
    turn_pair(tuner, &batch, &tuner->draft.buy);
    for (int i = 0; i < tuner->rollouts->model->item_count; i++) {
        const Item *item = model_item(tuner->rollouts->model, i);
        size_t offset = offsetof(Draft, buy_items) + (size_t)i * sizeof *tuner->draft.buy_items;
        if (item->is_sold) turn(tuner, &batch, (Knob){.offsets = {offset}, .count = 1, .stride = item->pack});
    }
    budget_clear(scratch);
}

void draft_insert(Draft *draft, int list, int index, const Rule *rule) {
    Rule *at = &draft->lists[list][index];
    memmove(at + 1, at, (size_t)(draft->counts[list]++ - index) * sizeof *at);
    *at = *rule;
}

static void draft_remove(Draft *draft, int list, int index) {
    Rule *at = &draft->lists[list][index];
    memmove(at, at + 1, (size_t)(--draft->counts[list] - index) * sizeof *at);
}

/* Adds a change for each test that the rule has, without that test. */
static void add_openings(const Tuner *tuner, Batch *batch, int list, int index) {
    const Rule *rule = &tuner->draft.lists[list][index];
    if (rule->regions) add_change(tuner, batch)->lists[list][index].regions = NULL;
    if (rule->skies != ALL_SKIES) add_change(tuner, batch)->lists[list][index].skies = ALL_SKIES;
    if (rule->least_day) add_change(tuner, batch)->lists[list][index].least_day = 0;
    if (rule->most_day < INT64_MAX) add_change(tuner, batch)->lists[list][index].most_day = INT64_MAX;
    if (rule->least_stock.water) add_change(tuner, batch)->lists[list][index].least_stock.water = 0;
    if (rule->least_stock.food) add_change(tuner, batch)->lists[list][index].least_stock.food = 0;
    if (rule->most_stock.water < INT64_MAX)
        add_change(tuner, batch)->lists[list][index].most_stock.water = INT64_MAX;
    if (rule->most_stock.food < INT64_MAX)
        add_change(tuner, batch)->lists[list][index].most_stock.food = INT64_MAX;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        if (rule->least_items[i]) add_change(tuner, batch)->lists[list][index].least_items[i] = 0;
        if (rule->most_items[i] < INT64_MAX)
            add_change(tuner, batch)->lists[list][index].most_items[i] = INT64_MAX;
    }
}

void prune(Tuner *tuner, bool tests_too) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Batch batch = open_batch(tuner, scratch);
    for (int list = 0; list < LISTS; list++)
        for (int i = tuner->draft.counts[list] - 1; i >= 0; i--) {
            draft_remove(add_change(tuner, &batch), list, i);
            if (take_best(tuner, &batch, -tuner->rule_price) >= 0 || !tests_too) continue;
            do add_openings(tuner, &batch, list, i);
            while (take_best(tuner, &batch, -tuner->rule_price / TESTS_A_RULE) >= 0);
        }
    budget_clear(scratch);
}
