#include "cli/command.h"

#include "cli/progress.h"
#include "cli/request.h"
#include "cli/views.h"
#include "jobs/crew.h"
#include "jobs/machine.h"

#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_TIME_MS = 30000, LONGEST_TIME_MS = 24 * 3600 * 1000 };

static const Flag flags[] = {
    {"json", .help = "Print the HTTP reply's body instead of a table"},
    {"plan", "FILE", "Take the plan from a JSON list of rows, or a reply of solve",
     .commands = "solve simulate ", .pointer = "/plan"},
    {"method", "NAME", "search or milp", .commands = "solve ", .pointer = "/options/method"},
    {"format", "NAME", "lp", .commands = "export ", .pointer = "/format"},
    {"players", "N", "The number of players", .commands = "solve simulate advise ", .pointer = "/players"},
    {"concept", "NAME", "For several players: nash, cooperative or symmetric", .commands = "solve advise ",
     .pointer = "/options/concept"},
    {"seed", "N", "For the example weather and sampled figures", .commands = "solve ",
     .pointer = "/options/seed"},
    {"extras", "LIST", "policy, value_of_information, or both with a comma", .commands = "solve ",
     .pointer = "/options/extras"},
    {"set", "POINTER=VALUE", "Change a field, as in --set /rules/load_limit=1500", .pointer = ""},
    {"time-limit-ms", "N", "Stop after this long (default: 30000)", .pointer = "/options/time_limit_ms"},
    {"workers", "N", "Use at most this many threads (default: the processors allowed)"},
    {"job-memory-mb", "N", "Use at most this much memory", .fallback = "1024"},
    {0},
};

static ApiResponse run(const Operation *operation, const Arguments *arguments, const char *source) {
    size_t memory = (size_t)flag_number(arguments, "job-memory-mb", 1, 1 << 24, 0) << 20;
    Text body = request_body(arguments, source);
    CaravanBudget *budget = caravan_budget_new(NULL, memory);
    Crew *crew = crew_new((int)flag_number(arguments, "workers", 1, 1024, machine_measure().processors));
    if (!budget || !crew || body.failed) quit(API_NO_ANSWER, "Out of memory.");
    ApiRequest request = {operation,       body.bytes,      body.size,
                          caravan_clock(), DEFAULT_TIME_MS, LONGEST_TIME_MS};
    crew_join(crew, budget);
    ApiResponse response = progress_run(request, budget);
    crew_free(crew);
    caravan_budget_free(budget);
    text_free(&body);
    if (!response.body) quit(API_NO_ANSWER, "Out of memory.");
    return response;
}

static void complain_of(const char *label, const json_t *note, const char *text_key) {
    const char *pointer = json_string_value(json_object_get(note, "pointer"));
    bool has_pointer = pointer && *pointer;
    complain("%s%s%s%s", label, has_pointer ? pointer : "", has_pointer ? ": " : "",
             json_string_value(json_object_get(note, text_key)));
}

static void print_for_people(const Operation *operation, const ApiResponse *response) {
    json_t *reply = json_loadb(response->body, response->size, 0, NULL);
    const json_t *warnings = json_object_get(reply, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        complain_of("warning: ", json_array_get(warnings, i), "message");
    if (!reply)
        fwrite(response->body, 1, response->size, stdout);
    else if (response->status == 200)
        view_reply(operation->name, reply);
    else
        complain_of("", reply, "detail");
    json_decref(reply);
}

int command_run(const Operation *operation, char **words) {
    const Syntax syntax = {operation->name, "[FILE]", operation->summary, flags, false};
    Arguments arguments = flags_parse(&syntax, words);
    const char *source = flags_operand(&arguments, 0);
    if (flags_operand(&arguments, 1)) quit(API_BAD_INPUT, "%s takes one FILE.", operation->name);
    if (!source && isatty(STDIN_FILENO))
        quit(API_BAD_INPUT, "Name a FILE, or a built-in level as in: caravan solve 1");
    ApiResponse response = run(operation, &arguments, source ? source : "-");
    if (flag_text(&arguments, "json"))
        fwrite(response.body, 1, response.size, stdout);
    else
        print_for_people(operation, &response);
    free(response.body);
    free(arguments.items);
    return (int)response.verdict;
}
