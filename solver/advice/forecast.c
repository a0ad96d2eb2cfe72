/* Advice in unknown weather, read from a table of every state. The table allows credit, so the policy is
 * followed from here to see whether that matters. */
#include "advice/options.h"
#include "advice/situation.h"
#include "model/reason.h"
#include "solo/table/candidate.h"
#include "solo/table/precision.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    Policy policy;
    Moment now;
    CaravanMoney funds;
    CaravanSky today; /* or UNSEEN */
} Adviser;

/* What to buy and do, with the action fixed if `only` is given. */
static Decision decide(const Adviser *adviser, const Decision *only) {
    const Model *model = adviser->model;
    Moment now = adviser->now;
    bool sells = !now.day || model_has_shop(adviser->model, now.place),
         blind = !now.day || model->buys_in_evening;
    Pair price = model_shop(model, now.day, now.place)->price;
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
    if (!pair_within(adviser->now.stock, table_most(adviser->model))) scope.held = adviser->now.stock;
    return table_obtain(adviser->budget, adviser->model, scope, true);
}

/* What the policy earns from here with the funds that there are. */
static Worth true_worth(const Adviser *adviser, Decision decision) {
    const Model *model = adviser->model;
    Moment now = adviser->now;
    CaravanMoney funds =
        adviser->funds - pair_dot(model_shop(model, now.day, now.place)->price, decision.buy);
    now.stock = pair_add(now.stock, decision.buy);
    CaravanStep step = {decision.action, decision.place};
    return candidate_worth_from(adviser->budget, adviser->policy, now, funds, adviser->today,
                                adviser->today == UNSEEN ? NULL : &step);
}

/* A morning's purchase may wait for the weather, so without `today` each weather is advised apart. */
static bool may_wait(const Adviser *adviser) {
    return adviser->today == UNSEEN && adviser->now.day && !adviser->model->buys_in_evening &&
           model_has_shop(adviser->model, adviser->now.place);
}

/* Fills in an adviser for each weather that can come, with its odds. Returns their number. */
static int split_by_weather(const Adviser *adviser, Adviser *advisers, double *odds) {
    int count = 0;
    weather_odds(&adviser->model->weather, adviser->now.day + 1, adviser->now.memory, odds);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
        if (odds[sky] == 0) continue;
        advisers[count] = *adviser;
        advisers[count].today = sky;
        odds[count++] = odds[sky];
    }
    return count;
}

/* A player who may wait loses nothing by buying now what every weather calls for. */
static Decision best_decision(const Adviser *adviser) {
    if (!may_wait(adviser)) return decide(adviser, NULL);
    Adviser advisers[CARAVAN_SKIES];
    double odds[CARAVAN_SKIES];
    Decision all = {adviser->model->capacity, .place = adviser->now.place,
                    weather_fold_start(&adviser->model->weather)};
    for (int i = 0, count = split_by_weather(adviser, advisers, odds); i < count; i++) {
        Decision one = decide(&advisers[i], NULL);
        all.buy = pair_min(all.buy, one.buy);
        all.value = weather_fold(&adviser->model->weather, all.value, odds[i], one.value);
    }
    return all;
}

static Worth prospects_of(const Adviser *adviser, Decision best) {
    if (!may_wait(adviser)) return true_worth(adviser, best);
    Adviser advisers[CARAVAN_SKIES];
    double odds[CARAVAN_SKIES], risk = 0, worth = weather_fold_start(&adviser->model->weather);
    for (int i = 0, count = split_by_weather(adviser, advisers, odds); i < count; i++) {
        Worth one = true_worth(&advisers[i], decide(&advisers[i], NULL));
        worth = weather_fold(&adviser->model->weather, worth, odds[i], one.worth);
        risk += odds[i] * (1 - one.success);
    }
    return (Worth){worth, fmax(1 - risk, 0)};
}

static void add_alternatives(const Adviser *adviser, Decision best, CaravanAdvice *advice) {
    CaravanOption *options;
    int count = options_list(adviser->budget, adviser->model, adviser->now.day + 1, adviser->now.place,
                             adviser->today, &options),
        at = 0;
    for (int i = 0; i < count; i++) {
        budget_poll(adviser->budget);
        bool is_best = options[i].action == best.action && options[i].place == best.place;
        options[i] = is_best ? *advice->best
                             : option_of(adviser, decide(adviser, &(Decision){.action = options[i].action,
                                                                              .place = options[i].place}));
        if (is_best) at = i;
    }
    options_rank(adviser->budget, advice, options, count, at);
}

void advise_forecast(CaravanBudget *budget, const Model *model, const CaravanSituation *situation, int memory,
                     CaravanAdvice *advice) {
    const CaravanState *state = situation->states[0];
    Adviser adviser = {budget_scratch(budget),
                       model,
                       {model},
                       {situation->day, state->place, memory, state->stock},
                       state->funds,
                       situation->knows_today ? situation->today : UNSEEN};
    adviser.policy.table = obtain_table(&adviser, false);
    Decision best = best_decision(&adviser);
    if (forecast_needs_doubles(model, best.value, caravan_coins(state->funds) + best.value)) {
        budget_clear(adviser.budget);
        adviser.policy.table = obtain_table(&adviser, true);
        best = best_decision(&adviser);
    }
    if (forecast_is_hopeless(model, caravan_coins(state->funds) + best.value)) {
        advice->reason = reason_new(
            budget, "stranded",
            budget_message(budget, "From this state, arrival by the deadline cannot be guaranteed."));
        advice->status = CARAVAN_INFEASIBLE;
        return;
    }
    CaravanOption option = option_of(&adviser, best);
    advice->bound = option.objective;
    Worth prospects = prospects_of(&adviser, best);
    option.objective = isfinite(prospects.worth) ? prospects.worth : NAN;
    advice->best = COPY(budget, CaravanOption, &option, 1);
    advice->has_action = adviser.today != UNSEEN;
    advice->may_buy_more = may_wait(&adviser);
    advice->success_probability = prospects.success;
    advice->status = forecast_meets_bound(prospects.worth, advice->bound) ? CARAVAN_OPTIMAL
                     : isfinite(prospects.worth)                          ? CARAVAN_FEASIBLE
                                                                          : CARAVAN_UNKNOWN;
    if (advice->status == CARAVAN_OPTIMAL) advice->bound = prospects.worth;
    if (advice->has_action) add_alternatives(&adviser, best, advice);
}
