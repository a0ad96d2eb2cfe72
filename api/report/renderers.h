/* Each format's marks around a report. All write to the call's `out`. */
#ifndef API_REPORT_RENDERERS_H
#define API_REPORT_RENDERERS_H

#include "report/report.h"

typedef void Renderer(const Report *report, const Section *section);

Renderer render_terminal, render_csv, render_markdown, render_latex;

/* The tables side by side on one sheet. It needs to write in $TMPDIR or /tmp. */
void render_workbook(const Report *report);

#endif
