/* The small values that replies are made of. */
#ifndef API_WRITE_VALUES_H
#define API_WRITE_VALUES_H

#include "read/game.h"

static inline void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value ? value : json_null());
}

static inline void append(json_t *array, json_t *value) {
    json_array_append_new(array, value ? value : json_null());
}

/* NULL gives null. */
json_t *write_text(const char *text);

/* Rounded to four decimals. */
json_t *write_money(CaravanMoney money);
json_t *write_coins(double coins);

/* Rounded up to four decimals. */
json_t *write_bound(double coins);

/* A length or the like, to twelve digits. Null if it is not finite. */
json_t *write_measure(double value);

json_t *write_boxes(CaravanPair boxes);

/* The units of each of the level's items; and the same after boxes. */
json_t *write_items(const LevelMap *level_map, const int32_t items[CARAVAN_MAX_ITEMS]);
json_t *write_goods(const LevelMap *level_map, CaravanPair boxes, const int32_t items[CARAVAN_MAX_ITEMS]);

/* Puts `use` if an item is used. It is counted from 1, as in a step. */
void put_use(json_t *object, const LevelMap *level_map, int use);

json_t *write_action(CaravanAction action);

json_t *write_sky(const LevelMap *level_map, CaravanSky sky);
json_t *write_region(const LevelMap *level_map, int region);
json_t *write_regions(const LevelMap *level_map, const int *regions, int count);

/* Puts `region`, and on a long border `toward` and `progress`. `from` is the last region entered. */
void put_place(json_t *object, const LevelMap *level_map, int place, int from);

/* Begins a reply with `kind` and `status`, and notes its verdict and any stop in the call. */
json_t *reply_open(Call *call, const char *kind, CaravanStatus status, CaravanStop stopped);

/* Ends any reply with `stopped`, `warnings` and `stats`. `nodes` is left out if it is negative. */
json_t *reply_close(Call *call, json_t *reply, int64_t nodes);

const char *status_name(CaravanStatus status);
const char *stop_name(CaravanStop stopped);

#endif
