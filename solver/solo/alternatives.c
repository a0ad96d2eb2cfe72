/* The best itineraries in order. Each is that of the best plan which follows none of those before it.
 *
 * State: the itineraries so far, as a trie.
 * Cost: one bound, and a forward program for each itinerary, in which plans that still follow the trie are
 * kept apart by their place in it.
 * Why it is right: the forward program is exact, and only lets a plan end that is not wholly in the trie. */
#include "solo/alternatives.h"

#include "model/compile.h"
#include "play/play.h"
#include "solo/forward/solve.h"

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const CaravanPlay *optimum;
    int wanted;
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

static void rank(void *context) {
    const Ranking *ranking = context;
    const Model *model = ranking->model;
    CaravanAlternatives *found = ranking->found;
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
