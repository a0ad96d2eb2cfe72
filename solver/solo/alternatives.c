/* The best itineraries in order. Each is that of the best plan which follows none of those before it.
 *
 * State: the itineraries so far, as a trie.
 * Cost: one bound, and a forward program for each itinerary, in which plans that still follow the trie are
 * kept apart by their place in it. A purchase that moves a plan along the trie must be of at least one box.
 * Why it is right: the forward program is exact, and only lets a plan end that is not wholly in the trie. */
#include "solo/alternatives.h"

#include "play/play.h"
#include "solo/forward/solve.h"

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const CaravanPlay *optimum;
    int wanted;
    Alternatives *found;
} Ranking;

static const CaravanAlternative *alternative_of(CaravanBudget *budget, const CaravanPlay *play) {
    int *regions = NEW(budget, int, play->plan->length), length = 0;
    for (int day = 1; day < play->plan->length; day++) {
        const CaravanStep *step = &play->plan->steps[day];
        bool calls = step->action == CARAVAN_MINE || !pair_is_zero(step->buy);
        if (calls && (!length || regions[length - 1] != step->place)) regions[length++] = step->place;
    }
    CaravanAlternative alternative = {.itinerary = regions, .length = length, .play = play};
    return COPY(budget, CaravanAlternative, &alternative, 1);
}

static void rank(void *context) {
    const Ranking *ranking = context;
    const Model *model = ranking->model;
    Alternatives *found = ranking->found;
    Itineraries listed = {0};
    ForwardStart start = {.state = first_state(model), .excluded = &listed};
    for (const CaravanPlay *play = ranking->optimum;;) {
        const CaravanAlternative *last = alternative_of(ranking->budget, play);
        found->items[found->count++] = last;
        if (found->count == ranking->wanted) return;
        budget_progress(ranking->budget, "alternatives", (double)found->count / ranking->wanted);
        itineraries_add(ranking->scratch, &listed, last->itinerary, last->length);
        if (!start.upper_bound) start.upper_bound = upper_bound_build(ranking->scratch, model, &start.state);
        ForwardResult next = forward_best(ranking->scratch, &start, 0, play->payoff, NULL);
        found->nodes += next.nodes;
        if (!next.plan) return;
        play = play_alone(ranking->budget, model, model->weather.known, next.plan);
        budget_insist(ranking->budget, play->arrived && play->payoff == next.payoff,
                      "the alternative is worth its payoff");
    }
}

Alternatives *alternatives_find(CaravanBudget *budget, const Model *model, const KnownSolution *optimum,
                                int count) {
    Ranking ranking = {.budget = budget,
                       .scratch = budget_scratch(budget),
                       .model = model,
                       .optimum = optimum->play,
                       .wanted = count,
                       .found = NEW(budget, Alternatives, 1)};
    ranking.found->stopped =
        optimum->status == CARAVAN_OPTIMAL ? budget_try(budget, rank, &ranking) : optimum->stopped;
    budget_clear(ranking.scratch);
    return ranking.found;
}
