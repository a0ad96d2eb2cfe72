#include "advice/forecast.h"
#include "advice/known.h"
#include "advice/rivals.h"
#include "advice/situation.h"
#include "advice/teams.h"

#include <math.h>

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanSituation *situation;
    int memory;
    CaravanAdvice *advice;
} Question;

static void answer(void *context) {
    const Question *question = context;
    const CaravanSituation *situation = question->situation;
    State state = situation_state(question->budget, question->model, situation, 0, question->memory);
    (question->model->weather.is_known ? advise_known : advise_forecast)(question->budget, question->model,
                                                                         situation, state, question->advice);
}

static CaravanAdvice *advise_alone(CaravanBudget *budget, const Model *model,
                                   const CaravanSituation *situation) {
    Question question = {budget, model, situation, situation_check(budget, model, situation),
                         NEW(budget, CaravanAdvice, 1)};
    if (model_is_over(model, situation->states[0].place))
        budget_fail(budget, CARAVAN_BAD_VALUE, "/state/region",
                    "The game is over once the end is entered. Give another region.");
    if (situation->states[0].fate != CARAVAN_PLAYING)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/state/status",
                    "This player's game is over. Give a state that is playing.");
    question.advice->bound = NAN;
    CaravanStop stopped = budget_try(budget, answer, &question);
    if (stopped) question.advice->stopped = stopped;
    question.advice->regret = NAN;
    return question.advice;
}

static CaravanAdvice *advise(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                             CaravanSituation situation) {
    CaravanState at_start[CARAVAN_MAX_TEAMS];
    for (int i = 0; i < model_entrants(model); i++)
        at_start[i] = (CaravanState){.place = model->start, .funds = model->funds};
    if (!situation.states) situation.states = at_start;
    if (model_entrants(model) == 1) return advise_alone(budget, model, &situation);
    return (model->teams ? advise_teams : advise_rivals)(
        budget, model, options ? options : &(CaravanOptions){0}, &situation);
}

CaravanError caravan_advise(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *options,
                            const CaravanSituation *situation, CaravanAdvice **advice) {
    RETURN_GUARDED(budget, *advice = advise(budget, model_compile(budget, level), options,
                                            situation ? *situation : (CaravanSituation){0}));
}
