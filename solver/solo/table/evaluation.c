/* Pushes probability forwards through a strategy.
 *
 * State: for each day, the distinct standpoints, each with its probability, its mean funds and its least.
 * Cost: the standpoints reached, times the weathers. Funds are part of one only if the strategy uses them.
 * Why it is right: every step is the referee's, and payoffs are linear in funds, so means suffice for the
 * expectation. A strategy that ignores funds is legal exactly if the least funds cover every purchase. */
#include "solo/table/evaluation.h"

#include "base/parallel.h"
#include "solo/table/policy.h"

#include <string.h>

enum { NODES_A_TASK = 128 };

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    Evaluation result;
    const Strategy *strategy;
    int day;
    LIST(Mass) next;     /* tomorrow's, until they are merged and become nodes */
    int *slots;          /* a hash table of those: a position plus 1, or 0 */
    size_t slot_count;   /* a power of two */
    Standpoint *reached; /* by node and weather */
} Pass;

Branch evaluation_step(const Model *model, const Strategy *strategy, int day, Standpoint *standpoint,
                       CaravanSky sky) {
    Move move = strategy->decide(strategy->context, day, standpoint, sky);
    Player player = {.place = standpoint->place,
                     .stock = {standpoint->water, standpoint->food},
                     .funds = standpoint->purse};
    player.step.buy = move.buy;
    if (!pair_is_zero(move.buy)) referee_buy(model, day, &player, 1);
    player.step = move.step;
    if (move.resigns) player.fate = CARAVAN_FAILED;
    referee_act(model, day + 1, sky, &player, 1);
    referee_buy(model, day + 1, &player, 1);

    Branch branch = {0,
                     move.step.place,
                     (int32_t)move.buy.water,
                     (int32_t)move.buy.food,
                     move.step.action,
                     player.funds - standpoint->purse};
    if (player.fate == CARAVAN_ARRIVED) branch.gain = referee_payoff(model, &player) - standpoint->purse;
    if (player.fate != CARAVAN_PLAYING || day + 1 == model->days)
        branch.next = player.fate == CARAVAN_ARRIVED ? ENDS_IN_ARRIVAL : ENDS_IN_FAILURE;
    CaravanMoney purse =
        standpoint->purse == ANY_FUNDS ? ANY_FUNDS : player.funds - player.funds % strategy->purse_step;
    *standpoint = (Standpoint){player.place,
                               weather_after(&model->weather, standpoint->memory, sky),
                               (int32_t)player.stock.water,
                               (int32_t)player.stock.food,
                               purse,
                               move.note};
    return branch;
}

static void finish_game(Pass *pass, bool arrives, double probability, double funds,
                        CaravanMoney least_funds) {
    Evaluation *result = &pass->result;
    const Model *model = pass->model;
    result->expected += arrives ? funds : funds + probability * model_mean_failure(model, 0);
    CaravanMoney least = arrives ? least_funds : model_failure(model, least_funds);
    result->guaranteed = fmin(result->guaranteed, caravan_coins(least));
    result->can_fail |= !arrives;
    if (!arrives) return;
    result->success += probability;
    result->arrivals_mean += funds;
}

static void odds_at(const Pass *pass, const Node *node, double *odds) {
    const Strategy *strategy = pass->strategy;
    weather_odds(&pass->model->weather, pass->day + 1, node->mass.standpoint.memory, odds);
    for (CaravanSky sky = 0; strategy->today && pass->day == strategy->first_day && sky < CARAVAN_SKIES;
         sky++)
        odds[sky] = sky == *strategy->today;
}

/* The decisions are the costly part, and independent. Merging them is done in order, on one thread. */
static void decide_some(CaravanBudget *budget, void *context, int task) {
    (void)budget;
    Pass *pass = context;
    const Strategy *strategy = pass->strategy;
    int end = min_int((task + 1) * NODES_A_TASK, pass->next.count);
    for (int i = task * NODES_A_TASK; i < end; i++) {
        Node *node = &pass->result.days[pass->day][i];
        *node = (Node){pass->next.items[i]};
        double odds[CARAVAN_SKIES];
        odds_at(pass, node, odds);
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
            Standpoint *reached = &pass->reached[i * CARAVAN_SKIES + sky];
            *reached = node->mass.standpoint;
            if (odds[sky] > 0)
                node->branches[sky] = evaluation_step(pass->model, strategy, pass->day, reached, sky);
        }
    }
}

/* The position of a standpoint among tomorrow's. An Index would copy each key, and this is the serial part:
 * with one, level 4 takes about 7% longer. */
static int merge(Pass *pass, const Standpoint *standpoint) {
    uint64_t words[sizeof *standpoint / sizeof(uint64_t)], hash = 0;
    memcpy(words, standpoint, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = hash >> 32;; at++) {
        int *slot = &pass->slots[at & (pass->slot_count - 1)];
        if (!*slot) {
            PUSH(pass->budget, pass->next) = (Mass){*standpoint, .least_funds = INT64_MAX};
            *slot = pass->next.count;
        }
        if (memcmp(&pass->next.items[*slot - 1].standpoint, standpoint, sizeof *standpoint) == 0)
            return *slot - 1;
    }
}

static void follow(Pass *pass, const Mass *from, Branch *branch, const Standpoint *standpoint, double odds) {
    Pair bought = {branch->water_bought, branch->food_bought};
    if (pair_dot(model_site(pass->model, from->standpoint.place)->shop.price, bought) > from->least_funds)
        pass->result.outcome = OVERSPENDS;
    double probability = from->probability * odds,
           funds = from->funds * odds + probability * caravan_coins(branch->gain);
    CaravanMoney least_funds = from->least_funds + branch->gain;
    if (branch->next < 0) {
        finish_game(pass, branch->next == ENDS_IN_ARRIVAL, probability, funds, least_funds);
        return;
    }
    branch->next = merge(pass, standpoint);
    Mass *target = &pass->next.items[branch->next];
    target->probability += probability;
    target->funds += funds;
    target->least_funds = min64(target->least_funds, least_funds);
}

static void pass_day(Pass *pass, int day) {
    Evaluation *result = &pass->result;
    pass->day = day;
    int count = result->counts[day] = pass->next.count;
    result->days[day] = NEW_RAW(pass->budget, Node, count);
    pass->reached = NEW_RAW(pass->scratch, Standpoint, count * CARAVAN_SKIES);
    parallel_for(pass->budget, (int)ceil_div(count, NODES_A_TASK), decide_some, pass);
    for (pass->slot_count = 16; pass->slot_count < 2 * (size_t)count * CARAVAN_SKIES;) pass->slot_count *= 2;
    pass->slots = NEW(pass->scratch, int, pass->slot_count);
    pass->next.count = 0;
    for (int i = 0; i < count; i++) {
        Node *node = &result->days[day][i];
        double odds[CARAVAN_SKIES];
        if (i % 4096 == 0) budget_poll(pass->budget);
        odds_at(pass, node, odds);
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
            if (odds[sky] > 0)
                follow(pass, &node->mass, &node->branches[sky], &pass->reached[i * CARAVAN_SKIES + sky],
                       odds[sky]);
    }
    result->nodes += pass->next.count;
    budget_clear(pass->scratch);
}

Evaluation evaluate(CaravanBudget *budget, const Model *model, const Strategy *strategy, int64_t most_nodes) {
    int days = model->days;
    Pass pass = {budget,
                 budget_scratch(budget),
                 model,
                 {.guaranteed = INFINITY,
                  .days = NEW(budget, Node *, days + 1),
                  .counts = NEW(budget, int, days + 1)}};
    Evaluation *result = &pass.result;
    pass.strategy = strategy;
    Mass root = {strategy->first, 1, caravan_coins(strategy->first_funds), strategy->first_funds};
    int first = strategy->first_day;
    bool is_home = model_is_over(model, root.standpoint.place);
    result->first_funds = root.least_funds;
    if (first < days && !is_home)
        PUSH(budget, pass.next) = root;
    else
        finish_game(&pass, is_home, 1, root.funds, root.least_funds);
    for (int day = first; day < days && result->outcome == EVALUATED; day++) {
        budget_progress(budget, "evaluation", (double)day / days);
        pass_day(&pass, day);
        if (most_nodes && result->nodes > most_nodes) result->outcome = TOO_MANY_STATES;
    }
    result->arrivals_mean = result->success > 0 ? result->arrivals_mean / result->success : NAN;
    result->success = result->can_fail ? fmin(result->success, 1) : 1;
    return *result;
}
