#include "model/shops.h"

#include "model/ending.h"

bool model_has_any_shop(const Model *model) {
    for (int place = 0; place < model->places; place++)
        if (model_has_shop(model, place) && !model_is_over(model, place)) return true;
    return false;
}
