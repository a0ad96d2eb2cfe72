/* The wrapper around GLPK. */
#include "base/program.h"
#include "support/ask.h"

#include <glpk.h>

static ProgramAnswer answer;

/* Maximise 5x + 4y with 6x + 4y <= 24 and x + 2y <= 6: the relaxation gives 21, whole numbers 20. */
static void solve_example(CaravanBudget *budget, bool repeat_a_term) {
    Program program = {.budget = budget};
    int x = program_column(&program, (Column){0, PROGRAM_UNBOUNDED, 5, true});
    int y = program_column(&program, (Column){0, 10, 4, true});
    int first = program_constraint(&program, AT_MOST, 24, NULL),
        second = program_constraint(&program, AT_MOST, 6, NULL);
    program_term(&program, first, x, 6);
    program_term(&program, first, y, 4);
    program_term(&program, second, x, 1);
    program_term(&program, second, repeat_a_term ? x : y, 2);
    assert_false(program_allows(&program, (int64_t[]){4, 1}));
    answer = program_solve(&program, 0);
}

static CaravanError guarded_example(CaravanBudget *budget, bool repeat_a_term) {
    RETURN_GUARDED(budget, solve_example(budget, repeat_a_term));
}

TEST(an_abort_in_glpk_is_an_error_and_the_next_solve_is_right) {
    assert_int_not_equal(guarded_example(new_budget(), true), CARAVAN_OK);
    assert_int_equal(guarded_example(new_budget(), false), CARAVAN_OK);
    assert_int_equal(answer.status, CARAVAN_OPTIMAL);
    assert_int_equal(answer.objective, 20);
}

static int count_output(void *count, const char *text) {
    (void)text;
    return ++*(int *)count;
}

static void jump_back(void *target) {
    longjmp(*(jmp_buf *)target, 1);
}

TEST(an_embedders_hooks_and_problems_are_left_alone) {
    static int lines;
    static jmp_buf target;
    glp_prob *own = glp_create_prob();
    glp_add_rows(own, 3);
    glp_term_hook(count_output, &lines);
    glp_error_hook(jump_back, &target);
    assert_int_equal(guarded_example(new_budget(), false), CARAVAN_OK);
    assert_int_equal(lines, 0);
    glp_printf("still hooked\n");
    assert_int_equal(lines, 1);
    assert_int_equal(glp_get_num_rows(own), 3);
    if (!setjmp(target)) {
        glp_add_rows(own, 0);
        give_up("GLPK took a bad call");
    }
    glp_free_env();
}
