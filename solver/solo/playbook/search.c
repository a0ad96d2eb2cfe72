/* Searches for a playbook by imitating a teacher, and then revising by what it earns.
 *
 * A first draft is learnt from the mornings that the teacher comes to. It strays to others, so those are
 * added to the examples and another is learnt. A draft is revised in rounds: its numbers are tuned, what does
 * not earn its price is pruned, and rules are suggested, as new ones or in place of old ones, where it still
 * loses most. The rollouts get finer from stage to stage.
 *
 * A harsh penalty makes every early draft look hopeless beside going straight home. So a small game with
 * items is first learnt under a mild penalty, which then grows to the real one, with rounds at each.
 *
 * State: the examples, and the best draft.
 * Cost: the teacher's table, and a fixed number of mornings in rollouts.
 * Why it is sound: it claims nothing. The playbook that comes out is scored exactly. */
#include "solo/playbook/search.h"

#include "solo/playbook/lessons.h"
#include "solo/playbook/teacher.h"

/* In mornings: the least for one rollout of a stage, and the most for the whole stage. */
typedef struct {
    double rollout, work;
} Effort;

static const Effort first_drafts = {4000, 6e6}, revision = {20000, 2e7}, last_tuning = {55000, 2e7},
                    closer_look = {80000, 1e8};

enum { FIRST_DRAFTS = 3, NEW_RULES_A_ROUND = 4, PENALTY_GROWTH = 4 };

/* A draft that loses this share of the stake gets more work. */
#define LARGE_LOSS 0.04

/* Suggestions that may fail in a row. */
enum { USUAL_TRIES = 2, SMALL_GAME_TRIES = 8 };

typedef struct {
    CaravanBudget *budget;
    Rollouts *rollouts;
    Teacher teacher;
    Lessons lessons[LISTS];
    CaravanBudget *room; /* for the lessons of one draft */
    int64_t first_grain; /* all examples have it, since learning from more gains nothing */
    int max_rules;
} Search;

/* Adds the draft's own mornings, valued by the teacher or else by the draft itself. */
static void add_own_examples(const Search *search, const Tuner *tuner, CaravanBudget *keeper, bool by_teacher,
                             Lessons *lessons) {
    enum { WORK_OF_A_STATE = 10 };
    CaravanBudget *scratch = budget_scratch(search->budget);
    Visits visits = {0};
    Rollouts coarse = *search->rollouts;
    coarse.grain = search->first_grain;
    tuner->work->done += rollout(scratch, &coarse, &tuner->draft, NULL, &visits).work;
    Values values = {.budget = scratch, .rollouts = search->rollouts, .draft = &tuner->draft};
    if (by_teacher)
        lessons_add(keeper, search->rollouts, &search->teacher.policy, &visits, lessons);
    else
        lessons_add_own(keeper, &values, &visits, lessons);
    tuner->work->done += (int64_t)WORK_OF_A_STATE * (by_teacher ? visits.count : values.payoffs.count);
    budget_clear(scratch);
}

/* False if no rule would earn its price there. */
static bool insert_suggestion(const Tuner *tuner, const Lessons *lessons, Draft *draft, int list,
                              int position) {
    if (draft_rule_count(draft) == MOST_RULES) return false;
    Suggestion suggestion = learn_rule(tuner->budget, &lessons[list], tuner->prices, draft->lists[list],
                                       draft->counts[list], position);
    tuner->work->done += suggestion.work;
    if (suggestion.saving > 0) draft_insert(draft, list, position, &suggestion.rule);
    return suggestion.saving > 0;
}

/* Each rule goes before those that were learnt earlier, and then each is learnt again beside the others. */
static void imitate(const Search *search, Tuner *pupil) {
    static const int most[LISTS] = {[PURCHASES] = 4, [STEPS] = 10, [USES] = 4};
    Draft *draft = &pupil->draft;
    *draft = search->teacher.opening;
    for (int list = 0; list < LISTS; list++) {
        while (draft->counts[list] < most[list] && insert_suggestion(pupil, search->lessons, draft, list, 0))
            continue;
        for (int i = draft->counts[list] - 1; i >= 0; i--) {
            draft_remove(draft, list, i);
            insert_suggestion(pupil, search->lessons, draft, list, i);
        }
    }
    tuner_measure(pupil);
}

/* Replaces `own` by the lessons of the tuner's draft. */
static void study(const Search *search, const Tuner *tuner, Lessons own[LISTS]) {
    budget_clear(search->room);
    for (int list = 0; list < LISTS; list++) {
        own[list] = search->lessons[list];
        own[list].seen = (Index){0};
        own[list].examples.items = NULL;
        own[list].examples.count = own[list].examples.capacity = 0;
    }
    add_own_examples(search, tuner, search->room, !search->teacher.policy.funded, own);
}

/* Puts a suggestion into `base`, and keeps the result if it beats the tuner's draft. One that does not is
 * supposed to be there, so that it is not suggested again. */
static bool try_rule(const Search *search, Tuner *tuner, Lessons own[LISTS], Draft base, int list,
                     int position, int tries) {
    Draft supposed = base;
    while (tries-- && !tuner_is_spent(tuner) && insert_suggestion(tuner, own, &supposed, list, position)) {
        Tuner trial = *tuner;
        trial.draft = base;
        draft_insert(&trial.draft, list, position, &supposed.lists[list][position]);
        tuner_measure(&trial);
        tune_rule(&trial, list, position);
        if (tuner_score(&trial) <= tuner_score(tuner)) continue;
        shorten(&trial, search->max_rules);
        if (!tuner_keep_better(tuner, &trial)) continue;
        study(search, tuner, own);
        return true;
    }
    return false;
}

static void try_rules(const Search *search, Tuner *tuner) {
    int tries = search->teacher.policy.funded ? SMALL_GAME_TRIES : USUAL_TRIES;
    Lessons own[LISTS];
    study(search, tuner, own);
    for (int list = 0; list < LISTS; list++) {
        for (int i = 0; i < tuner->draft.counts[list]; i++) {
            Draft without = tuner->draft;
            draft_remove(&without, list, i);
            try_rule(search, tuner, own, without, list, i, 1);
        }
        for (int i = 0; i < NEW_RULES_A_ROUND && try_rule(search, tuner, own, tuner->draft, list, 0, tries);)
            i++;
        if (tuner->draft.counts[list])
            try_rule(search, tuner, own, tuner->draft, list, tuner->draft.counts[list], 1);
    }
}

static void revise(const Search *search, Tuner *tuner, double work) {
    tuner_allow(tuner, work);
    for (double before = -INFINITY;
         tuner_score(tuner) > before + tuner->prices.test && !tuner_is_spent(tuner);) {
        before = tuner_score(tuner);
        tune_all(tuner);
        prune(tuner);
        try_rules(search, tuner);
    }
}

/* From a day's supplies down, until one rollout is more than this much work. */
static void choose_grain(const Search *search, const Draft *draft, const Policy *teacher, double work) {
    Rollouts *rollouts = search->rollouts;
    Pair day = model_daily_supplies(rollouts->model);
    /* In a small game every box counts. */
    rollouts->grain = search->teacher.policy.funded ? 1 : max64(max64(day.water, day.food), 1);
    while (rollouts->grain > 1 &&
           (double)rollout(search->room, rollouts, draft, teacher, NULL).work <= work) {
        rollouts->grain = rollouts->grain * 2 / 3;
        budget_clear(search->room);
    }
}

/* Each is revised a little, since one that began badly may end best. Coarse rollouts flatter some more than
 * others, so finer ones compare them. */
static void choose_first_draft(Search *search, Tuner *best) {
    Rollouts *rollouts = search->rollouts;
    const Teacher *teacher = &search->teacher;
    choose_grain(search, &teacher->opening, &teacher->policy, first_drafts.rollout);
    Visits visits = {0};
    rollout(search->room, rollouts, &teacher->opening, &teacher->policy, &visits);
    lessons_open(search->budget, rollouts, &visits, search->lessons);
    lessons_add(search->budget, rollouts, &teacher->policy, &visits, search->lessons);
    search->first_grain = rollouts->grain;
    for (int i = 1; i <= FIRST_DRAFTS; i++) {
        budget_progress(search->budget, "playbook", (double)i / (2 * FIRST_DRAFTS + 2));
        Tuner pupil = *best;
        rollouts->grain = search->first_grain;
        imitate(search, &pupil);
        if (i < FIRST_DRAFTS) add_own_examples(search, &pupil, search->budget, true, search->lessons);
        revise(search, &pupil, first_drafts.work);
        rollouts->grain = max64(search->first_grain / 3, 1);
        tuner_measure(&pupil);
        tuner_keep_better(best, &pupil);
    }
}

static void revise_under_each_penalty(const Search *search, Tuner *tuner) {
    Rollouts *rollouts = search->rollouts;
    double penalty = -model_mean_failure(rollouts->model, 0);
    int stages = 1 + (penalty > rollouts->most_loss
                          ? (int)ceil(log(penalty / rollouts->most_loss) / log(PENALTY_GROWTH))
                          : 0);
    choose_grain(search, &tuner->draft, NULL, revision.rollout);
    for (int stage = 0; stage < stages; stage++) {
        budget_progress(search->budget, "playbook", 0.5 + 0.3 * stage / stages);
        if (stage) rollouts->most_loss *= PENALTY_GROWTH;
        tuner_measure(tuner);
        revise(search, tuner, revision.work);
    }
}

/* The rules that were asked for are nearly free. Too many go a few at a time, so that the rest can adapt. */
static void meet_limit(Search *search, Tuner *tuner) {
    enum { DISCOUNT = 8, RULES_AT_A_TIME = 2 };
    budget_progress(search->budget, "playbook", 0.8);
    tuner->prices = (Prices){.rule = tuner->prices.rule / DISCOUNT, .test = tuner->prices.test / 2};
    do {
        search->max_rules = max_int(tuner->max_rules, draft_rule_count(&tuner->draft) - RULES_AT_A_TIME);
        tuner_allow(tuner, revision.work);
        shorten(tuner, search->max_rules);
        revise(search, tuner, search->max_rules == tuner->max_rules ? 2 * revision.work : revision.work / 2);
    } while (search->max_rules > tuner->max_rules);
}

/* With finer rollouts, and rules at half their price. */
static void look_closer(const Search *search, Tuner *tuner) {
    tuner->prices = (Prices){.rule = tuner->prices.rule / 2, .test = tuner->prices.test / 2};
    choose_grain(search, &tuner->draft, NULL, closer_look.rollout);
    tuner_measure(tuner);
    revise(search, tuner, closer_look.work);
}

void search_by_odds(Tuner *tuner, const CaravanSolution *optimum, double stake) {
    CaravanBudget *scratch = budget_scratch(tuner->budget);
    Search search = {.budget = tuner->budget,
                     .rollouts = tuner->rollouts,
                     .room = budget_scratch(scratch),
                     .max_rules = MOST_RULES};
    budget_progress(scratch, "playbook", 0);
    search.teacher = teacher_find(scratch, search.rollouts->model, optimum->play->rows[0]);
    search.rollouts->purse_step = search.teacher.purse_step;
    if (search.teacher.policy.funded) search.rollouts->most_loss = stake;
    choose_first_draft(&search, tuner);
    revise_under_each_penalty(&search, tuner);
    if (tuner->max_rules != ANY_RULES) meet_limit(&search, tuner);
    budget_progress(scratch, "playbook", 0.9);
    choose_grain(&search, &tuner->draft, NULL, last_tuning.rollout);
    tuner_measure(tuner);
    tuner_allow(tuner, last_tuning.work);
    tune_all(tuner);
    if (optimum->objective.value - tuner->worth > LARGE_LOSS * stake && !search.teacher.policy.funded)
        look_closer(&search, tuner);
    prune(tuner);
    budget_clear(scratch);
}
