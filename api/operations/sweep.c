/* /sweep: one level solved at many values of one or two parameters. Each point is a call of its own, on
 * any thread, so that a wrong point spoils no other. */
#include "operations/operations.h"

#include "operations/sweep_point.h"
#include "read/axes.h"
#include "read/solve_options.h"
#include "read/weather.h"
#include "wire/events.h"
#include "wire/pointer.h"
#include "write/values.h"

enum { BATCH = 128, FIRST_HEARD_BATCH = 4 };

/* For a listener, batches grow only while they take less than this. */
#define QUICK_BATCH_SECONDS 0.05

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
    Slot *slot;
} Attempt;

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

static void copy_result(Call *call, void *context) {
    (void)call;
    Attempt *attempt = context;
    attempt->slot->result = json_deep_copy(attempt->result);
}

static void keep_result(Call *call, Attempt *attempt) {
    Slot *slot = attempt->slot;
    slot->home = caravan_budget_new(attempt->sweep->call->budget, 0);
    if (!slot->home || !call_try(&(Call){.budget = slot->home}, copy_result, attempt))
        call->stopped = CARAVAN_OUT_OF_MEMORY;
}

static void solve_point(Call *call, void *context) {
    Attempt *attempt = context;
    const Sweep *sweep = attempt->sweep;
    axes_apply(call, &sweep->axes, sweep->call->root, attempt->point);
    Game game = read_game(field_root(call));
    Options options = options_at_point(call, sweep);
    CaravanOptions wanted = read_solve_options(&game, &options);
    if (attempt->route)
        wanted.route = read_regions(&game.level_map, (Field){.call = call, .value = attempt->route},
                                    &wanted.route_length);
    json_t *level_warnings = take_new_warnings(call, sweep);
    bool plays_on_weather = game.level->players > 1 || game.level->weather->form != CARAVAN_WEATHER_KNOWN;
    if (options.skies && plays_on_weather) wanted.skies = skies_to_play(&game, &options);
    json_t *point = sweep_point(&game, &wanted, !attempt->route);
    if (json_array_size(call->warnings)) put(point, "warnings", call->warnings);
    if (json_array_size(level_warnings)) put(point, "level_warnings", level_warnings);
    attempt->result = point;
    keep_result(call, attempt);
}

static void try_point(Sweep *sweep, int index, json_t *route) {
    Slot *slot = &sweep->slots[index];
    caravan_budget_free(slot->home);
    *slot = (Slot){0};
    call_aside(sweep->call, &slot->call, solve_point,
               &(Attempt){.sweep = sweep, .point = sweep->first + index, .route = route, .slot = slot});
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

static bool has_answer(const json_t *point) {
    return strcmp(json_string_value(json_object_get(point, "status")), "unknown") != 0;
}

static json_t *result_of(Sweep *sweep, int slot) {
    const Call *own = &sweep->slots[slot].call;
    json_t *result = sweep->slots[slot].result;
    json_t *point = result ? hoist_level_warnings(sweep->call, json_deep_copy(result)) : sweep_empty_point();
    if (own->stopped) {
        sweep->call->stopped = own->stopped;
        put(point, "stopped", write_text(stop_name(own->stopped)));
        if (!has_answer(point)) put(point, "reason", sweep_reason_of_stop(sweep->call, own->stopped));
    } else if (!result) {
        put(point, "error",
            json_pack("{sssoso}", "code", own->problem.code, "detail", write_text(own->problem.detail),
                      "pointer", write_text(own->problem.pointer)));
    }
    return point;
}

/* With several players, all their routes. */
static json_t *routes_of(const json_t *point) {
    const json_t *plays = json_object_get(point, json_object_get(point, "players") ? "players" : "mixture");
    if (!plays) return json_object_get(point, "route");
    json_t *routes = json_array();
    for (size_t i = 0; i < json_array_size(plays); i++)
        json_array_append(routes, json_object_get(json_array_get(plays, i), "route"));
    return routes;
}

/* Equally good routes abound, so another route is no change for as long as the one before pays as much. */
static json_t *mark_route(Sweep *sweep, int slot, json_t *point) {
    size_t index = json_array_size(sweep->points),
           row = json_array_size(sweep->axes.axes[sweep->axes.count - 1].values);
    json_t *before = NULL, *route = routes_of(point);
    for (size_t i = index; i % row && !before && has_answer(point); i--)
        if (has_answer(json_array_get(sweep->points, i - 1)))
            before = routes_of(json_array_get(sweep->points, i - 1));
    bool changed = before && !json_equal(before, route);
    if (changed && json_is_array(before) && json_is_integer(json_object_get(point, "arrival_day"))) {
        try_point(sweep, slot, before);
        json_t *kept = result_of(sweep, slot);
        changed = sweep->slots[slot].call.stopped ||
                  !json_equal(json_object_get(kept, "objective"), json_object_get(point, "objective"));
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

static void run_batch(Call *call, Sweep *sweep, int count) {
    events_progress(call, "points", (double)sweep->first / sweep->axes.points);
    call_for_each(call, count, try_slot, sweep);
    if (sweep->first == 0) refuse_unknown_key(sweep, &sweep->slots[0].call.problem);
    for (int slot = 0; slot < count; slot++) {
        json_t *point = json_pack("{so}", "values", axes_values(&sweep->axes, sweep->first + slot));
        json_object_update(point, mark_route(sweep, slot, result_of(sweep, slot)));
        append(sweep->points, point);
        events_point(call, sweep->first + slot, sweep->axes.points, point);
    }
    sweep->first += count;
}

static bool may_have_rivals(const Sweep *sweep) {
    return axes_vary(&sweep->axes, "/players") ||
           json_number_value(json_object_get(sweep->call->root, "players")) > 1;
}

static void run_batches(Call *call, Sweep *sweep) {
    /* A point in unknown weather, or with several players, has threads and large tables to itself. */
    bool is_large = pointer_get(call->root, "/weather/probabilities") ||
                    pointer_get(call->root, "/weather/possible") || may_have_rivals(sweep);
    int most = is_large ? 1 : BATCH, size = call->request->listener && !is_large ? FIRST_HEARD_BATCH : most;
    while (sweep->first < sweep->axes.points) {
        double began = clock_now();
        int left = sweep->axes.points - sweep->first;
        run_batch(call, sweep, left < size ? left : size);
        if (size < most && clock_now() - began < QUICK_BATCH_SECONDS) size *= 2;
    }
}

static void free_slots(void *context) {
    Sweep *sweep = context;
    for (int slot = 0; slot < BATCH; slot++) caravan_budget_free(sweep->slots[slot].home);
}

json_t *operation_sweep(Call *call) {
    const json_t *deadline = pointer_get(call->root, "/rules/deadline");
    Field request = read_request(call, NAMES(LEVEL_KEYS, "vary", "buy", "route", "playbook"));
    Sweep *sweep = CALL_NEW(call, Sweep, 1);
    sweep->call = call;
    sweep->options = read_options(request);
    sweep->axes =
        read_axes(field_need(request, "vary", "Give the parameter to vary, with its pointer and values."),
                  deadline && !json_is_null(deadline));
    sweep->points = json_array();
    if (sweep->options.method == CARAVAN_MILP)
        FIELD_FAIL(field_get(sweep->options.field, "method"), "unsupported",
                   "A sweep uses the search. Leave method out.");
    if (!may_have_rivals(sweep))
        ignore_options(&sweep->options, OPTION_CONCEPT, call_translate(call, "It is for several players."));
    call->at_end = free_slots;
    call->at_end_context = sweep;
    run_batches(call, sweep);
    if (is_all_wrong(sweep->points)) call->verdict = API_BAD_INPUT;
    json_t *pointers = json_array();
    for (int i = 0; i < sweep->axes.count; i++)
        append(pointers, json_incref(sweep->axes.axes[i].pointer.value));
    return reply_close(call, json_pack("{soso}", "pointers", pointers, "points", sweep->points), -1);
}
