/* /sweep: one level solved at many values of one or two parameters. Each point is a call of its own, on
 * any thread, so that a wrong point spoils no other. */
#include "operations/operations.h"

#include "operations/solve_forecast.h"
#include "read/axes.h"
#include "read/weather.h"
#include "wire/events.h"
#include "wire/pointer.h"
#include "write/estimates.h"
#include "write/play.h"

enum { BATCH = 128 };

/* A point's working memory is freed as soon as it is solved. Only its result waits for the batch to end. */
typedef struct {
    Call call; /* with the problem or the stop, if there is no result */
    json_t *result;
    CaravanBudget *home; /* of the result */
} Slot;

typedef struct {
    Call *call;
    Axes axes;
    Options options;
    int first; /* the batch's first point */
    Slot slots[BATCH];
    json_t *points;
} Sweep;

typedef struct {
    const Sweep *sweep;
    int point;
    json_t *route; /* fixed, or NULL */
    json_t *result;
} Attempt;

static json_t *write_point(Call *call, const Game *game, CaravanStatus status, CaravanStop stopped,
                           const CaravanReason *reason, const CaravanPlay *play) {
    json_t *point = json_pack("{ss}", "status", status_name(status));
    call->stopped = stopped;
    if (reason) put(point, "reason", write_reason(reason));
    put(point, "route", play ? write_route(&game->level_map, play->plan) : NULL);
    return point;
}

static json_t *solve_known_point(Call *call, const Game *game, json_t *route) {
    CaravanSolution *solution;
    int length;
    const int *regions = read_regions(&game->level_map, (Field){.call = call, .value = route}, &length);
    call_check(call, route ? caravan_solve_route(call->budget, game->level, regions, length, &solution)
                           : caravan_solve(call->budget, game->level, &solution));
    json_t *point =
        write_point(call, game, solution->status, solution->stopped, solution->reason, solution->play);
    put(point, "objective", solution->play ? write_money(solution->play->payoff) : NULL);
    put(point, "arrival_day", solution->play ? json_integer(solution->play->days - 1) : NULL);
    return point;
}

static json_t *solve_forecast_point(Call *call, const Game *game, Options options) {
    CaravanForecast *forecast;
    call_check(call, caravan_solve_forecast(call->budget, game->level, skies_to_play(game, &options),
                                            options.seed, false, &forecast));
    warn_of_policy(call, forecast);
    json_t *point =
        write_point(call, game, forecast->status, forecast->stopped, forecast->reason, forecast->play);
    put(point, "objective", write_coins(forecast->objective));
    put(point, "bound", forecast->reason ? NULL : write_coins(forecast->bound));
    put(point, "success_probability", write_probability(forecast->success_probability));
    return point;
}

/* A point that changes the kinds of weather numbers them differently. */
static Options options_at_point(Call *call, const Sweep *sweep) {
    Options options = sweep->options;
    options.field.call = call;
    const char *kinds = "/rules/weather_kinds";
    if (options.skies && pointer_get(call->root, kinds) != pointer_get(sweep->call->root, kinds))
        options.skies = read_skies(field_get(options.field, "weather"), &options.days);
    return options;
}

static bool is_among(const json_t *warning, const json_t *warnings) {
    for (size_t i = 0; i < json_array_size(warnings); i++)
        if (json_equal(warning, json_array_get(warnings, i))) return true;
    return false;
}

/* Takes the warnings so far out of a point's call, but for those that the reply already has. */
static json_t *take_new_warnings(Call *call, const Sweep *sweep) {
    json_t *fresh = json_array();
    for (size_t i = 0; i < json_array_size(call->warnings); i++)
        if (!is_among(json_array_get(call->warnings, i), sweep->call->warnings))
            json_array_append(fresh, json_array_get(call->warnings, i));
    call->warnings = json_array();
    return fresh;
}

static void solve_point(Call *call, void *context) {
    Attempt *attempt = context;
    const Sweep *sweep = attempt->sweep;
    call->warnings = json_array();
    axes_apply(call, &sweep->axes, sweep->call->root, attempt->point);
    Game game = read_game(field_root(call));
    bool is_known = game.level->weather->form == CARAVAN_WEATHER_KNOWN;
    json_t *level_warnings = take_new_warnings(call, sweep);
    json_t *point = is_known ? solve_known_point(call, &game, attempt->route)
                             : solve_forecast_point(call, &game, options_at_point(call, sweep));
    if (json_array_size(call->warnings)) put(point, "warnings", call->warnings);
    if (json_array_size(level_warnings)) put(point, "level_warnings", level_warnings);
    attempt->result = point;
}

static void copy_result(Call *call, void *context) {
    (void)call;
    Attempt *attempt = context;
    attempt->result = json_deep_copy(attempt->result);
}

/* False if memory is short. */
static bool keep_result(Slot *slot, Attempt *attempt) {
    slot->home = caravan_budget_new(attempt->sweep->call->budget, 0);
    if (!slot->home || !call_try(&(Call){.budget = slot->home}, copy_result, attempt)) return false;
    slot->result = attempt->result;
    return true;
}

static void try_point(Sweep *sweep, int index, json_t *route) {
    const Call *whole = sweep->call;
    Slot *slot = &sweep->slots[index];
    caravan_budget_free(slot->home);
    *slot = (Slot){.call = {.request = whole->request,
                            .language = whole->language,
                            .began = whole->began,
                            .deadline = whole->deadline,
                            .stopped = caravan_budget_stopped(whole->budget)}};
    Call *own = &slot->call;
    if (own->stopped) return;
    Attempt attempt = {.sweep = sweep, .point = sweep->first + index, .route = route};
    own->budget = caravan_budget_new(whole->budget, 0);
    bool is_solved = own->budget && call_try(own, solve_point, &attempt);
    if (!own->budget || (is_solved && !keep_result(slot, &attempt))) own->stopped = CARAVAN_OUT_OF_MEMORY;
    caravan_budget_free(own->budget);
}

static void try_slot(void *sweep, int slot) {
    try_point(sweep, slot, NULL);
}

/* What reading the level had to say goes into the reply once, not into every point. */
static json_t *hoist_level_warnings(Call *call, json_t *point) {
    const json_t *warnings = json_object_get(point, "level_warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        json_t *warning = json_array_get(warnings, i);
        if (!is_among(warning, call->warnings) &&
            call_wants_warning(call, json_string_value(json_object_get(warning, "code"))))
            json_array_append(call->warnings, json_incref(warning));
    }
    json_object_del(point, "level_warnings");
    return point;
}

static json_t *result_of(Sweep *sweep, int slot) {
    const Call *own = &sweep->slots[slot].call;
    json_t *result = sweep->slots[slot].result;
    if (own->stopped) sweep->call->stopped = own->stopped;
    if (result) return hoist_level_warnings(sweep->call, json_deep_copy(result));
    json_t *point = json_pack("{sssnsn}", "status", "unknown", "objective", "route");
    if (!own->stopped)
        put(point, "error",
            json_pack("{sssoso}", "code", own->problem.code, "detail", write_text(own->problem.detail),
                      "pointer", write_text(own->problem.pointer)));
    return point;
}

static bool has_answer(const json_t *point) {
    return strcmp(json_string_value(json_object_get(point, "status")), "unknown") != 0;
}

/* Equally good routes abound, so the one before is kept for as long as it is still among the best. */
static json_t *mark_route(Sweep *sweep, int slot, json_t *point) {
    size_t index = json_array_size(sweep->points),
           row = json_array_size(sweep->axes.axes[sweep->axes.count - 1].values);
    json_t *before = NULL, *route = json_object_get(point, "route");
    for (size_t i = index; i % row && !before && has_answer(point); i--)
        if (has_answer(json_array_get(sweep->points, i - 1)))
            before = json_object_get(json_array_get(sweep->points, i - 1), "route");
    bool changed = before && !json_equal(before, route);
    if (changed && json_is_array(before) && json_is_integer(json_object_get(point, "arrival_day"))) {
        try_point(sweep, slot, before);
        json_t *kept = result_of(sweep, slot);
        changed = sweep->slots[slot].call.stopped ||
                  !json_equal(json_object_get(kept, "objective"), json_object_get(point, "objective"));
        if (!changed) point = kept;
    }
    put(point, "route_changed", json_boolean(changed));
    return point;
}

/* An unknown key would spoil every point, unless it is within one of the values. */
static void refuse_unknown_key(const Sweep *sweep, const Problem *problem) {
    if (!problem->code || strcmp(problem->code, "unknown_key") != 0) return;
    for (int i = 0; i < sweep->axes.count; i++) {
        Field axis = sweep->axes.axes[i].pointer;
        if (pointer_covers(problem->pointer, field_string(axis)))
            FIELD_FAIL(axis, "unknown_key", "%s", problem->detail);
        if (pointer_covers(field_string(axis), problem->pointer)) return;
    }
    call_fail(sweep->call, "unknown_key", problem->pointer, "%s", problem->detail);
}

static bool is_all_wrong(const json_t *points) {
    for (size_t i = 0; i < json_array_size(points); i++)
        if (!json_object_get(json_array_get(points, i), "error")) return false;
    return true;
}

static void run_batches(Call *call, Sweep *sweep) {
    /* A point in unknown weather has threads and a large table to itself. */
    bool is_unknown =
        pointer_get(call->root, "/weather/probabilities") || pointer_get(call->root, "/weather/possible");
    int size = is_unknown ? 1 : BATCH;
    for (; sweep->first < sweep->axes.points; sweep->first += size) {
        int count = sweep->axes.points - sweep->first < size ? sweep->axes.points - sweep->first : size;
        events_progress(call, "points", (double)sweep->first / sweep->axes.points);
        caravan_budget_loop(call->budget, count, try_slot, sweep);
        if (sweep->first == 0) refuse_unknown_key(sweep, &sweep->slots[0].call.problem);
        for (int slot = 0; slot < count; slot++) {
            json_t *point = json_pack("{so}", "values", axes_values(&sweep->axes, sweep->first + slot));
            json_object_update(point, mark_route(sweep, slot, result_of(sweep, slot)));
            append(sweep->points, point);
        }
    }
}

static void free_slots(void *context) {
    Sweep *sweep = context;
    for (int slot = 0; slot < BATCH; slot++) caravan_budget_free(sweep->slots[slot].home);
}

json_t *operation_sweep(Call *call) {
    const json_t *deadline = pointer_get(call->root, "/rules/deadline");
    Field request = read_request(call, NAMES(LEVEL_KEYS, "vary"));
    Sweep *sweep = CALL_NEW(call, Sweep, 1);
    sweep->call = call;
    sweep->options = read_options(request);
    sweep->axes =
        read_axes(field_need(request, "vary", "Give the parameter to vary, with its pointer and values."),
                  deadline && !json_is_null(deadline));
    sweep->points = json_array();
    if (sweep->options.method == METHOD_MILP)
        FIELD_FAIL(field_get(sweep->options.field, "method"), "unsupported",
                   "A sweep uses the search. Leave method out.");
    Field players = field_get(request, "players");
    if (players.value && field_whole(players) != 1)
        FIELD_FAIL(players, "unsupported", "A sweep is for one player. Set players to 1.");
    call->at_end = free_slots;
    call->at_end_context = sweep;
    run_batches(call, sweep);
    if (is_all_wrong(sweep->points)) call->verdict = API_BAD_INPUT;
    json_t *pointers = json_array();
    for (int i = 0; i < sweep->axes.count; i++)
        append(pointers, json_incref(sweep->axes.axes[i].pointer.value));
    return reply_close(call, json_pack("{soso}", "pointers", pointers, "points", sweep->points), -1);
}
