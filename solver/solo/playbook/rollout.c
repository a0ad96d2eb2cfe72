/* Pushes probability forwards through a playbook, as solo/forecast/evaluation.c does, but without the
 * referee. Tuning is nearly all rollouts, and through that evaluator it takes twice as long for the same
 * playbook.
 *
 * State: the distinct places, memories and stocks of two days, each with its probability and mean funds.
 * Cost: those that are likely enough to matter, times the weathers.
 * Why it is sound: nothing rests on it. Unlikely games are taken to end as the mean one does, and a purchase
 * is limited by mean funds; the playbook that comes out is scored exactly. */
#include "solo/playbook/rollout.h"

#include <string.h>

/* A state is dropped if even a sure failure from it would cost less than this many coins. */
#define NEGLIGIBLE_COINS 0.02
#define NEGLIGIBLE_PROBABILITY 1e-6

typedef struct {
    int32_t place, water, food, memory;
    int64_t purse;
    double probability, funds; /* the second is times the first */
} Node;

typedef LIST(Node) Nodes;

/* The rules whose tests of the day hold for one place and weather, and the step of each. */
typedef struct {
    int day; /* 0 until it is worked out */
    int counts[LISTS];
    const Rule *fitting[LISTS][MOST_RULES];
    Step steps[MOST_RULES + 1]; /* the last is for no rule */
} Shortlist;

typedef struct {
    CaravanBudget *budget;
    const Rollouts *rollouts;
    const Draft *draft;
    const Policy *teacher;
    Visits *visits;
    int day; /* the coming one */
    Nodes today, tomorrow;
    int *slots;
    size_t slot_count, capacity;
    Shortlist **shortlists; /* [place][weather] */
    double ended, payoffs, least, failures;
} Pass;

static const Shortlist *shortlist_of(Pass *pass, int place, CaravanSky sky) {
    Shortlist **at = &pass->shortlists[place * pass->rollouts->model->weather.kinds + (int)sky];
    if (*at && (*at)->day == pass->day) return *at;
    if (!*at) *at = NEW_RAW(pass->budget, Shortlist, 1);
    Shortlist *list = *at;
    list->day = pass->day;
    for (int kind = 0; kind < LISTS; kind++) {
        list->counts[kind] = 0;
        for (const Rule *rule = pass->draft->lists[kind];
             rule < pass->draft->lists[kind] + pass->draft->counts[kind]; rule++)
            if (rule_fits_day(rule, pass->day, place, sky)) list->fitting[kind][list->counts[kind]++] = rule;
    }
    for (int i = 0; i <= list->counts[STEPS]; i++)
        list->steps[i] =
            rule_step(&pass->rollouts->navigator, i < list->counts[STEPS] ? list->fitting[STEPS][i] : NULL,
                      pass->day, place, sky);
    return list;
}

static inline int first_fit(const Shortlist *list, int kind, Pair stock) {
    int i = 0;
    while (i < list->counts[kind] && !rule_fits_stock(list->fitting[kind][i], stock)) i++;
    return i;
}

static State state_of(const Pass *pass, const Node *node) {
    return (State){.day = pass->day - 1,
                   .place = node->place,
                   .memory = node->memory,
                   .stock = {node->water, node->food},
                   .funds = (CaravanMoney)fmax(node->funds / node->probability * CARAVAN_COIN, 0)};
}

static Pair purchase_of(Pass *pass, const Node *node, CaravanSky sky, const Shop *shop) {
    State state = state_of(pass, node);
    if (pass->teacher) return policy_buy(pass->teacher, &state, sky, shop->price);
    const Shortlist *list = shortlist_of(pass, node->place, sky);
    int rule = first_fit(list, PURCHASES, state.stock);
    if (rule == list->counts[PURCHASES]) return (Pair){0, 0};
    return rule_top_up(pass->rollouts->model, shop, list->fitting[PURCHASES][rule]->top_up, state.stock,
                       state.funds);
}

static void end_games(Pass *pass, double probability, double payoff, bool arrives) {
    pass->ended += probability;
    pass->payoffs += probability * payoff;
    if (arrives) pass->least = fmin(pass->least, payoff);
    if (!arrives) pass->failures += probability;
}

static inline void merge(Pass *pass, const Node *games) {
    uint64_t hash = ((uint64_t)games->water << 40 ^ (uint64_t)games->food << 20 ^ (uint64_t)games->place ^
                     (uint64_t)games->memory << 14 ^ (uint64_t)games->purse << 56) *
                    UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> 40;; at++) {
        int *slot = &pass->slots[at & (pass->slot_count - 1)];
        if (!*slot) {
            PUSH(pass->budget, pass->tomorrow) = *games;
            *slot = pass->tomorrow.count;
            return;
        }
        Node *node = &pass->tomorrow.items[*slot - 1];
        if (node->water != games->water || node->food != games->food || node->place != games->place ||
            node->memory != games->memory || node->purse != games->purse)
            continue;
        node->probability += games->probability;
        node->funds += games->funds;
        return;
    }
}

static inline void take_step(Pass *pass, const Node *node, CaravanSky sky, double probability, Pair stock,
                             double funds, const Step *step) {
    const Model *model = pass->rollouts->model;
    Pair left = pair_sub(stock, step->use);
    bool survives = left.water >= 0 && left.food >= 0;
    if (survives && step->income) funds += (double)step->income / CARAVAN_COIN;
    if (survives && step->arrives) {
        end_games(pass, probability, funds + caravan_coins(model_refund(model, left)), true);
    } else if (!survives || pass->day == model->days) {
        end_games(pass, probability, model_mean_failure(model, funds), false);
    } else {
        CaravanMoney purse_step = pass->rollouts->purse_step;
        merge(pass, &(Node){.place = step->place,
                            .water = (int32_t)left.water,
                            .food = (int32_t)left.food,
                            .memory = weather_after(&model->weather, node->memory, sky),
                            .purse = purse_step ? (int64_t)(funds * CARAVAN_COIN / (double)purse_step) : 0,
                            .probability = probability,
                            .funds = probability * funds});
    }
}

static inline void play_morning(Pass *pass, const Node *node, CaravanSky sky, double odds, double funds) {
    const Shop *shop = &model_site(pass->rollouts->model, node->place)->shop;
    Pair bought = {0, 0};
    if (shop->is_open && pass->day > 1) {
        bought = purchase_of(pass, node, sky, shop);
        funds -= caravan_coins(pair_dot(shop->price, bought));
    }
    Pair stock = {node->water + bought.water, node->food + bought.food};
    double probability = node->probability * odds;
    if (pass->visits)
        PUSH(pass->budget, *pass->visits) =
            (Visit){.state = state_of(pass, node), .bought = bought, .sky = sky, .probability = probability};
    if (pass->teacher) {
        State state = state_of(pass, node);
        state.stock = stock;
        Decision decision = policy_act(pass->teacher, &state, sky);
        take_step(pass, node, sky, probability, stock, funds, &decision.step);
        return;
    }
    const Shortlist *list = shortlist_of(pass, node->place, sky);
    take_step(pass, node, sky, probability, stock, funds, &list->steps[first_fit(list, STEPS, stock)]);
}

/* Returns the mornings played. */
static int64_t pass_day(Pass *pass, double negligible) {
    const Weather *weather = &pass->rollouts->model->weather;
    for (pass->slot_count = 64; pass->slot_count < (size_t)pass->today.count * (size_t)(weather->kinds + 1);)
        pass->slot_count *= 2;
    if (pass->slot_count > pass->capacity)
        pass->slots = NEW_RAW(pass->budget, int, pass->capacity = pass->slot_count);
    memset(pass->slots, 0, pass->slot_count * sizeof *pass->slots);
    pass->tomorrow.count = 0;
    double odds[CARAVAN_MAX_SKIES] = {0};
    int64_t work = 0;
    int memory = -1;
    for (const Node *node = pass->today.items; node < pass->today.items + pass->today.count; node++) {
        if (node->probability <= negligible) continue;
        if (node->memory != memory) weather_odds(weather, pass->day, memory = node->memory, odds);
        double funds = node->funds / node->probability;
        for (CaravanSky sky = 0; (int)sky < weather->kinds; sky++)
            if (odds[sky] > 0) play_morning(pass, node, sky, odds[sky], funds);
        work += weather->kinds;
    }
    Nodes done = pass->today;
    pass->today = pass->tomorrow;
    pass->tomorrow = done;
    return work;
}

/* In the worst case a playbook that can fail has no guarantee, and the share of its failures shows the way.
 */
static double worth_of(const Pass *pass) {
    const Model *model = pass->rollouts->model;
    if (!model->weather.is_worst_case) return pass->ended > 0 ? pass->payoffs / pass->ended : -INFINITY;
    return pass->failures > 0 ? -(caravan_coins(model_ceiling(model)) + 1) * (1 + pass->failures)
                              : pass->least;
}

Outcome rollout(CaravanBudget *budget, const Rollouts *rollouts, const Draft *draft, const Policy *teacher,
                Visits *visits) {
    const Model *model = rollouts->model;
    CaravanMoney funds = model->funds - pair_dot(model->opening.price, draft->buy);
    if (funds < 0 || model_load(model, draft->buy) > model->load_limit) return (Outcome){.worth = -INFINITY};
    Pass pass = {.budget = budget,
                 .rollouts = rollouts,
                 .draft = draft,
                 .teacher = teacher,
                 .visits = visits,
                 .shortlists = NEW(budget, Shortlist *, model->places * model->weather.kinds),
                 .least = INFINITY};
    PUSH(budget, pass.today) = (Node){.place = model->start,
                                      .water = (int32_t)draft->buy.water,
                                      .food = (int32_t)draft->buy.food,
                                      .probability = 1,
                                      .funds = caravan_coins(funds)};
    double stake = caravan_coins(model_ceiling(model) - model_failure(model, 0));
    double negligible =
        model->weather.is_worst_case ? 0 : fmin(NEGLIGIBLE_COINS / stake, NEGLIGIBLE_PROBABILITY);
    Outcome outcome = {0};
    for (pass.day = 1; pass.day <= model->days && pass.today.count; pass.day++) {
        budget_poll(budget);
        outcome.work += pass_day(&pass, negligible) + MOST_RULES;
    }
    outcome.worth = worth_of(&pass);
    return outcome;
}
