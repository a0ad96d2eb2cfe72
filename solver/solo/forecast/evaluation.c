/* Pushes probability forwards through a strategy.
 *
 * Games that look the same to the strategy go on the same way, so they are merged into one node, however they
 * came about. A sunny day and then a hot one leave the same stock as the reverse.
 *
 * While a strategy decides alike from day to day, the nodes keep their positions, and only new ones are
 * decided.
 *
 * State: the nodes of two days, each with its probability, its mean funds and its least.
 * Cost: the nodes reached, times the weathers. Funds tell nodes apart only if the strategy uses them.
 * Why it is right: every step is the referee's, and payoffs are linear in funds, so means suffice for the
 * expectation. A strategy that ignores funds is legal exactly if the least funds cover every purchase. */
#include "solo/forecast/evaluation.h"

#include "base/parallel.h"
#include "solo/table/table.h"

#include <string.h>

enum { NODES_A_TASK = 256, BUCKETS = 4096 };

typedef LIST(Node) Nodes;

typedef struct {
    CaravanBudget *budget, *scratch; /* the second holds the buffers of one day */
    const Model *model;
    const Strategy *strategy;
    Evaluation result;
    int day;
    Nodes today, tomorrow;
    Branch *branches;     /* [node][weather] */
    Observation *reached; /* likewise */
    int *order;           /* in which today's nodes are decided */
    int *slots;           /* a hash table of tomorrow's nodes: a position plus 1, or 0 */
    size_t slot_count;    /* a power of two */
    int settled;          /* the first nodes, whose branches stand from the day before */
    bool is_watched;      /* whether the watcher wants another day, even if no game is left */
    size_t capacity;      /* the most slots that the buffers are made for */
} Pass;

Branch evaluation_step(const Model *model, const Strategy *strategy, int day, Observation *seen,
                       CaravanSky sky) {
    Move move = {0};
    strategy->decide(strategy->context, day, seen, sky, &move);
    Player player;
    observe_player(seen, &player);
    if (!pair_is_zero(move.buy)) {
        player.step = (CaravanStep){.buy = move.buy};
        referee_buy(model, day, &player, 1);
    }
    player.step = move.step;
    if (move.resigns) player.fate = CARAVAN_FAILED;
    referee_play_alone(model, day + 1, sky, &player);

    Branch branch = {.place = move.step.place,
                     .water_bought = (int32_t)move.buy.water,
                     .food_bought = (int32_t)move.buy.food,
                     .action = (int16_t)move.step.action,
                     .item = (int16_t)move.step.use,
                     .gain = player.funds - seen->purse};
    if (player.fate == CARAVAN_ARRIVED) branch.gain = referee_payoff(model, &player) - seen->purse;
    if (player.fate != CARAVAN_PLAYING || day + 1 == model->days)
        branch.next = player.fate == CARAVAN_ARRIVED ? ENDS_IN_ARRIVAL : ENDS_IN_FAILURE;
    *seen = (Observation){.place = player.place,
                          .water = (int32_t)player.stock.water,
                          .food = (int32_t)player.stock.food,
                          .memory = (int16_t)weather_after(&model->weather, seen->memory, sky),
                          .note = (int16_t)move.note,
                          .items = player.items,
                          .purse = seen->purse == ANY_FUNDS ? ANY_FUNDS : player.funds};
    if (strategy->trim_purse && branch.next >= 0)
        seen->purse = strategy->trim_purse(strategy->context, day + 1, seen);
    return branch;
}

static void finish_games(Pass *pass, bool arrives, const Node *games) {
    Evaluation *result = &pass->result;
    CaravanMoney least = arrives ? games->least_funds : model_failure(pass->model, games->least_funds);
    result->guaranteed = fmin(result->guaranteed, caravan_coins(least));
    if (arrives) {
        result->expected += games->funds;
        result->success += games->probability;
        result->arrivals_mean += games->funds;
        return;
    }
    result->can_fail = true;
    if (games->probability > 0)
        result->expected +=
            games->probability * model_mean_failure(pass->model, games->funds / games->probability);
}

static void odds_at(const Pass *pass, const Node *node, double *odds) {
    const Strategy *strategy = pass->strategy;
    if (!strategy->today || pass->day != strategy->first_day) {
        weather_odds(&pass->model->weather, pass->day + 1, node->seen.memory, odds);
        return;
    }
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) odds[sky] = sky == *strategy->today;
}

/* The decisions are the costly part, and independent. Merging them is done in order, on one thread. */
static void decide_some(CaravanBudget *budget, void *context, int task) {
    (void)budget;
    const Pass *pass = context;
    int kinds = pass->model->weather.kinds,
        end = min_int((task + 1) * NODES_A_TASK, pass->today.count - pass->settled);
    for (int position = task * NODES_A_TASK; position < end; position++) {
        int i = pass->order[position];
        const Node *node = &pass->today.items[i];
        __builtin_prefetch(&pass->today.items[pass->order[min_int(position + 2, end - 1)]]);
        double odds[CARAVAN_MAX_SKIES];
        odds_at(pass, node, odds);
        for (CaravanSky sky = 0; (int)sky < kinds; sky++) {
            if (odds[sky] == 0) continue;
            size_t at = (size_t)i * kinds + sky;
            pass->reached[at] = node->seen;
            pass->branches[at] =
                evaluation_step(pass->model, pass->strategy, pass->day, &pass->reached[at], sky);
        }
    }
}

/* The position of an observation among tomorrow's nodes. An Index would copy each key, and this is the serial
 * part: with one, level 4 takes about 7% longer. */
static int merge(Pass *pass, const Observation *seen) {
    uint64_t words[sizeof *seen / sizeof(uint64_t)], hash = 0;
    memcpy(words, seen, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = hash >> 32;; at++) {
        int *slot = &pass->slots[at & (pass->slot_count - 1)];
        if (!*slot) {
            PUSH(pass->budget, pass->tomorrow) = (Node){.seen = *seen, .least_funds = INT64_MAX};
            *slot = pass->tomorrow.count;
            return *slot - 1;
        }
        if (memcmp(&pass->tomorrow.items[*slot - 1].seen, seen, sizeof *seen) == 0) return *slot - 1;
    }
}

/* `reached` is NULL if the branch already has its node. */
static void follow(Pass *pass, const Node *from, CaravanSky sky, Branch *branch, const Observation *reached,
                   double odds) {
    if (reached && branch->next >= 0) branch->next = merge(pass, reached);
    if (node_is_empty(from)) return;
    Pair bought = {branch->water_bought, branch->food_bought};
    if (!pair_is_zero(bought))
        pass->result.overspends |=
            pair_dot(model_site(pass->model, from->seen.place)->shop.price, bought) > from->least_funds;
    Node games = {.probability = from->probability * odds,
                  .funds = from->funds * odds,
                  .least_funds = from->least_funds + branch->gain};
    if (branch->gain) games.funds += games.probability * caravan_coins(branch->gain);
    Failure *likeliest = &pass->result.likeliest_failure;
    if (branch->next == ENDS_IN_FAILURE && games.probability >= likeliest->probability)
        *likeliest =
            (Failure){.day = pass->day, .seen = from->seen, .sky = sky, .probability = games.probability};
    if (branch->next < 0) {
        finish_games(pass, branch->next == ENDS_IN_ARRIVAL, &games);
        return;
    }
    Node *target = &pass->tomorrow.items[branch->next];
    target->probability += games.probability;
    target->funds += games.funds;
    target->least_funds = min64(target->least_funds, games.least_funds);
}

/* The buffers are kept from day to day, since fresh pages cost more than what is written in them. */
static void make_room(Pass *pass, size_t branches) {
    for (pass->slot_count = 16; pass->slot_count < branches + branches / 2;) pass->slot_count *= 2;
    if (pass->slot_count > pass->capacity) {
        budget_clear(pass->scratch);
        pass->settled = 0;
        pass->capacity = pass->slot_count;
        pass->branches = NEW_RAW(pass->scratch, Branch, pass->capacity * 3 / 4);
        pass->reached = NEW_RAW(pass->scratch, Observation, pass->capacity * 3 / 4);
        pass->order = NEW_RAW(pass->scratch, int, pass->capacity * 3 / 4);
        pass->slots = NEW_RAW(pass->scratch, int, pass->capacity);
    }
    memset(pass->slots, 0, pass->slot_count * sizeof *pass->slots);
}

static int bucket_of(const Node *node) {
    return (int)(((unsigned)node->seen.place * 509 + (unsigned)node->seen.water) % BUCKETS);
}

/* Nodes with one place and one count of water read the same rows of a table, so they are decided together. */
static void order_nodes(const Pass *pass) {
    const Node *nodes = pass->today.items;
    if (pass->today.count < 4 * BUCKETS || pass->settled) {
        for (int i = pass->settled; i < pass->today.count; i++) pass->order[i - pass->settled] = i;
        return;
    }
    int ends[BUCKETS + 1] = {0};
    for (int i = 0; i < pass->today.count; i++) ends[bucket_of(&nodes[i]) + 1]++;
    for (int bucket = 1; bucket < BUCKETS; bucket++) ends[bucket] += ends[bucket - 1];
    for (int i = 0; i < pass->today.count; i++) pass->order[ends[bucket_of(&nodes[i])]++] = i;
}

static void pass_day(Pass *pass) {
    int count = pass->today.count, kinds = pass->model->weather.kinds;
    bool is_steady = pass->day >= pass->strategy->steady_from && pass->day < pass->strategy->steady_to &&
                     !(pass->budget->switches & DECIDE_DAILY);
    if (!is_steady) pass->settled = 0;
    make_room(pass, (size_t)count * (kinds + is_steady));
    order_nodes(pass);
    parallel_for(pass->budget, (int)ceil_div(count - pass->settled, NODES_A_TASK), decide_some, pass);
    pass->tomorrow.count = 0;
    for (int i = 0; is_steady && i < count; i++) merge(pass, &pass->today.items[i].seen);
    for (int i = 0; i < count; i++) {
        const Node *node = &pass->today.items[i];
        double odds[CARAVAN_MAX_SKIES];
        if (i % 4096 == 0) budget_poll(pass->budget);
        odds_at(pass, node, odds);
        for (size_t sky = 0, at = (size_t)i * kinds; sky < (size_t)kinds; sky++, at++)
            if (odds[sky] > 0)
                follow(pass, node, (CaravanSky)sky, &pass->branches[at],
                       i < pass->settled ? NULL : &pass->reached[at], odds[sky]);
    }
    pass->settled = is_steady ? count : 0;
    pass->result.nodes += pass->tomorrow.count;
}

static bool goes_on(const Pass *pass) {
    return (pass->today.count || pass->is_watched) && !pass->result.overspends && !pass->result.gave_up;
}

static void advance(Pass *pass, const Watcher *watcher) {
    const Strategy *strategy = pass->strategy;
    if (strategy->prepare) strategy->prepare(pass->budget, strategy->context, pass->day);
    pass_day(pass);
    pass->result.gave_up = strategy->most_nodes && pass->result.nodes > strategy->most_nodes;
    if (!goes_on(pass)) return;
    EvaluatedDay day = {.day = pass->day++,
                        .count = pass->today.count,
                        .nodes = pass->today.items,
                        .branches = pass->branches};
    pass->is_watched = watcher && watcher->watch(watcher->context, &day);
    Nodes done = pass->today;
    pass->today = pass->tomorrow;
    pass->tomorrow = done;
}

static Pass open_pass(CaravanBudget *budget, const Model *model, const Strategy *strategy) {
    Pass pass = {.budget = budget,
                 .scratch = budget_scratch(budget),
                 .model = model,
                 .strategy = strategy,
                 .result.guaranteed = INFINITY,
                 .day = strategy->first_day};
    CaravanMoney funds = strategy_first_wealth(model, strategy);
    Node root = {
        .seen = strategy->first, .probability = 1, .funds = caravan_coins(funds), .least_funds = funds};
    bool is_over = model_is_over(model, root.seen.place);
    if (is_over || pass.day == model->days)
        finish_games(&pass, is_over, &root);
    else
        PUSH(budget, pass.today) = root;
    return pass;
}

/* A risk that is too small to show in the sum of the arrivals is still a risk. */
static Evaluation close_pass(const Pass *pass) {
    Evaluation result = pass->result;
    result.arrivals_mean = result.success > 0 ? result.arrivals_mean / result.success : NAN;
    result.success = result.can_fail ? fmin(result.success, nextafter(1, 0)) : 1;
    return result;
}

static void run_passes(CaravanBudget *budget, const Model *model, const Strategy *strategies, int count,
                       const Watcher *watcher, Evaluation *results) {
    CaravanBudget *own = budget_scratch(budget);
    Pass *passes = NEW_RAW(own, Pass, count);
    for (int i = 0; i < count; i++) passes[i] = open_pass(own, model, &strategies[i]);
    for (int day = count ? strategies->first_day : model->days; day < model->days; day++) {
        budget_progress(budget, "evaluation", (double)day / model->days);
        for (int i = 0; i < count; i++)
            if (goes_on(&passes[i])) advance(&passes[i], watcher);
    }
    for (int i = 0; i < count; i++) results[i] = close_pass(&passes[i]);
    budget_clear(own);
}

Evaluation evaluate(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                    const Watcher *watcher) {
    Evaluation result;
    run_passes(budget, model, strategy, 1, watcher, &result);
    return result;
}

void evaluate_together(CaravanBudget *budget, const Model *model, const Strategy *strategies, int count,
                       Evaluation *results) {
    run_passes(budget, model, strategies, count, NULL, results);
}

double evaluation_worth(const Model *model, const Evaluation *evaluation) {
    if (evaluation->overspends || evaluation->gave_up) return -INFINITY;
    if (!model->weather.is_worst_case) return evaluation->expected;
    return evaluation->can_fail ? -INFINITY : evaluation->guaranteed;
}
