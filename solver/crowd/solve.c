#include "crowd/solve.h"

#include "core/play.h"
#include "core/reason.h"
#include "crowd/tournament.h"
#include "forecast/contender.h"

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    const CaravanReason *reason;
} Inquiry;

/* Without villages, a crowd cannot guarantee what a player alone cannot. With them, the boxes that a crowd
 * burns might make room for others, so only the calendar is proof. */
static void seek_why_hopeless(void *context) {
    Inquiry *inquiry = context;
    const CaravanLevel *level = inquiry->level;
    inquiry->reason = reason_of_worst_timing(inquiry->budget, level);
    for (int region = 0; region < caravan_map_regions(level->map); region++)
        if (inquiry->reason || level->village[region]) return;
    CaravanBudget *room = budget_scratch(inquiry->budget);
    Seat seat = style_seat(room, level, &(Style){STYLE_DIRECT}, false);
    if (isinf(contender_opening(&seat.policy, level->rules->initial_funds).value))
        inquiry->reason = contender_why_hopeless(inquiry->budget, &seat.policy);
    budget_clear(room);
}

/* True if that leaves nothing more to do. */
static bool rule_out(CaravanBudget *budget, const CaravanLevel *level, CaravanRivalry *result) {
    Inquiry inquiry = {budget, level};
    CaravanStop stopped = budget_try(budget, seek_why_hopeless, &inquiry);
    result->stopped = stopped;
    result->reason = inquiry.reason;
    if (result->reason) result->status = CARAVAN_INFEASIBLE;
    return stopped || result->reason;
}

void crowd_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                 const CaravanSky *skies, uint64_t seed, CaravanRivalry *result) {
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "symmetric needs known weather. Use nash or cooperative.");
    if (climate_is_worst_case(level) && rule_out(budget, level, result)) return;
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
