/* Plays the plans in replies through the tests' own referee. */
#ifndef TESTS_COMBINATIONS_REPLAY_H
#define TESTS_COMBINATIONS_REPLAY_H

#include "combinations/trial.h"

/* A row with `action`, `region` and so on: one of a plan, or a piece of advice. */
CaravanStep step_of(Trial *trial, const json_t *row);
const CaravanPlan *plan_of(Trial *trial, const json_t *rows);

/* The level's known weather, or else that of the reply's game. */
const CaravanSky *skies_of(Trial *trial, const json_t *reply);

/* Plays a plan for each player, from the day that the first traveller stands on. Where `shown` is given, it
 * has each player's part of a reply, whose ledger and outcome must be those of the game. */
void replay(Trial *trial, const CaravanSky *skies, const CaravanPlan *const *plans, Traveller *travellers,
            const json_t *const *shown);

/* The same from day 0. */
void replay_game(Trial *trial, const CaravanSky *skies, const CaravanPlan *const *plans,
                 Traveller *travellers, const json_t *const *shown);

/* A plan that a solver made may run out of supplies, but it never cheats or fails on day 0. */
void check_legal(Trial *trial, const CaravanPlan *plan, const Traveller *traveller);

/* Replays the games of a reply of /solve, here and through /simulate. Returns each player's payoff. */
const double *check_games(Trial *trial, const json_t *reply);

#endif
