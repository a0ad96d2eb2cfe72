/* A discrete-event simulation of runners.
 *
 * State: a heap of the events to come, by time in millionths, and then by a rank that fixes the order of
 * ties.
 * Cost: runners times arrivals, since each arrival looks at every other runner.
 * Why it is right: all run at one speed, so two meet only by reaching a region together, or head on along a
 * border, half way in time between the later one's setting out and the earlier one's arrival. */
#include "routes/paths.h"

enum { MOST_EVENTS = 200000, GATHERINGS = CARAVAN_MAX_RUNNERS, PASSINGS = 2 * CARAVAN_MAX_RUNNERS };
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
    const int *const *routes;
    const int *lengths;
    int count;
    Runner runners[CARAVAN_MAX_RUNNERS];
    Heap heap;
    LIST(CaravanEvent *) events;
} Race;

static CaravanEvent *new_event(const Race *race, int64_t tick, int region, int toward, const int *runners,
                               int count) {
    CaravanEvent event = {(double)tick / TICKS, region, toward, count,
                          COPY(race->budget, int, runners, count)};
    return COPY(race->budget, CaravanEvent, &event, 1);
}

static void record(Race *race, CaravanEvent *event) {
    if (race->events.count == MOST_EVENTS)
        budget_fail(race->budget, CARAVAN_LIMIT, "/runners",
                    "The timeline has over %d events. Use fewer runners or shorter routes.", MOST_EVENTS);
    PUSH(race->budget, race->events) = event;
}

static void schedule_arrival(Race *race, int who, double time) {
    if (!(fabs(time) <= LATEST_TIME))
        budget_fail(race->budget, CARAVAN_LIMIT, "/runners", "Keep every time between -1e12 and 1e12.");
    race->runners[who].next = time;
    heap_push(race->budget, &race->heap, (HeapEntry){llround(time * TICKS), who});
}

static void schedule_passings(Race *race, int who, double now, int from, int to) {
    for (int other = 0; other < race->count; other++) {
        const Runner *runner = &race->runners[other];
        if (other == who || runner->at < 0 || runner->at + 1 == race->lengths[other] ||
            llround(runner->next * TICKS) <= race->runners[who].reached)
            continue;
        if (race->routes[other][runner->at] != to || race->routes[other][runner->at + 1] != from) continue;
        const int pair[] = {other < who ? other : who, other < who ? who : other};
        int64_t tick = llround((now + runner->next) / 2 * TICKS);
        heap_push(
            race->budget, &race->heap,
            (HeapEntry){tick, PASSINGS + pair[0] * CARAVAN_MAX_RUNNERS + pair[1],
                        new_event(race, tick, other < who ? to : from, other < who ? from : to, pair, 2)});
    }
}

static void arrive(Race *race, int who, int64_t tick) {
    Runner *runner = &race->runners[who];
    int region = race->routes[who][++runner->at];
    double now = runner->next;
    runner->reached = tick;
    record(race, new_event(race, tick, region, -1, &who, 1));
    heap_push(race->budget, &race->heap, (HeapEntry){tick, GATHERINGS + who});
    if (runner->at + 1 == race->lengths[who]) return;
    int next = race->routes[who][runner->at + 1];
    schedule_arrival(race, who, now + race->graph.length[graph_arc(&race->graph, region, next)]);
    schedule_passings(race, who, now, region, next);
}

/* The first runner of those who came to one region together reports them all. */
static void gather(Race *race, int who, int64_t tick) {
    int region = race->routes[who][race->runners[who].at], present[CARAVAN_MAX_RUNNERS], count = 0;
    for (int i = 0; i < race->count; i++)
        if (race->runners[i].at >= 0 && race->runners[i].reached == tick &&
            race->routes[i][race->runners[i].at] == region)
            present[count++] = i;
    if (count > 1 && present[0] == who) record(race, new_event(race, tick, region, -1, present, count));
}

static void check_route(CaravanBudget *budget, const CaravanMap *map, const int *route, int length, int who) {
    const char *field = budget_text(budget, "/runners/%d/route", who);
    if (length < 1) budget_fail(budget, CARAVAN_BAD_VALUE, field, "List the regions that the runner passes.");
    regions_check(budget, map, route, length, field);
    for (int i = 1; i < length; i++)
        if (graph_arc(&map->borders, route[i - 1], route[i]) < 0)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/%d", field, i),
                        "Regions %s and %s share no border. List every region passed.",
                        caravan_map_name(map, route[i - 1]), caravan_map_name(map, route[i]));
}

static CaravanTimeline *run(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                            const int *const *routes, const int *lengths, const double *starts, int count) {
    if (count > CARAVAN_MAX_RUNNERS)
        budget_fail(budget, CARAVAN_LIMIT, "/runners", "Give at most %d runners.", CARAVAN_MAX_RUNNERS);
    Race race = {budget, graph_measured(budget, map, metric), routes, lengths, count};
    for (int who = 0; who < count; who++) {
        check_route(budget, map, routes[who], lengths[who], who);
        race.runners[who].at = -1;
        schedule_arrival(&race, who, starts[who]);
    }
    while (race.heap.count) {
        HeapEntry next = heap_pop(&race.heap);
        budget_poll(budget);
        if (next.item)
            record(&race, next.item);
        else if (next.tie >= GATHERINGS)
            gather(&race, (int)next.tie - GATHERINGS, next.key);
        else
            arrive(&race, (int)next.tie, next.key);
    }
    CaravanTimeline timeline = {race.events.count, race.events.items};
    return COPY(budget, CaravanTimeline, &timeline, 1);
}

CaravanError caravan_timeline(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                              const int *const *routes, const int *lengths, const double *starts, int runners,
                              CaravanTimeline **timeline) {
    RETURN_GUARDED(budget, *timeline = run(budget, map, metric, routes, lengths, starts, runners));
}
