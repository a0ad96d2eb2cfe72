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
    CaravanBudget *parent = keep_budget(caravan_budget_new(NULL, 300000));
    CaravanBudget *first = caravan_budget_new(parent, 250000),
                  *second = keep_budget(caravan_budget_new(parent, 250000));
    assert_null(caravan_budget_alloc(first, 260000));
    assert_non_null(caravan_budget_alloc(first, 200000));
    assert_null(caravan_budget_alloc(second, 200000));
    caravan_budget_free(first);
    assert_int_equal(caravan_budget_usage(parent).held, 0);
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
    assert_int_equal(machine_within(host, root, "0::/pod\n").processors, 16);
    assert_int_equal(machine_within(host, root, "0::/pod\n").megabytes, 64000);
    make(root, "cpu.max", "250000 100000\n");
    make(root, "memory", NULL);
    make(root, "memory/memory.limit_in_bytes", "536870912\n");
    assert_int_equal(machine_within(host, root, "0::/pod\n").processors, 3);
    assert_int_equal(machine_within(host, root, "0::/pod\n").megabytes, 512);
}

TEST(version_1_limits_are_found_below_each_controllers_root) {
    const char *root = keep(mkdtemp(text_of("%s.d-XXXXXX", temporary_file("", 0))), remove_path);
    const Machine host = {.processors = 16, .megabytes = 64000};
    const char *const folders[] = {"memory", "memory/slice", "memory/slice/a:b",
                                   "cpu",    "cpu/unit",     "cpu/other"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) make(root, folders[i], NULL);
    make(root, "memory/memory.limit_in_bytes", "9223372036854771712\n");
    make(root, "memory/slice/a:b/memory.limit_in_bytes", "536870912\n");
    make(root, "cpu/cpu.cfs_quota_us", "-1\n");
    make(root, "cpu/cpu.cfs_period_us", "100000\n");
    make(root, "cpu/unit/cpu.cfs_quota_us", "150000\n");
    make(root, "cpu/unit/cpu.cfs_period_us", "50000\n");
    make(root, "cpu/other/cpu.cfs_quota_us", "50000\n");
    make(root, "cpu/other/cpu.cfs_period_us", "50000\n");
    const char *groups = "7:cpuset:/other\n5:cpuacct,cpu:/unit\n4:memory:/slice/a:b\n1:name=cpu:/other\n0::/";
    assert_int_equal(machine_within(host, root, groups).processors, 3);
    assert_int_equal(machine_within(host, root, groups).megabytes, 512);
    make(root, "memory/slice/memory.limit_in_bytes", "268435456\n");
    assert_int_equal(machine_within(host, root, groups).megabytes, 256);
    assert_int_equal(machine_within(host, root, "").megabytes, 64000);
}
