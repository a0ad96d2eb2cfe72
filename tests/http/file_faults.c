/* Files that were once misread. Each line of the index has a command, and a pattern for its right answer, for
 * a refusal that will do, or for both. */
#include "support/ask.h"
#include "support/program.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 24, REFUSED = 2 };

static bool matches(const char *pattern, const char *text) {
    int error;
    PCRE2_SIZE offset;
    pcre2_code *compiled = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
                                         PCRE2_UTF | PCRE2_ALT_BSUX, &error, &offset, NULL);
    assert_non_null(compiled);
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(compiled, NULL);
    bool found = pcre2_match(compiled, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, 0, match, NULL) >= 0;
    pcre2_match_data_free(match);
    pcre2_code_free(compiled);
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
