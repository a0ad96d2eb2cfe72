/* Runs one operation, and turns its reply or its failure into bytes. */
#include "api.h"

#include "read/built_in.h"
#include "wire/dump.h"
#include "wire/events.h"
#include "wire/field.h"
#include "wire/parse.h"
#include "wire/pointer.h"
#include "write/formats.h"
#include "write/values.h"

/* A refusal must stay cheap, since it is how a server sheds load. */
enum { LARGEST_BODY_READ_FOR_LANGUAGE = 16 << 10 };

void api_start(void) {
    json_object_seed(0);
    call_route_json_memory();
    levels_load();
}

static ApiVerdict verdict_of_status(int status) {
    if (status == 200) return API_ANSWERED;
    return status < 500 ? API_BAD_INPUT : API_NO_ANSWER;
}

ApiResponse api_response(int status, const char *content_type, Text text) {
    if (!text.failed)
        return (ApiResponse){.status = status,
                             .content_type = content_type,
                             .body = text.bytes,
                             .size = text.size,
                             .verdict = verdict_of_status(status)};
    text_free(&text);
    return (ApiResponse){.status = 500, .content_type = "text/plain", .verdict = API_NO_ANSWER};
}

static const char *title_of(int status) {
    switch (status) {
    case 400: return "Bad Request";
    case 401: return "Unauthorized";
    case 404: return "Not Found";
    case 405: return "Method Not Allowed";
    case 413: return "Content Too Large";
    case 422: return "Unprocessable Content";
    case 503: return "Service Unavailable";
    default: return "Internal Server Error";
    }
}

static ApiResponse write_problem(int status, const char *code, const char *pointer, const char *detail,
                                 CaravanStop stopped, const json_t *sheets) {
    Text text = {0};
    text_format(&text, "{\"type\":\"about:blank\",\"title\":\"%s\",\"status\":%d,\"code\":\"%s\",\"detail\":",
                title_of(status), status, code);
    dump_string(&text, detail);
    text_add(&text, ",\"pointer\":");
    dump_string(&text, pointer);
    if (stopped) text_format(&text, ",\"stopped\":\"%s\"", stop_name(stopped));
    if (sheets) {
        text_add(&text, ",\"sheets\":");
        dump_json(&text, sheets);
    }
    text_add(&text, "}\n");
    return api_response(status, "application/problem+json", text);
}

ApiResponse api_problem(int status, const char *code, const char *pointer, const char *detail) {
    return write_problem(status, code, pointer, detail, CARAVAN_FINISHED, NULL);
}

static Language language_unanswered(const ApiRequest *request) {
    if (!request->size || request->size > LARGEST_BODY_READ_FOR_LANGUAGE) return request->language;
    size_t mark = text_mark_size(request->body, request->size);
    json_t *root = json_loadb(request->body + mark, request->size - mark, 0, NULL);
    const char *tag = json_string_value(pointer_get(root, "/options/language"));
    Language language = request->language;
    for (Language other = 0; tag && other < LANGUAGES; other++)
        if (strcmp(tag, language_tags[other]) == 0) language = other;
    json_decref(root);
    return language;
}

ApiResponse api_busy(const ApiRequest *request, const char *english) {
    return api_problem(503, "busy", "", translate(language_unanswered(request), english));
}

/* It is read before all else, so that every other fault is told in that language. */
static void read_language(Call *call) {
    Field options = field_get(field_root(call), "options");
    int language = field_choice(field_get(options, "language"), language_tags, (int)call->language);
    call->language = (Language)language;
    language_apply(call->language, call->budget);
}

static TableChoice table_choice(const Call *call) {
    return (TableChoice){.format = call->request->format,
                         .language = call->language,
                         .only = json_string_value(pointer_get(call->root, "/options/table"))};
}

static void write_table_if_asked(Call *call, const json_t *reply) {
    static const char *const types[] = {[API_CSV] = "text/csv; charset=utf-8",
                                        [API_MARKDOWN] = "text/markdown; charset=utf-8; variant=GFM",
                                        [API_LATEX] = "application/x-latex; charset=utf-8"};
    const ApiRequest *request = call->request;
    if (request->operation->options & OPTION_TABLE && write_tables(&call->out, reply, table_choice(call)))
        call->content_type = types[request->format];
    if (request->format == API_XLSX && write_ledger_workbook(call, reply)) call->content_type = API_XLSX_TYPE;
}

static void answer(Call *call, void *omitted) {
    call->warnings = json_array();
    events_listen(call);
    call->root = parse_object(call, call->request->body, call->request->size);
    read_language(call);
    json_t *reply = call->request->operation->run(call);
    if (!call->content_type) write_table_if_asked(call, reply);
    if (call->content_type) {
        *(Omissions *)omitted = omissions_of(reply, call->warnings, table_choice(call));
        return;
    }
    call->content_type = "application/json";
    dump_json(&call->out, reply);
    text_add(&call->out, "\n");
}

ApiResponse api_run(const ApiRequest *request, CaravanBudget *budget) {
    Call call = {.request = request,
                 .budget = budget,
                 .language = request->language,
                 .began = caravan_clock(),
                 .deadline = request->received + (double)request->default_time_ms / 1000};
    language_apply(call.language, budget);
    ApiResponse response;
    Omissions omitted = {0};
    if (call_try(&call, answer, &omitted)) {
        response = api_response(200, call.content_type, call.out);
        response.omitted = omitted;
        if (response.body) response.verdict = call.verdict;
    } else {
        text_free(&call.out);
        response = write_problem(call.problem.status, call.problem.code, call.problem.pointer,
                                 call.problem.detail, call.stopped, call.sheets);
        if (call.stopped) response.verdict = API_NO_ANSWER;
    }
    if (call.at_end) call.at_end(call.at_end_context);
    caravan_budget_set_listener(budget, NULL, NULL);
    response.stopped = call.stopped;
    response.language = call.language;
    response.deadline = call.deadline;
    return response;
}

ApiResponse api_level_list(void) {
    Text text = {0};
    text_add(&text, "{\"levels\":[");
    for (int number = 1; number <= BUILT_IN_LEVELS; number++) {
        const json_t *level = built_in_level(number), *players = json_object_get(level, "players");
        text_format(&text, "%s{\"level\":%d,\"name\":", number > 1 ? "," : "", number);
        dump_json(&text, json_object_get(level, "name"));
        text_format(&text, ",\"players\":%d,\"weather\":\"%s\"}",
                    players ? (int)json_integer_value(players) : 1,
                    json_is_array(json_object_get(level, "weather")) ? "known" : "unknown");
    }
    text_add(&text, "]}\n");
    return api_response(200, "application/json", text);
}
