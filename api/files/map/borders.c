#include "files/map/borders.h"

#include <ctype.h>
#include <stdlib.h>

int borders_region(Borders *borders, Field blame, const char *name) {
    int region = 0;
    field_check(blame, caravan_map_add_region(borders->map, name, &region));
    return region;
}

void borders_number_regions(Borders *borders, int count) {
    for (int i = 1; i <= count; i++)
        borders_region(borders, borders->field, call_text(borders->field.call, "%d", i));
}

bool borders_list(Borders *borders, Field blame, Listing listing) {
    if (listing.from == listing.to) {
        FIELD_WARN(blame, "self_border", "Region %s is listed as its own neighbour, which is ignored.",
                   caravan_map_name(borders->map, listing.from));
        return false;
    }
    CALL_PUSH(blame.call, borders->listings, borders->count) = listing;
    return true;
}

void borders_add(Borders *borders, Field blame, Listing listing) {
    if (borders_list(borders, blame, listing))
        field_check(blame, caravan_map_add_border(borders->map, listing.from, listing.to, listing.length));
}

static int compare_ends(const void *left, const void *right) {
    const Listing *a = left, *b = right;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

/* Of the listings of one border, the first is directed only if all are. */
static int compare_listings(const void *left, const void *right) {
    const Listing *a = left, *b = right;
    if (compare_ends(a, b)) return compare_ends(a, b);
    return a->is_directed != b->is_directed ? a->is_directed - b->is_directed : a->line - b->line;
}

void listings_sort(Listing *listings, int count) {
    if (count) qsort(listings, (size_t)count, sizeof *listings, compare_listings);
}

const Listing *listing_find(const Listing *listings, int count, int from, int to) {
    return bsearch(&(Listing){.from = from, .to = to}, listings, (size_t)count, sizeof *listings,
                   compare_ends);
}

static void add_listed(Borders *borders, const Listing *way, const Listing *back) {
    CaravanMap *map = borders->map;
    if (!back || back->length == way->length) {
        field_check(borders->field, caravan_map_add_border(map, way->from, way->to, way->length));
        if (!back && way->is_directed)
            field_check(borders->field, caravan_map_add_one_way(map, way->from, way->to));
        return;
    }
    field_check(borders->field, caravan_map_add_crossing(map, way->from, way->to, way->length));
    if (way->from < way->to && !(way->is_directed && back->is_directed))
        FIELD_WARN(
            borders->field, "two_lengths",
            "The border from %s to %s was read with length %g that way, and %g back. Check for a typo.",
            caravan_map_name(map, way->from), caravan_map_name(map, way->to), way->length, back->length);
}

void borders_add_listed(Borders *borders) {
    const Listing *all = borders->listings;
    listings_sort(borders->listings, borders->count);
    for (int i = 0; i < borders->count; i++) {
        if (!i || compare_ends(&all[i], &all[i - 1]))
            add_listed(borders, &all[i], listing_find(all, borders->count, all[i].to, all[i].from));
        else if (all[i].length != all[i - 1].length)
            FIELD_FAIL(borders->field, "bad_value",
                       "The border from %s to %s has two lengths: %g on line %d, and %g on line %d. Keep "
                       "one, or list the other from the far end.",
                       caravan_map_name(borders->map, all[i].from), caravan_map_name(borders->map, all[i].to),
                       all[i].length, all[i].line, all[i - 1].length, all[i - 1].line);
    }
}

void borders_warn_of_one_way(Borders *borders) {
    const Listing *all = borders->listings;
    listings_sort(borders->listings, borders->count);
    for (int i = 0; i < borders->count; i++) {
        bool repeats = i && !compare_ends(&all[i], &all[i - 1]);
        if (repeats || all[i].is_directed || listing_find(all, borders->count, all[i].to, all[i].from))
            continue;
        if (!call_wants_warning(borders->field.call, "one_way_border")) return;
        const char *from = caravan_map_name(borders->map, all[i].from),
                   *to = caravan_map_name(borders->map, all[i].to);
        FIELD_WARN(
            borders->field, "one_way_border",
            "Region %s lists %s, but %s does not list %s. The border counts both ways; check for a typo.",
            from, to, to, from);
    }
}

void borders_warn_of_like_names(Borders *borders) {
    Call *call = borders->field.call;
    json_t *seen = json_object();
    for (int region = 0; region < caravan_map_regions(borders->map); region++) {
        const char *name = caravan_map_name(borders->map, region);
        size_t size = strlen(name);
        char *plain = call_alloc(call, size + 1, 1);
        if (size && name[size - 1] == '.') size--;
        for (size_t i = 0; i < size; i++) plain[i] = (char)tolower((unsigned char)name[i]);
        const char *earlier = json_string_value(json_object_get(seen, plain));
        if (!earlier)
            json_object_set(seen, plain, json_string(name));
        else if (call_wants_warning(call, "like_names"))
            FIELD_WARN(borders->field, "like_names",
                       "%s and %s were read as two regions. If they are one, spell it the same way.", earlier,
                       name);
    }
}
