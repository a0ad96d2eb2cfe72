#include "operations/solve.h"

#include "operations/operations.h"
#include "write/play.h"

static json_t *write_best_plan(const void *chart, const CaravanPlan *plan) {
    return write_plan(chart, plan);
}

json_t *operation_solve(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "route", "plan"));
    Options options = read_options(request);
    Game game = read_game(request);
    call->write_plan = write_best_plan;
    call->plan_context = &game.chart;
    return solve_known(&game, &options);
}
