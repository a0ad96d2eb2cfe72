/* A choice's loss is what it is worth less than the best, if the teacher plays on from there. Over the
 * mornings that a playbook itself comes to, those losses add up to exactly what it earns less than the
 * teacher. */
#include "solo/playbook/lessons.h"

#include "base/index.h"

#include <stdlib.h>

/* A morning is left out if it is this unlikely and loses little. */
#define UNLIKELY 3e-5
#define SLIGHT_COINS 0.05

static void add_choice(Lessons *lessons, CaravanAction action, int to, Pair top_up) {
    if (lessons->choice_count == MOST_CHOICES) return;
    Rule *choice = &lessons->choices[lessons->choice_count++];
    *choice = (Rule)CARAVAN_RULE_FOR_ANY_STATE;
    choice->action = action;
    choice->to = to;
    choice->top_up = top_up;
}

/* The goals are the end, and the sites where the teacher is most often. */
static void choose_steps(CaravanBudget *budget, Rollouts *rollouts, const Visits *visits, Lessons *lessons) {
    enum { MOST_GOALS = 8 };
    const Model *model = rollouts->model;
    double *shares = NEW(budget, double, model->locations);
    for (int i = 0; i < visits->count; i++)
        shares[model_location(model, visits->items[i].state.place)] += visits->items[i].probability;
    add_choice(lessons, CARAVAN_MOVE, model_destination(model), (Pair){0, 0});
    add_choice(lessons, CARAVAN_STAY, 0, (Pair){0, 0});
    add_choice(lessons, CARAVAN_MINE, 0, (Pair){0, 0});
    for (int goals = 0; goals < MOST_GOALS; goals++) {
        int best = -1;
        for (int region = 0; region < caravan_map_regions(model->map); region++) {
            bool is_goal =
                model_is_mine(model, region) || model_is_village(model, region) || !model_is_uniform(model);
            if (is_goal && shares[region] > 0 && region != model->start &&
                (best < 0 || shares[region] > shares[best]))
                best = region;
        }
        if (best < 0) return;
        shares[best] = 0;
        navigator_add_goal(budget, &rollouts->navigator, best);
        add_choice(lessons, CARAVAN_MOVE, best, (Pair){0, 0});
    }
}

/* Each next stock to top up to is the teacher's likeliest, weighed by its distance from those chosen. */
static void choose_top_ups(CaravanBudget *budget, const Visits *visits, Lessons *lessons) {
    Index seen = {0};
    double *shares = NEW(budget, double, visits->count);
    for (const Visit *visit = visits->items; visit < visits->items + visits->count; visit++) {
        if (pair_is_zero(visit->bought)) continue;
        Pair target = pair_add(visit->state.stock, visit->bought);
        int at = index_add(budget, &seen, &target, sizeof target);
        shares[at] += visit->probability;
    }
    add_choice(lessons, CARAVAN_STAY, 0, (Pair){0, 0});
    while (lessons->choice_count < MOST_CHOICES) {
        const Pair *best = NULL;
        double most = 0;
        for (int i = 0; i < seen.keys.count; i++) {
            const Pair *target = seen.keys.items[i].bytes;
            int64_t nearest = INT64_MAX;
            for (const Rule *choice = lessons->choices; choice < lessons->choices + lessons->choice_count;
                 choice++)
                nearest = min64(nearest, llabs(choice->top_up.water - target->water) +
                                             llabs(choice->top_up.food - target->food));
            if (shares[i] * (double)nearest <= most) continue;
            most = shares[i] * (double)nearest;
            best = target;
        }
        if (!best) return;
        add_choice(lessons, CARAVAN_STAY, 0, *best);
    }
}

void lessons_open(CaravanBudget *budget, Rollouts *rollouts, const Visits *visits, Lessons lessons[LISTS]) {
    const Model *model = rollouts->model;
    int *ids = NEW_RAW(budget, int, caravan_map_regions(model->map));
    for (int region = 0; region < caravan_map_regions(model->map); region++) ids[region] = region;
    lessons[PURCHASES] =
        (Lessons){.model = model, .sees_weather = !model->buys_in_evening, .region_ids = ids};
    lessons[STEPS] = lessons[USES] = (Lessons){.model = model, .sees_weather = true, .region_ids = ids};
    choose_top_ups(budget, visits, &lessons[PURCHASES]);
    choose_steps(budget, rollouts, visits, &lessons[STEPS]);
    for (int item = 0; item <= model->item_count; item++) {
        add_choice(&lessons[USES], CARAVAN_STAY, 0, (Pair){0, 0});
        lessons[USES].choices[item].use = item;
    }
}

/* Keeps the example unless no choice matters there. A sure failure counts as losing all that is at stake. */
static void add_example(CaravanBudget *budget, Lessons *lessons, const Visit *visit, Pair stock,
                        const double *values) {
    const Model *model = lessons->model;
    double best = -INFINITY;
    for (int i = 0; i < lessons->choice_count; i++) best = fmax(best, values[i]);
    if (isinf(best)) return;
    Example example = {.day = visit->state.day + 1,
                       .location = model_location(model, visit->state.place),
                       .sandstorms = model->weather.counts_storms ? visit->state.memory : 0,
                       .sky = visit->sky,
                       .stock = stock,
                       .items = visit->state.items};
    double most = 0;
    for (int i = 0; i < lessons->choice_count; i++) {
        example.losses[i] = (float)(visit->probability * fmin(best - values[i], lessons->stake));
        most = fmax(most, example.losses[i]);
    }
    if (!(most > SLIGHT_COINS || (most > 0 && visit->probability > UNLIKELY))) return;
    /* Mornings that differ only in what no rule can test are one example. */
    int at = index_add(budget, &lessons->seen, &example, offsetof(Example, losses));
    if (at == lessons->examples.count) {
        PUSH(budget, lessons->examples) = example;
        return;
    }
    for (int i = 0; i < lessons->choice_count; i++)
        lessons->examples.items[at].losses[i] += example.losses[i];
}

static void add_purchase(CaravanBudget *budget, const Policy *teacher, const Visit *visit, Lessons *lessons) {
    const Shop *shop = model_shop(teacher->model, visit->state.day, visit->state.place);
    double values[MOST_CHOICES];
    for (int i = 0; i < lessons->choice_count; i++) {
        Pair buy = rule_top_up(teacher->model, shop, lessons->choices[i].top_up, &visit->state);
        State after = state_after_buying(&visit->state, shop->price, buy);
        values[i] =
            policy_choose(teacher, &after, visit->sky).value - caravan_coins(pair_dot(shop->price, buy));
    }
    add_example(budget, lessons, visit, visit->state.stock, values);
}

/* An action is worth what it earns with its best item, and an item likewise with its best action. */
static void add_step(CaravanBudget *budget, const Rollouts *rollouts, const Policy *teacher,
                     const Visit *visit, Lessons lessons[LISTS]) {
    Pair price = model_site(rollouts->model, visit->state.place)->shop.price;
    State state = state_after_buying(&visit->state, price, visit->bought);
    double actions[MOST_CHOICES], uses[MOST_CHOICES];
    for (int i = 0; i < MOST_CHOICES; i++) actions[i] = uses[i] = -INFINITY;
    for (int item = 0; item < lessons[USES].choice_count; item++)
        for (int i = 0; i < lessons[STEPS].choice_count; i++) {
            Step step = rule_step(&rollouts->navigator, &lessons[STEPS].choices[i], state.day + 1,
                                  state.place, visit->sky, item && state.items.count[item - 1] ? item : 0);
            double value = policy_step_value(teacher, &state, visit->sky, &step);
            actions[i] = fmax(actions[i], value);
            uses[item] = fmax(uses[item], value);
        }
    add_example(budget, &lessons[STEPS], visit, state.stock, actions);
    add_example(budget, &lessons[USES], visit, state.stock, uses);
}

void lessons_add(CaravanBudget *budget, const Rollouts *rollouts, const Policy *teacher, const Visits *visits,
                 Lessons lessons[LISTS]) {
    double stake = isinf(rollouts->most_loss) ? rollouts_stake(rollouts) : rollouts->most_loss;
    for (int list = 0; list < LISTS; list++) lessons[list].stake = stake;
    for (const Visit *visit = visits->items; visit < visits->items + visits->count; visit++) {
        if ((visit - visits->items) % 4096 == 0) budget_poll(budget);
        if (visit->probability < UNLIKELY / 16) continue;
        if (model_has_shop(rollouts->model, visit->state.day, visit->state.place))
            add_purchase(budget, teacher, visit, &lessons[PURCHASES]);
        add_step(budget, rollouts, teacher, visit, lessons);
    }
}

void lessons_add_own(CaravanBudget *budget, Values *values, const Visits *visits, Lessons lessons[LISTS]) {
    const Model *model = values->rollouts->model;
    for (int list = 0; list < LISTS; list++) {
        lessons[list].stake = INFINITY;
        for (const Visit *visit = visits->items; visit < visits->items + visits->count; visit++) {
            if (list == PURCHASES && !model_has_shop(model, visit->state.day, visit->state.place)) continue;
            double payoffs[MOST_CHOICES];
            for (int i = 0; i < lessons[list].choice_count; i++)
                payoffs[i] =
                    values_with_choice(values, visit->state, visit->sky, list, &lessons[list].choices[i]);
            Pair stock = pair_add(visit->state.stock, list == PURCHASES ? (Pair){0, 0} : visit->bought);
            add_example(budget, &lessons[list], visit, stock, payoffs);
        }
    }
}
