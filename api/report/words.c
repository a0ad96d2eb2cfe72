#include "report/words.h"

#include "wire/dump.h"
#include "wire/pointer.h"

enum { PROBABILITY_DIGITS = 6, NAME_BYTES = 64 };

const char *term(Language language, const char *kind, const char *value) {
    char key[NAME_BYTES];
    snprintf(key, sizeof key, "%s|%s", kind, value);
    const char *translated = translate(language, key);
    if (translated != key) return translated;
    return strcmp(key, "weather|hot_storm") == 0 ? "hot storm" : value;
}

static void add_value(Text *text, Wording wording, const char *kind, const json_t *value) {
    const char *word = json_string_value(value);
    double number = json_real_value(value);
    if (json_is_boolean(value)) word = json_is_true(value) ? "true" : "false";
    if (word)
        text_add(text, wording.is_plain ? word : term(wording.language, kind, word));
    else if (number > 0 && number < 1 && !wording.is_plain && strcmp(kind, "exact") != 0)
        text_add(text, probability_text(number, PROBABILITY_DIGITS, (char[NUMBER_TEXT_BYTES]){0}));
    else
        dump_json(text, value);
}

static void add_list(Text *text, Wording wording, const char *kind, const json_t *list) {
    bool is_range = strcmp(kind, "range") == 0;
    const char *separator = is_range ? "–" : ", ";
    size_t count = json_array_size(list);
    if (is_range && json_equal(json_array_get(list, 0), json_array_get(list, 1))) count = 1;
    if (!count && !wording.is_plain) text_add(text, translate(wording.language, "none"));
    for (size_t i = 0; i < count; i++) {
        if (i) text_add(text, wording.is_plain ? " " : separator);
        add_value(text, wording, kind, json_array_get(list, i));
    }
}

const json_t *add_placeholder(Text *text, Wording wording, const json_t *document, const char *placeholder) {
    const char *colon = strchr(placeholder, ':');
    const json_t *value = pointer_get(document, colon ? colon + 1 : placeholder);
    if (!value || json_is_null(value)) return NULL;
    char kind[NAME_BYTES] = "";
    if (colon) snprintf(kind, sizeof kind, "%.*s", (int)(colon - placeholder), placeholder);
    (json_is_array(value) ? add_list : add_value)(text, wording, kind, value);
    return value;
}

bool add_sentence(Text *text, Language language, const json_t *document, const char *sentence) {
    size_t start = text->size;
    for (const char *brace; (brace = strchr(sentence, '{')); sentence = strchr(brace, '}') + 1) {
        char placeholder[NAME_BYTES];
        snprintf(placeholder, sizeof placeholder, "%.*s", (int)strcspn(brace + 1, "}"), brace + 1);
        text_write(text, sentence, (size_t)(brace - sentence));
        if (add_placeholder(text, (Wording){.language = language}, document, placeholder)) continue;
        text->size = start;
        text_add(text, "");
        return false;
    }
    text_add(text, sentence);
    return true;
}
