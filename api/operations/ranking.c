/* What /simulate says of teams together. */
#include "operations/ranking.h"

#include "write/values.h"

#include <caravan/teams.h>
#include <math.h>

static void put_best_replies(const Game *game, const CaravanSky *skies, json_t *verdicts,
                             CaravanPlay *const *plays, int count) {
    CaravanLevel known = *game->level;
    known.weather = &(CaravanWeather){
        .form = CARAVAN_WEATHER_KNOWN, .known = skies, .known_days = (int)known.rules->deadline};
    double best[CARAVAN_MAX_TEAMS];
    call_note_stop(game->call, caravan_best_replies(game->call->budget, &known, plays, count, best));
    for (int i = 0; i < count; i++) {
        json_t *verdict = json_array_get(verdicts, (size_t)i);
        put(verdict, "best_reply", write_coins(best[i]));
        put(verdict, "shortfall", plays[i] ? write_coins(best[i] - caravan_coins(plays[i]->payoff)) : NULL);
    }
}

static bool is_ahead(const CaravanPlay *play, const CaravanPlay *other) {
    if (!play || !other) return play;
    return play->payoff != other->payoff ? play->payoff > other->payoff : play->rank < other->rank;
}

json_t *rank_verdicts(const Game *game, const CaravanSky *skies, json_t *verdicts,
                      CaravanPlay *const *plays) {
    int count = (int)json_array_size(verdicts);
    call_check(game->call, caravan_rank_teams(game->call->budget, game->level, plays, count));
    json_t *ranking = json_array();
    for (int i = 0; i < count; i++) {
        json_t *verdict = json_array_get(verdicts, (size_t)i);
        const CaravanPlay *play = plays[i];
        put(verdict, "rank", play ? json_integer(play->rank) : NULL);
        put(verdict, "final_funds", play ? write_money(play->payoff) : NULL);
        put(verdict, "refund", play ? write_money(play->refund) : NULL);
        if (play) put(verdict, "objective", write_money(play->payoff));
        size_t at = (size_t)i;
        while (at && is_ahead(play, plays[json_integer_value(json_array_get(ranking, at - 1)) - 1])) at--;
        json_array_insert_new(ranking, at, json_integer(i + 1));
    }
    put_best_replies(game, skies, verdicts, plays, count);
    return ranking;
}
