#ifndef API_WIRE_SPELLING_H
#define API_WIRE_SPELLING_H

/* The name that is fewest edits from `word`, ignoring case. `names` ends with NULL. */
const char *spelling_nearest(const char *word, const char *const *names);

#endif
