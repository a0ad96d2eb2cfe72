/* What a player would earn on average who knew all the weather beforehand.
 *
 * It draws a weather for the whole game, solves that as known weather, and averages over many draws. What
 * this gains over the best policy is the value of perfect information. */
#include "solo/hindsight.h"

#include "base/estimate.h"
#include "base/parallel.h"
#include "model/steps.h"
#include "model/variants.h"
#include "solo/known.h"

/* A fixed purchase needs the forward program, which takes far longer than the search. */
enum { SAMPLES = 2000, SAMPLES_AFTER_A_PURCHASE = 200, SAMPLES_A_REPORT = 100 };

typedef struct {
    const Model *model;
    Restriction restriction;
    uint64_t seed;
    int first;
    double *optima;
} Sampling;

static void solve_sample(CaravanBudget *budget, void *context, int index) {
    Sampling *sampling = context;
    const Model *model = sampling->model;
    CaravanSky *skies = NEW(budget, CaravanSky, model->days);
    Random random = random_stream(sampling->seed, (uint64_t)sampling->first + (uint64_t)index + 1);
    weather_draw(&model->weather, &random, skies);
    const KnownSolution *solution = known_solve_restricted(
        budget, model_with_known_weather(budget, model, skies), &sampling->restriction);
    budget_resume_stop(budget, solution->stopped);
    const Player *buyer = sampling->restriction.buyer;
    CaravanMoney giving_up = model_failure(model, buyer ? buyer->funds : model->funds);
    sampling->optima[sampling->first + index] =
        caravan_coins(solution->play ? max64(solution->play->payoff, giving_up) : giving_up);
}

const CaravanHindsight *hindsight_measure(CaravanBudget *budget, const Model *model,
                                          const CaravanOptions *options) {
    Restriction restriction = restriction_of(budget, model, options);
    int samples = budget_samples(budget, restriction.buyer ? SAMPLES_AFTER_A_PURCHASE : SAMPLES);
    if (weather_is_certain(&model->weather)) samples = 1;
    Sampling sampling = {.model = model,
                         .restriction = restriction,
                         .seed = options->seed,
                         .first = 0,
                         .optima = NEW(budget, double, samples)};
    for (; sampling.first < samples; sampling.first += SAMPLES_A_REPORT) {
        budget_progress(budget, "hindsight", (double)sampling.first / samples);
        parallel_for(budget, min_int(SAMPLES_A_REPORT, samples - sampling.first), solve_sample, &sampling);
    }
    CaravanHindsight hindsight = {.samples = samples, .clairvoyant = estimate_mean(sampling.optima, samples)};
    return COPY(budget, CaravanHindsight, &hindsight, 1);
}
