/* Writes replies in a format other than JSON. */
#ifndef API_REPORT_WRITE_H
#define API_REPORT_WRITE_H

#include "report/report.h"

/* Adds a reply to a report, which may already hold others. What it leaves out joins the call's `omitted`.
 * False if the reply has no table of the kind that the report is for. */
bool report_add(Report *report, Field reply);

/* Sets the call's `out` and `content_type`. */
void report_write(Report *report);

#endif
