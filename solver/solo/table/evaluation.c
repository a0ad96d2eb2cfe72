/* Pushes probability forwards through a strategy.
 *
 * Games that look the same to the strategy go on the same way, so they are merged into one node, however they
 * came about. A sunny day and then a hot one leave the same stock as the reverse.
 *
 * State: the nodes of two days, each with its probability, its mean funds and its least.
 * Cost: the nodes reached, times the weathers. Funds tell nodes apart only if the strategy uses them.
 * Why it is right: every step is the referee's, and payoffs are linear in funds, so means suffice for the
 * expectation. A strategy that ignores funds is legal exactly if the least funds cover every purchase. */
#include "solo/table/evaluation.h"

#include "base/parallel.h"
#include "solo/table/table.h"

#include <string.h>

enum { NODES_A_TASK = 256 };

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
    int *slots;           /* a hash table of tomorrow's nodes: a position plus 1, or 0 */
    size_t slot_count;    /* a power of two */
    size_t capacity;      /* the most slots that the buffers are made for */
} Pass;

static CaravanMoney purse_of(const Strategy *strategy, CaravanMoney funds) {
    if (!strategy->purse_step) return funds;
    return min64(funds - funds % strategy->purse_step, strategy->most_purse);
}

Branch evaluation_step(const Model *model, const Strategy *strategy, int day, Observation *seen,
                       CaravanSky sky) {
    Move move = {0};
    strategy->decide(strategy->context, day, seen, sky, &move);
    Player player = {
        .place = seen->place, .stock = {seen->water, seen->food}, .funds = seen->purse, .items = seen->items};
    player.step.buy = move.buy;
    if (!pair_is_zero(move.buy)) referee_buy(model, day, &player, 1);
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
                          .purse = seen->purse == ANY_FUNDS ? ANY_FUNDS : purse_of(strategy, player.funds)};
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
    int kinds = pass->model->weather.kinds, end = min_int((task + 1) * NODES_A_TASK, pass->today.count);
    for (int i = task * NODES_A_TASK; i < end; i++) {
        const Node *node = &pass->today.items[i];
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

static void follow(Pass *pass, const Node *from, Branch *branch, const Observation *reached, double odds) {
    Pair bought = {branch->water_bought, branch->food_bought};
    if (!pair_is_zero(bought))
        pass->result.overspends |=
            pair_dot(model_site(pass->model, from->seen.place)->shop.price, bought) > from->least_funds;
    Node games = {.probability = from->probability * odds,
                  .funds = from->funds * odds,
                  .least_funds = from->least_funds + branch->gain};
    if (branch->gain) games.funds += games.probability * caravan_coins(branch->gain);
    if (branch->next < 0) {
        finish_games(pass, branch->next == ENDS_IN_ARRIVAL, &games);
        return;
    }
    branch->next = merge(pass, reached);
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
        pass->capacity = pass->slot_count;
        pass->branches = NEW_RAW(pass->scratch, Branch, pass->capacity * 3 / 4);
        pass->reached = NEW_RAW(pass->scratch, Observation, pass->capacity * 3 / 4);
        pass->slots = NEW_RAW(pass->scratch, int, pass->capacity);
    }
    memset(pass->slots, 0, pass->slot_count * sizeof *pass->slots);
}

static void pass_day(Pass *pass) {
    int count = pass->today.count, kinds = pass->model->weather.kinds;
    make_room(pass, (size_t)count * kinds);
    parallel_for(pass->budget, (int)ceil_div(count, NODES_A_TASK), decide_some, pass);
    pass->tomorrow.count = 0;
    for (int i = 0; i < count; i++) {
        const Node *node = &pass->today.items[i];
        double odds[CARAVAN_MAX_SKIES];
        if (i % 4096 == 0) budget_poll(pass->budget);
        odds_at(pass, node, odds);
        for (size_t sky = 0, at = (size_t)i * kinds; sky < (size_t)kinds; sky++, at++)
            if (odds[sky] > 0) follow(pass, node, &pass->branches[at], &pass->reached[at], odds[sky]);
    }
    pass->result.nodes += pass->tomorrow.count;
}

static void pass_days(Pass *pass, const Watcher *watcher) {
    const Strategy *strategy = pass->strategy;
    bool is_watched = false;
    for (; pass->day < pass->model->days && (pass->today.count || is_watched); pass->day++) {
        if (strategy->prepare) strategy->prepare(pass->budget, strategy->context, pass->day);
        budget_progress(pass->budget, "evaluation", (double)pass->day / pass->model->days);
        pass_day(pass);
        pass->result.gave_up = strategy->most_nodes && pass->result.nodes > strategy->most_nodes;
        if (pass->result.overspends || pass->result.gave_up) return;
        EvaluatedDay day = {.day = pass->day,
                            .count = pass->today.count,
                            .nodes = pass->today.items,
                            .branches = pass->branches};
        is_watched = watcher && watcher->watch(watcher->context, &day);
        Nodes done = pass->today;
        pass->today = pass->tomorrow;
        pass->tomorrow = done;
    }
}

Evaluation evaluate(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                    const Watcher *watcher) {
    CaravanBudget *own = budget_scratch(budget);
    Pass pass = {.budget = own,
                 .scratch = budget_scratch(own),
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
        PUSH(own, pass.today) = root;
    pass_days(&pass, watcher);
    budget_clear(own);
    Evaluation *result = &pass.result;
    result->arrivals_mean = result->success > 0 ? result->arrivals_mean / result->success : NAN;
    result->success = result->can_fail ? fmin(result->success, 1) : 1;
    return *result;
}

double evaluation_worth(const Model *model, const Evaluation *evaluation) {
    if (evaluation->overspends || evaluation->gave_up) return -INFINITY;
    if (!model->weather.is_worst_case) return evaluation->expected;
    return evaluation->can_fail ? -INFINITY : evaluation->guaranteed;
}

CaravanScore evaluation_score(const Model *model, const Evaluation *evaluation) {
    if (model->weather.is_worst_case)
        return (CaravanScore){.objective = evaluation->guaranteed,
                              .success_probability = !evaluation->can_fail};
    return (CaravanScore){.objective = evaluation->expected, .success_probability = evaluation->success};
}
