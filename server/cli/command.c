/* caravan OPERATION FILE...: runs each file, and prints the replies in the format asked for. */
#include "cli/command.h"

#include "cli/batch.h"
#include "cli/operation_flags.h"
#include "cli/output.h"
#include "cli/request.h"
#include "cli/run.h"
#include "cli/show.h"
#include "report/views.h"
#include "wire/dump.h"
#include "wire/pointer.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Operation *operation;
    Arguments arguments;
    OutputFormat format;
    json_t *replies; /* for the workbook, which holds every file's */
    bool has_opened, has_refusal;
} Command;

static void open_output(Command *command) {
    if (!command->has_opened) output_open(&command->arguments);
    command->has_opened = true;
}

static bool is_level_number(const char *source) {
    return !source[strspn(source, "0123456789")];
}

static bool renders(const Command *command) {
    return strcmp(command->operation->name, "render") == 0;
}

/* The tables come from the JSON reply, so that its warnings and violations are not lost. `verdict` is that
 * reply's. */
static ApiResponse render(const Command *command, json_t *reply, json_t *table, ApiVerdict verdict) {
    json_t *fields =
        json_pack("{sOsssO*}", "reply", reply, "format", output_name(command->format), "table", table);
    Text body = {0};
    dump_json(&body, fields);
    json_decref(fields);
    ApiRequest request = run_request_of(api_find_operation("render"), &body);
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    ApiResponse response = budget && !body.failed ? api_run(&request, budget) : (ApiResponse){0};
    caravan_budget_free(budget);
    text_free(&body);
    if (response.status != 200 && !response.body) quit(API_NO_ANSWER, "Out of memory.");
    if (response.status != 200) {
        json_t *problem = json_loadb(response.body, response.size, 0, NULL);
        if (renders(command)) {
            complain_of_reply(problem);
            leave((int)response.verdict);
        }
        show_complaint(problem, "{/detail}");
        leave(verdict == API_REFUTED ? API_REFUTED : API_NO_ANSWER);
    }
    output_note_omissions(command->format, response.omitted.fields);
    return response;
}

/* For a file of tables, which nobody may read before using it. */
static void complain_of_answer(const json_t *reply) {
    const json_t *violations = json_object_get(reply, "violations");
    /* A ranking has its faults in it. */
    for (size_t i = 0; i < json_array_size(violations) && !json_object_get(reply, "ranking"); i++)
        show_complaint(json_array_get(violations, i), tr(violation_sentence(reply)));
    show_complaint(reply, "{/reason/message}");
    show_complaint(reply, tr("Cut short by: {stopped:/stopped}."));
}

static void show_source(const char *source) {
    fputs("== ", stdout);
    if (is_level_number(source))
        printf(tr("Level %s"), source);
    else
        terminal_write(stdout, source);
    putchar('\n');
}

static void print_tables(Command *command, json_t *reply, const char *source, json_t *table,
                         ApiVerdict verdict) {
    ApiResponse tables = render(command, reply, table, verdict);
    if (command->has_opened && command->format != OUTPUT_TEXT) putchar('\n'); /* after another file's */
    open_output(command);
    if (command->format == OUTPUT_TEXT && source && flags_operand(&command->arguments, 1))
        show_source(source);
    if (tables.size) fwrite(tables.body, 1, tables.size, stdout);
    free(tables.body);
}

/* The table to write alone, or NULL. The api was asked for JSON, so its warning on that is dropped. */
static json_t *chosen_table(const Command *command, const json_t *request, const json_t *reply) {
    json_t *table = pointer_get(request, "/options/table"), *warnings = json_object_get(reply, "warnings");
    if (!json_is_string(table) || !(command->operation->options & OPTION_TABLE))
        return renders(command) ? table : NULL;
    for (size_t i = json_array_size(warnings); i--;)
        if (strcmp(json_string_value(pointer_get(json_array_get(warnings, i), "/pointer")),
                   "/options/table") == 0)
            json_array_remove(warnings, i);
    if (command->format != OUTPUT_XLSX) return table;
    if (warnings && strcmp(json_string_value(table), "ledger") != 0)
        complain("note: --table is ignored in the %s format. Give --format csv, markdown or latex.",
                 output_name(command->format));
    return NULL;
}

/* The file of `render` is a reply already. One that is no JSON object goes on, to be told what is wrong. */
static ApiResponse answer(const Command *command, Text body, const json_t *request) {
    if (renders(command) && json_is_object(request)) return api_response(200, "application/json", body);
    return run_operation(command->operation, &command->arguments, body);
}

static ApiVerdict run_body(Command *command, Text body, const char *source) {
    json_t *request = request_parse(&body);
    ApiResponse response = answer(command, body, request);
    bool is_raw = command->format == OUTPUT_JSON || flag_text(&command->arguments, "json") ||
                  !strstr(response.content_type, "json");
    if (response.status != 200 && flag_text(&command->arguments, "output")) is_raw = false;
    json_t *reply = is_raw ? NULL : request_parse(&(Text){.bytes = response.body, .size = response.size});
    json_t *table = chosen_table(command, request, reply);
    complain_of_reply(reply);
    if (command->format != OUTPUT_TEXT || table) complain_of_answer(reply);
    if (source && !json_object_get(reply, "name") && strcmp(source, "-") != 0)
        json_object_set_new(reply, "name", json_string_nocheck(source));
    command->has_refusal |= response.status != 200;
    if (is_raw) {
        open_output(command);
        fwrite(response.body, 1, response.size, stdout);
    } else if (command->format == OUTPUT_XLSX) {
        json_array_append(command->replies, reply);
    } else if (response.status == 200) {
        print_tables(command, reply, source, table, response.verdict);
    }
    json_decref(reply);
    json_decref(request);
    free(response.body);
    return response.verdict;
}

static ApiVerdict run_source(Command *command, const char *source) {
    return run_body(command, request_body(&command->arguments, source), source);
}

static Command open_command(const Operation *operation, Arguments arguments) {
    return (Command){.operation = operation,
                     .arguments = arguments,
                     .format = output_format(operation, &arguments),
                     .replies = json_array()};
}

static ApiVerdict close_command(Command *command, ApiVerdict worst) {
    if (command->format == OUTPUT_XLSX && !command->has_refusal)
        print_tables(command, command->replies, NULL, NULL, worst);
    json_decref(command->replies);
    return worst;
}

ApiVerdict command_run_body(const Operation *operation, Arguments arguments, Text body) {
    Command command = open_command(operation, arguments);
    return close_command(&command, run_body(&command, body, NULL));
}

static ApiVerdict run_sources(const Operation *operation, Arguments arguments) {
    Command command = open_command(operation, arguments);
    const char *source = flags_operand(&command.arguments, 0);
    bool is_all_flags = flag_text(&command.arguments, "map") ||
                        (flag_text(&command.arguments, "set") && isatty(STDIN_FILENO));
    if (!source && !is_all_flags && isatty(STDIN_FILENO))
        quit(API_BAD_INPUT, "Name a FILE, or a built-in level as in: caravan solve 1");
    if (command.format == OUTPUT_CSV && flags_operand(&command.arguments, 1))
        quit(API_BAD_INPUT, "A CSV file holds one table. Name one FILE.");
    ApiVerdict worst = run_source(&command, source || is_all_flags ? source : "-");
    for (int i = 1; (source = flags_operand(&command.arguments, i)); i++) {
        ApiVerdict verdict = run_source(&command, source);
        if (verdict > worst) worst = verdict;
    }
    return close_command(&command, worst);
}

int command_run(const Operation *operation, char **words) {
    const Syntax syntax = {.command = operation->name,
                           .operands = "[FILE...]",
                           .summary = operation->summary,
                           .flags = operation_flags};
    Arguments arguments = flags_parse(&syntax, words);
    ApiVerdict worst =
        batch_is_asked(&arguments) ? batch_run(operation, &arguments) : run_sources(operation, arguments);
    free(arguments.items);
    return (int)worst;
}
