#include "operations/solve.h"

#include "operations/operations.h"

json_t *operation_solve(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "route", "plan"));
    Options options = read_options(request);
    Game game = read_game(request);
    return solve_known(&game, &options);
}
