/* A playbook's exact worth. It is first evaluated on credit, which has far fewer states, and is the same
 * playbook as long as the funds never cut a purchase short. */
#include "solo/playbook/score.h"

#include "play/play.h"
#include "play/playbook.h"
#include "solo/forecast/score.h"
#include "solo/table/table.h"

typedef struct {
    Navigator navigator;
    const CaravanPlaybook *playbook;
    int most_sandstorms; /* the note counts them up to this */
} Follower;

static void follow(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const Follower *follower = context;
    State state = observed_state(day, seen);
    state.memory = seen->note;
    move->note = min_int(seen->note + (sky == CARAVAN_SANDSTORM), follower->most_sandstorms);
    Step step = playbook_decide(&follower->navigator, follower->playbook, state, sky, &move->buy);
    move->step.action = step.action;
    move->step.place = step.location;
    move->step.use = step.item;
}

static CaravanScore *score(CaravanBudget *budget, const Model *model, const CaravanPlaybook *playbook) {
    CaravanBudget *scratch = budget_scratch(budget);
    Follower follower = {.navigator = navigator_open(scratch, model, playbook),
                         .playbook = playbook,
                         .most_sandstorms = playbook_most_sandstorms(playbook)};
    CaravanStep opening = playbook_opening(model, playbook);
    CaravanScore *result =
        score_strategy(budget, model, &opening,
                       (Strategy){.decide = follow, .context = &follower, .first.purse = ANY_FUNDS});
    budget_clear(scratch);
    return result;
}

CaravanPlaybookResult *playbook_score(CaravanBudget *budget, const Model *model,
                                      const CaravanPlaybook *playbook, const CaravanSky *skies) {
    playbook_check(budget, model, playbook);
    CaravanPlaybookResult *result = NEW(budget, CaravanPlaybookResult, 1);
    result->sentences = playbook_describe(budget, model, playbook);
    if (skies || model->weather.is_known)
        result->play = playbook_play(budget, model, playbook, play_skies(budget, model, skies));
    result->score = score(budget, model, playbook);
    return result;
}

CaravanError caravan_score_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                    const CaravanPlaybook *playbook, const CaravanSky *skies,
                                    CaravanPlaybookResult **result) {
    RETURN_GUARDED(budget,
                   *result = playbook_score(budget, model_compile_solo(budget, level), playbook, skies));
}
