/* The table of operations. A new one is a file in operations/ and a row here. */
#include "operations/operations.h"
#include "api.h"

const Operation api_operations[] = {
    {"solve", N_("Find the best strategy for a level"), operation_solve, true},
    {"simulate", N_("Play a plan, and say where it breaks a rule"), operation_simulate, true},
    {"advise", N_("Say what to buy and do today, from any state"), operation_advise},
    {"sweep", N_("Solve a level at many values of one or two parameters"), operation_sweep, true},
    {"generate", N_("Make random levels with the same rules"), operation_generate},
    {"export", N_("Write a level as an integer program"), operation_export},
    {"routes", N_("Count and list the shortest routes on a map"), operation_routes},
    {"tactics", N_("Find where to guard or block a map"), operation_tactics},
    {"games", N_("Say who wins a game of two players taking turns"), operation_games},
    {"puzzles", N_("Solve a sliding-block puzzle in the fewest moves"), operation_puzzles},
    {0},
};

const Operation *api_find_operation(const char *name) {
    for (const Operation *operation = api_operations; operation->name; operation++)
        if (strcmp(operation->name, name) == 0) return operation;
    return NULL;
}
