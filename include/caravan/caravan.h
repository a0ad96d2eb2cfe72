/* libcaravan: solvers for Crossing the Desert. base.h has the rules that hold for every call. */
#ifndef CARAVAN_H
#define CARAVAN_H

#include "advise.h"
#include "forecast.h"
#include "known.h"
#include "rivals.h"

#endif
