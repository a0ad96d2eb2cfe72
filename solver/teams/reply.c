/* The best of a few one-player solves.
 *
 * A team's rank changes only after a day on which another arrives. So each such day, and the deadline, is a
 * candidate: a game that ends then, and pays the values of the rank that arriving then would have. If others
 * arrive on days 18 and 22, the candidates are rank 1 by day 18, rank 2 by day 22, and rank 3 by the
 * deadline.
 *
 * State: the candidates that have been solved.
 * Cost: a solve for each, but for one that is paid no more than the next.
 * Why it is right: values never rise with the rank, so a candidate's plan earns at least its payoff. And each
 * plan is in the candidate of its own rank, at its true payoff. */
#include "teams/reply.h"

#include "model/variants.h"
#include "solo/forward/solve.h"

#include <caravan/teams.h>

static ForwardResult solve_candidate(Replier *replier, int rank, int last_day) {
    for (int i = 0; i < replier->solved.count; i++)
        if (replier->solved.items[i].rank == rank && replier->solved.items[i].last_day == last_day)
            return replier->solved.items[i].best;
    CaravanBudget *budget = replier->budget, *tables = budget_scratch(budget);
    const Model *model =
        model_with_deadline(tables, model_at_rank(tables, replier->model, rank), last_day, 0);
    ForwardStart from = {.state = replier->state,
                         .has_bought = replier->has_bought,
                         .may_fail = model_failure(model, state_ceiling(model, &replier->state)) >= 0 &&
                                     !model_is_over(model, replier->state.place)};
    Candidate solved = {rank, last_day, forward_solve(budget, tables, model, &from, NULL)};
    budget_clear(tables);
    PUSH(budget, replier->solved) = solved;
    return solved.best;
}

ForwardResult team_reply(Replier *replier, const Arrivals *arrivals, int who) {
    const Model *model = replier->model;
    ForwardResult best = {0};
    int soonest = min_int(replier->state.day + model->to_end[replier->state.place], model->days);
    for (int day = soonest; day <= model->days; day++) {
        int rank = model_first_rank_like(model, arrivals_rank(arrivals, who, day));
        if (day < model->days && rank == model_first_rank_like(model, arrivals_rank(arrivals, who, day + 1)))
            continue;
        ForwardResult found = solve_candidate(replier, rank, day);
        if (found.plan && (!best.plan || found.payoff > best.payoff)) best = found;
    }
    return best;
}

static void find_best_replies(CaravanBudget *budget, const Model *model, Arrivals arrivals, double *payoffs) {
    Replier replier = {.budget = budget_scratch(budget), .model = model, .state = first_state(model)};
    for (int i = 0; i < arrivals.count; i++) {
        budget_progress(budget, "best replies", (double)i / arrivals.count);
        ForwardResult reply = team_reply(&replier, &arrivals, i);
        if (reply.plan) payoffs[i] = caravan_coins(reply.payoff);
    }
    budget_clear(replier.budget);
}

CaravanError caravan_best_replies(CaravanBudget *budget, const CaravanLevel *level, CaravanPlay *const *plays,
                                  int count, double *payoffs) {
    for (int i = 0; i < count; i++) payoffs[i] = NAN;
    RETURN_GUARDED(budget, find_best_replies(budget, model_compile_known_solo(budget, level),
                                             arrivals_of(budget, plays, count), payoffs));
}
