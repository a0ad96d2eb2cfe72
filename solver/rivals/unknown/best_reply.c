/* A best reply among heuristics (heuristic.h), by hill climbing on the day-0 purchase.
 *
 * Each kind of heuristic starts from its table's own purchase. That is then changed by one day's supplies,
 * by two, and so on while the gain rises, first upwards and failing that downwards.
 *
 * State: the best reply so far.
 * Cost: a simulation for each purchase tried, and one new table for the sharing heuristic.
 * Why it is right: every candidate plays the same weather, so their differences have little noise. The
 * result is only the best of those tried, and its gain is flattered by the choice, so the caller measures
 * it afresh. */
#include "rivals/unknown/best_reply.h"

#include "solo/table/build.h"

enum { MOST_DAYS_TUNED = 6 };

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    Reply *reply;
} Order;

static void build_agent(void *context) {
    const Order *order = context;
    Reply *reply = order->reply;
    reply->table_budget = budget_scratch(order->budget);
    reply->agent = heuristic_agent(reply->table_budget, order->model, &reply->heuristic, false);
}

Reply reply_new(CaravanBudget *budget, const Model *model, HeuristicKind kind, const double *shares) {
    Reply reply = {.heuristic = {.kind = kind, .shares = shares}};
    /* The try gives back a table that is left half built. */
    budget_resume_stop(budget, budget_try(budget, build_agent, &(Order){budget, model, &reply}));
    State start = first_state(model);
    reply.agent.opening = reply.heuristic.opening = policy_open(&reply.agent.policy, &start).buy;
    return reply;
}

void reply_discard(const Reply *reply) {
    if (reply->heuristic.kind == HEURISTIC_SHARING) budget_clear(reply->table_budget);
}

CaravanEstimate comparison_gain(const Comparison *comparison, const Agent *agent) {
    JointPolicy joint = *comparison->joint;
    if (comparison->unilateral) {
        joint.deviation = agent;
        joint.deviator = comparison->who;
    } else {
        joint.agents[comparison->who] = *agent;
    }
    Simulation after = simulation_run(comparison->scratch, &joint, comparison->sample);
    int whose = comparison->unilateral ? comparison->who : -1;
    return simulation_score(comparison->scratch, &after, whose, comparison->before);
}

/* Keeps the purchase if it is not `own`, and is better. */
static bool try_opening(const Comparison *comparison, Reply *reply, Pair own, Pair opening) {
    if (pair_is_zero(pair_sub(opening, own))) return false;
    Agent agent = {.policy = reply->agent.policy, .opening = opening};
    double gain = comparison_gain(comparison, &agent).value;
    if (gain <= reply->gain) return false;
    reply->gain = gain;
    reply->agent.opening = reply->heuristic.opening = opening;
    return true;
}

/* Adds a day's supplies at a time, or with a `direction` of -1 takes them away. False if none gained. */
static bool climb(const Comparison *comparison, Reply *reply, int direction) {
    const Model *model = comparison->joint->model;
    Pair own = reply->agent.opening;
    int days = 1;
    while (days <= MOST_DAYS_TUNED &&
           try_opening(comparison, reply, own, heuristic_opening(model, own, direction * days)))
        days++;
    return days > 1;
}

/* Tables foresee no queues and no crowds at a border, so the best day-0 purchase is found by play. */
static void tune_opening(const Comparison *comparison, Reply *reply, double to_beat) {
    const Model *model = comparison->joint->model;
    Pair own = reply->agent.opening;
    reply->gain = comparison_gain(comparison, &reply->agent).value;
    /* A guarantee gains nothing from more boxes until there are enough, so a loss proves nothing. */
    for (int days = 1; model->weather.is_worst_case && days <= MOST_DAYS_TUNED; days++)
        if (try_opening(comparison, reply, own, heuristic_opening(model, own, days))) break;
    try_opening(comparison, reply, own, heuristic_opening_for_crowd(model, own, model->players));

    double reach = MOST_DAYS_TUNED * caravan_coins(pair_dot(model->opening.price, heuristic_day(model)));
    if (reply->gain + reach > to_beat && !climb(comparison, reply, 1)) climb(comparison, reply, -1);
}

static Reply sharing_reply(CaravanBudget *budget, const Comparison *comparison) {
    const Model *model = comparison->joint->model;
    const double *shares =
        heuristic_shares(budget, model, comparison->before, comparison->who, !comparison->unilateral);
    return reply_new(budget, model, HEURISTIC_SHARING, shares);
}

Reply best_reply(CaravanBudget *budget, const Comparison *comparison, const Reply *common, bool may_share) {
    Reply best = {.gain = -INFINITY};
    for (int kind = may_share ? HEURISTIC_SHARING : HEURISTIC_ALONE; kind >= 0; kind--) {
        Reply reply = kind == HEURISTIC_SHARING ? sharing_reply(budget, comparison) : common[kind];
        tune_opening(comparison, &reply, fmax(best.gain, 0));
        reply_discard(reply.gain > best.gain ? &best : &reply);
        if (reply.gain > best.gain) best = reply;
    }
    return best;
}
