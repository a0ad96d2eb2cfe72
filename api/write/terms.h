/* The api's own words, such as "mine" or "optimal", as people read them. */
#ifndef API_WRITE_TERMS_H
#define API_WRITE_TERMS_H

#include "wire/language.h"

/* A value of this kind, such as "action", in that language. Any other value is returned as it is. */
const char *term(Language language, const char *kind, const char *value);

#endif
