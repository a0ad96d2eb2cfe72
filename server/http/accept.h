/* Reads the weighted lists of Accept and its kin (RFC 9110, section 12), such as "text/csv;q=0.5, text/html".
 * Only the matching of a range differs from one such header to another. */
#ifndef SERVER_HTTP_ACCEPT_H
#define SERVER_HTTP_ACCEPT_H

#include <stddef.h>

/* How specific a range of `size` bytes is, from 1 up, or 0 if it does not cover the offer. */
typedef int RangeMatch(const char *range, size_t size, const char *offer);

enum { MATCHES_ANY_TYPE = 1, MATCHES_ANY_SUBTYPE, MATCHES_EXACTLY };

RangeMatch accept_match_media_type;

/* By the primary subtag alone, so zh-CN and zh-Hant both cover zh. */
RangeMatch accept_match_language;

/* What the most specific range that covers an offer says of it, and of several such the most favourable.
 * Zeros if none does. */
typedef struct {
    double quality;
    int specificity, position;
} Preference;

Preference accept_preference(const char *list, const char *offer, RangeMatch *match);

/* The index of the offer with the highest quality, or 0 if none is acceptable. A tie goes to the more
 * specific range, then to the earlier range, and then to the earlier offer. */
int accept_choose(const char *list, const char *const *offers, int count, RangeMatch *match);

#endif
