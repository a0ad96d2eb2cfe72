#include "operations/solve_known.h"

#include "write/play.h"

static json_t *write_alternative(const LevelMap *level_map, const CaravanAlternative *alternative,
                                 const CaravanPlay *optimum) {
    const CaravanPlay *play = alternative->play;
    json_t *object = json_object();
    put(object, "objective", write_money(play->payoff));
    put(object, "shortfall", write_money(optimum->payoff - play->payoff));
    put(object, "arrival_day", json_integer(play->days - 1));
    put(object, "itinerary", write_regions(level_map, alternative->itinerary, alternative->length));
    put(object, "route", write_route(level_map, play->plan));
    put(object, "plan", write_plan(level_map, play->plan));
    return object;
}

void put_known_extras(json_t *reply, const Game *game, const CaravanOptions *options,
                      const CaravanSolution *solution) {
    int count = solution->alternative_count, wanted = options->alternatives;
    if (!wanted) return;
    json_t *list = json_array();
    for (int i = 0; solution->play && i < count; i++)
        append(list, write_alternative(&game->level_map, solution->alternatives[i], solution->play));
    put(reply, "alternatives", list);
    if (count < wanted && solution->stopped)
        call_warn(game->call, "alternatives_cut_short", "/options/alternatives",
                  "The work stopped with %d of %d itineraries proven. Allow more time or memory, or ask for "
                  "fewer.",
                  count, wanted);
    else if (count < wanted && count)
        call_warn(game->call, "no_more_itineraries", "/options/alternatives",
                  "The list is complete at %d: no other itinerary arrives.", count);
}

json_t *known_reply(const Game *game, const CaravanOptions *options, const CaravanSolution *solution) {
    const CaravanPlay *play = solution->play;
    json_t *reply = reply_open(game->call, "known", solution->status, solution->stopped);
    if (solution->reason) put(reply, "reason", write_reason(solution->reason));
    put(reply, "objective", play ? write_money(play->payoff) : NULL);
    put(reply, "bound", write_coins(solution->upper_bound));
    json_t *strategy = write_strategy(game, play);
    if (play) {
        put(strategy, "direct_funds", solution->has_direct ? write_money(solution->direct_funds) : NULL);
        put(strategy, "gain",
            solution->has_direct ? write_money(play->payoff - solution->direct_funds) : NULL);
    }
    put(reply, "strategy", strategy);
    put_outcome(reply, &game->level_map, play);
    put_known_extras(reply, game, options, solution);
    return reply_close(game->call, reply, solution->nodes);
}
