/* Finds a short playbook, by imitating the best policy and then tuning.
 *
 * The best policy on credit is the teacher. A first playbook is learnt from the mornings that the teacher
 * comes to. It strays to others, so those are added to the examples and it is learnt again, a few times over.
 * The best of those playbooks is then tuned by what it earns, and rules are suggested where it still loses
 * most.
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

enum { IMITATIONS = 2, FIRST_PURCHASES = 6, FIRST_STEPS = 14, MOST_FAILED_SUGGESTIONS = 3, PURSE_STEPS = 16 };
#define MOST_WORK INT64_C(200000000)

/* A rule must earn this share of what the teacher spends on day 0, and a little more. */
#define RULE_PRICE 1e-3
#define LEAST_RULE_PRICE 0.01

typedef struct {
    CaravanBudget *budget;
    Rollouts rollouts;
    Policy teacher;
    Lessons lessons[LISTS];
    Tuner tuner;
} Finder;

/* A table on credit has no funds to forfeit, and would teach a player to fail. */
static Policy teacher_of(CaravanBudget *budget, const Model *model) {
    if (model_forfeits(model)) model = model_with_fixed_forfeit(budget, model);
    Scope scope = {.root = first_state(model), .coverage = ANY_STEP};
    CaravanBudget *scratch = budget_scratch(budget);
    if (table_survey(scratch, model, scope)->bytes > EXACT_TEACHER_BYTES) scope.access = AT_RANDOM;
    budget_clear(scratch);
    return policy_of(budget, model, table_obtain(budget, model, scope, false));
}

static void add_own_examples(Finder *finder, CaravanBudget *keeper, const Draft *draft, Lessons *lessons) {
    CaravanBudget *scratch = budget_scratch(finder->budget);
    Visits visits = {0};
    finder->tuner.work += rollout(scratch, &finder->rollouts, draft, NULL, &visits).work;
    lessons_add(keeper, &finder->rollouts, &finder->teacher, &visits, lessons);
    budget_clear(scratch);
}

static Draft imitate(Finder *finder, Pair buy) {
    Draft draft = {.buy = buy};
    for (int list = 0; list < LISTS; list++)
        while (draft.counts[list] < (list == PURCHASES ? FIRST_PURCHASES : FIRST_STEPS)) {
            double saving;
            Rule rule = learn_rule(finder->budget, &finder->lessons[list], draft.lists[list],
                                   draft.counts[list], &saving);
            if (saving <= finder->tuner.rule_price) break;
            draft_insert(&draft, list, 0, &rule);
        }
    return draft;
}

static void imitate_teacher(Finder *finder, Pair buy) {
    Tuner *tuner = &finder->tuner;
    for (int round = 0; round < IMITATIONS; round++) {
        budget_progress(finder->budget, "playbook", (double)round / (4 * IMITATIONS));
        Tuner pupil = *tuner;
        Draft draft = imitate(finder, buy);
        tuner_take(&pupil, &draft);
        tuner->work = pupil.work;
        if (!round || pupil.worth > tuner->worth) *tuner = pupil;
        if (round + 1 < IMITATIONS) add_own_examples(finder, finder->budget, &draft, finder->lessons);
    }
}

/* Puts first in a list the rule that saves most on the draft's own mornings, if it earns its price. One that
 * does not is supposed to be there, so that it is not suggested again. */
static bool add_suggestion(Finder *finder, const Lessons *own, int list) {
    Tuner *tuner = &finder->tuner;
    Draft supposed = tuner->draft;
    for (int tries = 0; tries < MOST_FAILED_SUGGESTIONS && supposed.counts[list] < MOST_RULES; tries++) {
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
        own[list].examples.items = NULL;
        own[list].examples.count = own[list].examples.capacity = 0;
    }
    add_own_examples(finder, scratch, &tuner->draft, own);
    bool has_gained = false;
    for (int list = 0;
         list < LISTS && tuner->draft.counts[PURCHASES] + tuner->draft.counts[STEPS] < MOST_RULES; list++)
        has_gained |= add_suggestion(finder, &own[list], list);
    budget_clear(scratch);
    return has_gained;
}

static void improve(Finder *finder) {
    enum { SUGGESTIONS_A_ROUND = 4 };
    Tuner *tuner = &finder->tuner;
    for (double before = -INFINITY;
         tuner->worth > before + tuner->rule_price && tuner->work < tuner->most_work;) {
        budget_progress(finder->budget, "playbook",
                        0.25 + 0.75 * (double)tuner->work / (double)tuner->most_work);
        before = tuner->worth;
        tune_all(tuner);
        prune(tuner, false);
        for (int i = 0; i < SUGGESTIONS_A_ROUND && tuner->work < tuner->most_work && add_suggestions(finder);)
            i++;
    }
    prune(tuner, true);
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
    CaravanPlaybook playbook = {.buy = draft->buy,
                                .purchase_count = draft->counts[PURCHASES],
                                .action_count = draft->counts[STEPS],
                                .purchases = copy_rules(budget, draft, PURCHASES),
                                .actions = copy_rules(budget, draft, STEPS)};
    return COPY(budget, CaravanPlaybook, &playbook, 1);
}

static bool funds_bind(CaravanBudget *budget, const Model *model, const FirstDay *first) {
    Strategy strategy = first_day_strategy(first);
    return evaluate(budget, model, &strategy, NULL).overspends;
}

CaravanPlaybook *playbook_find(CaravanBudget *budget, const Model *model) {
    if (model_is_over(model, model->start) || !model->days) return NEW(budget, CaravanPlaybook, 1);
    CaravanBudget *scratch = budget_scratch(budget);
    Finder *finder = NEW(scratch, Finder, 1);
    *finder = (Finder){.budget = scratch,
                       .rollouts = {.model = model, .navigator = navigator_open(scratch, model, NULL)},
                       .teacher = teacher_of(scratch, model)};
    FirstDay first = first_day_of(finder->teacher, (Origin){.state = first_state(model), .today = UNSEEN});
    double stake = caravan_coins(pair_dot(model->opening.price, first.decision.buy));
    if (funds_bind(scratch, model, &first))
        finder->rollouts.purse_step = model_ceiling(model) / PURSE_STEPS + 1;
    Visits visits = {0};
    rollout(scratch, &finder->rollouts, &(Draft){.buy = first.decision.buy}, &finder->teacher, &visits);
    lessons_open(scratch, &finder->rollouts, &visits, finder->lessons);
    lessons_add(scratch, &finder->rollouts, &finder->teacher, &visits, finder->lessons);
    finder->tuner = (Tuner){.budget = scratch,
                            .rollouts = &finder->rollouts,
                            .rule_price = RULE_PRICE * stake + LEAST_RULE_PRICE,
                            .most_work = MOST_WORK};
    imitate_teacher(finder, first.decision.buy);
    improve(finder);
    try_no_rules(&finder->tuner, first.decision.buy);
    CaravanPlaybook *playbook = playbook_of(budget, &finder->tuner.draft);
    budget_clear(scratch);
    return playbook;
}
