#include "advice/options.h"

#include <math.h>

int options_list(CaravanBudget *budget, const CaravanLevel *level, int place, CaravanSky sky,
                 CaravanOption **options) {
    int count = level_choice_count(level, place, sky);
    *options = NEW(budget, CaravanOption, count);
    for (int i = 0; i < count; i++) {
        CaravanStep step = level_choice(level, place, i);
        (*options)[i] = (CaravanOption){.action = step.action, .place = step.place};
    }
    return count;
}

void options_rank(CaravanBudget *budget, CaravanAdvice *advice, CaravanOption *options, int count, int best) {
    advice->alternatives = NEW(budget, CaravanOption *, count);
    advice->best = &options[best];
    for (CaravanOption *option = options; option < options + count; option++) {
        if (option == advice->best) continue;
        int at = advice->alternative_count++;
        for (; at > 0 && !isnan(option->objective) &&
               !(advice->alternatives[at - 1]->objective >= option->objective);
             at--)
            advice->alternatives[at] = advice->alternatives[at - 1];
        advice->alternatives[at] = option;
    }
}
