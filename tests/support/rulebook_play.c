#include "support/rulebook_play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Traveller rulebook_traveller(const Rulebook *book) {
    return (Traveller){.walker = {.spot = book->level->start, .funds = book->level->rules->initial_funds}};
}

static void choose(const Rulebook *book, CaravanSky sky, const CaravanStep *step, Traveller *traveller) {
    LegalStep choices[MOST_CHOICES];
    for (int i = rulebook_choices(book, &traveller->walker, sky, choices); i--;)
        if (choices[i].action == step->action && choices[i].spot == step->place &&
            choices[i].use == step->use) {
            traveller->taken = choices[i];
            return;
        }
    traveller->fate = CARAVAN_FAILED;
    traveller->cheated = true;
}

static void act(const Rulebook *book, CaravanSky sky, const CaravanStep *const *steps, Traveller *all,
                int count) {
    int crowds[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++)
        if (all[i].fate == CARAVAN_PLAYING) choose(book, sky, steps[i], &all[i]);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count && all[i].fate == CARAVAN_PLAYING; j++)
            crowds[i] += all[j].fate == CARAVAN_PLAYING && all[j].walker.spot == all[i].walker.spot &&
                         all[j].taken.spot == all[i].taken.spot && all[j].taken.action == all[i].taken.action;
    for (int i = 0; i < count; i++) {
        if (!crowds[i]) continue;
        LegalStep *taken = &all[i].taken;
        Walker after = all[i].walker;
        taken->income /= crowds[i];
        for (int good = 0; good < FIRST_ITEM && taken->action == CARAVAN_MOVE; good++)
            taken->used[good] *= crowds[i];
        if (rulebook_act(book, &after, taken))
            all[i].walker = after;
        else
            all[i].fate = CARAVAN_FAILED;
    }
}

static int64_t ordered(const CaravanStep *step, int thing) {
    if (thing >= FIRST_ITEM) return step->buy_items[thing - FIRST_ITEM];
    return thing == WATER_BOXES ? step->buy.water : step->buy.food;
}

static int64_t pack_of(const Rulebook *book, int thing) {
    return thing < FIRST_ITEM ? 1 : book->level->own->items[thing - FIRST_ITEM]->pack;
}

/* Returns whether the traveller buys anything. */
static bool order(const Rulebook *book, const CaravanStep *step, Traveller *traveller) {
    bool buys = false;
    for (int thing = 0; thing < THINGS && traveller->fate == CARAVAN_PLAYING; thing++) {
        if (!ordered(step, thing)) continue;
        buys = true;
        traveller->cheated = rulebook_price(book, &traveller->walker, thing, false) < 0 ||
                             ordered(step, thing) % pack_of(book, thing);
        if (traveller->cheated) traveller->fate = CARAVAN_FAILED;
    }
    return buys && traveller->fate == CARAVAN_PLAYING;
}

static void pay(const Rulebook *book, const CaravanStep *step, bool is_crowded, Traveller *traveller) {
    Walker after = traveller->walker;
    for (int thing = 0; thing < THINGS; thing++) {
        if (!ordered(step, thing)) continue;
        after.funds -=
            ordered(step, thing) / pack_of(book, thing) * rulebook_price(book, &after, thing, is_crowded);
        after.stock[thing] += ordered(step, thing);
    }
    if (after.funds >= 0 && rulebook_can_carry(book, &after))
        traveller->walker = after;
    else
        traveller->fate = CARAVAN_FAILED;
}

void rulebook_play_day(const Rulebook *book, int day, CaravanSky sky, const CaravanStep *const *steps,
                       Traveller *travellers, int count) {
    const CaravanLevel *level = book->level;
    bool buys[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < count; i++)
        if (travellers[i].fate == CARAVAN_PLAYING && !steps[i]) travellers[i].fate = CARAVAN_FAILED;
    if (day) act(book, sky, steps, travellers, count);
    for (int i = 0; i < count; i++) buys[i] = order(book, steps[i], &travellers[i]);
    for (int i = 0; i < count; i++) {
        int buyers = 0;
        for (int j = 0; j < count && day; j++)
            buyers += buys[j] && travellers[j].walker.spot == travellers[i].walker.spot;
        if (buys[i]) pay(book, steps[i], buyers > 1, &travellers[i]);
        bool is_home =
            day ? travellers[i].taken.arrives : level->start == level->end && !level->own->round_trip;
        if (travellers[i].fate == CARAVAN_PLAYING && is_home) travellers[i].fate = CARAVAN_ARRIVED;
    }
}

double rulebook_payoff(const Rulebook *book, const Traveller *traveller) {
    const CaravanLevel *level = book->level;
    if (traveller->fate == CARAVAN_ARRIVED)
        return caravan_coins(rulebook_final_funds(book, &traveller->walker));
    return caravan_coins((level->own->failure_forfeits ? 0 : traveller->walker.funds) -
                         level->rules->failure_penalty);
}

typedef struct {
    const Rulebook *book;
    const Lineup *lineups;
    int count, players, choosers;
    Traveller *states; /* [day][lineup][player], before that day */
    long days_left;
    double best;
} Search;

static Traveller *states_before(const Search *search, int day, int lineup) {
    return search->states + ((size_t)day * search->count + lineup) * search->players;
}

static void choose_step(Search *search, int day, int who, const CaravanStep **chosen);

static void play_on(Search *search, int day, const CaravanStep *const *chosen) {
    const CaravanLevel *level = search->book->level;
    double value = 0;
    bool goes_on = false;
    for (int at = 0; at < search->count; at++, search->days_left--) {
        const Lineup *lineup = &search->lineups[at];
        const CaravanStep *steps[CARAVAN_MAX_PLAYERS];
        for (int i = 0; i < search->players; i++)
            if (i < search->choosers)
                steps[i] = chosen[i];
            else
                steps[i] = day < lineup->plans[i]->length ? &lineup->plans[i]->steps[day] : NULL;
        Traveller *after = states_before(search, day + 1, at);
        memcpy(after, states_before(search, day, at), (size_t)search->players * sizeof *after);
        rulebook_play_day(search->book, day, day ? level->weather->known[day - 1] : 0, steps, after,
                          search->players);
        for (int i = 0; i < search->choosers; i++) {
            value += lineup->probability * rulebook_payoff(search->book, &after[i]);
            goes_on |= after[i].fate == CARAVAN_PLAYING;
        }
    }
    search->best = fmax(search->best, value);
    if (goes_on && day < level->rules->deadline)
        choose_step(search, day + 1, 0, (const CaravanStep *[CARAVAN_MAX_PLAYERS]){0});
}

static void choose_purchase(Search *search, int day, int who, const CaravanStep **chosen, CaravanStep step) {
    const CaravanRules *rules = search->book->level->rules;
    Walker buyer = {.day = day, .spot = step.place};
    bool sells_water = rulebook_price(search->book, &buyer, WATER_BOXES, false) >= 0;
    bool sells_food = rulebook_price(search->book, &buyer, FOOD_BOXES, false) >= 0;
    chosen[who] = &step;
    for (int64_t room = sells_water ? rules->load_limit : 0, water = 0; water * rules->weight.water <= room;
         water++)
        for (int64_t food = 0;
             food <=
             (sells_food ? (rules->load_limit - water * rules->weight.water) / rules->weight.food : 0);
             food++) {
            step.buy = (CaravanPair){water, food};
            choose_step(search, day, who + 1, chosen);
        }
    chosen[who] = NULL;
}

static void choose_step(Search *search, int day, int who, const CaravanStep **chosen) {
    if (search->days_left < 0) return;
    if (who == search->choosers) {
        play_on(search, day, chosen);
        return;
    }
    if (!day) {
        choose_purchase(search, 0, who, chosen, (CaravanStep){CARAVAN_START, search->book->level->start});
        return;
    }
    choose_step(search, day, who + 1, chosen);
    for (int at = 0; at < search->count; at++) {
        const Traveller *traveller = &states_before(search, day, at)[who];
        if (traveller->fate != CARAVAN_PLAYING) continue;
        LegalStep choices[MOST_CHOICES];
        CaravanSky sky = search->book->level->weather->known[day - 1];
        for (int i = rulebook_choices(search->book, &traveller->walker, sky, choices); i--;)
            choose_purchase(search, day, who, chosen, (CaravanStep){choices[i].action, choices[i].spot});
        return;
    }
}

double rulebook_best_plans(const Rulebook *book, const Lineup *lineups, int count, int choosers, long days) {
    int players = (int)book->level->players;
    Search search = {book, lineups, count, players, choosers, .days_left = days, .best = -INFINITY};
    search.states =
        calloc((size_t)(book->level->rules->deadline + 2) * count * players, sizeof *search.states);
    if (!search.states) abort();
    for (int i = 0; i < count * players; i++) search.states[i] = rulebook_traveller(book);
    choose_step(&search, 0, 0, (const CaravanStep *[CARAVAN_MAX_PLAYERS]){0});
    free(search.states);
    return search.days_left < 0 ? NAN : search.best;
}
