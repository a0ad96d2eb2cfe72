/* What must hold of every answer, whatever was asked. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TIME_LIMIT_MS = 20, MEMORY_LIMIT = 64 << 20, MOST_SECONDS = 1 };

typedef struct {
    const char *operation;
    Bytes body;
    ApiResponse response;
    json_t *reply;
} Exchange;

static void require(bool holds, const Exchange *exchange, const char *fault) {
    if (holds) return;
    const char *reply = exchange->response.body;
    fprintf(stderr, "FIND: %s\n/%s %.*s\n%.2000s\n", fault, exchange->operation, (int)exchange->body.size,
            exchange->body.bytes, reply ? reply : "");
    abort();
}

/* The processor's time, which a busy machine does not stretch. */
static double seconds_used(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool says(const json_t *object, const char *key, const char *text) {
    const char *found = json_string_value(json_object_get(object, key));
    return found && strcmp(found, text) == 0;
}

static void check_problem(const Exchange *exchange) {
    const char *code, *detail, *pointer;
    int missing =
        json_unpack(exchange->reply, "{ssssss}", "code", &code, "detail", &detail, "pointer", &pointer);
    require(!missing && *code && *detail, exchange, "an error lacks its code, detail or pointer");
    require(!*pointer || *pointer == '/', exchange, "an error's pointer is no JSON pointer");
}

/* Users' text stays text. */
static void check_tables(const Exchange *exchange) {
    const char *text = exchange->response.body, *type = exchange->response.content_type;
    if (!text || strcmp(type, API_XLSX_TYPE) == 0) return;
    require(!u8_check((const uint8_t *)text, exchange->response.size), exchange, "the tables are not UTF-8");
    for (const char *at = text; *at; at++) {
        require((unsigned char)*at >= ' ' || *at == '\n' || (strstr(type, "csv") && strchr("\t\r", *at)),
                exchange, "the tables have a control character");
        require(*at != '<' || !strstr(type, "markdown"), exchange, "the Markdown has a tag");
        require(!strchr("%$#", *at) || !strstr(type, "latex") || at[-1] == '\\', exchange,
                "the LaTeX has a bare special character");
    }
}

static Exchange ask(const char *operation, Bytes body) {
    ApiRequest request = {
        api_find_operation(operation), body.bytes, body.size, clock_now(), TIME_LIMIT_MS, TIME_LIMIT_MS};
    CaravanBudget *budget = caravan_budget_new(NULL, MEMORY_LIMIT);
    double began = seconds_used();
    Exchange exchange = {operation, body, api_run(&request, budget)};
    caravan_budget_free(budget);
    const ApiResponse *response = &exchange.response;
    require(seconds_used() - began < (double)MOST_SECONDS, &exchange, "it ran far past its time limit");
    require(response->status != 500, &exchange, "status 500");
    if (response->status == 200 && strcmp(operation, "render") == 0) check_tables(&exchange);
    if (response->status == 200 && !strstr(response->content_type, "json")) return exchange;
    exchange.reply = json_loadb(response->body, response->size, JSON_ALLOW_NUL, NULL);
    require(json_is_object(exchange.reply), &exchange, "the reply is no JSON object");
    if (response->status != 200) check_problem(&exchange);
    return exchange;
}

static void forget(Exchange exchange) {
    json_decref(exchange.reply);
    free(exchange.response.body);
}

static json_t *plan_of(const json_t *play) {
    return json_object_get(json_object_get(play, "strategy"), "plan");
}

/* The request to /simulate for the plays that /solve showed. The caller frees it. */
static char *replay_request(const Exchange *solved, const json_t *plays) {
    json_t *request = json_loadb(solved->body.bytes, solved->body.size, 0, NULL);
    if (!request) return NULL;
    json_t *plans = json_array(), *weather = json_object_get(solved->reply, "weather");
    for (size_t i = 0; i < json_array_size(plays); i++)
        json_array_append(plans, plan_of(json_array_get(plays, i)));
    json_object_del(request, "route");
    json_object_del(request, "plan");
    json_object_set_new(request, "options", json_pack("{sO*}", "weather", weather));
    json_object_set_new(request, "plans", plans);
    char *text = json_dumps(request, JSON_COMPACT);
    json_decref(request);
    return text;
}

static const json_t *last_stock(const json_t *play) {
    const json_t *ledger = json_object_get(play, "ledger");
    return json_object_get(json_array_get(ledger, json_array_size(ledger) - 1), "stock");
}

static void compare_plays(const Exchange *replay, const json_t *plays) {
    const json_t *verdicts = json_object_get(replay->reply, "players");
    for (size_t i = 0; i < json_array_size(plays); i++) {
        const json_t *play = json_array_get(plays, i), *verdict = json_array_get(verdicts, i);
        require(json_is_true(json_object_get(verdict, "valid")), replay, "/simulate refuses /solve's plan");
        require(json_equal(json_object_get(play, "final_funds"), json_object_get(verdict, "final_funds")),
                replay, "/simulate and /solve differ on the final funds");
        require(json_equal(last_stock(play), last_stock(verdict)), replay,
                "/simulate and /solve differ on the goods and items left");
    }
}

static void check_plays(const Exchange *solved, const json_t *plays) {
    /* Only in unknown weather, or among rivals, may the play shown fail. */
    for (size_t i = 0; i < json_array_size(plays); i++) {
        const json_t *play = json_array_get(plays, i);
        if (json_is_true(json_object_get(play, "arrived"))) continue;
        require(!plan_of(play) || !says(play, "kind", "known"), solved, "the plan does not arrive");
        return;
    }
    char *request = replay_request(solved, plays);
    if (!request) return;
    Exchange replay = ask("simulate", (Bytes){request, strlen(request)});
    if (replay.response.status == 200 || !replay.response.stopped) compare_plays(&replay, plays);
    forget(replay);
    free(request);
}

static bool is_known_optimum(const json_t *reply) {
    return says(reply, "kind", "known") && says(reply, "status", "optimal");
}

/* The level that a reply writes back has lost no rule if it has the same optimum. */
static void check_written_level(const Exchange *solved) {
    const json_t *level = json_object_get(solved->reply, "level");
    if (!level || !is_known_optimum(solved->reply)) return;
    json_t *request = json_loadb(solved->body.bytes, solved->body.size, 0, NULL);
    bool is_free = request && !json_object_get(request, "route") && !json_object_get(request, "plan") &&
                   !json_object_get(request, "buy");
    json_decref(request);
    if (!is_free) return;
    char *text = json_dumps(level, JSON_COMPACT);
    Exchange again = ask("solve", (Bytes){text, strlen(text)});
    require(again.response.status == 200 || again.response.stopped, &again,
            "the level written back is refused");
    require(!is_known_optimum(again.reply) || json_equal(json_object_get(again.reply, "objective"),
                                                         json_object_get(solved->reply, "objective")),
            solved, "the level written back has another optimum");
    forget(again);
    free(text);
}

/* A level that was generated has the optimum that came with it, which for teams is each one's. */
static void check_generated(const Exchange *generation) {
    const json_t *first = json_array_get(json_object_get(generation->reply, "levels"), 0);
    if (!first) return;
    char *text = json_dumps(json_object_get(first, "level"), JSON_COMPACT);
    Exchange solved = ask("solve", (Bytes){text, strlen(text)});
    const json_t *team = json_array_get(json_object_get(solved.reply, "players"), 0);
    require(solved.response.stopped || json_equal(json_object_get(team ? team : solved.reply, "objective"),
                                                  json_object_get(first, "objective")),
            generation, "the level generated has another optimum");
    forget(solved);
    free(text);
}

void judge(const char *operation, Bytes body) {
    Exchange exchange = ask(operation, body);
    if (exchange.response.status == 200 && strcmp(operation, "solve") == 0) {
        json_t *alone = json_pack("[O]", exchange.reply);
        const json_t *players = json_object_get(exchange.reply, "players");
        check_plays(&exchange, json_array_size(players) ? players : alone);
        json_decref(alone);
        check_written_level(&exchange);
    }
    if (exchange.response.status == 200 && strcmp(operation, "generate") == 0) check_generated(&exchange);
    bool is_refuted = json_is_false(json_object_get(exchange.reply, "valid"));
    require(!is_refuted || json_array_size(json_object_get(exchange.reply, "violations")), &exchange,
            "a verdict of not valid has no violation");
    forget(exchange);
}
