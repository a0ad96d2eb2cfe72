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

/* Notes a border for borders_add_listed(). One from a region to itself gets a warning instead, and false. */
bool borders_list(Borders *borders, Field blame, Listing listing);

/* Adds them to the map. One that is directed and not listed the other way too is one-way, and one that is
 * listed with another length from its other end has both. */
void borders_add_listed(Borders *borders);

/* Lists a border and adds it at once, alike both ways. */
void borders_add(Borders *borders, Field blame, Listing listing);

/* For shapes that should list each border from both its ends. */
void borders_warn_of_one_way(Borders *borders);

/* Of names that differ only in letter case or a last full stop. */
void borders_warn_of_like_names(Borders *borders);

#endif
