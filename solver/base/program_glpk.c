/* The only file that calls GLPK. GLPK prints, aborts on errors and trusts floating point, so each solve
 * silences it, catches its aborts with a jump, and rechecks what it returns. */
#include "base/program.h"

#include "base/numbers.h"

#include <glpk.h>
#include <limits.h>
#include <math.h>

/* The root relaxation has no callback, so it runs in slices with a look at the budget between them. They
 * grow, because each one restarts the simplex method's guard against cycling. */
enum { FIRST_PIVOTS = 500, PIVOTS_A_ROW = 20, MOST_PIVOTS = 1 << 20, MEGABYTE = 1 << 20 };

typedef struct {
    const Program *program;
    int64_t node_limit;
    int *rows, *columns; /* the matrix as GLPK takes it, counted from 1 */
    double *factors;
    ProgramAnswer answer;
    jmp_buf abort;
} Run;

static int swallow_output(void *context, const char *text) {
    (void)context, (void)text;
    return 1;
}

static void escape_abort(void *context) {
    longjmp(((Run *)context)->abort, 1);
}

static void load(glp_prob *problem, const Run *run) {
    const Program *program = run->program;
    glp_set_obj_dir(problem, GLP_MAX);
    glp_add_cols(problem, program->columns.count);
    for (int i = 0; i < program->columns.count; i++) {
        const Column *column = &program->columns.items[i];
        int type = column->most == PROGRAM_UNBOUNDED ? GLP_LO
                   : column->most == column->least   ? GLP_FX
                                                     : GLP_DB;
        glp_set_col_bnds(problem, i + 1, type, (double)column->least, (double)column->most);
        glp_set_obj_coef(problem, i + 1, (double)column->gain);
        if (column->branch) glp_set_col_kind(problem, i + 1, GLP_IV);
    }
    glp_add_rows(problem, program->constraints.count);
    for (int i = 0; i < program->constraints.count; i++) {
        static const int types[] = {[AT_MOST] = GLP_UP, [AT_LEAST] = GLP_LO, [EXACTLY] = GLP_FX};
        const Constraint *row = &program->constraints.items[i];
        glp_set_row_bnds(problem, i + 1, types[row->sense], (double)row->limit, (double)row->limit);
    }
    glp_load_matrix(problem, program->terms.count, run->rows, run->columns, run->factors);
}

/* A little long, so that the budget has stopped by the time that GLPK does. */
static int milliseconds_left(const CaravanBudget *budget) {
    return (int)fmin(INT_MAX, 5 + fmax(budget->deadline - monotonic_seconds(), 0) * 1000);
}

/* Whether the relaxation has an optimum to branch from. */
static bool relax(glp_prob *problem, Run *run) {
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    CaravanBudget *budget = run->program->budget;
    int code = GLP_EITLIM, most_pivots = run->node_limit ? 4 * FIRST_PIVOTS : MOST_PIVOTS;
    int ample = max_int(FIRST_PIVOTS, PIVOTS_A_ROW * run->program->constraints.count);
    for (settings.it_lim = FIRST_PIVOTS; code == GLP_EITLIM && settings.it_lim <= most_pivots;
         settings.it_lim *= 2) {
        if (caravan_budget_stopped(budget)) return false;
        settings.tm_lim = milliseconds_left(budget);
        if (settings.it_lim > ample && settings.meth == GLP_PRIMAL) {
            /* The primal method is cycling all the same, so the dual one starts afresh. */
            settings.meth = GLP_DUALP;
            glp_std_basis(problem);
        }
        code = glp_simplex(problem, &settings);
    }
    if (code == 0 && glp_get_status(problem) == GLP_NOFEAS) run->answer.status = CARAVAN_INFEASIBLE;
    if (code != 0 || glp_get_status(problem) != GLP_OPT) return false;
    run->answer.bound = glp_get_obj_val(problem);
    return true;
}

static void watch_tree(glp_tree *tree, void *context) {
    Run *run = context;
    if (glp_ios_reason(tree) == GLP_IBRANCH) {
        run->answer.nodes++;
        run->answer.bound = fmin(run->answer.bound, glp_ios_node_bound(tree, glp_ios_best_node(tree)));
    }
    bool tired = run->node_limit && run->answer.nodes > run->node_limit;
    if (tired || caravan_budget_stopped(run->program->budget)) glp_ios_terminate(tree);
}

static void branch(glp_prob *problem, Run *run) {
    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.tol_int = 1e-9;  /* the default lets a large coefficient through a binary that is nearly 0 */
    settings.tol_obj = 1e-13; /* the default drops a branch that gains one unit in ten million */
    settings.tm_lim = milliseconds_left(run->program->budget);
    settings.cb_func = watch_tree;
    settings.cb_info = run;
    int code = glp_intopt(problem, &settings), found = glp_mip_status(problem);
    if (code == 0 && found == GLP_NOFEAS) run->answer.status = CARAVAN_INFEASIBLE;
    if (found != GLP_OPT && found != GLP_FEAS) return;
    run->answer.status = code == 0 && found == GLP_OPT ? CARAVAN_OPTIMAL : CARAVAN_FEASIBLE;
    for (int i = 0; i < run->program->columns.count; i++)
        run->answer.values[i] = llround(glp_mip_col_val(problem, i + 1));
}

static void solve_unprotected(Run *run) {
    glp_prob *problem = glp_create_prob();
    load(problem, run);
    glp_scale_prob(problem, GLP_SF_GM | GLP_SF_EQ | GLP_SF_2N | GLP_SF_SKIP);
    if (relax(problem, run)) branch(problem, run);
    glp_delete_prob(problem);
}

/* False if GLPK aborted, which with sound data means that it ran out of memory. */
static bool solve_in_own_environment(Run *run) {
    glp_term_hook(swallow_output, NULL);
    glp_error_hook(escape_abort, run);
    if (setjmp(run->abort)) {
        glp_free_env();
        return false;
    }
    size_t megabytes = budget_allowance(run->program->budget) / MEGABYTE / 2 + 1;
    if (megabytes < INT_MAX) glp_mem_limit((int)megabytes);
    solve_unprotected(run);
    glp_free_env();
    return true;
}

/* Hooks cannot be read back, and recovering from an abort frees every problem of the thread. So an
 * environment that the caller has set up is only silenced, and its aborts are the caller's. */
static bool solve_in_callers_environment(Run *run) {
    int was_on = glp_term_out(GLP_OFF);
    solve_unprotected(run);
    glp_term_out(was_on);
    return true;
}

static bool solve_protected(Run *run) {
    enum { NEW_ENVIRONMENT, CALLERS_ENVIRONMENT };
    switch (glp_init_env()) {
    case NEW_ENVIRONMENT: return solve_in_own_environment(run);
    case CALLERS_ENVIRONMENT: return solve_in_callers_environment(run);
    default: return false;
    }
}

static void recheck(const Program *program, ProgramAnswer *answer) {
    bool solved = answer->status == CARAVAN_OPTIMAL || answer->status == CARAVAN_FEASIBLE;
    if (solved && program_allows(program, answer->values)) {
        for (int i = 0; i < program->columns.count; i++)
            answer->objective += program->columns.items[i].gain * answer->values[i];
        return;
    }
    if (solved) answer->status = CARAVAN_UNKNOWN;
    answer->values = NULL;
}

ProgramAnswer program_solve(const Program *program, int64_t node_limit) {
    CaravanBudget *budget = program->budget;
    if (!glp_config("TLS"))
        budget_fail(budget, CARAVAN_UNSUPPORTED, "",
                    "This GLPK is not thread-safe. Use one built reentrant.");
    int count = program->terms.count;
    Run run = {.program = program,
               .node_limit = node_limit,
               .rows = NEW(budget, int, count + 1),
               .columns = NEW(budget, int, count + 1),
               .factors = NEW(budget, double, count + 1),
               .answer = {.values = NEW(budget, int64_t, program->columns.count), .bound = INFINITY}};
    for (int i = 0; i < count; i++) {
        run.rows[i + 1] = program->terms.items[i].constraint + 1;
        run.columns[i + 1] = program->terms.items[i].column + 1;
        run.factors[i + 1] = (double)program->terms.items[i].factor;
    }
    if (!solve_protected(&run)) budget_fail(budget, CARAVAN_NO_MEMORY, "", "GLPK ran out of memory.");
    recheck(program, &run.answer);
    return run.answer;
}
