/* The least vertex cut, by Dinic's maximum flow.
 *
 * State: region v is an entrance 2v and an exit 2v + 1, joined by a pipe that carries one unit, or any amount
 * for a region of the two sets. Borders carry any amount. Pipe p ^ 1 is the way back along pipe p.
 * Cost: borders times the square root of regions at worst, and a few searches as a rule.
 * Why it is right: by Menger's theorem the flow equals the cut, and the cut is the regions whose entrance
 * the last search reaches and whose exit it does not. */
#include "routes/paths.h"

enum { PLENTY = CARAVAN_MAX_REGIONS + 1 };

typedef struct {
    int to, room, next;
} Pipe;

typedef struct {
    CaravanBudget *budget;
    int nodes, source, sink, pipe_count;
    Pipe *pipes;
    int *first, *untried, *level, *stack; /* `first` and `untried` are pipes, by node, or -1 */
} Network;

static void add_pipe(Network *network, int from, int to, int room) {
    const int ends[] = {from, to};
    for (int side = 0; side < 2; side++) {
        network->pipes[network->pipe_count] =
            (Pipe){ends[1 - side], side ? 0 : room, network->first[ends[side]]};
        network->first[ends[side]] = network->pipe_count++;
    }
}

static bool find_levels(Network *network) {
    int *queue = network->stack, size = 0;
    budget_poll(network->budget);
    for (int node = 0; node < network->nodes; node++)
        network->level[node] = -1, network->untried[node] = network->first[node];
    network->level[queue[size++] = network->source] = 0;
    for (int head = 0; head < size; head++)
        for (int at = network->first[queue[head]]; at >= 0; at = network->pipes[at].next) {
            const Pipe *pipe = &network->pipes[at];
            if (pipe->room && network->level[pipe->to] < 0)
                network->level[queue[size++] = pipe->to] = network->level[queue[head]] + 1;
        }
    return network->level[network->sink] >= 0;
}

/* Sends one unit up the levels. False if there is no way left. */
static bool send_unit(Network *network) {
    Pipe *pipes = network->pipes;
    int depth = 0;
    for (int node = network->source; node != network->sink;) {
        int *at = &network->untried[node];
        while (*at >= 0 && !(pipes[*at].room && network->level[pipes[*at].to] == network->level[node] + 1))
            *at = pipes[*at].next;
        if (*at >= 0) {
            node = pipes[network->stack[depth++] = *at].to;
            continue;
        }
        if (!depth) return false;
        network->level[node] = -1;
        node = pipes[network->stack[--depth] ^ 1].to;
    }
    while (depth--) pipes[network->stack[depth]].room--, pipes[network->stack[depth] ^ 1].room++;
    return true;
}

static Network network_of(CaravanBudget *budget, const Graph *graph, const bool *in_from, const bool *in_to) {
    int nodes = 2 * graph->nodes + 2;
    Network network = {budget,
                       nodes,
                       nodes - 2,
                       nodes - 1,
                       0,
                       NEW(budget, Pipe, 2 * (3 * graph->nodes + graph->first[graph->nodes])),
                       NEW(budget, int, nodes),
                       NEW(budget, int, nodes),
                       NEW(budget, int, nodes),
                       NEW(budget, int, nodes)};
    for (int node = 0; node < nodes; node++) network.first[node] = -1;
    for (int region = 0; region < graph->nodes; region++) {
        add_pipe(&network, 2 * region, 2 * region + 1, in_from[region] || in_to[region] ? PLENTY : 1);
        if (in_from[region]) add_pipe(&network, network.source, 2 * region, PLENTY);
        if (in_to[region]) add_pipe(&network, 2 * region + 1, network.sink, PLENTY);
        for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
            add_pipe(&network, 2 * region + 1, 2 * graph->to[arc], PLENTY);
    }
    return network;
}

static bool *flags_of(CaravanBudget *budget, const CaravanMap *map, const int *regions, int count,
                      const char *field) {
    regions_check(budget, map, regions, count, field);
    bool *flags = NEW(budget, bool, map->borders.nodes);
    for (int i = 0; i < count; i++) flags[regions[i]] = true;
    return flags;
}

static bool has_neighbour(const Graph *graph, int region, const bool *flags, bool wanted) {
    for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
        if (flags[graph->to[arc]] == wanted) return true;
    return false;
}

static CaravanRegions *find_cut(CaravanBudget *budget, const CaravanMap *map, const int *from, int from_count,
                                const int *to, int to_count) {
    const Graph *graph = &map->borders;
    const bool *in_from = flags_of(budget, map, from, from_count, "/from"),
               *in_to = flags_of(budget, map, to, to_count, "/to");
    for (int region = 0; region < graph->nodes; region++)
        if (in_from[region] && (in_to[region] || has_neighbour(graph, region, in_to, true))) return NULL;
    Network network = network_of(budget, graph, in_from, in_to);
    int flow = 0, *regions = NEW(budget, int, graph->nodes);
    while (find_levels(&network))
        while (send_unit(&network)) flow++;
    CaravanRegions cut = {0, regions};
    for (int region = 0; region < graph->nodes; region++)
        if (network.level[2 * region] >= 0 && network.level[2 * region + 1] < 0)
            regions[cut.count++] = region;
    budget_insist(budget, cut.count == flow, "the cut is as large as the flow");
    return COPY(budget, CaravanRegions, &cut, 1);
}

CaravanError caravan_cut(CaravanBudget *budget, const CaravanMap *map, const int *from, int from_count,
                         const int *to, int to_count, CaravanRegions **cut) {
    RETURN_GUARDED(budget, *cut = find_cut(budget, map, from, from_count, to, to_count));
}

static CaravanRegions *find_border(CaravanBudget *budget, const CaravanMap *map, const int *zone, int count) {
    const bool *inside = flags_of(budget, map, zone, count, "/zone");
    int *regions = NEW(budget, int, count);
    CaravanRegions border = {0, regions};
    for (int region = 0; region < map->borders.nodes; region++)
        if (inside[region] && has_neighbour(&map->borders, region, inside, false))
            regions[border.count++] = region;
    return COPY(budget, CaravanRegions, &border, 1);
}

CaravanError caravan_zone_border(CaravanBudget *budget, const CaravanMap *map, const int *zone, int count,
                                 CaravanRegions **border) {
    RETURN_GUARDED(budget, *border = find_border(budget, map, zone, count));
}
