#include "cli/flags.h"

#include "api.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool flag_asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static bool applies(const Syntax *syntax, const Flag *flag) {
    const char *found = flag->commands ? strstr(flag->commands, syntax->command) : NULL;
    return !flag->commands || (found && found[strlen(syntax->command)] == ' ');
}

static void print_help(const Syntax *syntax) {
    printf("%s.\n\nUsage: caravan %s [FLAGS] %s\n\nFlags:\n", syntax->summary, syntax->command,
           syntax->operands);
    for (const Flag *flag = syntax->flags; flag->name; flag++) {
        if (!applies(syntax, flag)) continue;
        int width = printf("  --%s %s", flag->name, flag->argument ? flag->argument : "");
        printf("%*s%s", width < 28 ? 28 - width : 1, "", flag->help);
        if (flag->fallback) printf(" (default: %s)", flag->fallback);
        putchar('\n');
    }
    if (syntax->from_environment)
        puts("\nEach flag has a variable too: CARAVAN_CACHE_MB for --cache-mb, and so on.");
    else
        puts("\nA FILE is a path, - for standard input, or the number of a built-in level.");
}

static const Flag *find_flag(const Syntax *syntax, const char *name, size_t length) {
    for (const Flag *flag = syntax->flags; flag->name; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, name, length) == 0 && applies(syntax, flag))
            return flag;
    return NULL;
}

/* Reads the flag at **words, and steps over its value. */
static Argument read_flag(const Syntax *syntax, char ***words) {
    const char *word = **words;
    size_t length = strcspn(word + 2, "=");
    const Flag *flag = word[1] == '-' ? find_flag(syntax, word + 2, length) : NULL;
    if (!flag) quit(API_BAD_INPUT, "%s is not a flag. caravan %s --help lists them.", word, syntax->command);
    bool attached = word[2 + length] == '=';
    if (!flag->argument && attached) quit(API_BAD_INPUT, "--%s takes no value.", flag->name);
    if (!flag->argument) return (Argument){flag, "true"};
    const char *value = attached ? word + 3 + length : *++*words;
    if (!value) quit(API_BAD_INPUT, "--%s needs a value: --%s %s.", flag->name, flag->name, flag->argument);
    return (Argument){flag, value};
}

Arguments flags_parse(const Syntax *syntax, char **words) {
    size_t count = 0;
    while (words[count]) count++;
    Arguments arguments = {syntax, calloc(count + 1, sizeof(Argument)), 0};
    if (!arguments.items) quit(API_NO_ANSWER, "Out of memory.");
    for (bool only_operands = false; *words; words++) {
        if (only_operands || (*words)[0] != '-' || !(*words)[1]) {
            arguments.items[arguments.count++] = (Argument){NULL, *words};
        } else if (strcmp(*words, "--") == 0) {
            only_operands = true;
        } else if (flag_asks_for_help(*words)) {
            print_help(syntax);
            leave(API_ANSWERED);
        } else {
            arguments.items[arguments.count++] = read_flag(syntax, &words);
        }
    }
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
    const Flag *flag = find_flag(arguments->syntax, name, strlen(name));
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
