#include "read/built_in.h"

#include "assets.h"
#include "files/weather/kinds.h"
#include "read/map.h"
#include "wire/pointer.h"

static json_t *levels[BUILT_IN_LEVELS + 1];

void levels_load(void) {
    for (int number = 1; number <= BUILT_IN_LEVELS; number++) {
        const Asset *asset = api_find_level((char[]){(char)('0' + number), 0});
        levels[number] = json_loadb(asset->bytes, asset->size, 0, NULL);
    }
}

json_t *built_in_level(int number) {
    return levels[number];
}

#define OWN_RULES "items", "weather_kinds", "round_trip", "crowding", "failure_forfeits"

static bool is_among(const char *key, const char *const *names) {
    while (*names && strcmp(key, *names) != 0) names++;
    return *names != NULL;
}

/* Whether this member is, or belongs to, one of a level's own rules. */
static bool is_own_rule(const char *parent, const char *key) {
    if (strcmp(parent, "consumption") == 0) return !is_among(key, NAMES(SKY_NAMES));
    if (strcmp(parent, "map") == 0) return is_among(key, NAMES("sites", "terrains", "one_way"));
    return strcmp(parent, "rules") == 0 && is_among(key, NAMES(OWN_RULES));
}

/* A null over one of a level's own rules removes it, and over any other value counts as absent. A null over
 * nothing stays, so that a misspelt key is still seen. */
static json_t *merge(const char *name, json_t *base, json_t *over, bool is_own) {
    if (base && json_is_null(over) && !is_own) return base;
    if (!json_is_object(base) || !json_is_object(over)) return over;
    json_t *merged = json_copy(base), *value;
    const char *key;
    json_object_foreach(over, key, value) {
        json_t *old = json_object_get(base, key);
        bool is_removable = is_own || is_own_rule(name, key);
        if (old && is_removable && json_is_null(value))
            json_object_del(merged, key);
        else
            json_object_set(merged, key, merge(key, old, value, is_removable));
    }
    return merged;
}

json_t *overlay(const char *pointer, json_t *base, json_t *over) {
    bool is_own = false;
    for (const char *const *rule = NAMES(OWN_RULES); *rule; rule++) {
        char own[sizeof "/rules/failure_forfeits"];
        snprintf(own, sizeof own, "/rules/%s", *rule);
        is_own |= pointer_covers(own, pointer);
    }
    return merge(strrchr(pointer, '/') + 1, base, over, is_own);
}

static json_t *given(json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static bool has_shape(json_t *map) {
    for (const char *const *shape = NAMES(MAP_SHAPES); *shape; shape++)
        if (given(map, *shape)) return true;
    return false;
}

bool is_known_weather(json_t *weather) {
    return !json_is_object(weather) || given(weather, "text") || given(weather, "text_base64");
}

void forget_deadline(json_t *level) {
    json_t *rules = json_copy(json_object_get(level, "rules"));
    json_object_del(rules, "deadline");
    if (rules) json_object_set(level, "rules", rules);
}

/* Objects merge, except that a map with a shape of its own, or any weather, replaces the old one whole. */
json_t *built_in_merge(int number, json_t *request) {
    json_t *level = json_copy(levels[number]), *weather = given(request, "weather");
    if (has_shape(json_object_get(request, "map"))) json_object_del(level, "map");
    if (weather) json_object_del(level, "weather");
    if (weather && is_known_weather(weather)) forget_deadline(level);
    level = merge("", level, request, false);
    json_object_del(level, "level");
    return level;
}
