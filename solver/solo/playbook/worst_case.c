/* A playbook for the worst case, from a plan for known weather.
 *
 * A player who waits out every sandstorm can follow a fixed plan, and count only the calm days. The plan is
 * the best one if each of those is as harsh as it can be, in a game that sets aside a day and a reserve of
 * supplies for each sandstorm. Each leg of it becomes a rule.
 *
 * State: none but the draft, which is written from the last day backwards.
 * Cost: a solve in known weather for each of a few reserves.
 * Why it is sound: where the player is depends on no stock, so milder weather only leaves more boxes. A
 * level's own rules can spoil that, so the caller plays the draft in every weather. */
#include "solo/playbook/worst_case.h"

#include "model/variants.h"
#include "solo/known.h"

/* What is set aside for the sandstorms. */
typedef struct {
    int storms;
    Pair boxes;  /* for each */
    Items items; /* for all */
} Reserve;

static const Rule any_state = CARAVAN_RULE_FOR_ANY_STATE;

static void prepend(Draft *draft, int list, const Rule *rule) {
    if (draft_rule_count(draft) < MOST_RULES) draft_insert(draft, list, 0, rule);
}

static int64_t *last_day(const Model *model, Rule *rule) {
    return model->weather.counts_storms && model->weather.max_sandstorms ? &rule->most_calm_day
                                                                         : &rule->most_day;
}

static bool buys(const CaravanStep *step) {
    return !pair_is_zero(step->buy);
}

/* A leg goes on for as long as a shortest walk to its goal does as well as the plan. */
static void add_actions(CaravanBudget *budget, Navigator *navigator, const CaravanPlan *plan, Draft *draft) {
    const Model *model = navigator->model;
    Rule leg = any_state;
    leg.action = CARAVAN_MOVE;
    leg.to = model_destination(model);
    for (int day = plan->length - 1; day; day--) {
        const CaravanStep *step = &plan->steps[day];
        bool strays = step->action == CARAVAN_MOVE && !model_is_uniform(model) &&
                      navigator->next[leg.to][step[-1].place] != step->place;
        bool is_new = step->action != leg.action || (step->action == CARAVAN_MOVE && (buys(step) || strays));
        if (!is_new || step->place >= caravan_map_regions(model->map)) continue;
        leg.action = step->action;
        leg.to = step->place;
        leg.regions = step->action == CARAVAN_MINE ? COPY(budget, int, &step->place, 1) : NULL;
        leg.region_count = leg.regions != NULL;
        *last_day(model, &leg) = day;
        navigator_add_goal(budget, navigator, leg.to);
        prepend(draft, STEPS, &leg);
    }
}

/* From a day's purchase until the next. */
static Pair used_after(const CaravanPlay *play, int day) {
    Pair used = {0, 0};
    do used = pair_add(used, play->rows[++day]->used);
    while (day < play->days - 1 && !buys(play->rows[day]->step));
    return used;
}

/* The plan may carry a cheap good past a shop. After mild days so much of it is left that the other does not
 * fit, so a `frugal` draft only buys for the way to the next purchase. The last purchase need not replace
 * what the sandstorms so far have taken from the reserve. */
static void add_purchases(const Model *model, const CaravanPlay *play, const Reserve *reserve, bool is_frugal,
                          Draft *draft) {
    for (int day = play->days - 2; day >= 0; day--) {
        if (day && !buys(play->rows[day]->step)) continue;
        Pair stock = pair_add(is_frugal ? used_after(play, day) : play->rows[day]->stock,
                              pair_times(reserve->boxes, reserve->storms));
        if (!day) {
            draft->buy = stock;
            return;
        }
        bool is_last = !draft->counts[PURCHASES];
        Rule rule = any_state;
        if (!is_last) *last_day(model, &rule) = day + 1;
        for (int past = 0; past <= is_last * min_int(reserve->storms, MOST_RULES / 4); past++) {
            rule.least_sandstorms = past;
            rule.top_up = pair_sub(stock, pair_times(reserve->boxes, past));
            prepend(draft, PURCHASES, &rule);
        }
    }
}

static void add_items(const Model *model, const CaravanRow *opening, const Reserve *reserve, Draft *draft) {
    for (int i = 0; i < model->item_count; i++) {
        Rule rule = any_state;
        rule.use = i + 1;
        draft->buy_items[i] = opening->items[i] + reserve->items.count[i];
        if (!opening->items[i]) rule.skies = 1U << CARAVAN_SANDSTORM;
        if (draft->buy_items[i]) prepend(draft, USES, &rule);
    }
}

/* `model` is the navigator's, or has fewer steps or days. */
static void add_drafts(CaravanBudget *budget, Navigator *navigator, const Model *model,
                       const Reserve *reserve, Drafts *drafts) {
    if (model->days < reserve->storms) return;
    CaravanBudget *scratch = budget_scratch(budget);
    const Model *calm = model_of_calm_days(scratch, model, reserve->storms,
                                           pair_times(reserve->boxes, reserve->storms), reserve->items);
    const KnownSolution *known = calm ? known_solve(scratch, calm) : &(KnownSolution){0};
    budget_resume_stop(budget, known->stopped);
    for (int is_frugal = 0; known->play && is_frugal <= 1; is_frugal++) {
        Draft draft = {0};
        Rule wait = any_state;
        wait.skies = 1U << CARAVAN_SANDSTORM;
        add_actions(budget, navigator, known->play->plan, &draft);
        if (reserve->storms) prepend(&draft, STEPS, &wait);
        add_purchases(model, known->play, reserve, is_frugal, &draft);
        add_items(model, known->play->rows[0], reserve, &draft);
        PUSH(budget, *drafts) = draft;
    }
    budget_clear(scratch);
}

/* With the item of this number, from 1, or with none. False if it is no help. */
static bool reserve_with(const Model *model, int number, Reserve *reserve) {
    *reserve = (Reserve){.storms = model->weather.counts_storms ? model->weather.max_sandstorms : 0,
                         .boxes = model_usual_use(model, CARAVAN_SANDSTORM, CARAVAN_STAY)};
    if (!number) return true;
    const Item *item = model_item(model, number - 1);
    if (!reserve->storms || !item->is_sold || !item->protects[CARAVAN_SANDSTORM]) return false;
    reserve->boxes = item->protected[CARAVAN_SANDSTORM].consumption;
    reserve->items.count[number - 1] =
        (int16_t)min64(ceil_div(reserve->storms, item->pack) * item->pack, INT16_MAX);
    return true;
}

Drafts worst_case_drafts(CaravanBudget *budget, Navigator *navigator) {
    enum { PARTS_OF_A_GAME = 8 };
    const Model *model = navigator->model;
    /* Plainer plans and shorter games take fewer rules. */
    const Model *models[2 + PARTS_OF_A_GAME] = {model, model_without_shops(budget, model),
                                                model_without_sites(budget, model)};
    int count = 3;
    for (int parts = PARTS_OF_A_GAME - 1; parts > 2; parts--)
        models[count++] = model_with_deadline(budget, model, model->days * parts / PARTS_OF_A_GAME, 0);
    Drafts drafts = {0};
    Reserve reserve;
    for (int item = 0; item <= model->item_count; item++) {
        if (!reserve_with(model, item, &reserve)) continue;
        /* On hard ground a sandstorm costs more. */
        for (int tries = reserve.storms && !model_is_uniform(model) ? 3 : 1; tries; tries--) {
            for (int i = 0; i < count; i++) add_drafts(budget, navigator, models[i], &reserve, &drafts);
            reserve.boxes = pair_times(reserve.boxes, 2);
        }
    }
    return drafts;
}
