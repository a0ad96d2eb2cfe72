/* An integer program with whole-number data: built here, solved by GLPK, rechecked exactly. */
#ifndef SOLVER_BASE_PROGRAM_H
#define SOLVER_BASE_PROGRAM_H

#include "base/budget.h"

#define PROGRAM_UNBOUNDED INT64_MAX

typedef struct {
    int64_t least, most; /* `most` may be PROGRAM_UNBOUNDED */
    int64_t gain;        /* in the objective, which is maximised */
    bool branch;         /* false for a column that is whole whenever the others are */
    const char *name;    /* needed only to write the program out */
} Column;

typedef enum { AT_MOST, AT_LEAST, EXACTLY } Sense;

typedef struct {
    Sense sense;
    int64_t limit;
    const char *name;
} Constraint;

typedef struct {
    int constraint, column;
    int64_t factor;
} Term;

typedef struct {
    CaravanBudget *budget;
    LIST(Column) columns;
    LIST(Constraint) constraints;
    LIST(Term) terms;
} Program;

typedef struct {
    CaravanStatus status; /* as GLPK has it, except that a solution that fails the recheck is dropped */
    int64_t *values;      /* by column, or NULL */
    int64_t objective;
    double bound; /* on the objective; INFINITY if GLPK has none */
    int64_t nodes;
} ProgramAnswer;

int program_column(Program *program, Column column);
int program_constraint(Program *program, Sense sense, int64_t limit, const char *name);

/* A column may appear once in a constraint. */
void program_term(Program *program, int constraint, int column, int64_t factor);

/* Whether the values meet every bound and constraint, in exact arithmetic. */
bool program_allows(const Program *program, const int64_t *values);

/* Branch and bound, until the budget stops it or after `node_limit` nodes (0: no limit). */
ProgramAnswer program_solve(const Program *program, int64_t node_limit);

/* The program as text, with its objective times `scale`. Names must be plain words. */
const char *program_text(const Program *program, const char *comment, double scale);

#endif
