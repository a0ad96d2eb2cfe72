/* What this process may use: the machine's resources, cut down to its cgroup's (version 1 or 2). */
#ifndef SERVER_JOBS_MACHINE_H
#define SERVER_JOBS_MACHINE_H

#include <stdint.h>

typedef struct {
    int processors;
    int64_t megabytes;
} Machine;

Machine machine_measure(void);

/* Lowers the figures to the limits of these cgroups under `root`, and of those above them. `groups` is text
 * in the form of /proc/self/cgroup. */
Machine machine_within(Machine machine, const char *root, const char *groups);

#endif
