#include "model/steps.h"

int model_calm_days(const Model *model) {
    int calm = 0;
    for (int day = 0; day < model->days; day++) calm += !model_halts(model, model->weather.known[day]);
    return calm;
}

Pair model_heaviest_use(const Model *model, CaravanSky sky, int crowd) {
    return pair_max(pair_times(model_usual_use(model, sky, CARAVAN_MOVE), crowd),
                    model_usual_use(model, sky, CARAVAN_MINE));
}

Pair model_daily_supplies(const Model *model) {
    return pair_max(model->rules.consumption[CARAVAN_SUNNY], model->rules.consumption[CARAVAN_HOT]);
}
