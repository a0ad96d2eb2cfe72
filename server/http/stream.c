#include "http/stream.h"

#include "http/reply.h"
#include "wire/dump.h"

#define SECONDS_BETWEEN_HEARTBEATS 1.0

/* A client that reads slowly misses progress, never the result. */
enum { MOST_UNSENT_BYTES = 256 << 10, BLOCK_BYTES = 16 << 10 };

static void note_event(Exchange *exchange) {
    exchange->last_event = caravan_clock();
    exchange_wake(exchange);
}

void stream_event(void *context, const char *name, const char *data) {
    Exchange *exchange = context;
    pthread_mutex_lock(&exchange->server->lock);
    if (exchange->events.size < MOST_UNSENT_BYTES)
        text_format(&exchange->events, "event: %s\ndata: %s\n\n", name, data);
    note_event(exchange);
    pthread_mutex_unlock(&exchange->server->lock);
}

void stream_keep_alive(Exchange *exchange, double now) {
    if (now < exchange->last_event + SECONDS_BETWEEN_HEARTBEATS || exchange->events.size) return;
    text_add(&exchange->events, ": heartbeat\n\n");
    note_event(exchange);
}

/* An event's data is always one line of JSON, so a reply in another format goes as a string. */
void stream_finish(Exchange *exchange) {
    const ApiResponse *response = &exchange->job.response;
    Text *events = &exchange->events, body = {0};
    if (!response->body) return;
    text_format(events, "event: %s\ndata: ", response->status == 200 ? "result" : "error");
    if (strstr(response->content_type, "json")) {
        text_write(events, response->body, response->size - 1);
    } else {
        text_write(&body, response->body, response->size);
        dump_string(events, body.failed ? "" : body.bytes);
        text_free(&body);
    }
    text_add(events, "\n\n");
}

static ssize_t read_events(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Exchange *exchange = context;
    pthread_mutex_lock(&exchange->server->lock);
    size_t size = exchange->events.size - exchange->events_sent;
    if (size > capacity) size = capacity;
    if (size) memcpy(buffer, exchange->events.bytes + exchange->events_sent, size);
    exchange->visit.bytes_out += size;
    exchange->events_sent += size;
    if (exchange->events_sent == exchange->events.size) exchange->events.size = exchange->events_sent = 0;
    bool ended = !size && exchange->done;
    if (!size && !ended) exchange_suspend(exchange);
    pthread_mutex_unlock(&exchange->server->lock);
    return ended ? (ssize_t)MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)size;
}

enum MHD_Result stream_reply(Exchange *exchange) {
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_events, exchange, NULL);
    if (!response) return MHD_NO;
    MHD_add_response_header(response, "Content-Type", "text/event-stream");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Accel-Buffering", "no");
    return reply_send(exchange, MHD_HTTP_OK, response);
}
