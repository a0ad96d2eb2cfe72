/* Collects the borders of a map in any shape, and warns of those that look like typing slips. */
#ifndef API_FILES_MAP_BORDERS_H
#define API_FILES_MAP_BORDERS_H

#include "wire/field.h"

#include <caravan/map.h>

/* A border as the map lists it, from one of its ends. */
typedef struct {
    int from, to;
} Listing;

typedef struct {
    Field field;   /* the map's shape, which takes the blame when nothing finer can */
    Field owner;   /* the map itself */
    json_t *roles; /* those that a file names, under the keys of a map */
    CaravanMap *map;
    Listing *listings;
    int count;
} Borders;

/* The region of this name, which is added if it is new. */
int borders_region(Borders *borders, Field blame, const char *name);

/* Adds regions named 1 to `count`. */
void borders_number_regions(Borders *borders, int count);

/* A border from a region to itself is left out, with a warning. */
void borders_add(Borders *borders, Field blame, int from, int to, double length);

/* For shapes that should list each border from both its ends. */
void borders_warn_of_one_way(Borders *borders);

/* Of names that differ only in letter case or a last full stop. */
void borders_warn_of_like_names(Borders *borders);

#endif
