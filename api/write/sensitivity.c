#include "write/sensitivity.h"

#include "write/estimates.h"

#include <math.h>
#include <stdlib.h>

static bool is_at(const Parameter *parameter, const char *pointer) {
    return strcmp(parameter->pointer, pointer) == 0;
}

/* A smaller change may be only the rounding of two solves in unknown weather. */
static double tolerance_of(const Parameter *parameter) {
    return fmax(0.1, 2e-5 * fabs(parameter->own.objective));
}

static double gain_of(const Parameter *parameter, const Variant *side) {
    return side->is_allowed ? side->objective - parameter->own.objective : NAN;
}

static bool is_proven(const Parameter *parameter, const Variant *side) {
    return parameter->own.status != CARAVAN_FEASIBLE && side->status != CARAVAN_FEASIBLE;
}

static bool is_unsolved(const Variant *side) {
    return side->is_allowed && side->status == CARAVAN_UNKNOWN;
}

static const char *effect_of(Call *call, const Parameter *parameter, const Variant *side) {
    double gain = gain_of(parameter, side);
    bool was_impossible = parameter->own.status == CARAVAN_INFEASIBLE;
    Field request = field_root(call);
    bool is_fixed = field_get(request, "buy").value || field_get(request, "route").value ||
                    field_get(request, "plan").value;
    if (side->status == CARAVAN_INFEASIBLE && is_fixed)
        return call_translate(call, "leaves no way to arrive with what was fixed");
    if (side->status == CARAVAN_INFEASIBLE)
        return call_translate(call, was_impossible ? N_("leaves arrival impossible")
                                                   : N_("makes arrival impossible"));
    if (isnan(side->objective)) return call_translate(call, "was not solved");
    if (was_impossible)
        return call_message(call, "makes arrival possible and ends with %s",
                            coins_text(call, side->objective));
    const char *effect = gain > 0 ? call_message(call, "earns %s", coins_text(call, gain))
                                  : call_message(call, "loses %s", coins_text(call, -gain));
    if (fabs(gain) < 0.005)
        effect = call_translate(call, gain ? N_("changes almost nothing") : N_("changes nothing"));
    return is_proven(parameter, side) ? effect : call_message(call, "%s (not proven)", effect);
}

static const char *plain_text(Call *call, const Parameter *parameter) {
    const Variant *lower = &parameter->lower, *higher = &parameter->higher;
    const char *name = parameter->name, *low = number_text(call, lower->value),
               *high = number_text(call, higher->value);
    if (is_unsolved(lower) && is_unsolved(higher))
        return call_message(call, "The time or the memory ran out before the %s could be varied.", name);
    if (gain_of(parameter, lower) == 0 && gain_of(parameter, higher) == 0 && is_proven(parameter, lower) &&
        is_proven(parameter, higher))
        return call_message(call, "From %s to %s, the %s makes no difference.", low, high, name);
    if (lower->is_allowed && higher->is_allowed)
        return call_message(call, "A rise in the %s to %s %s, and a fall to %s %s.", name, high,
                            effect_of(call, parameter, higher), low, effect_of(call, parameter, lower));
    if (higher->is_allowed)
        return call_message(call, "A rise in the %s to %s %s.", name, high,
                            effect_of(call, parameter, higher));
    if (lower->is_allowed)
        return call_message(call, "A fall in the %s to %s %s.", name, low, effect_of(call, parameter, lower));
    return call_message(call, "The level allows no small change in the %s alone.", name);
}

static const char *amount_of(Call *call, const Parameter *parameter, double amount) {
    if (is_at(parameter, "/rules/load_limit")) return call_message(call, "%.0f kg", amount);
    return amount == 1 ? call_translate(call, "1 day") : call_message(call, "%.0f days", amount);
}

static const char *change_of_limit(Call *call, const Parameter *parameter, const Variant *side) {
    double change = side->value - parameter->own.value;
    const char *amount = amount_of(call, parameter, fabs(change)), *effect = effect_of(call, parameter, side);
    return change > 0 ? call_message(call, "%s more %s.", amount, effect)
                      : call_message(call, "%s less %s.", amount, effect);
}

static const char *then(Call *call, const char *text, const char *sentence) {
    return call_message(call, "%s %s", text, sentence);
}

/* For the load limit and the deadline. */
static const char *limit_text(Call *call, const Parameter *parameter) {
    const Variant *lower = &parameter->lower, *higher = &parameter->higher;
    double gain = gain_of(parameter, higher);
    double change = higher->value - parameter->own.value;
    /* Boxes and days are whole, so a limit that binds may still have a little slack. */
    bool binds =
        gain > tolerance_of(parameter) && is_proven(parameter, higher) && !(parameter->slack > change / 2);
    if (!binds && isnan(parameter->slack)) return plain_text(call, parameter);
    const char *text = parameter->slack > 0
                           ? call_message(call, "The %s has %s to spare.", parameter->name,
                                          amount_of(call, parameter, parameter->slack))
                           : call_message(call, "The %s has nothing to spare.", parameter->name);
    if (binds)
        text = then(
            call,
            call_message(call, "The %s binds: %s", parameter->name, change_of_limit(call, parameter, higher)),
            call_message(call, "That is %s for %s.", coins_text(call, gain / change),
                         amount_of(call, parameter, 1)));
    if (!binds && higher->is_allowed) text = then(call, text, change_of_limit(call, parameter, higher));
    return lower->is_allowed ? then(call, text, change_of_limit(call, parameter, lower)) : text;
}

/* What a change in the initial funds adds besides itself. */
static double extra_gain(const Parameter *parameter, const Variant *side) {
    return is_proven(parameter, side) ? gain_of(parameter, side) - (side->value - parameter->own.value) : NAN;
}

static const char *funds_text(Call *call, const Parameter *parameter) {
    double tolerance = tolerance_of(parameter), extra = extra_gain(parameter, &parameter->higher);
    const char *text = plain_text(call, parameter);
    if (extra > tolerance) return then(call, call_translate(call, "The initial funds bind."), text);
    if (fabs(extra) <= tolerance && fabs(extra_gain(parameter, &parameter->lower)) <= tolerance)
        return call_translate(
            call, "The initial funds do not bind: a change in them only adds itself to the result.");
    return text;
}

static const char *text_of(Call *call, const Parameter *parameter) {
    if (is_at(parameter, "/rules/load_limit") || is_at(parameter, "/rules/deadline"))
        return limit_text(call, parameter);
    return (is_at(parameter, "/rules/initial_funds") ? funds_text : plain_text)(call, parameter);
}

/* From the least objective to the greatest; infinite where arrival is possible at only some of the values. */
static double swing_of(const Parameter *parameter) {
    const Variant *const variants[] = {&parameter->own, &parameter->lower, &parameter->higher};
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < 3; i++) {
        if (!variants[i]->is_allowed) continue;
        least = variants[i]->status == CARAVAN_INFEASIBLE ? -INFINITY : fmin(least, variants[i]->objective);
        most = fmax(most, variants[i]->objective);
    }
    return isinf(most) ? 0 : round((most - least) * 1e4) / 1e4;
}

static int widest_first(const void *left, const void *right) {
    const Parameter *a = left, *b = right;
    double first = swing_of(a), second = swing_of(b);
    return first != second ? (first < second) - (first > second) : strcmp(a->pointer, b->pointer);
}

static json_t *write_side(const Variant *side) {
    if (!side->is_allowed) return NULL;
    return json_pack("{sosososo}", "value", write_measure(side->value), "status",
                     write_text(status_name(side->status)), "objective", write_coins(side->objective),
                     "route_changed", is_unsolved(side) ? json_null() : json_boolean(side->route_changed));
}

json_t *write_sensitivity(Call *call, Parameter *parameters, int count) {
    qsort(parameters, (size_t)count, sizeof *parameters, widest_first);
    json_t *rows = json_array();
    for (const Parameter *parameter = parameters; parameter < parameters + count; parameter++) {
        json_t *row = json_object();
        put(row, "pointer", write_text(parameter->pointer));
        put(row, "name", write_text(parameter->name));
        put(row, "value", write_measure(parameter->own.value));
        put(row, "lower", write_side(&parameter->lower));
        put(row, "higher", write_side(&parameter->higher));
        put(row, "slack", write_measure(parameter->slack));
        put(row, "text", write_text(text_of(call, parameter)));
        append(rows, row);
    }
    return rows;
}
