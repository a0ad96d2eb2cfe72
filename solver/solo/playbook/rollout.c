/* Pushes probability forwards through a playbook, as solo/forecast/evaluation.c does, but without the
 * referee. Tuning is nearly all rollouts, and through that evaluator it takes twice as long for the same
 * playbook.
 *
 * State: two days' distinct places, memories, stocks and items, each with its probability and mean funds.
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
    Items items;
    int64_t purse;
    double probability, funds; /* the second is times the first */
} Node;

typedef LIST(Node) Nodes;

/* The rules whose tests of the day hold for one place and weather, and the step of each. */
typedef struct {
    int day; /* 0 until it is worked out */
    int counts[LISTS];
    const Rule *fitting[LISTS][MOST_RULES];
    Step steps[MOST_RULES + 1]; /* with no item; the last is for no rule */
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

static const Rule *rule_at(const Shortlist *list, int kind, int position) {
    return position < list->counts[kind] ? list->fitting[kind][position] : NULL;
}

static const Shortlist *shortlist_of(Pass *pass, int place, CaravanSky sky) {
    Shortlist **at = &pass->shortlists[place * pass->rollouts->model->weather.kinds + (int)sky];
    if (*at && (*at)->day == pass->day) return *at;
    if (!*at) *at = NEW_RAW(pass->budget, Shortlist, 1);
    Shortlist *list = *at;
    list->day = pass->day;
    int location = model_location(pass->rollouts->model, place);
    for (int kind = 0; kind < LISTS; kind++) {
        list->counts[kind] = 0;
        for (const Rule *rule = pass->draft->lists[kind];
             rule < pass->draft->lists[kind] + pass->draft->counts[kind]; rule++)
            if (rule_fits_day(rule, pass->day, location, sky))
                list->fitting[kind][list->counts[kind]++] = rule;
    }
    for (int i = 0; i <= list->counts[STEPS]; i++)
        list->steps[i] =
            rule_step(&pass->rollouts->navigator, rule_at(list, STEPS, i), pass->day, place, sky, 0);
    return list;
}

static inline int first_fit(const Pass *pass, const Shortlist *list, int kind, Pair stock, Items items) {
    int i = 0;
    while (i < list->counts[kind] &&
           !(rule_fits_stock(list->fitting[kind][i], stock) &&
             (!pass->rollouts->model->item_count || rule_fits_items(list->fitting[kind][i], items))))
        i++;
    return i;
}

static State state_of(const Pass *pass, const Node *node) {
    return (State){.day = pass->day - 1,
                   .place = node->place,
                   .memory = node->memory,
                   .stock = {node->water, node->food},
                   .items = node->items,
                   .funds = (CaravanMoney)fmax(node->funds / node->probability * CARAVAN_COIN + 0.5, 0)};
}

static Pair purchase_of(Pass *pass, const Node *node, CaravanSky sky, const Shop *shop) {
    State state = state_of(pass, node);
    /* A table with funds has its quick purchases for one day at a time only. */
    if (pass->teacher && pass->teacher->funded)
        return policy_scan(pass->teacher, &state, pass->rollouts->model->buys_in_evening ? UNSEEN : sky, shop,
                           shop->price, NULL)
            .buy;
    if (pass->teacher) return policy_buy(pass->teacher, &state, sky, shop->price);
    const Shortlist *list = shortlist_of(pass, node->place, sky);
    const Rule *rule = rule_at(list, PURCHASES, first_fit(pass, list, PURCHASES, state.stock, state.items));
    return rule ? rule_top_up(pass->rollouts->model, shop, rule->top_up, &state) : (Pair){0, 0};
}

static void end_games(Pass *pass, double probability, double payoff, bool arrives) {
    pass->ended += probability;
    pass->payoffs += probability * payoff;
    if (arrives) pass->least = fmin(pass->least, payoff);
    if (!arrives) pass->failures += probability;
}

static inline void merge(Pass *pass, const Node *games) {
    uint64_t items;
    memcpy(&items, &games->items, sizeof items);
    uint64_t hash = (items * 1021 << 10 ^ (uint64_t)games->water << 40 ^ (uint64_t)games->food << 20 ^
                     (uint64_t)games->place ^ (uint64_t)games->memory << 14 ^ (uint64_t)games->purse << 56) *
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
            node->memory != games->memory || node->purse != games->purse ||
            !items_equal(node->items, games->items))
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
    Items items = node->items;
    bool survives = left.water >= 0 && left.food >= 0 &&
                    (!model->item_count || (step_change_items(step, &items) &&
                                            model_load(model, left) <= model_room(model, items)));
    if (survives && step->income) funds += (double)step->income / CARAVAN_COIN;
    if (survives && step->arrives) {
        end_games(pass, probability,
                  funds + caravan_coins(model_refund(model, left) + model_items_value(model, items)), true);
    } else if (!survives || pass->day == model->days) {
        end_games(pass, probability, rollouts_failure(pass->rollouts, funds), false);
    } else {
        CaravanMoney purse_step = pass->rollouts->purse_step;
        merge(pass,
              &(Node){.place = step->place,
                      .water = (int32_t)left.water,
                      .food = (int32_t)left.food,
                      .memory = weather_after(&model->weather, node->memory, sky),
                      .purse = purse_step ? (int64_t)((funds * CARAVAN_COIN + 0.5) / (double)purse_step) : 0,
                      .items = items,
                      .probability = probability,
                      .funds = probability * funds});
    }
}

/* These two keep a step that is not on the shortlist in `room`. */
static const Step *teachers_step(const Pass *pass, const Node *node, CaravanSky sky, Pair stock, double funds,
                                 Step *room) {
    State state = state_of(pass, node);
    state.stock = stock;
    state.funds = (CaravanMoney)fmax(funds * CARAVAN_COIN + 0.5, 0);
    *room = policy_act(pass->teacher, &state, sky).step;
    return room;
}

static inline const Step *drafts_step(Pass *pass, const Node *node, CaravanSky sky, Pair stock, Step *room) {
    const Shortlist *list = shortlist_of(pass, node->place, sky);
    int action = first_fit(pass, list, STEPS, stock, node->items);
    const Rule *use = rule_at(list, USES, first_fit(pass, list, USES, stock, node->items));
    if (!use) return &list->steps[action];
    *room = rule_step(&pass->rollouts->navigator, rule_at(list, STEPS, action), pass->day, node->place, sky,
                      use->use);
    return room;
}

static inline void play_morning(Pass *pass, const Node *node, CaravanSky sky, double odds, double funds) {
    Pair bought = {0, 0};
    if (model_has_shop(pass->rollouts->model, pass->day - 1, node->place)) {
        const Shop *shop = &model_site(pass->rollouts->model, node->place)->shop;
        bought = purchase_of(pass, node, sky, shop);
        funds -= caravan_coins(pair_dot(shop->price, bought));
    }
    Pair stock = {node->water + bought.water, node->food + bought.food};
    double probability = node->probability * odds;
    if (pass->visits)
        PUSH(pass->budget, *pass->visits) =
            (Visit){.state = state_of(pass, node), .bought = bought, .sky = sky, .probability = probability};
    Step room;
    const Step *step = pass->teacher ? teachers_step(pass, node, sky, stock, funds, &room)
                                     : drafts_step(pass, node, sky, stock, &room);
    take_step(pass, node, sky, probability, stock, funds, step);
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
    Items items = {0};
    for (int i = 0; i < model->item_count; i++)
        items.count[i] = (int16_t)min64(draft->buy_items[i], INT16_MAX);
    CaravanMoney cost = model_items_cost(model, (Items){0}, items),
                 funds = model->funds - pair_dot(model->opening.price, draft->buy) - cost;
    if (cost < 0 || funds < 0 || model_load(model, draft->buy) > model_room(model, items))
        return (Outcome){.worth = -INFINITY};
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
                                      .items = items,
                                      .probability = 1,
                                      .funds = caravan_coins(funds)};
    double stake = rollouts_stake(rollouts);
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
