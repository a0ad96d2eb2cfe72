#include "read/map_query.h"

#include "read/options.h"

MapQuery read_map_query(Call *call, const char *const *keys) {
    Field request = read_request(call, keys);
    read_options(request);
    CaravanMetric metric =
        (CaravanMetric)field_choice(field_get(request, "lengths"), NAMES("borders", "positions"), 0);
    return (MapQuery){.request = request,
                      .level_map = read_level_map(
                          field_need(request, "map", "Give a map, or a built-in level as {\"level\": 1}.")),
                      .metric = metric};
}

int *read_some_regions(const LevelMap *level_map, Field field, int otherwise, int *count) {
    if (field.value) return read_regions(level_map, field, count);
    int *region = CALL_NEW(level_map->call, int, 1);
    *region = otherwise;
    *count = *region >= 0;
    return region;
}
