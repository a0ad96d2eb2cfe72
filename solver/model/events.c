#include "model/events.h"

#include <caravan/own_rules.h>
#include <string.h>

static int longest_lost(const Model *model) {
    int longest = 0;
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        longest = max_int(longest, model->rules.lost_days[sky]);
    return longest;
}

/* Each past has a copy of the moves. All of them lead to the one end, where the past no longer matters. */
static Graph moves_of_each_past(CaravanBudget *budget, const Model *model) {
    const Graph *moves = &model->moves;
    int arcs = 0, pasts = model->places / model->locations;
    Graph all = {.nodes = model->places,
                 .first = NEW(budget, int, model->places + 1),
                 .to = NEW_RAW(budget, int, (double)moves->first[moves->nodes] * pasts)};
    for (int place = 0; place < model->places; place++) {
        int location = model_location(model, place);
        for (int arc = moves->first[location]; arc < moves->first[location + 1]; arc++) {
            int to = moves->to[arc];
            all.to[arcs++] = to == model->rules.end ? to : place - location + to;
        }
        all.first[place + 1] = arcs;
    }
    return all;
}

/* A list by location becomes one by place. */
static void *for_each_past(CaravanBudget *budget, const Model *model, const void *list, size_t size) {
    char *all = budget_raw(budget, (size_t)model->places, size);
    for (size_t first = 0; first < (size_t)model->places; first += (size_t)model->locations)
        memcpy(all + first * size, list, (size_t)model->locations * size);
    return all;
}

static void require_few_places(CaravanBudget *budget, const Model *model, int pasts) {
    enum { MOVES_A_PLACE = 16 };
    double places = (double)pasts * model->locations,
           moves = (double)pasts * model->moves.first[model->locations];
    if (places > CARAVAN_MAX_PLACES || moves > (double)CARAVAN_MAX_PLACES * MOVES_A_PLACE)
        budget_fail(budget, CARAVAN_LIMIT, model->rules.workings > 1 ? "/map/sites" : "/rules/weather_kinds",
                    "With lasts and lost_days the map has %.0f places and %.0f moves, and the limits are %d "
                    "and %d. Use fewer mines that give out, lower lost_days, or a smaller map.",
                    places, moves, CARAVAN_MAX_PLACES, CARAVAN_MAX_PLACES * MOVES_A_PLACE);
}

void model_add_places(CaravanBudget *budget, Model *model) {
    int pasts = model->rules.workings * (1 + longest_lost(model));
    model->places = model->locations;
    if (pasts == 1) return;
    require_few_places(budget, model, pasts);
    model->places *= pasts;
    model->moves = moves_of_each_past(budget, model);
    model->to_end = for_each_past(budget, model, model->to_end, sizeof *model->to_end);
    model->site_at = for_each_past(budget, model, model->site_at, 1);
    if (model->rules.ground_at)
        model->rules.ground_at = for_each_past(budget, model, model->rules.ground_at, 1);
}

/* What it adds to a place. A mine that outlasts the game adds nothing, and nor does any other. */
static int worked_digit(CaravanBudget *budget, const Model *model, int day, const CaravanWorked *worked,
                        const char *field) {
    map_require_region(budget, model->map, worked->region, budget_text(budget, "%s/region", field));
    const Site *site = model_site(model, worked->region);
    const char *name = caravan_map_name(model->map, worked->region);
    if (!site->is_mine)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/region", field),
                    "Region %s is no mine. Leave it out of worked.", name);
    int most = site->lasts ? min_int(site->lasts, day) : day;
    if (worked->days < 0 || worked->days > most)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/days", field),
                    "By day %d the mine in region %s can have been worked for 0 to %d days. Give that.", day,
                    name, most);
    return site->lasts ? worked->days * site->stride * model->locations : 0;
}

int model_place_of(CaravanBudget *budget, const Model *model, int day, const CaravanState *state,
                   const char *field) {
    int most_lost = day ? model_longest_lost(model) : 0;
    if (state->lost < 0 || state->lost > most_lost)
        budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/lost", field),
                    "On day %d of this level, at most %d forced stays can be still to come. Give 0 to that.",
                    day, most_lost);
    int place = state->place + state->lost * lost_stride(model);
    for (int i = 0; i < state->worked_count; i++) {
        const char *entry = budget_text(budget, "%s/worked/%d", field, i);
        int digit = worked_digit(budget, model, day, &state->worked[i], entry);
        for (int earlier = 0; earlier < i; earlier++)
            if (state->worked[earlier].region == state->worked[i].region)
                budget_fail(budget, CARAVAN_BAD_VALUE, entry, "Region %s is listed twice. Keep one.",
                            caravan_map_name(model->map, state->worked[i].region));
        place += digit;
    }
    return place;
}

const char *model_describe(CaravanBudget *budget, const Model *model, int place) {
    return map_describe(budget, model->map, model_location(model, place));
}
