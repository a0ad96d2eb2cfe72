#include "http/stream.h"

#include "http/reply.h"
#include "wire/dump.h"

#define SECONDS_BETWEEN_HEARTBEATS 1.0

/* A client that reads slowly misses progress, never the result. */
enum { MOST_UNSENT_BYTES = 256 << 10, BLOCK_BYTES = 16 << 10 };

static void note_event(Exchange *exchange) {
    exchange->last_event = clock_now();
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

/* Writes the start of a text as the inside of a JSON string, in whole characters. Returns the bytes taken. */
static size_t add_escaped(Text *events, const char *bytes, size_t size) {
    char piece[BLOCK_BYTES + 1] = "";
    size_t taken = size < BLOCK_BYTES ? size : BLOCK_BYTES;
    while (taken < size && taken > 1 && (bytes[taken] & 0xC0) == 0x80) taken--;
    Text quoted = {0};
    dump_string(&quoted, memcpy(piece, bytes, taken));
    if (quoted.failed)
        events->failed = true;
    else
        text_write(events, quoted.bytes + 1, quoted.size - 2);
    text_free(&quoted);
    return taken;
}

/* The last event is written a block at a time, so a slow reader holds no copy of the reply.
 * Its data is always one line of JSON, so a reply in another format goes as a string. */
static void continue_result(Exchange *exchange) {
    const ApiResponse *response = &exchange->job.response;
    if (!response->body) return;
    Text *events = &exchange->events;
    bool is_json = strstr(response->content_type, "json");
    const char *quote = is_json ? "" : "\"", *rest = response->body + exchange->result_written;
    size_t size = response->size - is_json - exchange->result_written; /* without JSON's final newline */
    if (!size) return;
    if (!exchange->result_written)
        text_format(events, "event: %s\ndata: %s", response->status == 200 ? "result" : "error", quote);
    size_t taken = size < BLOCK_BYTES ? size : BLOCK_BYTES;
    if (is_json)
        text_write(events, rest, taken);
    else
        taken = add_escaped(events, rest, size);
    exchange->result_written += taken;
    if (taken == size) text_format(events, "%s\n\n", quote);
}

static ssize_t read_events(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Exchange *exchange = context;
    pthread_mutex_lock(&exchange->server->lock);
    if (exchange->done && !exchange->events.size) continue_result(exchange);
    size_t size = exchange->events.size - exchange->events_sent;
    if (size > capacity) size = capacity;
    if (size) memcpy(buffer, exchange->events.bytes + exchange->events_sent, size);
    exchange->record.bytes_out += size;
    exchange->events_sent += size;
    if (exchange->events_sent == exchange->events.size) exchange->events.size = exchange->events_sent = 0;
    bool failed = exchange->events.failed, ended = !size && exchange->done;
    if (!size && !ended && !failed) exchange_suspend(exchange);
    pthread_mutex_unlock(&exchange->server->lock);
    if (failed) return (ssize_t)MHD_CONTENT_READER_END_WITH_ERROR;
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
