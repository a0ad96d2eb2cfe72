/* /tactics: where to guard or block a map. */
#include "operations/operations.h"

#include "read/map_query.h"
#include "write/values.h"

static void put_cut(json_t *reply, const MapQuery *query) {
    const LevelMap *level_map = &query->level_map;
    Field from_field = field_get(query->request, "from"), to_field = field_get(query->request, "to");
    int from_count, to_count;
    const int *from = read_some_regions(level_map, from_field, level_map->start, &from_count),
              *to = read_some_regions(level_map, to_field, level_map->end, &to_count);
    CaravanRegions *cut = NULL;
    if (from_count && to_count)
        call_check(level_map->call, caravan_cut(level_map->call->budget, level_map->map, from, from_count, to,
                                                to_count, &cut));
    else if (from_field.value || to_field.value)
        FIELD_FAIL(from_count ? to_field : from_field, "bad_value",
                   "A cut parts from and to. Give at least one region in each.");
    bool touch = from_count && to_count && !cut;
    if (touch)
        FIELD_WARN(to_field, "touching",
                   "from and to share a region or a border, so no other regions can part them.");
    put(reply, "cut", cut ? write_regions(level_map, cut->regions, cut->count) : NULL);
    put(reply, "touching", json_boolean(touch));
}

/* The other parts stand even if this one, the slowest, is cut short. */
static json_t *write_betweenness(const MapQuery *query) {
    const LevelMap *level_map = &query->level_map;
    Field wanted = field_get(query->request, "betweenness");
    double *values;
    if (wanted.value && !field_flag(wanted)) return NULL;
    if (call_note_stop(level_map->call,
                       caravan_betweenness(level_map->call->budget, level_map->map, query->metric, &values)))
        return NULL;
    json_t *list = json_array();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        append(list, json_pack("{soso}", "region", write_region(level_map, region), "value",
                               write_measure(values[region])));
    return list;
}

static json_t *write_border(const LevelMap *level_map, Field zone) {
    if (!zone.value) return NULL;
    int count;
    const int *regions = read_some_regions(level_map, zone, -1, &count);
    CaravanRegions *border;
    call_check(level_map->call,
               caravan_zone_border(level_map->call->budget, level_map->map, regions, count, &border));
    return write_regions(level_map, border->regions, border->count);
}

static json_t *write_event(const LevelMap *level_map, const CaravanEvent *event, const json_t *names) {
    json_t *object =
        json_pack("{sfssso}", "time", event->time, "kind", event->runner_count > 1 ? "meeting" : "arrival",
                  "region", write_region(level_map, event->region));
    json_t *runners = json_array();
    if (event->toward >= 0) put(object, "toward", write_region(level_map, event->toward));
    for (int i = 0; i < event->runner_count; i++)
        json_array_append(runners, json_array_get(names, (size_t)event->runners[i]));
    put(object, "runners", runners);
    return object;
}

static json_t *write_timeline(const MapQuery *query, Field runners) {
    if (!runners.value) return NULL;
    Call *call = runners.call;
    int count = field_count(runners, "Give each runner a route and a start."),
        *lengths = CALL_NEW(call, int, count);
    const int **routes = CALL_NEW(call, const int *, count);
    double *starts = CALL_NEW(call, double, count);
    json_t *names = json_array(), *events = json_array();
    for (int i = 0; i < count; i++) {
        Field runner = field_at(runners, i);
        field_only(runner, NAMES("name", "route", "start"));
        Field name = field_get(runner, "name"), start = field_get(runner, "start");
        routes[i] = read_regions(&query->level_map,
                                 field_need(runner, "route", "Give the regions that the runner passes."),
                                 &lengths[i]);
        starts[i] = start.value ? field_number(start) : 0;
        if (name.value && strlen(field_string(name)) > CARAVAN_MAX_NAME_BYTES)
            FIELD_FAIL(name, "limit", "Keep a name to %d bytes.", CARAVAN_MAX_NAME_BYTES);
        append(names, name.value ? json_incref(name.value) : json_integer(i + 1));
    }
    CaravanTimeline *timeline;
    call_check(call, caravan_timeline(call->budget, query->level_map.map, query->metric, routes, lengths,
                                      starts, count, &timeline));
    for (int i = 0; i < timeline->count; i++)
        append(events, write_event(&query->level_map, timeline->events[i], names));
    return events;
}

json_t *operation_tactics(Call *call) {
    MapQuery query = read_map_query(call, NAMES(MAP_QUERY_KEYS, "zone", "runners", "betweenness"));
    json_t *reply = json_object();
    put_cut(reply, &query);
    put(reply, "border", write_border(&query.level_map, field_get(query.request, "zone")));
    put(reply, "timeline", write_timeline(&query, field_get(query.request, "runners")));
    put(reply, "betweenness", write_betweenness(&query));
    return reply_close(call, reply, -1);
}
