/* Pushes probability forwards through a playbook, as solo/forecast/evaluation.c does, but without the
 * referee. Tuning is nearly all rollouts, and through that evaluator it takes twice as long for the same
 * playbook.
 *
 * State: two days' nodes. A node is the games with one place, memory and bag, and with stocks in one grain.
 * It has their probability, their mean stocks and their mean funds, or in the worst case their least.
 * Cost: the nodes that are likely enough to matter, times the weathers. On level 4, a grain of a day's
 * supplies leaves about a twentieth of them.
 * Why it is sound: nothing rests on it. Games that are merged go on as their mean does, and unlikely ones
 * are taken to end as the mean one does; the playbook that comes out is scored exactly. */
#include "solo/playbook/rollout.h"

#include <string.h>

/* A state is dropped if even a sure failure from it would cost less than this many coins. */
#define NEGLIGIBLE_COINS 0.02
#define NEGLIGIBLE_PROBABILITY 1e-6

typedef struct {
    int32_t place, memory;
    int32_t water, food; /* in grains */
    Items items;
    int64_t purse;
} Key;

typedef struct {
    Key key;
    double probability;
    double water, food, funds; /* times the probability; but in the worst case the funds are the least */
} Node;

/* The games of one node on one morning. */
typedef struct {
    int place, memory;
    double probability; /* beside the funds, the two would be loaded as one, which stalls */
    Pair stock;
    Items items;
    CaravanSky sky;
    double funds;
} Games;

typedef LIST(Node) Nodes;

/* The rules whose tests of the day hold for one place and weather, and the step of each. */
typedef struct {
    int day; /* 0 until it is worked out */
    bool has_shop;
    unsigned known_steps; /* a bit for each that has been worked out */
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
    double per_grain;
    bool is_worst_case;
    double ended, payoffs, least;
    bool has_failed; /* in the worst case, which ends the pass */
} Pass;

static const Rule *rule_at(const Shortlist *list, int kind, int position) {
    return position < list->counts[kind] ? list->fitting[kind][position] : NULL;
}

static void fill_shortlist(Pass *pass, Shortlist **at, int place, CaravanSky sky) {
    if (!*at) *at = NEW_RAW(pass->budget, Shortlist, 1);
    Shortlist *list = *at;
    list->day = pass->day;
    list->has_shop = model_has_shop(pass->rollouts->model, pass->day - 1, place);
    int location = model_location(pass->rollouts->model, place);
    for (int kind = 0; kind < LISTS; kind++) {
        list->counts[kind] = 0;
        for (const Rule *rule = pass->draft->lists[kind];
             rule < pass->draft->lists[kind] + pass->draft->counts[kind]; rule++)
            if (rule_fits_day(rule, pass->day, location, sky))
                list->fitting[kind][list->counts[kind]++] = rule;
    }
    list->known_steps = 0;
}

static inline Shortlist *shortlist_of(Pass *pass, int place, CaravanSky sky) {
    Shortlist **at = &pass->shortlists[place * pass->rollouts->model->weather.kinds + (int)sky];
    if (!*at || (*at)->day != pass->day) fill_shortlist(pass, at, place, sky);
    return *at;
}

static inline int first_fit(const Pass *pass, const Shortlist *list, int kind, const Games *games) {
    bool has_counts = pass->rollouts->model->item_count || pass->rollouts->model->weather.counts_storms;
    int i = 0;
    while (i < list->counts[kind] && !(rule_fits_stock(list->fitting[kind][i], games->stock) &&
                                       (!has_counts || rule_fits_counts(list->fitting[kind][i], games->items,
                                                                        pass->day, games->memory))))
        i++;
    return i;
}

static State state_of(const Pass *pass, const Games *games) {
    return (State){.day = pass->day - 1,
                   .place = games->place,
                   .memory = games->memory,
                   .stock = games->stock,
                   .items = games->items,
                   .funds = max64((CaravanMoney)(games->funds * CARAVAN_COIN + 0.5), 0)};
}

static Pair purchase_of(const Pass *pass, const Shortlist *list, const Games *games, const Shop *shop) {
    State state = state_of(pass, games);
    /* A table with funds has its quick purchases for one day at a time only. */
    if (pass->teacher && pass->teacher->funded)
        return policy_scan(pass->teacher, &state,
                           pass->rollouts->model->buys_in_evening ? UNSEEN : games->sky, shop, shop->price,
                           NULL)
            .buy;
    if (pass->teacher) return policy_buy(pass->teacher, &state, games->sky, shop->price);
    const Rule *rule = rule_at(list, PURCHASES, first_fit(pass, list, PURCHASES, games));
    return rule ? rule_top_up(pass->rollouts->model, shop, rule->top_up, &state) : (Pair){0, 0};
}

static void end_games(Pass *pass, const Games *games, double payoff) {
    pass->ended += games->probability;
    pass->payoffs += games->probability * payoff;
    if (payoff < pass->least) pass->least = payoff;
}

static inline Node *node_of(Pass *pass, const Key *key) {
    uint64_t items;
    memcpy(&items, &key->items, sizeof items);
    uint64_t hash = (items * 1021 << 10 ^ (uint64_t)key->water << 40 ^ (uint64_t)key->food << 20 ^
                     (uint64_t)key->place ^ (uint64_t)key->memory << 14 ^ (uint64_t)key->purse << 56) *
                    UINT64_C(0x9e3779b97f4a7c15);
    for (size_t at = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> 40;; at++) {
        int *slot = &pass->slots[at & (pass->slot_count - 1)];
        if (!*slot) {
            PUSH(pass->budget, pass->tomorrow) = (Node){.key = *key};
            *slot = pass->tomorrow.count;
        }
        Node *node = &pass->tomorrow.items[*slot - 1];
        if (node->key.water == key->water && node->key.food == key->food && node->key.place == key->place &&
            node->key.memory == key->memory && node->key.purse == key->purse &&
            items_equal(node->key.items, key->items))
            return node;
    }
}

static inline void merge(Pass *pass, const Games *games) {
    CaravanMoney purse_step = pass->rollouts->purse_step;
    Node *node = node_of(
        pass, &(Key){.place = games->place,
                     .memory = games->memory,
                     .water = (int32_t)(((double)games->stock.water + 0.5) * pass->per_grain),
                     .food = (int32_t)(((double)games->stock.food + 0.5) * pass->per_grain),
                     .items = games->items,
                     .purse = purse_step ? (int64_t)((games->funds * CARAVAN_COIN + 0.5) / (double)purse_step)
                                         : 0});
    if (!pass->is_worst_case)
        node->funds += games->probability * games->funds;
    else if (!node->probability || games->funds < node->funds)
        node->funds = games->funds;
    node->probability += games->probability;
    node->water += games->probability * (double)games->stock.water;
    node->food += games->probability * (double)games->stock.food;
}

static inline void take_step(Pass *pass, Games *games, const Step *step) {
    const Model *model = pass->rollouts->model;
    Pair left = games->stock = pair_sub(games->stock, step->use);
    bool survives = left.water >= 0 && left.food >= 0 &&
                    (!model->item_count || (step_change_items(step, &games->items) &&
                                            model_load(model, left) <= model_room(model, games->items)));
    if (survives && step->income) games->funds += (double)step->income / CARAVAN_COIN;
    if (survives && step->arrives) {
        CaravanMoney refund = model_refund(model, left) + model_items_value(model, games->items);
        end_games(pass, games, games->funds + (double)refund / CARAVAN_COIN);
    } else if (!survives || pass->day == model->days) {
        end_games(pass, games, rollouts_failure(pass->rollouts, games->funds));
        pass->has_failed = pass->is_worst_case;
    } else {
        games->place = step->place;
        games->memory = weather_after(&model->weather, games->memory, games->sky);
        merge(pass, games);
    }
}

/* These two keep a step that is not on the shortlist in `room`. */
static const Step *teachers_step(const Pass *pass, const Games *games, Step *room) {
    State state = state_of(pass, games);
    *room = policy_act(pass->teacher, &state, games->sky).step;
    return room;
}

static inline const Step *drafts_step(const Pass *pass, Shortlist *list, const Games *games, Step *room) {
    int action = first_fit(pass, list, STEPS, games);
    const Rule *use = rule_at(list, USES, first_fit(pass, list, USES, games));
    Step *step = use ? room : &list->steps[action];
    if (use || !(list->known_steps >> action & 1))
        *step = rule_step(&pass->rollouts->navigator, rule_at(list, STEPS, action), pass->day, games->place,
                          games->sky, use ? use->use : 0);
    if (!use) list->known_steps |= 1U << action;
    return step;
}

static inline void play_morning(Pass *pass, Shortlist *list, Games *games) {
    const Shop *shop = &model_site(pass->rollouts->model, games->place)->shop;
    Pair bought = list->has_shop ? purchase_of(pass, list, games, shop) : (Pair){0, 0};
    if (pass->visits)
        PUSH(pass->budget, *pass->visits) = (Visit){.state = state_of(pass, games),
                                                    .bought = bought,
                                                    .sky = games->sky,
                                                    .probability = games->probability};
    if (list->has_shop) {
        games->funds -= (double)pair_dot(shop->price, bought) / CARAVAN_COIN;
        games->stock = pair_add(games->stock, bought);
    }
    Step room;
    take_step(pass, games,
              pass->teacher ? teachers_step(pass, games, &room) : drafts_step(pass, list, games, &room));
}

/* In the worst case odds mean nothing, and over many days they would vanish. */
static inline void play_node(Pass *pass, const Node *node, const double *odds) {
    double share = 1 / node->probability, funds = pass->is_worst_case ? node->funds : node->funds * share;
    Pair stock = {(int64_t)(node->water * share + 0.5), (int64_t)(node->food * share + 0.5)};
    for (CaravanSky sky = 0; (int)sky < pass->rollouts->model->weather.kinds; sky++)
        if (odds[sky] > 0)
            play_morning(pass, shortlist_of(pass, node->key.place, sky),
                         &(Games){.place = node->key.place,
                                  .memory = node->key.memory,
                                  .stock = stock,
                                  .items = node->key.items,
                                  .sky = sky,
                                  .probability = pass->is_worst_case ? 1 : node->probability * odds[sky],
                                  .funds = funds});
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
        if (node->key.memory != memory) weather_odds(weather, pass->day, memory = node->key.memory, odds);
        play_node(pass, node, odds);
        work += weather->kinds;
    }
    Nodes done = pass->today;
    pass->today = pass->tomorrow;
    pass->tomorrow = done;
    return work;
}

/* A playbook that can fail guarantees less than any that cannot. */
static double worth_of(const Pass *pass) {
    if (pass->has_failed) return -rollouts_stake(pass->rollouts);
    if (pass->is_worst_case) return pass->least;
    return pass->ended > 0 ? pass->payoffs / pass->ended : -INFINITY;
}

Outcome rollout(CaravanBudget *budget, const Rollouts *rollouts, const Draft *draft, const Policy *teacher,
                Visits *visits) {
    const Model *model = rollouts->model;
    State first;
    if (!draft_first_state(model, draft, &first)) return (Outcome){.worth = -INFINITY};
    Pass pass = {.budget = budget,
                 .rollouts = rollouts,
                 .draft = draft,
                 .teacher = teacher,
                 .visits = visits,
                 .shortlists = NEW(budget, Shortlist *, model->places * model->weather.kinds),
                 .per_grain = 1 / (double)rollouts->grain,
                 .is_worst_case = model->weather.is_worst_case,
                 .least = INFINITY};
    PUSH(budget, pass.today) = (Node){.key = {.place = first.place, .items = first.items},
                                      .probability = 1,
                                      .water = (double)first.stock.water,
                                      .food = (double)first.stock.food,
                                      .funds = caravan_coins(first.funds)};
    double negligible = fmin(NEGLIGIBLE_COINS / rollouts_stake(rollouts), NEGLIGIBLE_PROBABILITY);
    Outcome outcome = {0};
    for (pass.day = 1; pass.day <= model->days && pass.today.count && !pass.has_failed; pass.day++) {
        budget_poll(budget);
        outcome.work += pass_day(&pass, negligible) + MOST_RULES;
    }
    outcome.worth = worth_of(&pass);
    return outcome;
}
