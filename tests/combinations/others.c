/* The operations that take a level without solving it as it is. */
#include "combinations/checks.h"

static void check_generated(Trial *trial) {
    const json_t *reply =
        post_whole(trial, "generate",
                   text_of("{\"regions\": 8, \"mines\": 1, \"villages\": 1, \"effort\": 1, \"seed\": %d, %s",
                           roll(&trial->dice, 0, 999), trial->text + 1));
    REQUIRE(trial, json_object_get(reply, "levels") || says(reply, "/code", "unsupported") ||
                       says(reply, "/code", "limit"));
    if (!pointer_get(reply, "/levels/0")) return;
    json_object_del(pointer_get(reply, "/levels/0/level"), "players"); /* the figures are one team's */
    REQUIRE(trial, are_same(post_whole(trial, "solve", part(reply, "/levels/0/level")), "/objective", reply,
                            "/levels/0/objective"));
}

void check_other_operations(Trial *trial) {
    const json_t *problem = post_whole(trial, "export", trial->text);
    REQUIRE(trial, trial->is_known && (trial->level->players == 1 || !trial->level->own->crowding)
                       ? !problem
                       : says(problem, "/code", "unsupported"));
    const json_t *routes = post(trial, "routes", "'from': 1, 'to': 2, 'options': {'alternatives': 2}");
    REQUIRE(trial, has_warning(routes, "ignored") &&
                       (figure(routes, "/count") > 0) == (figure(routes, "/distance") > 0));
    REQUIRE(trial,
            json_is_array(json_object_get(post(trial, "tactics", "'from': [1], 'to': [2]"), "betweenness")));
    check_generated(trial);
}
