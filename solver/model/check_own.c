#include "model/check_own.h"

#include "base/numbers.h"
#include "map/map.h"
#include "model/range.h"

#include <math.h>

static void check_member(CaravanBudget *budget, const char *parent, const char *key, int64_t value,
                         Range range) {
    range_check(budget, budget_pointer(budget, parent, key), value, range);
}

static void check_pair(CaravanBudget *budget, const char *parent, Pair pair, Range range) {
    check_member(budget, parent, "water", pair.water, range);
    check_member(budget, parent, "food", pair.food, range);
}

static void check_events(CaravanBudget *budget, const CaravanSite *site, const char *field) {
    const Range days = {.least = 0, .most = CARAVAN_MAX_LOAD, .unit = 1};
    const char *open = budget_pointer(budget, field, "open");
    check_member(budget, field, "lasts", site->lasts, days);
    check_member(budget, open, "min", site->first_day, days);
    if (!site->closes) return;
    check_member(budget, open, "max", site->last_day, days);
    if (site->first_day > site->last_day)
        budget_fail(
            budget, CARAVAN_BAD_VALUE, open,
            "The site opens on day %lld, after its last day, %lld. Give a min that is no later than the max.",
            (long long)site->first_day, (long long)site->last_day);
}

static void check_site(CaravanBudget *budget, const CaravanLevel *level, int region) {
    const CaravanOwnRules *own = level->own;
    const CaravanSite *site = own->sites[region];
    const char *field = budget_pointer(budget, "/map/sites", caravan_map_name(level->map, region));
    const char *prices = budget_pointer(budget, field, "prices");
    check_member(budget, field, "income", site->income, MONEY_RANGE);
    for (int i = 0; i < own->item_count; i++)
        check_member(budget, budget_pointer(budget, field, "yield"), own->items[i]->name, site->yield[i],
                     (Range){.least = 0, .most = CARAVAN_MAX_ITEM_COMBINATIONS, .unit = 1});
    check_pair(budget, prices, site->price, MONEY_RANGE);
    check_events(budget, site, field);
    if (site->has_prices && region == level->end)
        budget_fail(budget, CARAVAN_BAD_VALUE, prices,
                    "Region %s is the end, where nothing is bought. Remove its prices.",
                    caravan_map_name(level->map, region));
}

static void check_terrain(CaravanBudget *budget, const CaravanLevel *level, const CaravanTerrain *terrain) {
    const char *field = budget_pointer(budget, "/map/terrains", terrain->name);
    check_member(budget, field, "factor", terrain->factor, FACTOR_RANGE);
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++) {
        if (!terrain->replaces[sky]) continue;
        const char *instead = budget_pointer(budget, field, "instead");
        if ((unsigned)terrain->instead[sky] >= (unsigned)level->sky_count)
            budget_fail(budget, CARAVAN_BAD_VALUE, instead, "There is no such weather.");
        if (terrain->skies)
            budget_fail(
                budget, CARAVAN_BAD_VALUE, instead,
                "A terrain with its own weather never has the level's. Keep either weather or instead.");
    }
    if (!terrain->skies) return;
    field = budget_pointer(budget, field, "weather");
    if (terrain->days < level->rules->deadline)
        budget_fail(budget, CARAVAN_BAD_VALUE, field,
                    "The weather covers %d days, but the deadline is day %d. Add days or lower the deadline.",
                    terrain->days, (int)level->rules->deadline);
    for (int day = 0; day < terrain->days; day++)
        if ((unsigned)terrain->skies[day] >= (unsigned)level->sky_count)
            budget_fail(budget, CARAVAN_BAD_VALUE, field, "Day %d has no such weather.", day + 1);
}

static void check_later_values(CaravanBudget *budget, const CaravanItem *item, const char *field) {
    if (item->later_value_count < 0 || item->later_value_count >= CARAVAN_MAX_TEAMS)
        budget_fail(budget, CARAVAN_LIMIT, field, "Give values for 1 to %d ranks.", CARAVAN_MAX_TEAMS);
    for (int i = 0; i < item->later_value_count; i++) {
        CaravanMoney value = item->later_values[i], before = i ? item->later_values[i - 1] : item->value;
        if (value < 0 || value > before || value % (CARAVAN_COIN / 100))
            budget_fail(budget, CARAVAN_BAD_VALUE, budget_text(budget, "%s/%d", field, i + 1),
                        "A later rank is never paid more. Give rank %d a value from 0 to %.15g, in whole "
                        "hundredths of a coin.",
                        i + 2, caravan_coins(before));
    }
}

static void check_item(CaravanBudget *budget, const CaravanLevel *level, const CaravanItem *item) {
    const char *field = budget_pointer(budget, "/rules/items", item->name);
    check_member(budget, field, "weight", item->weight, WEIGHT_RANGE);
    check_member(budget, field, "value", item->value, MONEY_RANGE);
    check_later_values(budget, item, budget_pointer(budget, field, "value"));
    check_member(budget, field, "price", item->price, MONEY_RANGE);
    check_member(budget, field, "pack", item->pack,
                 (Range){.least = 1, .most = CARAVAN_MAX_ITEM_COMBINATIONS, .unit = 1});
    field = budget_pointer(budget, field, "protects");
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        if (item->protects[sky])
            check_pair(budget, budget_pointer(budget, field, level->sky_names[sky]), item->consumption[sky],
                       BOXES_RANGE);
}

static void check_skies(CaravanBudget *budget, const CaravanLevel *level) {
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        check_member(budget, budget_pointer(budget, "/rules/weather_kinds", level->sky_names[sky]),
                     "lost_days", level->own->lost_days[sky],
                     (Range){.least = 0, .most = CARAVAN_MAX_LOST_DAYS, .unit = 1});
    for (CaravanSky sky = CARAVAN_SKIES; (int)sky < level->sky_count; sky++) {
        const char *name = level->sky_names[sky];
        const Pair *consumption = &level->rules->consumption[sky];
        check_member(budget, "/rules/resources/water/consumption", name, consumption->water, BOXES_RANGE);
        check_member(budget, "/rules/resources/food/consumption", name, consumption->food, BOXES_RANGE);
    }
}

static _Noreturn void refuse_in_a_crowd(CaravanBudget *budget, const char *parent, const char *key) {
    budget_fail(budget, CARAVAN_UNSUPPORTED, budget_pointer(budget, parent, key),
                "Players who crowd one another cannot have %s. Set rules.crowding to false, or players to 1.",
                key);
}

static void check_crowd(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanOwnRules *own = level->own;
    if (own->failure_forfeits) refuse_in_a_crowd(budget, "/rules", "failure_forfeits");
    if (own->item_count) refuse_in_a_crowd(budget, "/rules", "items");
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        if (own->lost_days[sky])
            refuse_in_a_crowd(budget, budget_pointer(budget, "/rules/weather_kinds", level->sky_names[sky]),
                              "lost_days");
    for (int region = 0; region < caravan_map_regions(level->map); region++)
        if (own->sites[region] && own->sites[region]->lasts)
            refuse_in_a_crowd(
                budget, budget_pointer(budget, "/map/sites", caravan_map_name(level->map, region)), "lasts");
}

void own_rules_check(CaravanBudget *budget, const CaravanLevel *level) {
    const CaravanOwnRules *own = level->own;
    if (!own) return;
    CaravanBudget *scratch = budget_scratch(budget);
    if (level->players > 1 && own->crowding) check_crowd(scratch, level);
    if (own->round_trip && level->start != level->end)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/map/end",
                    "A round trip ends at its start, region %s. Give that, or leave the end out.",
                    caravan_map_name(level->map, level->start));
    check_skies(scratch, level);
    for (int i = 0; i < own->item_count; i++) check_item(scratch, level, own->items[i]);
    for (int i = 0; i < own->terrain_count; i++) check_terrain(scratch, level, own->terrains[i]);
    for (int region = 0; region < caravan_map_regions(level->map); region++)
        if (own->sites[region]) check_site(scratch, level, region);
    budget_clear(scratch);
}

static double coins_of_full_packs(const CaravanRules *rules, Pair price) {
    return (caravan_coins(price.water) / (double)rules->weight.water +
            caravan_coins(price.food) / (double)rules->weight.food) *
           (double)rules->load_limit;
}

double own_rules_largest_sum(const CaravanLevel *level) {
    const CaravanOwnRules *own = level->own;
    const CaravanRules *rules = level->rules;
    double packs = 0, daily = 0, items = 0;
    for (int region = 0; own && region < caravan_map_regions(level->map); region++) {
        const CaravanSite *site = own->sites[region];
        if (!site) continue;
        double earned = caravan_coins(site->income);
        for (int i = 0; i < own->item_count; i++)
            earned += (double)site->yield[i] * caravan_coins(own->items[i]->value);
        daily = fmax(daily, earned);
        packs = fmax(packs, 2 * coins_of_full_packs(rules, site->price));
    }
    /* A plan may order as many units as a count can show, and be refused only after they are priced. */
    for (int i = 0; own && i < own->item_count; i++)
        items += caravan_coins(own->items[i]->value + own->items[i]->price) * INT16_MAX;
    return packs + items + daily * (double)(rules->deadline * level->players + 1);
}
