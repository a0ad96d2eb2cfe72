/* What each parameter of a level is worth. */
#ifndef API_WRITE_SENSITIVITY_H
#define API_WRITE_SENSITIVITY_H

#include "write/values.h"

/* The level solved with one parameter at one value. */
typedef struct {
    double value;
    bool is_allowed; /* whether the level can have that value */
    CaravanStatus status;
    double objective; /* NAN if there is none */
    bool route_changed;
} Variant;

typedef struct {
    const char *pointer, *name;
    Variant own, lower, higher;
    double slack; /* NAN if it is not known */
} Parameter;

/* The widest swing comes first. It sorts the parameters. */
json_t *write_sensitivity(Call *call, Parameter *parameters, int count);

#endif
