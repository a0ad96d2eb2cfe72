/* Files that were once misread. Each line of the index has a command, and a pattern for its right answer, for
 * a refusal that will do, or for both. */
#include "support/ask.h"
#include "support/program.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 24, REFUSED = 2 };

/* The patterns have Perl's flags, of which POSIX lacks the syntax. A dot matches a line break anyway. */
static bool matches(const char *pattern, const char *text) {
    int flags = REG_EXTENDED | REG_NOSUB | (strstr(pattern, "(?i") ? REG_ICASE : 0);
    if (strncmp(pattern, "(?i)", 4) == 0 || strncmp(pattern, "(?s)", 4) == 0) pattern += 4;
    const char *group = strstr(pattern, "(?i:");
    if (group) pattern = text_of("%.*s(%s", (int)(group - pattern), pattern, group + 4);
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, flags), 0);
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static Outcome run_on_faults(const char *command) {
    const char *words[MOST_ARGUMENTS] = {0};
    char *rest = keep(strdup(command), free);
    for (int i = 0; rest && i < MOST_ARGUMENTS - 1; i++) {
        const char *word = strsep(&rest, " "), *path = text_of("tests/cases/faults/%s", word);
        words[i] = access(path, R_OK) == 0 ? path : word;
    }
    return run_command(words, NULL);
}

TEST(each_file_is_read_rightly_or_refused_for_its_cause) {
    const json_t *cases = read_cases("faults/index.jsonl");
    assert_true(json_array_size(cases) > 0);
    const char *wrong = "";
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *fault = json_array_get(cases, i);
        const char *command = string_at(fault, "/command");
        Outcome outcome = run_on_faults(command);
        const char *pattern =
            json_string_value(json_object_get(fault, outcome.status == REFUSED ? "refusal" : "right"));
        if (outcome.status > REFUSED || !pattern ||
            !matches(pattern, text_of("%s%s", outcome.out, outcome.err)))
            wrong = text_of("%s\n%s", wrong, command);
    }
    if (*wrong) give_up("These went wrong:%s", wrong);
}
