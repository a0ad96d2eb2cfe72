/* State: the walker, funds included, what the weather depends on, and whether today's has been seen.
 * Cost: the states that can be reached, times choices.
 * Why it is right: it tries every purchase, weather and step. */
#include "support/rulebook.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Note {
    Moment moment;
    double value;
    struct Note *next;
} Note;

struct Oracle {
    const Rulebook *book;
    CaravanBudget *budget;
    Note **buckets;
    size_t bucket_count;
};

static double failure(const Rulebook *book, const Walker *walker) {
    const CaravanLevel *level = book->level;
    if (level->weather->form != CARAVAN_WEATHER_CHANCE && !book->may_fail) return -INFINITY;
    return caravan_coins((level->own->failure_forfeits ? 0 : walker->funds) - level->rules->failure_penalty);
}

static double chance_of(const CaravanLevel *level, const Moment *now, CaravanSky sky) {
    const CaravanWeather *weather = level->weather;
    if (weather->form == CARAVAN_WEATHER_WORST)
        return level->weather->possible[sky] &&
               (sky != CARAVAN_SANDSTORM || now->storms < weather->max_sandstorms);
    if (now->walker.day < weather->known_days) return weather->known[now->walker.day] == sky;
    if (!weather->chain || !now->walker.day) return level->weather->odds[sky];
    return level->weather->transitions[now->yesterday][sky];
}

static double value_of_waking(Oracle *oracle, const Moment *now) {
    const CaravanLevel *level = oracle->book->level;
    double mean = 0, least = INFINITY;
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) {
        double chance = chance_of(level, now, sky);
        if (chance == 0) continue;
        double value = rulebook_value(oracle, &(Moment){.walker = now->walker,
                                                        .storms = now->storms,
                                                        .sky = sky,
                                                        .has_bought = now->has_bought});
        mean += chance * value;
        least = fmin(least, value);
    }
    return level->weather->form == CARAVAN_WEATHER_WORST ? least : mean;
}

static double value_of_acting(Oracle *oracle, const Moment *now) {
    const Rulebook *book = oracle->book;
    const CaravanWeather *weather = book->level->weather;
    LegalStep choices[MOST_CHOICES];
    double best = failure(book, &now->walker);
    bool counts = weather->form == CARAVAN_WEATHER_WORST && now->sky == CARAVAN_SANDSTORM;
    for (int i = rulebook_choices(book, &now->walker, (CaravanSky)now->sky, choices); i--;) {
        Moment next = {.walker = now->walker,
                       .yesterday = weather->chain ? now->sky : 0,
                       .storms = now->storms + counts,
                       .sky = NOT_SEEN};
        if ((now->only && now->only != i + 1) || !rulebook_act(book, &next.walker, &choices[i])) continue;
        best = fmax(best, choices[i].arrives ? caravan_coins(rulebook_final_funds(book, &next.walker))
                                             : rulebook_value(oracle, &next));
    }
    return best;
}

static double work_out(Oracle *oracle, const Moment *now) {
    const CaravanLevel *level = oracle->book->level;
    double best = now->sky == NOT_SEEN ? value_of_waking(oracle, now) : value_of_acting(oracle, now);
    bool buys_unseen = !now->walker.day || level->rules->evening_purchase;
    bool may_buy = !now->has_bought &&
                   (level->weather->form == CARAVAN_WEATHER_KNOWN || buys_unseen == (now->sky == NOT_SEEN));
    for (int thing = 0; thing < THINGS && may_buy; thing++) {
        Moment next = *now;
        if (rulebook_buy(oracle->book, &next.walker, thing)) best = fmax(best, rulebook_value(oracle, &next));
    }
    return best;
}

static Note **bucket_of(const Oracle *oracle, const Moment *now) {
    uint64_t words[sizeof *now / sizeof(uint64_t)], hash = 0;
    memcpy(words, now, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash + words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return &oracle->buckets[(hash >> 40) % oracle->bucket_count];
}

double rulebook_value(Oracle *oracle, const Moment *now) {
    const CaravanLevel *level = oracle->book->level;
    if (now->walker.day == level->rules->deadline) return failure(oracle->book, &now->walker);
    Note **bucket = bucket_of(oracle, now);
    for (const Note *note = *bucket; note; note = note->next)
        if (memcmp(&note->moment, now, sizeof *now) == 0) return note->value;
    double value = work_out(oracle, now);
    Note *note = caravan_budget_alloc(oracle->budget, sizeof *note);
    if (!note) abort();
    *note = (Note){.moment = *now, .value = value, .next = *bucket};
    *bucket = note;
    return value;
}

Oracle *rulebook_oracle(CaravanBudget *budget, const Rulebook *book, size_t buckets) {
    Oracle *oracle = caravan_budget_alloc(budget, sizeof *oracle);
    Note **table = caravan_budget_alloc(budget, buckets * sizeof(Note *));
    if (!oracle || !table) abort();
    memset(table, 0, buckets * sizeof(Note *));
    *oracle = (Oracle){.book = book, .budget = budget, .buckets = table, .bucket_count = buckets};
    return oracle;
}

double rulebook_expect(const Rulebook *book) {
    const CaravanLevel *level = book->level;
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    Moment first = {.walker = {.spot = level->start, .funds = level->rules->initial_funds}, .sky = NOT_SEEN};
    double value = rulebook_value(rulebook_oracle(budget, book, 1 << 18), &first);
    caravan_budget_free(budget);
    return value;
}
