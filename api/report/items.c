/* Finds a level's items in a reply. */
#include "report/write.h"

#include <string.h>

const char *item_among(const json_t *boxes, int item) {
    const char *name;
    json_t *count;
    json_object_foreach((json_t *)boxes, name, count) {
        if (strcmp(name, "water") != 0 && strcmp(name, "food") != 0 && item-- == 0) return name;
    }
    return NULL;
}

const char *ledger_item(const json_t *ledger, int item) {
    return item_among(json_object_get(json_array_get(ledger, 0), "stock"), item);
}
