/* /solve and /sweep for one player. */
#include "combinations/checks.h"

#include "base/switches.h"

enum { BUCKETS = 1 << 11 };

Moment first_moment(const Trial *trial) {
    return (Moment){.walker = rulebook_traveller(&trial->book).walker, .sky = NOT_SEEN};
}

unsigned draw_switches(Trial *trial) {
    unsigned switches = LITTLE_EFFORT;
    for (int i = 0; i < SWITCHES; i++) switches |= (unsigned)one_in(&trial->dice, 3) << i;
    return switches & ~(unsigned)QUANTISED;
}

void draw_stock(Trial *trial, bool may_overload, int64_t *stock) {
    Walker walker = {0};
    for (int count = roll(&trial->dice, 0, 12); count--;) {
        int thing =
            roll(&trial->dice, 0,
                 one_in(&trial->dice, 3) ? FIRST_ITEM + trial->level->own->item_count - 1 : FOOD_BOXES);
        walker.stock[thing]++;
        if (!rulebook_can_carry(&trial->book, &walker) && !(may_overload && one_in(&trial->dice, 20)))
            walker.stock[thing]--;
    }
    memcpy(stock, walker.stock, sizeof walker.stock);
}

/* No purchase pays on a level that is over on day 0, but for items that are worth more than they cost. */
static double best_at_once(const Trial *trial, Walker walker, int first_thing) {
    double best = caravan_coins(rulebook_final_funds(&trial->book, &walker));
    for (int thing = first_thing; thing < THINGS; thing++) {
        Walker buyer = walker;
        if (rulebook_buy(&trial->book, &buyer, thing)) best = fmax(best, best_at_once(trial, buyer, thing));
    }
    return best;
}

static double best_from(const Trial *trial, Oracle *oracle, Moment moment) {
    if (!trial->is_over) return rulebook_value(oracle, &moment);
    return best_at_once(trial, moment.walker, moment.has_bought ? THINGS : FIRST_ITEM);
}

static void check_answer(Trial *trial, const json_t *reply, double best) {
    check_proof(trial, reply, best);
    if (says(reply, "/status", "infeasible")) return;
    double objective = figure(reply, "/objective"), success = figure(reply, "/success_probability");
    bool has_arrived = json_is_true(json_object_get(reply, "arrived"));
    REQUIRE(trial, has_arrived ? success != 0 : !trial->is_known && success < 1);
    double payoff = *check_games(trial, reply);
    REQUIRE(trial, !trial->is_known || is_near(payoff, objective));
    REQUIRE(trial, !trial->is_worst_case || payoff >= objective - 1e-4);
}

static void check_switches(Trial *trial, const json_t *solved, double best) {
    trial->switches = draw_switches(trial);
    const json_t *reply = post(trial, "solve", "%s", "");
    check_proof(trial, reply, best);
    if (trial->is_known)
        REQUIRE(trial, are_same(reply, "/arrival_day", solved, "/arrival_day") &&
                           are_same(reply, "/strategy/direct_funds", solved, "/strategy/direct_funds"));
}

/* A walk of regions from the start to the end, or NULL if this try does not get there. */
static const char *draw_route(Trial *trial, Rulebook *book) {
    const CaravanLevel *level = trial->level;
    int route[4] = {level->start}, length = 1;
    const char *text = caravan_map_name(level->map, level->start);
    do {
        int next = roll(&trial->dice, 0, caravan_map_regions(level->map) - 1);
        if (one_in(&trial->dice, 2)) next = level->end;
        if (length == 4 || !caravan_map_may_cross(level->map, route[length - 1], next)) return NULL;
        text = text_of("%s, %s", text, caravan_map_name(level->map, route[length++] = next));
    } while (route[length - 1] != level->end);
    *book = rulebook_of_route(level, route, length);
    return text_of("[%s]", text);
}

static void check_restriction(Trial *trial) {
    Rulebook book;
    const char *route = NULL, *buy = "null";
    for (int tries = one_in(&trial->dice, 2) ? 4 : 0; tries-- && !route && !trial->is_over;)
        route = draw_route(trial, &book);
    Moment moment = first_moment(trial);
    Traveller buyer = rulebook_traveller(&trial->book);
    if (!route || one_in(&trial->dice, 2)) {
        int64_t stock[THINGS];
        draw_stock(trial, true, stock);
        buy = text_of("{%s}", goods_text(trial, stock));
        CaravanStep step = {.buy = {stock[WATER_BOXES], stock[FOOD_BOXES]}};
        for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) step.buy_items[i] = (int32_t)stock[FIRST_ITEM + i];
        rulebook_play_day(&trial->book, 0, 0, &(const CaravanStep *){&step}, &buyer, 1);
        moment = (Moment){.walker = buyer.walker, .sky = NOT_SEEN, .has_bought = true};
    }
    if (route) moment.walker.spot = 0;
    double best =
        best_from(trial, route ? rulebook_oracle(trial->budget, &book, BUCKETS) : trial->oracle, moment);
    const json_t *reply = post(trial, "solve", "'buy': %s, 'route': %s", buy, route ? route : "null");
    /* A route that is longer than the game is refused outright, even where failing has a price. */
    bool is_too_long = route && says(reply, "/reason/code", "deadline");
    REQUIRE(trial, !is_too_long || trial->is_known || trial->is_worst_case ||
                       book.spots[trial->level->rules->deadline].way_count);
    check_answer(trial, reply, buyer.fate == CARAVAN_FAILED || is_too_long ? -INFINITY : best);
}

static void check_itineraries(Trial *trial, const json_t *solved) {
    const json_t *list =
        json_object_get(post(trial, "solve", "'options': {'alternatives': 3}"), "alternatives");
    double before = figure(solved, "/objective");
    REQUIRE(trial, figure(list, "/0/objective") == before);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *alternative = json_array_get(list, i);
        const CaravanPlan *plan = plan_of(trial, json_object_get(alternative, "plan"));
        Traveller traveller;
        replay_game(trial, trial->level->weather->known, &plan, &traveller, NULL);
        double objective = figure(alternative, "/objective");
        REQUIRE(trial, traveller.fate == CARAVAN_ARRIVED &&
                           is_near(objective, rulebook_payoff(&trial->book, &traveller)));
        REQUIRE(trial,
                objective <= before && (!i || !are_same(alternative, "/itinerary", list, "/0/itinerary")));
        before = objective;
    }
}

static void check_known_options(Trial *trial, const json_t *solved, double best) {
    const json_t *milp =
        post_whole(trial, "solve", text_of("{\"options\": {\"method\": \"milp\"}, %s", trial->text + 1));
    if (!says(milp, "/code", "limit")) {
        check_proof(trial, milp, best);
        REQUIRE(trial, are_same(milp, "/arrival_day", solved, "/arrival_day"));
    }
    if (isinf(best)) return;
    REQUIRE(trial, trial->is_over || strstr(trial->text, "lasts") || strstr(trial->text, "lost_days") ||
                       rulebook_solve(&trial->book, first_moment(trial).walker).day ==
                           (int)figure(solved, "/arrival_day"));
    check_proof(trial, post(trial, "solve", "'plan': %s", part(solved, "/strategy/plan")), best);
    check_itineraries(trial, solved);
}

static void check_forecast_options(Trial *trial, double best) {
    const json_t *reply = post(trial, "solve",
                               "'options': {'seed': %d, 'score_on': [%s, {'probabilities': {'hot': 0.5, "
                               "'sandstorm': 0.5}}], 'extras': ['policy', 'level', 'playbook'%s]}",
                               roll(&trial->dice, 0, 999), part(trial->request, "/weather"),
                               trial->is_worst_case ? "" : ", 'value_of_information'");
    check_proof(trial, reply, best);
    check_proof(trial, post_whole(trial, "solve", part(reply, "/level")), best);
    if (isinf(best)) return;
    double earned = figure(reply, "/playbook/objective");
    REQUIRE(trial, earned <= best + 1e-4 ||
                       (trial->is_worst_case && figure(reply, "/playbook/success_probability") == 0));
    REQUIRE(trial, figure(post(trial, "simulate", "'playbook': %s", part(reply, "/playbook")),
                          "/objective") == earned);
    REQUIRE(trial, is_near(figure(reply, "/scores/0/objective"), figure(reply, "/objective")) &&
                       figure(reply, "/scores/0/playbook/objective") == earned);
    double other = figure(reply, "/scores/1/optimum");
    REQUIRE(trial, isnan(other) || figure(reply, "/scores/1/objective") <= other + tolerance(trial, other));
}

/* The first point has more days, load or funds, and the second is the level itself. */
static void check_sweep(Trial *trial, const json_t *solved) {
    static const char *const pointers[] = {"/rules/deadline", "/rules/load_limit", "/rules/initial_funds"};
    const char *pointer = pointers[roll(&trial->dice, 0, 2)];
    double value = figure(trial->request, pointer), more = value + roll(&trial->dice, 1, SPARE_DAYS);
    const json_t *points = json_object_get(
        post(trial, "sweep", "'vary': [{'pointer': '%s', 'values': [%.2f, %.2f]}]", pointer, more, value),
        "points");
    const json_t *larger = json_array_get(points, 0), *same = json_array_get(points, 1);
    REQUIRE(trial, are_same(same, "/status", solved, "/status") &&
                       are_same(same, "/objective", solved, "/objective"));
    REQUIRE(trial, are_same(same, "/route", solved, "/strategy/route") &&
                       are_same(same, "/buy", solved, "/strategy/buy"));
    REQUIRE(trial, !trial->is_known || are_same(same, "/arrival_day", solved, "/arrival_day"));
    double objective = figure(same, "/objective");
    if (isnan(objective) || says(larger, "/error/code", "limit")) return;
    REQUIRE(trial, figure(larger, trial->is_known ? "/objective" : "/bound") >= objective);
    REQUIRE(trial, !says(larger, "/status", "optimal") ||
                       figure(larger, "/objective") >= objective - tolerance(trial, objective));
}

/* It takes some forty solves, so few levels get it. */
static void check_sensitivity(Trial *trial) {
    if (roll(&trial->dice, 0, 19)) return;
    const json_t *rows =
        json_object_get(post(trial, "solve", "'options': {'extras': ['sensitivity']}"), "sensitivity");
    REQUIRE(trial, json_array_size(rows) >= 16);
    const json_t *row = json_array_get(rows, (size_t)roll(&trial->dice, 0, 15));
    if (!says(row, "/lower/status", "optimal")) return;
    const json_t *sweep = post(trial, "sweep", "'vary': [{'pointer': %s, 'values': [%s]}]",
                               part(row, "/pointer"), part(row, "/lower/value"));
    double objective = figure(row, "/lower/objective");
    REQUIRE(trial, fabs(figure(sweep, "/points/0/objective") - objective) <= tolerance(trial, objective));
}

void check_solo(Trial *trial, const json_t *solved) {
    double best = best_from(trial, trial->oracle, first_moment(trial));
    check_answer(trial, solved, best);
    check_sweep(trial, solved);
    check_switches(trial, solved, best);
    check_restriction(trial);
    if (trial->is_known)
        check_known_options(trial, solved, best);
    else
        check_forecast_options(trial, best);
    check_sensitivity(trial);
}
