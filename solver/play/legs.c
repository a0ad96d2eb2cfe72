/* Sums a ledger up as legs: runs of travel, waiting and mining, and calls at shops. */
#include "play/play.h"

static CaravanLeg *add_leg(CaravanBudget *budget, CaravanPlay *play, CaravanLegKind kind, int day) {
    CaravanLeg *leg = NEW(budget, CaravanLeg, 1);
    *leg = (CaravanLeg){.kind = kind, .first_day = day, .last_day = day};
    return play->legs[play->leg_count++] = leg;
}

static void add_action(CaravanBudget *budget, const Model *model, CaravanPlay *play, const CaravanRow *row,
                       int day) {
    static const CaravanLegKind kinds[ACTIONS] = {[CARAVAN_STAY] = CARAVAN_LEG_WAIT,
                                                  [CARAVAN_MOVE] = CARAVAN_LEG_TRAVEL,
                                                  [CARAVAN_MINE] = CARAVAN_LEG_MINE};
    CaravanLegKind kind = kinds[row->step->action];
    CaravanLeg *leg = play->legs[play->leg_count - 1];
    if (leg->kind != kind) leg = add_leg(budget, play, kind, day);
    leg->last_day = day;
    leg->used = pair_add(leg->used, row->used);
    leg->income += row->income;
    for (int i = 0; i < model->item_count; i++) {
        leg->used_items[i] += row->step->use == i + 1;
        if (kind == CARAVAN_LEG_MINE)
            leg->mined_items[i] += model_site(model, row->step->place)->yield.count[i];
    }
}

static bool mines_between(const CaravanPlay *play, int first_day, int last_day) {
    for (int day = first_day; day <= last_day; day++)
        if (play->rows[day]->step->action == CARAVAN_MINE) return true;
    return false;
}

static CaravanVisit classify_visit(const CaravanPlay *play, int day) {
    if (!mines_between(play, day + 1, play->days - 1)) return CARAVAN_VISIT_TERMINAL;
    return mines_between(play, 1, day) ? CARAVAN_VISIT_CYCLE : CARAVAN_VISIT_FRONT;
}

static bool calls_at_shop(const Model *model, int day, const CaravanRow *row) {
    const CaravanStep *step = row->step;
    bool enters_village = step->action == CARAVAN_MOVE && model_has_shop(model, day, step->place) &&
                          !row->lost && !model_arrives(model, step->action, step->place);
    return step->action == CARAVAN_START || enters_village || !pair_is_zero(step->buy);
}

void play_add_legs(CaravanBudget *budget, const Model *model, CaravanPlay *play) {
    play->legs = NEW(budget, CaravanLeg *, 2 * play->days);
    for (int day = 0; day < play->days; day++) {
        const CaravanRow *row = play->rows[day];
        if (day) add_action(budget, model, play, row, day);
        if (!calls_at_shop(model, day, row)) continue;
        CaravanLeg *leg = add_leg(budget, play, CARAVAN_LEG_BUY, day);
        leg->bought = row->step->buy;
        items_write(items_read(model, row->step->buy_items), leg->bought_items);
        leg->spent = row->spent;
        if (day) leg->visit = classify_visit(play, day);
    }
}
