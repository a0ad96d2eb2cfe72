/* Iterated best replies among heuristics.
 *
 * A heuristic (heuristic.h) is a one-player table with a day-0 purchase. At first one player plays as if
 * alone, and the rest go straight to the end. Then each in turn finds a best reply (best_reply.h), such as
 * joining the first at the mine, and changes to it if that clearly gains, for themselves or for the total.
 * A player's regret is what one more such change would gain them, if the others did not foresee it.
 *
 * State: a heuristic for each player.
 * Cost: fixed numbers of games, which shrink as players and days grow, and a table for each sharing
 * heuristic.
 * Why it is right: it claims no equilibrium, since better changes may exist. The payoffs and regrets come
 * from weather that the search never saw, so they are not flattered by it. */
#include "rivals/unknown/iteration.h"

#include "base/estimate.h"
#include "base/thresholds.h"
#include "rivals/unknown/best_reply.h"
#include "solo/forecast/straight.h"

/* Games for three players and thirty days. */
enum { SEARCH_GAMES = 500, REGRET_GAMES = 4000, FINAL_GAMES = 30000, FEWEST_GAMES = 40, MOST_ROUNDS = 4 };
enum { SEARCH_STREAM, INTERIM_STREAM = 100, FINAL_STREAM };
#define WORTH_A_CHANGE 10.0

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    uint64_t seed;
    JointSolution *solution;
    JointPolicy joint;
    Reply current[CARAVAN_MAX_PLAYERS];
    Reply common[HEURISTIC_SHARING]; /* the heuristics whose tables do not depend on the others */
    int spare_tables;                /* sharing heuristics that there is still memory for */
    int turns, turns_taken;
    bool has_searched; /* rather than found the answer in the memo */
} Iteration;

static Sample sample_of(const Iteration *iteration, int stream, int usual_games) {
    const Model *model = iteration->model;
    double crowd = fmax(1, (double)model->players / 3), length = fmax(1, model->days / 30.0);
    int games = weather_is_certain(&model->weather)
                    ? 1
                    : max_int((int)(usual_games / (crowd * crowd * crowd * length)), FEWEST_GAMES);
    return (Sample){.seed = iteration->seed,
                    .stream = (uint64_t)stream,
                    .games = min_int(games, budget_samples(iteration->budget, games))};
}

static Reply find_reply(Iteration *iteration, int who, bool unilateral, bool may_share, int stream) {
    budget_poll(iteration->budget);
    budget_report(iteration->budget,
                  &(CaravanProgress){.phase = "best replies",
                                     .fraction = (double)iteration->turns_taken++ / iteration->turns,
                                     .best = NAN,
                                     .bound = NAN});
    budget_clear(iteration->scratch);
    Sample sample = sample_of(iteration, stream, SEARCH_GAMES);
    Simulation before = simulation_run(iteration->scratch, &iteration->joint, sample);
    Comparison comparison = {.scratch = iteration->scratch,
                             .joint = &iteration->joint,
                             .who = who,
                             .unilateral = unilateral,
                             .sample = sample,
                             .before = &before};
    return best_reply(iteration->solution->tables, &comparison, iteration->common, may_share);
}

/* Measures a joint policy on fresh weather, and only then makes it the answer. */
static Simulation publish(Iteration *iteration, CaravanBudget *keeper, Sample sample) {
    Simulation simulation = simulation_run(keeper, &iteration->joint, sample);
    JointEstimates estimates = {.total = simulation_score(keeper, &simulation, -1, NULL), .sample = sample};
    double *funds = NEW(keeper, double, sample.games);
    for (int i = 0; i < simulation.players; i++) {
        int arrivals = 0;
        for (int game = 0; game < sample.games; game++) {
            double final_funds = simulation.funds[i * sample.games + game];
            if (!isnan(final_funds)) funds[arrivals++] = final_funds;
        }
        estimates.heuristics[i] = iteration->current[i].heuristic;
        estimates.figures[i] =
            (CaravanRival){.objective = simulation_score(keeper, &simulation, i, NULL),
                           .success_probability = simulation_success(&simulation, i),
                           .regret = estimate_exact(NAN),
                           .outcomes = estimate_outcomes(iteration->budget, funds, arrivals)};
    }
    iteration->solution->estimates = estimates;
    iteration->solution->joint = iteration->joint;
    budget_report(iteration->budget,
                  &(CaravanProgress){.phase = "best replies",
                                     .fraction = (double)iteration->turns_taken / iteration->turns,
                                     .improved = true,
                                     .best = estimates.total.value,
                                     .bound = NAN});
    return simulation;
}

static void assign(Iteration *iteration, int who, Reply candidate) {
    iteration->spare_tables += (iteration->current[who].heuristic.kind == HEURISTIC_SHARING) -
                               (candidate.heuristic.kind == HEURISTIC_SHARING);
    iteration->current[who] = candidate;
    iteration->joint.agents[who] = candidate.agent;
}

static bool take_turn(Iteration *iteration, int who, int round) {
    Reply old = iteration->current[who];
    bool may_share = iteration->spare_tables > 0 || old.heuristic.kind == HEURISTIC_SHARING;
    Reply change =
        find_reply(iteration, who, !iteration->joint.cooperative, may_share, SEARCH_STREAM + round);
    bool gains = change.gain > WORTH_A_CHANGE;
    if (gains) {
        assign(iteration, who, change);
        publish(iteration, iteration->scratch, sample_of(iteration, INTERIM_STREAM, SEARCH_GAMES));
    }
    reply_discard(gains ? &old : &change);
    return gains;
}

static void measure_regret(Iteration *iteration, int who, const Simulation *final) {
    Reply change = find_reply(iteration, who, true, true, SEARCH_STREAM + MOST_ROUNDS);
    int games = iteration->model->weather.is_worst_case ? FINAL_GAMES : REGRET_GAMES;
    Comparison comparison = {.scratch = iteration->scratch,
                             .joint = &iteration->joint,
                             .who = who,
                             .unilateral = true,
                             .sample = sample_of(iteration, FINAL_STREAM, games),
                             .before = final};
    CaravanEstimate gain = comparison_gain(&comparison, &change.agent);
    iteration->solution->estimates.figures[who].regret =
        (CaravanEstimate){.value = fmax(gain.value, 0), .low = fmax(gain.low, 0), .high = fmax(gain.high, 0)};
    reply_discard(&change);
}

/* Where all must walk together, no one player's change would show the gain of stocking up for it. */
static void stock_up_if_it_pays(Iteration *iteration) {
    int players = iteration->joint.players;
    Sample sample = sample_of(iteration, SEARCH_STREAM, SEARCH_GAMES);
    JointPolicy stocked = iteration->joint;
    for (int i = 0; i < players; i++)
        stocked.agents[i].opening =
            heuristic_opening_for_crowd(iteration->model, stocked.agents[i].opening, players);
    Simulation before = simulation_run(iteration->scratch, &iteration->joint, sample);
    Simulation after = simulation_run(iteration->scratch, &stocked, sample);
    if (simulation_score(iteration->scratch, &after, -1, &before).value <= 0) return;
    iteration->joint = stocked;
    for (int i = 0; i < players; i++)
        iteration->current[i].heuristic.opening = iteration->current[i].agent.opening =
            stocked.agents[i].opening;
}

static void walk_to_the_end(void *context) {
    Iteration *iteration = context;
    Origin origin = {.state = first_state(iteration->model)};
    iteration->joint.goes_straight = true;
    for (int i = 0; i < iteration->joint.players; i++)
        iteration->joint.agents[i].opening = straight_supplies(iteration->model, &origin);
    Sample sample = sample_of(iteration, INTERIM_STREAM, SEARCH_GAMES);
    Simulation walked = publish(iteration, iteration->scratch, sample);
    bool anyone_fails = false;
    for (int i = 0; i < walked.players; i++) anyone_fails |= simulation_success(&walked, i).value < 1;
    if (!anyone_fails) return;
    stock_up_if_it_pays(iteration);
    publish(iteration, iteration->scratch, sample);
}

static void begin_with(Iteration *iteration, HeuristicKind kind) {
    iteration->common[kind] = reply_new(iteration->solution->tables, iteration->model, kind, NULL);
    for (int i = 0; i < iteration->joint.players; i++)
        assign(iteration, i, iteration->common[i ? HEURISTIC_DIRECT : kind]);
    stock_up_if_it_pays(iteration);
    publish(iteration, iteration->scratch, sample_of(iteration, INTERIM_STREAM, SEARCH_GAMES));
}

static void iterate(Iteration *iteration) {
    int players = iteration->joint.players;
    /* The table for going straight is small, so it gives an answer before the large one is begun. */
    begin_with(iteration, HEURISTIC_DIRECT);
    begin_with(iteration, HEURISTIC_ALONE);
    double table_bytes = iteration->common[HEURISTIC_ALONE].agent.policy.table->storage->kept_bytes;
    iteration->spare_tables = (int)fmin(players, RIVALS_TABLES_BYTES / table_bytes - 3);

    for (int turn = 1, unchanged = 0; turn <= MOST_ROUNDS * players && unchanged < players; turn++)
        unchanged = take_turn(iteration, turn % players, (turn - 1) / players) ? 1 : unchanged + 1;
    iteration->turns_taken = MOST_ROUNDS * players;
    Simulation final = publish(iteration, iteration->budget, sample_of(iteration, FINAL_STREAM, FINAL_GAMES));
    for (int i = 0; i < players; i++) measure_regret(iteration, i, &final);
}

static const void *iterate_for_memo(CaravanBudget *home, const void *argument) {
    Iteration *iteration = *(Iteration *const *)argument;
    iteration->has_searched = true;
    iterate(iteration);
    JointEstimates *kept = COPY(home, JointEstimates, &iteration->solution->estimates, 1);
    for (int i = 0; i < iteration->joint.players; i++) {
        if (kept->heuristics[i].shares)
            kept->heuristics[i].shares =
                COPY(home, double, kept->heuristics[i].shares, iteration->model->days);
        if (kept->figures[i].outcomes)
            kept->figures[i].outcomes = COPY(home, CaravanOutcomes, kept->figures[i].outcomes, 1);
    }
    return kept;
}

static void obtain(void *context) {
    Iteration *iteration = context;
    const int64_t kind[] = {'R', iteration->joint.cooperative, (int64_t)iteration->seed,
                            iteration->model->funds};
    MemoKey key = {0};
    MEMO_KEY_ADD(iteration->budget, &key, kind);
    model_key(iteration->budget, &key, iteration->model);
    const JointEstimates *estimates = memo_obtain(iteration->budget, &key, iterate_for_memo, &iteration);
    if (iteration->has_searched) return;
    for (int i = 0; i < iteration->joint.players; i++)
        iteration->joint.agents[i] =
            heuristic_agent(iteration->solution->tables, iteration->model, &estimates->heuristics[i], true);
    iteration->solution->estimates = *estimates;
    iteration->solution->joint = iteration->joint;
}

static void run(CaravanBudget *budget, JointSolution *solution, void (*work)(void *)) {
    const Model *model = solution->joint.model;
    Iteration iteration = {
        .budget = budget,
        .scratch = budget_scratch(budget),
        .model = model,
        .seed = solution->seed,
        .turns = (MOST_ROUNDS + 1) * model->players,
        .solution = solution,
        .joint = {.model = model, .players = model->players, .cooperative = solution->joint.cooperative}};
    budget_hush(budget, true);
    solution->stopped = budget_try_to_improve(budget, solution->estimates.sample.games > 0, work, &iteration);
    budget_hush(budget, false);
    budget_clear(iteration.scratch);
}

JointSolution *iteration_begin(CaravanBudget *budget, const Model *model, bool cooperative, uint64_t seed) {
    JointSolution *solution = NEW(budget, JointSolution, 1);
    *solution = (JointSolution){.joint = {.model = model, .cooperative = cooperative},
                                .seed = seed,
                                .tables = budget_scratch(budget)};
    State start = first_state(model);
    if (straight_comes_first(budget, model, &start)) run(budget, solution, walk_to_the_end);
    return solution;
}

void iteration_improve(CaravanBudget *budget, JointSolution *solution) {
    run(budget, solution, obtain);
}

double joint_solution_regret(const JointSolution *solution) {
    double greatest = 0;
    for (int i = 0; i < solution->joint.players; i++) {
        double regret = solution->estimates.figures[i].regret.value;
        if (isnan(regret) || regret > greatest) greatest = regret;
    }
    return greatest;
}
