#include "jobs/replies.h"

#include "jobs/tables.h"
#include "wire/text.h"

#include <stdlib.h>

static bool recall(Cache *cache, const Text *key, ApiResponse *response) {
    const CacheValue *value = cache_get(cache, key->bytes, key->size);
    if (!value) return false;
    const ApiResponse *kept = value->data;
    *response = *kept;
    response->body = malloc(kept->size);
    if (response->body) memcpy(response->body, kept->body, kept->size);
    cache_release(value);
    return response->body != NULL;
}

static void remember(Cache *cache, const Text *key, ApiResponse response) {
    size_t bytes = sizeof response + response.size;
    ApiResponse *kept = malloc(bytes);
    if (!kept) return;
    *kept = response;
    kept->body = memcpy(kept + 1, response.body, response.size);
    const CacheValue *value = cache_put(cache, key->bytes, key->size, (CacheValue){kept, bytes, free});
    if (value)
        cache_release(value);
    else
        free(kept);
}

ApiResponse replies_run(Cache *cache, const ApiRequest *request, CaravanBudget *budget, bool *was_cached) {
    if (!cache) return api_run(request, budget);
    tables_lend(cache, budget);
    Text key = {0};
    text_format(&key, "/%s %d ", request->operation->name, request->format);
    if (request->size) text_write(&key, request->body, request->size);
    ApiResponse response;
    *was_cached = !key.failed && recall(cache, &key, &response);
    if (!*was_cached) {
        response = api_run(request, budget);
        if (response.status == 200 && !response.stopped && !key.failed) remember(cache, &key, response);
    }
    text_free(&key);
    return response;
}
