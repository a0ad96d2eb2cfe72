#include "solo/forecast/score.h"

#include "play/play.h"
#include "solo/table/table.h"

static CaravanViolation *first_violation(CaravanBudget *budget, const Model *model, int day,
                                         const Player *player) {
    if (!player->faults) return violation_of_absence(budget, model, day, player->place);
    return violation_of_fault(budget, model, day, player, (Fault)__builtin_ctz(player->faults));
}

/* Plays the failing day again, with the referee's whole row this time. */
static CaravanViolation *explain(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                                 const Failure *failure) {
    Player player = {0};
    observe_player(&failure->seen, &player);
    Move move = {0};
    strategy->decide(strategy->context, failure->day, &failure->seen, failure->sky, &move);
    if (move.resigns) return first_violation(budget, model, failure->day, &player);
    player.stock = pair_add(player.stock, move.buy);
    player.step = move.step;
    referee_act(model, failure->day + 1, failure->sky, &player, 1);
    referee_buy(model, failure->day + 1, &player, 1);
    return first_violation(budget, model, failure->day + 1, &player);
}

static CaravanScore score_of(CaravanBudget *budget, double objective, double success,
                             CaravanViolation *failure) {
    return (CaravanScore){.objective = objective,
                          .success_probability = success,
                          .violation_count = failure != NULL,
                          .violations = COPY(budget, CaravanViolation *, &failure, 1)};
}

static CaravanScore score_after(CaravanBudget *budget, const Model *model, const Player *buyer,
                                Strategy strategy) {
    strategy.first = (Observation){.place = buyer->place,
                                   .water = (int32_t)buyer->stock.water,
                                   .food = (int32_t)buyer->stock.food,
                                   .note = strategy.first.note,
                                   .items = buyer->items,
                                   .purse = strategy.first.purse == ANY_FUNDS ? ANY_FUNDS : buyer->funds};
    strategy.first_funds = buyer->funds;
    Evaluation evaluation = evaluate(budget, model, &strategy, NULL);
    if (evaluation.overspends) {
        strategy.first.purse = buyer->funds;
        evaluation = evaluate(budget, model, &strategy, NULL);
    }
    bool is_worst_case = model->weather.is_worst_case;
    return score_of(budget, is_worst_case ? evaluation.guaranteed : evaluation.expected,
                    is_worst_case ? !evaluation.can_fail : evaluation.success,
                    evaluation.can_fail ? explain(budget, model, &strategy, &evaluation.likeliest_failure)
                                        : NULL);
}

CaravanScore *score_strategy(CaravanBudget *budget, const Model *model, const CaravanStep *opening,
                             Strategy strategy) {
    Player player = referee_new_player(model);
    player.step = *opening;
    referee_buy(model, 0, &player, 1);
    bool has_arrived = player.fate == CARAVAN_ARRIVED;
    CaravanScore *score = NEW(budget, CaravanScore, 1);
    if (player.fate == CARAVAN_PLAYING && model->days)
        *score = score_after(budget, model, &player, strategy);
    else
        *score = score_of(budget, caravan_coins(referee_payoff(model, &player)), has_arrived,
                          has_arrived ? NULL : first_violation(budget, model, 0, &player));
    return score;
}
