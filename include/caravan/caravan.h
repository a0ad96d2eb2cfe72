/* libcaravan: solvers for Crossing the Desert. base.h has the rules that hold for every call. */
#ifndef CARAVAN_H
#define CARAVAN_H

#include "advise.h"
#include "audit.h"
#include "choices.h"
#include "games.h"
#include "generate.h"
#include "host.h"
#include "own_rules.h"
#include "routes.h"
#include "solve.h"
#include "teams.h"

#endif
