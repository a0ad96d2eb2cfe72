/* caravan check LEVEL TABLE...: /simulate for a class's worth of files. One that cannot be read stops no
 * other. Teams are ranked, so their files go in one request. */
#include "cli/command.h"
#include "cli/operation_flags.h"
#include "cli/request.h"
#include "cli/run.h"
#include "cli/show.h"
#include "table/table.h"
#include "wire/dump.h"

#include <stdlib.h>

/* The players' final funds, with commas. */
static json_t *list_funds(const json_t *players) {
    Text text = {0};
    for (size_t i = 0; i < json_array_size(players); i++) {
        if (i) text_add(&text, ", ");
        dump_json(&text, json_object_get(json_array_get(players, i), "final_funds"));
    }
    json_t *list = json_string(text.failed ? "" : text.bytes);
    text_free(&text);
    return list;
}

/* Other sheets may hold the table that was meant. */
static void print_sheets_not_read(const json_t *line) {
    const json_t *warnings = json_object_get(line, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const json_t *warning = json_array_get(warnings, i);
        const char *code = json_string_value(json_object_get(warning, "code"));
        if (code && strcmp(code, "sheets_not_read") == 0) show(warning, "  {/message}");
    }
}

static void print_for_people(json_t *line) {
    const json_t *players = json_object_get(line, "players");
    if (json_array_size(players) && json_is_true(json_object_get(line, "valid")))
        json_object_set_new(line, "final_funds", list_funds(players));
    if (!show(line, tr("{/file}: not read: {/detail}")) &&
        !show(line, tr("{/file}: not valid: player {/violations/0/player}, day {/violations/0/day}: "
                       "{/violations/0/message}")) &&
        !show(line, tr("{/file}: not valid: day {/violations/0/day}: {/violations/0/message}")) &&
        !show(line, tr("{/file}: valid, {/final_funds}, {/shortfall} short of the best")))
        show(line, tr("{/file}: valid, {/final_funds}"));
    print_sheets_not_read(line);
}

static void print_verdict(const Arguments *arguments, const char *path, json_t *reply) {
    json_t *line = json_pack("{so}", "file", json_string_nocheck(path));
    json_object_update(line, reply);
    if (flag_text(arguments, "json")) {
        Text text = {0};
        dump_json(&text, line);
        puts(text.failed ? "null" : text.bytes);
        text_free(&text);
    } else {
        print_for_people(line);
    }
    json_decref(line);
}

static Text body_of(const json_t *request) {
    Text body = {0};
    dump_json(&body, request);
    return body;
}

static ApiVerdict check_file(const Arguments *arguments, json_t *request, const char *path) {
    Text table;
    const char *error = try_read_file(path, &table);
    if (!error) json_object_set_new(request, "table_base64", request_base64(&table));
    ApiResponse response = error ? api_problem(422, "bad_value", "/table_base64", error)
                                 : run_operation(api_find_operation("simulate"), arguments, body_of(request));
    json_t *reply = json_loadb(response.body, response.size, 0, NULL);
    const char *pointer = json_string_value(json_object_get(reply, "pointer"));
    if (pointer && !table_is_at_fault(pointer)) {
        complain_of_reply(reply);
        leave((int)response.verdict);
    }
    print_verdict(arguments, path, reply);
    json_decref(reply);
    free(response.body);
    text_free(&table);
    return response.verdict;
}

static ApiVerdict check_files(const Arguments *arguments, json_t *request, int first) {
    if (flag_text(arguments, "format") || flag_text(arguments, "output"))
        quit(API_BAD_INPUT,
             "--format and --output are for a ranking of teams. Leave them out, or use --json.");
    ApiVerdict worst = API_ANSWERED;
    for (int i = first; flags_operand(arguments, i); i++) {
        ApiVerdict verdict = check_file(arguments, request, flags_operand(arguments, i));
        if (verdict > worst) worst = verdict;
    }
    return worst;
}

/* False if the file cannot be read. */
static bool add_team(json_t *tables, const json_t *request, const char *path) {
    Text table;
    const char *error = try_read_file(path, &table);
    if (error)
        complain("%s cannot be read: %s.", path, error);
    else
        json_array_append_new(tables,
                              json_pack("{sososO*sO*}", "name", json_string_nocheck(path), "table_base64",
                                        request_base64(&table), "sheet", json_object_get(request, "sheet"),
                                        "table_index", json_object_get(request, "table_index")));
    text_free(&table);
    return !error;
}

static ApiVerdict rank_teams(const Arguments *arguments, json_t *request, int first) {
    json_t *tables = json_array();
    json_object_set_new(request, "tables", tables);
    bool has_all = true;
    for (int i = first; flags_operand(arguments, i); i++)
        has_all &= add_team(tables, request, flags_operand(arguments, i));
    if (!json_array_size(tables)) return API_BAD_INPUT;
    json_object_del(request, "sheet");
    json_object_del(request, "table_index");
    ApiVerdict verdict = command_run_body(api_find_operation("simulate"), *arguments, body_of(request));
    return has_all || verdict > API_BAD_INPUT ? verdict : API_BAD_INPUT;
}

int command_check(char **words) {
    const Syntax syntax = {
        .command = "check", .operands = "LEVEL TABLE...", .summary = CHECK_SUMMARY, .flags = operation_flags};
    Arguments arguments = flags_parse(&syntax, words);
    int first = flag_text(&arguments, "map") ? 0 : 1;
    const char *level = first ? flags_operand(&arguments, 0) : NULL;
    if (!flags_operand(&arguments, first))
        quit(API_BAD_INPUT, "Name a level, or give --map, and then the tables: caravan check 1 Result.xlsx");
    Text body = request_body(&arguments, level);
    json_t *request = request_parse(&body);
    ApiVerdict worst;
    if (json_is_object(request)) {
        text_free(&body);
        worst = (request_has_teams(request) ? rank_teams : check_files)(&arguments, request, first);
    } else { /* the operation says what is wrong with it */
        worst = command_run_body(api_find_operation("simulate"), arguments, body);
    }
    json_decref(request);
    free(arguments.items);
    return (int)worst;
}
