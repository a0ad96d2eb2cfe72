/* Whether a player has arrived, and what an ending is worth. */
#ifndef SOLVER_MODEL_ENDING_H
#define SOLVER_MODEL_ENDING_H

#include "model/items.h"

/* The region to reach, for messages and for walks on the map. Ask model_arrives() whether a game is over. */
static inline int model_destination(const Model *model) {
    return model->rules.end;
}

/* Whether a day with this action that ends in this place finishes the game. */
static inline bool model_arrives(const Model *model, CaravanAction action, int place) {
    return place == model->rules.end && (action == CARAVAN_MOVE || !model->rules.is_round_trip);
}

/* The fewest moves that are left to make after one into this place. */
static inline int model_to_end_after(const Model *model, int place) {
    return model_arrives(model, CARAVAN_MOVE, place) ? 0 : model->to_end[place];
}

/* Whether a player who stands in this place has finished. */
static inline bool model_is_over(const Model *model, int place) {
    return model_arrives(model, CARAVAN_STAY, place);
}

/* What a box that is left fetches on arrival. */
static inline Pair model_refund_price(const Model *model) {
    return model->rules.refund_price;
}

/* What arriving with this stock adds to a player's funds. */
static inline CaravanMoney model_refund(const Model *model, Pair stock) {
    return pair_dot(model->rules.refund_price, stock);
}

/* Whether a player who fails loses the funds in hand. */
static inline bool model_forfeits(const Model *model) {
    return model->rules.forfeits;
}

/* The payoff of a player who fails with these funds in hand. */
static inline CaravanMoney model_failure(const Model *model, CaravanMoney funds) {
    return (model->rules.forfeits ? 0 : funds) - model->rules.penalty;
}

/* The same in coins, for mean funds. */
static inline double model_mean_failure(const Model *model, double funds) {
    return (model->rules.forfeits ? 0 : funds) - caravan_coins(model->rules.penalty);
}

/* The most that mining can add in the days after `day`. */
static inline CaravanMoney model_most_income(const Model *model, int day) {
    const Rules *rules = &model->rules;
    return min64((model->days - day) * rules->best_income,
                 (model->days - day) * rules->lasting_income + rules->windfall);
}

/* A figure that no player's final funds can pass, known without any search. */
CaravanMoney model_ceiling(const Model *model);

#endif
