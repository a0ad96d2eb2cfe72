/* libcaravan: solvers for Crossing the Desert. base.h has the rules that hold for every call. */
#ifndef CARAVAN_H
#define CARAVAN_H

#include "advise.h"
#include "alternatives.h"
#include "forecast.h"
#include "games.h"
#include "generate.h"
#include "known.h"
#include "own_rules.h"
#include "playbook.h"
#include "restriction.h"
#include "rivals.h"
#include "routes.h"

#endif
