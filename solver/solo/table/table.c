#include "solo/table/table.h"

static bool has_planes(const Table *table, int day, int place) {
    for (int bag = 0; bag < table->bags.count && table->layout.stand_in[place] == place; bag++)
        if (table_slot(table, day, place, bag)) return true;
    return false;
}

int table_places(const Table *table, const Model *model, int day, int *places) {
    int count = 0;
    for (int shops = 1; shops >= 0; shops--)
        for (int place = 0; place < table->places; place++)
            if (model_has_shop(model, day, place) == shops && has_planes(table, day, place))
                places[count++] = place;
    return count;
}
