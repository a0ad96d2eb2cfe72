#include "jobs/tables.h"

static const void *get(void *cache, const void *key, size_t key_size, CaravanBudget **table) {
    const CacheValue *value = cache_get(cache, key, key_size);
    if (value) *table = value->data;
    return value;
}

static void destroy(void *table) {
    caravan_budget_free(table);
}

static const void *put(void *cache, const void *key, size_t key_size, CaravanBudget *table) {
    return cache_put(cache, key, key_size, (CacheValue){table, caravan_budget_usage(table).held, destroy});
}

static void release(const void *value) {
    cache_release(value);
}

void tables_lend(Cache *cache, CaravanBudget *budget) {
    CaravanHooks *hooks = caravan_budget_hooks(budget);
    hooks->memo_get = get;
    hooks->memo_put = put;
    hooks->memo_release = release;
    hooks->memo_context = cache;
}
