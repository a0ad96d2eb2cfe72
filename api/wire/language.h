/* The languages of messages. English is in the source, and Chinese in api/messages/zh.po. */
#ifndef API_WIRE_LANGUAGE_H
#define API_WIRE_LANGUAGE_H

#include <caravan/host.h>

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGES } Language;

/* The values of `options.language`, in that order, and then NULL. */
extern const char *const language_tags[];

/* Marks a literal for the catalogue, where it is translated later. */
#define N_(english) english

/* A message or format in that language. What the catalogue lacks stays in English. */
const char *translate(Language language, const char *english) __attribute__((format_arg(2)));

/* Sets the language of the messages of a budget, and of the children that it has from now on. */
void language_apply(Language language, CaravanBudget *budget);

typedef struct {
    const char *english, *translated;
} Translation;

/* Written at build time from the catalogue, in strcmp() order of the English. */
extern const Translation chinese_messages[];
extern const size_t chinese_message_count;

#endif
