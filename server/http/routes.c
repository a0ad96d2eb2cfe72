#include "http/routes.h"

#include "http/manual.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static ApiResponse lend(const char *content_type, const char *bytes, size_t size) {
    return (ApiResponse){.status = 200, .content_type = content_type, .body = (char *)bytes, .size = size};
}

static ApiResponse get_health(const Exchange *exchange, const Asset *asset) {
    (void)exchange, (void)asset;
    Text text = {0};
    text_add(&text, "{\"status\":\"ok\",\"version\":\"" CARAVAN_VERSION "\"}\n");
    return api_response(200, "application/json", text);
}

static ApiResponse get_readiness(const Exchange *exchange, const Asset *asset) {
    if (!exchange->server->draining) return get_health(exchange, asset);
    return api_problem(503, "busy", "", translate(exchange->language, "The server is shutting down."));
}

static ApiResponse get_metrics(const Exchange *exchange, const Asset *asset) {
    (void)asset;
    Server *server = exchange->server;
    Cache *cache = server->settings.pool.cache;
    Text text = metrics_text(&server->metrics, pool_counts(server->pool),
                             cache ? cache_counts(cache) : (CacheCounts){0}, log_lines_lost(server->log));
    return api_response(200, "text/plain; version=0.0.4; charset=utf-8", text);
}

static ApiResponse get_levels(const Exchange *exchange, const Asset *asset) {
    (void)exchange, (void)asset;
    return api_level_list();
}

static ApiResponse get_manual(const Exchange *exchange, const Asset *asset) {
    const char *tag = MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, "language");
    Language language = exchange->language;
    for (Language other = 0; tag && other < LANGUAGES; other++)
        if (strcmp(tag, language_tags[other]) == 0) language = other;
    Text *manual = &exchange->server->manuals[language];
    if (!manual->size) *manual = manual_html(asset, language);
    return lend("text/html; charset=utf-8", manual->bytes, manual->size);
}

static ApiResponse get_asset(const Exchange *exchange, const Asset *asset) {
    (void)exchange;
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *type = "application/json";
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (strcmp(strrchr(asset->path, '.'), types[i][0]) == 0) type = types[i][1];
    return lend(type, asset->bytes, asset->size);
}

static const struct {
    const char *path;
    bool is_open;
    ApiResponse (*get)(const Exchange *, const Asset *);
    const char *asset;
} fixed_routes[] = {
    {"/", true, get_asset, "server/web/index.html"},
    {"/healthz", true, get_health},
    {"/readyz", true, get_readiness},
    {"/metrics", false, get_metrics},
    {"/levels", false, get_levels},
    {"/openapi.json", true, get_asset, "api/openapi.json"},
    {"/docs", true, get_manual, "api/openapi.json"},
};

const char *route_path(const char *target) {
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0) return target;
    const char *host = strchr(target, '/') + 2, *path = host + strcspn(host, "/?");
    return *path == '/' ? path : "/";
}

Route route_find(const char *path) {
    const Operation *operation = *path == '/' ? api_find_operation(path + 1) : NULL;
    if (operation) return (Route){.name = operation->name, .operation = operation};
    for (size_t i = 0; i < sizeof fixed_routes / sizeof *fixed_routes; i++)
        if (strcmp(path, fixed_routes[i].path) == 0)
            return (Route){.name = fixed_routes[i].path[1] ? fixed_routes[i].path + 1 : "web",
                           .is_open = fixed_routes[i].is_open,
                           .get = fixed_routes[i].get,
                           .asset = fixed_routes[i].asset ? api_find_asset(fixed_routes[i].asset) : NULL};
    const Asset *asset = strncmp(path, "/levels/", 8) == 0 ? api_find_level(path + 8) : NULL;
    if (asset) return (Route){.name = "levels", .get = get_asset, .asset = asset};
    char source[LONGEST_LOGGED_PATH];
    snprintf(source, sizeof source, "server%s", path);
    asset = api_find_asset(source);
    return asset ? (Route){.name = "web", .is_open = true, .get = get_asset, .asset = asset} : (Route){0};
}
