#ifndef SERVER_HTTP_MANUAL_H
#define SERVER_HTTP_MANUAL_H

#include "api.h"
#include "wire/text.h"

/* The page at /docs: the OpenAPI description as HTML, with a sample call for each route. */
Text manual_html(const Asset *openapi, Language language);

#endif
