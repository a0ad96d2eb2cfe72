#include "jobs/replies.h"

#include "jobs/tables.h"
#include "wire/text.h"

#include <stdlib.h>

enum { LARGEST_COPIED_BYTES = 1 << 20 };

static void release(void *data) {
    SharedReply *shared = data;
    if (--shared->holders) return;
    free(shared->response.body);
    free(shared);
}

static bool recall(Cache *cache, const Text *key, Job *job) {
    const CacheValue *value = cache_get(cache, key->bytes, key->size);
    if (!value) return false;
    SharedReply *shared = job->shared = value->data;
    shared->holders++;
    cache_release(value);
    job->response = shared->response;
    job->response.deadline = job->request.received + shared->time_limit;
    return true;
}

/* A body grew by doubling, and the cache counts only its size. Shrinking small ones in place would leave the
 * heap full of holes. NULL, with the body as it was, if memory is short. */
static char *trim(char *body, size_t size) {
    if (size > LARGEST_COPIED_BYTES) return realloc(body, size);
    char *copy = malloc(size);
    if (!copy) return NULL;
    memcpy(copy, body, size);
    free(body);
    return copy;
}

static void remember(Cache *cache, const Text *key, Job *job) {
    ApiResponse *response = &job->response;
    char *trimmed = trim(response->body, response->size);
    if (!trimmed) return;
    response->body = trimmed;
    SharedReply *shared = job->shared = malloc(sizeof *shared);
    if (!shared) return;
    *shared = (SharedReply){
        .response = *response, .time_limit = response->deadline - job->request.received, .holders = 2};
    CacheValue value = {.data = shared, .bytes = sizeof *shared + response->size, .destroy = release};
    const CacheValue *kept = cache_put(cache, key->bytes, key->size, value);
    if (kept)
        cache_release(kept);
    else
        shared->holders--;
}

void replies_run(Cache *cache, Job *job) {
    const ApiRequest *request = &job->request;
    if (!cache) {
        job->response = api_run(request, job->budget);
        return;
    }
    tables_lend(cache, job->budget);
    Text key = {0};
    text_format(&key, "/%s %d %d ", request->operation->name, request->format, request->language);
    if (request->size) text_write(&key, request->body, request->size);
    job->was_cached = !key.failed && recall(cache, &key, job);
    if (!job->was_cached) {
        job->response = api_run(request, job->budget);
        if (job->response.status == 200 && !job->response.stopped && !key.failed) remember(cache, &key, job);
    }
    text_free(&key);
}

void replies_drop(Job *job) {
    if (job->shared)
        release(job->shared);
    else
        free(job->response.body);
    job->shared = NULL;
    job->response.body = NULL;
    job->was_cached = false;
}
