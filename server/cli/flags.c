#include "cli/flags.h"

#include "api.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long() returns for an operand and for a flag without its value. A flag's own number is
 * FIRST_FLAG plus its place in the table. */
enum { OPERAND = 1, MISSING_VALUE = ':', FIRST_FLAG = 256 };

/* No short flags. Operands come in their order, and mistakes are ours to report. */
#define SHORT_FLAGS "-:"

bool flag_asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool applies(const Syntax *syntax, const Flag *flag) {
    if (!flag->commands) return true;
    const char *found = strstr(flag->commands, syntax->command);
    return found && found[strlen(syntax->command)] == ' ';
}

static void print_flag(const Flag *flag) {
    enum { HELP_COLUMN = 28 };
    int width = printf("  --%s %s", flag->name, flag->argument ? flag->argument : "");
    printf("%*s", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "");
    if (flag->fallback)
        printf(tr("%s (default: %s)"), tr(flag->help), flag->fallback);
    else
        fputs(tr(flag->help), stdout);
    putchar('\n');
}

static void print_help(const Syntax *syntax) {
    printf(tr("%s.\n\nUsage: caravan %s [FLAGS] %s\n\nFlags:\n"), tr(syntax->summary), syntax->command,
           syntax->operands);
    for (const Flag *flag = syntax->flags; flag->name; flag++)
        if (applies(syntax, flag)) print_flag(flag);
    putchar('\n');
    if (syntax->from_environment)
        puts(tr("Each flag has a variable too: CARAVAN_CACHE_MB for --cache-mb, and so on."));
    else
        puts(tr("A FILE is a path, - for standard input, or the number of a built-in level."));
}

static const Flag *find_flag(const Syntax *syntax, const char *name) {
    for (const Flag *flag = syntax->flags; flag->name; flag++)
        if (strcmp(flag->name, name) == 0 && applies(syntax, flag)) return flag;
    return NULL;
}

static int count_words(char **words) {
    int count = 0;
    while (words[count]) count++;
    return count;
}

void flags_set_language(const char *tag) {
    if (!locale_set(tag)) quit(API_BAD_INPUT, "--language is \"%s\". Give en or zh.", tag);
}

void flags_preview_language(char **words) {
    static const struct option options[] = {
        {.name = "language", .has_arg = required_argument, .val = FIRST_FLAG}, {0}};
    int count = count_words(words);
    optind = 0;
    for (int found; (found = getopt_long(count, words, SHORT_FLAGS, options, NULL)) != -1;)
        if (found == FIRST_FLAG) locale_set(optarg);
}

/* The command's flags as getopt_long() takes them. The caller frees them. */
static struct option *long_options(const Syntax *syntax) {
    int count = 0;
    while (syntax->flags[count].name) count++;
    struct option *options = calloc((size_t)count + 1, sizeof *options), *next = options;
    if (!options) quit(API_NO_ANSWER, "Out of memory.");
    for (int i = 0; i < count; i++) {
        const Flag *flag = &syntax->flags[i];
        if (!applies(syntax, flag)) continue;
        *next++ = (struct option){.name = flag->name,
                                  .has_arg = flag->argument ? required_argument : no_argument,
                                  .val = FIRST_FLAG + i};
    }
    return options;
}

/* getopt_long() takes abbreviations too, but `check --table` must not pass for --table-index. */
static bool is_spelt_out(const char *word, const Flag *flag) {
    return strcspn(word, "=") == strlen("--") + strlen(flag->name);
}

/* `found` is what getopt_long() made of the word. */
static Argument read_flag(const Syntax *syntax, const char *word, int found) {
    if (flag_asks_for_help(word)) {
        print_help(syntax);
        leave(API_ANSWERED);
    }
    bool is_mistake = found < FIRST_FLAG;
    int number = is_mistake ? optopt : found;
    const Flag *flag = number >= FIRST_FLAG ? &syntax->flags[number - FIRST_FLAG] : NULL;
    if (!flag || !is_spelt_out(word, flag))
        quit(API_BAD_INPUT, "%s is not a flag. caravan %s --help lists them.", word, syntax->command);
    if (found == MISSING_VALUE)
        quit(API_BAD_INPUT, "--%s needs a value: --%s %s.", flag->name, flag->name, flag->argument);
    if (is_mistake) quit(API_BAD_INPUT, "--%s takes no value.", flag->name);
    return (Argument){.flag = flag, .value = flag->argument ? optarg : "true"};
}

Arguments flags_parse(const Syntax *syntax, char **words) {
    int count = count_words(words);
    Arguments arguments = {.syntax = syntax, .items = calloc((size_t)count + 1, sizeof(Argument))};
    if (!arguments.items) quit(API_NO_ANSWER, "Out of memory.");
    struct option *options = long_options(syntax);
    optind = 0;
    for (int at = 1, found; (found = getopt_long(count, words, SHORT_FLAGS, options, NULL)) != -1;
         at = optind) {
        Argument argument =
            found == OPERAND ? (Argument){.value = optarg} : read_flag(syntax, words[at], found);
        arguments.items[arguments.count++] = argument;
    }
    /* Whatever follows "--" is an operand. */
    for (int at = optind; at < count; at++)
        arguments.items[arguments.count++] = (Argument){.value = words[at]};
    free(options);
    const char *language = flag_text(&arguments, "language");
    if (language) flags_set_language(language);
    return arguments;
}

static const char *from_environment(const char *name) {
    char variable[64];
    snprintf(variable, sizeof variable, "CARAVAN_%s", name);
    for (char *c = variable; *c; c++) *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

const char *flag_text(const Arguments *arguments, const char *name) {
    const Flag *flag = find_flag(arguments->syntax, name);
    if (!flag) return NULL;
    for (int i = arguments->count - 1; i >= 0; i--)
        if (arguments->items[i].flag == flag) return arguments->items[i].value;
    const char *value = arguments->syntax->from_environment ? from_environment(name) : NULL;
    return value ? value : flag->fallback;
}

int64_t whole_number(const char *source, const char *text, int64_t least, int64_t most) {
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < least || number > most)
        quit(API_BAD_INPUT, "%s is \"%s\". Give a whole number from %lld to %lld.", source, text,
             (long long)least, (long long)most);
    return number;
}

int64_t flag_number(const Arguments *arguments, const char *name, int64_t least, int64_t most,
                    int64_t otherwise) {
    const char *text = flag_text(arguments, name);
    char source[64];
    snprintf(source, sizeof source, "--%s", name);
    return text ? whole_number(source, text, least, most) : otherwise;
}

const char *flags_operand(const Arguments *arguments, int position) {
    for (int i = 0; i < arguments->count; i++)
        if (!arguments->items[i].flag && position-- == 0) return arguments->items[i].value;
    return NULL;
}
