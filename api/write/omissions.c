#include "write/omissions.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_listed(const char *list, const char *word) {
    while (*list) {
        size_t size = strcspn(list, ",");
        if (size == strlen(word) && strncmp(list, word, size) == 0) return true;
        list += size;
        list += strspn(list, ", ");
    }
    return false;
}

static void add_once(char *list, size_t room, const char *word) {
    size_t used = strlen(list);
    if (!is_listed(list, word)) snprintf(list + used, room - used, "%s%s", used ? ", " : "", word);
}

static void add_codes(Omissions *omissions, const json_t *warnings) {
    for (size_t i = 0; i < json_array_size(warnings); i++)
        add_once(omissions->warnings, sizeof omissions->warnings,
                 json_string_value(json_object_get(json_array_get(warnings, i), "code")));
}

static bool has_content(const json_t *value) {
    return json_is_array(value) ? json_array_size(value) > 0 : value && !json_is_null(value);
}

Omissions omissions_of(const json_t *reply, const json_t *warnings, TableChoice choice) {
    /* The extras, and the two fields without which a table would pass for a final or a valid one. */
    static const char *const keys[] = {"policy", "playbook", "alternatives", "value_of_information",
                                       "level",  "rows",     "stopped",      "violations"};
    Omissions omissions = {0};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (has_content(json_object_get(reply, keys[i])) && !writes_table(reply, choice, keys[i]))
            add_once(omissions.fields, sizeof omissions.fields, keys[i]);
    add_codes(&omissions, warnings);
    const json_t *points = json_object_get(reply, "points");
    for (size_t i = 0; i < json_array_size(points); i++)
        add_codes(&omissions, json_object_get(json_array_get(points, i), "warnings"));
    return omissions;
}
