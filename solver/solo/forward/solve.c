/* Beam search that widens until it is exact.
 *
 * A narrow beam finds a good plan at once. Its payoff is the floor of the next pass, which is wider, and so
 * on until the beam drops nothing that could match the best plan.
 *
 * State: the best plan, and the least bound so far.
 * Cost: the last pass takes most of the time. The widths grow tenfold for as long as that brings a better
 * plan and closes a fair part of the gap. After that only the proof is likely to be left, and there is no
 * beam.
 * Why it is right: a pass says how much the plans that it passed over could pay. */
#include "solo/forward/solve.h"

#include "base/thresholds.h"
#include "model/route.h"
#include "model/variants.h"

enum { FIRST_WIDTH = 24, GROWTH = 10, WIDEST = 2400 };
#define FAIR_PART_LEFT 0.8

/* For a first plan, beyond twice the shortest walk. */
enum { SPARE_DAYS = 20 };

ForwardResult forward_best(CaravanBudget *budget, const ForwardStart *from, CaravanMoney floor,
                           CaravanMoney ceiling, const ForwardListener *listener) {
    ForwardResult best = {.bound = ceiling};
    const int first = budget->switches & NARROW_BEAM ? 1 : FIRST_WIDTH;
    for (int width = first; floor <= ceiling;) {
        ForwardResult found = forward_pass(budget, from, floor, width);
        best.nodes += found.nodes;
        bool is_better = found.plan && (!best.plan || found.payoff > best.payoff);
        double gap = (double)best.bound - (double)floor;
        if (found.plan) {
            best.plan = found.plan;
            best.payoff = floor = found.payoff;
        }
        best.bound = min64(best.bound, max64(found.bound, floor));
        bool pays = is_better && (double)best.bound - (double)floor < FAIR_PART_LEFT * gap;
        width = (width == first || pays) && width < WIDEST ? width * GROWTH : INT32_MAX;
        if (found.bound < floor || (best.plan && best.payoff == ceiling)) break;
        if (listener) listener->hear(listener->context, &best);
    }
    return best;
}

/* A plan along one shortest walk, with any mines and shops on it, takes little time on any map. */
static void tell_first_plan(CaravanBudget *budget, const Model *model, ForwardStart from,
                            const ForwardListener *listener) {
    if (model->to_end[from.state.place] > model->days - from.state.day) return;
    CaravanBudget *scratch = budget_scratch(budget);
    Route route = route_shortest(scratch, model, from.state.place);
    const Model *along = model_along(scratch, model, &route);
    from.state.place = along->start;
    int days = min_int(model->days, from.state.day + 2 * route.count + SPARE_DAYS);
    from.upper_bound = upper_bound_build(scratch, model_with_deadline(scratch, along, days, 0), &from.state);
    ForwardResult found = forward_pass(budget, &from, 0, FIRST_WIDTH);
    if (found.plan) route_restore_places(&route, found.plan);
    budget_clear(scratch);
    found.bound = state_ceiling(model, &from.state);
    listener->hear(listener->context, &found);
}

ForwardResult forward_solve(CaravanBudget *budget, CaravanBudget *tables, const Model *model,
                            ForwardStart *from, const ForwardListener *listener) {
    CaravanMoney ceiling = state_ceiling(model, &from->state);
    bool is_large = state_count_from(model, &from->state) > MANY_STATES || budget->switches & NARROW_BEAM;
    if (listener && is_large && !model->script) tell_first_plan(budget, model, *from, listener);
    from->upper_bound = upper_bound_build(tables, model, &from->state);
    return forward_best(budget, from, 0, ceiling + 1, listener);
}
