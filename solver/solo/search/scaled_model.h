/* A model's numbers as the search uses them: whole numbers that rank plans by one comparison.
 *
 * The money unit is the largest amount that divides all of the level's money. A score is money counted in
 * those units, times `unit_score`, and a plan scores its final funds less its arrival day. With a unit of
 * 5 coins and a unit score of 186, arriving on day 24 with 10470 coins scores 2094 * 186 - 24. The unit
 * score is more than the deadline, so the best score is the richest plan, and of those the earliest. */
#ifndef SOLVER_SOLO_SEARCH_SCALED_MODEL_H
#define SOLVER_SOLO_SEARCH_SCALED_MODEL_H

#include "model/steps.h"

typedef int64_t Score;
#define NO_SCORE (INT64_MIN / 2)

typedef struct {
    bool possible; /* false if the sky forbids it, or full packs would not cover it */
    Pair use;
    int64_t kg;
    Score income;
} ActionCost;

typedef struct {
    int days;
    const CaravanSky *skies;
    CaravanMoney money_unit;
    int64_t unit_score; /* the score of one money unit */
    int64_t load;
    Pair weight, capacity;
    Score funds;
    Pair base, village; /* prices */
    Pair saving;        /* what a box bought on day 0 saves against a village */
    Score base_step;    /* all that day 0 can spend is a multiple of it */
    ActionCost action_costs[CARAVAN_MAX_SKIES][ACTIONS];
} ScaledModel;

ScaledModel scaled_model_of(CaravanBudget *budget, const Model *model);

/* What an action takes on a day, counted from 1. */
static inline const ActionCost *scaled_action(const ScaledModel *scaled, int day, CaravanAction action) {
    return &scaled->action_costs[scaled->skies[day - 1]][action];
}

/* The highest final funds that a plan of at most this score can have. */
CaravanMoney score_to_money(const ScaledModel *scaled, Score score);

#endif
