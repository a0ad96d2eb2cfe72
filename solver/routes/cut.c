/* The least vertex cut: the fewest regions whose removal parts one set of regions from another. On the square
 * A-B-C-D, the cut between A and C is B and D.
 *
 * It is found as a maximum flow. Region v becomes two nodes, an entrance 2v and an exit 2v + 1, joined by an
 * arc that carries one unit, or any amount for a region of the two sets. Borders carry any amount. Dinic's
 * method gives each node a level, its distance from the source over arcs with capacity left, sends units
 * along paths that rise a level at each step, and repeats until the sink is out of reach.
 *
 * State: the capacity left on each arc. Arc a ^ 1 is the reverse of arc a, and gains what that one loses.
 * Cost: borders times the square root of regions at worst, and a few searches as a rule.
 * Why it is right: by Menger's theorem the flow equals the cut, and the cut is the regions whose entrance
 * the last search reaches and whose exit it does not. */
#include "routes/cut.h"

enum { UNLIMITED = CARAVAN_MAX_REGIONS + 1 };

typedef struct {
    int to, capacity, next;
} Arc;

typedef struct {
    CaravanBudget *budget;
    int nodes, source, sink, arc_count;
    Arc *arcs;
    int *first, *untried, *level, *stack; /* `first` and `untried` are arcs, by node, or -1 */
} Network;

static void link_arc(Network *network, int from, int to, int capacity) {
    network->arcs[network->arc_count] = (Arc){.to = to, .capacity = capacity, .next = network->first[from]};
    network->first[from] = network->arc_count++;
}

static void add_arc(Network *network, int from, int to, int capacity) {
    link_arc(network, from, to, capacity);
    link_arc(network, to, from, 0);
}

/* False if the sink is out of reach. */
static bool find_levels(Network *network) {
    int *queue = network->stack, size = 0;
    budget_poll(network->budget);
    for (int node = 0; node < network->nodes; node++) {
        network->level[node] = -1;
        network->untried[node] = network->first[node];
    }
    network->level[network->source] = 0;
    queue[size++] = network->source;
    for (int head = 0; head < size; head++)
        for (int at = network->first[queue[head]]; at >= 0; at = network->arcs[at].next) {
            const Arc *arc = &network->arcs[at];
            if (!arc->capacity || network->level[arc->to] >= 0) continue;
            network->level[arc->to] = network->level[queue[head]] + 1;
            queue[size++] = arc->to;
        }
    return network->level[network->sink] >= 0;
}

/* Sends one unit up the levels. False if there is no way left. */
static bool send_unit(Network *network) {
    Arc *arcs = network->arcs;
    int depth = 0;
    for (int node = network->source; node != network->sink;) {
        int *at = &network->untried[node];
        while (*at >= 0 && !(arcs[*at].capacity && network->level[arcs[*at].to] == network->level[node] + 1))
            *at = arcs[*at].next;
        if (*at >= 0) {
            network->stack[depth++] = *at;
            node = arcs[*at].to;
            continue;
        }
        if (!depth) return false;
        network->level[node] = -1;
        node = arcs[network->stack[--depth] ^ 1].to;
    }
    for (int i = 0; i < depth; i++) {
        arcs[network->stack[i]].capacity--;
        arcs[network->stack[i] ^ 1].capacity++;
    }
    return true;
}

static Network network_of(CaravanBudget *budget, const Graph *graph, const bool *in_from, const bool *in_to) {
    int nodes = 2 * graph->nodes + 2;
    int most_arcs = 2 * (3 * graph->nodes + graph->first[graph->nodes]);
    Network network = {.budget = budget,
                       .nodes = nodes,
                       .source = nodes - 2,
                       .sink = nodes - 1,
                       .arcs = NEW(budget, Arc, most_arcs),
                       .first = NEW(budget, int, nodes),
                       .untried = NEW(budget, int, nodes),
                       .level = NEW(budget, int, nodes),
                       .stack = NEW(budget, int, nodes)};
    for (int node = 0; node < nodes; node++) network.first[node] = -1;
    for (int region = 0; region < graph->nodes; region++) {
        add_arc(&network, 2 * region, 2 * region + 1, in_from[region] || in_to[region] ? UNLIMITED : 1);
        if (in_from[region]) add_arc(&network, network.source, 2 * region, UNLIMITED);
        if (in_to[region]) add_arc(&network, 2 * region + 1, network.sink, UNLIMITED);
        for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
            add_arc(&network, 2 * region + 1, 2 * graph->to[arc], UNLIMITED);
    }
    return network;
}

static bool *flags_of(CaravanBudget *budget, const CaravanMap *map, CaravanRegions set, const char *field) {
    regions_check(budget, map, set.regions, set.count, field);
    bool *flags = NEW(budget, bool, map->borders.nodes);
    for (int i = 0; i < set.count; i++) flags[set.regions[i]] = true;
    return flags;
}

static bool has_neighbour(const Graph *graph, int region, const bool *flags, bool wanted) {
    for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
        if (flags[graph->to[arc]] == wanted) return true;
    return false;
}

const CaravanRegions *cut_between(CaravanBudget *budget, const CaravanMap *map, CaravanRegions from,
                                  CaravanRegions to) {
    const Graph *graph = &map->crossings;
    const bool *in_from = flags_of(budget, map, from, "/from"), *in_to = flags_of(budget, map, to, "/to");
    for (int region = 0; region < graph->nodes; region++)
        if (in_from[region] && (in_to[region] || has_neighbour(graph, region, in_to, true))) return NULL;
    Network network = network_of(budget, graph, in_from, in_to);
    int flow = 0, *regions = NEW(budget, int, graph->nodes);
    while (find_levels(&network))
        while (send_unit(&network)) flow++;
    CaravanRegions cut = {.regions = regions};
    for (int region = 0; region < graph->nodes; region++)
        if (network.level[2 * region] >= 0 && network.level[2 * region + 1] < 0)
            regions[cut.count++] = region;
    budget_insist(budget, cut.count == flow, "the cut is as large as the flow");
    return COPY(budget, CaravanRegions, &cut, 1);
}

CaravanRegions zone_border(CaravanBudget *budget, const CaravanMap *map, CaravanRegions zone) {
    const bool *inside = flags_of(budget, map, zone, "/zone");
    int *regions = NEW(budget, int, zone.count);
    CaravanRegions border = {.regions = regions};
    for (int region = 0; region < map->borders.nodes; region++)
        if (inside[region] && has_neighbour(&map->crossings, region, inside, false))
            regions[border.count++] = region;
    return border;
}
