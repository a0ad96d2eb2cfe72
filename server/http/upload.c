#include "http/upload.h"

#include <stdlib.h>
#include <strings.h>

/* Many clients cannot see a reply until they have sent everything, so a moderate excess is read first.
 * All bodies share one allowance, which small ones may pass, so that large ones cannot lock them out. */
enum { MOST_DISCARDED_BYTES = 64 << 20, MOST_HELD_BYTES = 64 << 20, SMALL_BODY_BYTES = 16 << 10 };

static enum MHD_Result count_framing(void *count, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    if (strcasecmp(name, "Content-Length") == 0) *(int *)count += 1;
    if (strcasecmp(name, "Transfer-Encoding") == 0)
        *(int *)count += value && strcasecmp(value, "chunked") == 0 ? 1 : 2;
    return MHD_YES;
}

bool upload_refuses_early(Exchange *exchange) {
    int framings = 0;
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, count_framing, &framings);
    if (framings > 1) {
        exchange->refusal = MHD_HTTP_BAD_REQUEST;
        return true;
    }
    const char *length = exchange_header(exchange, "Content-Length");
    unsigned long long size = length ? strtoull(length, NULL, 10) : 0;
    if (size > API_BODY_LIMIT && !exchange->refusal) exchange->refusal = MHD_HTTP_CONTENT_TOO_LARGE;
    return exchange->refusal && (size > MOST_DISCARDED_BYTES || exchange_header(exchange, "Expect"));
}

bool upload_take(Exchange *exchange, const char *bytes, size_t size) {
    size_t total = exchange->record.bytes_in += size;
    if (!exchange->refusal && total > API_BODY_LIMIT) exchange->refusal = MHD_HTTP_CONTENT_TOO_LARGE;
    if (!exchange->refusal && total > SMALL_BODY_BYTES &&
        exchange->server->body_bytes + size > MOST_HELD_BYTES)
        exchange->refusal = MHD_HTTP_SERVICE_UNAVAILABLE;
    if (exchange->refusal) {
        upload_free(exchange);
        return total <= MOST_DISCARDED_BYTES;
    }
    text_write(&exchange->body, bytes, size);
    if (exchange->body.failed)
        exchange->refusal = MHD_HTTP_SERVICE_UNAVAILABLE;
    else
        exchange->server->body_bytes += size;
    return true;
}

ApiResponse upload_refusal(const Exchange *exchange) {
    int status = exchange->refusal;
    Language language = exchange->language;
    switch (status) {
    case MHD_HTTP_BAD_REQUEST:
        return api_problem(
            status, "bad_request", "",
            translate(language, "Send one Content-Length, or Transfer-Encoding: chunked, and not both."));
    case MHD_HTTP_UNAUTHORIZED:
        return api_problem(
            status, "unauthorized", "",
            translate(language, "Send this server's API key as \"Authorization: Bearer KEY\"."));
    case MHD_HTTP_CONTENT_TOO_LARGE:
        return api_problem(status, "limit", "", translate(language, "The body is over 2 MiB. Send less."));
    default:
        return api_problem(
            status, "busy", "",
            translate(language, "Too many large requests are waiting. Try again in a moment."));
    }
}

void upload_free(Exchange *exchange) {
    exchange->server->body_bytes -= exchange->body.size;
    text_free(&exchange->body);
}
