#include "cli/run.h"

#include "cli/progress.h"
#include "jobs/crew.h"
#include "jobs/machine.h"

#define ON_LEVELS "solve simulate advise sweep export check "
#define ON_MAPS ON_LEVELS "routes tactics "

/* request.c reads a value by the name of its argument. */
const Flag operation_flags[] = {
    {"json", .help = "Print the HTTP reply's body instead of a table"},
    {"format", "NAME", "text, json, or for the ledger alone csv or xlsx", .commands = "solve simulate "},
    {"format", "NAME", "text, json, or for the points alone csv", .commands = "sweep "},
    {"format", "NAME", "lp", .commands = "export ", .pointer = "/format"},
    {"output", "PATH", "Write to this file, in the format that its ending names",
     .commands = "solve simulate sweep export "},
    {"map", "FILE", "Take the borders from a list, a matrix or a workbook", .commands = ON_MAPS,
     .pointer = "/map/text_base64"},
    {"map-format", "NAME", "How to read that file, if it is ambiguous", .commands = ON_MAPS,
     .pointer = "/map/format"},
    {"start", "REGION", "Where the game begins", .commands = ON_LEVELS, .pointer = "/map/start"},
    {"end", "REGION", "Where it ends", .commands = ON_LEVELS, .pointer = "/map/end"},
    {"mines", "LIST", "The mines, with commas", .commands = ON_LEVELS, .pointer = "/map/mines"},
    {"villages", "LIST", "The villages, with commas", .commands = ON_LEVELS, .pointer = "/map/villages"},
    {"weather", "FILE", "Take each day's weather from a file", .commands = ON_LEVELS,
     .pointer = "/weather/text_base64"},
    {"weather-codes", "NAME", "0-2 or 1-3, if that file's codes could be either", .commands = ON_LEVELS,
     .pointer = "/weather/codes"},
    {"weather-line", "N", "Which sample to take, if that file has several", .commands = ON_LEVELS,
     .pointer = "/weather/line"},
    {"plan", "PLAN", "Take the plan from a JSON list of rows, or a reply of solve",
     .commands = "solve simulate ", .pointer = "/plan"},
    {"table", "FILE", "Check this result table", .commands = "simulate ", .pointer = "/table_base64"},
    {"table-index", "N", "Which of several tables side by side, from 1", .commands = "simulate check ",
     .pointer = "/table_index"},
    {"day", "N", "The days gone", .commands = "advise ", .pointer = "/day"},
    {"past", "DAYS", "Their weather, with commas, if the level needs it", .commands = "advise ",
     .pointer = "/past"},
    {"today", "NAME", "The coming day's weather", .commands = "advise ", .pointer = "/today"},
    {"region", "REGION", "Where the player is", .commands = "advise ", .pointer = "/state/region"},
    {"water", "N", "The boxes in hand", .commands = "advise ", .pointer = "/state/stock/water"},
    {"food", "N", "Likewise", .commands = "advise ", .pointer = "/state/stock/food"},
    {"funds", "N", "The money in hand", .commands = "advise ", .pointer = "/state/funds"},
    {"vary", "POINTER=RANGE", "FROM:TO:STEP, or values with commas; once or twice", .commands = "sweep ",
     .pointer = "/vary"},
    {"from", "REGION", "Where routes begin (default: the start)", .commands = "routes ", .pointer = "/from"},
    {"to", "REGION", "Where they end (default: the end)", .commands = "routes ", .pointer = "/to"},
    {"via", "LIST", "Stops on the way, with commas", .commands = "routes ", .pointer = "/via"},
    {"limit", "N", "Routes to list (default: 10)", .commands = "routes ", .pointer = "/limit"},
    {"from", "LIST", "One side of the cut (default: the start)", .commands = "tactics ", .pointer = "/from"},
    {"to", "LIST", "The other (default: the end)", .commands = "tactics ", .pointer = "/to"},
    {"zone", "LIST", "Regions whose border to find", .commands = "tactics ", .pointer = "/zone"},
    {"method", "NAME", "search or milp", .commands = "solve ", .pointer = "/options/method"},
    {"players", "N", "The number of players", .commands = ON_LEVELS, .pointer = "/players"},
    {"concept", "NAME", "For several players: nash, cooperative or symmetric", .commands = "solve advise ",
     .pointer = "/options/concept"},
    {"seed", "N", "For the example weather and sampled figures", .commands = "solve advise sweep ",
     .pointer = "/options/seed"},
    {"extras", "LIST", "policy, value_of_information or level, with commas", .commands = "solve ",
     .pointer = "/options/extras"},
    {"set", "POINTER=VALUE", "Change any field, as in --set /rules/load_limit=1500", .pointer = ""},
    {"time-limit-ms", "N", "Stop after this long (default: 30000)", .pointer = "/options/time_limit_ms"},
    {"workers", "N", "Use at most this many threads (default: the processors allowed)"},
    {"job-memory-mb", "N", "Use at most this much memory", .fallback = "1024"},
    {0},
};

ApiResponse run_operation(const Operation *operation, const Arguments *arguments, Text body) {
    CaravanBudget *budget =
        caravan_budget_new(NULL, (size_t)flag_number(arguments, "job-memory-mb", 1, 1 << 24, 0) << 20);
    Crew *crew = crew_new((int)flag_number(arguments, "workers", 1, 1024, machine_measure().processors));
    if (!budget || !crew || body.failed) quit(API_NO_ANSWER, "Out of memory.");
    crew_join(crew, budget);
    ApiResponse response = progress_run((ApiRequest){operation, body.bytes, body.size, caravan_clock(),
                                                     API_USUAL_TIME_MS, API_LONGEST_TIME_MS},
                                        budget);
    crew_free(crew);
    caravan_budget_free(budget);
    text_free(&body);
    if (!response.body) quit(API_NO_ANSWER, "Out of memory.");
    return response;
}

static void complain_of(const char *label, const json_t *note, const char *text_key) {
    const char *pointer = json_string_value(json_object_get(note, "pointer")),
               *text = json_string_value(json_object_get(note, text_key));
    bool has_pointer = pointer && *pointer;
    if (text) complain("%s%s%s%s", label, has_pointer ? pointer : "", has_pointer ? ": " : "", text);
}

void complain_of_reply(const json_t *reply) {
    const json_t *warnings = json_object_get(reply, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        complain_of("note: ", json_array_get(warnings, i), "message");
    complain_of("", reply, "detail");
}
