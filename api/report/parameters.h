#ifndef API_REPORT_PARAMETERS_H
#define API_REPORT_PARAMETERS_H

#include "wire/call.h"

/* The field of a level that a pointer leads to, in the call's language. The call's `out` is its scratch. */
const char *parameter_in_words(Call *call, const char *pointer);

#endif
