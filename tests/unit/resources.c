/* The cache, shared memory budgets, and reading a cgroup's limits. */
#include "jobs/cache.h"
#include "jobs/machine.h"
#include "support/ask.h"

#include <stdio.h>
#include <sys/stat.h>

static bool holds(Cache *cache, const char *key) {
    const CacheValue *value = cache_get(cache, key, strlen(key));
    if (value) {
        assert_string_equal(value->data, key);
        cache_release(value);
    }
    return value != NULL;
}

static const CacheValue *store(Cache *cache, const char *key) {
    return cache_put(cache, key, strlen(key), (CacheValue){strdup(key), 1000, free});
}

TEST(the_cache_drops_the_least_used_but_not_from_under_a_reader) {
    Cache *cache = cache_new(2500);
    cache_release(store(cache, "a"));
    const CacheValue *read = store(cache, "ab");
    assert_true(holds(cache, "a"));
    cache_release(store(cache, "c"));
    assert_true(holds(cache, "a") && holds(cache, "c") && !holds(cache, "ab"));
    assert_string_equal(read->data, "ab");
    cache_release(read);
    assert_null(cache_put(cache, "d", 1, (CacheValue){.bytes = 2500}));
    assert_in_range(cache_counts(cache).bytes, 2000, 2500);
    cache_free(cache);
}

TEST(jobs_share_their_parents_memory) {
    CaravanBudget *bank = keep_budget(caravan_budget_new(NULL, 300000));
    CaravanBudget *first = caravan_budget_new(bank, 250000),
                  *second = keep_budget(caravan_budget_new(bank, 250000));
    assert_null(caravan_budget_alloc(first, 260000));
    assert_non_null(caravan_budget_alloc(first, 200000));
    assert_null(caravan_budget_alloc(second, 200000));
    caravan_budget_free(first);
    assert_int_equal(caravan_budget_held(bank), 0);
    assert_non_null(caravan_budget_alloc(second, 200000));
}

static void remove_path(void *path) {
    remove(path);
}

static void make(const char *root, const char *name, const char *text) {
    char *path = keep(text_of("%s/%s", root, name), remove_path);
    FILE *file = text ? fopen(path, "w") : NULL;
    assert_true(file ? fputs(text, file) >= 0 && fclose(file) == 0 : mkdir(path, 0700) == 0);
}

TEST(a_cgroup_and_those_above_it_lower_the_defaults) {
    const char *root = keep(mkdtemp(text_of("%s.d-XXXXXX", temporary_file("", 0))), remove_path);
    const Machine host = {16, 64000};
    make(root, "pod", NULL);
    make(root, "pod/cpu.max", "max 100000\n");
    make(root, "pod/memory.max", "max\n");
    assert_int_equal(machine_within(host, root, "/pod").processors, 16);
    assert_int_equal(machine_within(host, root, "/pod").megabytes, 64000);
    make(root, "cpu.max", "250000 100000\n");
    make(root, "memory", NULL);
    make(root, "memory/memory.limit_in_bytes", "536870912\n");
    assert_int_equal(machine_within(host, root, "/pod").processors, 3);
    assert_int_equal(machine_within(host, root, "/pod").megabytes, 512);
}
