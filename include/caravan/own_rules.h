/* A level's own rules, beyond the contest's. docs/rules.md explains each of them. */
#ifndef CARAVAN_OWN_RULES_H
#define CARAVAN_OWN_RULES_H

#include "level.h"

typedef struct CaravanOwnRules {
    bool failure_forfeits; /* whether a player who fails loses the funds in hand */
} CaravanOwnRules;

/* The level's own rules, for the caller to fill in. The first call makes them, and they then change nothing. */
CaravanError caravan_level_own_rules(CaravanBudget *budget, CaravanLevel *level, CaravanOwnRules **own);

#endif
