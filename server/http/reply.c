#include "http/reply.h"

#include "http/access.h"

#include <stdlib.h>

static const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

enum MHD_Result reply_send(Exchange *exchange, int status, struct MHD_Response *response) {
    if (!response) return MHD_NO;
    exchange->has_replied = true;
    exchange->record.status = status;
    MHD_add_response_header(response, "X-Request-Id", exchange->id);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE) MHD_add_response_header(response, "Retry-After", "1");
    if (status == MHD_HTTP_UNAUTHORIZED) MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (exchange->server->draining || server_is_full(exchange->server))
        MHD_add_response_header(response, "Connection", "close");
    access_add_cors(exchange, response);
    enum MHD_Result result = MHD_queue_response(exchange->connection, (unsigned)status, response);
    MHD_destroy_response(response);
    return result;
}

/* `release` is NULL for a body that is only lent. */
static struct MHD_Response *response_of(Exchange *exchange, ApiResponse answer, void (*release)(void *)) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(answer.size, answer.body, release);
    if (!response) {
        if (release) release(answer.body);
        return NULL;
    }
    exchange->record.bytes_out = answer.size;
    MHD_add_response_header(response, "Content-Type", answer.content_type);
    if (strstr(answer.content_type, "html")) {
        MHD_add_response_header(response, "Content-Security-Policy", page_policy);
        MHD_add_response_header(response, "Vary", "Accept-Language");
    }
    if (strcmp(answer.content_type, API_XLSX_TYPE) == 0)
        MHD_add_response_header(response, "Content-Disposition", "attachment; filename=\"Result.xlsx\"");
    if (*answer.omitted.fields) MHD_add_response_header(response, "X-Omitted", answer.omitted.fields);
    if (*answer.omitted.warnings) MHD_add_response_header(response, "X-Warnings", answer.omitted.warnings);
    if (exchange->record.cached) MHD_add_response_header(response, "X-Cache", "hit");
    return response;
}

struct MHD_Response *reply_body(Exchange *exchange, ApiResponse answer) {
    return response_of(exchange, answer, free);
}

enum MHD_Result reply_with_lent(Exchange *exchange, ApiResponse answer) {
    return reply_send(exchange, answer.status, response_of(exchange, answer, NULL));
}

enum MHD_Result reply_with(Exchange *exchange, ApiResponse answer) {
    return reply_send(exchange, answer.status, reply_body(exchange, answer));
}
