#include "write/crowding.h"

static json_t *write_crowd(const LevelMap *level_map, const CaravanPlay *play, const CaravanCrowd *crowd,
                           int player) {
    const CaravanStep *step = &play->plan->steps[crowd->day];
    bool on_road = !crowd->buying && step->action == CARAVAN_MOVE;
    json_t *entry = json_object(), *players = json_array();
    for (int i = 0; i < CARAVAN_MAX_PLAYERS; i++)
        if (i == player || crowd->others >> i & 1) append(players, json_integer(i + 1));
    put(entry, "day", json_integer(crowd->day));
    const char *kind = on_road ? "road" : "mine";
    put(entry, "kind", write_text(crowd->buying ? "village" : kind));
    if (on_road)
        put(entry, "from", write_region(level_map, region_on(level_map, play->plan, crowd->day - 1)));
    put_place(entry, level_map, step->place, region_on(level_map, play->plan, crowd->day));
    put(entry, "players", players);
    return entry;
}

json_t *write_crowding(const LevelMap *level_map, const CaravanPlay *const *plays, int count) {
    json_t *list = json_array();
    int next[CARAVAN_MAX_PLAYERS] = {0};
    for (int day = 1; day <= CARAVAN_MAX_DAYS; day++)
        for (int i = 0; i < count; i++)
            for (; next[i] < plays[i]->crowd_count && plays[i]->crowds[next[i]]->day == day; next[i]++) {
                const CaravanCrowd *crowd = plays[i]->crowds[next[i]];
                bool is_first_of_them = __builtin_ctz(crowd->others) > i;
                if (is_first_of_them) append(list, write_crowd(level_map, plays[i], crowd, i));
            }
    return list;
}
