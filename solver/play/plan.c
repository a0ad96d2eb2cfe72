#include "play/play.h"

CaravanPlan *plan_new(CaravanBudget *budget, int length) {
    CaravanPlan *plan = NEW(budget, CaravanPlan, 1);
    *plan = (CaravanPlan){.length = length, .steps = NEW(budget, CaravanStep, length)};
    plan->steps[0].action = CARAVAN_START;
    return plan;
}

CaravanPlan *plan_copy(CaravanBudget *budget, const CaravanPlan *plan, int length) {
    CaravanPlan *copy = plan_new(budget, length);
    for (int day = 0; day < length; day++) copy->steps[day] = plan->steps[day];
    return copy;
}

bool plans_are_equal(const CaravanPlan *a, const CaravanPlan *b) {
    for (int day = 0; day < min_int(a->length, b->length); day++) {
        const CaravanStep *x = &a->steps[day], *y = &b->steps[day];
        if (x->action != y->action || x->place != y->place || x->use != y->use ||
            !pair_is_zero(pair_sub(x->buy, y->buy)) ||
            memcmp(x->buy_items, y->buy_items, sizeof x->buy_items) != 0)
            return false;
    }
    return a->length == b->length;
}

static const char *item_error(const Model *model, const CaravanStep *step, int day) {
    if (!day && step->use) return N_("No item can be used on day 0. Leave use out.");
    if (step->use < 0 || step->use > model->item_count) return N_("Use one of the level's items, or none.");
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        if (i >= model->item_count && step->buy_items[i]) return N_("Buy only items that the level has.");
        if (step->buy_items[i] < 0 || step->buy_items[i] > INT16_MAX)
            return N_("Buy from 0 to 32767 units of each item.");
    }
    return NULL;
}

static const char *step_error(const Model *model, const CaravanStep *step, int day) {
    if (day ? (unsigned)step->action >= ACTIONS : step->action != CARAVAN_START)
        return N_("Use the action start on day 0, and stay, move or mine after it.");
    if (step->place < 0 || step->place >= model->locations) return N_("Name a place on the map.");
    if (!pair_within((Pair){0, 0}, step->buy) ||
        !pair_within(step->buy, (Pair){CARAVAN_MAX_LOAD, CARAVAN_MAX_LOAD}))
        return N_("Buy from 0 to 1000000 boxes of each good.");
    return model->item_count ? item_error(model, step, day) : NULL;
}

void plan_check(CaravanBudget *budget, const Model *model, const CaravanPlan *plan, const char *field) {
    if (!plan || plan->length < 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "The plan is empty. Begin it with day 0.");
    for (int day = 0; day < plan->length; day++) {
        const char *error = step_error(model, &plan->steps[day], day);
        if (error)
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/%d", field, day), "%s",
                        budget_translate(budget, error));
    }
}
