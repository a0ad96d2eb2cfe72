/* Each operation reads call->root and returns its reply. */
#ifndef API_OPERATIONS_OPERATIONS_H
#define API_OPERATIONS_OPERATIONS_H

#include "wire/call.h"

json_t *operation_solve(Call *call);
json_t *operation_simulate(Call *call);
json_t *operation_advise(Call *call);
json_t *operation_choices(Call *call);
json_t *operation_read(Call *call);
json_t *operation_sweep(Call *call);
json_t *operation_generate(Call *call);
json_t *operation_export(Call *call);
json_t *operation_render(Call *call);
json_t *operation_routes(Call *call);
json_t *operation_tactics(Call *call);
json_t *operation_games(Call *call);
json_t *operation_puzzles(Call *call);

#endif
