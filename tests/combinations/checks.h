/* What must hold of each operation's replies on a drawn level. */
#ifndef TESTS_COMBINATIONS_CHECKS_H
#define TESTS_COMBINATIONS_CHECKS_H

#include "combinations/replay.h"

/* Each takes the reply of /solve with no options, for one player. */
void check_solo(Trial *trial, const json_t *solved);
void check_advice(Trial *trial, const json_t *solved);
void check_own_play(Trial *trial, const json_t *solved);

void check_rivals(Trial *trial);
void check_teams(Trial *trial, const json_t *solved);

/* Mostly legal steps in sunny weather, with purchases that may break any rule. */
const char *draw_plan(Trial *trial);

/* From drawn states, each purchase and step must be legal. */
void check_rivals_advice(Trial *trial);

/* The CSV of /solve with these members in its options, read back as a result table, has the same final funds.
 */
void check_csv(Trial *trial, const json_t *solved, const char *options);

/* /export, /routes, /tactics and /generate. */
void check_other_operations(Trial *trial);

/* Some of the switches that may not change a proven answer. */
unsigned draw_switches(Trial *trial);

/* A stock that can be carried, or with `may_overload` nearly so. */
void draw_stock(Trial *trial, bool may_overload, int64_t *stock);

/* The members of a row that name the place. */
const char *place_text(Trial *trial, int place);

/* Day 0 at the start, before the purchase. */
Moment first_moment(const Trial *trial);

#endif
