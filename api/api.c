/* Runs one operation, and turns its reply or its failure into bytes. */
#include "api.h"

#include "read/built_in.h"
#include "report/write.h"
#include "wire/dump.h"
#include "wire/events.h"
#include "wire/field.h"
#include "wire/parse.h"
#include "wire/pointer.h"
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

static void add_member(Text *text, const char *key, const json_t *value) {
    if (!value) return;
    text_format(text, ",\"%s\":", key);
    dump_json(text, value);
}

/* The call, if there is one, has what was found on the way. */
static ApiResponse write_problem(int status, const char *code, const char *pointer, const char *detail,
                                 const Call *call) {
    Text text = {0};
    text_format(&text, "{\"type\":\"about:blank\",\"title\":\"%s\",\"status\":%d,\"code\":\"%s\",\"detail\":",
                title_of(status), status, code);
    dump_string(&text, detail);
    text_add(&text, ",\"pointer\":");
    dump_string(&text, pointer);
    if (call && call->stopped) text_format(&text, ",\"stopped\":\"%s\"", stop_name(call->stopped));
    add_member(&text, "sheets", call ? call->sheets : NULL);
    add_member(&text, "tables", call ? call->tables : NULL);
    text_add(&text, "}\n");
    return api_response(status, "application/problem+json", text);
}

ApiResponse api_problem(int status, const char *code, const char *pointer, const char *detail) {
    return write_problem(status, code, pointer, detail, NULL);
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

static void write_tables_if_asked(Call *call, json_t *reply) {
    Report report = {.call = call,
                     .format = call->request->format,
                     .only = json_string_value(pointer_get(call->root, "/options/table"))};
    if (report.format == API_JSON || !(call->request->operation->options & OPTION_TABLE)) return;
    if (report_add(&report, (Field){.call = call, .value = reply})) report_write(&report);
}

static void add_codes(json_t *codes, const json_t *warnings) {
    for (size_t i = 0; i < json_array_size(warnings); i++)
        json_object_set(codes, json_string_value(pointer_get(json_array_get(warnings, i), "/code")),
                        json_true());
}

static void list_keys(char *list, size_t room, json_t *object) {
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member))
        snprintf(list + strlen(list), room - strlen(list), "%s%s", *list ? ", " : "",
                 json_object_iter_key(member));
}

static void list_omissions(const Call *call, const json_t *reply, Omissions *omitted) {
    json_t *codes = json_object(), *points = json_object_get(reply, "points");
    add_codes(codes, call->warnings);
    for (size_t i = 0; i < json_array_size(points); i++)
        add_codes(codes, json_object_get(json_array_get(points, i), "warnings"));
    list_keys(omitted->warnings, sizeof omitted->warnings, codes);
    list_keys(omitted->fields, sizeof omitted->fields, call->omitted);
}

static void answer(Call *call, void *omitted) {
    call->warnings = json_array();
    call->omitted = json_object();
    events_listen(call);
    call->root = parse_object(call, call->request->body, call->request->size);
    read_language(call);
    json_t *reply = call->request->operation->run(call);
    if (!call->content_type) write_tables_if_asked(call, reply);
    if (call->content_type) {
        list_omissions(call, reply, omitted);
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
                 .began = clock_now(),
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
                                 call.problem.detail, &call);
        if (call.stopped) response.verdict = API_NO_ANSWER;
    }
    if (call.at_end) call.at_end(call.at_end_context);
    caravan_budget_hooks(budget)->listener = NULL;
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
