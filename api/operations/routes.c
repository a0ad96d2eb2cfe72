/* /routes: the shortest routes between two regions. */
#include "operations/operations.h"

#include "read/map_query.h"
#include "write/values.h"

#include <math.h>

enum { USUAL_LIMIT = 10 };

static int read_end(const MapQuery *query, const char *key, int otherwise) {
    if (otherwise >= 0 && !field_get(query->request, key).value) return otherwise;
    return read_region(&query->level_map,
                       field_need(query->request, key, "Give a region, or give the map a start and an end."));
}

json_t *operation_routes(Call *call) {
    MapQuery query = read_map_query(call, NAMES(MAP_QUERY_KEYS, "via", "limit"));
    int count;
    const int *via = read_some_regions(&query.level_map, field_get(query.request, "via"), -1, &count);
    int *stops = CALL_NEW(call, int, count + 2);
    stops[0] = read_end(&query, "from", query.level_map.start);
    memcpy(stops + 1, via, (size_t)count * sizeof *via);
    stops[count + 1] = read_end(&query, "to", query.level_map.end);
    Field limit = field_get(query.request, "limit");
    CaravanRoutes *routes;
    call_check(call,
               caravan_routes(call->budget, query.level_map.map, query.metric, stops, count + 2,
                              limit.value ? (int)field_between(limit, 0, CARAVAN_MAX_ROUTES) : USUAL_LIMIT,
                              &routes));
    bool is_exact = routes->count < 0x1p53;
    json_t *reply = json_object(), *list = json_array();
    for (int i = 0; i < routes->listed; i++)
        append(list, write_regions(&query.level_map, routes->routes[i]->regions, routes->routes[i]->count));
    put(reply, "distance", write_measure(routes->distance));
    put(reply, "count", is_exact ? json_integer((json_int_t)routes->count) : write_measure(routes->count));
    put(reply, "count_exact", json_boolean(is_exact));
    put(reply, "count_log10", write_measure(routes->count_log10));
    put(reply, "routes", list);
    return reply_close(call, reply, -1);
}
