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

void borders_add(Borders *borders, Field blame, int from, int to, double length) {
    if (from == to) {
        FIELD_WARN(blame, "self_border", "Region %s is listed as its own neighbour, which is ignored.",
                   caravan_map_name(borders->map, from));
        return;
    }
    field_check(blame, caravan_map_add_border(borders->map, from, to, length));
    CALL_PUSH(blame.call, borders->listings, borders->count) = (Listing){.from = from, .to = to};
}

static int compare_listings(const void *left, const void *right) {
    const Listing *a = left, *b = right;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

void borders_warn_of_one_way(Borders *borders) {
    size_t count = (size_t)borders->count;
    if (count) qsort(borders->listings, count, sizeof(Listing), compare_listings);
    for (size_t i = 0; i < count; i++) {
        Listing listing = borders->listings[i];
        Listing reverse = {.from = listing.to, .to = listing.from};
        bool repeated = i && compare_listings(&listing, &borders->listings[i - 1]) == 0;
        if (repeated || bsearch(&reverse, borders->listings, count, sizeof(Listing), compare_listings))
            continue;
        if (!call_wants_warning(borders->field.call, "one_way_border")) return;
        const char *from = caravan_map_name(borders->map, listing.from),
                   *to = caravan_map_name(borders->map, listing.to);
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
