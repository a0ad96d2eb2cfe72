/* The table of operations. A new one is a file in operations/ and a row here. */
#include "operations/operations.h"
#include "api.h"

enum {
    PLAY_OPTIONS = OPTION_ENCODING | OPTION_CONCEPT | OPTION_SEED,
    SOLVE_EXTRAS = EXTRA_INFORMATION | EXTRA_POLICY | EXTRA_LEVEL | EXTRA_PLAYBOOK | EXTRA_SENSITIVITY |
                   EXTRA_PAYOFFS | OPTION_MAX_RULES | OPTION_SCORE_ON
};

const Operation api_operations[] = {
    {"solve", N_("Find the best strategy for a level"), operation_solve,
     PLAY_OPTIONS | OPTION_WEATHER | OPTION_METHOD | OPTION_ALTERNATIVES | OPTION_TABLE | SOLVE_EXTRAS},
    {"simulate", N_("Play a plan, and say where it breaks a rule"), operation_simulate,
     OPTION_ENCODING | OPTION_WEATHER | OPTION_TABLE | EXTRA_ROWS},
    {"advise", N_("Say what to buy and do today, from any state"), operation_advise, PLAY_OPTIONS},
    {"choices", N_("List what a player may buy and do today"), operation_choices, OPTION_ENCODING},
    {"read", N_("Show a level as it is understood, and draw its weather"), operation_read,
     OPTION_ENCODING | OPTION_SEED | OPTION_WEATHER},
    {"sweep", N_("Solve a level at many values of one or two parameters"), operation_sweep,
     PLAY_OPTIONS | OPTION_WEATHER | OPTION_METHOD | OPTION_TABLE},
    {"generate", N_("Make random levels with the same rules"), operation_generate,
     OPTION_ENCODING | OPTION_SEED},
    {"export", N_("Write a level as an integer program"), operation_export, OPTION_ENCODING},
    {"render", N_("Write a finished reply as tables, without solving again"), operation_render},
    {"routes", N_("Count and list the shortest routes on a map"), operation_routes, OPTION_ENCODING},
    {"tactics", N_("Find where to guard or block a map"), operation_tactics, OPTION_ENCODING},
    {"games", N_("Say who wins a game of two players taking turns"), operation_games},
    {"puzzles", N_("Solve a sliding-block puzzle in the fewest moves"), operation_puzzles},
    {0},
};

const Operation *api_find_operation(const char *name) {
    for (const Operation *operation = api_operations; operation->name; operation++)
        if (strcmp(operation->name, name) == 0) return operation;
    return NULL;
}
