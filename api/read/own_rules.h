/* A level's own rules. Only types and names are checked here, since the library knows the ranges. */
#ifndef API_READ_OWN_RULES_H
#define API_READ_OWN_RULES_H

#include "read/game.h"

/* Comes before the weather and the consumption, which have a figure for each kind. */
void read_weather_kinds(Field rules, CaravanLevel *level);

/* All the rest. A level that has none is left without own rules. */
void read_own_rules(Field request, const Game *game);

/* The names of the level's items, ended by NULL. Water and food come first if `with_goods`. */
const char *const *item_names(Call *call, const CaravanLevel *level, bool with_goods);

#endif
