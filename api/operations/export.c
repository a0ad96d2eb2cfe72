/* /export: the level's integer program, for other solvers. */
#include "operations/operations.h"

#include "read/level.h"
#include "read/options.h"

#include <caravan/solve.h>

json_t *operation_export(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "format"));
    read_options(request);
    field_choice(field_get(request, "format"), NAMES("lp"), 0);
    Game game = read_game(request);
    const char *text;
    CaravanError error = caravan_export_lp(call->budget, game.level, &text);
    if (error == CARAVAN_LIMIT) field_check(field_get(request, "map"), error);
    call_check(call, error);
    call->content_type = "text/plain; charset=utf-8";
    text_add(&call->out, text);
    return NULL;
}
