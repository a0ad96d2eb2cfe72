#include "rivals/unknown/solve.h"

#include "model/reason.h"
#include "play/play.h"
#include "rivals/unknown/tournament.h"
#include "solo/table/candidate.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanReason *reason;
} Inquiry;

/* Without villages, a crowd cannot guarantee what a player alone cannot. With them, the boxes that a crowd
 * burns might make room for others, so only the calendar is proof. */
static void seek_why_hopeless(void *context) {
    Inquiry *inquiry = context;
    const Model *model = inquiry->model;
    inquiry->reason = reason_of_worst_timing(inquiry->budget, model);
    for (int region = 0; region < caravan_map_regions(model->map); region++)
        if (inquiry->reason || model_has_shop(model, region)) return;
    CaravanBudget *room = budget_scratch(inquiry->budget);
    Seat seat = style_seat(room, model, &(Style){STYLE_DIRECT}, false);
    if (isinf(candidate_opening(&seat.policy, model->funds).value))
        inquiry->reason = candidate_why_hopeless(inquiry->budget, &seat.policy);
    budget_clear(room);
}

/* True if that leaves nothing more to do. */
static bool rule_out(CaravanBudget *budget, const Model *model, CaravanRivalry *result) {
    Inquiry inquiry = {budget, model};
    CaravanStop stopped = budget_try(budget, seek_why_hopeless, &inquiry);
    result->stopped = stopped;
    result->reason = inquiry.reason;
    if (result->reason) result->status = CARAVAN_INFEASIBLE;
    return stopped || result->reason;
}

void crowd_solve(CaravanBudget *budget, const Model *model, CaravanConcept concept, const CaravanSky *skies,
                 uint64_t seed, CaravanRivalry *result) {
    if (concept == CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "symmetric needs known weather. Use nash or cooperative.");
    if (model->weather.is_worst_case && rule_out(budget, model, result)) return;
    const Lineup *lineup = tournament_run(budget, model, concept == CARAVAN_COOPERATIVE, seed);
    result->stopped = lineup->stopped;
    if (!lineup->standings.samples) return;
    int count = lineup->team.players;
    CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    trials_plans(budget, &lineup->team, skies, plans);
    play_together(budget, model, skies, (const CaravanPlan *const *)plans, count, plays);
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
