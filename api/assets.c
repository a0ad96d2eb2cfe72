#include "assets.h"

#include <stdio.h>
#include <string.h>

/* Written at build time by embed.sh. It ends with an entry that has no path. */
extern const Asset embedded_assets[];

const Asset *api_find_asset(const char *path) {
    for (const Asset *asset = embedded_assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0) return asset;
    return NULL;
}

const Asset *api_find_level(const char *number) {
    char path[64];
    snprintf(path, sizeof path, "api/levels/level-%.20s.json", number);
    return api_find_asset(path);
}
