/* /solve for one player in known weather. */
#include "operations/solve_known.h"

#include "operations/alternatives.h"
#include "read/plan.h"
#include "read/restriction.h"
#include "write/play.h"

static void warn_of_purchases(Field field, const CaravanPlan *plan) {
    for (int day = 0; day < plan->length; day++) {
        const CaravanStep *step = plan->steps[day];
        bool buys = step->buy.water || step->buy.food;
        for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) buys |= step->buy_items[i] > 0;
        if (!buys) continue;
        FIELD_WARN(field, "purchases_ignored",
                   "The plan's own purchases were ignored. Use /simulate to check them.");
        return;
    }
}

static CaravanSolution *find_solution(const Game *game, const Options *options) {
    Call *call = game->call;
    Field route = field_get(field_root(call), "route"), plan = field_get(field_root(call), "plan");
    if (route.value && plan.value)
        FIELD_FAIL(route, "ambiguous", "A plan already fixes the route. Give one of the two.");
    if (options->method == METHOD_MILP &&
        (route.value || plan.value || field_get(field_root(call), "buy").value))
        FIELD_FAIL(field_get(options->field, "method"), "unsupported",
                   "milp solves whole levels. Use search with buy, a route or a plan.");
    CaravanRestriction restriction = read_restriction(game);
    if (plan.value) {
        restriction.plan = read_plan(game, plan);
        warn_of_purchases(plan, restriction.plan);
    }
    CaravanSolution *solution;
    call_check(call, options->method == METHOD_MILP
                         ? caravan_solve_milp(call->budget, game->level, &solution)
                         : caravan_solve_restricted(call->budget, game->level, &restriction, &solution));
    return solution;
}

json_t *solve_known(const Game *game, const Options *options) {
    const CaravanSolution *solution = find_solution(game, options);
    const CaravanPlay *play = solution->play;
    json_t *reply = reply_open(game->call, "known", solution->status, solution->stopped);
    if (solution->reason) put(reply, "reason", write_reason(solution->reason));
    put(reply, "objective", play ? write_money(play->payoff) : NULL);
    put(reply, "bound", solution->reason ? NULL : write_money(solution->bound));
    json_t *strategy = write_strategy(game, play);
    if (play) {
        put(strategy, "direct_funds", solution->has_direct ? write_money(solution->direct_funds) : NULL);
        put(strategy, "gain",
            solution->has_direct ? write_money(play->payoff - solution->direct_funds) : NULL);
    }
    put(reply, "strategy", strategy);
    put_outcome(reply, &game->level_map, play);
    int64_t nodes = solution->nodes + put_alternatives(reply, game, options, solution);
    return reply_close(game->call, reply, nodes);
}
