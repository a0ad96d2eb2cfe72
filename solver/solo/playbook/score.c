/* A playbook's exact worth. It is first evaluated on credit, which has far fewer states, and is the same
 * playbook as long as the funds never cut a purchase short. */
#include "play/playbook.h"
#include "solo/table/evaluation.h"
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
    CaravanScore *result = NEW(budget, CaravanScore, 1);
    Player player = referee_new_player(model);
    player.step = (CaravanStep){.action = CARAVAN_START, .place = model->start, .buy = playbook->buy};
    referee_buy(model, 0, &player, 1);
    if (player.fate != CARAVAN_PLAYING) {
        *result = (CaravanScore){.objective = caravan_coins(referee_payoff(model, &player)),
                                 .success_probability = player.fate == CARAVAN_ARRIVED};
        return result;
    }
    CaravanBudget *scratch = budget_scratch(budget);
    Follower follower = {.navigator = navigator_open(scratch, model, playbook), .playbook = playbook};
    Strategy strategy = {.decide = follow,
                         .context = &follower,
                         .first = {.place = player.place,
                                   .water = (int32_t)player.stock.water,
                                   .food = (int32_t)player.stock.food,
                                   .purse = ANY_FUNDS},
                         .first_funds = player.funds};
    Evaluation evaluation = evaluate(scratch, model, &strategy, NULL);
    if (evaluation.overspends) {
        strategy.first.purse = player.funds;
        evaluation = evaluate(scratch, model, &strategy, NULL);
    }
    budget_clear(scratch);
    *result = evaluation_score(model, &evaluation);
    return result;
}

CaravanError caravan_score_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                    const CaravanPlaybook *playbook, CaravanScore **result) {
    RETURN_GUARDED(budget, *result = score(budget, model_compile_solo(budget, level), playbook));
}
