/* State: the walker, funds included, what the weather depends on, and whether today's has been seen.
 * Cost: the states that can be reached, times choices.
 * Why it is right: it tries every purchase, weather and step. */
#include "support/rulebook.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { UNSEEN = -1, BUCKETS = 1 << 18 };

typedef struct {
    Walker walker;
    int64_t yesterday, storms, sky;
} Moment;

typedef struct Note {
    Moment moment;
    double value;
    struct Note *next;
} Note;

typedef struct {
    const Rulebook *book;
    CaravanBudget *budget;
    Note **buckets;
} Solver;

static double value_of(Solver *solver, const Moment *now);

static double failure(const CaravanLevel *level, const Walker *walker) {
    if (level->weather->form == CARAVAN_WEATHER_WORST) return -INFINITY;
    return caravan_coins((level->own->failure_forfeits ? 0 : walker->funds) - level->rules->failure_penalty);
}

static double chance_of(const CaravanLevel *level, const Moment *now, CaravanSky sky) {
    const CaravanWeather *weather = level->weather;
    if (weather->form == CARAVAN_WEATHER_WORST)
        return *caravan_level_possible(level, sky) &&
               (sky != CARAVAN_SANDSTORM || now->storms < weather->max_sandstorms);
    if (now->walker.day < weather->known_days) return weather->known[now->walker.day] == sky;
    if (!weather->chain || !now->walker.day) return *caravan_level_odds(level, sky);
    return *caravan_level_transition(level, (CaravanSky)now->yesterday, sky);
}

static double value_of_waking(Solver *solver, const Moment *now) {
    const CaravanLevel *level = solver->book->level;
    double mean = 0, least = INFINITY;
    for (CaravanSky sky = 0; (int)sky < caravan_level_skies(level); sky++) {
        double chance = chance_of(level, now, sky);
        if (chance == 0) continue;
        double value = value_of(solver, &(Moment){.walker = now->walker, .storms = now->storms, .sky = sky});
        mean += chance * value;
        least = fmin(least, value);
    }
    return level->weather->form == CARAVAN_WEATHER_WORST ? least : mean;
}

static double value_of_acting(Solver *solver, const Moment *now) {
    const Rulebook *book = solver->book;
    const CaravanWeather *weather = book->level->weather;
    LegalStep choices[MOST_CHOICES];
    double best = failure(book->level, &now->walker);
    bool counts = weather->form == CARAVAN_WEATHER_WORST && now->sky == CARAVAN_SANDSTORM;
    for (int i = rulebook_choices(book, now->walker.day, now->walker.spot, (CaravanSky)now->sky, choices);
         i--;) {
        Moment next = {.walker = now->walker,
                       .yesterday = weather->chain ? now->sky : 0,
                       .storms = now->storms + counts,
                       .sky = UNSEEN};
        if (!rulebook_act(book, &next.walker, &choices[i])) continue;
        best = fmax(best, choices[i].arrives ? caravan_coins(rulebook_final_funds(book, &next.walker))
                                             : value_of(solver, &next));
    }
    return best;
}

static double work_out(Solver *solver, const Moment *now) {
    const CaravanLevel *level = solver->book->level;
    double best = now->sky == UNSEEN ? value_of_waking(solver, now) : value_of_acting(solver, now);
    bool buys_unseen = !now->walker.day || level->rules->evening_purchase;
    for (int thing = 0; thing < THINGS && buys_unseen == (now->sky == UNSEEN); thing++) {
        Moment next = *now;
        if (rulebook_buy(solver->book, &next.walker, thing)) best = fmax(best, value_of(solver, &next));
    }
    return best;
}

static Note **bucket_of(const Solver *solver, const Moment *now) {
    uint64_t words[sizeof *now / sizeof(uint64_t)], hash = 0;
    memcpy(words, now, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash + words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return &solver->buckets[(hash >> 40) % BUCKETS];
}

static double value_of(Solver *solver, const Moment *now) {
    const CaravanLevel *level = solver->book->level;
    if (now->walker.day == level->rules->deadline) return failure(level, &now->walker);
    Note **bucket = bucket_of(solver, now);
    for (const Note *note = *bucket; note; note = note->next)
        if (memcmp(&note->moment, now, sizeof *now) == 0) return note->value;
    double value = work_out(solver, now);
    Note *note = caravan_budget_alloc(solver->budget, sizeof *note);
    if (!note) abort();
    *note = (Note){.moment = *now, .value = value, .next = *bucket};
    *bucket = note;
    return value;
}

double rulebook_expect(const Rulebook *book) {
    const CaravanLevel *level = book->level;
    Solver solver = {
        .book = book, .budget = caravan_budget_new(NULL, 0), .buckets = calloc(BUCKETS, sizeof(Note *))};
    if (!solver.buckets) abort();
    Moment first = {.walker = {.spot = level->start, .funds = level->rules->initial_funds}, .sky = UNSEEN};
    double value = value_of(&solver, &first);
    free(solver.buckets);
    caravan_budget_free(solver.budget);
    return value;
}
