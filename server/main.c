/* caravan serve, or caravan OPERATION. */
#include "cli/command.h"
#include "http/serve.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void print_command(FILE *out, const char *name, const char *summary) {
    fprintf(out, "  %-10s %s\n", name, tr(summary));
}

static void print_usage(FILE *out) {
    fputs(tr("Caravan finds the best strategy for Crossing the Desert.\n\n"
             "Usage: caravan COMMAND [FLAGS] [FILE]\n\nCommands:\n"),
          out);
    print_command(out, "serve", SERVE_SUMMARY);
    print_command(out, "health", HEALTH_SUMMARY);
    for (const Operation *operation = api_operations; operation->name; operation++)
        print_command(out, operation->name, operation->summary);
    print_command(out, "check", CHECK_SUMMARY);
    fputs(tr("\nTry: caravan solve 1\n"
             "For a command's flags: caravan COMMAND --help\n"
             "For the version: caravan --version\n"
             "For Chinese: --language zh\n"
             "Exit status: 0 answered, 1 infeasible or invalid, 2 bad input, 3 no answer.\n"),
          out);
}

/* --language may come before the command too. */
static char **skip_language(char **words) {
    static const char attached[] = "--language=";
    if (*words && strncmp(*words, attached, strlen(attached)) == 0) {
        flags_set_language(*words + strlen(attached));
        return words + 1;
    }
    if (*words && strcmp(*words, "--language") == 0) {
        flags_set_language(words[1] ? words[1] : "");
        return words + 2;
    }
    return words;
}

/* `words` begins with the command. */
static int dispatch(char **words) {
    const char *command = words[0];
    char *topic = strcmp(command, "help") == 0 ? *skip_language(words + 1) : NULL;
    if (topic && !flag_asks_for_help(topic)) return dispatch((char *[]){topic, "--help", NULL});
    if (flag_asks_for_help(command) || strcmp(command, "help") == 0) {
        print_usage(stdout);
        return API_ANSWERED;
    }
    if (strcmp(command, "--version") == 0) {
        printf("caravan %s\n", caravan_version());
        return API_ANSWERED;
    }
    if (strcmp(command, "serve") == 0) return serve(words);
    if (strcmp(command, "health") == 0) return check_health(words);
    if (strcmp(command, "check") == 0) return command_check(words);
    const Operation *operation = api_find_operation(command);
    if (!operation) quit(API_BAD_INPUT, "%s is not a command. caravan --help lists them.", command);
    return command_run(operation, words);
}

/* By default glibc hands a small job's memory back to the kernel, and faulting it in again for the next
 * job takes as long as solving it. */
static void keep_spare_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

/* A closed standard stream would lend its number to the next socket or file, which would then get the log. An
 * O_PATH descriptor holds the number, and fails every read and write just as a closed one does. */
static void hold_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/", O_PATH) != stream) leave(API_NO_ANSWER);
}

int main(int count, char **words) {
    hold_standard_streams();
    locale_from_environment();
    flags_preview_language(words);
    if (count > 0) words = skip_language(words + 1);
    if (!*words) {
        print_usage(stderr);
        return API_BAD_INPUT;
    }
    keep_spare_memory();
    api_start();
    int status = dispatch(words);
    if (fflush(stdout) || ferror(stdout)) quit(API_NO_ANSWER, "The output could not be written.");
    return status;
}
