/* How /routes and the cut grow with the map. */
#include "bench/bench.h"

#include <stdio.h>

/* From request to reply, on a hex grid of this side: corner to corner, or top row to bottom row. */
static double seconds_on(const char *operation, int side, bool is_cut) {
    char body[4096];
    int size =
        snprintf(body, sizeof body,
                 "{\"map\": {\"grid\": {\"shape\": \"hex\", \"rows\": %d, \"columns\": %d}}, ", side, side);
    if (!is_cut)
        snprintf(body + size, sizeof body - (size_t)size,
                 "\"from\": 1, \"to\": %d, \"lengths\": \"positions\"}", side * side);
    for (int i = 0; is_cut && i < 2 * side; i++)
        size += snprintf(body + size, sizeof body - (size_t)size, "%s%d%s",
                         i == 0      ? "\"from\": ["
                         : i == side ? "], \"to\": ["
                                     : ",",
                         i < side ? i + 1 : side * (side - 2) + i + 1,
                         i + 1 == 2 * side ? "], \"betweenness\": false}" : "");
    return measure(run_operation, &(Request){operation, body}).seconds;
}

void bench_routes(void) {
    puts("Time a region on 10,000 regions, over that on 1,024");
    report("/routes", seconds_on("routes", 100, false) / 10000 / (seconds_on("routes", 32, false) / 1024),
           -2);
    report("the cut of /tactics",
           seconds_on("tactics", 100, true) / 10000 / (seconds_on("tactics", 32, true) / 1024), -2);
}
