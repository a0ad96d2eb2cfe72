/* Finds the next rule of a decision list.
 *
 * A rule that goes first takes over the examples that its tests cover, and on each it saves the present
 * choice's loss less its own. For a given choice, region and set of weathers, the tests are a box in day,
 * water, food and each item. With the other ranges fixed, the best one is the run of greatest sum in a
 * histogram of the savings.
 *
 * State: the examples of one region, and a box that is improved one range at a time.
 * Cost: the examples, times the choices, the sets of weathers and a few rounds. Each region is a task.
 * Why it is sound: it is a greedy heuristic, and only suggests rules. */
#include "solo/playbook/learning.h"

#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

enum { DAY, WATER_AXIS, FOOD_AXIS, ITEM_AXIS, AXES = ITEM_AXIS + CARAVAN_MAX_ITEMS };
enum { ROUNDS = 2, MOST_REGIONS = 12, MOST_BINS = 4096 };

/* A test is left open if closing it saves less than this many coins, or this share of the rule's saving. */
#define LEAST_SAVING_OF_A_TEST 0.3
#define LEAST_SHARE_OF_A_TEST 0.01

typedef struct {
    int16_t at[AXES]; /* bins */
    float saving;
} Point;

typedef struct {
    int axes; /* those of the level's items are the last */
    int least[AXES], most[AXES];
    double saving;
} Box;

typedef struct {
    const Lessons *lessons;
    const float *present;          /* by example: the loss under the list as it is */
    int regions[MOST_REGIONS + 1]; /* -1 is anywhere */
    int bins[AXES], widths[AXES];
    Rule best[MOST_REGIONS + 1];
    double savings[MOST_REGIONS + 1];
} Search;

static bool holds_besides(const Box *box, const Point *point, int axis) {
    bool holds = true;
    for (int i = 0; i < box->axes; i++)
        holds &= i == axis || (point->at[i] >= box->least[i] && point->at[i] <= box->most[i]);
    return holds;
}

static double sum_of(const double *histogram, int from, int to) {
    double sum = 0;
    for (int i = from; i <= to; i++) sum += histogram[i];
    return sum;
}

static void fit_range(const Point *points, int count, int bins, double *histogram, Box *box, int axis) {
    memset(histogram, 0, (size_t)bins * sizeof *histogram);
    for (const Point *point = points; point < points + count; point++)
        if (holds_besides(box, point, axis)) histogram[point->at[axis]] += point->saving;
    double best = 0, run = 0;
    int least = 0, most = bins - 1;
    for (int i = 0, first = 0; i < bins; i++) {
        if (run <= 0) {
            run = 0;
            first = i;
        }
        run += histogram[i];
        if (run <= best) continue;
        best = run;
        least = first;
        most = i;
    }
    double slight = fmax(LEAST_SAVING_OF_A_TEST, LEAST_SHARE_OF_A_TEST * best);
    box->least[axis] = sum_of(histogram, 0, least - 1) > -slight ? 0 : least;
    box->most[axis] = sum_of(histogram, most + 1, bins - 1) > -slight ? bins - 1 : most;
    box->saving = sum_of(histogram, box->least[axis], box->most[axis]);
}

static int day_of_most_gain(const Point *points, int count, int days, double *gains) {
    memset(gains, 0, (size_t)days * sizeof *gains);
    for (const Point *point = points; point < points + count; point++)
        if (point->saving > 0) gains[point->at[DAY]] += point->saving;
    int best = 0;
    for (int day = 1; day < days; day++)
        if (gains[day] > gains[best]) best = day;
    return best;
}

/* A box depends on where the fitting starts: with the days, with the water, or with the water on one day. The
 * last finds a rule that needs both tests at once. */
static Box fit_box(const Search *search, const Point *points, int count, double *histogram) {
    enum { DAYS_FIRST, WATER_FIRST, ONE_DAY, STARTS };
    Box best = {0};
    for (int start = 0; start < STARTS; start++) {
        Box box = {.axes = ITEM_AXIS + search->lessons->model->item_count};
        for (int axis = 0; axis < box.axes; axis++) box.most[axis] = search->bins[axis] - 1;
        if (start == ONE_DAY)
            box.least[DAY] = box.most[DAY] = day_of_most_gain(points, count, search->bins[DAY], histogram);
        int first = start == DAYS_FIRST ? DAY : WATER_AXIS;
        for (int turn = first; turn < first + ROUNDS * box.axes - 1; turn++)
            fit_range(points, count, search->bins[turn % box.axes], histogram, &box, turn % box.axes);
        if (box.saving > best.saving) best = box;
    }
    return best;
}

static int64_t upper_end(const Search *search, const Box *box, int axis) {
    return box->most[axis] == search->bins[axis] - 1
               ? INT64_MAX
               : (int64_t)(box->most[axis] + 1) * search->widths[axis] - 1;
}

static Rule rule_of(const Search *search, int choice, int region, unsigned skies, const Box *box) {
    Rule rule = search->lessons->choices[choice];
    rule.regions = region < 0 ? NULL : &search->lessons->region_ids[region];
    rule.region_count = region >= 0;
    rule.skies = skies;
    rule.least_day = box->least[DAY];
    rule.most_day = upper_end(search, box, DAY);
    rule.least_stock = (Pair){(int64_t)box->least[WATER_AXIS] * search->widths[WATER_AXIS],
                              (int64_t)box->least[FOOD_AXIS] * search->widths[FOOD_AXIS]};
    rule.most_stock = (Pair){upper_end(search, box, WATER_AXIS), upper_end(search, box, FOOD_AXIS)};
    for (int axis = ITEM_AXIS; axis < box->axes; axis++) {
        rule.least_items[axis - ITEM_AXIS] = (int64_t)box->least[axis] * search->widths[axis];
        rule.most_items[axis - ITEM_AXIS] = upper_end(search, box, axis);
    }
    return rule;
}

static Point point_of(const Search *search, const Example *example, float saving) {
    Point point = {.at = {(int16_t)example->day,
                          (int16_t)((int)example->stock.water / search->widths[WATER_AXIS]),
                          (int16_t)((int)example->stock.food / search->widths[FOOD_AXIS])},
                   .saving = saving};
    for (int i = 0; i < search->lessons->model->item_count; i++)
        point.at[ITEM_AXIS + i] = (int16_t)(example->items.count[i] / search->widths[ITEM_AXIS + i]);
    return point;
}

/* Returns their number, and in `most` what they would save if only those that gain were covered. */
static int gather_points(const Search *search, int region, unsigned skies, int choice, Point *points,
                         double *most) {
    const Lessons *lessons = search->lessons;
    int count = 0, use = lessons->choices[choice].use;
    *most = 0;
    for (int i = 0; i < lessons->examples.count; i++) {
        const Example *example = &lessons->examples.items[i];
        float saving = search->present[i] - example->losses[choice];
        if (saving == 0 || (region >= 0 && example->location != region) || !(skies >> example->sky & 1) ||
            (use && !example->items.count[use - 1]))
            continue;
        points[count++] = point_of(search, example, saving);
        if (saving > 0) *most += saving;
    }
    return count;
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
    int region = search->regions[index], kinds = lessons->model->weather.kinds;
    Point *points = NEW_RAW(budget, Point, lessons->examples.count);
    double *histogram = NEW_RAW(budget, double, MOST_BINS), *best = &search->savings[index];
    for (int choice = 0; choice < lessons->choice_count; choice++) {
        budget_poll(budget);
        for (int set = 0; set <= (lessons->sees_weather ? 2 * kinds : 0); set++) {
            double most;
            int count = gather_points(search, region, skies_of(kinds, set), choice, points, &most);
            if (most <= *best && !set) break;
            if (most <= *best) continue;
            Box box = fit_box(search, points, count, histogram);
            if (box.saving <= *best * (set ? 1 + LEAST_SHARE_OF_A_TEST : 1)) continue;
            *best = box.saving;
            search->best[index] = rule_of(search, choice, region, skies_of(kinds, set), &box);
        }
    }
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

static float *present_losses(CaravanBudget *budget, const Lessons *lessons, const Rule *rules, int count) {
    float *losses = NEW_RAW(budget, float, lessons->examples.count);
    int choices[MOST_RULES + 1] = {0};
    for (int i = 0; i < count; i++) choices[i] = choice_of(lessons, &rules[i]);
    for (int i = 0; i < lessons->examples.count; i++) {
        const Example *example = &lessons->examples.items[i];
        int rule = 0;
        while (rule < count && !rule_fits(&rules[rule], example->day, example->location, example->sky,
                                          example->stock, example->items))
            rule++;
        losses[i] = example->losses[choices[rule]];
    }
    return losses;
}

/* Anywhere, and the regions where most is lost. Returns their number. */
static int choose_regions(CaravanBudget *budget, Search *search) {
    const Lessons *lessons = search->lessons;
    int regions = caravan_map_regions(lessons->model->map), count = 0;
    double *lost = NEW(budget, double, lessons->model->locations);
    for (int i = 0; i < lessons->examples.count; i++)
        lost[lessons->examples.items[i].location] += search->present[i];
    search->regions[count++] = -1;
    while (count <= MOST_REGIONS) {
        int worst = 0;
        for (int region = 1; region < regions; region++)
            if (lost[region] > lost[worst]) worst = region;
        if (lost[worst] < LEAST_SAVING_OF_A_TEST) break;
        lost[worst] = 0;
        search->regions[count++] = worst;
    }
    return count;
}

Rule learn_rule(CaravanBudget *budget, const Lessons *lessons, const Rule *rules, int count, double *saving) {
    CaravanBudget *scratch = budget_scratch(budget);
    const Model *model = lessons->model;
    Search search = {.lessons = lessons, .present = present_losses(scratch, lessons, rules, count)};
    int64_t largest[AXES] = {model->days, model->capacity.water, model->capacity.food};
    Items most = model_most_items(model, 0, (Items){0}, model->funds);
    for (int i = 0; i < model->item_count; i++) largest[ITEM_AXIS + i] = most.count[i];
    for (int axis = 0; axis < AXES; axis++) {
        search.widths[axis] = (int)(largest[axis] / MOST_BINS) + 1;
        search.bins[axis] = (int)(largest[axis] / search.widths[axis]) + 1;
    }
    int tasks = choose_regions(scratch, &search), best = 0;
    parallel_for(scratch, tasks, search_region, &search);
    for (int i = 1; i < tasks; i++)
        if (search.savings[i] > search.savings[best] * (best ? 1 : 1 + LEAST_SHARE_OF_A_TEST)) best = i;
    budget_clear(scratch);
    *saving = search.savings[best];
    return search.best[best];
}
