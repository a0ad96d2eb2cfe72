/* The `vary` of a sweep. */
#ifndef API_READ_AXES_H
#define API_READ_AXES_H

#include "wire/field.h"

enum { MOST_AXES = 2, MOST_POINTS = 10000 };

typedef struct {
    int count, points;
    bool has_own_deadline; /* if not, a new list of days sets it */
    struct {
        Field pointer;
        json_t *values;
    } axes[MOST_AXES];
} Axes;

Axes read_axes(Field vary, bool has_own_deadline);

/* A point's value on each axis. The last axis varies fastest. */
json_t *axes_values(const Axes *axes, int point);

/* The request with a point's values in place. The request itself is not changed. */
json_t *axes_apply(Call *call, const Axes *axes, json_t *request, int point);

/* Whether an axis has exactly this pointer. */
bool axes_vary(const Axes *axes, const char *pointer);

#endif
