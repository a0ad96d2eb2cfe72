#include "read/axes.h"

#include "read/built_in.h"
#include "read/weather.h"
#include "wire/dump.h"
#include "wire/pointer.h"

#include <math.h>

static bool begins_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool can_vary(const char *path) {
    return begins_with(path, "/rules/") || begins_with(path, "/weather") || begins_with(path, "/map/") ||
           pointer_covers("/buy", path) || pointer_covers("/playbook", path) || strcmp(path, "/players") == 0;
}

static json_t *read_range(Field axis) {
    const char *advice = N_("Give values, or from, to and step.");
    double from = field_number(field_need(axis, "from", advice)),
           to = field_number(field_need(axis, "to", advice));
    Field step_field = field_need(axis, "step", advice);
    double step = field_number(step_field), steps = step == 0 ? -1 : floor((to - from) / step + 1e-9);
    if (steps < 0)
        FIELD_FAIL(step_field, "bad_value", "A step of %g never gets from %g to %g. Change its size or sign.",
                   step, from, to);
    if (steps >= (double)MOST_POINTS)
        FIELD_FAIL(step_field, "limit", "That is over %d points. Take a larger step.", MOST_POINTS);
    json_t *values = json_array();
    for (int i = 0; i <= (int)steps; i++) {
        double value = from + i * step;
        bool is_zero = fabs(value) < fabs(step) * 1e-9;
        json_array_append(values, json_real(is_zero ? 0 : number_tidied(value)));
    }
    return values;
}

static json_t *read_values(Field axis) {
    Field values = field_get(axis, "values");
    if (!values.value) return read_range(axis);
    field_only(axis, NAMES("pointer", "values"));
    if (!field_count(values, "Give the values to try."))
        FIELD_FAIL(values, "bad_value", "Give at least one value.");
    return json_is_array(values.value) ? values.value : json_pack("[O]", values.value);
}

Axes read_axes(Field vary, bool has_own_deadline) {
    Axes axes = {.count = field_count(vary, "Give one or two parameters."),
                 .points = 1,
                 .has_own_deadline = has_own_deadline};
    if (axes.count < 1 || axes.count > MOST_AXES)
        FIELD_FAIL(vary, "bad_value", "Vary one or two parameters.");
    for (int i = 0; i < axes.count; i++) {
        Field axis = field_at(vary, i);
        field_only(axis, NAMES("pointer", "values", "from", "to", "step"));
        Field pointer = axes.axes[i].pointer =
            field_need(axis, "pointer", "Give the field to vary, such as /rules/load_limit.");
        const char *path = field_string(pointer);
        if (!can_vary(path))
            FIELD_FAIL(pointer, "bad_value",
                       "Point into /rules, /weather, /map, /buy or /playbook, as in /rules/load_limit, or at "
                       "/players.");
        const char *first = field_string(axes.axes[0].pointer);
        if (i && (pointer_covers(first, path) || pointer_covers(path, first)))
            FIELD_FAIL(pointer, "bad_value", "Both vary the same field, or one holds the other. Change one.");
        axes.has_own_deadline |= strcmp(path, "/rules/deadline") == 0;
        axes.axes[i].values = read_values(axis);
        if (json_array_size(axes.axes[i].values) > (size_t)(MOST_POINTS / axes.points))
            FIELD_FAIL(vary, "limit", "That is over %d points. Try fewer values.", MOST_POINTS);
        axes.points *= (int)json_array_size(axes.axes[i].values);
    }
    return axes;
}

json_t *axes_values(const Axes *axes, int point) {
    json_t *values = json_array();
    for (int i = axes->count - 1; i >= 0; i--) {
        int size = (int)json_array_size(axes->axes[i].values);
        json_array_insert(values, 0, json_array_get(axes->axes[i].values, (size_t)(point % size)));
        point /= size;
    }
    return values;
}

/* Each container on the way is copied, since the original is shared with other threads. Rules merge, as in a
 * request. */
static bool set_in_copy(Call *call, json_t *request, const char *pointer, json_t *value) {
    for (const char *slash = pointer; (slash = strchr(slash + 1, '/'));) {
        const char *prefix = call_text(call, "%.*s", (int)(slash - pointer), pointer);
        json_t *container = pointer_get(request, prefix);
        if (container) pointer_set(request, prefix, json_copy(container));
    }
    if (pointer_covers("/rules", pointer)) value = overlay(pointer, pointer_get(request, pointer), value);
    return pointer_set(request, pointer, json_incref(value));
}

bool axes_vary(const Axes *axes, const char *pointer) {
    for (int i = 0; i < axes->count; i++)
        if (strcmp(pointer, field_string(axes->axes[i].pointer)) == 0) return true;
    return false;
}

/* The probabilities that are not varied share what is left, in their old proportions. A weather that the
 * level leaves out stays out. */
static void rescale(Call *call, const Axes *axes, json_t *request, const char *pointer) {
    const char *row = call_text(call, "%.*s", (int)(strrchr(pointer, '/') - pointer), pointer);
    if (strcmp(row, "/weather/probabilities") != 0 && !begins_with(row, "/weather/transitions/")) return;
    Field odds = {.call = call, .value = pointer_get(request, row)};
    Field others[CARAVAN_MAX_SKIES];
    Kinds kinds = kinds_of(call);
    int other_count = 0;
    double left = 1, old_sum = 0;
    for (const char *const *sky = kinds.names; *sky; sky++) {
        Field entry = field_get(odds, *sky);
        if (!entry.value) continue;
        if (axes_vary(axes, pointer_join(call, row, *sky))) {
            left -= field_number(entry);
        } else {
            old_sum += field_number(entry);
            others[other_count++] = entry;
        }
    }
    if (fabs(left) < 1e-12) left = 0;
    if (left < 0 || left > 1) return;
    for (int i = 0; i < other_count; i++) {
        double share = old_sum > 0 ? left * field_number(others[i]) / old_sum : left / other_count;
        json_object_set(odds.value, others[i].key, json_real(share));
    }
}

json_t *axes_apply(Call *call, const Axes *axes, json_t *request, int point) {
    json_t *values = axes_values(axes, point);
    call->root = request = json_copy(request);
    for (int i = 0; i < axes->count; i++) {
        const char *pointer = field_string(axes->axes[i].pointer);
        json_t *value = json_array_get(values, (size_t)i);
        if (!set_in_copy(call, request, pointer, value))
            call_fail(call, "unknown_key", pointer, "%.100s leads nowhere in this level.", pointer);
        if (strcmp(pointer, "/weather") == 0 && is_known_weather(value) && !axes->has_own_deadline)
            forget_deadline(request);
    }
    for (int i = 0; i < axes->count; i++) rescale(call, axes, request, field_string(axes->axes[i].pointer));
    return request;
}
