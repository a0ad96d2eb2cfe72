/* A table in each format of text. */
#ifndef API_WRITE_RENDERERS_H
#define API_WRITE_RENDERERS_H

#include "write/tables.h"

/* RFC 4180, after a byte order mark. Its headings are the same in every language. */
void render_csv(Text *out, const Table *table);

/* GitHub Flavored Markdown. */
void render_markdown(Text *out, const Table *table, Language language);

/* Part of a document's body. It needs no package. */
void render_latex(Text *out, const Table *table, Language language);

#endif
