#include "crowd/solve.h"

#include "core/play.h"
#include "crowd/tournament.h"

void crowd_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                 const CaravanSky *skies, uint64_t seed, CaravanRivalry *result) {
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "symmetric needs known weather. Use nash or cooperative.");
    const Lineup *lineup = tournament_run(budget, level, concept == CARAVAN_COOPERATIVE, seed);
    result->stopped = lineup->stopped;
    if (!lineup->standings.samples) return;
    int count = lineup->team.players;
    CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    trials_plans(budget, &lineup->team, skies, plans);
    play_together(budget, level, skies, (const CaravanPlan *const *)plans, count, plays);
    result->players = NEW(budget, CaravanRival *, count);
    result->regret = lineup_regret(lineup);
    for (int i = 0; i < count; i++) {
        CaravanRival *rival = result->players[i] =
            COPY(budget, CaravanRival, &lineup->standings.figures[i], 1);
        rival->play = plays[i];
    }
    result->player_count = count;
    result->status = CARAVAN_FEASIBLE;
    result->objective = lineup->standings.total;
    result->samples = lineup->standings.samples;
}
