/* What the library does with arguments that the wire format could never give it. */
#include "support/ask.h"
#include "support/levels.h"

static CaravanLevel *built_in(CaravanBudget *budget, int number) {
    return level_from_json(budget, text_of("{\"level\": %d}", number));
}

TEST(missing_or_unknown_weather_is_refused) {
    CaravanBudget *budget = new_budget();
    CaravanLevel *level = built_in(budget, 3);
    CaravanSky odd[CARAVAN_MAX_DAYS] = {[2] = (CaravanSky)CARAVAN_SKIES};
    const CaravanSky *const cases[] = {NULL, odd};
    CaravanPlan *plan;
    assert_int_equal(caravan_plan_new(budget, 5, &plan), CARAVAN_OK);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CaravanForecast *forecast;
        CaravanRivalry *rivalry;
        CaravanPlay *play;
        CaravanAudit *audit;
        level->players = 1;
        assert_int_equal(caravan_solve_forecast(budget, level, cases[i], 0, false, &forecast),
                         CARAVAN_BAD_VALUE);
        assert_int_equal(caravan_simulate(budget, level, cases[i], (const CaravanPlan *[]){plan}, &play),
                         CARAVAN_BAD_VALUE);
        assert_int_equal(caravan_audit(budget, level, cases[i], &(CaravanEntry){0}, 1, &audit),
                         CARAVAN_BAD_VALUE);
        level->players = 2;
        assert_int_equal(caravan_solve_rivals(budget, level, CARAVAN_NASH, cases[i], 0, &rivalry),
                         CARAVAN_BAD_VALUE);
        assert_string_equal(caravan_budget_problem(budget)->field, "/options/weather");
    }
}

TEST(values_outside_an_enumeration_are_refused) {
    CaravanBudget *budget = new_budget();
    CaravanLevel *level = built_in(budget, 5);
    CaravanRivalry *rivalry;
    assert_int_equal(caravan_solve_rivals(budget, level, (CaravanConcept)3, NULL, 0, &rivalry),
                     CARAVAN_BAD_VALUE);
    level->weather->form = (CaravanWeatherForm)3;
    assert_int_equal(caravan_level_check(budget, level), CARAVAN_BAD_VALUE);
    *level->weather = (CaravanWeather){.form = CARAVAN_WEATHER_KNOWN, .known_days = 10};
    assert_int_equal(caravan_level_check(budget, level), CARAVAN_BAD_VALUE);
}
