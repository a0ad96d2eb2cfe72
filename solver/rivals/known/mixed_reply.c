/* A depth-first search over schedules, against every draw of the other players at once.
 *
 * The others feel a plan only through its steps, and through the days on which it buys anything at all. So a
 * schedule here fixes those two, and with them each day's use, income and price in every scenario. Scenarios
 * in which these agree are one case, and mixed_purchases.c then chooses the boxes.
 *
 * State: the schedule so far, and for each scenario its tallies and the state of the others.
 * Cost: the schedules whose bound beats the best plan, times the scenarios. That is exponential in the days.
 * Why it is right: it tries every schedule that arrives, and every one that gives up on day 0 or after a
 * day's mining, since giving up at any other time keeps no more money. In each scenario, the bound pays the
 * lowest price for every box that is used, and takes the best of three endings: having failed already,
 * failing after mining on every day that pays, and arriving alone from here on. */
#include "rivals/known/mixed_reply.h"

#include "model/variants.h"
#include "play/play.h"

/* Half a day of the referee, in the units of BestReply's work. */
enum { WORK_OF_A_HALF_DAY = 25 };

/* One scenario, by day. */
typedef struct {
    Opponents opponents;
    int *acted, *bought; /* the others' joint state, before and after the day's purchases */
    Tally *tallies;
    CaravanMoney *peaks; /* the most that the funds can have been, up to that day */
} Path;

typedef struct {
    CaravanBudget *budget, *scratch;
    const Game *game;
    const Scenarios *scenarios;
    Path *paths;
    CaravanPlan *schedule;
    Pair cheapest;
    CaravanMoney *to_mine; /* by day: the most that mining on the later days gains over what it uses */
    BestReply *best;
} Search;

/* Takes the step in every scenario, and returns the bound after it. */
static double take_step(const Search *search, int day, const Step *step) {
    const Model *model = search->game->model;
    double bound = 0, rest = game_most_to_come(search->game, day, step, search->cheapest, model->load_limit);
    for (int i = 0; i < search->scenarios->count; i++) {
        Path *path = &search->paths[i];
        int crowd, from = search->schedule->steps[day - 1].place;
        path->acted[day] = opponents_act(&path->opponents, path->bought[day - 1], day, from, step, &crowd);
        Step shared = step_in_crowd(*step, crowd);
        Tally tally = {.used = pair_add(path->tallies[day - 1].used, shared.use),
                       .earned = path->tallies[day - 1].earned + shared.income};
        path->tallies[day] = tally;
        CaravanMoney worth = model->funds + tally.earned - pair_dot(search->cheapest, tally.used);
        path->peaks[day] = max64(path->peaks[day - 1], worth);
        CaravanMoney failing = model_failure(model, max64(path->peaks[day], worth + search->to_mine[day]));
        bound += search->scenarios->items[i].probability *
                 fmax(caravan_coins(worth) + rest, caravan_coins(failing));
    }
    search->best->work -= (int64_t)WORK_OF_A_HALF_DAY * search->scenarios->count;
    return bound;
}

static void end_day(const Search *search, int day, bool buys) {
    CaravanStep *step = &search->schedule->steps[day];
    step->buy = (Pair){buys, 0};
    for (Path *path = search->paths; path < search->paths + search->scenarios->count; path++) {
        int buyers;
        path->bought[day] =
            opponents_buy(&path->opponents, path->acted[day], day, step->place, buys, &buyers);
        path->tallies[day].price = buys || !day
                                       ? shop_price(model_shop(search->game->model, day, step->place), buyers)
                                       : (Pair){0, 0};
    }
    search->best->work -= (int64_t)WORK_OF_A_HALF_DAY * search->scenarios->count;
}

static void try_ending(const Search *search, int day) {
    Index seen = {0};
    Case *cases = NEW(search->scratch, Case, search->scenarios->count);
    for (int i = 0; i < search->scenarios->count; i++) {
        const Tally *tallies = search->paths[i].tallies;
        Case *same = &cases[index_add(search->scratch, &seen, tallies, (size_t)(day + 1) * sizeof *tallies)];
        same->days = tallies;
        same->probability += search->scenarios->items[i].probability;
    }
    search->best->work -= (int64_t)WORK_OF_A_HALF_DAY * search->scenarios->count;
    search->schedule->length = day + 1;
    mixed_purchases(search->scratch, search->game->model, search->schedule, cases, seen.keys.count,
                    search->best);
    budget_clear(search->scratch);
}

static void try_steps(const Search *search, int day) {
    const Model *model = search->game->model;
    budget_poll(search->budget);
    Step step;
    FOR_EACH_STEP (step, model, day, model->weather.known[day - 1], search->schedule->steps[day - 1].place) {
        if (search->best->work < 0) return;
        if (take_step(search, day, &step) <= search->best->value + LEAST_GAIN) continue;
        search->schedule->steps[day] = step_in_plan(&step);
        if (step.arrives || step.income) try_ending(search, day);
        if (step.arrives || day == model->days) continue;
        for (int buys = 0; buys <= model_has_shop(model, day, step.place); buys++) {
            end_day(search, day, buys);
            try_steps(search, day + 1);
        }
    }
}

static Path open_path(CaravanBudget *budget, const Game *game, const Scenario *scenario) {
    const Model *model = game->model;
    OtherPlans others = {.plans = scenario->profile.plans + 1, .count = game->players - 1};
    CaravanMoney *peaks = NEW(budget, CaravanMoney, model->days + 1);
    peaks[0] = model->funds;
    return (Path){.peaks = peaks,
                  .opponents = opponents_start(budget, model, others),
                  .acted = NEW(budget, int, model->days + 1),
                  .bought = NEW(budget, int, model->days + 1),
                  .tallies = NEW(budget, Tally, model->days + 1)};
}

static CaravanMoney *mining_gains(CaravanBudget *budget, const Model *model, Pair price) {
    CaravanMoney *gains = NEW(budget, CaravanMoney, model->days + 1);
    for (int day = model->days; day > 0; day--) {
        gains[day - 1] = gains[day];
        for (int place = 0; place < model->places; place++) {
            if (!model_is_mine(model, place)) continue;
            Step step = model_step_at(model, day, model->weather.known[day - 1], CARAVAN_MINE, place);
            gains[day - 1] = max64(gains[day - 1], gains[day] + step.income - pair_dot(price, step.use));
        }
    }
    return gains;
}

bool mixed_reply(const Game *game, const Scenarios *scenarios, BestReply *best) {
    const Model *model = game->model;
    CaravanBudget *budget = budget_scratch(best->budget);
    Search search = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .game = game,
                     .scenarios = scenarios,
                     .paths = NEW_RAW(budget, Path, scenarios->count),
                     .schedule = plan_new(budget, model->days + 1),
                     .cheapest = model_cheapest_price(model_with_cheapest_shops(budget, model)),
                     .best = best};
    search.to_mine = mining_gains(budget, model, search.cheapest);
    for (int i = 0; i < scenarios->count; i++)
        search.paths[i] = open_path(budget, game, &scenarios->items[i]);
    search.schedule->steps[0].place = model->start;
    end_day(&search, 0, false);
    try_ending(&search, 0);
    if (model->days && !model_is_over(model, model->start)) try_steps(&search, 1);
    budget_clear(budget);
    return best->work >= 0;
}
