/* Finds a short playbook, by imitating the best policy and then tuning.
 *
 * The best policy on credit is the teacher. With items, credit would buy them all, so there the teacher is
 * the best policy within the funds, after the optimum's own first purchase. A first playbook is learnt from
 * the mornings that the teacher comes to. It strays to others, so those are added to the examples and it is
 * learnt again, a few times over. The best of those playbooks is then tuned by what it earns, and rules are
 * suggested where it still loses most.
 *
 * A harsh penalty makes every early draft look hopeless beside going straight home. So a small game with
 * items is first learnt under a mild penalty, which then doubles up to the real one, with tuning at each.
 *
 * State: the examples so far, and the best draft.
 * Cost: one table, and a fixed number of mornings in rollouts.
 * Why it is sound: it claims nothing. The caller scores the playbook exactly. */
#include "solo/playbook/find.h"

#include "base/thresholds.h"
#include "model/variants.h"
#include "solo/forecast/first_day.h"
#include "solo/playbook/lessons.h"
#include "solo/playbook/tuning.h"
#include "solo/table/build.h"
#include "solo/table/survey.h"

enum { IMITATIONS = 2, PURSE_STEPS = 16 };
#define TEACHER_EFFORT 4e9
#define LEAST_RULE_PRICE 0.01

/* How hard to look. A rule must earn a share of the stake, and a little more. */
typedef struct {
    int64_t work;    /* mornings, for each penalty */
    int suggestions; /* that may fail in a row */
    double rule_share, last_rule_share;
} Effort;

/* The stake is what the teacher spends on day 0; in a small game, with what it earns. */
static const Effort usual_effort = {200000000, 3, 1e-3, 1e-3},
                    small_game_effort = {15000000, 12, 1.5e-3, 5e-3};

typedef struct {
    CaravanBudget *budget;
    Rollouts rollouts;
    Policy teacher;
    const Effort *effort;
    Draft opening; /* the teacher's, with no rules */
    Lessons lessons[LISTS];
    Tuner tuner;
} Finder;

/* A table on credit has no funds to forfeit, and would teach a player to fail. */
static Policy teacher_on_credit(CaravanBudget *budget, const Model *model, Scope scope) {
    if (model_forfeits(model)) model = model_with_fixed_forfeit(budget, model);
    CaravanBudget *scratch = budget_scratch(budget);
    if (table_survey(scratch, model, scope)->bytes > EXACT_TEACHER_BYTES) scope.access = AT_RANDOM;
    budget_clear(scratch);
    return policy_of(budget, model, table_obtain(budget, model, scope, false));
}

/* Its table is read at random, so it will do only if all of it stays in memory. */
static Policy teacher_with_funds(CaravanBudget *budget, const Model *model, Scope scope) {
    CaravanBudget *room = budget_scratch(budget);
    Policy policy = policy_of(room, model, table_survey(room, model, scope));
    Layers layers = {NOT_ROUNDED, layers_unit(model, &scope.root, true)};
    policy.funded = funded_build(room, model, policy.table, layers, (Strip){0}, TEACHER_EFFORT);
    if (policy.funded && funded_is_whole(policy.funded)) return policy;
    budget_clear(room);
    return teacher_on_credit(budget, model, scope);
}

/* Adds the draft's own mornings, valued by the teacher or else by the draft itself. */
static void add_own_examples(Finder *finder, CaravanBudget *keeper, const Draft *draft, bool by_teacher,
                             Lessons *lessons) {
    enum { WORK_OF_A_STATE = 10 };
    CaravanBudget *scratch = budget_scratch(finder->budget);
    Visits visits = {0};
    finder->tuner.work += rollout(scratch, &finder->rollouts, draft, NULL, &visits).work;
    Values values = {.budget = scratch, .rollouts = &finder->rollouts, .draft = draft};
    if (by_teacher)
        lessons_add(keeper, &finder->rollouts, &finder->teacher, &visits, lessons);
    else
        lessons_add_own(keeper, &values, &visits, lessons);
    finder->tuner.work += (int64_t)WORK_OF_A_STATE * values.payoffs.count;
    budget_clear(scratch);
}

static Draft imitate(Finder *finder) {
    static const int most[LISTS] = {[PURCHASES] = 6, [STEPS] = 14, [USES] = 4};
    Draft draft = finder->opening;
    for (int list = 0; list < LISTS; list++)
        while (draft.counts[list] < most[list]) {
            double saving;
            Rule rule = learn_rule(finder->budget, &finder->lessons[list], draft.lists[list],
                                   draft.counts[list], &saving);
            if (saving <= finder->tuner.rule_price) break;
            draft_insert(&draft, list, 0, &rule);
        }
    return draft;
}

static void imitate_teacher(Finder *finder) {
    Tuner *tuner = &finder->tuner;
    for (int round = 0; round < IMITATIONS; round++) {
        budget_progress(finder->budget, "playbook", (double)round / (4 * IMITATIONS));
        Tuner pupil = *tuner;
        Draft draft = imitate(finder);
        tuner_take(&pupil, &draft);
        tuner->work = pupil.work;
        if (!round || pupil.worth > tuner->worth) *tuner = pupil;
        if (round + 1 < IMITATIONS) add_own_examples(finder, finder->budget, &draft, true, finder->lessons);
    }
}

/* Puts first in a list the rule that saves most on the draft's own mornings, if it earns its price. One that
 * does not is supposed to be there, so that it is not suggested again. */
static bool add_suggestion(Finder *finder, const Lessons *own, int list) {
    Tuner *tuner = &finder->tuner;
    Draft supposed = tuner->draft;
    for (int tries = 0; tries < finder->effort->suggestions && supposed.counts[list] < MOST_RULES; tries++) {
        double saving;
        Rule rule = learn_rule(finder->budget, own, supposed.lists[list], supposed.counts[list], &saving);
        if (saving <= tuner->rule_price) return false;
        draft_insert(&supposed, list, 0, &rule);
        Tuner trial = *tuner;
        draft_insert(&trial.draft, list, 0, &rule);
        tuner_take(&trial, &trial.draft);
        tune_rule(&trial, list, 0);
        tuner->work = trial.work;
        if (trial.worth <= tuner->worth + tuner->rule_price) continue;
        *tuner = trial;
        return true;
    }
    return false;
}

static bool add_suggestions(Finder *finder) {
    Tuner *tuner = &finder->tuner;
    CaravanBudget *scratch = budget_scratch(finder->budget);
    Lessons own[LISTS];
    for (int list = 0; list < LISTS; list++) {
        own[list] = finder->lessons[list];
        own[list].seen = (Index){0};
        own[list].examples.items = NULL;
        own[list].examples.count = own[list].examples.capacity = 0;
    }
    add_own_examples(finder, scratch, &tuner->draft, !finder->teacher.funded, own);
    bool has_gained = false;
    for (int list = 0; list < LISTS && draft_rule_count(&tuner->draft) < MOST_RULES; list++)
        has_gained |= add_suggestion(finder, &own[list], list);
    budget_clear(scratch);
    return has_gained;
}

/* The work's progress goes from `from` to `to`. */
static void improve(Finder *finder, double from, double to) {
    enum { SUGGESTIONS_A_ROUND = 4 };
    Tuner *tuner = &finder->tuner;
    for (double before = -INFINITY;
         tuner->worth > before + tuner->rule_price && tuner->work < tuner->most_work;) {
        budget_progress(finder->budget, "playbook",
                        from + (to - from) * (double)tuner->work / (double)tuner->most_work);
        before = tuner->worth;
        tune_all(tuner);
        prune(tuner, false);
        for (int i = 0; i < SUGGESTIONS_A_ROUND && tuner->work < tuner->most_work && add_suggestions(finder);)
            i++;
    }
    prune(tuner, true);
}

static void improve_under_each_penalty(Finder *finder) {
    Rollouts *rollouts = &finder->rollouts;
    double penalty = -model_mean_failure(rollouts->model, 0);
    int stages = 1 + (penalty > rollouts->most_loss ? (int)ceil(log2(penalty / rollouts->most_loss)) : 0);
    for (int stage = 0; stage < stages; stage++) {
        if (stage) {
            rollouts->most_loss *= 2;
            finder->tuner.work = 0;
            tuner_take(&finder->tuner, &finder->tuner.draft);
        }
        improve(finder, 0.25 + 0.75 * stage / stages, 0.25 + 0.75 * (stage + 1) / stages);
    }
}

/* Going straight to the end, with a tuned purchase, is the playbook to beat. */
static void try_no_rules(Tuner *tuner, Pair buy) {
    Tuner straight = *tuner;
    straight.work = 0;
    tuner_take(&straight, &(Draft){.buy = buy});
    tune_all(&straight);
    if (straight.worth >= tuner->worth) *tuner = straight;
}

static Rule *copy_rules(CaravanBudget *budget, const Draft *draft, int list) {
    Rule *rules = COPY(budget, Rule, draft->lists[list], draft->counts[list]);
    for (Rule *rule = rules; rule < rules + draft->counts[list]; rule++) {
        rule->region_count = rule->regions != NULL;
        if (rule->regions) rule->regions = COPY(budget, int, rule->regions, 1);
    }
    return rules;
}

static CaravanPlaybook *playbook_of(CaravanBudget *budget, const Draft *draft) {
    Rule *lists[LISTS];
    for (int list = 0; list < LISTS; list++) lists[list] = copy_rules(budget, draft, list);
    CaravanPlaybook playbook = playbook_of_lists(lists, draft->counts);
    playbook.buy = draft->buy;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) playbook.buy_items[i] = (int32_t)draft->buy_items[i];
    return COPY(budget, CaravanPlaybook, &playbook, 1);
}

/* Returns what the teacher's opening costs. */
static CaravanMoney choose_teacher(Finder *finder, const CaravanRow *optimum) {
    CaravanBudget *budget = finder->budget;
    const Model *model = finder->rollouts.model;
    Scope scope = {.root = first_state(model), .coverage = ANY_STEP, .has_bought = model->item_count};
    CaravanMoney coarse_step = model_ceiling(model) / PURSE_STEPS + 1;
    if (model->item_count) {
        scope.root.stock = finder->opening.buy = optimum->stock;
        scope.root.items = items_read(model, optimum->items);
        scope.root.funds = optimum->funds;
        for (int i = 0; i < model->item_count; i++) finder->opening.buy_items[i] = optimum->items[i];
        finder->teacher = teacher_with_funds(budget, model, scope);
        finder->rollouts.purse_step =
            finder->teacher.funded ? layers_unit(model, &scope.root, true) : coarse_step;
        return optimum->spent;
    }
    finder->teacher = teacher_on_credit(budget, model, scope);
    FirstDay first = first_day_of(finder->teacher, (Origin){.state = scope.root, .today = UNSEEN});
    Strategy strategy = first_day_strategy(&first);
    if (evaluate(budget, model, &strategy, NULL).overspends) finder->rollouts.purse_step = coarse_step;
    finder->opening.buy = first.decision.buy;
    return pair_dot(model->opening.price, first.decision.buy);
}

CaravanPlaybook *playbook_find(CaravanBudget *budget, const Model *model, const CaravanSolution *optimum) {
    if (model_is_over(model, model->start) || !model->days) return NEW(budget, CaravanPlaybook, 1);
    CaravanBudget *scratch = budget_scratch(budget);
    Finder *finder = NEW(scratch, Finder, 1);
    finder->budget = scratch;
    finder->rollouts =
        (Rollouts){.model = model, .navigator = navigator_open(scratch, model, NULL), .most_loss = INFINITY};
    double stake = caravan_coins(choose_teacher(finder, optimum->play->rows[0]));
    finder->effort = finder->teacher.funded ? &small_game_effort : &usual_effort;
    if (finder->teacher.funded) {
        stake = fmax(fmax(stake, optimum->objective.value), 1);
        finder->rollouts.most_loss = stake;
    }
    Visits visits = {0};
    rollout(scratch, &finder->rollouts, &finder->opening, &finder->teacher, &visits);
    lessons_open(scratch, &finder->rollouts, &visits, finder->lessons);
    lessons_add(scratch, &finder->rollouts, &finder->teacher, &visits, finder->lessons);
    finder->tuner = (Tuner){.budget = scratch,
                            .rollouts = &finder->rollouts,
                            .rule_price = finder->effort->rule_share * stake + LEAST_RULE_PRICE,
                            .most_work = finder->effort->work};
    imitate_teacher(finder);
    improve_under_each_penalty(finder);
    finder->tuner.rule_price = finder->effort->last_rule_share * stake + LEAST_RULE_PRICE;
    if (finder->teacher.funded) prune(&finder->tuner, true);
    try_no_rules(&finder->tuner, finder->opening.buy);
    CaravanPlaybook *playbook = playbook_of(budget, &finder->tuner.draft);
    budget_clear(scratch);
    return playbook;
}
