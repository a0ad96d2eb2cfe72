/* What the report of each operation's reply holds. */
#ifndef API_REPORT_VIEWS_H
#define API_REPORT_VIEWS_H

#include "report/report.h"

typedef void View(Report *report, Field reply);

View view_solve, view_simulate, view_advise, view_choices, view_sweep;
View view_ranking, view_ledger, view_analysis;
View view_read, view_generate, view_routes, view_tactics, view_games, view_puzzles;

/* The ledgers as in the contest's Result.xlsx, a table for each player. */
View view_result;

/* An empty table of that kind. */
void view_blank_result(Report *report);

/* The sentence for each of a reply's violations. */
const char *violation_sentence(const json_t *reply);

#endif
