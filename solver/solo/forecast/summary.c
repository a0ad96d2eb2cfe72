#include "solo/forecast/summary.h"

#include "base/estimate.h"
#include "play/habits.h"
#include "play/play.h"

enum { SAMPLED_GAMES = 4000, MOST_RECORDED_DAYS = 120000 };

static CaravanStep step_of(const Branch *branch) {
    return (CaravanStep){
        .action = (CaravanAction)branch->action, .place = branch->place, .use = branch->item};
}

/* A morning's purchase is booked on the day before. */
static void extend_plan(CaravanPlan *plan, const Branch *branch) {
    if (plan->length > 1)
        plan->steps[plan->length - 1].buy = (Pair){branch->water_bought, branch->food_bought};
    plan->steps[plan->length++] = step_of(branch);
}

/* Walks the evaluation's own branches, so a game costs no decisions. */
static void walk_day(Summary *summary, const EvaluatedDay *day) {
    const Weather *weather = &summary->model->weather;
    double odds[CARAVAN_MAX_SKIES];
    int memory = -1;
    for (Walker *walker = summary->walkers; walker < summary->walkers + summary->games; walker++) {
        if (walker->at < 0) continue;
        if (memory < 0 || weather->memories > 1) {
            memory = day->nodes[walker->at].seen.memory;
            weather_odds(weather, day->day + 1, memory, odds);
        }
        const Branch *branch =
            &day->branches[(size_t)walker->at * weather->kinds + weather_pick(odds, &summary->random)];
        walker->at = branch->next;
        walker->funds += branch->gain;
        if (walker->plan) extend_plan(walker->plan, branch);
    }
}

static void gather_rules(Summary *summary, const EvaluatedDay *day) {
    const Weather *weather = &summary->model->weather;
    double odds[CARAVAN_MAX_SKIES];
    for (int i = 0; i < day->count; i++) {
        const Node *node = &day->nodes[i];
        if (node_is_empty(node)) continue;
        State state = observed_state(day->day, &node->seen);
        weather_odds(weather, day->day + 1, state.memory, odds);
        for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++) {
            if (odds[sky] == 0) continue;
            const Branch *branch = &day->branches[(size_t)i * weather->kinds + sky];
            CaravanStep step = step_of(branch);
            decisions_add(summary->budget, summary->model, summary->decisions, &state, sky,
                          (Pair){branch->water_bought, branch->food_bought}, &step,
                          node->probability * odds[sky]);
        }
    }
}

static bool watch(void *context, const EvaluatedDay *day) {
    Summary *summary = context;
    walk_day(summary, day);
    if (summary->decisions) gather_rules(summary, day);
    if (!summary->goes_on) return false;
    Branch branch = evaluation_step(summary->model, summary->strategy, day->day, &summary->seen,
                                    summary->skies[day->day]);
    extend_plan(summary->plan, &branch);
    return summary->goes_on = branch.next >= 0;
}

static CaravanPlan *open_plan(CaravanBudget *budget, const Model *model, const Strategy *strategy) {
    CaravanPlan *plan = plan_new(budget, model->days + 1);
    plan->length = 1;
    plan->steps[0] = (CaravanStep){
        .action = CARAVAN_START, .place = model->start, .buy = {strategy->first.water, strategy->first.food}};
    items_write(strategy->first.items, plan->steps[0].buy_items);
    return plan;
}

Summary *summary_open(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                      const CaravanSky *skies, uint64_t seed, bool wants_rules) {
    Summary *summary = NEW(budget, Summary, 1);
    int games = budget_samples(budget, SAMPLED_GAMES);
    *summary = (Summary){.watcher = {.watch = watch, .context = summary},
                         .budget = budget,
                         .model = model,
                         .strategy = strategy,
                         .random = random_stream(seed, 0),
                         .walkers = NEW_RAW(budget, Walker, games),
                         .games = games,
                         .decisions = wants_rules ? decisions_open(budget, model) : NULL,
                         .recorded = wants_rules && model->teams > 1
                                         ? min_int(games, MOST_RECORDED_DAYS / (model->days + 1))
                                         : 0,
                         .skies = skies,
                         .plan = open_plan(budget, model, strategy),
                         .seen = strategy->first,
                         .goes_on = true};
    /* Weather that the odds rule out may find even a policy that was safe on credit short of funds. */
    summary->seen.purse = strategy->first_funds;
    Walker first = {.funds = strategy_first_wealth(model, strategy)};
    if (model_is_over(model, model->start)) first.at = ENDS_IN_ARRIVAL;
    for (int game = 0; game < summary->games; game++) summary->walkers[game] = first;
    for (int game = 0; game < summary->recorded; game++)
        summary->walkers[game].plan = open_plan(budget, model, strategy);
    return summary;
}

static void describe_team(CaravanBudget *budget, const Summary *summary, CaravanSolution *forecast) {
    Habits habits = {0};
    for (const Walker *walker = summary->walkers; walker < summary->walkers + summary->recorded; walker++)
        habits_add(summary->budget, summary->model, &habits, walker->plan, walker->at == ENDS_IN_ARRIVAL);
    Sentences sentences = {0};
    habits_describe(budget, summary->model, &habits, &sentences);
    PUSH(budget, sentences) =
        budget_message(budget, "Teams do not crowd one another, so it never gives way.");
    forecast->sentences = sentences.items;
    forecast->sentence_count = sentences.count;
}

void summary_close(CaravanBudget *budget, const Summary *summary, const Evaluation *evaluation,
                   CaravanSolution *forecast) {
    forecast->play = play_alone(budget, summary->model, summary->skies, summary->plan);
    double *funds = NEW_RAW(summary->budget, double, summary->games);
    int arrivals = 0;
    for (int game = 0; game < summary->games; game++)
        if (summary->walkers[game].at == ENDS_IN_ARRIVAL)
            funds[arrivals++] = caravan_coins(summary->walkers[game].funds);
    CaravanOutcomes *outcomes = estimate_outcomes(budget, funds, arrivals);
    if (outcomes) outcomes->mean = estimate_exact(evaluation->arrivals_mean);
    forecast->outcomes = outcomes;
    if (summary->decisions)
        forecast->policy =
            decisions_list(budget, summary->model, summary->decisions, &forecast->policy_length);
    if (summary->recorded) describe_team(budget, summary, forecast);
}
