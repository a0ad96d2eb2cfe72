/* A payoff matrix for two players, over the plans that a paper would compare.
 *
 * A mixture gives its likeliest plans. Otherwise there are the answer's own, some that are best for one who
 * is alone, each of those with supplies for meeting itself, and then the best reply to each plan in the list.
 * A reply is left out if a plan that is listed does as well. Teams get only the first two kinds.
 *
 * State: the plans so far, and their matrix.
 * Cost: a best reply for each plan, until the list is full.
 * Why it is right: every entry is a game that the referee has played. */
#include "solve/payoffs.h"

#include "base/parallel.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/game.h"
#include "rivals/solve.h"
#include "solo/known.h"

typedef struct {
    CaravanBudget *budget;

    const Model *model;
    CaravanPayoffs *payoffs;
    /* A search aside may not allocate from `budget`. It finds the best plan of `alone`, or else the best
     * reply to plan `current`, and leaves it in `found`, whose length is 0 if there is none. */
    const Model *alone;
    int current;
    CaravanPlan *found;
} Task;

static void play_pair(const Task *task, const CaravanPlan *first, const CaravanPlan *second,
                      CaravanMoney payoffs[2]) {
    CaravanBudget *scratch = budget_scratch(task->budget);
    const Model *model = task->model;
    const CaravanPlan *plans[] = {first, second};
    CaravanPlay *plays[2];
    if (model->teams > 1)
        play_as_teams(scratch, model, model->weather.known, plans, plays);
    else
        play_together(scratch, model, model->weather.known, plans, 2, plays);
    for (int i = 0; i < 2; i++) payoffs[i] = plays[i]->payoff;
    budget_clear(scratch);
}

static bool is_full(const Task *task) {
    return task->payoffs->count == CARAVAN_MAX_PAYOFF_PLANS;
}

/* Unless it is listed already. It counts only once its row and its column are there. */
static void add_plan(const Task *task, const CaravanPlan *plan, const char *role) {
    CaravanPayoffs *payoffs = task->payoffs;
    int last = payoffs->count;
    for (int i = 0; i < last; i++)
        if (plans_are_equal(payoffs->plans[i], plan)) return;
    if (is_full(task)) return;
    payoffs->plans[last] = plan_copy(task->budget, plan, plan->length);
    payoffs->roles[last] = role;
    for (int i = 0; i <= last; i++) {
        CaravanMoney pair[2];
        play_pair(task, plan, payoffs->plans[i], pair);
        payoffs->matrix[i][last] = pair[1];
        payoffs->matrix[last][i] = pair[0];
    }
    payoffs->count++;
}

static void add_with_more_supplies(const Task *task, int number) {
    const Model *model = task->model;
    const CaravanPlan *plan = task->payoffs->plans[number];
    const CaravanStep *last = &plan->steps[plan->length - 1];
    if (plan->length == 1 || !model_arrives(model, last->action, last->place)) return;
    CaravanBudget *scratch = budget_scratch(task->budget);
    CaravanRow *rows = NEW(scratch, CaravanRow, model->days + 1);
    profile_use_in_crowd(&(Game){.model = model, .players = 2}, &(Profile){.plans = {plan, plan}}, 0, rows);
    Purchases best = purchases_best(scratch, purchaser_new(scratch, model, model_ceiling(model)), plan, rows);
    if (best.plan)
        add_plan(task, best.plan,
                 budget_message(task->budget, "Plan %c, with supplies for sharing every road", 'A' + number));
    budget_clear(scratch);
}

static void keep_found(const Task *task, const CaravanPlan *plan) {
    task->found->length = plan ? plan->length : 0;
    for (int day = 0; day < task->found->length; day++) task->found->steps[day] = plan->steps[day];
}

static void find_best_alone(CaravanBudget *own, void *context) {
    const Task *task = context;
    const KnownSolution *best = known_solve(own, task->alone);
    budget_resume_stop(own, best->stopped);
    keep_found(task, best->play ? best->play->plan : NULL);
}

static void add_best_of(Task *task, const Model *model, const char *role) {
    task->alone = model;
    budget_run_aside(task->budget, find_best_alone, task);
    if (task->found->length) add_plan(task, task->found, role);
}

/* Teams compete only by coming home sooner. */
static void add_lone_plans(Task *task) {
    enum { SOONER_PLANS = 3 };
    CaravanBudget *budget = task->budget;
    const Model *model = task->model;
    add_best_of(task, model, budget_message(budget, "The best for a player alone"));
    for (int i = 0; i < SOONER_PLANS && task->found->length > 2 && model->teams > 1; i++) {
        int days = task->found->length - 2;
        add_best_of(task, model_with_deadline(budget, model, days, 0),
                    budget_message(budget, "The best that is home by day %d", days));
    }
    add_best_of(task, model_without_sites(budget, model), budget_message(budget, "Straight to the end"));
}

static void find_better_reply(CaravanBudget *own, void *context) {
    const Task *task = context;
    const CaravanPayoffs *payoffs = task->payoffs;
    CaravanOptions options = {.plans = (const CaravanPlan *const[]){NULL, payoffs->plans[task->current]}};
    const CaravanSolution *reply = rivals_solve(own, task->model, &options);
    budget_resume_stop(own, reply->stopped);
    bool is_better = reply->status == CARAVAN_OPTIMAL;
    for (int i = 0; is_better && i < payoffs->count; i++)
        is_better = reply->players[0]->play->payoff > payoffs->matrix[i][task->current];
    keep_found(task, is_better ? reply->players[0]->play->plan : NULL);
}

void payoffs_add(CaravanBudget *budget, const Model *model, CaravanSolution *solution) {
    Task task = {.budget = budget,

                 .model = model,
                 .payoffs = NEW(budget, CaravanPayoffs, 1),
                 .found = plan_new(budget, model->days + 1)};
    solution->payoffs = task.payoffs;
    for (int i = 0; i < solution->chance_count && !is_full(&task); i++)
        add_plan(&task, solution->mixture[i]->plan,
                 budget_message(budget, "In the mixture, with probability %.3g",
                                solution->mixture[i]->probability));
    if (solution->chance_count) return;
    for (int i = 0; i < solution->player_count; i++)
        add_plan(&task, solution->players[i]->play->plan,
                 budget_message(budget, "Player %d's in the answer", i + 1));
    add_lone_plans(&task);
    if (model->teams > 1) return;
    for (int i = 0, count = task.payoffs->count; i < count; i++) add_with_more_supplies(&task, i);
    for (; task.current < task.payoffs->count && !is_full(&task); task.current++) {
        budget_progress(budget, "payoffs", (double)task.current / CARAVAN_MAX_PAYOFF_PLANS);
        budget_run_aside(budget, find_better_reply, &task);
        if (task.found->length)
            add_plan(&task, task.found,
                     budget_message(budget, "The best reply to plan %c", 'A' + task.current));
    }
}
