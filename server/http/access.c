#include "http/access.h"

#include <strings.h>

/* Its time depends on the length of the guess alone. The key's buffer is padded with zeros. */
static bool is_key(const char *key, const char *guess) {
    if (!guess) return false;
    size_t size = strlen(guess);
    volatile unsigned char difference = size > LONGEST_API_KEY;
    for (size_t i = 0; i <= LONGEST_API_KEY; i++)
        difference |= (unsigned char)(key[i] ^ (i < size ? guess[i] : 0));
    return !difference;
}

bool access_has_key(const Exchange *exchange) {
    const char *key = exchange->server->settings.api_key,
               *bearer = exchange_header(exchange, "Authorization");
    if (!*key) return true;
    bearer = bearer && strncasecmp(bearer, "Bearer ", 7) == 0 ? bearer + 7 + strspn(bearer + 7, " ") : NULL;
    return is_key(key, bearer) || is_key(key, exchange_header(exchange, "X-API-Key"));
}

/* People copy an origin from the address bar, so a listed one may end in a slash. */
static bool is_listed(const char *list, const char *origin) {
    while (*(list += strspn(list, ", "))) {
        size_t size = strcspn(list, ", "), bare = size - (list[size - 1] == '/');
        if (strlen(origin) == bare && strncasecmp(list, origin, bare) == 0) return true;
        list += size;
    }
    return false;
}

void access_add_cors(const Exchange *exchange, struct MHD_Response *response) {
    const char *origins = exchange->server->settings.cors_origins,
               *origin = exchange_header(exchange, "Origin");
    bool any = is_listed(origins, "*");
    MHD_add_response_header(response, "Vary",
                            any ? "Accept, Accept-Language" : "Accept, Accept-Language, Origin");
    if (!any && !(origin && is_listed(origins, origin))) return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", any ? "*" : origin);
    if (origin)
        MHD_add_response_header(
            response, "Access-Control-Expose-Headers",
            "X-Request-Id, X-Cache, X-Omitted, X-Warnings, Retry-After, Content-Disposition");
}

void access_add_preflight(const Exchange *exchange, struct MHD_Response *response, const char *methods) {
    const char *wanted = exchange_header(exchange, "Access-Control-Request-Headers");
    MHD_add_response_header(response, "Access-Control-Allow-Methods", methods);
    MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
    if (wanted) MHD_add_response_header(response, "Access-Control-Allow-Headers", wanted);
}
