/* The sizes at which the solvers change how they keep their tables. */
#ifndef SOLVER_BASE_THRESHOLDS_H
#define SOLVER_BASE_THRESHOLDS_H

#define MEBIBYTES(count) ((double)(count) * (1 << 20))

/* A table on credit up to this size stays whole, which is fastest. A larger one gets this much for its
 * checkpoints, so that a job fits in a small container, or seven of its days if that is more. */
#define WHOLE_TABLE_BYTES MEBIBYTES(200)

/* A larger table would push many replies out of a server's cache, and is quick enough to work out again. */
#define SHARED_TABLE_BYTES MEBIBYTES(128)

/* A table that is read at random is quantised beyond this, since several players hold up to six at once. */
#define EXACT_TABLE_BYTES MEBIBYTES(32)

/* A playbook learns from one table alone, so that stays exact for longer. */
#define EXACT_TEACHER_BYTES MEBIBYTES(256)

/* A quantised table is thinned beyond this, which is half of a job's usual memory. */
#define QUANTISED_TABLE_BYTES MEBIBYTES(512)

/* Several players' tables together, which is about a job's usual memory. It is fixed, so that a job with less
 * says that it stopped instead of answering otherwise. */
#define RIVALS_TABLES_BYTES 9.6e8

/* The share of a job's memory that one table may take. The rest is for following its policy. */
#define TABLE_SHARE 0.9

/* A bound for known weather has at most about this many futures, of 300 bytes each. Most bands stay empty, so
 * it seldom passes 80 MB. A finer one takes longer to fill than the labels that it saves. */
#define BOUND_FUTURES 1200000

/* A long game may have more, since what a coarse bound loses adds up over the days. */
#define BOUND_FUTURES_A_DAY 4200

/* Days times places times bags of items. From here on a bound for known weather may take tens of
 * milliseconds, so a simple plan comes first. */
#define MANY_STATES 5000

/* Likewise in unknown weather, for those states times the stocks. */
#define MANY_CELLS 1e7

/* A table with funds keeps days until they fill this much, which leaves room for its evaluation in 400 MB. */
#define FUNDED_BYTES MEBIBYTES(250)

/* It is given up if one day is larger, since two must be in memory to work out the next. One that rounds
 * nothing may have twice as much, since it ends in a proof. */
#define FUNDED_DAY_BYTES MEBIBYTES(150)

/* It is not begun if one row could be larger, since each thread has several. */
#define FUNDED_ROW_BYTES MEBIBYTES(8)

#endif
