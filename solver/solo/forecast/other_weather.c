/* What a policy earns if the weather is not as it believes.
 *
 * A policy lives only as long as its table, and a solve may go through several. So the solve is repeated,
 * which finds the same policies in the same order, and the one with the answer's worth is scored while its
 * table is in hand. The policy goes on remembering the weather in its own way, which the note holds. */
#include "solo/forecast/other_weather.h"

#include "play/restriction.h"
#include "solo/forecast/optimise.h"
#include "solo/forecast/straight.h"
#include "solo/table/table.h"

typedef struct {
    const Model *model;
    const CaravanSolution *solution;
    const Model *others;
    bool is_done;
    Optimum optimum;
    CaravanBudget *scratch; /* these three are of the policy in hand */
    const FirstDay *first;
    const Strategy *strategy;
} Scorer;

static Observation as_believed(const Observation *seen) {
    Observation believed = *seen;
    believed.memory = seen->note;
    return believed;
}

static void decide(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const Scorer *scorer = context;
    Observation believed = as_believed(seen);
    scorer->strategy->decide(scorer->strategy->context, day, &believed, sky, move);
    move->note = weather_after(&scorer->model->weather, believed.memory, sky);
}

static void prepare(CaravanBudget *budget, const void *context, int day) {
    const Strategy *strategy = ((const Scorer *)context)->strategy;
    if (strategy->prepare) strategy->prepare(budget, strategy->context, day);
}

static CaravanMoney trim_purse(const void *context, int day, const Observation *seen) {
    const Strategy *strategy = ((const Scorer *)context)->strategy;
    Observation believed = as_believed(seen);
    return strategy->trim_purse ? strategy->trim_purse(strategy->context, day, &believed) : seen->purse;
}

static Evaluation evaluate_from(const Scorer *scorer, const Model *model, CaravanMoney purse) {
    Strategy strategy = {.decide = decide,
                         .prepare = prepare,
                         .trim_purse = trim_purse,
                         .context = scorer,
                         .first = scorer->strategy->first,
                         .first_funds = scorer->strategy->first_funds};
    strategy.first.purse = purse;
    if (scorer->first->policy.table) policy_rewind(scorer->scratch, &scorer->first->policy, 0);
    return evaluate(scorer->scratch, model, &strategy, NULL);
}

static const Watcher *begin(void *context, CaravanBudget *scratch, const FirstDay *first,
                            const Strategy *strategy) {
    Scorer *scorer = context;
    scorer->scratch = scratch;
    scorer->first = first;
    scorer->strategy = strategy;
    return NULL;
}

static void accept(void *context, const Evaluation *own) {
    Scorer *scorer = context;
    if (scorer->is_done || evaluation_worth(scorer->model, own) != scorer->solution->objective.value) return;
    for (int i = 0; i < scorer->solution->score_count; i++) {
        Model model = *scorer->model;
        model.weather = scorer->others[i].weather;
        Evaluation evaluation = evaluate_from(scorer, &model, scorer->strategy->first.purse);
        /* Weather that the level rules out may find a policy that was safe on credit short of funds. */
        if (evaluation.overspends) evaluation = evaluate_from(scorer, &model, scorer->strategy->first_funds);
        scorer->solution->scores[i]->objective = evaluation_objective(&model, &evaluation);
        scorer->solution->scores[i]->success_probability = evaluation_success(&model, &evaluation);
    }
    scorer->is_done = true;
    scorer->optimum.bound = scorer->solution->objective.value; /* which ends the solve */
}

void forecast_score_on(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                       const CaravanSolution *solution, const Model *others) {
    Restriction restriction = restriction_of(budget, model, options);
    Scorer scorer = {.model = restriction_model(budget, model, &restriction),
                     .solution = solution,
                     .others = others,
                     .optimum = {.objective = NAN, .bound = caravan_coins(model_ceiling(model))}};
    Client client = {.context = &scorer, .begin = begin, .accept = accept};
    Origin origin = origin_of_day_0(scorer.model, restriction.buyer);
    go_straight(budget, scorer.model, origin, &client);
    if (!scorer.is_done) optimise(budget, scorer.model, origin, &client, &scorer.optimum);
    budget_insist(budget, scorer.is_done, "a solve finds the same policy again");
}
