/* Command-line flags, each declared once: parsing and --help both come from the table. */
#ifndef SERVER_CLI_FLAGS_H
#define SERVER_CLI_FLAGS_H

#include "cli/terminal.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;     /* without the dashes; NULL ends a table */
    const char *argument; /* its name in the help; NULL for a switch */
    const char *help;
    const char *fallback; /* the default, or NULL */
    const char *commands; /* the commands that take it, each followed by a space; NULL for all */
    const char *pointer;  /* the field of the request that it sets, if it sets one */
} Flag;

typedef struct {
    const char *command, *operands, *summary;
    const Flag *flags;
    bool from_environment; /* whether CARAVAN_NAME stands in for --name */
} Syntax;

typedef struct {
    const Flag *flag; /* NULL for an operand */
    const char *value;
} Argument;

typedef struct {
    const Syntax *syntax;
    Argument *items;
    int count;
} Arguments;

bool flag_asks_for_help(const char *word);

/* Obeys any --language among the words, so that help and the mistakes before it are in that language too. */
void flags_preview_language(char **words);

/* Ends the process if the tag names no language of ours. */
void flags_set_language(const char *tag);

/* `words` begins with the command. Ends the process on a mistake or on --help. The caller frees `items`. */
Arguments flags_parse(const Syntax *syntax, char **words);

/* The last value given, else the environment's, else the default, else NULL. */
const char *flag_text(const Arguments *arguments, const char *name);

/* Such a value as a whole number in range, or `otherwise` if there is none. */
int64_t flag_number(const Arguments *arguments, const char *name, int64_t least, int64_t most,
                    int64_t otherwise);

/* The same check for a value from anywhere; `source` names it in the message. */
int64_t whole_number(const char *source, const char *text, int64_t least, int64_t most);

/* The operand at this position, or NULL. */
const char *flags_operand(const Arguments *arguments, int position);

#endif
