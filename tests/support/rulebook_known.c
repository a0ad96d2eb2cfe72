/* State: for one day, the most funds with each spot and stock.
 * Cost: days times those states times choices.
 * Why it is right: in known weather, more funds with all else equal are never worse. */
#include "support/rulebook.h"

#include <stdlib.h>

/* A plane has a cell for each stock of water and food: the funds plus one, or 0 if it is not reached. */
typedef struct {
    const Rulebook *book;
    int64_t sizes[THINGS], plane_count, cell_count;
    CaravanMoney **planes; /* by spot and items; NULL until one is reached */
} Day;

static void *zeroed(int64_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory) abort();
    return memory;
}

static Day day_new(const Rulebook *book) {
    const CaravanRules *rules = book->level->rules;
    const CaravanOwnRules *own = book->level->own;
    Day day = {
        .book = book,
        .sizes = {rules->load_limit / rules->weight.water + 1, rules->load_limit / rules->weight.food + 1},
        .plane_count = MOST_SPOTS};
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) {
        day.sizes[FIRST_ITEM + i] = i < own->item_count ? rules->load_limit / own->items[i]->weight + 1 : 1;
        day.plane_count *= day.sizes[FIRST_ITEM + i];
    }
    day.cell_count = day.sizes[WATER_BOXES] * day.sizes[FOOD_BOXES];
    day.planes = zeroed(day.plane_count, sizeof *day.planes);
    return day;
}

static void day_free(Day *day) {
    for (int64_t plane = 0; plane < day->plane_count; plane++) free(day->planes[plane]);
    free(day->planes);
}

static void reach(Day *day, const Walker *walker) {
    int64_t plane = walker->spot;
    for (int thing = FIRST_ITEM; thing < THINGS; thing++)
        plane = plane * day->sizes[thing] + walker->stock[thing];
    if (!day->planes[plane]) day->planes[plane] = zeroed(day->cell_count, sizeof(CaravanMoney));
    CaravanMoney *cell =
        &day->planes[plane][walker->stock[WATER_BOXES] * day->sizes[FOOD_BOXES] + walker->stock[FOOD_BOXES]];
    if (*cell <= walker->funds) *cell = walker->funds + 1;
}

static Walker walker_of_plane(const Day *day, int64_t number, int64_t plane) {
    Walker walker = {.day = number};
    for (int thing = THINGS - 1; thing >= FIRST_ITEM; plane /= day->sizes[thing--])
        walker.stock[thing] = plane % day->sizes[thing];
    walker.spot = plane;
    return walker;
}

/* A purchase leads to a later cell or plane, so one pass finds every sum of purchases. */
static void leave_plane(Day *today, Day *tomorrow, Walker walker, int64_t plane, PlainAnswer *best) {
    const Rulebook *book = today->book;
    LegalStep choices[MOST_CHOICES];
    int count = rulebook_choices(book, &walker, book->level->weather->known[walker.day], choices);
    for (int64_t cell = 0; cell < today->cell_count; cell++) {
        if (!today->planes[plane][cell]) continue;
        walker.funds = today->planes[plane][cell] - 1;
        walker.stock[WATER_BOXES] = cell / today->sizes[FOOD_BOXES];
        walker.stock[FOOD_BOXES] = cell % today->sizes[FOOD_BOXES];
        for (int thing = 0; thing < (walker.day ? FIRST_ITEM : THINGS); thing++) {
            Walker buyer = walker;
            if (rulebook_buy(book, &buyer, thing)) reach(today, &buyer);
        }
        for (int i = 0; i < count; i++) {
            Walker next = walker;
            if (!rulebook_act(book, &next, &choices[i])) continue;
            if (!choices[i].arrives)
                reach(tomorrow, &next);
            else if (!best->arrives || rulebook_final_funds(book, &next) > best->funds)
                *best = (PlainAnswer){
                    .arrives = true, .funds = rulebook_final_funds(book, &next), .day = (int)next.day};
        }
    }
}

PlainAnswer rulebook_solve(const Rulebook *book, Walker from) {
    PlainAnswer best = {.arrives = false};
    Day today = day_new(book);
    reach(&today, &from);
    for (int64_t number = from.day; number < book->level->rules->deadline; number++) {
        Day tomorrow = day_new(book);
        for (int64_t plane = 0; plane < today.plane_count; plane++)
            if (today.planes[plane])
                leave_plane(&today, &tomorrow, walker_of_plane(&today, number, plane), plane, &best);
        day_free(&today);
        today = tomorrow;
    }
    day_free(&today);
    return best;
}
