/* Solves the level again with each of its parameters about 10% lower and higher. As in a sweep, each solve is
 * a call of its own that reads a changed request, so the readers decide what the level allows. */
#include "operations/sensitivity.h"

#include "read/axes.h"
#include "read/solve_options.h"
#include "report/parameters.h"
#include "wire/dump.h"
#include "wire/events.h"
#include "wire/pointer.h"
#include "write/level.h"
#include "write/play.h"
#include "write/sensitivity.h"

#include <fnmatch.h>
#include <math.h>

#define CHANGE 0.1

/* A change is a whole number of units, and at least one. From 0 it is `first`. */
typedef struct {
    double unit, first;
} Scale;

static const Scale whole = {1, 1}, money = {0.01, 1}, factor = {0.01, 0.01}, probability = {1e-6, 0.01};

/* The limits come first, in case the time runs out. */
static const struct {
    const char *pattern;
    const Scale *scale;
} kinds[] = {{"/rules/load_limit", &whole},
             {"/rules/deadline", &whole},
             {"/rules/initial_funds", &money},
             {"/rules/mine_income", &money},
             {"/weather/max_sandstorms", &whole},
             {"/weather/probabilities/*", &probability},
             {"/weather/transitions/*/*", &probability},
             {"/rules/*/*/price", &money},
             {"/rules/*/*/weight", &whole},
             {"/rules/resources/*/consumption/*", &whole},
             {"/rules/village_price_factor", &factor},
             {"/rules/refund_factor", &factor},
             {"/rules/failure_penalty", &money},
             {"/rules/items/*/value", &money},
             {"/rules/items/*/value/0", &money},
             {"/rules/items/*/protects/*/*", &whole},
             {"/map/sites/*/income", &money},
             {"/map/sites/*/prices/*", &money}};

typedef struct {
    const Game *game;
    const CaravanSolution *solution;
    bool is_known;
    json_t *request; /* with every rule written out */
    json_t *route;   /* the solution's, or NULL */
    Variant own;
    Parameter *parameters;
    int count;
    _Atomic CaravanStop stopped;
    _Atomic bool has_fault; /* of ours, in any solve */
} Study;

typedef struct {
    const Study *study;
    const char *pointer;
    Variant *variant;
    bool checks_route;
} Trial;

static void add_parameter(Study *study, const char *pointer, double value, const Scale *scale) {
    Call *call = study->game->call;
    double change = value ? fmax(round(value * CHANGE / scale->unit), 1) * scale->unit : scale->first;
    Variant unsolved = {.is_allowed = true, .status = CARAVAN_UNKNOWN, .objective = NAN};
    Parameter parameter = {pointer, parameter_in_words(call, pointer), study->own, unsolved, unsolved, NAN};
    parameter.own.value = value;
    parameter.lower.value = number_tidied(value - change);
    parameter.lower.is_allowed = value > 0;
    parameter.higher.value = number_tidied(value + change);
    CALL_PUSH(call, study->parameters, study->count) = parameter;
}

/* Adds the numbers within a field whose pointers fit the kind. */
static void find_parameters(Study *study, Field field, const char *pointer, int kind) {
    Call *call = field.call;
    if (fnmatch(kinds[kind].pattern, pointer, FNM_PATHNAME) == 0) {
        if (json_is_number(field.value) || json_is_string(field.value))
            add_parameter(study, pointer, field_number(field), kinds[kind].scale);
    } else if (json_is_array(field.value) && json_array_size(field.value)) {
        find_parameters(study, field_at(field, 0), pointer_join(call, pointer, "0"), kind);
    } else if (json_is_object(field.value)) {
        FOR_EACH_MEMBER (member, field)
            find_parameters(study, member, pointer_join(call, pointer, member.key), kind);
    }
}

static const CaravanSolution *solve(Call *call, const Game *game, const CaravanOptions *options) {
    CaravanSolution *solution;
    call_check(call, caravan_solve_with(call->budget, game->level, options, &solution));
    if (solution->stopped) call->stopped = solution->stopped;
    return solution;
}

/* Equally good routes abound, so in known weather another is no change if the old one pays as much. */
static bool changes_route(const Study *study, const Game *game, CaravanOptions options,
                          const CaravanSolution *solution) {
    if (!solution->play || !study->route)
        return solution->status != CARAVAN_UNKNOWN && !solution->play != !study->route;
    if (json_equal(write_route(&game->level_map, solution->play->plan), study->route)) return false;
    if (!study->is_known) return true;
    options.route = read_regions(&game->level_map, (Field){.call = game->call, .value = study->route},
                                 &options.route_length);
    return !(solve(game->call, game, &options)->objective.value >= solution->objective.value);
}

/* In unknown weather, routes are compared on the days of the solution's own example. */
static const CaravanSky *example_skies(const Study *study, const Game *game) {
    const CaravanSky *drawn = skies_to_play(game, &(Options){.field.call = game->call});
    CaravanSky *skies = CALL_NEW(game->call, CaravanSky, game->level->rules->deadline);
    for (int day = 0; day < game->level->rules->deadline; day++)
        skies[day] = (day < study->game->level->rules->deadline ? study->solution->skies : drawn)[day];
    return skies;
}

static void run_trial(Call *call, void *context) {
    const Trial *trial = context;
    Variant *variant = trial->variant;
    Axes axes = {.count = 1,
                 .axes = {{{.call = call, .value = json_string_nocheck(trial->pointer)},
                           json_pack("[f]", variant->value)}}};
    axes_apply(call, &axes, trial->study->request, 0);
    variant->is_allowed = false;
    Game game = read_game(field_root(call));
    variant->is_allowed = true;
    CaravanOptions options = read_solve_options(&game, &(Options){.field.call = call});
    if (!trial->study->is_known) options.skies = example_skies(trial->study, &game);
    const CaravanSolution *solution = solve(call, &game, &options);
    /* What a solve has when it is cut short may be far from the best, and would pass for a loss. */
    if (solution->stopped && solution->status != CARAVAN_OPTIMAL) return;
    variant->status = solution->status;
    variant->objective = solution->objective.value;
    variant->route_changed = true; /* if the old route cannot even be given */
    variant->route_changed = trial->checks_route && changes_route(trial->study, &game, options, solution);
}

static void try_variant(Study *study, const char *pointer, Variant *variant, bool checks_route) {
    if (!variant->is_allowed) return;
    Call own;
    call_aside(study->game->call, &own, run_trial, &(Trial){study, pointer, variant, checks_route});
    const char *code = own.problem.code ? own.problem.code : "";
    if (strcmp(code, "internal") == 0) study->has_fault = true;
    if (!own.stopped && (!*code || !variant->is_allowed || variant->status != CARAVAN_UNKNOWN)) return;
    /* The level was read but not solved: either its tables are too large, or what was fixed does not suit it.
     */
    variant->is_allowed = own.stopped || strcmp(code, "limit") == 0;
    if (variant->is_allowed) study->stopped = own.stopped ? own.stopped : CARAVAN_OUT_OF_MEMORY;
}

/* A tighter limit only takes plans away, so the least that loses nothing is found by bisection. The plan's
 * own use is usually it. */
static void find_slack(Study *study, Parameter *parameter, int64_t used) {
    int64_t too_little = -1, enough = used;
    for (int64_t value = used - 1; value > too_little; value = (too_little + enough) / 2) {
        Variant variant = {
            .value = (double)value, .is_allowed = true, .status = CARAVAN_UNKNOWN, .objective = NAN};
        try_variant(study, parameter->pointer, &variant, false);
        bool loses = !(variant.objective >= parameter->own.objective);
        if (loses && variant.is_allowed && variant.status != CARAVAN_OPTIMAL &&
            variant.status != CARAVAN_INFEASIBLE)
            return;
        *(loses ? &too_little : &enough) = value;
        if (enough - too_little == 1) break;
    }
    parameter->slack = parameter->own.value - (double)enough;
}

static int64_t heaviest_load(const CaravanPlay *play) {
    int64_t load = 0;
    for (int day = 0; day < play->days; day++)
        if (play->rows[day]->load > load) load = play->rows[day]->load;
    return load;
}

static void study_parameter(void *context, int index) {
    Study *study = context;
    Parameter *parameter = &study->parameters[index];
    const CaravanPlay *play = study->solution->play;
    try_variant(study, parameter->pointer, &parameter->lower, true);
    try_variant(study, parameter->pointer, &parameter->higher, true);
    if (!study->is_known || study->own.status != CARAVAN_OPTIMAL) return;
    if (strcmp(parameter->pointer, "/rules/load_limit") == 0)
        find_slack(study, parameter, heaviest_load(play));
    if (strcmp(parameter->pointer, "/rules/deadline") == 0) find_slack(study, parameter, play->days - 1);
}

static json_t *request_for_one(const Game *game) {
    json_t *request = write_level(game);
    put(request, "players", json_integer(1));
    for (const char *const *key = NAMES("buy", "route", "plan", "options"); *key; key++)
        put(request, *key, json_incref(json_object_get(game->call->root, *key)));
    return request;
}

/* A team's figures are one player's. */
static Variant own_variant(const CaravanSolution *solution, bool is_known) {
    double objective =
        solution->player_count ? solution->players[0]->objective.value : solution->objective.value;
    return (Variant){.is_allowed = true,
                     .status = solution->status == CARAVAN_EQUILIBRIUM ? CARAVAN_OPTIMAL : solution->status,
                     .objective =
                         is_known && solution->play ? caravan_coins(solution->play->payoff) : objective};
}

json_t *sensitivity_find(const Game *game, const CaravanSolution *solution, CaravanStop *stopped) {
    Call *call = game->call;
    if (solution->status == CARAVAN_UNKNOWN) return NULL;
    bool is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN;
    Study study = {.game = game,
                   .solution = solution,
                   .is_known = is_known,
                   .request = request_for_one(game),
                   .route = solution->play ? write_route(&game->level_map, solution->play->plan) : NULL,
                   .own = own_variant(solution, is_known)};
    for (int kind = 0; kind < (int)(sizeof kinds / sizeof *kinds); kind++) {
        if (game->level->weather->form != CARAVAN_WEATHER_CHANCE && strstr(kinds[kind].pattern, "penalty"))
            continue;
        for (const char *const *part = NAMES("/rules", "/weather", "/map/sites"); *part; part++)
            if (pointer_covers(*part, kinds[kind].pattern))
                find_parameters(&study, (Field){.call = call, .value = pointer_get(study.request, *part)},
                                *part, kind);
    }
    /* A solve in unknown weather has the threads, and its large tables, to itself. */
    for (int i = 0; i < (is_known ? 1 : study.count); i++) {
        events_progress(call, "sensitivity", (double)i / study.count);
        if (is_known)
            call_for_each(call, study.count, study_parameter, &study);
        else
            study_parameter(&study, i);
    }
    if (study.has_fault)
        call_fail(call, "internal", "",
                  "A solve for the sensitivity failed its own check. Please report this level.");
    *stopped = study.stopped;
    return write_sensitivity(call, study.parameters, study.count);
}
