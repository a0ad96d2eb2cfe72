/* Advice in unknown weather, read from a table of every state. The table allows credit, so the policy is
 * followed from here to see whether that matters. */
#include "advice/situation.h"
#include "core/reason.h"
#include "forecast/contender.h"
#include "forecast/precision.h"

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    Policy policy;
    Moment now;
    CaravanMoney funds;
    CaravanSky today; /* or UNSEEN */
} Adviser;

/* What to buy and do, with the action fixed if `only` is given. */
static Decision decide(const Adviser *adviser, const Decision *only) {
    const CaravanRules *rules = adviser->level->rules;
    Moment now = adviser->now;
    bool sells = !now.day || level_is_village(adviser->level, now.place),
         blind = !now.day || rules->evening_purchase;
    Pair price = now.day ? rules_village_price(rules, 1) : rules->price;
    if (sells && !blind && adviser->today != UNSEEN)
        return policy_scan(&adviser->policy, now, adviser->today, price, adviser->funds, only);
    Decision purchase =
        !now.day ? policy_open(&adviser->policy, now.place, now.stock, adviser->funds)
                 : policy_scan(&adviser->policy, now, UNSEEN, price, sells ? adviser->funds : -1, NULL);
    if (adviser->today == UNSEEN) return purchase;
    now.stock = pair_add(now.stock, purchase.buy);
    Decision action = policy_scan(&adviser->policy, now, adviser->today, price, -1, only);
    return (Decision){purchase.buy, action.action, action.place,
                      action.value - caravan_coins(pair_dot(price, purchase.buy))};
}

static CaravanOption option_of(const Adviser *adviser, Decision decision) {
    return (CaravanOption){decision.buy, decision.action, decision.place,
                           isfinite(decision.value) ? caravan_coins(adviser->funds) + decision.value : NAN};
}

static const Table *obtain_table(const Adviser *adviser, bool precise) {
    /* Only a stock that is more than the whole game could use needs a table of its own. */
    Scope scope = {.anywhere = true, .precise = precise};
    if (!pair_within(adviser->now.stock, table_most(adviser->level))) scope.held = adviser->now.stock;
    return table_obtain(adviser->budget, adviser->level, scope, true);
}

/* What the policy earns from here with the funds that there are. */
static Prospects true_worth(const Adviser *adviser, Decision decision) {
    const CaravanRules *rules = adviser->level->rules;
    Moment now = adviser->now;
    CaravanMoney funds =
        adviser->funds - pair_dot(now.day ? rules_village_price(rules, 1) : rules->price, decision.buy);
    now.stock = pair_add(now.stock, decision.buy);
    CaravanStep step = {decision.action, decision.place};
    return contender_worth_from(adviser->budget, adviser->policy, now, funds, adviser->today,
                                adviser->today == UNSEEN ? NULL : &step);
}

static void add_alternatives(const Adviser *adviser, Decision best, CaravanAdvice *advice) {
    CaravanOption *options;
    int count =
            situation_options(adviser->budget, adviser->level, adviser->now.place, adviser->today, &options),
        at = 0;
    for (int i = 0; i < count; i++) {
        budget_poll(adviser->budget);
        bool is_best = options[i].action == best.action && options[i].place == best.place;
        options[i] = is_best ? *advice->best
                             : option_of(adviser, decide(adviser, &(Decision){.action = options[i].action,
                                                                              .place = options[i].place}));
        if (is_best) at = i;
    }
    advice_rank(adviser->budget, advice, options, count, at);
}

void advise_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSituation *situation,
                     int memory, CaravanAdvice *advice) {
    const CaravanState *state = situation->states[0];
    Adviser adviser = {budget_scratch(budget),
                       level,
                       {level},
                       {situation->day, state->place, memory, state->stock},
                       state->funds,
                       situation->knows_today ? situation->today : UNSEEN};
    adviser.policy.table = obtain_table(&adviser, false);
    Decision best = decide(&adviser, NULL);
    if (forecast_needs_doubles(level, best.value, caravan_coins(state->funds) + best.value)) {
        budget_clear(adviser.budget);
        adviser.policy.table = obtain_table(&adviser, true);
        best = decide(&adviser, NULL);
    }
    if (forecast_is_hopeless(level, caravan_coins(state->funds) + best.value)) {
        advice->reason =
            reason_new(budget, "stranded", "From this state, arrival by the deadline cannot be guaranteed.");
        advice->status = CARAVAN_INFEASIBLE;
        return;
    }
    CaravanOption option = option_of(&adviser, best);
    advice->bound = option.objective;
    Prospects prospects = true_worth(&adviser, best);
    option.objective = isfinite(prospects.worth) ? prospects.worth : NAN;
    advice->best = COPY(budget, CaravanOption, &option, 1);
    advice->success_probability = prospects.success;
    advice->status = forecast_meets_bound(prospects.worth, advice->bound) ? CARAVAN_OPTIMAL
                     : isfinite(prospects.worth)                          ? CARAVAN_FEASIBLE
                                                                          : CARAVAN_UNKNOWN;
    if (advice->status == CARAVAN_OPTIMAL) advice->bound = prospects.worth;
    if (adviser.today != UNSEEN) add_alternatives(&adviser, best, advice);
}
