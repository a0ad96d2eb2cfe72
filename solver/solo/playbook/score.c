/* A playbook's exact worth. It is first evaluated on credit, which has far fewer states, and is the same
 * playbook as long as the funds never cut a purchase short. */
#include "solo/forecast/score.h"
#include "play/playbook.h"
#include "solo/table/table.h"

typedef struct {
    Navigator navigator;
    const CaravanPlaybook *playbook;
} Follower;

static void follow(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const Follower *follower = context;
    Step step = playbook_decide(&follower->navigator, follower->playbook, day + 1, seen->place, sky,
                                (Pair){seen->water, seen->food}, seen->purse, &move->buy);
    move->step.action = step.action;
    move->step.place = step.place;
}

static CaravanScore *score(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    playbook_check(budget, model, playbook);
    CaravanBudget *scratch = budget_scratch(budget);
    Follower follower = {.navigator = navigator_open(scratch, model, playbook), .playbook = playbook};
    CaravanStep opening = {.action = CARAVAN_START, .place = model->start, .buy = playbook->buy};
    CaravanScore *result =
        score_strategy(budget, model, &opening,
                       (Strategy){.decide = follow, .context = &follower, .first.purse = ANY_FUNDS});
    budget_clear(scratch);
    return result;
}

CaravanError caravan_score_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                    const CaravanPlaybook *playbook, CaravanScore **result) {
    RETURN_GUARDED(budget, *result = score(budget, model_compile_solo(budget, level), playbook));
}
