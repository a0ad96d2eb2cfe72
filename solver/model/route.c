#include "model/route.h"

#include "model/ending.h"
#include "model/events.h"

static const char *flaw_of_move(CaravanBudget *budget, const CaravanMap *map, int from, int to) {
    int arc = graph_arc(&map->borders, from, to);
    if (arc < 0)
        return budget_message(budget,
                              "Regions %s and %s share no border. List every region entered, once each time.",
                              caravan_map_name(map, from), caravan_map_name(map, to));
    if (!caravan_map_may_cross(map, from, to))
        return budget_message(budget,
                              "The border from %s to %s is one_way in the other direction. Go another way.",
                              caravan_map_name(map, from), caravan_map_name(map, to));
    return NULL;
}

static const char *flaw_at(CaravanBudget *budget, const Model *model, const int *regions, int length, int i) {
    const CaravanMap *map = model->map;
    if (regions[i] < 0 || regions[i] >= caravan_map_regions(map))
        return budget_message(budget, "Name a region of the map.");
    if (i == 0 && regions[i] != model->start)
        return budget_message(budget, "Begin the route at the start, region %s.",
                              caravan_map_name(map, model->start));
    if (length == 1 && model->rules.is_round_trip)
        return budget_message(budget,
                              "The route of a round trip must enter another region, and then come back.");
    const char *flaw = i ? flaw_of_move(budget, map, regions[i - 1], regions[i]) : NULL;
    if (flaw || model_arrives(model, i ? CARAVAN_MOVE : CARAVAN_START, regions[i]) == (i == length - 1))
        return flaw;
    return budget_message(budget,
                          "Entering region %s ends the game. Put it last in the route, and only there.",
                          caravan_map_name(map, model_destination(model)));
}

Route route_of(CaravanBudget *budget, const Model *model, const int *regions, int length) {
    if (!regions || length < 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/route",
                    "The route is empty. List its regions from the start to the end.");
    for (int i = 0; i < length; i++) {
        const char *flaw = flaw_at(budget, model, regions, length, i);
        if (flaw) budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "/route/%d", i), "%s", flaw);
    }
    LIST(int) places = {0};
    for (int i = 0; i + 1 < length && places.count <= model->days; i++)
        for (int progress = 0, place = regions[i]; place != regions[i + 1];
             place = caravan_map_place(model->map, regions[i], regions[i + 1], ++progress))
            PUSH(budget, places) = place;
    PUSH(budget, places) = model_destination(model);
    return (Route){.places = places.items, .count = places.count};
}

Route route_shortest(CaravanBudget *budget, const Model *model, int from) {
    int count = model->to_end[from] + 1, *places = NEW(budget, int, count);
    places[0] = model_location(model, from);
    for (int i = 1; i < count; i++) {
        const int *to = model->moves.to + model->moves.first[places[i - 1]];
        while (model_to_end_after(model, *to) != count - 1 - i) to++;
        places[i] = *to;
    }
    return (Route){.places = places, .count = count, .past = from / model->locations};
}

Model *model_along(CaravanBudget *budget, const Model *model, const Route *route) {
    int count = route->count;
    Graph moves = {.nodes = count, .first = NEW(budget, int, count + 1), .to = NEW(budget, int, count)};
    int *to_end = NEW(budget, int, count);
    unsigned char *site_at = NEW(budget, unsigned char, count),
                  *ground_at = NEW(budget, unsigned char, count);
    for (int i = 0; i < count; i++) {
        moves.first[i + 1] = min_int(i + 1, count - 1);
        moves.to[i] = i + 1;
        to_end[i] = count - 1 - i;
        site_at[i] = model->site_at[route->places[i]];
        if (model->rules.ground_at) ground_at[i] = model->rules.ground_at[route->places[i]];
    }
    Model *along = COPY(budget, Model, model, 1);
    along->locations = count;
    along->start = route->past * count;
    along->moves = moves;
    along->to_end = to_end;
    along->site_at = site_at;
    along->rules.ground_at = ground_at;
    along->rules.end = count - 1;
    along->rules.is_round_trip = false;
    model_add_places(budget, along);
    return along;
}

void route_restore_places(const Route *route, CaravanPlan *plan) {
    for (int day = 0; day < plan->length; day++)
        plan->steps[day].place = route->places[plan->steps[day].place];
}
