#include "http/accept.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"

int accept_match_media_type(const char *range, size_t size, const char *offer) {
    size_t type = strcspn(offer, "/") + 1;
    if (size == strlen(offer) && strncasecmp(range, offer, size) == 0) return MATCHES_EXACTLY;
    if (size == type + 1 && strncasecmp(range, offer, type) == 0 && range[type] == '*')
        return MATCHES_ANY_SUBTYPE;
    return size == 3 && strncmp(range, "*/*", size) == 0 ? MATCHES_ANY_TYPE : 0;
}

int accept_match_language(const char *range, size_t size, const char *offer) {
    size_t primary = strlen(offer);
    bool is_whole_subtag = size == primary || (size > primary && range[primary] == '-');
    if (is_whole_subtag && strncasecmp(range, offer, primary) == 0) return MATCHES_EXACTLY;
    return size == 1 && *range == '*' ? MATCHES_ANY_TYPE : 0;
}

/* The next comma or semicolon outside quotes, or the list's end. */
static const char *next_separator(const char *at) {
    for (bool quoted = false; *at && (quoted || (*at != ',' && *at != ';')); at++) {
        if (*at == '"') quoted = !quoted;
        if (*at == '\\' && quoted && at[1]) at++;
    }
    return at;
}

/* Moves past a range's parameters. A weight that is no number from 0 to 1 is ignored. */
static double read_quality(const char **at) {
    double quality = 1;
    for (*at = next_separator(*at); **at == ';'; *at = next_separator(*at)) {
        *at += 1 + strspn(*at + 1, BLANKS);
        if (strncasecmp(*at, "q=", 2) != 0) continue;
        char *end;
        double weight = strtod(*at + 2, &end);
        if (end > *at + 2 && weight >= 0 && weight <= 1) quality = weight;
    }
    return quality;
}

Preference accept_preference(const char *list, const char *offer, RangeMatch *match) {
    Preference found = {0};
    for (int position = 0; *(list += strspn(list, "," BLANKS)); position++) {
        int specificity = match(list, strcspn(list, ",;" BLANKS), offer);
        double quality = read_quality(&list);
        bool wins_tie = specificity && specificity == found.specificity && quality > found.quality;
        if (specificity > found.specificity || wins_tie)
            found = (Preference){.quality = quality, .specificity = specificity, .position = position};
    }
    return found;
}

static bool is_preferred(Preference a, Preference b) {
    if (a.quality != b.quality) return a.quality > b.quality;
    if (a.specificity != b.specificity) return a.specificity > b.specificity;
    return a.position < b.position;
}

int accept_choose(const char *list, const char *const *offers, int count, RangeMatch *match) {
    Preference best = {0};
    int choice = 0;
    for (int i = 0; i < count; i++) {
        Preference preference = accept_preference(list, offers[i], match);
        if (preference.quality == 0 || !is_preferred(preference, best)) continue;
        best = preference;
        choice = i;
    }
    return choice;
}
