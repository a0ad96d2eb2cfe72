/* The map is copied once for each stage. In stage j, a plan has come to the first j regions of the prefix,
 * and only the last of those has its site. In the stage after the prefix every site is open. A move into the
 * itinerary's next region may begin the next stage, or pass through. The end is one place, after all others.
 */
#include "model/itineraries.h"

#include "model/steps.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const Itineraries *set;
    int end;
    LIST(int) to;
} Builder;

bool model_is_site(const Model *model, int place) {
    return (model_is_mine(model, place) || model_has_shop(model, place)) && !model_is_over(model, place);
}

static bool is_excluded(const Itineraries *set, int next) {
    for (const Exclusion *exclusion = set->excluded; exclusion; exclusion = exclusion->rest)
        if (exclusion->next == next) return true;
    return false;
}

static bool has_site(const Itineraries *set, int stage, int place) {
    return stage > set->length || (stage && set->prefix[stage - 1] == place);
}

static bool begins_next_stage(const Builder *builder, int stage, int place) {
    const Itineraries *set = builder->set;
    if (stage < set->length) return place == set->prefix[stage];
    return model_is_site(builder->model, place) && !has_site(set, stage, place) && !is_excluded(set, place) &&
           (stage || place != builder->model->start);
}

static void add_moves(Builder *builder, int stage, int from) {
    const Model *model = builder->model;
    const Itineraries *set = builder->set;
    bool borders_end = false;
    for (int next = stage; next <= stage + 1; next++)
        for (int arc = model->moves.first[from]; arc < model->moves.first[from + 1]; arc++) {
            int to = model->moves.to[arc];
            if (model_arrives(model, CARAVAN_MOVE, to))
                borders_end = true;
            else if (next == stage || begins_next_stage(builder, stage, to))
                PUSH(builder->budget, builder->to) = next * model->places + to;
        }
    if (borders_end && (stage > set->length || (stage == set->length && !is_excluded(set, ITINERARY_END))))
        PUSH(builder->budget, builder->to) = builder->end;
}

Model *model_of_itineraries(CaravanBudget *budget, const Model *model, const Itineraries *set) {
    int end = (set->length + 2) * model->places, count = end + 1;
    Builder builder = {.budget = budget, .model = model, .set = set, .end = end};
    int *first = NEW(budget, int, count + 1), *stages = NEW(budget, int, count);
    unsigned char *site_at = NEW(budget, unsigned char, count),
                  *ground_at = NEW(budget, unsigned char, count);
    for (int i = 0; i < count; i++) {
        int place = i < end ? i % model->places : model->rules.end;
        stages[i] = i / model->places;
        ground_at[i] = (unsigned char)model_ground(model, place);
        if (i < end && !model_is_over(model, place)) {
            if (has_site(set, stages[i], place)) site_at[i] = model->site_at[place];
            add_moves(&builder, stages[i], place);
        }
        first[i + 1] = builder.to.count;
    }
    Model *staged = COPY(budget, Model, model, 1);
    staged->places = count;
    if (set->length && set->prefix[0] == model->start) staged->start += model->places;
    staged->moves = (Graph){.nodes = count,
                            .first = first,
                            .to = builder.to.items,
                            .length = NEW(budget, double, builder.to.count)};
    Graph backwards = graph_reversed(budget, &staged->moves);
    staged->to_end = graph_distances(budget, &backwards, end, -1);
    staged->site_at = site_at;
    staged->stages = stages;
    staged->rules.ground_at = model->rules.ground_at ? ground_at : NULL;
    staged->rules.end = end;
    staged->rules.is_round_trip = false;
    return staged;
}

void itineraries_restore_places(const Model *model, CaravanPlan *plan) {
    for (int day = 0; day < plan->length; day++) plan->steps[day]->place %= model->places;
    plan->steps[plan->length - 1]->place = model->rules.end;
}
