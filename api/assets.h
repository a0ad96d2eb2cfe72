/* The built-in levels, the page and the OpenAPI description. */
#ifndef API_ASSETS_H
#define API_ASSETS_H

#include <stddef.h>

/* A file that is built into the program, by its path in the source tree. Its bytes end in a NUL. */
typedef struct {
    const char *path;
    const char *bytes;
    size_t size;
} Asset;

const Asset *api_find_asset(const char *path);

/* A built-in level's file, by its number as text, or NULL. */
const Asset *api_find_level(const char *number);

#endif
