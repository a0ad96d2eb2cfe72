/* Purchases in the backward induction.
 *
 * A stock's net value is its value less its cost at the shop's prices. The best purchase from a stock leads
 * to the greatest net value among the stocks at least as large: its peak.
 *
 * State: one row of peaks, as the rows go from the most water to none.
 * Cost: the plane's cells.
 * Why it is right: a stock's peak is the greatest of its own net value and the peaks with one box more. */
#include "solo/table/purchase.h"

int purchase_views(const Table *table, const Model *model, int day) {
    int memories = table_memories(table, model, day);
    if (model->buys_in_evening) return memories;
    return (model->weather.is_chain ? 1 : memories) * model->weather.kinds;
}

int purchase_view(const Model *model, int memory, CaravanSky sky) {
    if (model->buys_in_evening) return memory;
    return (model->weather.is_chain ? 0 : memory) * model->weather.kinds + (int)sky;
}

char *purchase_record(const Table *table, const Model *model, int day, const Entry *entry) {
    return entry_plane(table, day, entry, table_memories(table, model, day));
}

size_t purchase_bytes(const Table *table, const Model *model, int day, const Entry *entry) {
    return entry->has_shop
               ? entry->shape->cells / ROW_STEP * sizeof(Choices) * (size_t)purchase_views(table, model, day)
               : 0;
}

void purchase_row(const Table *table, const Shape *shape, const Shop *shop, int water, int view, char *record,
                  void *peaks, void *values) {
    table->kernels->shop(&(ShopRow){
        .values = values,
        .peaks = peaks,
        .choices = (Choices *)record + ((size_t)view * shape->cells + shape->offsets[water]) / ROW_STEP,
        .end = shape_row_length(shape, water),
        .valid = shape->foods[water],
        .cost = water * ((double)shop->price.water / CARAVAN_COIN),
        .slope = (double)shop->price.food / CARAVAN_COIN,
        .sells_water = shop->sells[WATER],
        .sells_food = shop->sells[FOOD]});
}

Pair purchase_target(const Shape *shape, Pair stock, int view, const char *record) {
    const Choices *choices = (const Choices *)record + (size_t)view * shape->cells / ROW_STEP;
    size_t water = (size_t)stock.water, food = (size_t)stock.food;
    while (choices[(shape->offsets[water] + food) / ROW_STEP].more_water >> food % ROW_STEP & 1) water++;
    while (!(choices[(shape->offsets[water] + food) / ROW_STEP].enough >> food % ROW_STEP & 1)) food++;
    return (Pair){(int64_t)water, (int64_t)food};
}
