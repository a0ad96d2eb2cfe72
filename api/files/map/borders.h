/* Collects the borders of a map in any shape, and warns of those that look like typing slips. */
#ifndef API_FILES_MAP_BORDERS_H
#define API_FILES_MAP_BORDERS_H

#include "wire/field.h"

#include <caravan/map.h>

/* A border as the map lists it, from one of its ends. */
typedef struct {
    int from, to;
    double length;
    int line; /* in a file */
    bool is_directed;
} Listing;

typedef struct {
    Field field;              /* the map's shape, which takes the blame when nothing finer can */
    Field owner;              /* the map itself */
    json_t *roles;            /* those that a file names, under the keys of a map */
    const char *unread_roles; /* a sentence, if it seems to name others that were not understood */
    CaravanMap *map;
    Listing *listings;
    int count;
} Borders;

/* Sorts them by their ends, as listing_find() needs. */
void listings_sort(Listing *listings, int count);
const Listing *listing_find(const Listing *listings, int count, int from, int to);

/* The region of this name, which is added if it is new. */
int borders_region(Borders *borders, Field blame, const char *name);

/* Adds regions named 1 to `count`. */
void borders_number_regions(Borders *borders, int count);

/* A border from a region to itself is left out, with a warning. */
void borders_add(Borders *borders, Field blame, Listing listing);

/* Makes one-way those that are directed and not listed the other way too. Refuses two lengths for one border.
 */
void borders_settle_directions(Borders *borders);

/* For shapes that should list each border from both its ends. */
void borders_warn_of_one_way(Borders *borders);

/* Of names that differ only in letter case or a last full stop. */
void borders_warn_of_like_names(Borders *borders);

#endif
