#include "rivals/unknown/solve.h"

#include "model/reason.h"
#include "play/play.h"
#include "rivals/unknown/describe.h"
#include "rivals/unknown/iteration.h"
#include "solo/forecast/optimise.h"
#include "solo/table/build.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanReason *reason;
} Proof;

/* Without villages, a crowd cannot guarantee what a player alone cannot. With them, the boxes that a crowd
 * burns might make room for others, so only the calendar is proof. */
static void prove_infeasible(void *context) {
    Proof *proof = context;
    const Model *model = proof->model;
    proof->reason = reason_of_worst_timing(proof->budget, model);
    for (int region = 0; region < caravan_map_regions(model->map); region++)
        if (proof->reason || model_is_village(model, region)) return;
    CaravanBudget *scratch = budget_scratch(proof->budget);
    Agent agent = heuristic_agent(scratch, model, &(Heuristic){.kind = HEURISTIC_DIRECT}, false);
    State start = first_state(model);
    if (isinf(policy_open(&agent.policy, &start).value))
        proof->reason = optimum_reason(proof->budget, model, policy_can_carry(&agent.policy, start));
    budget_clear(scratch);
}

/* NULL if arrival is not ruled out. */
static const CaravanReason *rule_out(CaravanBudget *budget, const Model *model, JointSolution *solution) {
    Proof proof = {.budget = budget, .model = model};
    CaravanStop stopped =
        budget_try_to_improve(budget, solution->estimates.sample.games > 0, prove_infeasible, &proof);
    solution->stopped = stopped;
    return proof.reason;
}

typedef struct {
    CaravanBudget *budget;
    JointSolution *solution;
} Description;

static void describe(void *context) {
    const Description *description = context;
    JointEstimates *estimates = &description->solution->estimates;
    describe_players(description->budget, &description->solution->joint, estimates->sample,
                     estimates->figures);
}

void rivals_solve_unknown(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                          CaravanSolution *result) {
    const CaravanSky *skies = options->skies;
    JointSolution *solution =
        iteration_begin(budget, model, options->solution_concept == CARAVAN_COOPERATIVE, options->seed);
    if (model->weather.is_worst_case) result->reason = rule_out(budget, model, solution);
    if (result->reason) {
        result->status = CARAVAN_INFEASIBLE;
        return;
    }
    if (!solution->stopped) iteration_improve(budget, solution);
    if (!solution->stopped && options->wants_policy)
        solution->stopped = budget_try(budget, describe, &(Description){budget, solution});
    result->stopped = solution->stopped;
    int count = solution->joint.players;
    CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    if (solution->estimates.sample.games) simulation_plans(budget, &solution->joint, skies, plans, NULL);
    budget_clear(solution->tables);
    if (!solution->estimates.sample.games) return;
    play_together(budget, model, skies, (const CaravanPlan *const *)plans, count, plays);
    result->players = NEW(budget, CaravanRival *, count);
    result->regret = joint_solution_regret(solution);
    for (int i = 0; i < count; i++) {
        result->players[i] = COPY(budget, CaravanRival, &solution->estimates.figures[i], 1);
        result->players[i]->play = plays[i];
    }
    result->player_count = count;
    result->status = CARAVAN_FEASIBLE;
    result->objective = solution->estimates.total;
    result->samples = solution->estimates.sample.games;
    /* An answer that is cut short may have no regret to say how good it is. */
    if (result->stopped) result->upper_bound = count * caravan_coins(model_ceiling(model));
}
