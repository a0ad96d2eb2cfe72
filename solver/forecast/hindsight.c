/* The known-weather optimum, averaged over sampled weather. */
#include "base/parallel.h"
#include "core/climate.h"
#include "core/estimate.h"
#include "known/solve.h"

enum { SAMPLES = 2000, SAMPLES_A_REPORT = 100 };

typedef struct {
    const CaravanLevel *level;
    uint64_t seed;
    int first;
    double *optima;
} Survey;

static void solve_sample(CaravanBudget *budget, void *context, int index) {
    Survey *survey = context;
    CaravanLevel *level = level_copy(budget, survey->level);
    CaravanSky *skies = NEW(budget, CaravanSky, level_days(level));
    Random random = random_stream(survey->seed, (uint64_t)survey->first + (uint64_t)index + 1);
    climate_draw(level, &random, skies);
    *level->weather = (CaravanWeather){CARAVAN_WEATHER_KNOWN, skies, level_days(level)};
    const CaravanSolution *solution = known_solve(budget, level);
    budget_resume_stop(budget, solution->stopped);
    CaravanMoney giving_up = level->rules->initial_funds - level->rules->failure_penalty;
    survey->optima[survey->first + index] =
        caravan_coins(solution->play ? max64(solution->play->payoff, giving_up) : giving_up);
}

static CaravanHindsight *measure(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed) {
    level_check_solo(budget, level);
    if (climate_is_worst_case(level))
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/extras",
                    "The worst case has no odds to average over. Give probabilities.");
    int samples = climate_is_certain(level) ? 1 : SAMPLES;
    Survey survey = {level, seed, 0, NEW(budget, double, samples)};
    for (; survey.first < samples; survey.first += SAMPLES_A_REPORT) {
        budget_progress(budget, "hindsight", (double)survey.first / samples);
        parallel_for(budget, min_int(SAMPLES_A_REPORT, samples - survey.first), solve_sample, &survey);
    }
    CaravanHindsight hindsight = {samples, estimate_mean(survey.optima, samples)};
    return COPY(budget, CaravanHindsight, &hindsight, 1);
}

CaravanError caravan_hindsight(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                               CaravanHindsight **hindsight) {
    RETURN_GUARDED(budget, *hindsight = measure(budget, level, seed));
}
