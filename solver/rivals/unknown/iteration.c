/* Iterated best replies among heuristics.
 *
 * State: a heuristic for each player. In turn each tries every kind of heuristic, with a few day-0 purchases,
 * against the others' policies, and changes if that clearly gains, for themselves or for the total. Cost:
 * fixed numbers of games, which shrink as players and days grow, and one table for each sharing heuristic.
 * Why it is honest: the figures come from weather that the search never saw. A regret is the gain on fresh
 * weather of the best change found, which the others do not foresee. Better changes may exist. */
#include "rivals/unknown/iteration.h"

#include "base/estimate.h"
#include "solo/table/candidate.h"

/* Games for three players and thirty days. */
enum { SEARCH_GAMES = 500, REGRET_GAMES = 4000, FINAL_GAMES = 30000, FEWEST_GAMES = 40, MOST_ROUNDS = 4 };
enum { SEARCH_STREAM, INTERIM_STREAM = 100, FINAL_STREAM };
enum { MOST_DAYS_TUNED = 6 };
#define WORTH_A_CHANGE 10.0

/* For tables. It is fixed, so that a job with less memory says that it stopped instead of answering
 * otherwise. */
#define PLANNED_BYTES 9.6e8

typedef struct {
    Heuristic heuristic;
    Agent agent;
    double gain;
    CaravanBudget *home; /* of a sharing heuristic's table */
} Reply;

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    uint64_t seed;
    JointSolution *solution;
    JointPolicy joint;
    Reply current[CARAVAN_MAX_PLAYERS];
    Reply common[HEURISTIC_SHARING]; /* the heuristics whose tables do not depend on the others */
    int spare_tables;                /* sharing heuristics that there is still memory to seat */
    int turns, turns_taken;
} Iteration;

static Sample sample_of(const Iteration *iteration, int stream, int usual_games) {
    const Model *model = iteration->model;
    double crowd = fmax(1, (double)model->players / 3), length = fmax(1, model->days / 30.0);
    int games = weather_is_certain(&model->weather)
                    ? 1
                    : max_int((int)(usual_games / (crowd * crowd * crowd * length)), FEWEST_GAMES);
    return (Sample){iteration->seed, (uint64_t)stream, games};
}

static Reply reply_of(const Iteration *iteration, HeuristicKind kind, const double *shares) {
    Reply candidate = {{kind, shares}, .home = budget_scratch(iteration->budget)};
    candidate.agent = heuristic_agent(candidate.home, iteration->model, &candidate.heuristic, false);
    candidate.agent.opening = candidate.heuristic.opening =
        candidate_opening(&candidate.agent.policy, iteration->model->funds).buy;
    return candidate;
}

/* A deviator changes unannounced, for their own gain. Otherwise the others know of the change. */
static CaravanEstimate gain_of(const Iteration *iteration, const Agent *agent, int who, bool unilateral,
                               Sample sample, const Simulation *before) {
    JointPolicy joint = iteration->joint;
    if (unilateral)
        joint.deviation = agent, joint.deviator = who;
    else
        joint.agents[who] = *agent;
    Simulation simulation = simulation_run(iteration->scratch, &joint, sample);
    return simulation_score(iteration->scratch, &simulation, unilateral ? who : -1, before);
}

typedef struct {
    const Iteration *iteration;
    int who;
    bool unilateral;
    Sample sample;
    const Simulation *before;
} Comparison;

/* Keeps the purchase if it is new, and better. */
static bool try_opening(const Comparison *comparison, Reply *candidate, Pair own, Pair opening) {
    if (pair_is_zero(pair_sub(opening, own))) return false;
    Agent agent = {candidate->agent.policy, opening};
    double gain = gain_of(comparison->iteration, &agent, comparison->who, comparison->unilateral,
                          comparison->sample, comparison->before)
                      .value;
    if (gain <= candidate->gain) return false;
    candidate->gain = gain;
    candidate->agent.opening = candidate->heuristic.opening = opening;
    return true;
}

/* Tables foresee no queues and no crowds at a border, so the best day-0 purchase is found by play. */
static void tune_opening(const Comparison *comparison, Reply *candidate, double to_beat) {
    const Model *model = comparison->iteration->model;
    Pair own = candidate->agent.opening;
    candidate->gain = gain_of(comparison->iteration, &candidate->agent, comparison->who,
                              comparison->unilateral, comparison->sample, comparison->before)
                          .value;
    /* A guarantee gains nothing from more boxes until there are enough, so a step that loses proves nothing.
     */
    for (int days = 1; model->weather.is_worst_case && days <= MOST_DAYS_TUNED; days++)
        if (try_opening(comparison, candidate, own, heuristic_opening(model, own, days))) break;
    try_opening(comparison, candidate, own, heuristic_opening_for_crowd(model, own, model->players));
    own = candidate->agent.opening;
    double reach =
        (double)MOST_DAYS_TUNED *
        caravan_coins(pair_dot(model->opening.price, model_usual_use(model, CARAVAN_HOT, CARAVAN_STAY)));
    for (int step = 1; step >= -1 && candidate->gain + reach > to_beat &&
                       pair_is_zero(pair_sub(own, candidate->agent.opening));
         step -= 2)
        for (int days = 1; days <= MOST_DAYS_TUNED; days++)
            if (!try_opening(comparison, candidate, own, heuristic_opening(model, own, step * days))) break;
}

static void discard(const Reply *candidate) {
    if (candidate->heuristic.kind == HEURISTIC_SHARING) budget_clear(candidate->home);
}

static Reply best_reply(Iteration *iteration, int who, bool unilateral, bool may_share, int stream) {
    budget_progress(iteration->budget, "best replies", (double)iteration->turns_taken++ / iteration->turns);
    budget_clear(iteration->scratch);
    Sample sample = sample_of(iteration, stream, SEARCH_GAMES);
    Simulation before = simulation_run(iteration->scratch, &iteration->joint, sample);
    Reply best = {.gain = -INFINITY};
    for (int kind = may_share ? HEURISTIC_SHARING : HEURISTIC_ALONE; kind >= 0; kind--) {
        Reply candidate =
            kind == HEURISTIC_SHARING
                ? reply_of(iteration, HEURISTIC_SHARING,
                           heuristic_shares(iteration->budget, iteration->model, &before, who, !unilateral))
                : iteration->common[kind];
        tune_opening(&(Comparison){iteration, who, unilateral, sample, &before}, &candidate,
                     fmax(best.gain, 0));
        discard(candidate.gain > best.gain ? &best : &candidate);
        if (candidate.gain > best.gain) best = candidate;
    }
    return best;
}

/* Measures a joint policy on fresh weather, and only then makes it the answer. */
static Simulation publish(Iteration *iteration, CaravanBudget *keeper, Sample sample) {
    Simulation simulation = simulation_run(keeper, &iteration->joint, sample);
    JointEstimates estimates = {.total = simulation_score(keeper, &simulation, -1, NULL),
                                .samples = sample.games};
    double *funds = NEW(keeper, double, sample.games);
    for (int i = 0; i < simulation.players; i++) {
        int arrivals = 0;
        for (int game = 0; game < sample.games; game++)
            arrivals += !isnan(funds[arrivals] = simulation.funds[i * sample.games + game]);
        estimates.heuristics[i] = iteration->current[i].heuristic;
        estimates.figures[i] = (CaravanRival){NULL, simulation_score(keeper, &simulation, i, NULL),
                                              simulation_success(&simulation, i), estimate_exact(NAN),
                                              estimate_outcomes(iteration->budget, funds, arrivals)};
    }
    iteration->solution->estimates = estimates;
    iteration->solution->joint = iteration->joint;
    budget_report(iteration->budget,
                  &(CaravanProgress){"best replies", -1, true, estimates.total.value, NAN});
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
        best_reply(iteration, who, !iteration->joint.cooperative, may_share, SEARCH_STREAM + round);
    bool gains = change.gain > WORTH_A_CHANGE;
    if (gains) {
        assign(iteration, who, change);
        publish(iteration, iteration->scratch, sample_of(iteration, INTERIM_STREAM, SEARCH_GAMES));
    }
    discard(gains ? &old : &change);
    return gains;
}

static void measure_regret(Iteration *iteration, int who, const Simulation *final) {
    Reply change = best_reply(iteration, who, true, true, SEARCH_STREAM + MOST_ROUNDS);
    CaravanEstimate gain =
        gain_of(iteration, &change.agent, who, true,
                sample_of(iteration, FINAL_STREAM,
                          iteration->model->weather.is_worst_case ? FINAL_GAMES : REGRET_GAMES),
                final);
    iteration->solution->estimates.figures[who].regret =
        (CaravanEstimate){fmax(gain.value, 0), fmax(gain.low, 0), fmax(gain.high, 0)};
    discard(&change);
}

/* Where all must walk together, no one player's change would show the gain of stocking up for it. */
static void assign_first_heuristics(Iteration *iteration) {
    int players = iteration->joint.players;
    for (int i = 0; i < players; i++)
        assign(iteration, i, iteration->common[i ? HEURISTIC_DIRECT : HEURISTIC_ALONE]);
    Sample sample = sample_of(iteration, SEARCH_STREAM, SEARCH_GAMES);
    JointPolicy stocked = iteration->joint;
    for (int i = 0; i < players; i++)
        stocked.agents[i].opening =
            heuristic_opening_for_crowd(iteration->model, stocked.agents[i].opening, players);
    Simulation before = simulation_run(iteration->scratch, &iteration->joint, sample),
               after = simulation_run(iteration->scratch, &stocked, sample);
    if (simulation_score(iteration->scratch, &after, -1, &before).value <= 0) return;
    iteration->joint = stocked;
    for (int i = 0; i < players; i++)
        iteration->current[i].heuristic.opening = iteration->current[i].agent.opening =
            stocked.agents[i].opening;
}

static void iterate(Iteration *iteration) {
    int players = iteration->joint.players;
    for (HeuristicKind kind = 0; kind < HEURISTIC_SHARING; kind++)
        iteration->common[kind] = reply_of(iteration, kind, NULL);
    double table_bytes = iteration->common[HEURISTIC_ALONE].agent.policy.table->bytes;
    iteration->spare_tables = (int)fmin(players, PLANNED_BYTES / table_bytes - 3);
    assign_first_heuristics(iteration);
    publish(iteration, iteration->scratch, sample_of(iteration, INTERIM_STREAM, SEARCH_GAMES));

    iteration->turns = (MOST_ROUNDS + 1) * players;
    for (int turn = 1, unchanged = 0; turn <= MOST_ROUNDS * players && unchanged < players; turn++)
        unchanged = take_turn(iteration, turn % players, (turn - 1) / players) ? 1 : unchanged + 1;
    iteration->turns_taken = MOST_ROUNDS * players;
    Simulation final = publish(iteration, iteration->budget, sample_of(iteration, FINAL_STREAM, FINAL_GAMES));
    for (int i = 0; i < players; i++) measure_regret(iteration, i, &final);
}

static const void *iterate_for_memo(CaravanBudget *home, const void *argument) {
    Iteration *iteration = *(Iteration *const *)argument;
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
    if (iteration->solution->estimates.samples) return;
    for (int i = 0; i < iteration->joint.players; i++)
        iteration->joint.agents[i] =
            heuristic_agent(iteration->budget, iteration->model, &estimates->heuristics[i], true);
    *iteration->solution = (JointSolution){*estimates, iteration->joint};
}

const JointSolution *iteration_run(CaravanBudget *budget, const Model *model, bool cooperative,
                                   uint64_t seed) {
    Iteration iteration = {budget, budget_scratch(budget),        model,
                           seed,   NEW(budget, JointSolution, 1), {model, model->players, cooperative}};
    CaravanStop stopped = budget_try(budget, obtain, &iteration);
    iteration.solution->stopped = stopped;
    budget_clear(iteration.scratch);
    return iteration.solution;
}

double joint_solution_regret(const JointSolution *solution) {
    double greatest = 0;
    for (int i = 0; i < solution->joint.players; i++) {
        double regret = solution->estimates.figures[i].regret.value;
        if (isnan(regret) || regret > greatest) greatest = regret;
    }
    return greatest;
}
