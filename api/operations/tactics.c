/* /tactics: where to guard or block a map. */
#include "operations/operations.h"

#include "read/map_query.h"
#include "write/values.h"

static CaravanRegions read_set(const MapQuery *query, const char *key, int otherwise) {
    CaravanRegions set;
    set.regions = read_some_regions(&query->level_map, field_get(query->request, key), otherwise, &set.count);
    return set;
}

static void read_ends(const MapQuery *query, CaravanTacticsQuery *asked) {
    Field from = field_get(query->request, "from"), to = field_get(query->request, "to");
    asked->from = read_set(query, "from", query->level_map.start);
    asked->to = read_set(query, "to", query->level_map.end);
    if ((from.value || to.value) && !(asked->from.count && asked->to.count))
        FIELD_FAIL(asked->from.count ? to : from, "bad_value",
                   "A cut parts from and to. Give at least one region in each.");
}

/* Returns their names. */
static json_t *read_runners(const LevelMap *level_map, Field list, CaravanTacticsQuery *asked) {
    asked->runner_count = field_count(list, "Give each runner a route and a start.");
    CaravanRunner *runners = CALL_NEW(list.call, CaravanRunner, asked->runner_count);
    json_t *names = json_array();
    for (int i = 0; i < asked->runner_count; i++) {
        Field runner = field_at(list, i);
        field_only(runner, NAMES("name", "route", "start"));
        Field name = field_get(runner, "name"), start = field_get(runner, "start");
        runners[i].route.regions =
            read_regions(level_map, field_need(runner, "route", "Give the regions that the runner passes."),
                         &runners[i].route.count);
        runners[i].start = start.value ? field_number(start) : 0;
        if (name.value && strlen(field_string(name)) > CARAVAN_MAX_NAME_BYTES)
            FIELD_FAIL(name, "limit", "Keep a name to %d bytes.", CARAVAN_MAX_NAME_BYTES);
        append(names, name.value ? json_incref(name.value) : json_integer(i + 1));
    }
    asked->runners = runners;
    return names;
}

static void put_cut(json_t *reply, const MapQuery *query, const CaravanTacticsQuery *asked,
                    const CaravanRegions *cut) {
    bool touch = asked->from.count && asked->to.count && !cut;
    if (touch)
        FIELD_WARN(field_get(query->request, "to"), "touching",
                   "from and to share a region or a border, so no other regions can part them.");
    put(reply, "cut", cut ? write_regions(&query->level_map, cut->regions, cut->count) : NULL);
    put(reply, "touching", json_boolean(touch));
}

static json_t *write_betweenness(const LevelMap *level_map, const double *values) {
    json_t *list = json_array();
    for (int region = 0; region < caravan_map_regions(level_map->map); region++)
        append(list, json_pack("{soso}", "region", write_region(level_map, region), "value",
                               write_measure(values[region])));
    return list;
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

json_t *operation_tactics(Call *call) {
    MapQuery query = read_map_query(call, NAMES(MAP_QUERY_KEYS, "zone", "runners", "betweenness"));
    const LevelMap *level_map = &query.level_map;
    Field runners = field_get(query.request, "runners"),
          betweenness = field_get(query.request, "betweenness");
    CaravanTacticsQuery asked = {.metric = query.metric,
                                 .zone = read_set(&query, "zone", -1),
                                 .wants_betweenness = !betweenness.value || field_flag(betweenness)};
    read_ends(&query, &asked);
    const json_t *names = read_runners(level_map, runners, &asked);
    CaravanTactics *found;
    call_check(call, caravan_tactics(call->budget, level_map->map, &asked, &found));
    call->stopped = found->stopped;
    json_t *reply = json_object(), *events = json_array();
    for (int i = 0; i < found->event_count; i++)
        append(events, write_event(level_map, found->events[i], names));
    put_cut(reply, &query, &asked, found->cut);
    put(reply, "border",
        field_get(query.request, "zone").value
            ? write_regions(level_map, found->border.regions, found->border.count)
            : NULL);
    put(reply, "timeline", runners.value ? events : NULL);
    put(reply, "betweenness", found->betweenness ? write_betweenness(level_map, found->betweenness) : NULL);
    return reply_close(call, reply, -1);
}
