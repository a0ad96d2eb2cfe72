/* /routes: the shortest routes between two regions. */
#include "operations/operations.h"

#include "read/survey.h"
#include "write/values.h"

#include <math.h>

enum { USUAL_LIMIT = 10 };

static int read_end(const Survey *survey, const char *key, int otherwise) {
    if (otherwise >= 0 && !field_get(survey->request, key).value) return otherwise;
    return read_region(&survey->chart,
                       field_need(survey->request, key, "a region, or give the map a start and an end"));
}

json_t *operation_routes(Call *call) {
    Survey survey = read_survey(call, NAMES(SURVEY_KEYS, "via", "limit"));
    int count;
    const int *via = read_some_regions(&survey.chart, field_get(survey.request, "via"), -1, &count);
    int *stops = CALL_NEW(call, int, count + 2);
    stops[0] = read_end(&survey, "from", survey.chart.start);
    memcpy(stops + 1, via, (size_t)count * sizeof *via);
    stops[count + 1] = read_end(&survey, "to", survey.chart.end);
    Field limit = field_get(survey.request, "limit");
    CaravanRoutes *routes;
    call_check(call,
               caravan_routes(call->budget, survey.chart.map, survey.metric, stops, count + 2,
                              limit.value ? (int)field_between(limit, 0, CARAVAN_MAX_ROUTES) : USUAL_LIMIT,
                              &routes));
    bool is_exact = routes->count < 0x1p53;
    json_t *reply = json_object(), *list = json_array();
    for (int i = 0; i < routes->listed; i++)
        append(list, write_regions(&survey.chart, routes->routes[i]->regions, routes->routes[i]->count));
    put(reply, "distance", write_measure(routes->distance));
    put(reply, "count", is_exact ? json_integer((json_int_t)routes->count) : write_measure(routes->count));
    put(reply, "count_exact", json_boolean(is_exact));
    put(reply, "count_log10", write_measure(routes->count_log10));
    put(reply, "routes", list);
    return reply_close(call, reply, -1);
}
