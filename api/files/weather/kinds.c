#include "files/weather/kinds.h"

#include "files/cells/words.h"

#include <ctype.h>

int kinds_find(const Kinds *kinds, const char *name) {
    for (int sky = 0; sky < kinds->count; sky++)
        if (strcmp(name, kinds->names[sky]) == 0) return sky;
    return -1;
}

Kinds kinds_of(Call *call) {
    Kinds kinds = {.count = CARAVAN_SKIES, .names = {SKY_NAMES}};
    Field own = field_get(field_get(field_root(call), "rules"), "weather_kinds");
    FOR_EACH_MEMBER (kind, own) {
        if (kinds_find(&kinds, kind.key) >= 0) continue;
        if (kinds.count == CARAVAN_MAX_SKIES)
            FIELD_FAIL(
                own, "limit",
                "A level has at most %d kinds of weather, sunny, hot and sandstorm included. Remove some.",
                CARAVAN_MAX_SKIES);
        kinds.names[kinds.count++] = kind.key;
    }
    return kinds;
}

typedef struct {
    char text[CARAVAN_MAX_NAME_BYTES + 1];
} Unspaced;

/* Empty if the text is too long to be a name. */
static Unspaced unspaced(const char *text) {
    Unspaced word = {{0}};
    for (size_t size = 0; *text; text++) {
        if (strncmp(text, "\xE3\x80\x80", 3) == 0)
            text += 2;
        else if (size == CARAVAN_MAX_NAME_BYTES)
            return (Unspaced){{0}};
        else if (!isspace((unsigned char)*text) && *text != '_' && *text != '-')
            word.text[size++] = (char)tolower((unsigned char)*text);
    }
    return word;
}

static int contest_sky(const char *word) {
    if (word_among(word, NAMES("sunny", "sun", "clear", "fine", "晴朗", "晴", "晴天"))) return CARAVAN_SUNNY;
    if (word_among(word, NAMES("hot", "heat", "hightemperature", "hightemp", "高温", "炎热", "热")))
        return CARAVAN_HOT;
    if (word_among(word, NAMES("sandstorm", "sand", "storm", "duststorm", "沙暴", "沙尘暴", "风暴")))
        return CARAVAN_SANDSTORM;
    return -1;
}

int kinds_match(const Kinds *kinds, const char *text) {
    int exact = kinds_find(kinds, text), match = -1;
    if (exact >= 0) return exact;
    Unspaced word = unspaced(strcmp(text, "高温沙暴") == 0 ? "hot_storm" : text); /* as it is translated */
    for (int sky = 0; *word.text && sky < kinds->count; sky++) {
        Unspaced name = unspaced(kinds->names[sky]);
        if (strcmp(word.text, name.text) != 0) continue;
        if (match >= 0) return -1; /* only the exact name tells two such kinds apart */
        match = sky;
    }
    return match >= 0 ? match : contest_sky(word.text);
}
