/* /advise and /choices for one player, on day 0 and from a drawn state. */
#include "combinations/checks.h"

#include "base/switches.h"

const char *place_text(Trial *trial, int place) {
    const CaravanMap *map = trial->level->map;
    int toward, behind, progress;
    if (!caravan_map_waypoint(map, place, -1, &toward, &progress))
        return text_of("'region': %s", caravan_map_name(map, place));
    caravan_map_waypoint(map, place, toward, &behind, &(int){0});
    return text_of("'region': %s, 'toward': %s, 'progress': %d", caravan_map_name(map, behind),
                   caravan_map_name(map, toward), progress);
}

/* The moment after the option's purchase, with its step fixed if it has one. */
static Moment moment_after(Trial *trial, Moment now, const json_t *option) {
    CaravanStep step = step_of(trial, option);
    Traveller buyer = {.walker = now.walker};
    rulebook_play_day(&trial->book, 0, 0, &(const CaravanStep *){&step}, &buyer, 1);
    REQUIRE(trial, buyer.fate == CARAVAN_PLAYING &&
                       (!now.has_bought || !memcmp(&buyer.walker, &now.walker, sizeof now.walker)));
    now.walker = buyer.walker;
    now.has_bought = true;
    if (!json_object_get(option, "action")) return now;
    LegalStep choices[MOST_CHOICES];
    for (int i = rulebook_choices(&trial->book, &now.walker, (CaravanSky)now.sky, choices); i--;)
        if (choices[i].action == step.action && choices[i].spot == step.place && choices[i].use == step.use)
            now.only = i + 1;
    REQUIRE(trial, now.only);
    return now;
}

/* An option's figure is at most what the best play after it earns, and proven advice has the best for each
 * step. */
static void check_option(Trial *trial, const json_t *advice, Moment now, const json_t *option) {
    Moment after = moment_after(trial, now, option);
    double objective = figure(option, "/objective"), most = rulebook_value(trial->oracle, &after);
    now.only = after.only;
    double best = rulebook_value(trial->oracle, &now);
    bool is_proven = says(advice, "/status", "optimal") && !strstr(dumped(advice), "alternatives_not_proven");
    if (isnan(objective) ? isfinite(best) && is_proven : objective > most && !is_near(objective, most))
        find_fault(trial, "the option %s can earn %.6f, and its step %.6f", dumped(option), most, best);
    REQUIRE(trial,
            !(objective > figure(advice, "/objective") + 1e-4) && !(objective > figure(advice, "/bound")));
    if (is_proven && objective < best - tolerance(trial, best) - 1e-4)
        find_fault(trial, "the step of %s can earn %.6f", dumped(option), best);
    trial->counts[CHECKED_ALTERNATIVES]++;
}

/* A purchase that is made before the weather is seen must be the best without it, and the figures count on
 * it. */
static Moment after_blind_purchase(Trial *trial, const json_t *advice, Moment now) {
    Moment blind = now;
    blind.sky = NOT_SEEN;
    double best = rulebook_value(trial->oracle, &blind);
    if (says(advice, "/status", "infeasible") && isinf(best)) return blind;
    blind = moment_after(trial, blind, keep_json(json_pack("{sO?}", "buy", json_object_get(advice, "buy"))));
    REQUIRE(trial, !says(advice, "/status", "optimal") ||
                       rulebook_value(trial->oracle, &blind) >= best - tolerance(trial, best));
    blind.sky = now.sky;
    return blind;
}

static void check_from(Trial *trial, const json_t *advice, Moment now) {
    bool is_blind = !trial->is_known && (!now.walker.day || trial->level->rules->evening_purchase);
    if (is_blind && now.sky != NOT_SEEN) now = after_blind_purchase(trial, advice, now);
    check_proof(trial, advice, rulebook_value(trial->oracle, &now));
    if (says(advice, "/status", "infeasible") || now.sky == NOT_SEEN) return;
    if (trial->is_known) {
        const CaravanPlan *plan = plan_of(trial, json_object_get(advice, "plan"));
        Traveller traveller = {.walker = now.walker};
        replay(trial, trial->level->weather->known, &plan, &traveller, NULL);
        REQUIRE(trial, is_near(rulebook_payoff(&trial->book, &traveller), figure(advice, "/objective")));
    }
    const json_t *others = json_object_get(advice, "alternatives");
    for (size_t i = 0; i <= json_array_size(others); i++) {
        json_t *option = i ? json_array_get(others, i - 1) : (json_t *)advice;
        REQUIRE(trial, !is_blind || are_same(option, "/buy", advice, "/buy") || !i);
        if (is_blind) option = keep_json(json_copy(option));
        if (is_blind) json_object_del(option, "buy");
        check_option(trial, advice, now, option);
    }
}

static int draw_place(Trial *trial) {
    for (;;) {
        int place = roll(&trial->dice, 0, 7);
        bool exists = place < caravan_map_regions(trial->level->map) || trial->book.spots[place].way_count;
        if (exists && (place != trial->level->end || trial->level->own->round_trip)) return place;
    }
}

static Walker draw_walker(Trial *trial, int day) {
    Dice *dice = &trial->dice;
    Walker walker = {.day = day, .spot = day ? draw_place(trial) : trial->level->start};
    walker.funds = one_in(dice, 4) ? 0 : roll(dice, 1, 30) * CARAVAN_COIN;
    if (day || one_in(dice, 3)) draw_stock(trial, false, walker.stock);
    const CaravanOwnRules *own = trial->level->own;
    if (day && one_in(dice, 2)) walker.lost = own->lost_days[roll(dice, 0, trial->level->sky_count - 1)];
    for (int region = 0; region < caravan_map_regions(trial->level->map); region++) {
        const CaravanSite *site = own->sites[region];
        if (site && site->lasts && (site->is_mine || trial->level->mine[region]))
            walker.worked[region] = (uint8_t)roll(dice, 0, site->lasts < day ? (int)site->lasts : day);
    }
    return walker;
}

static const char *state_text(Trial *trial, const Moment *now) {
    const char *worked = "";
    for (int region = 0; region < MOST_WORKED; region++)
        if (now->walker.worked[region])
            worked = text_of("%s%s{'region': %s, 'days': %d}", worked, *worked ? "," : "",
                             caravan_map_name(trial->level->map, region), now->walker.worked[region]);
    return text_of("{%s, 'stock': {%s}, 'funds': %.0f, 'bought': %s, 'lost': %d, 'worked': [%s]}",
                   place_text(trial, (int)now->walker.spot), goods_text(trial, now->walker.stock),
                   caravan_coins(now->walker.funds), now->has_bought ? "true" : "false",
                   (int)now->walker.lost, worked);
}

/* Fills in the moment, and returns the members of a request that give its day and weather. */
static const char *draw_moment(Trial *trial, Moment *now) {
    const CaravanLevel *level = trial->level;
    Dice *dice = &trial->dice;
    const CaravanSky *skies;
    REQUIRE(trial, !caravan_draw_weather(trial->budget, level, (uint64_t)roll(dice, 0, 999), &skies));
    int day = roll(dice, 0, (int)level->rules->deadline - 1);
    *now = (Moment){.walker = draw_walker(trial, day)};
    now->has_bought = one_in(dice, 4);
    now->sky = trial->is_known || !one_in(dice, 4) ? (int)skies[day] : NOT_SEEN;
    const char *past = "";
    for (int i = 0; i < day; i++) {
        past = text_of("%s%s'%s'", past, i ? "," : "", level->sky_names[skies[i]]);
        now->storms += trial->is_worst_case && skies[i] == CARAVAN_SANDSTORM;
        now->yesterday = level->weather->chain ? skies[i] : 0;
    }
    const char *today = now->sky == NOT_SEEN ? "null" : text_of("'%s'", level->sky_names[skies[day]]);
    return text_of("'day': %d, 'past': [%s], 'today': %s", day, past, today);
}

void check_rivals_advice(Trial *trial) {
    if (trial->is_over || !trial->level->rules->deadline) return;
    Moment moments[CARAVAN_MAX_PLAYERS];
    const char *when = draw_moment(trial, moments), *states = state_text(trial, moments);
    for (int i = 1; i < trial->level->players; i++) {
        moments[i] = moments[0];
        if (one_in(&trial->dice, 2)) moments[i].walker = draw_walker(trial, (int)moments->walker.day);
        states = text_of("%s, %s", states, state_text(trial, &moments[i]));
    }
    const json_t *players =
        json_object_get(post(trial, "advise", "%s, 'states': [%s]", when, states), "players");
    REQUIRE(trial, json_array_size(players) == (size_t)trial->level->players);
    /* A purchase may be planned for a crowd that makes it cheaper. */
    if (trial->level->rules->crowded_percent < trial->level->rules->village_percent) return;
    for (int i = 0; i < trial->level->players; i++)
        moment_after(trial, moments[i], json_array_get(players, i));
}

/* Whether /choices has this step, with no violation and with the rulebook's figures. */
static bool is_offered(Trial *trial, const json_t *steps, const LegalStep *legal) {
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *offer = json_array_get(steps, i);
        CaravanStep step = step_of(trial, offer);
        if (step.action == legal->action && step.place == legal->spot && step.use == legal->use)
            return json_is_null(json_object_get(offer, "violation")) &&
                   says(offer, "/weather", trial->level->sky_names[legal->sky]) &&
                   figure(offer, "/used/water") == (double)legal->used[0] &&
                   figure(offer, "/used/food") == (double)legal->used[1] &&
                   is_near(figure(offer, "/income"), caravan_coins(legal->income));
    }
    return false;
}

/* The steps without a violation are exactly those that the rulebook allows. */
static void check_choices(Trial *trial) {
    Moment now;
    const char *when = draw_moment(trial, &now);
    const json_t *steps =
        json_object_get(post(trial, "choices", "%s, 'state': %s", when, state_text(trial, &now)), "steps");
    const CaravanWeather *weather = trial->level->weather;
    if (now.walker.day < weather->known_days) now.sky = weather->known[now.walker.day];
    LegalStep legal[MOST_CHOICES];
    int unmatched = 0;
    for (size_t i = 0; i < json_array_size(steps); i++)
        unmatched += json_is_null(json_object_get(json_array_get(steps, i), "violation"));
    for (int i = now.sky == NOT_SEEN
                     ? 0
                     : rulebook_choices(&trial->book, &now.walker, (CaravanSky)now.sky, legal);
         i--;) {
        Walker walker = now.walker;
        if (!rulebook_act(&trial->book, &walker, &legal[i])) continue;
        REQUIRE(trial, is_offered(trial, steps, &legal[i]));
        unmatched--;
    }
    REQUIRE(trial, !unmatched);
}

void check_advice(Trial *trial, const json_t *solved) {
    if (trial->is_over || !trial->level->rules->deadline) return;
    check_choices(trial);
    Moment first = first_moment(trial);
    if (trial->is_known) first.sky = trial->level->weather->known[0];
    trial->switches = LITTLE_EFFORT;
    const json_t *advice = post(trial, "advise", "%s", "");
    check_from(trial, advice, first);
    /* Where either is not proven, each lies within the other's bound, since both agree with brute force. */
    if (!says(advice, "/status", "feasible") && !says(solved, "/status", "feasible")) {
        REQUIRE(trial, are_same(advice, "/status", solved, "/status") &&
                           are_same(advice, "/objective", solved, "/objective"));
        REQUIRE(trial, trial->is_known || are_same(advice, "/buy", solved, "/strategy/buy"));
    }
    if (one_in(&trial->dice, 2)) trial->switches = draw_switches(trial);
    Moment now;
    const char *when = draw_moment(trial, &now);
    check_from(trial, post(trial, "advise", "%s, 'state': %s", when, state_text(trial, &now)), now);
}
