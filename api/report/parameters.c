#include "report/parameters.h"

#include "report/words.h"
#include "wire/field.h"

#include <fnmatch.h>
#include <stdlib.h>

enum { LONGEST_POINTER = 256 };

/* The first pattern that fits a pointer gives its heading. {/1} is the pointer's first key, and {/0} the day
 * that its last key is the index of. The heading of any other pointer is its keys, as words. */
static const struct {
    const char *pattern, *heading;
} headings[] = {{"/weather/probabilities/*", N_("probability of {weather:/3}")},
                {"/weather/transitions/*/*", N_("probability of {weather:/4} after {weather:/3}")},
                {"/weather/[0-9]*", N_("weather on day {/0}")},
                {"/weather/max_sandstorms", N_("cap on sandstorms")},
                {"/weather/known/*", N_("weather on day {/0}")},
                {"/rules/resources/*/consumption/*", N_("{parameter:/3} used when {weather:/5}")},
                {"/rules/resources/*/price", N_("{parameter:/3} price")},
                {"/rules/resources/*/weight", N_("{parameter:/3} weight")},
                {"/map/sites/*/income", N_("income in region {/3}")},
                {"/map/sites/*/prices/*", N_("{parameter:/5} price in region {/3}")},
                {"/map/terrains/*/factor", N_("factor of the terrain {name:/3}")},
                {"/rules/items/*/value/*", N_("{name:/3} value at rank {/0}")},
                {"/rules/items/*/protects/*/*", N_("{parameter:/6} used with {name:/3} when {weather:/5}")},
                {"/playbook/buy/*", N_("{parameter:/3} bought on day 0")},
                {"/buy/*", N_("{parameter:/2} bought on day 0")}};

/* These keys only group others, and add nothing before one. */
static bool is_group(const char *key) {
    for (const char *const *group = NAMES("rules", "map", "resources", "items", "weather"); *group; group++)
        if (strcmp(key, *group) == 0) return true;
    return false;
}

const char *parameter_in_words(Call *call, const char *pointer) {
    char *rest = call_text(call, "%.*s", LONGEST_POINTER, pointer + (*pointer == '/')),
         *words = call_text(call, "%s", "");
    json_t *keys = json_pack("[i]", 0);
    for (const char *key; (key = strsep(&rest, "/"));) {
        json_array_append_new(keys, json_string_nocheck(key));
        json_array_set_new(keys, 0, json_real((double)strtol(key, NULL, 10) + 1));
        if (rest && is_group(key)) continue;
        const char *word = term(call->language, "parameter",
                                term(call->language, "weather", term(call->language, "name", key)));
        words = call_text(call, "%s%s%s", words, *words ? " " : "", word);
    }
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
        if (fnmatch(headings[i].pattern, pointer, FNM_PATHNAME) == 0 &&
            add_sentence(&call->out, call->language, keys, call_translate(call, headings[i].heading)))
            return call_take_out(call);
    for (char *at = words; (at = strchr(at, '_'));) *at = ' ';
    return words;
}
