#include "advice/options.h"

#include <math.h>

int options_list(CaravanBudget *budget, const Model *model, int day, int place, Items items, CaravanSky sky,
                 Step **steps) {
    *steps = NEW(budget, Step, model_most_steps(model, place));
    int count = 0;
    Step step;
    FOR_EACH_STEP (step, model, day, sky, place)
        if (!step.item || items.count[step.item - 1]) (*steps)[count++] = step;
    return count;
}

void options_rank(CaravanBudget *budget, CaravanAdvice *advice, CaravanChoice *options, int count, int best) {
    advice->alternatives = NEW(budget, CaravanChoice *, count);
    advice->alternative_count = 0;
    advice->best = &options[best];
    for (CaravanChoice *option = options; option < options + count; option++) {
        if (option == advice->best) continue;
        int at = advice->alternative_count++;
        for (; at > 0 && !isnan(option->objective) &&
               !(advice->alternatives[at - 1]->objective >= option->objective);
             at--)
            advice->alternatives[at] = advice->alternatives[at - 1];
        advice->alternatives[at] = option;
    }
}
