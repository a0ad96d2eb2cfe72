/* Says what one schedule is up against when the other players draw their plans from a mixture.
 *
 * A draw gives each of the others one of the mixture's plans. With 100 plans and three others there are about
 * 170,000 draws, but few of them feel different to the schedule. All that it notices is how many of the
 * others share each of its steps, and that list of counts is the draw's pattern. Draws with one pattern are
 * merged into one scenario, with their probabilities added, and a plan is then played once for each scenario
 * and not for each draw.
 *
 * There is one catch. A rival who runs out of supplies drops out, and no longer crowds anyone. So a draw is
 * counted by its pattern only if each rival who shares a step is sure to last until then. Otherwise it is
 * doubtful, and the referee plays it. On a map with shops a crowd also changes prices, so nothing is merged.
 *
 * State: the merged scenarios, and the one that each pattern has led to.
 * Cost: a few additions for each draw, and a game for each new pattern or doubtful draw.
 * Why it is right: without shops, a payoff depends only on the stock and on each day's use and income, and
 * those follow from the pattern. A rival lasts if their stock covers what the draw burns when nobody drops
 * out, since dropping out only thins a crowd. */
#include "rivals/known/encounters.h"

#include "base/index.h"
#include "play/play.h"

#include <math.h>

/* A pattern counts the others who share each day's step, in three bits a day. */
enum { BITS_A_DAY = 3, PATTERN_DAYS = 21, DRAWS_A_GAME = 64, CACHE_BITS = 10 };
_Static_assert(CARAVAN_MAX_PLAYERS <= 1 << BITS_A_DAY, "a day's count fits its bits");

/* One of the mixture's plans, as the schedule meets it. */
typedef struct {
    uint64_t pattern;
    bool is_doubtful;  /* in every draw */
    Pair slack;        /* the boxes that the others may burn before its last shared day */
    const Pair *burns; /* by each of the mixture's plans until then; NULL if it lasts in any crowd */
} Meeting;

typedef struct {
    uint64_t pattern;
    int merged; /* counted from 1, so 0 is an empty entry */
} CachedPattern;

typedef struct {
    CaravanBudget *budget;
    Meeting *meetings;
    CachedPattern *cache; /* in front of `patterns` */
    Draws draws;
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

static const CaravanPlay *play_copies(CaravanBudget *budget, const Model *model, const CaravanPlan *plan,
                                      int count) {
    const CaravanPlan *copies[CARAVAN_MAX_PLAYERS];
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    for (int player = 0; player < count; player++) copies[player] = plan;
    play_together(budget, model, model->weather.known, copies, count, plays);
    return plays[0];
}

Encounters encounters_of(CaravanBudget *budget, const Game *game, const Mixture *mixture) {
    Encounters encounters = {.budget = budget, .game = game, .mixture = mixture};
    if (model_has_any_shop(game->model)) {
        encounters.all = mixture_scenarios(budget, game, mixture);
        return encounters;
    }
    Endurance *plans = encounters.plans = NEW(budget, Endurance, mixture->count);
    for (int i = 0; i < mixture->count; i++) {
        const CaravanPlan *plan = mixture->plans[i];
        plans[i] =
            (Endurance){.sure_day = play_copies(budget, game->model, plan, game->players)->plan->length - 1,
                        .lone_day = play_copies(budget, game->model, plan, 1)->plan->length - 1,
                        .burns = NEW(budget, const Pair *, PATTERN_DAYS + 1)};
    }
    return encounters;
}

static const Pair *burns_before(const Encounters *encounters, int who, int last_day) {
    const Mixture *mixture = encounters->mixture;
    const Pair **kept = &encounters->plans[who].burns[last_day];
    if (*kept) return *kept;
    Pair *burns = NEW(encounters->budget, Pair, mixture->count);
    for (int i = 0; i < mixture->count; i++)
        burns[i] = plan_harm(encounters->game->model, mixture->plans[who], mixture->plans[i], last_day).boxes;
    return *kept = burns;
}

static Meeting meeting_of(const Encounters *encounters, const CaravanPlan *plan, int who) {
    const Model *model = encounters->game->model;
    const CaravanPlan *other = encounters->mixture->plans[who];
    Meeting meeting = {0};
    int last_day = 0;
    for (int day = 1; day < plan->length; day++) {
        if (!plans_crowd(plan, other, day)) continue;
        if (day > encounters->plans[who].lone_day || day > PATTERN_DAYS)
            return (Meeting){.is_doubtful = true};
        meeting.pattern += UINT64_C(1) << BITS_A_DAY * (day - 1);
        last_day = day;
    }
    if (last_day <= encounters->plans[who].sure_day) return meeting;
    meeting.slack = pair_sub(other->steps[0].buy, plan_harm(model, other, plan, last_day).boxes);
    for (int day = 1; day < last_day; day++)
        meeting.slack = pair_sub(meeting.slack, plan_step_alone(model, other, day).use);
    meeting.burns = burns_before(encounters, who, last_day);
    return meeting;
}

/* The number of the merged scenario that the draw in hand belongs to. */
static int find_by_playing(Merger *merger) {
    const Game *game = merger->game;
    Scenario own = scenario_of(&merger->draws, 0);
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
        merger->key[size++] = row->acted_with != 0;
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

static bool may_drop_out(const Merger *merger, int player) {
    const Meeting *meeting = &merger->meetings[merger->draws.drawn[player]];
    if (!meeting->burns) return meeting->is_doubtful;
    Pair burn = {0, 0};
    for (int other = 1; other < merger->game->players; other++)
        if (other != player) burn = pair_add(burn, meeting->burns[merger->draws.drawn[other]]);
    return !pair_within(burn, meeting->slack);
}

static int find(Merger *merger) {
    uint64_t sum = 0;
    for (int player = 1; player < merger->game->players; player++) {
        if (may_drop_out(merger, player)) return find_by_playing(merger);
        sum += merger->meetings[merger->draws.drawn[player]].pattern;
    }
    CachedPattern *cached = &merger->cache[sum * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS)];
    if (cached->merged && cached->pattern == sum) return cached->merged - 1;
    int at = index_add(merger->budget, &merger->patterns, &sum, sizeof sum);
    if (at == merger->by_pattern.count) {
        int found = find_by_playing(merger);
        PUSH(merger->budget, merger->by_pattern) = found;
    }
    *cached = (CachedPattern){.pattern = sum, .merged = merger->by_pattern.items[at] + 1};
    return merger->by_pattern.items[at];
}

static void merge_draw(Draws *draws, double probability) {
    Merger *merger = draws->context;
    int at = find(merger);
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): find() adds the scenario if it is new. */
    merger->merged.items[at].probability += probability;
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

/* Whether some stock could be worth more than `floor`, even if the draws still to come leave it alone. */
static bool may_beat(const Merger *merger, CaravanMoney alone, double floor) {
    CaravanMoney most = max64(alone, merger->game->failure_bound);
    double margin = caravan_coins(most) - floor;
    for (int i = 0; i < merger->merged.count; i++)
        margin -= merger->merged.items[i].probability * caravan_coins(most - merger->most.items[i]);
    return margin > 0 && least_waste(merger, margin) < margin;
}

Scenarios encounters_merge(CaravanBudget *budget, const Encounters *encounters, const Schedule *schedule,
                           double floor, int64_t *work) {
    if (encounters->all.count) return encounters->all;
    const CaravanPlan *plan = schedule->plan;
    const Mixture *mixture = encounters->mixture;
    Merger merger = {.budget = budget,
                     .game = encounters->game,
                     .draws = {.budget = budget,
                               .mixture = mixture,
                               .players = encounters->game->players,
                               .visit = merge_draw,
                               .context = &merger},
                     .plan = plan,
                     .meetings = NEW(budget, Meeting, mixture->count),
                     .cache = NEW(budget, CachedPattern, 1 << CACHE_BITS),
                     .rows = NEW(budget, CaravanRow, plan->length),
                     .key = NEW(budget, int64_t, 4 * plan->length)};
    bool is_open = true;
    budget_poll(budget);
    for (int i = 0; i < mixture->count && is_open; i++) {
        if (mixture->odds[i] == 0) continue;
        merger.meetings[i] = meeting_of(encounters, plan, i);
        draws_visit(&merger.draws, i);
        is_open = may_beat(&merger, schedule->value, floor);
    }
    *work += merger.games + merger.draws.count / DRAWS_A_GAME;
    if (!is_open) return (Scenarios){0};
    scenarios_sort(&merger.merged);
    return merger.merged;
}

const Prospect *encounters_prospects(const Encounters *encounters) {
    const Mixture *mixture = encounters->mixture;
    Prospect *prospects = NEW(encounters->budget, Prospect, mixture->count);
    CaravanBudget *scratch = budget_scratch(encounters->budget);
    for (int i = 0; i < mixture->count; i++) {
        if (mixture->odds[i] == 0) continue;
        int64_t work = 0;
        Scenarios merged =
            encounters_merge(scratch, encounters, &(Schedule){.plan = mixture->plans[i]}, -INFINITY, &work);
        prospects[i] = scenarios_prospect(encounters->game, &merged, mixture->plans[i]);
        budget_clear(scratch);
    }
    return prospects;
}
