#include "solo/forecast/score.h"

#include "base/index.h"
#include "play/play.h"
#include "solo/table/table.h"

static CaravanViolation *first_violation(CaravanBudget *budget, const Model *model, int day,
                                         const Player *player) {
    if (!player->faults) return violation_of_absence(budget, model, day, player->place);
    return violation_of_fault(budget, model, day, player, (Fault)__builtin_ctz(player->faults));
}

/* Plays the failing day again, with the referee's whole row this time. */
static CaravanViolation *explain(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                                 const Failure *failure) {
    Player player = {0};
    observe_player(&failure->seen, &player);
    Move move = {0};
    strategy->decide(strategy->context, failure->day, &failure->seen, failure->sky, &move);
    if (move.resigns) return first_violation(budget, model, failure->day, &player);
    player.stock = pair_add(player.stock, move.buy);
    player.step = move.step;
    referee_act(model, failure->day + 1, failure->sky, &player, 1);
    referee_buy(model, failure->day + 1, &player, 1);
    return first_violation(budget, model, failure->day + 1, &player);
}

/* What a strategy may still spend, net of its income, from each observation that it comes to on credit. */
typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const Strategy *strategy;
    Index seen; /* each with its day in place of its purse */
    LIST(CaravanMoney) funds;
} Needs;

static CaravanMoney need_of(Needs *needs, int day, Observation seen) {
    const Model *model = needs->model;
    seen.purse = day;
    int at = index_add(needs->budget, &needs->seen, &seen, sizeof seen);
    if (at < needs->funds.count) return needs->funds.items[at];
    if (at % 4096 == 0) budget_poll(needs->budget);
    PUSH(needs->budget, needs->funds) = 0;
    seen.purse = ANY_FUNDS;
    double odds[CARAVAN_MAX_SKIES];
    weather_odds(&model->weather, day + 1, seen.memory, odds);
    CaravanMoney need = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
        if (odds[sky] == 0) continue;
        Observation next = seen;
        Branch branch = evaluation_step(model, needs->strategy, day, &next, sky);
        need = max64(need, pair_dot(model_site(model, seen.place)->shop.price,
                                    (Pair){branch.water_bought, branch.food_bought}));
        if (branch.next >= 0) need = max64(need, need_of(needs, day + 1, next) - branch.gain);
    }
    return needs->funds.items[at] = need;
}

static void decide_within_needs(const void *context, int day, const Observation *seen, CaravanSky sky,
                                Move *move) {
    const Strategy *strategy = ((const Needs *)context)->strategy;
    strategy->decide(strategy->context, day, seen, sky, move);
}

/* With at least its need, a game goes on just as it would on credit. So only the poorer ones stay apart. */
static CaravanMoney trim_to_need(const void *context, int day, const Observation *seen) {
    const Needs *needs = context;
    Observation key = *seen;
    key.purse = day;
    int at = index_find(&needs->seen, &key, sizeof key);
    return at < 0 ? seen->purse : min64(seen->purse, needs->funds.items[at]);
}

static Evaluation evaluate_within_funds(CaravanBudget *budget, const Model *model,
                                        const Strategy *on_credit) {
    Needs needs = {.budget = budget_scratch(budget), .model = model, .strategy = on_credit};
    need_of(&needs, 0, on_credit->first);
    Strategy strategy = {.decide = decide_within_needs,
                         .trim_purse = trim_to_need,
                         .context = &needs,
                         .first = on_credit->first,
                         .first_funds = on_credit->first_funds};
    strategy.first.purse = strategy.first_funds;
    Evaluation evaluation = evaluate(budget, model, &strategy, NULL);
    budget_clear(needs.budget);
    return evaluation;
}

static CaravanScore score_of(CaravanBudget *budget, double objective, double success,
                             CaravanViolation *failure) {
    return (CaravanScore){.objective = objective,
                          .success_probability = success,
                          .violation_count = failure != NULL,
                          .violations = COPY(budget, CaravanViolation *, &failure, 1)};
}

static CaravanScore score_after(CaravanBudget *budget, const Model *model, const Player *buyer,
                                Strategy strategy) {
    strategy.first = (Observation){.place = buyer->place,
                                   .water = (int32_t)buyer->stock.water,
                                   .food = (int32_t)buyer->stock.food,
                                   .note = strategy.first.note,
                                   .items = buyer->items,
                                   .purse = strategy.first.purse == ANY_FUNDS ? ANY_FUNDS : buyer->funds};
    strategy.first_funds = buyer->funds;
    Evaluation evaluation = evaluate(budget, model, &strategy, NULL);
    if (evaluation.overspends) evaluation = evaluate_within_funds(budget, model, &strategy);
    return score_of(budget, evaluation_objective(model, &evaluation), evaluation_success(model, &evaluation),
                    evaluation.can_fail ? explain(budget, model, &strategy, &evaluation.likeliest_failure)
                                        : NULL);
}

CaravanScore *score_strategy(CaravanBudget *budget, const Model *model, const CaravanStep *opening,
                             Strategy strategy) {
    Player player = referee_new_player(model);
    player.step = *opening;
    referee_buy(model, 0, &player, 1);
    bool has_arrived = player.fate == CARAVAN_ARRIVED;
    CaravanScore *score = NEW(budget, CaravanScore, 1);
    if (player.fate == CARAVAN_PLAYING && model->days)
        *score = score_after(budget, model, &player, strategy);
    else
        *score = score_of(budget, caravan_coins(referee_payoff(model, &player)), has_arrived,
                          has_arrived ? NULL : first_violation(budget, model, 0, &player));
    return score;
}
