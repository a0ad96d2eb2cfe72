#include "wire/language.h"

#include <stdlib.h>
#include <string.h>

const char *const language_tags[] = {"en", "zh", NULL};

static int compare_english(const void *english, const void *entry) {
    return strcmp(english, ((const Translation *)entry)->english);
}

static const char *to_chinese(void *unused, const char *english) {
    (void)unused;
    const Translation *found =
        bsearch(english, chinese_messages, chinese_message_count, sizeof *found, compare_english);
    return found ? found->translated : english;
}

const char *translate(Language language, const char *english) {
    return language == LANGUAGE_CHINESE ? to_chinese(NULL, english) : english;
}

void language_apply(Language language, CaravanBudget *budget) {
    caravan_budget_hooks(budget)->translator = language == LANGUAGE_CHINESE ? to_chinese : NULL;
}
