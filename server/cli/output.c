#include "cli/output.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

static const struct {
    const char *name, *ending;
} formats[OUTPUT_FORMATS] = {[OUTPUT_TEXT] = {.name = "text", .ending = ".txt"},
                             [OUTPUT_JSON] = {.name = "json", .ending = ".json"},
                             [OUTPUT_CSV] = {.name = "csv", .ending = ".csv"},
                             [OUTPUT_XLSX] = {.name = "xlsx", .ending = ".xlsx"},
                             [OUTPUT_MARKDOWN] = {.name = "markdown", .ending = ".md"},
                             [OUTPUT_LATEX] = {.name = "latex", .ending = ".tex"},
                             [OUTPUT_LP] = {.name = "lp", .ending = ".lp"}};

/* Plain text under one of these would be a broken file. Other endings, such as .out, promise nothing. */
static const char *const foreign_endings[] = {".pdf", ".html", ".htm", ".xml", ".yaml", ".yml", ".tsv",
                                              ".xls", ".xlsm", ".ods", ".doc", ".docx", ".odt", ".rtf",
                                              ".mat", ".mps",  ".png", ".jpg", ".svg",  ".zip", ".gz"};

static bool is_named(const Operation *operation, const char *name) {
    return strcmp(operation->name, name) == 0;
}

static bool can_write(const Operation *operation, OutputFormat format) {
    if (is_named(operation, "export")) return format == OUTPUT_LP;
    return format != OUTPUT_LP && (format != OUTPUT_JSON || !is_named(operation, "render"));
}

/* The operation's formats or their endings, as "a, b or c". */
static const char *list_choices(Text *list, const Operation *operation, bool as_endings) {
    Text others = {0};
    const char *last = NULL;
    for (OutputFormat format = 0; format < OUTPUT_FORMATS; format++) {
        if (!can_write(operation, format)) continue;
        if (last) text_format(&others, "%s%s", others.size ? ", " : "", last);
        last = as_endings ? formats[format].ending : formats[format].name;
    }
    if (others.size) text_format(list, tr("%s or %s"), others.bytes, last);
    text_free(&others);
    return list->size ? list->bytes : last;
}

/* With its dot, or NULL if there is none. */
static const char *ending_of(const char *path) {
    const char *name = path ? basename(path) : "";
    return *name ? strrchr(name + 1, '.') : NULL;
}

bool output_names_lines(const char *path) {
    const char *ending = ending_of(path);
    return ending && (strcasecmp(ending, ".jsonl") == 0 || strcasecmp(ending, ".ndjson") == 0);
}

/* OUTPUT_FORMATS if it is none of ours. */
static OutputFormat format_of_ending(const char *ending) {
    OutputFormat format = 0;
    while (format < OUTPUT_FORMATS && strcasecmp(ending, formats[format].ending) != 0) format++;
    return format;
}

/* Whether the ending names another format than this one. Anything but a workbook is also text. */
static bool misleads(const char *ending, OutputFormat format) {
    OutputFormat named = format_of_ending(ending);
    if (named == OUTPUT_TEXT) return format == OUTPUT_XLSX;
    for (size_t i = 0; i < sizeof foreign_endings / sizeof *foreign_endings; i++)
        if (strcasecmp(ending, foreign_endings[i]) == 0) return true;
    return named != OUTPUT_FORMATS && named != format;
}

static OutputFormat choose_by_ending(const Operation *operation, const char *ending) {
    OutputFormat usual = is_named(operation, "export") ? OUTPUT_LP : OUTPUT_TEXT;
    OutputFormat named = ending ? format_of_ending(ending) : usual;
    if (named != OUTPUT_FORMATS && can_write(operation, named)) return named;
    Text list = {0};
    if (misleads(ending, usual))
        quit(API_BAD_INPUT, "%s cannot write a %s file. End the name of --output in %s.", operation->name,
             ending, list_choices(&list, operation, true));
    if (named == OUTPUT_FORMATS)
        complain("note: %s names no format, so the output is written as %s. Give --format to choose.", ending,
                 formats[usual].name);
    return usual;
}

static OutputFormat choose_by_flags(const Operation *operation, const char *name, bool wants_json) {
    if (is_named(operation, "export")) return OUTPUT_LP; /* its format is a field, which it checks itself */
    if (!name || (wants_json && !can_write(operation, OUTPUT_JSON))) name = "json";
    OutputFormat format = 0;
    while (format < OUTPUT_FORMATS && strcmp(name, formats[format].name) != 0) format++;
    Text list = {0};
    if (format == OUTPUT_FORMATS || !can_write(operation, format))
        quit(API_BAD_INPUT, "The format is \"%s\". Give --format %s.", name,
             list_choices(&list, operation, false));
    if (wants_json && format != OUTPUT_JSON) complain("note: --format %s is ignored beside --json.", name);
    return wants_json ? OUTPUT_JSON : format;
}

OutputFormat output_format(const Operation *operation, const Arguments *arguments) {
    const char *name = flag_text(arguments, "format"), *path = flag_text(arguments, "output");
    const char *ending = ending_of(path);
    bool wants_json = flag_text(arguments, "json");
    OutputFormat format = name || wants_json ? choose_by_flags(operation, name, wants_json)
                                             : choose_by_ending(operation, ending);
    if (ending && misleads(ending, format))
        complain("note: %s is written as %s, despite its ending.", path, formats[format].name);
    if (format == OUTPUT_XLSX && !path && isatty(STDOUT_FILENO))
        quit(API_BAD_INPUT, "A workbook is not for a terminal. Add --output Result.xlsx.");
    return format;
}

void output_insist_on_lines(const Operation *operation, const Arguments *arguments) {
    const char *name = flag_text(arguments, "format"), *ending = ending_of(flag_text(arguments, "output"));
    if (is_named(operation, "export"))
        quit(API_BAD_INPUT, "A program is not a line of JSON. Export one level at a time.");
    if (is_named(operation, "render"))
        quit(API_BAD_INPUT, "A table is not a line of JSON. Render one reply at a time.");
    if ((name && strcmp(name, "json") != 0) || (ending && misleads(ending, OUTPUT_JSON)))
        quit(API_BAD_INPUT,
             "JSON Lines are answered in JSON Lines. Leave --format out, and end any --output in .jsonl.");
}

void output_open(const Arguments *arguments) {
    const char *path = flag_text(arguments, "output");
    if (path && !freopen(path, "wb", stdout))
        quit(API_BAD_INPUT, "%s cannot be written: %s.", path, tr_error(errno));
}

const char *output_name(OutputFormat format) {
    return formats[format].name;
}

void output_note_omissions(OutputFormat format, const char *omitted) {
    enum { TABLES = 6, EXTRAS = 8 };
    static const char *const extras[EXTRAS] = {"policy", "playbook", "alternatives",         "sensitivity",
                                               "scores", "payoffs",  "value_of_information", "level"};
    for (int i = 0; i < EXTRAS; i++) {
        if (!strstr(omitted, extras[i])) continue;
        if (i < TABLES && format != OUTPUT_XLSX)
            complain("note: This table leaves out the extra \"%s\". Use --json, or --table %s, to get it.",
                     extras[i], extras[i]);
        else
            complain("note: The %s format leaves out the extra \"%s\". Use --json to get it.",
                     formats[format].name, extras[i]);
    }
}
