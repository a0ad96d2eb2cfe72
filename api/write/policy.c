#include "write/policy.h"

#include "wire/dump.h"
#include "write/estimates.h"

#include <math.h>

enum { RISK_DIGITS = 3 };

/* In coins. A smaller difference does not show in a sentence. */
#define LEAST_GAP 0.005

static json_t *write_range(CaravanPair least, CaravanPair most) {
    return json_pack("{s[II]s[II]}", "water", (json_int_t)least.water, (json_int_t)most.water, "food",
                     (json_int_t)least.food, (json_int_t)most.food);
}

static json_t *write_rule(const LevelMap *level_map, const CaravanRule *rule) {
    json_t *row = json_object(), *to = json_object();
    put(row, "day", json_integer(rule->day));
    put_place(row, level_map, rule->from, -1);
    put(row, "weather", write_sky(level_map, rule->sky));
    if (rule->lost) put(row, "lost", json_integer(rule->lost));
    put(row, "stock", write_range(rule->least_stock, rule->most_stock));
    if (rule->most_buy.water || rule->most_buy.food)
        put(row, "buy", write_range(rule->least_buy, rule->most_buy));
    put(row, "action", write_action(rule->action));
    put_place(to, level_map, rule->to, rule->from);
    if (rule->action == CARAVAN_MOVE) put(row, "to", to);
    put_use(row, level_map, rule->use);
    put(row, "probability", write_probability(rule->probability));
    return row;
}

json_t *write_policy(const LevelMap *level_map, CaravanRule *const *rules, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) append(list, write_rule(level_map, rules[i]));
    return list;
}

json_t *write_score(double objective, double success_probability) {
    return json_pack("{soso}", "objective", write_coins(objective), "success_probability",
                     write_probability(success_probability));
}

static json_t *write_rescore(const CaravanRescore *score, json_t *weather, bool has_playbook) {
    double optimum = score->best_status == CARAVAN_OPTIMAL ? score->best_objective : NAN;
    json_t *object = json_pack("{sO}", "weather", weather);
    json_object_update(object, write_score(score->objective, score->success_probability));
    put(object, "optimum", write_coins(optimum));
    put(object, "optimum_status", write_text(status_name(score->best_status)));
    put(object, "best_found", write_coins(score->best_objective));
    if (has_playbook)
        put(object, "playbook", write_score(score->playbook_objective, score->playbook_success_probability));
    return object;
}

json_t *write_scores(const Game *game, const CaravanSolution *solution) {
    Field models = field_get(field_get(field_root(game->call), "options"), "score_on");
    if (!solution->scores) return json_null();
    json_t *scores = json_array();
    for (int i = 0; i < solution->score_count; i++)
        append(scores, write_rescore(solution->scores[i], field_at(models, i).value, solution->playbook));
    return scores;
}

/* The gap is the risk times: the penalty, and what those who fail hold less than those who arrive. */
static void explain_exact_gap(Call *call, json_t *text, double penalty, double objective, double mean,
                              double risk) {
    double rest = mean - objective - risk * penalty;
    append(text, write_text(call_message(call,
                                         "The expected payoff, %s, differs from the mean of those who "
                                         "arrive, %s, because the policy fails with probability %s.",
                                         coins_text(call, objective), coins_text(call, mean),
                                         probability_text(risk, RISK_DIGITS, (char[NUMBER_TEXT_BYTES]){0}))));
    if (penalty)
        append(text, write_text(call_message(call, "That chance times the penalty of %s takes off %s.",
                                             coins_text(call, penalty), coins_text(call, risk * penalty))));
    if (fabs(rest) < LEAST_GAP) return;
    append(text,
           write_text(rest > 0
                          ? call_message(call, "Those who fail have less money in hand, which takes off %s.",
                                         coins_text(call, rest))
                          : call_message(call, "Those who fail have more money in hand, which adds %s.",
                                         coins_text(call, -rest))));
}

/* The objective has most of the noise taken out, and the count of failures has not, so they agree only
 * roughly. */
static void explain_sampled_gap(Call *call, json_t *text, double penalty, const CaravanRival *player,
                                int number, int samples) {
    if (!player->outcomes || fabs(player->outcomes->mean.value - player->objective.value) < LEAST_GAP) return;
    int failures = samples - player->outcomes->samples;
    const char *figures = call_message(call, "Player %d expects %s, and on arriving has %s on average.",
                                       number, coins_text(call, player->objective.value),
                                       coins_text(call, player->outcomes->mean.value));
    const char *why =
        failures
            ? call_message(call,
                           "It fails in %d of %d sampled games. That chance times the penalty of %s takes "
                           "off roughly %.0f.",
                           failures, samples, coins_text(call, penalty), penalty * failures / samples)
            : call_message(
                  call, "It fails in none of %d sampled games, so the gap is sampling error or a rarer risk.",
                  samples);
    append(text, write_text(call_message(call, "%s %s", figures, why)));
}

json_t *write_gap_text(const Game *game, const CaravanSolution *solution) {
    Call *call = game->call;
    json_t *text = json_array();
    double penalty = caravan_coins(game->level->rules->failure_penalty),
           objective = solution->objective.value;
    bool has_gap = solution->outcomes && fabs(solution->outcomes->mean.value - objective) >= LEAST_GAP;
    if (game->level->weather->form == CARAVAN_WEATHER_WORST) {
        if (has_gap || solution->samples)
            append(text, write_text(call_translate(
                             call, "The objective is the least that any weather leaves. The mean is over "
                                   "games in which each weather that is still possible is equally likely.")));
        return text;
    }
    if (has_gap)
        explain_exact_gap(call, text, penalty, objective, solution->outcomes->mean.value,
                          1 - solution->success_probability);
    for (int i = 0; solution->samples && i < solution->player_count; i++)
        explain_sampled_gap(call, text, penalty, solution->players[i], i + 1, solution->samples);
    return text;
}
