/* /simulate on a user's plan, playbook and result table, for one player. */
#include "combinations/checks.h"

const char *draw_plan(Trial *trial) {
    Dice *dice = &trial->dice;
    int64_t stock[THINGS];
    draw_stock(trial, true, stock);
    const char *text =
        text_of("{%s, 'buy': {%s}}", place_text(trial, trial->level->start), goods_text(trial, stock));
    for (int day = 0, place = trial->level->start; day < trial->level->rules->deadline && !one_in(dice, 12);
         day++) {
        LegalStep choices[MOST_CHOICES];
        const LegalStep *step = &choices[roll(
            dice, 0,
            rulebook_choices(&trial->book, &(Walker){.day = day, .spot = place}, CARAVAN_SUNNY, choices) -
                1)];
        const char *use = step->use ? text_of("'%s'", trial->level->own->items[step->use - 1]->name) : "null";
        text = text_of("%s, {'action': '%s', %s, 'use': %s, 'buy': {'water': %d}}", text,
                       NAMES(ACTION_NAMES)[step->action], place_text(trial, place = step->spot), use,
                       one_in(dice, 6));
        if (step->arrives) break;
    }
    return text_of("[%s]", text);
}

/* Whatever is not valid says why. */
static void check_verdict(Trial *trial, const json_t *verdict) {
    REQUIRE(trial, json_is_true(json_object_get(verdict, "valid")) ==
                       !pointer_get(verdict, "/violations/0/message"));
}

/* No plan or playbook beats the best policy. */
static void check_score(Trial *trial, const json_t *verdict, const json_t *solved) {
    check_verdict(trial, verdict);
    bool counts =
        (!trial->is_known && !trial->is_worst_case) || json_is_true(json_object_get(verdict, "valid"));
    REQUIRE(trial, !counts || figure(verdict, "/objective") <= figure(solved, "/bound"));
}

static void check_plan(Trial *trial, const json_t *solved) {
    const char *rows = draw_plan(trial);
    const json_t *verdict =
        post(trial, "simulate", "'plan': %s, 'options': {'weather': %s}", rows, part(solved, "/weather"));
    const CaravanPlan *plan = plan_of(trial, json_object_get(parsed(trial->body), "plan"));
    Traveller traveller;
    replay_game(trial, skies_of(trial, solved), &plan, &traveller, &verdict);
    REQUIRE(trial, is_near(figure(verdict, "/objective"), rulebook_payoff(&trial->book, &traveller)));
    REQUIRE(trial, !trial->is_known || are_same(verdict, "/optimum", solved, "/objective"));
    check_verdict(trial, verdict);
    if (!trial->is_known) check_score(trial, post(trial, "simulate", "'plan': %s", rows), solved);
}

static void check_playbook(Trial *trial, const json_t *solved) {
    int64_t stock[THINGS];
    draw_stock(trial, true, stock);
    int day = roll(&trial->dice, 0, 3), boxes = roll(&trial->dice, 0, 4);
    const char *playbook = text_of(
        "{'buy': {%s}, 'purchases': [{'top_up': {'water': %d, 'food': 2}}], 'actions': [{'if': "
        "{'day': {'max': %d}, "
        "'weather': ['hot']}, 'do': 'mine'}, {'if': {'day': {'max': %d}}, 'do': 'go', 'to': 2}], 'uses': "
        "[%s]}",
        goods_text(trial, stock), boxes, day + 1, day,
        trial->level->own->item_count ? "{'if': {'items': {'tent': {'max': 2}}}, 'use': 'tent'}" : "");
    check_score(trial, post(trial, "simulate", "'playbook': %s", playbook), solved);
}

void check_csv(Trial *trial, const json_t *solved, const char *options) {
    trial->format = API_CSV;
    REQUIRE(trial, !post(trial, "solve", "'options': {%s}", options));
    trial->format = API_JSON;
    const json_t *verdict =
        post(trial, "simulate", "'table': %s, 'options': {'weather': %s, 'extras': ['rows']}",
             dumped(keep_json(json_string(trial->reply))), part(solved, "/weather"));
    for (int i = 0; i < trial->level->players; i++) {
        const char *funds =
            trial->level->players > 1 ? text_of("/players/%d/final_funds", i) : "/final_funds";
        REQUIRE(trial, are_same(verdict, funds, solved, funds));
    }
}

static void check_tables(Trial *trial, const json_t *solved) {
    const ApiFormat formats[] = {API_MARKDOWN, API_LATEX};
    trial->format = one_in(&trial->dice, 100) ? API_XLSX : formats[roll(&trial->dice, 0, 1)];
    REQUIRE(trial,
            !post(trial, "solve", "'options': {'language': 'zh', 'weather': %s}", part(solved, "/weather")));
    check_csv(trial, solved, "'table': 'ledger'");
}

void check_own_play(Trial *trial, const json_t *solved) {
    check_plan(trial, solved);
    check_playbook(trial, solved);
    if (json_is_true(json_object_get(solved, "arrived"))) check_tables(trial, solved);
}
