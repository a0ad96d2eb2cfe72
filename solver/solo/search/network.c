/* Condenses a map, by breadth-first search, to the network that the search walks.
 *
 * A site is the start, the end, a mine or a village. The network keeps only shortest walks between sites,
 * and each of its arcs is one day's move. A vertex is a site, or "r moves short of site b". So a mine
 * three moves from the start becomes  start -> 2 short -> 1 short -> mine,  however many such walks the
 * map has.
 *
 * State: the vertices so far, and for each pair of sites the first vertex of the walk between them.
 * Cost: one search of the map for each site.
 * Why it is right: in known weather a stay never uses more than a move, so a longer walk between two sites
 * can become a shortest one with stays. A shortest walk that can pass a third site may as well do so,
 * which leaves only the pairs with no site on any shortest walk. No walk passes the end. */
#include "solo/search/network.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    bool with_roles;
    int sites;
    LIST(Vertex) vertices;
    LIST(int) arcs;
    int *site_at; /* by place; -1 if it is none */
    Flood flood;
    bool *passes_site; /* by place: whether some shortest walk to it passes a site */
    int *entry;        /* [from site][to site]: the vertex of the arc's first move, or -1 */
} Builder;

static void add_site(Builder *builder, int region) {
    const Model *model = builder->model;
    if (builder->site_at[region] >= 0) return;
    bool has_roles = builder->with_roles && !model_is_over(model, region);
    builder->site_at[region] = builder->sites++;
    PUSH(builder->budget, builder->vertices) =
        (Vertex){.mine = has_roles && model_is_mine(model, region),
                 .village = has_roles && model_is_village(model, region),
                 .place = region};
}

static bool is_mine_or_village(const Builder *builder, int place) {
    int site = builder->site_at[place];
    return site >= 0 && (builder->vertices.items[site].mine || builder->vertices.items[site].village);
}

/* For each place, the next on a shortest walk to the target. Also fills in `passes_site`. */
static int *shortest_walks_to(Builder *builder, int target) {
    const Graph *steps = &builder->model->moves;
    int *toward = NEW_RAW(builder->budget, int, steps->nodes);
    flood_fill(&builder->flood, steps, target, model_destination(builder->model));
    const int *distance = builder->flood.distance;
    for (int i = 1; i < builder->flood.reached; i++) {
        int place = builder->flood.order[i];
        bool passes_site = false;
        for (int arc = steps->first[place + 1] - 1; arc >= steps->first[place]; arc--) {
            int next = steps->to[arc];
            if (distance[next] != distance[place] - 1 ||
                (model_is_over(builder->model, next) && next != target))
                continue;
            toward[place] = next;
            passes_site |=
                next != target && (builder->passes_site[next] || is_mine_or_village(builder, next));
        }
        builder->passes_site[place] = passes_site;
    }
    return toward;
}

/* All arcs to one site share its chain of "r moves short" vertices. */
static void add_arcs_to(Builder *builder, int site) {
    const int *toward = shortest_walks_to(builder, builder->vertices.items[site].place);
    builder->vertices.items[site].toward = toward;
    int first = builder->vertices.count, chain = 0;
    for (int from = 0; from < builder->sites; from++) {
        int place = builder->vertices.items[from].place, moves = builder->flood.distance[place];
        if (from == site || model_is_over(builder->model, place) || moves > builder->model->days ||
            builder->passes_site[place])
            continue;
        for (; chain < moves - 1; chain++) {
            PUSH(builder->budget, builder->vertices) =
                (Vertex){.first_arc = builder->arcs.count, .arcs = 1, .toward = toward};
            PUSH(builder->budget, builder->arcs) = chain ? first + chain - 1 : site;
        }
        builder->entry[from * builder->sites + site] = moves == 1 ? site : first + moves - 2;
    }
}

static void add_arcs_from(Builder *builder, int site) {
    Vertex *vertex = &builder->vertices.items[site];
    vertex->first_arc = builder->arcs.count;
    for (int to = 0; to < builder->sites; to++) {
        int entry = builder->entry[site * builder->sites + to];
        if (entry >= 0) PUSH(builder->budget, builder->arcs) = entry;
    }
    vertex->arcs = builder->arcs.count - vertex->first_arc;
}

static Network finish(CaravanBudget *budget, Network network) {
    Graph arcs = {.nodes = network.count, .first = NEW(budget, int, network.count + 1)};
    for (int i = 0; i < network.count; i++) arcs.first[i + 1] = arcs.first[i] + network.vertices[i].arcs;
    arcs.to = NEW(budget, int, arcs.first[network.count]);
    for (int i = 0; i < network.count; i++)
        for (int arc = 0; arc < network.vertices[i].arcs; arc++)
            arcs.to[arcs.first[i] + arc] = network.arcs[network.vertices[i].first_arc + arc];
    const int *moves = graph_distances(budget, &arcs, network.start, network.end);
    for (int i = 0; i < network.count; i++) {
        network.vertices[i].earliest = moves[i];
        network.has_village |= network.vertices[i].village && moves[i] != UNREACHED;
    }
    return network;
}

static Network condense(CaravanBudget *budget, const Model *model, bool with_roles) {
    const Graph *steps = &model->moves;
    Builder builder = {.budget = budget,
                       .model = model,
                       .with_roles = with_roles,
                       .site_at = NEW_RAW(budget, int, steps->nodes),
                       .flood = flood_new(budget, steps),
                       .passes_site = NEW(budget, bool, steps->nodes)};
    for (int place = 0; place < steps->nodes; place++) builder.site_at[place] = -1;
    add_site(&builder, model_destination(model));
    add_site(&builder, model->start);
    for (int region = 0; with_roles && region < caravan_map_regions(model->map); region++)
        if (model_is_mine(model, region) || model_is_village(model, region)) add_site(&builder, region);

    builder.entry = NEW_RAW(budget, int, builder.sites *builder.sites);
    for (int i = 0; i < builder.sites * builder.sites; i++) builder.entry[i] = -1;
    for (int site = 0; site < builder.sites; site++) {
        budget_poll(budget);
        if (site == 0 || is_mine_or_village(&builder, builder.vertices.items[site].place))
            add_arcs_to(&builder, site);
    }
    for (int site = 0; site < builder.sites; site++) add_arcs_from(&builder, site);
    return finish(budget, (Network){.count = builder.vertices.count,
                                    .start = builder.site_at[model->start],
                                    .end = 0,
                                    .vertices = builder.vertices.items,
                                    .arcs = builder.arcs.items});
}

Network network_condense(CaravanBudget *budget, const Model *model) {
    return condense(budget, model, true);
}

Network network_direct(CaravanBudget *budget, const Model *model) {
    return condense(budget, model, false);
}

Network network_of_route(CaravanBudget *budget, const Model *model, const Route *route) {
    Network network = {.count = route->count,
                       .end = route->count - 1,
                       .vertices = NEW(budget, Vertex, route->count),
                       .arcs = NEW(budget, int, route->count)};
    for (int i = 0; i < network.end; i++) {
        int place = route->places[i];
        network.vertices[i] = (Vertex){.mine = model_is_mine(model, place),
                                       .village = model_is_village(model, place),
                                       .first_arc = i,
                                       .arcs = 1,
                                       .place = place};
        network.arcs[i] = i + 1;
    }
    network.vertices[network.end].place = route->places[network.end];
    return finish(budget, network);
}
