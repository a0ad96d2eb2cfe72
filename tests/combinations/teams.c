/* Players who do not crowd one another. */
#include "combinations/checks.h"

enum { BUCKETS = 1 << 11 };

/* The rulebook of one team, whom the others' arrivals rank. */
static Rulebook book_of(const Trial *trial, const int *arrivals, int who) {
    Rulebook book = trial->book;
    book.may_fail = !trial->is_over;
    for (int i = 0; i < trial->level->players; i++)
        if (i != who && arrivals[i] >= 0) book.others_home[book.other_count++] = arrivals[i];
    return book;
}

static Traveller travel(Trial *trial, const CaravanSky *skies, const CaravanPlan *plan) {
    Traveller traveller = rulebook_traveller(&trial->book);
    for (int day = 0; day < plan->length && day <= trial->level->rules->deadline; day++)
        if (traveller.fate == CARAVAN_PLAYING)
            rulebook_play_day(&trial->book, day, day ? skies[day - 1] : 0,
                              &(const CaravanStep *){&plan->steps[day]}, &traveller, 1);
    return traveller;
}

/* The best plan for an earlier deadline, or else any plan. */
static const char *draw_team_plan(Trial *trial, const json_t *solved) {
    json_t *hurried = keep_json(json_deep_copy(trial->request));
    json_object_set_new(hurried, "players", json_integer(1));
    json_object_set(hurried, "weather",
                    json_object_get(trial->is_known ? trial->request : solved, "weather"));
    pointer_set(hurried, "/rules/deadline",
                json_integer(roll(&trial->dice, 0, (int)trial->level->rules->deadline)));
    const json_t *plan = pointer_get(post_whole(trial, "solve", dumped(hurried)), "/strategy/plan");
    return plan && !one_in(&trial->dice, 6) ? dumped(plan) : draw_plan(trial);
}

static const char *list_with(const Trial *trial, const char *const *plans, int null) {
    const char *list = "";
    for (int i = 0; i < trial->level->players; i++)
        list = text_of("%s%s%s", list, i ? "," : "", i == null ? "null" : plans[i]);
    return list;
}

static void check_best_reply(Trial *trial, const json_t *verdict, const char *const *plans,
                             const int *arrivals) {
    int who = roll(&trial->dice, 0, (int)trial->level->players - 1);
    Rulebook book = book_of(trial, arrivals, who);
    Moment first = first_moment(trial);
    double best = rulebook_value(rulebook_oracle(trial->budget, &book, BUCKETS), &first);
    const json_t *reply = post(trial, "solve", "'plans': [%s]", list_with(trial, plans, who));
    REQUIRE(trial, says(reply, "/status", "optimal") &&
                       is_near(figure(reply, text_of("/players/%d/objective", who)), best) &&
                       is_near(figure(verdict, text_of("/players/%d/best_reply", who)), best));
    trial->counts[CHECKED_REPLIES_OF_TEAMS]++;
}

static void check_ranking(Trial *trial, const json_t *solved) {
    int teams = (int)trial->level->players, arrivals[CARAVAN_MAX_PLAYERS] = {0};
    const char *plans[CARAVAN_MAX_PLAYERS] = {0};
    Traveller travellers[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < teams; i++) plans[i] = draw_team_plan(trial, solved);
    const json_t *verdict = post(trial, "simulate", "'plans': [%s], 'options': {'weather': %s}",
                                 list_with(trial, plans, -1), part(solved, "/weather"));
    const json_t *sent = json_object_get(parsed(trial->body), "plans");
    for (int i = 0; i < teams; i++) {
        travellers[i] = travel(trial, skies_of(trial, solved), plan_of(trial, json_array_get(sent, i)));
        arrivals[i] = travellers[i].fate == CARAVAN_ARRIVED ? (int)travellers[i].walker.day : -1;
    }
    double before = INFINITY;
    for (int place = 0; place < teams; place++) {
        int who = (int)figure(verdict, text_of("/ranking/%d", place)) - 1;
        REQUIRE(trial, who >= 0 && who < teams);
        const json_t *team = json_array_get(json_object_get(verdict, "players"), who);
        Rulebook book = book_of(trial, arrivals, who);
        double funds = arrivals[who] < 0 ? -1 : figure(team, "/final_funds");
        REQUIRE(trial, is_near(figure(team, "/objective"), rulebook_payoff(&book, &travellers[who])));
        REQUIRE(trial, funds <= before && (arrivals[who] < 0 ? isnan(figure(team, "/rank"))
                                                             : figure(team, "/rank") ==
                                                                   rulebook_rank(&book, arrivals[who])));
        before = funds;
    }
    if (trial->is_known && !trial->is_over) check_best_reply(trial, verdict, plans, arrivals);
}

static void check_equilibrium(Trial *trial, const json_t *solved) {
    Rulebook book = trial->book;
    book.may_fail = trial->is_known;
    Moment first = first_moment(trial);
    double best = rulebook_value(rulebook_oracle(trial->budget, &book, BUCKETS), &first),
           each = figure(solved, "/players/1/objective"), teams = (double)trial->level->players;
    REQUIRE(trial, (each <= best || is_near(each, best)) &&
                       figure(solved, "/bound") >= teams * best - 1e-3 - fabs(best) * 1e-12);
    REQUIRE(trial, says(solved, "/status", "equilibrium") ? each >= best - tolerance(trial, best) - 1e-4
                                                          : !trial->is_known);
    if (!trial->is_known || !trial->level->rules->deadline) return;
    const json_t *advice = post(trial, "advise", "%s", "");
    REQUIRE(trial, says(advice, "/status", "equilibrium") && figure(advice, "/players/1/objective") == each);
    const json_t *mixed = post(trial, "solve", "'options': {'concept': 'symmetric'}");
    REQUIRE(trial, figure(mixed, "/objective") == each && figure(mixed, "/mixture/0/probability") == 1);
}

void check_teams(Trial *trial, const json_t *solved) {
    if (says(solved, "/status", "infeasible")) {
        Moment first = first_moment(trial);
        REQUIRE(trial, isinf(rulebook_value(trial->oracle, &first)));
        return;
    }
    if (!trial->is_over) check_equilibrium(trial, solved);
    if (json_is_true(pointer_get(solved, "/players/0/arrived"))) check_csv(trial, solved, "");
    check_ranking(trial, solved);
    check_rivals_advice(trial);
}
