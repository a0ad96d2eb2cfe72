/* Turns the library's progress reports into the `progress` and `best` events of a request. */
#ifndef API_WIRE_EVENTS_H
#define API_WIRE_EVENTS_H

#include "wire/call.h"

/* Listens to the call's budget, if the request has a listener. */
void events_listen(Call *call);

/* Reports progress that the operation itself has made. Not for two threads at once. */
void events_progress(Call *call, const char *phase, double fraction);

/* Sends a finished point of a sweep, which is number `index` of `count`, counted from 0. */
void events_point(const Call *call, int index, int count, const json_t *point);

#endif
