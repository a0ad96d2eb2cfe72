/* /simulate: plays a user's plan or result table, and says what went wrong or how far it is from the best. */
#include "operations/operations.h"

#include "operations/ranking.h"
#include "operations/simulate_playbook.h"
#include "read/options.h"
#include "read/plan.h"
#include "table/teams.h"
#include "write/crowding.h"
#include "write/estimates.h"

static void put_shortfall(json_t *reply, const Game *game, const CaravanPlay *play) {
    CaravanSolution *best;
    call_check(game->call, caravan_solve(game->call->budget, game->level, &best));
    bool proven = best->status == CARAVAN_OPTIMAL;
    game->call->stopped = best->stopped;
    put(reply, "optimum", proven ? write_money(best->play->payoff) : NULL);
    put(reply, "shortfall", proven && play->arrived ? write_money(best->play->payoff - play->payoff) : NULL);
}

static json_t *write_verdict(const Game *game, Field rows, const CaravanPlan *plan, const CaravanPlay *play) {
    if (play->arrived && plan->length > play->days)
        FIELD_WARN(rows, "after_arrival", "The game ends on day %d. Later rows were ignored.",
                   play->days - 1);
    if (!play->arrived) game->call->verdict = API_REFUTED;
    json_t *verdict = json_pack("{sbso}", "valid", play->arrived, "violations", write_violations(play));
    put(verdict, "objective", write_money(play->payoff));
    put_outcome(verdict, &game->level_map, play);
    return verdict;
}

static json_t *judge_play(const Game *game, Field rows, const CaravanPlan *plan, const CaravanSky *skies) {
    CaravanPlay *play;
    call_check(game->call, caravan_simulate(game->call->budget, game->level, skies, &plan, &play));
    json_t *reply = write_verdict(game, rows, plan, play);
    if (game->level->weather->form == CARAVAN_WEATHER_KNOWN) put_shortfall(reply, game, play);
    return reply;
}

static json_int_t day_of(const json_t *violation) {
    return json_integer_value(json_object_get(violation, "day"));
}

/* The players' violations, by day. */
static json_t *merge_violations(const json_t *verdicts) {
    json_t *merged = json_array();
    for (size_t i = 0; i < json_array_size(verdicts); i++) {
        const json_t *own = json_object_get(json_array_get(verdicts, i), "violations");
        for (size_t k = 0; k < json_array_size(own); k++) {
            json_t *violation = json_copy(json_array_get(own, k));
            put(violation, "player", json_integer((json_int_t)i + 1));
            size_t at = json_array_size(merged);
            while (at && day_of(json_array_get(merged, at - 1)) > day_of(violation)) at--;
            json_array_insert(merged, at, violation);
        }
    }
    return merged;
}

/* Among teams, one that is at fault has no play. */
static json_t *join_verdicts(const Game *game, const CaravanSky *skies, json_t *verdicts,
                             CaravanPlay *const *plays) {
    int count = (int)json_array_size(verdicts);
    for (int i = 0; i < count; i++) put(json_array_get(verdicts, (size_t)i), "player", json_integer(i + 1));
    json_t *violations = merge_violations(verdicts);
    json_t *reply = json_pack("{sbso}", "valid", !json_array_size(violations), "violations", violations);
    put(reply, "crowding",
        write_crowding(&game->level_map, (const CaravanPlay *const *)plays,
                       has_teams(game->level) ? 0 : count));
    if (has_teams(game->level)) put(reply, "ranking", rank_verdicts(game, skies, verdicts, plays));
    put(reply, "players", verdicts);
    return reply;
}

static json_t *judge_joint_play(const Game *game, Field list, const Options *options) {
    const CaravanPlan *const *plans = read_plans(game, list, false);
    if (game->level->weather->form != CARAVAN_WEATHER_KNOWN && !options->skies)
        call_fail(game->call, "bad_value", "/options/weather",
                  "Several plans are played on one weather. Give it in options.weather.");
    CaravanPlay *plays[CARAVAN_MAX_TEAMS];
    const CaravanSky *skies = skies_to_play(game, options);
    call_check(game->call, caravan_simulate(game->call->budget, game->level, skies, plans, plays));
    json_t *verdicts = json_array();
    for (int i = 0; i < game->level->players; i++) {
        append(verdicts, write_verdict(game, field_at(list, i), plans[i], plays[i]));
        if (has_teams(game->level) && !plays[i]->arrived) plays[i] = NULL;
    }
    return join_verdicts(game, skies, verdicts, plays);
}

static json_t *score_plan(const Game *game, const CaravanPlan *plan) {
    CaravanScore *score;
    call_check(game->call, caravan_score_plan(game->call->budget, game->level, plan, &score));
    json_t *reply = json_object();
    game->call->verdict = score->success_probability > 0 ? API_ANSWERED : API_REFUTED;
    put(reply, "valid", json_boolean(score->success_probability > 0));
    put(reply, "violations", write_score_violations(score));
    put(reply, "success_probability", write_probability(score->success_probability));
    put(reply, "objective", write_coins(score->objective));
    return reply;
}

typedef struct {
    const Game *game;
    const CaravanSky *skies;
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    bool wants_rows;
    json_t *verdicts;
} Checking;

static void check_found_tables(const Table *tables, int count, void *context) {
    Checking *checking = context;
    Call *call = checking->game->call;
    if (checking->wants_rows) call->tables = json_array();
    for (int i = 0; checking->wants_rows && i < count; i++)
        append(call->tables, write_table_rows(&tables[i], &checking->game->level_map));
    checking->verdicts = check_tables(checking->game, tables, checking->skies, checking->plays);
    for (size_t i = 0; i < json_array_size(call->tables); i++)
        json_object_update(json_array_get(checking->verdicts, i), json_array_get(call->tables, i));
}

static void warn_of_unjudged(const Checking *checking) {
    for (int i = 0; i < checking->game->level->players; i++) {
        const json_t *verdict = json_array_get(checking->verdicts, (size_t)i);
        if (!checking->plays[i]->arrived && !json_array_size(json_object_get(verdict, "violations")))
            call_warn(
                checking->game->call, "not_judged", "",
                "Player %d was not judged to the end, since the replay stops at another player's fault.",
                i + 1);
    }
}

static json_t *judge_tables(const Game *game, Field request, const Options *options) {
    bool is_known = game->level->weather->form == CARAVAN_WEATHER_KNOWN;
    Field list = field_get(request, "tables");
    if (list.value && !has_teams(game->level))
        FIELD_FAIL(list, "unsupported",
                   "A list of tables is for teams. Set rules.crowding to false, or give one file as table.");
    if (!is_known && !options->skies)
        call_fail(
            game->call, "bad_value", "/options/weather",
            "This level's weather is unknown. Give the weather of the table's game in options.weather.");
    Checking checking = {
        .game = game, .skies = skies_to_play(game, options), .wants_rows = options->given & EXTRA_ROWS};
    int players = (int)game->level->players;
    if (list.value || (has_teams(game->level) && players > 1)) {
        TeamTables teams = check_team_tables(game, request, checking.skies, checking.wants_rows);
        return join_verdicts(game, checking.skies, teams.verdicts, teams.plays);
    }
    read_tables(request, game->level, players, check_found_tables, &checking);
    if (players > 1) {
        warn_of_unjudged(&checking);
        return join_verdicts(game, checking.skies, checking.verdicts, checking.plays);
    }
    json_t *reply = json_array_get(checking.verdicts, 0);
    if (is_known) put_shortfall(reply, game, checking.plays[0]);
    return reply;
}

static void refuse_two_sources(Field request) {
    const char *first = NULL;
    for (const char *const *key = NAMES("plan", "plans", "playbook", "table", "table_base64", "tables"); *key;
         key++) {
        Field field = field_get(request, *key);
        if (field.value && first) FIELD_FAIL(field, "ambiguous", "Give %s or %s, not both.", first, *key);
        if (field.value) first = *key;
    }
}

json_t *operation_simulate(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "plan", "plans", "playbook", "table", "table_base64",
                                             "tables", "table_index", "sheet"));
    Options options = read_options(request);
    Game game = read_game(request);
    Field list = field_get(request, "plans");
    refuse_two_sources(request);
    if (field_get(request, "table").value || field_get(request, "table_base64").value)
        return reply_close(call, judge_tables(&game, request, &options), -1);
    if (field_get(request, "table_index").value)
        FIELD_FAIL(field_get(request, "table_index"), "bad_value",
                   "Give a table too, or leave table_index out.");
    if (field_get(request, "sheet").value)
        FIELD_FAIL(field_get(request, "sheet"), "bad_value",
                   "Give a table too, or put sheet beside the file in map or weather.");
    if (field_get(request, "tables").value)
        return reply_close(call, judge_tables(&game, request, &options), -1);
    ignore_options(&options, EXTRA_ROWS, call_translate(call, "It is for a result table."));
    Field playbook = field_get(request, "playbook");
    /* One team's strategy can be judged alone, at rank 1. */
    if (has_teams(game.level) && (playbook.value || field_get(request, "plan").value))
        game.level->players = 1;
    if (playbook.value) return reply_close(call, simulate_playbook(&game, playbook, &options), -1);
    if (list.value || game.level->players > 1) {
        field_need(request, "plans", "Give a plan for each player.");
        return reply_close(call, judge_joint_play(&game, list, &options), -1);
    }
    Field rows = field_need(request, "plan", "Give a row for each day.");
    const CaravanPlan *plan = read_plan(&game, rows);
    bool has_weather = options.skies || game.level->weather->form == CARAVAN_WEATHER_KNOWN;
    if (!has_weather) return reply_close(call, score_plan(&game, plan), -1);
    return reply_close(call, judge_play(&game, rows, plan, skies_to_play(&game, &options)), -1);
}
