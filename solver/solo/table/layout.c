/* Drops the moves that best play never needs, and finds the places that can share their planes.
 *
 * Place b covers place a if b offers all that a does, on the same terrain, and for each move out of a it has
 * a move to a place that covers where a's leads. On a square grid, the two corners between the same pair of
 * neighbours often cover each other. Only the end covers the end, and it covers nothing else.
 *
 * State: that relation, which starts from what each place offers and only shrinks.
 * Cost: places squared times borders, for each round until nothing changes; large maps go uncut.
 * Why it is right: from b a player can copy any policy for a, day for day and box for box, so b is worth at
 * least as much. A move is never replaced by a stay: boxes cannot be thrown away, so using fewer is not
 * always better when a village has something else to sell. */
#include "solo/table/layout.h"

#define MOST_COMPARISONS_A_ROUND 4e6

typedef struct {
    const Graph *steps;
    bool *covers; /* [a][b]; NULL if each place covers only itself */
} Order;

static bool covers(const Order *order, int b, int a) {
    return order->covers ? order->covers[a * order->steps->nodes + b] : a == b;
}

static bool matches_moves(const Order *order, int b, int a) {
    const Graph *steps = order->steps;
    for (int mine = steps->first[a]; mine < steps->first[a + 1]; mine++) {
        int theirs = steps->first[b];
        while (theirs < steps->first[b + 1] && !covers(order, steps->to[theirs], steps->to[mine])) theirs++;
        if (theirs == steps->first[b + 1]) return false;
    }
    return true;
}

static Order order_places(CaravanBudget *budget, const Model *model) {
    const Graph *steps = &model->moves;
    int count = steps->nodes;
    double size = count + steps->first[count];
    if (size * size > MOST_COMPARISONS_A_ROUND || budget->switches & KEEP_ALL_MOVES)
        return (Order){steps, NULL};
    Order order = {steps, NEW(budget, bool, count *count)};
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) order.covers[a * count + b] = model_offers_as_much(model, b, a);
    for (bool changed = true; changed;) {
        changed = false;
        budget_poll(budget);
        for (int pair = 0; pair < count * count; pair++)
            if (order.covers[pair] && !matches_moves(&order, pair % count, pair / count)) {
                order.covers[pair] = false;
                changed = true;
            }
    }
    return order;
}

/* Of moves to places that cover each other, the first is kept. */
static bool is_needless(const Order *order, int from, int arc) {
    const Graph *steps = order->steps;
    for (int other = steps->first[from]; order->covers && other < steps->first[from + 1]; other++)
        if (other != arc && covers(order, steps->to[other], steps->to[arc]) &&
            (other < arc || !covers(order, steps->to[arc], steps->to[other])))
            return true;
    return false;
}

static int first_equal(const Order *order, int place) {
    int first = order->covers ? 0 : place;
    while (!covers(order, first, place) || !covers(order, place, first)) first++;
    return first;
}

Layout layout_build(CaravanBudget *budget, const Model *model) {
    const Graph *steps = &model->moves;
    Order order = order_places(budget, model);
    int count = steps->nodes, arcs = 0;
    Layout layout = {.stand_in = NEW(budget, int, count),
                     .next_twin = NEW(budget, int, count),
                     .moves = {.nodes = count,
                               .first = NEW(budget, int, count + 1),
                               .to = NEW(budget, int, steps->first[count])}};
    for (int place = 0; place < count; place++) {
        int first = layout.stand_in[place] = first_equal(&order, place);
        layout.next_twin[place] = first == place ? -1 : layout.next_twin[first];
        if (first != place) layout.next_twin[first] = place;
        for (int arc = steps->first[place]; arc < steps->first[place + 1]; arc++)
            if (!is_needless(&order, place, arc)) layout.moves.to[arcs++] = steps->to[arc];
        layout.moves.first[place + 1] = arcs;
    }
    return layout;
}

const Model *layout_apply(CaravanBudget *budget, const Layout *layout, const Model *model) {
    Model *reduced = COPY(budget, Model, model, 1);
    reduced->moves = layout->moves;
    return reduced;
}
