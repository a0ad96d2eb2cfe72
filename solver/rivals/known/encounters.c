/* Merges the many draws of the other players into the few that differ for one schedule.
 *
 * State: the merged scenarios, and the one that each pattern of crowds has led to.
 * Cost: a look-up for each scenario, and a game for each new pattern or doubtful scenario.
 * Why it is right: without shops, a payoff depends only on the stock and on each day's use and income. Those
 * follow from the size of each day's crowd, which is a plain count if all who share a step with the schedule
 * are sure to last until then. The referee plays every other scenario. */
#include "rivals/known/encounters.h"

#include "base/index.h"
#include "play/play.h"

/* A pattern counts the others who share each day's step, in three bits a day. */
enum { BITS_A_DAY = 3, PATTERN_DAYS = 21, LOOK_UPS_A_GAME = 32, SCENARIOS_A_CHECK = 128 };
#define DOUBTFUL UINT64_MAX
_Static_assert(CARAVAN_MAX_PLAYERS <= 1 << BITS_A_DAY, "a day's count fits its bits");

typedef struct {
    CaravanBudget *budget;
    const Game *game;
    const CaravanPlan *plan;
    CaravanRow *rows;
    int64_t *key;
    Index seen, patterns;
    LIST(int) by_pattern;
    LIST(CaravanMoney) most; /* that any stock pays, for each merged scenario */
    LIST(Pair) used;         /* in all, likewise */
    Scenarios merged;
    int games;
} Merger;

Encounters encounters_of(CaravanBudget *budget, const Game *game, const Mixture *mixture,
                         const Scenarios *scenarios) {
    int *sure_days = NEW(budget, int, mixture->count);
    for (int i = 0; i < mixture->count; i++) {
        const CaravanPlan *copies[CARAVAN_MAX_PLAYERS];
        CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
        for (int player = 0; player < game->players; player++) copies[player] = mixture->plans[i];
        play_together(budget, game->model, game->model->weather.known, copies, game->players, plays);
        sure_days[i] = plays[0]->plan->length - 1;
    }
    return (Encounters){.game = game, .mixture = mixture, .scenarios = scenarios, .sure_days = sure_days};
}

static uint64_t pattern_of(const CaravanPlan *plan, const CaravanPlan *other, int sure_day) {
    uint64_t pattern = 0;
    for (int day = 1; day < plan->length && day < other->length; day++) {
        if (!steps_crowd(plan->steps[day - 1]->place, plan->steps[day], other->steps[day - 1]->place,
                         other->steps[day]))
            continue;
        if (day > sure_day || day > PATTERN_DAYS) return DOUBTFUL;
        pattern += UINT64_C(1) << BITS_A_DAY * (day - 1);
    }
    return pattern;
}

/* The number of the merged scenario that this one belongs to. */
static int find_by_playing(Merger *merger, const Scenario *scenario) {
    const Game *game = merger->game;
    Scenario own = {.profile = scenario->profile};
    own.profile.plans[0] = merger->plan;
    profile_daily_use(game, &own.profile, merger->rows);
    merger->games++;
    CaravanMoney payoff = game->model->funds;
    Pair used = {0, 0};
    size_t size = 0;
    for (const CaravanRow *row = merger->rows; row < merger->rows + merger->plan->length; row++) {
        merger->key[size++] = row->used.water;
        merger->key[size++] = row->used.food;
        merger->key[size++] = row->income;
        used = pair_add(used, row->used);
        payoff += row->income - pair_dot(game->model->opening.price, row->used);
    }
    int at = index_add(merger->budget, &merger->seen, merger->key, size * sizeof *merger->key);
    if (at == merger->merged.count) {
        PUSH(merger->budget, merger->merged) = own;
        PUSH(merger->budget, merger->used) = used;
        PUSH(merger->budget, merger->most) = max64(payoff, game->failure_bound);
    }
    return at;
}

static int find(Merger *merger, const Scenario *scenario, const uint64_t *patterns) {
    uint64_t sum = 0;
    for (int player = 1; player < merger->game->players; player++) {
        if (patterns[scenario->drawn[player]] == DOUBTFUL) return find_by_playing(merger, scenario);
        sum += patterns[scenario->drawn[player]];
    }
    int at = index_add(merger->budget, &merger->patterns, &sum, sizeof sum);
    if (at == merger->by_pattern.count) {
        int found = find_by_playing(merger, scenario);
        PUSH(merger->budget, merger->by_pattern) = found;
    }
    return merger->by_pattern.items[at];
}

/* A stock that loses less than `margin` coins must last through each scenario in which failing would lose
 * more. This is what such a stock wastes in the others. */
static double least_waste(const Merger *merger, double margin) {
    const Game *game = merger->game;
    Pair stock = {0, 0}, loss = pair_sub(game->model->opening.price, model_refund_price(game->model));
    for (int i = 0; i < merger->merged.count; i++)
        if (merger->merged.items[i].probability *
                caravan_coins(merger->most.items[i] - game->failure_bound) >=
            margin)
            stock = pair_max(stock, merger->used.items[i]);
    double waste = 0;
    for (int i = 0; i < merger->merged.count; i++)
        waste += merger->merged.items[i].probability *
                 caravan_coins(min64(pair_dot(loss, pair_excess(stock, merger->used.items[i])),
                                     merger->most.items[i] - game->failure_bound));
    return waste;
}

Scenarios encounters_merge(CaravanBudget *budget, const Encounters *encounters, const Schedule *schedule,
                           double floor, int64_t *work) {
    const CaravanPlan *plan = schedule->plan;
    Merger merger = {.budget = budget,
                     .game = encounters->game,
                     .plan = plan,
                     .rows = NEW(budget, CaravanRow, plan->length),
                     .key = NEW(budget, int64_t, 3 * plan->length)};
    uint64_t *patterns = NEW(budget, uint64_t, encounters->mixture->count);
    for (int i = 0; i < encounters->mixture->count; i++)
        patterns[i] = pattern_of(plan, encounters->mixture->plans[i], encounters->sure_days[i]);
    CaravanMoney most = max64(schedule->value, encounters->game->failure_bound);
    double bound = caravan_coins(most);
    int done = 0;
    budget_poll(budget);
    for (; done < encounters->scenarios->count && bound > floor; done++) {
        const Scenario *scenario = &encounters->scenarios->items[done];
        int at = find(&merger, scenario, patterns);
        merger.merged.items[at].probability += scenario->probability;
        bound -= scenario->probability * caravan_coins(most - merger.most.items[at]);
        if (done % SCENARIOS_A_CHECK == 0 && least_waste(&merger, bound - floor) >= bound - floor)
            bound = floor;
    }
    *work += merger.games + done / LOOK_UPS_A_GAME;
    return bound > floor ? merger.merged : (Scenarios){0};
}
