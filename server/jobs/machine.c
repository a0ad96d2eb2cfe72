#include "jobs/machine.h"

#include <limits.h>
#include <math.h>
#include <sched.h>
#include <stdbool.h>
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

/* A folder has the files of one version, and in version 1 of one controller. The rest read as no limit. */
static Machine within_folder(Machine machine, const char *folder) {
    /* fmin() passes over the NaN that two missing limits give. */
    double processors =
        fmin(read_limit(folder, "cpu.max", 0) / read_limit(folder, "cpu.max", 1),
             read_limit(folder, "cpu.cfs_quota_us", 0) / read_limit(folder, "cpu.cfs_period_us", 0));
    double bytes = fmin(read_limit(folder, "memory.max", 0), read_limit(folder, "memory.limit_in_bytes", 0));
    return (Machine){.processors = (int)fmax(1, fmin(machine.processors, ceil(processors))),
                     .megabytes = (int64_t)fmin((double)machine.megabytes, bytes / (1 << 20))};
}

/* The path on the line "ID:CONTROLLER,...:PATH" that lists this controller, up to a newline; or "". */
static const char *path_of(const char *groups, const char *controller) {
    for (const char *line = groups; *line; line += strcspn(line, "\n"), line += *line == '\n')
        for (const char *mark = line + strcspn(line, ":\n"); *mark == ':' || *mark == ',';) {
            const char *name = mark + 1, *end = name + strcspn(name, ":\n");
            size_t size = strcspn(name, ",:\n");
            if (*end == ':' && size == strlen(controller) && strncmp(name, controller, size) == 0)
                return end + 1;
            mark = name[size] == ',' ? name + size : "";
        }
    return "";
}

static Machine within_hierarchy(Machine machine, const char *root, const char *controller, const char *path) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/%s%.*s", root, controller, (int)strcspn(path, "\n"), path);
    for (;;) {
        machine = within_folder(machine, folder);
        char *last = strrchr(folder + strlen(root) + 1, '/');
        if (!last) return machine;
        *last = '\0';
    }
}

/* Version 2 has one hierarchy, whose line lists no controller. Version 1 has one for each. */
Machine machine_within(Machine machine, const char *root, const char *groups) {
    static const char *const controllers[] = {"", "cpu", "memory"};
    for (size_t i = 0; i < sizeof controllers / sizeof *controllers; i++)
        machine = within_hierarchy(machine, root, controllers[i], path_of(groups, controllers[i]));
    return machine;
}

Machine machine_measure(void) {
    cpu_set_t allowed;
    Machine machine = {.processors = sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : CPU_COUNT(&allowed),
                       .megabytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20};
    char *groups = NULL;
    size_t capacity = 0;
    FILE *file = fopen("/proc/self/cgroup", "r");
    bool is_read = file && getdelim(&groups, &capacity, '\0', file) > 0;
    if (file) fclose(file);
    machine = machine_within(machine, "/sys/fs/cgroup", is_read ? groups : "");
    free(groups);
    return machine;
}
