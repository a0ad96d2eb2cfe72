/* The best itineraries in order, by Lawler's partitioning.
 *
 * The itineraries not yet listed are split into disjoint sets, each with a prefix and with regions that may
 * not follow it. The set with the highest bound is refined: first by a table of its own, then by the forward
 * program. Once a solved set is the highest, its plan is listed, and the rest of it is split at each point
 * where another itinerary can part from that plan's.
 *
 * State: the sets, each with a bound.
 * Cost: a coarse table for each set that comes to the top, and a forward program for each that stays there.
 * Why it is right: the sets cover every itinerary left, and none holds a plan that beats its bound. */
#include "solo/alternatives.h"

#include "model/compile.h"
#include "model/itineraries.h"
#include "play/play.h"
#include "solo/forward/solve.h"
#include "solo/table/build.h"

typedef struct {
    Itineraries set;
    CaravanMoney bound;
    bool has_own_bound;
    const CaravanPlay *best; /* once it is solved; the bound is then its payoff */
} Part;

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const CaravanPlay *optimum;
    int wanted;
    LIST(Part) parts;
    CaravanAlternatives *found;
} Ranking;

static const CaravanAlternative *alternative_of(CaravanBudget *budget, const CaravanPlay *play) {
    int *regions = NEW(budget, int, play->plan->length), length = 0;
    for (int day = 1; day < play->plan->length; day++) {
        const CaravanStep *step = play->plan->steps[day];
        bool calls = step->action == CARAVAN_MINE || !pair_is_zero(step->buy);
        if (calls && (!length || regions[length - 1] != step->place)) regions[length++] = step->place;
    }
    CaravanAlternative alternative = {.itinerary = regions, .length = length, .play = play};
    return COPY(budget, CaravanAlternative, &alternative, 1);
}

static void add_part(Ranking *ranking, Itineraries set, CaravanMoney bound) {
    PUSH(ranking->budget, ranking->parts) = (Part){.set = set, .bound = bound};
}

/* Adds what is left of a set without this itinerary. */
static void split(Ranking *ranking, Itineraries set, const CaravanAlternative *taken) {
    for (int length = set.length; length <= taken->length; length++) {
        Exclusion exclusion = {.next = length < taken->length ? taken->itinerary[length] : ITINERARY_END,
                               .rest = length == set.length ? set.excluded : NULL};
        add_part(ranking,
                 (Itineraries){.prefix = taken->itinerary,
                               .length = length,
                               .excluded = COPY(ranking->budget, Exclusion, &exclusion, 1)},
                 taken->play->payoff);
    }
}

/* No move is needed to begin at the start's own site, so such itineraries are a set apart. */
static void split_all(Ranking *ranking, const CaravanAlternative *optimum) {
    const Model *model = ranking->model;
    Itineraries elsewhere = {0}, at_start = {.prefix = &model->start, .length = 1};
    bool begins_at_start = optimum->length && optimum->itinerary[0] == model->start;
    split(ranking, begins_at_start ? at_start : elsewhere, optimum);
    if (model_is_site(model, model->start))
        add_part(ranking, begins_at_start ? elsewhere : at_start, optimum->play->payoff);
}

/* Of equal bounds, a solved set comes first. */
static Part take_highest(Ranking *ranking) {
    Part *parts = ranking->parts.items, *top = parts;
    for (Part *part = parts; part < parts + ranking->parts.count; part++)
        if (part->bound > top->bound || (part->bound == top->bound && part->best && !top->best)) top = part;
    Part taken = *top;
    *top = parts[--ranking->parts.count];
    return taken;
}

static bool is_highest(const Ranking *ranking, CaravanMoney bound) {
    for (int i = 0; i < ranking->parts.count; i++)
        if (ranking->parts.items[i].bound > bound) return false;
    return true;
}

/* Lowers the part's bound, or solves it. False if none of its plans arrives. */
static bool refine(Ranking *ranking, Part *part) {
    const Model *model = ranking->model, *staged = model_of_itineraries(ranking->scratch, model, &part->set);
    if (staged->to_end[staged->start] > model->days) return false;
    ForwardSolver solver = forward_solver_open(ranking->scratch, staged,
                                               (ForwardStart){.state = first_state(staged)}, BEST_PLAY);
    double bound = forward_first_bound(&solver);
    ranking->found->nodes += forward_bound_labels(&solver);
    if (bound < 0) return false;
    part->bound = (CaravanMoney)fmin((double)part->bound, ceil(bound * CARAVAN_COIN) + 1);
    if (!part->has_own_bound && !is_highest(ranking, part->bound)) {
        part->has_own_bound = true;
        return true;
    }
    ForwardResult result = forward_solve(ranking->scratch, &solver, part->bound);
    ranking->found->nodes += result.nodes;
    if (!result.plan) return false;
    itineraries_restore_places(model, result.plan);
    part->best = play_alone(ranking->budget, model, model->weather.known, result.plan);
    part->bound = result.payoff;
    budget_insist(ranking->budget, part->best->arrived && part->best->payoff == result.payoff,
                  "the alternative is worth its payoff");
    return true;
}

static const CaravanAlternative *list(Ranking *ranking, const CaravanPlay *play) {
    const CaravanAlternative *alternative = alternative_of(ranking->budget, play);
    ranking->found->items[ranking->found->count++] = alternative;
    return alternative;
}

static void rank(void *context) {
    Ranking *ranking = context;
    const CaravanAlternative *optimum = list(ranking, ranking->optimum);
    if (!model_is_over(ranking->model, ranking->model->start)) split_all(ranking, optimum);
    while (ranking->found->count < ranking->wanted && ranking->parts.count) {
        budget_progress(ranking->budget, "alternatives", (double)ranking->found->count / ranking->wanted);
        Part part = take_highest(ranking);
        if (part.best)
            split(ranking, part.set, list(ranking, part.best));
        else if (refine(ranking, &part))
            PUSH(ranking->budget, ranking->parts) = part;
        budget_clear(ranking->scratch);
    }
}

CaravanAlternatives *alternatives_find(CaravanBudget *budget, const Model *model,
                                       const CaravanSolution *optimum, int count) {
    if (count < 1 || count > CARAVAN_MAX_ALTERNATIVES)
        budget_fail(budget, count < 1 ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, "/options/alternatives",
                    "Ask for 1 to %d alternatives.", CARAVAN_MAX_ALTERNATIVES);
    Ranking ranking = {.budget = budget,
                       .scratch = budget_scratch(budget),
                       .model = model,
                       .optimum = optimum->play,
                       .wanted = count,
                       .found = NEW(budget, CaravanAlternatives, 1)};
    ranking.found->stopped =
        optimum->status == CARAVAN_OPTIMAL ? budget_try(budget, rank, &ranking) : optimum->stopped;
    budget_clear(ranking.scratch);
    return ranking.found;
}

CaravanError caravan_alternatives(CaravanBudget *budget, const CaravanLevel *level,
                                  const CaravanSolution *optimum, int count,
                                  CaravanAlternatives **alternatives) {
    RETURN_GUARDED(budget, *alternatives = alternatives_find(budget, model_compile_known_solo(budget, level),
                                                             optimum, count));
}
