#include "base/program.h"

__extension__ typedef __int128 Wide;

int program_column(Program *program, Column column) {
    PUSH(program->budget, program->columns) = column;
    return program->columns.count - 1;
}

int program_constraint(Program *program, Sense sense, int64_t limit, const char *name) {
    PUSH(program->budget, program->constraints) = (Constraint){sense, limit, name};
    return program->constraints.count - 1;
}

void program_term(Program *program, int constraint, int column, int64_t factor) {
    if (factor) PUSH(program->budget, program->terms) = (Term){constraint, column, factor};
}

bool program_allows(const Program *program, const int64_t *values) {
    for (int i = 0; i < program->columns.count; i++)
        if (values[i] < program->columns.items[i].least || values[i] > program->columns.items[i].most)
            return false;
    Wide *sums = NEW(program->budget, Wide, program->constraints.count);
    for (int i = 0; i < program->terms.count; i++) {
        const Term *term = &program->terms.items[i];
        sums[term->constraint] += (Wide)term->factor * values[term->column];
    }
    for (int i = 0; i < program->constraints.count; i++) {
        const Constraint *constraint = &program->constraints.items[i];
        if (constraint->sense != AT_LEAST && sums[i] > constraint->limit) return false;
        if (constraint->sense != AT_MOST && sums[i] < constraint->limit) return false;
    }
    return true;
}
