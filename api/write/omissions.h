/* What a reply loses when it is written as a table or a program rather than as JSON. */
#ifndef API_WRITE_OMISSIONS_H
#define API_WRITE_OMISSIONS_H

#include "write/formats.h"

/* Each is a list of the api's own words, such as "policy, level", so it is safe in a header. */
typedef struct {
    char fields[96];
    char warnings[320]; /* their codes, once each; there is room for all */
} Omissions;

/* The reply may be NULL. */
Omissions omissions_of(const json_t *reply, const json_t *warnings, TableChoice choice);

#endif
