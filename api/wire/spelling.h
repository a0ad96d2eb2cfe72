#ifndef API_WIRE_SPELLING_H
#define API_WIRE_SPELLING_H

/* The name that is fewest edits from `word`, ignoring case, or NULL if none is near. `names` ends with NULL.
 */
const char *spelling_nearest(const char *word, const char *const *names);

#endif
