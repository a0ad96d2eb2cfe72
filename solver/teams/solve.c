/* Teams who all play what is best for one.
 *
 * They meet the same weather, so they come home on the same day and all have rank 1. No other play earns more
 * even at that rank, so this is an equilibrium, and has the highest total too. */
#include "teams/solve.h"

#include "base/estimate.h"
#include "play/play.h"
#include "teams/reply.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanOptions *options;
    CaravanSolution alone;
    CaravanSolution *solution;
} Task;

/* Every team without a plan of its own follows this one. */
static Arrivals publish(const Task *task, const CaravanPlan *plan) {
    const Model *model = task->model;
    const CaravanPlan *const *given = task->options->plans, *plans[CARAVAN_MAX_TEAMS];
    CaravanPlay *plays[CARAVAN_MAX_TEAMS];
    for (int i = 0; i < model->teams; i++) plans[i] = given && given[i] ? given[i] : plan;
    play_as_teams(task->budget, model, task->options->skies, plans, plays);
    CaravanRival **teams = NEW(task->budget, CaravanRival *, model->teams);
    bool is_known = model->weather.is_known;
    double total = 0;
    for (int i = 0; i < model->teams; i++) {
        CaravanRival team = {
            .play = plays[i],
            .objective = is_known ? estimate_exact(caravan_coins(plays[i]->payoff)) : task->alone.objective,
            .success_probability =
                estimate_exact(is_known ? plays[i]->arrived : task->alone.success_probability),
            .regret = estimate_exact(NAN),
            .outcomes = task->alone.outcomes,
            .policy_length = task->alone.policy_length,
            .policy = task->alone.policy,
            .sentence_count = task->alone.sentence_count,
            .sentences = task->alone.sentences};
        teams[i] = COPY(task->budget, CaravanRival, &team, 1);
        total += team.objective.value;
    }
    task->solution->players = teams;
    task->solution->player_count = model->teams;
    task->solution->objective = estimate_exact(total);
    return arrivals_of(task->budget, plays, model->teams);
}

static ForwardResult reply_to(const Task *task, const Arrivals *arrivals, int who) {
    Replier replier = {.budget = task->budget, .model = task->model, .state = first_state(task->model)};
    budget_progress(task->budget, "best replies", -1);
    return team_reply(&replier, arrivals, who);
}

static void answer_plans(void *context) {
    const Task *task = context;
    int who = 0;
    while (task->options->plans[who]) who++;
    Arrivals arrivals = publish(task, task->alone.play->plan);
    ForwardResult reply = reply_to(task, &arrivals, who);
    publish(task, reply.plan);
    CaravanRival *team = task->solution->players[who];
    budget_insist(task->budget, team->play->payoff == reply.payoff, "a best reply is worth its payoff");
    team->regret = estimate_exact(0);
    task->solution->status = CARAVAN_OPTIMAL;
}

/* In known weather one player's optimum is the best plan that arrives, and a team may do better not to. */
static bool may_pay_to_fail(const Task *task) {
    const Model *model = task->model;
    return model->weather.is_known && !model_is_over(model, model->start) &&
           caravan_coins(model_failure(model, model_ceiling(model))) > task->alone.objective.value;
}

static void play_alike(void *context) {
    const Task *task = context;
    CaravanSolution *solution = task->solution;
    publish(task, task->alone.play->plan);
    if (task->alone.status != CARAVAN_OPTIMAL) return;
    if (may_pay_to_fail(task)) {
        publish(task, reply_to(task, &(Arrivals){0}, 0).plan);
        solution->upper_bound = solution->objective.value;
    }
    for (int i = 0; i < solution->player_count; i++) solution->players[i]->regret = estimate_exact(0);
    solution->regret = 0;
    solution->regret_is_proven = true;
    bool cooperate = task->options->solution_concept == CARAVAN_COOPERATIVE;
    solution->status = cooperate ? CARAVAN_OPTIMAL : CARAVAN_EQUILIBRIUM;
}

static void turn_into_mixture(CaravanBudget *budget, int teams, CaravanSolution *solution) {
    solution->upper_bound /= teams;
    if (!solution->player_count) return;
    const CaravanPlay *play = solution->players[0]->play;
    CaravanChance *only = COPY(
        budget, CaravanChance,
        &((CaravanChance){.probability = 1, .plan = play->plan, .success_probability = play->arrived}), 1);
    solution->objective = solution->players[0]->objective;
    solution->mixture = COPY(budget, CaravanChance *, &only, 1);
    solution->chance_count = 1;
    solution->player_count = 0;
}

void teams_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                 CaravanSolution *solution) {
    Task task = {
        .budget = budget, .model = model, .options = options, .alone = *solution, .solution = solution};
    solution->objective = estimate_exact(NAN);
    if (may_pay_to_fail(&task) || !solution->play)
        solution->upper_bound = solution->reason ? NAN : caravan_coins(model_ceiling(model));
    solution->upper_bound = options->plans ? NAN : solution->upper_bound * model->teams;
    if (solution->play) {
        solution->status = CARAVAN_UNKNOWN;
        CaravanStop stopped = budget_try(budget, options->plans ? answer_plans : play_alike, &task);
        if (stopped) solution->stopped = stopped;
        if (solution->status == CARAVAN_UNKNOWN && solution->player_count)
            solution->status = CARAVAN_FEASIBLE;
    }
    if (!options->plans && options->solution_concept == CARAVAN_SYMMETRIC)
        turn_into_mixture(budget, model->teams, solution);
}
