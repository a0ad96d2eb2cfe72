/* The pool's threads. */
#ifndef SERVER_JOBS_WORKERS_H
#define SERVER_JOBS_WORKERS_H

#include "jobs/queues.h"

/* Starts the workers and the triage thread. False if some could not be started. */
bool workers_start(Pool *pool);

#endif
