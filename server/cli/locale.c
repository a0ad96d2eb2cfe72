#include "cli/locale.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Language chosen = LANGUAGE_ENGLISH;

static bool choose(const char *tag, size_t length) {
    for (Language language = 0; language < LANGUAGES; language++) {
        if (strlen(language_tags[language]) != length) continue;
        if (strncmp(language_tags[language], tag, length) != 0) continue;
        chosen = language;
        return true;
    }
    return false;
}

void locale_from_environment(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (!locale || !*locale) continue;
        choose(locale, strcspn(locale, "_-.@"));
        return;
    }
}

bool locale_set(const char *tag) {
    return choose(tag, strlen(tag));
}

Language locale_language(void) {
    return chosen;
}

const char *tr(const char *english) {
    return translate(chosen, english);
}

/* The C library translates these only in an installed locale, and the container has none. */
const char *tr_error(int number) {
    switch (number) {
    case ENOENT: return tr("No such file or directory");
    case EACCES: return tr("Permission denied");
    case EISDIR: return tr("Is a directory");
    case ENOTDIR: return tr("Not a directory");
    case EROFS: return tr("Read-only file system");
    case ENOSPC: return tr("No space left on device");
    case ENAMETOOLONG: return tr("File name too long");
    case EADDRINUSE: return tr("Address already in use");
    case EADDRNOTAVAIL: return tr("Cannot assign requested address");
    default: return strerror(number);
    }
}
