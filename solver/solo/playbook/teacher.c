/* The best policy on credit is the teacher. With items, credit would buy them all, so there the teacher is
 * the best policy within the funds, after the optimum's own first purchase. */
#include "solo/playbook/teacher.h"

#include "base/thresholds.h"
#include "model/variants.h"
#include "solo/forecast/first_day.h"
#include "solo/table/build.h"
#include "solo/table/survey.h"

enum { PURSE_STEPS = 16 };
#define TEACHER_EFFORT 4e9

/* A table on credit has no funds to forfeit, and would teach a player to fail. */
static Policy teacher_on_credit(CaravanBudget *budget, const Model *model, Scope scope) {
    if (model_forfeits(model)) model = model_with_fixed_forfeit(budget, model);
    CaravanBudget *scratch = budget_scratch(budget);
    if (table_survey(scratch, model, scope)->bytes > EXACT_TEACHER_BYTES) scope.access = AT_RANDOM;
    budget_clear(scratch);
    return policy_of(budget, model, table_obtain(budget, model, scope, false));
}

/* Its table is read at random, so it will do only if all of it stays in memory. */
static Policy teacher_with_funds(CaravanBudget *budget, const Model *model, Scope scope) {
    CaravanBudget *room = budget_scratch(budget);
    Policy policy = policy_of(room, model, table_survey(room, model, scope));
    Layers layers = {NOT_ROUNDED, layers_unit(model, &scope.root, true)};
    policy.funded = funded_build(room, model, policy.table, layers, (Strip){0}, TEACHER_EFFORT);
    if (policy.funded && funded_is_whole(policy.funded)) return policy;
    budget_clear(room);
    return teacher_on_credit(budget, model, scope);
}

Teacher teacher_find(CaravanBudget *budget, const Model *model, const CaravanRow *optimum) {
    Scope scope = {.root = first_state(model), .coverage = ANY_STEP, .has_bought = model->item_count};
    Teacher teacher = {.opening = draft_opening(optimum),
                       .purse_step = model_ceiling(model) / PURSE_STEPS + 1};
    if (model->item_count) {
        draft_first_state(model, &teacher.opening, &scope.root);
        teacher.policy = teacher_with_funds(budget, model, scope);
        if (teacher.policy.funded) teacher.purse_step = layers_unit(model, &scope.root, true);
        return teacher;
    }
    teacher.policy = teacher_on_credit(budget, model, scope);
    FirstDay first = first_day_of(teacher.policy, (Origin){.state = scope.root, .today = UNSEEN});
    Strategy strategy = first_day_strategy(&first);
    if (!evaluate(budget, model, &strategy, NULL).overspends) teacher.purse_step = 0;
    teacher.opening.buy = first.decision.buy;
    return teacher;
}
