/* Condenses a map by breadth-first search.
 *
 * State: a stop is a site (start, mine, village, end), or "r moves short of site b".
 * Cost: one search of the map for each site.
 * Why it is right: in known weather a stay never uses more than a move, so a longer walk between two
 * sites can become a shortest one with stays. A shortest walk that can pass a third site may as well
 * do so, which leaves only the roads with no site on any shortest walk. No walk passes the end. */
#include "solo/search/course.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    bool with_roles;
    int sites;
    LIST(Stop) stops;
    LIST(int) roads;
    int *site_at; /* by place; -1 if it is none */
    Flood flood;
    bool *shadowed; /* by place: whether some shortest walk to it passes a site */
    int *entry;     /* [from site][to site]: the stop of the road's first move, or -1 */
} Builder;

static void add_site(Builder *builder, int region) {
    const Model *model = builder->model;
    if (builder->site_at[region] >= 0) return;
    bool has_roles = builder->with_roles && !model_is_over(model, region);
    builder->site_at[region] = builder->sites++;
    PUSH(builder->budget, builder->stops) = (Stop){.mine = has_roles && model_is_mine(model, region),
                                                   .village = has_roles && model_has_shop(model, region),
                                                   .place = region};
}

static bool is_worth_a_call(const Builder *builder, int place) {
    int site = builder->site_at[place];
    return site >= 0 && (builder->stops.items[site].mine || builder->stops.items[site].village);
}

/* For each place, the next on a shortest walk to the target. Also fills in `shadowed`. */
static int *survey(Builder *builder, int target) {
    const Graph *steps = &builder->model->moves;
    int *toward = NEW_RAW(builder->budget, int, steps->nodes);
    flood_fill(&builder->flood, steps, target, model_destination(builder->model));
    const int *distance = builder->flood.distance;
    for (int i = 1; i < builder->flood.reached; i++) {
        int place = builder->flood.order[i];
        bool shadowed = false;
        for (int arc = steps->first[place + 1] - 1; arc >= steps->first[place]; arc--) {
            int next = steps->to[arc];
            if (distance[next] != distance[place] - 1 ||
                (model_is_over(builder->model, next) && next != target))
                continue;
            toward[place] = next;
            shadowed |= next != target && (builder->shadowed[next] || is_worth_a_call(builder, next));
        }
        builder->shadowed[place] = shadowed;
    }
    return toward;
}

/* All roads to one site share its chain of "r moves short" stops. */
static void add_roads_to(Builder *builder, int site) {
    const int *toward = survey(builder, builder->stops.items[site].place);
    builder->stops.items[site].toward = toward;
    int first = builder->stops.count, chain = 0;
    for (int from = 0; from < builder->sites; from++) {
        int place = builder->stops.items[from].place, moves = builder->flood.distance[place];
        if (from == site || model_is_over(builder->model, place) || moves > builder->model->days ||
            builder->shadowed[place])
            continue;
        for (; chain < moves - 1; chain++) {
            PUSH(builder->budget, builder->stops) =
                (Stop){.first_road = builder->roads.count, .roads = 1, .toward = toward};
            PUSH(builder->budget, builder->roads) = chain ? first + chain - 1 : site;
        }
        builder->entry[from * builder->sites + site] = moves == 1 ? site : first + moves - 2;
    }
}

static void add_roads_from(Builder *builder, int site) {
    Stop *stop = &builder->stops.items[site];
    stop->first_road = builder->roads.count;
    for (int to = 0; to < builder->sites; to++) {
        int entry = builder->entry[site * builder->sites + to];
        if (entry >= 0) PUSH(builder->budget, builder->roads) = entry;
    }
    stop->roads = builder->roads.count - stop->first_road;
}

static Course finish(CaravanBudget *budget, Course course) {
    Graph roads = {.nodes = course.count, .first = NEW(budget, int, course.count + 1)};
    for (int i = 0; i < course.count; i++) roads.first[i + 1] = roads.first[i] + course.stops[i].roads;
    roads.to = NEW(budget, int, roads.first[course.count]);
    for (int i = 0; i < course.count; i++)
        for (int road = 0; road < course.stops[i].roads; road++)
            roads.to[roads.first[i] + road] = course.roads[course.stops[i].first_road + road];
    const int *moves = graph_distances(budget, &roads, course.start, course.end);
    for (int i = 0; i < course.count; i++) {
        course.stops[i].earliest = moves[i];
        course.has_village |= course.stops[i].village && moves[i] != UNREACHED;
    }
    return course;
}

static Course condense(CaravanBudget *budget, const Model *model, bool with_roles) {
    const Graph *steps = &model->moves;
    Builder builder = {.budget = budget,
                       .model = model,
                       .with_roles = with_roles,
                       .site_at = NEW_RAW(budget, int, steps->nodes),
                       .flood = flood_new(budget, steps),
                       .shadowed = NEW(budget, bool, steps->nodes)};
    for (int place = 0; place < steps->nodes; place++) builder.site_at[place] = -1;
    add_site(&builder, model_destination(model));
    add_site(&builder, model->start);
    for (int region = 0; with_roles && region < caravan_map_regions(model->map); region++)
        if (model_is_mine(model, region) || model_has_shop(model, region)) add_site(&builder, region);

    builder.entry = NEW_RAW(budget, int, builder.sites *builder.sites);
    for (int i = 0; i < builder.sites * builder.sites; i++) builder.entry[i] = -1;
    for (int site = 0; site < builder.sites; site++) {
        budget_poll(budget);
        if (site == 0 || is_worth_a_call(&builder, builder.stops.items[site].place))
            add_roads_to(&builder, site);
    }
    for (int site = 0; site < builder.sites; site++) add_roads_from(&builder, site);
    return finish(budget, (Course){.count = builder.stops.count,
                                   .start = builder.site_at[model->start],
                                   .end = 0,
                                   .stops = builder.stops.items,
                                   .roads = builder.roads.items});
}

Course course_condense(CaravanBudget *budget, const Model *model) {
    return condense(budget, model, true);
}

Course course_direct(CaravanBudget *budget, const Model *model) {
    return condense(budget, model, false);
}

Course course_whole(CaravanBudget *budget, const Model *model) {
    const Graph *steps = &model->moves;
    Course course = {steps->nodes, model->start, model_destination(model), NEW(budget, Stop, steps->nodes),
                     steps->to};
    for (int place = 0; place < steps->nodes; place++) {
        course.stops[place] =
            (Stop){model_is_mine(model, place), model_has_shop(model, place) && !model_is_over(model, place),
                   steps->first[place], steps->first[place + 1] - steps->first[place], .place = place};
        course.has_village |= course.stops[place].village;
    }
    return course;
}

static const char *route_flaw(CaravanBudget *budget, const Model *model, const int *route, int length,
                              int i) {
    const CaravanMap *map = model->map;
    if (route[i] < 0 || route[i] >= caravan_map_regions(map))
        return budget_message(budget, "Name a region of the map.");
    if (i == 0 && route[i] != model->start)
        return budget_message(budget, "Begin the route at the start, region %s.",
                              caravan_map_name(map, model->start));
    if (i > 0 && graph_arc(&map->borders, route[i - 1], route[i]) < 0)
        return budget_message(budget,
                              "Regions %s and %s share no border. List every region entered, once each time.",
                              caravan_map_name(map, route[i - 1]), caravan_map_name(map, route[i]));
    if ((route[i] == model_destination(model)) != (i == length - 1))
        return budget_message(budget,
                              "Entering region %s ends the game. Put it last in the route, and only there.",
                              caravan_map_name(map, model_destination(model)));
    return NULL;
}

static void check_route(CaravanBudget *budget, const Model *model, const int *route, int length) {
    if (length < 1) budget_fail(budget, CARAVAN_BAD_VALUE, "/route", "List the regions from start to end.");
    for (int i = 0; i < length; i++) {
        const char *flaw = route_flaw(budget, model, route, length, i);
        if (flaw) budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "/route/%d", i), "%s", flaw);
    }
}

Course course_of_route(CaravanBudget *budget, const Model *model, const int *route, int length) {
    check_route(budget, model, route, length);
    LIST(Stop) stops = {0};
    LIST(int) roads = {0};
    /* A route that is cut off past the deadline is as hopeless as the whole of it. */
    for (int i = 0; i + 1 < length && stops.count <= model->days; i++)
        for (int progress = 0, place = route[i]; place != route[i + 1];
             place = caravan_map_place(model->map, route[i], route[i + 1], ++progress)) {
            PUSH(budget, stops) = (Stop){.mine = model_is_mine(model, place),
                                         .village = model_has_shop(model, place),
                                         .first_road = roads.count,
                                         .roads = 1,
                                         .place = place};
            PUSH(budget, roads) = stops.count;
        }
    PUSH(budget, stops) = (Stop){.place = model_destination(model)};
    return finish(
        budget,
        (Course){.count = stops.count, .end = stops.count - 1, .stops = stops.items, .roads = roads.items});
}
