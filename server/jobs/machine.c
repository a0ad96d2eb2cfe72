#include "jobs/machine.h"

#include <limits.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A number on a file's first line. "max", -1 and a missing file all mean no limit. */
static double read_limit(const char *folder, const char *name, int position) {
    char text[PATH_MAX + 64], *next = text;
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "r");
    if (!file) return INFINITY;
    if (!fgets(text, sizeof text, file)) *text = '\0';
    fclose(file);
    double number = 0;
    for (int i = 0; i <= position; i++) number = strtod(next, &next);
    return number > 0 ? number : INFINITY;
}

static Machine within_folder(Machine machine, const char *folder) {
    /* fmin() passes over the NaN that two missing limits give. */
    double processors =
        fmin(read_limit(folder, "cpu.max", 0) / read_limit(folder, "cpu.max", 1),
             read_limit(folder, "cpu/cpu.cfs_quota_us", 0) / read_limit(folder, "cpu/cpu.cfs_period_us", 0));
    double bytes =
        fmin(read_limit(folder, "memory.max", 0), read_limit(folder, "memory/memory.limit_in_bytes", 0));
    return (Machine){(int)fmax(1, fmin(machine.processors, ceil(processors))),
                     (int64_t)fmin((double)machine.megabytes, bytes / (1 << 20))};
}

Machine machine_within(Machine machine, const char *root, const char *path) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", root, path);
    for (;;) {
        machine = within_folder(machine, folder);
        char *last = strrchr(folder + strlen(root), '/');
        if (!last) return machine;
        *last = '\0';
    }
}

Machine machine_measure(void) {
    cpu_set_t allowed;
    Machine machine = {sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : CPU_COUNT(&allowed),
                       (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20};
    char line[PATH_MAX / 2], path[PATH_MAX / 2] = "";
    FILE *file = fopen("/proc/self/cgroup", "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, "0::", 3) == 0)
            snprintf(path, sizeof path, "%.*s", (int)strcspn(line + 3, "\n"), line + 3);
    if (file) fclose(file);
    return machine_within(machine, "/sys/fs/cgroup", path);
}
