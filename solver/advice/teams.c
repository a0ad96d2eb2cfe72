/* Advice for teams, who meet only through the order of return.
 *
 * In known weather they take turns at best replies, until none gains. In unknown weather each gets the advice
 * for one player at the next rank that is free. */
#include "advice/teams.h"

#include "advice/forecast.h"
#include "advice/known.h"
#include "advice/situation.h"
#include "model/variants.h"
#include "solo/forecast/straight.h"
#include "teams/reply.h"

enum { MOST_ROUNDS = 8 };

typedef struct {
    Origin origin;
    int first_alike; /* the first team in the same state; -1 if this one is out of the game */
    Replier replier;
    const CaravanPlan *plan;
} Team;

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanSituation *situation;
    Team teams[CARAVAN_MAX_TEAMS];
    Arrivals arrivals;
    CaravanAdvice *advice;
} Adviser;

static bool are_alike(const Origin *a, const Origin *b) {
    return a->has_bought == b->has_bought && a->state.place == b->state.place &&
           a->state.funds == b->state.funds && pair_is_zero(pair_sub(a->state.stock, b->state.stock)) &&
           items_equal(a->state.items, b->state.items);
}

/* Until it has better advice, a team heads for the end. */
static CaravanChoice *walk_on(const Adviser *adviser, const Origin *origin) {
    const State *state = &origin->state;
    CaravanChoice choice = {.buy = straight_supplies(adviser->model, origin), .objective = NAN};
    if (origin->today != UNSEEN) {
        Step step = straight_step(adviser->model, state->day + 1, origin->today, state->place, 0);
        choice.action = step.action;
        choice.place = step.location;
    }
    return COPY(adviser->budget, CaravanChoice, &choice, 1);
}

static void add_team(Adviser *adviser, int who, int memory, CaravanSky today) {
    const Model *model = adviser->model;
    const CaravanState *given = &adviser->situation->states[who];
    bool is_home = given->fate == CARAVAN_ARRIVED ||
                   (given->fate == CARAVAN_PLAYING && model_is_over(model, given->place));
    adviser->arrivals.days[who] = is_home ? adviser->situation->day : NEVER_ARRIVES;
    Team *team = &adviser->teams[who];
    *team = (Team){.first_alike = -1};
    if (is_home || given->fate == CARAVAN_FAILED) return;
    team->origin = (Origin){.state = situation_state(adviser->budget, model, adviser->situation, who, memory),
                            .has_bought = given->bought,
                            .today = today};
    team->replier = (Replier){
        .budget = adviser->budget, .model = model, .state = team->origin.state, .has_bought = given->bought};
    for (int i = who; i >= 0; i--)
        if ((i == who || adviser->teams[i].first_alike >= 0) &&
            are_alike(&adviser->teams[i].origin, &team->origin))
            team->first_alike = i;
    adviser->advice->players[who] = walk_on(adviser, &team->origin);
}

static CaravanMoney payoff_of(const Adviser *adviser, int who) {
    const Team *team = &adviser->teams[who];
    Player player = follow_plan(adviser->model, &team->origin.state, team->plan);
    int rank = arrivals_rank(&adviser->arrivals, who, adviser->arrivals.days[who]);
    return referee_payoff(model_at_rank(adviser->budget, adviser->model, rank), &player);
}

/* Returns whether the team changed its plan. */
static bool take_turn(Adviser *adviser, int who) {
    Team *team = &adviser->teams[who];
    if (team->first_alike < 0) return false;
    ForwardResult reply = team_reply(&adviser->teams[team->first_alike].replier, &adviser->arrivals, who);
    if (!reply.plan || (team->plan && reply.payoff <= payoff_of(adviser, who))) return false;
    team->plan = reply.plan;
    bool arrives = follow_plan(adviser->model, &team->origin.state, team->plan).fate == CARAVAN_ARRIVED;
    adviser->arrivals.days[who] = arrives ? team->origin.state.day + team->plan->length - 1 : NEVER_ARRIVES;
    return true;
}

static void take_turns(void *context) {
    Adviser *adviser = context;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        budget_progress(adviser->budget, "best replies", -1);
        bool has_changed = false, all_have_plans = true;
        for (int who = 0; who < adviser->model->teams; who++) {
            has_changed |= take_turn(adviser, who);
            all_have_plans &= adviser->teams[who].plan || adviser->teams[who].first_alike < 0;
        }
        if (has_changed) continue;
        if (all_have_plans) adviser->advice->status = CARAVAN_EQUILIBRIUM;
        return;
    }
}

static void advise_in_known_weather(Adviser *adviser) {
    adviser->advice->stopped = budget_try(adviser->budget, take_turns, adviser);
    for (int who = 0; who < adviser->model->teams; who++) {
        const CaravanPlan *plan = adviser->teams[who].plan;
        if (!plan) continue;
        /* A team whose plan gives up stays where it is. */
        CaravanStep next = plan->length > 1 ? plan->steps[1] : (CaravanStep){.place = plan->steps[0].place};
        *adviser->advice->players[who] = choice_of_plan(&next, plan, payoff_of(adviser, who));
    }
}

/* It is an equilibrium if all are in one state, or if the ranks that are left are paid alike. */
static void advise_by_policy(void *context) {
    const Adviser *adviser = context;
    const Model *model = adviser->model;
    CaravanAdvice *advice = adviser->advice;
    int rank = arrivals_rank(&adviser->arrivals, -1, NEVER_ARRIVES), playing = 0, states = 0;
    for (int who = 0; who < model->teams; who++) {
        int first = adviser->teams[who].first_alike;
        playing += first >= 0;
        states += first == who;
        if (first >= 0) advice->players[who] = advice->players[first];
    }
    advice->assumes_best_rank = states > 1 && model_first_rank_like(model, rank + playing - 1) > rank;
    bool is_proven = !advice->assumes_best_rank;
    for (int who = 0; who < model->teams; who++) {
        const Team *team = &adviser->teams[who];
        if (team->first_alike != who) continue;
        CaravanSituation own = *adviser->situation;
        own.states += who;
        CaravanAdvice alone = {0};
        advise_forecast(adviser->budget, model_at_rank(adviser->budget, model, rank), &own,
                        team->origin.state, &alone);
        if (alone.best) *advice->players[who] = *alone.best;
        advice->may_buy_more |= alone.may_buy_more;
        budget_resume_stop(adviser->budget, alone.stopped);
        is_proven &= alone.status == CARAVAN_OPTIMAL;
    }
    if (is_proven) advice->status = CARAVAN_EQUILIBRIUM;
}

CaravanAdvice *advise_teams(CaravanBudget *budget, const Model *model, const CaravanOptions *options,
                            const CaravanSituation *situation) {
    if (options->solution_concept != CARAVAN_NASH)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/options/concept",
                    "Each team is advised for its own good. Leave the concept out.");
    int memory = situation_check(budget, model, situation);
    CaravanSky today = situation->knows_today ? situation->today : UNSEEN;
    if (model->weather.is_known) today = model->weather.known[situation->day];
    Adviser *adviser = NEW(budget, Adviser, 1);
    *adviser = (Adviser){.budget = budget,
                         .model = model,
                         .situation = situation,
                         .arrivals.count = model->teams,
                         .advice = NEW(budget, CaravanAdvice, 1)};
    CaravanAdvice *advice = adviser->advice;
    *advice = (CaravanAdvice){.status = CARAVAN_FEASIBLE,
                              .has_action = today != UNSEEN,
                              .bound = NAN,
                              .success_probability = NAN,
                              .players = NEW(budget, CaravanChoice *, model->teams)};
    for (int who = 0; who < model->teams; who++) add_team(adviser, who, memory, today);
    if (model->weather.is_known)
        advise_in_known_weather(adviser);
    else
        advice->stopped = budget_try(budget, advise_by_policy, adviser);
    advice->regret = advice->status == CARAVAN_EQUILIBRIUM ? 0 : NAN;
    return advice;
}
