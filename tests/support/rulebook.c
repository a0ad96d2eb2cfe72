#include "support/rulebook.h"

#include <stdlib.h>

static void add_way(Rulebook *book, int from, int to) {
    if (from >= MOST_SPOTS || to >= MOST_SPOTS || book->spots[from].way_count == MOST_WAYS) abort();
    book->spots[from].ways[book->spots[from].way_count++] = to;
}

static int days_between(const CaravanMap *map, int from, int to) {
    CaravanRegion here = caravan_map_region(map, from);
    for (int i = 0; i < here.neighbour_count; i++)
        if (here.neighbours[i] == to) return (int)here.lengths[i];
    return 0;
}

static int place_along(const CaravanMap *map, int from, int to, int days) {
    if (days == days_between(map, from, to)) return to;
    return days ? caravan_map_place(map, from, to, days) : from;
}

Rulebook rulebook_of_map(const CaravanLevel *level) {
    const CaravanMap *map = level->map;
    Rulebook book = {.level = level};
    for (int spot = 0; spot < MOST_SPOTS; spot++) book.spots[spot].place = spot;
    for (int from = 0; from < caravan_map_regions(map); from++)
        for (int to = 0; to < caravan_map_regions(map); to++)
            for (int day = 0; caravan_map_may_cross(map, from, to) && day < days_between(map, from, to);
                 day++)
                add_way(&book, place_along(map, from, to, day), place_along(map, from, to, day + 1));
    return book;
}

Rulebook rulebook_of_route(const CaravanLevel *level, const int *route, int length) {
    Rulebook book = {.level = level, .spots = {{.place = route[0]}}};
    for (int i = 1, spot = 0; i < length; i++)
        for (int day = 1; day <= days_between(level->map, route[i - 1], route[i]); day++) {
            add_way(&book, spot, spot + 1);
            book.spots[++spot].place = place_along(level->map, route[i - 1], route[i], day);
        }
    return book;
}

static bool is_region(const CaravanLevel *level, int place) {
    return place < caravan_map_regions(level->map);
}

static const CaravanSite *site_at(const CaravanLevel *level, int place) {
    static const CaravanSite none;
    return is_region(level, place) && level->own->sites[place] ? level->own->sites[place] : &none;
}

static const CaravanTerrain *terrain_at(const CaravanLevel *level, int place) {
    static const CaravanTerrain plain = {.factor = 1};
    int terrain = is_region(level, place) ? level->own->terrain_of[place] : -1;
    return terrain < 0 ? &plain : level->own->terrains[terrain];
}

static bool is_open(const CaravanSite *site, int64_t day) {
    return day >= site->first_day && !(site->closes && day > site->last_day);
}

static bool fill_mining(const CaravanLevel *level, const Walker *walker, int place, LegalStep *choice) {
    const CaravanSite *site = site_at(level, place);
    if (site->lasts && place >= MOST_WORKED) abort();
    if (!is_open(site, walker->day + 1) || (site->lasts && walker->worked[place] >= site->lasts))
        return false;
    choice->income = site->has_income ? site->income : level->rules->mine_income;
    for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) choice->gained[FIRST_ITEM + i] = site->yield[i];
    return site->is_mine || (is_region(level, place) && level->mine[place]);
}

/* False if the step is illegal. */
static bool fill_choice(const Rulebook *book, const Walker *walker, CaravanSky sky, LegalStep *choice) {
    const CaravanLevel *level = book->level;
    int64_t day = walker->day;
    if (walker->lost && (choice->action != CARAVAN_STAY || choice->use)) return false;
    int place = book->spots[choice->spot].place;
    const CaravanStep *fixed = book->plan ? &book->plan->steps[day + 1] : NULL;
    if (fixed && (fixed->action != choice->action || fixed->place != place || fixed->use != choice->use))
        return false;
    const CaravanTerrain *terrain = terrain_at(level, place);
    if (terrain->replaces[sky]) sky = terrain->instead[sky];
    if (terrain->skies) sky = terrain->skies[day];
    choice->sky = sky;
    choice->lost = walker->lost ? walker->lost - 1 : level->own->lost_days[sky] * !choice->use;
    CaravanPair base = level->rules->consumption[sky];
    bool halts = level->own->halts[sky];
    if (choice->use) {
        const CaravanItem *item = level->own->items[choice->use - 1];
        if (!item->protects[sky]) return false;
        base = item->consumption[sky];
        if (item->sets_halts[sky]) halts = item->halts[sky];
        choice->used[FIRST_ITEM + choice->use - 1] = 1;
    }
    const int64_t factors[] = {[CARAVAN_STAY] = 1,
                               [CARAVAN_MOVE] = level->rules->walk_factor,
                               [CARAVAN_MINE] = level->rules->mine_factor};
    choice->used[WATER_BOXES] = base.water * factors[choice->action] * terrain->factor;
    choice->used[FOOD_BOXES] = base.food * factors[choice->action] * terrain->factor;
    choice->arrives = choice->action == CARAVAN_MOVE && place == level->end;
    if (choice->action == CARAVAN_MINE) return fill_mining(level, walker, place, choice);
    return choice->action == CARAVAN_STAY || !halts;
}

int rulebook_choices(const Rulebook *book, const Walker *walker, CaravanSky sky, LegalStep *choices) {
    int64_t spot = walker->spot;
    if (book->plan && walker->day + 1 >= book->plan->length) return 0;
    const Spot *here = &book->spots[spot];
    int count = 0;
    for (int use = 0; use <= book->level->own->item_count; use++)
        for (int way = -2; way < here->way_count; way++) {
            choices[count] =
                (LegalStep){.action = way == -2 ? CARAVAN_STAY : CARAVAN_MINE, .spot = (int)spot, .use = use};
            if (way >= 0)
                choices[count] = (LegalStep){.action = CARAVAN_MOVE, .spot = here->ways[way], .use = use};
            count += fill_choice(book, walker, sky, &choices[count]);
        }
    return count;
}

bool rulebook_can_carry(const Rulebook *book, const Walker *walker) {
    const CaravanLevel *level = book->level;
    const int64_t *stock = walker->stock;
    int64_t load =
        stock[WATER_BOXES] * level->rules->weight.water + stock[FOOD_BOXES] * level->rules->weight.food;
    for (int i = 0; i < level->own->item_count; i++)
        load += stock[FIRST_ITEM + i] * level->own->items[i]->weight;
    return load <= level->rules->load_limit;
}

bool rulebook_act(const Rulebook *book, Walker *walker, const LegalStep *choice) {
    for (int thing = 0; thing < THINGS; thing++) {
        if (walker->stock[thing] < choice->used[thing]) return false;
        walker->stock[thing] += choice->gained[thing] - choice->used[thing];
    }
    int place = book->spots[choice->spot].place;
    if (choice->action == CARAVAN_MINE && site_at(book->level, place)->lasts) walker->worked[place]++;
    walker->lost = choice->arrives ? 0 : choice->lost;
    walker->day++;
    walker->spot = choice->spot;
    walker->funds += choice->income;
    return rulebook_can_carry(book, walker);
}

CaravanMoney rulebook_price(const Rulebook *book, const Walker *walker, int thing, bool is_crowded) {
    const CaravanLevel *level = book->level;
    int64_t day = walker->day,
            percent = is_crowded ? level->rules->crowded_percent : level->rules->village_percent;
    int place = book->spots[walker->spot].place;
    if (thing >= FIRST_ITEM + level->own->item_count) return -1;
    if (thing >= FIRST_ITEM) {
        const CaravanItem *item = level->own->items[thing - FIRST_ITEM];
        return !day && item->is_sold ? item->price : -1;
    }
    CaravanMoney base = thing == WATER_BOXES ? level->rules->price.water : level->rules->price.food;
    const CaravanSite *site = site_at(level, place);
    if (!day) return base;
    if (walker->lost || !is_open(site, day)) return -1;
    if (!site->has_prices)
        return is_region(level, place) && level->village[place] ? base * percent / 100 : -1;
    if (thing == WATER_BOXES) return site->sells_water ? site->price.water * (1 + is_crowded) : -1;
    return site->sells_food ? site->price.food * (1 + is_crowded) : -1;
}

bool rulebook_buy(const Rulebook *book, Walker *walker, int thing) {
    const CaravanLevel *level = book->level;
    CaravanMoney price = rulebook_price(book, walker, thing, false);
    if (price < 0 || price > walker->funds) return false;
    walker->funds -= price;
    walker->stock[thing] += thing < FIRST_ITEM ? 1 : level->own->items[thing - FIRST_ITEM]->pack;
    return rulebook_can_carry(book, walker);
}

int rulebook_rank(const Rulebook *book, int64_t day) {
    int rank = 1;
    for (int i = 0; i < book->other_count; i++) rank += book->others_home[i] < day;
    return rank;
}

static CaravanMoney value_at(const CaravanItem *item, int rank) {
    CaravanMoney value = item->value;
    for (int i = 0; i < item->later_value_count && i + 2 <= rank; i++) value = item->later_values[i];
    return value;
}

CaravanMoney rulebook_final_funds(const Rulebook *book, const Walker *walker) {
    const CaravanRules *rules = book->level->rules;
    const CaravanOwnRules *own = book->level->own;
    CaravanMoney goods =
        walker->stock[WATER_BOXES] * rules->price.water + walker->stock[FOOD_BOXES] * rules->price.food;
    CaravanMoney funds = walker->funds + goods * rules->refund_percent / 100;
    for (int i = 0; i < own->item_count; i++)
        funds += walker->stock[FIRST_ITEM + i] * value_at(own->items[i], rulebook_rank(book, walker->day));
    return funds;
}
