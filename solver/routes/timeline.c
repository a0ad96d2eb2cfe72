/* When runners on given routes reach each region and meet, by discrete-event simulation.
 *
 * All run at one speed. If one leaves A at time 0 and another leaves B at time 1, toward each other along a
 * border of length 3, they meet on it at time 2. Times are compared in ticks, which are millionths.
 *
 * State: a heap of the events to come, by tick. Within a tick come arrivals, then meetings in regions, then
 * meetings on borders, each by runner.
 * Cost: runners times arrivals, since each arrival looks at every other runner.
 * Why it is right: nobody overtakes, so two meet only by reaching a region together, or head on along a
 * border. That divides the time from the later one's setting out to the earlier one's arrival in the ratio of
 * the border's two lengths. */
#include "routes/timeline.h"

enum { MOST_EVENTS = 200000 };
/* Where each kind of event begins in the order of ties. Arrivals begin at 0. */
enum { REGION_MEETINGS = CARAVAN_MAX_RUNNERS, BORDER_MEETINGS = 2 * CARAVAN_MAX_RUNNERS };
#define TICKS 1e6
#define LATEST_TIME 1e12

typedef struct {
    int at;          /* in the route: the last region reached, or -1 */
    int64_t reached; /* when, in ticks */
    double next;     /* the time of the next arrival */
} Runner;

typedef struct {
    CaravanBudget *budget;
    Graph graph;
    const CaravanRunner *given;
    int count;
    Runner runners[CARAVAN_MAX_RUNNERS];
    Heap heap;
    LIST(CaravanEvent *) events;
} Simulation;

static CaravanEvent *new_event(const Simulation *simulation, int64_t tick, int region, int toward,
                               const int *runners, int count) {
    CaravanEvent event = {.time = (double)tick / TICKS,
                          .region = region,
                          .toward = toward,
                          .runner_count = count,
                          .runners = COPY(simulation->budget, int, runners, count)};
    return COPY(simulation->budget, CaravanEvent, &event, 1);
}

static void record(Simulation *simulation, CaravanEvent *event) {
    if (simulation->events.count == MOST_EVENTS)
        budget_fail(simulation->budget, CARAVAN_LIMIT, "/runners",
                    "The timeline has over %d events. Use fewer runners or shorter routes.", MOST_EVENTS);
    PUSH(simulation->budget, simulation->events) = event;
}

static void schedule_arrival(Simulation *simulation, int who, double time) {
    if (!(fabs(time) <= LATEST_TIME))
        budget_fail(simulation->budget, CARAVAN_LIMIT, "/runners", "Keep every time between -1e12 and 1e12.");
    simulation->runners[who].next = time;
    heap_push(simulation->budget, &simulation->heap, (HeapEntry){.key = llround(time * TICKS), .tie = who});
}

static double length_of(const Simulation *simulation, int from, int to) {
    return simulation->graph.length[graph_arc(&simulation->graph, from, to)];
}

static void schedule_border_meetings(Simulation *simulation, int who, double now, int from, int to) {
    for (int other = 0; other < simulation->count; other++) {
        const Runner *runner = &simulation->runners[other];
        bool is_running = runner->at >= 0 && runner->at + 1 < simulation->given[other].route.count;
        if (other == who || !is_running) continue;
        if (llround(runner->next * TICKS) <= simulation->runners[who].reached) continue;
        if (simulation->given[other].route.regions[runner->at] != to ||
            simulation->given[other].route.regions[runner->at + 1] != from)
            continue;
        /* The meeting is told as the runner with the lower number sees it. */
        bool is_first = who < other;
        const int pair[] = {is_first ? who : other, is_first ? other : who};
        double there = length_of(simulation, from, to), back = length_of(simulation, to, from);
        int64_t tick = llround((now + (runner->next - now) * (there / (there + back))) * TICKS);
        CaravanEvent *meeting =
            new_event(simulation, tick, is_first ? from : to, is_first ? to : from, pair, 2);
        int tie = BORDER_MEETINGS + pair[0] * CARAVAN_MAX_RUNNERS + pair[1];
        heap_push(simulation->budget, &simulation->heap,
                  (HeapEntry){.key = tick, .tie = tie, .item = meeting});
    }
}

static void arrive(Simulation *simulation, int who, int64_t tick) {
    Runner *runner = &simulation->runners[who];
    int region = simulation->given[who].route.regions[++runner->at];
    double now = runner->next;
    runner->reached = tick;
    record(simulation, new_event(simulation, tick, region, -1, &who, 1));
    heap_push(simulation->budget, &simulation->heap, (HeapEntry){.key = tick, .tie = REGION_MEETINGS + who});
    if (runner->at + 1 == simulation->given[who].route.count) return;
    int next = simulation->given[who].route.regions[runner->at + 1];
    schedule_arrival(simulation, who, now + length_of(simulation, region, next));
    schedule_border_meetings(simulation, who, now, region, next);
}

/* The first runner of those who came to one region together reports them all. */
static void meet_in_region(Simulation *simulation, int who, int64_t tick) {
    int region = simulation->given[who].route.regions[simulation->runners[who].at],
        present[CARAVAN_MAX_RUNNERS], count = 0;
    for (int i = 0; i < simulation->count; i++)
        if (simulation->runners[i].at >= 0 && simulation->runners[i].reached == tick &&
            simulation->given[i].route.regions[simulation->runners[i].at] == region)
            present[count++] = i;
    if (count > 1 && present[0] == who)
        record(simulation, new_event(simulation, tick, region, -1, present, count));
}

static void check_route(CaravanBudget *budget, const CaravanMap *map, const int *route, int length, int who) {
    const char *field = budget_text(budget, "/runners/%d/route", who);
    if (length < 1) budget_fail(budget, CARAVAN_BAD_VALUE, field, "List the regions that the runner passes.");
    regions_check(budget, map, route, length, field);
    for (int i = 1; i < length; i++) {
        if (graph_arc(&map->borders, route[i - 1], route[i]) < 0)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/%d", field, i),
                        "Regions %s and %s share no border. List every region passed.",
                        caravan_map_name(map, route[i - 1]), caravan_map_name(map, route[i]));
        if (!caravan_map_may_cross(map, route[i - 1], route[i]))
            budget_fail(
                budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/%d", field, i),
                "one_way lets this border be walked only from %s to %s. Give the runner another route.",
                caravan_map_name(map, route[i]), caravan_map_name(map, route[i - 1]));
    }
}

void timeline_run(CaravanBudget *budget, const CaravanMap *map, const CaravanTacticsQuery *query,
                  CaravanTactics *tactics) {
    int count = query->runner_count;
    if (count > CARAVAN_MAX_RUNNERS)
        budget_fail(budget, CARAVAN_LIMIT, "/runners", "Give at most %d runners.", CARAVAN_MAX_RUNNERS);
    Simulation simulation = {.budget = budget,
                             .graph = graph_measured(budget, map, query->metric),
                             .given = query->runners,
                             .count = count};
    for (int who = 0; who < count; who++) {
        check_route(budget, map, query->runners[who].route.regions, query->runners[who].route.count, who);
        simulation.runners[who].at = -1;
        schedule_arrival(&simulation, who, query->runners[who].start);
    }
    while (simulation.heap.count) {
        HeapEntry next = heap_pop(&simulation.heap);
        budget_poll(budget);
        if (next.item)
            record(&simulation, next.item);
        else if (next.tie >= REGION_MEETINGS)
            meet_in_region(&simulation, (int)next.tie - REGION_MEETINGS, next.key);
        else
            arrive(&simulation, (int)next.tie, next.key);
    }
    tactics->event_count = simulation.events.count;
    tactics->events = simulation.events.items;
}
