/* Finds the next rule of a decision list.
 *
 * A rule takes over the examples that its tests cover and no earlier rule does, and on each it saves the
 * present choice's loss less its own. For a given choice, region and set of weathers, the tests are a box in
 * day, water, food and each item. With the other ranges fixed, the best one is the run of greatest sum in a
 * histogram of the savings, less the price of its bounds.
 *
 * State: the examples of one region, and a box that is improved one range at a time.
 * Cost: the examples, times the choices, the sets of weathers and a few rounds. Each region is a task.
 * Why it is sound: it is a greedy heuristic, and only suggests rules. */
#include "solo/playbook/learning.h"

#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 2, MOST_REGIONS = 6, MOST_BINS = 4096 };

/* Fitting a range to this many examples takes as long as playing a morning. */
enum { EXAMPLES_A_MORNING = 6 };

/* One for each axis, and four to a word. */
enum { WORDS = (AXES + 3) / 4 };
typedef union {
    int16_t at[4 * WORDS];
    uint64_t words[WORDS];
} Bins;

typedef struct {
    const Bins *bins;
    float saving;
} Point;

typedef struct {
    Bins least, most;
    double saving; /* less the price of its bounds */
} Box;

typedef struct {
    const Lessons *lessons;
    Prices prices;
    const float *present; /* by example: the loss under the list as it is; NAN if an earlier rule takes it */
    Bins *example_bins;   /* by example */
    int regions[MOST_REGIONS + 1]; /* -1 is anywhere */
    int axes[AXES], axis_count;    /* those that vary in this level */
    int bins[AXES], widths[AXES];
    Suggestion best[MOST_REGIONS + 1];
} Search;

typedef struct {
    Point *items;
    int count;
    double most; /* what they would save if only those that gain were covered */
    double *histogram;
    int64_t work;
} Points;

/* A bin's top bit is set before subtracting, and stays set unless the result would be negative. */
static inline bool holds(const Box *box, const Bins *bins) {
    const uint64_t tops = UINT64_C(0x8000800080008000);
    uint64_t inside = tops;
    for (int i = 0; i < WORDS; i++)
        inside &=
            ((bins->words[i] | tops) - box->least.words[i]) & ((box->most.words[i] | tops) - bins->words[i]);
    return inside == tops;
}

static double price_of_range(const Search *search, int least, int most, int axis) {
    bool has_least = least > 0, has_most = most < search->bins[axis] - 1;
    return search->prices.test *
           ((has_least || has_most) + (has_least && has_most) * TESTS_OF_A_SECOND_BOUND);
}

/* Makes it the box's range if that is better. `sums` has what lies below each bin. */
static void try_range(const Search *search, const double *sums, Box *box, int axis, int least, int most) {
    double saving = sums[most + 1] - sums[least] - price_of_range(search, least, most, axis);
    if (saving <= box->saving) return;
    box->saving = saving;
    box->least.at[axis] = (int16_t)least;
    box->most.at[axis] = (int16_t)most;
}

static void fit_range(const Search *search, Points *points, Box *box, int axis) {
    int bins = search->bins[axis], first = 0;
    double *sums = memset(points->histogram, 0, (size_t)(bins + 1) * sizeof *sums);
    Box open = *box;
    open.least.at[axis] = 0;
    open.most.at[axis] = MOST_BINS;
    for (const Point *point = points->items; point < points->items + points->count; point++)
        if (holds(&open, point->bins)) sums[point->bins->at[axis] + 1] += point->saving;
    points->work += points->count + bins;
    for (int i = 0; i < bins; i++) sums[i + 1] += sums[i];
    box->saving = -INFINITY;
    try_range(search, sums, box, axis, 0, bins - 1);
    for (int i = 0; i < bins; i++) {
        if (sums[i] <= sums[first]) first = i;
        if (sums[i + 1] <= sums[i]) continue;
        try_range(search, sums, box, axis, 0, i);
        try_range(search, sums, box, axis, first, i);
        try_range(search, sums, box, axis, i, bins - 1);
    }
    for (const int *i = search->axes; i < search->axes + search->axis_count; i++)
        if (*i != axis) box->saving -= price_of_range(search, box->least.at[*i], box->most.at[*i], *i);
}

static int day_of_most_gain(const Points *points, int days) {
    double *gains = memset(points->histogram, 0, (size_t)days * sizeof *gains);
    for (const Point *point = points->items; point < points->items + points->count; point++)
        if (point->saving > 0) gains[point->bins->at[DAY_AXIS]] += point->saving;
    int best = 0;
    for (int day = 1; day < days; day++)
        if (gains[day] > gains[best]) best = day;
    return best;
}

/* A box depends on where the fitting starts: with the days, with the water, or with the water on one day. The
 * last finds a rule that needs both tests at once. */
static Box fit_box(const Search *search, Points *points) {
    enum { DAYS_FIRST, WATER_FIRST, ONE_DAY, STARTS };
    Box best = {0};
    for (int start = 0; start < STARTS; start++) {
        Box box = {0};
        for (int axis = 0; axis < AXES; axis++) box.most.at[axis] = (int16_t)(search->bins[axis] - 1);
        if (start == ONE_DAY)
            box.least.at[DAY_AXIS] = box.most.at[DAY_AXIS] =
                (int16_t)day_of_most_gain(points, search->bins[DAY_AXIS]);
        int first = start != DAYS_FIRST;
        for (int turn = first; turn < first + ROUNDS * search->axis_count - 1; turn++)
            fit_range(search, points, &box, search->axes[turn % search->axis_count]);
        if (box.saving > best.saving) best = box;
    }
    return best;
}

static Rule rule_of(const Search *search, int choice, int region, unsigned skies, const Box *box) {
    Rule rule = search->lessons->choices[choice];
    rule.regions = region < 0 ? NULL : &search->lessons->region_ids[region];
    rule.region_count = region >= 0;
    rule.skies = skies;
    for (int axis = 0; axis < AXES; axis++) {
        *rule_bound(&rule, axis, LEAST) = (int64_t)box->least.at[axis] * search->widths[axis];
        if (box->most.at[axis] < search->bins[axis] - 1)
            *rule_bound(&rule, axis, MOST) = (int64_t)(box->most.at[axis] + 1) * search->widths[axis] - 1;
    }
    return rule;
}

static Bins bins_of(const Search *search, const Example *example) {
    int64_t counts[AXES] = {example->day, example->stock.water, example->stock.food, example->sandstorms,
                            example->day - example->sandstorms};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) counts[ITEM_AXIS + i] = example->items.count[i];
    Bins bins = {0};
    for (const int *axis = search->axes; axis < search->axes + search->axis_count; axis++)
        bins.at[*axis] = (int16_t)min64(counts[*axis] / search->widths[*axis], search->bins[*axis] - 1);
    return bins;
}

/* From the examples whose numbers are listed. */
static void gather_points(const Search *search, const int *numbers, int count, unsigned skies, int choice,
                          Points *points) {
    const Lessons *lessons = search->lessons;
    int use = lessons->choices[choice].use;
    points->most = points->count = 0;
    points->work += count;
    for (const int *i = numbers; i < numbers + count; i++) {
        const Example *example = &lessons->examples.items[*i];
        float saving = search->present[*i] - example->losses[choice];
        if (saving == 0 || !(skies >> example->sky & 1) || (use && !example->items.count[use - 1])) continue;
        points->items[points->count++] = (Point){&search->example_bins[*i], saving};
        if (saving > 0) points->most += saving;
    }
}

/* Any weather, then each one alone, then all but each one. */
static unsigned skies_of(int kinds, int number) {
    if (!number) return ALL_SKIES;
    unsigned one = 1U << (number - 1) % kinds;
    return number <= kinds ? one : ((1U << kinds) - 1) & ~one;
}

static void search_region(CaravanBudget *budget, void *context, int index) {
    Search *search = context;
    const Lessons *lessons = search->lessons;
    int region = search->regions[index], kinds = lessons->model->weather.kinds, count = 0;
    int *numbers = NEW_RAW(budget, int, lessons->examples.count);
    for (int i = 0; i < lessons->examples.count; i++)
        if (!isnan(search->present[i]) && (region < 0 || lessons->examples.items[i].location == region))
            numbers[count++] = i;
    Points points = {.items = NEW_RAW(budget, Point, count),
                     .histogram = NEW_RAW(budget, double, MOST_BINS + 1)};
    Suggestion *best = &search->best[index];
    for (int choice = 0; choice < lessons->choice_count; choice++) {
        budget_poll(budget);
        for (int set = 0; set <= (lessons->sees_weather ? 2 * kinds : 0); set++) {
            double price =
                search->prices.rule +
                search->prices.test *
                    (((region >= 0) != (lessons->choices[choice].action == CARAVAN_MINE)) + (set > 0));
            gather_points(search, numbers, count, skies_of(kinds, set), choice, &points);
            if (points.most - price <= best->saving && !set) break;
            if (points.most - price <= best->saving) continue;
            Box box = fit_box(search, &points);
            if (box.saving - price <= best->saving) continue;
            best->saving = box.saving - price;
            best->rule = rule_of(search, choice, region, skies_of(kinds, set), &box);
        }
    }
    best->work = points.work / EXAMPLES_A_MORNING;
}

static int choice_of(const Lessons *lessons, const Rule *rule) {
    int nearest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < lessons->choice_count; i++) {
        const Rule *choice = &lessons->choices[i];
        int64_t distance =
            llabs(choice->top_up.water - rule->top_up.water) + llabs(choice->top_up.food - rule->top_up.food);
        if (choice->action != rule->action || choice->to != rule->to || choice->use != rule->use ||
            distance >= least)
            continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

static bool fits(const Rule *rule, const Example *example) {
    return rule_fits_stock(rule, example->stock) &&
           rule_fits_day(rule, example->day, example->location, example->sky) &&
           rule_fits_counts(rule, example->items, example->day, example->sandstorms);
}

static float *present_losses(CaravanBudget *budget, const Lessons *lessons, const Rule *rules, int count,
                             int position) {
    float *losses = NEW_RAW(budget, float, lessons->examples.count);
    int choices[MOST_RULES + 1] = {0};
    for (int i = 0; i < count; i++) choices[i] = choice_of(lessons, &rules[i]);
    for (int i = 0; i < lessons->examples.count; i++) {
        const Example *example = &lessons->examples.items[i];
        int rule = 0;
        while (rule < count && !fits(&rules[rule], example)) rule++;
        losses[i] = rule < position ? NAN : example->losses[choices[rule]];
    }
    return losses;
}

/* Anywhere, and the regions where most is lost. Returns their number. */
static int choose_regions(CaravanBudget *budget, Search *search) {
    const Lessons *lessons = search->lessons;
    int regions = caravan_map_regions(lessons->model->map), count = 0;
    double *lost = NEW(budget, double, lessons->model->locations);
    for (int i = 0; i < lessons->examples.count; i++)
        if (!isnan(search->present[i])) lost[lessons->examples.items[i].location] += search->present[i];
    search->regions[count++] = -1;
    while (count <= MOST_REGIONS) {
        int worst = 0;
        for (int region = 1; region < regions; region++)
            if (lost[region] > lost[worst]) worst = region;
        if (lost[worst] <= search->prices.rule) break;
        lost[worst] = 0;
        search->regions[count++] = worst;
    }
    return count;
}

static void choose_bins(Search *search) {
    const Model *model = search->lessons->model;
    int64_t largest[AXES] = {model->days, model->capacity.water, model->capacity.food,
                             model->weather.counts_storms ? model->weather.max_sandstorms : 0,
                             model->weather.counts_storms ? model->days : 0};
    Items most = model_most_items(model, 0, (Items){0}, model->funds);
    for (int i = 0; i < model->item_count; i++) largest[ITEM_AXIS + i] = most.count[i];
    for (int axis = 0; axis < AXES; axis++) {
        search->widths[axis] = (int)(largest[axis] / MOST_BINS) + 1;
        search->bins[axis] = (int)(largest[axis] / search->widths[axis]) + 1;
        if (largest[axis]) search->axes[search->axis_count++] = axis;
    }
}

Suggestion learn_rule(CaravanBudget *budget, const Lessons *lessons, Prices prices, const Rule *rules,
                      int count, int position) {
    CaravanBudget *scratch = budget_scratch(budget);
    Search search = {.lessons = lessons,
                     .prices = prices,
                     .present = present_losses(scratch, lessons, rules, count, position)};
    choose_bins(&search);
    search.example_bins = NEW_RAW(scratch, Bins, lessons->examples.count);
    for (int i = 0; i < lessons->examples.count; i++)
        search.example_bins[i] = bins_of(&search, &lessons->examples.items[i]);
    int tasks = choose_regions(scratch, &search);
    parallel_for(scratch, tasks, search_region, &search);
    budget_clear(scratch);
    Suggestion best = {0};
    int64_t work = 0;
    for (int i = 0; i < tasks; i++) {
        work += search.best[i].work;
        if (search.best[i].saving > best.saving) best = search.best[i];
    }
    best.work = work;
    return best;
}
