/* caravan OPERATION FILE...: runs each file, and prints the replies in the format asked for. */
#include "cli/command.h"

#include "cli/batch.h"
#include "cli/output.h"
#include "cli/request.h"
#include "cli/run.h"
#include "cli/show.h"
#include "cli/views.h"
#include "report/write.h"
#include "write/formats.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Operation *operation;
    Arguments arguments;
    OutputFormat format;
    json_t *ledgers, *titles; /* for the workbook, which holds every file's */
    bool has_opened;
} Command;

static void open_output(Command *command) {
    if (!command->has_opened) output_open(&command->arguments);
    command->has_opened = true;
}

static void print_bytes(Command *command, const char *bytes, size_t size) {
    open_output(command);
    fwrite(bytes, 1, size, stdout);
}

static bool is_level_number(const char *source) {
    return !source[strspn(source, "0123456789")];
}

/* Adds the reply's ledgers to the workbook's, and returns whether it had any. */
static bool collect_ledgers(Command *command, const json_t *reply, const char *source) {
    char title[PATH_MAX] = "Caravan";
    if (source) snprintf(title, sizeof title, is_level_number(source) ? "Level %s" : "%s", source);
    size_t before = json_array_size(command->ledgers);
    add_ledgers(reply, title, command->ledgers, command->titles);
    return json_array_size(command->ledgers) > before;
}

static void complain_of_no_ledger(const char *source) {
    if (!source)
        complain("There is no ledger to write. Run without --format to see the answer.");
    else if (is_level_number(source))
        complain("Level %s has no ledger to write. Run it without --format to see the answer.", source);
    else
        complain("%s has no ledger to write. Run it without --format to see the answer.", source);
}

/* A table is made from the JSON reply here, so that the reply's warnings and violations are not lost. */
static void print_table(Command *command, const json_t *reply, const char *source, const char *only,
                        ApiVerdict verdict) {
    Text table = {0};
    view_refutation(reply);
    show_complaint(reply, tr("Cut short by: {stopped:/stopped}."));
    if (command->has_opened) text_add(&table, "\n"); /* after another file's tables */
    if (write_tables(&table, reply, output_choice(command->format, only))) {
        if (table.failed) quit(API_NO_ANSWER, "Out of memory.");
        print_bytes(command, table.bytes, table.size);
    } else if (command->format != OUTPUT_XLSX || !collect_ledgers(command, reply, source)) {
        if (only && command->format != OUTPUT_XLSX)
            complain("The answer has no table \"%s\". Run without --table to see what it has.", only);
        else
            complain_of_no_ledger(source);
        bool is_refuted = verdict == API_REFUTED || json_object_get(reply, "reason");
        leave(is_refuted ? API_REFUTED : API_NO_ANSWER);
    }
    text_free(&table);
}

static void show_source(const char *source) {
    fputs("== ", stdout);
    if (is_level_number(source))
        printf(tr("Level %s"), source);
    else
        terminal_write(stdout, source);
    putchar('\n');
}

static ApiVerdict run_source(Command *command, const char *source) {
    Text body = request_body(&command->arguments, source, NULL);
    json_t *only = request_table_name(&body);
    ApiResponse response = run_operation(command->operation, &command->arguments, body);
    bool is_raw = command->format == OUTPUT_JSON || flag_text(&command->arguments, "json") ||
                  !strstr(response.content_type, "json");
    if (response.status != 200 && flag_text(&command->arguments, "output")) is_raw = false;
    json_t *reply = is_raw ? NULL : json_loadb(response.body, response.size, 0, NULL);
    complain_of_reply(reply);
    output_note_omissions(command->format, json_string_value(only), reply);
    if (is_raw) {
        print_bytes(command, response.body, response.size);
    } else if (response.status == 200 && command->format != OUTPUT_TEXT) {
        print_table(command, reply, source, json_string_value(only), response.verdict);
    } else if (response.status == 200) {
        open_output(command);
        if (source && flags_operand(&command->arguments, 1)) show_source(source);
        view_reply(command->operation->name, reply);
    }
    json_decref(reply);
    json_decref(only);
    free(response.body);
    return response.verdict;
}

static void print_workbook(Command *command) {
    Text workbook = {0};
    if (!workbook_of_ledgers(&workbook, command->ledgers, command->titles))
        quit(API_NO_ANSWER, "The workbook needs a writable $TMPDIR or /tmp.");
    print_bytes(command, workbook.bytes, workbook.size);
    text_free(&workbook);
}

static ApiVerdict run_sources(const Operation *operation, Arguments arguments) {
    Command command = {
        .operation = operation, .arguments = arguments, .ledgers = json_array(), .titles = json_array()};
    command.format = output_format(operation, &command.arguments);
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
    if (command.format == OUTPUT_XLSX && worst <= API_REFUTED && json_array_size(command.ledgers))
        print_workbook(&command);
    json_decref(command.ledgers);
    json_decref(command.titles);
    return worst;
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
