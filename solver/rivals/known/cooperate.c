/* The plans with the highest total, by branch and bound.
 *
 * A schedule is a plan's actions without its purchases, and its value is what it pays a player alone. A
 * set is a schedule for each player. Two schedules of value 9500 and 9400 can total at most 18900, so that
 * set need not be tried once a better total is known. The first total comes from letting the players
 * choose in turn, each the best plan that crowds nobody before them.
 *
 * State: the best plans so far, and the highest bound of any set that is not settled.
 * Cost: a best reply for each player, and at most MOST_SETS sets, with purchases fitted to their crowds by
 * at most MOST_PROGRAMS programs.
 * Why it is right: a schedule is worth no more in a crowd than alone. Take the boxes that the crowd burns off
 * the latest purchases before that day: the player alone then carries no more, pays no more, and arrives with
 * the same stock, even one bought under its refund. So every set that is not tried has a bound, and so has a
 * set whose purchases crowd a village or are not proven best. The total is optimal if it meets them all. */
#include "rivals/known/cooperate.h"

#include "play/play.h"
#include "rivals/known/schedules.h"
#include "rivals/known/turns.h"

enum { MOST_SCHEDULES = 3000, MOST_SETS = 150000, MOST_PROGRAMS = 4000 };

typedef struct {
    const Game *game;
    CaravanBudget *scratch;
    Schedules schedules;
    Profile best, set;
    CaravanMoney open; /* the bound on all that is not settled */
    int sets;
    int last_program; /* the purchaser's count at which to stop */
} Search;

static void try_set(Search *search) {
    const Game *game = search->game;
    Profile supplied;
    CaravanMoney bound = 0;
    bool has_plans = true;
    budget_clear(search->scratch);
    CaravanRow *rows = NEW(search->scratch, CaravanRow, game->model->days + 1);
    for (int i = 0; i < game->players; i++) {
        profile_use_in_crowd(game, &search->set, i, rows);
        Purchases best = purchases_best(search->scratch, game->purchaser, search->set.plans[i], rows);
        if (best.bound == NO_PURCHASES) return;
        supplied.plans[i] = best.plan;
        has_plans &= best.plan != NULL;
        bound += best.bound;
    }
    if (bound <= search->best.total) return;
    search->open = max64(search->open, bound);
    if (!has_plans) return;
    profile_play(game, &supplied);
    if (supplied.total <= search->best.total) return;
    for (int i = 0; i < game->players; i++)
        supplied.plans[i] = plan_copy(game->budget, supplied.plans[i], supplied.plans[i]->length);
    search->best = supplied;
    game_publish(game, &supplied, NULL);
}

/* Players are alike, so each takes a schedule no better than the one before. */
static void choose(Search *search, int who, int first, CaravanMoney sum) {
    for (int i = first; i < search->schedules.list.count; i++) {
        const Schedule *schedule = &search->schedules.list.items[i];
        CaravanMoney bound = sum + schedule->value * (search->game->players - who);
        if (bound <= search->best.total) return;
        if (++search->sets > MOST_SETS ||
            purchaser_programs(search->game->purchaser) > search->last_program) {
            search->open = max64(search->open, bound);
            return;
        }
        if (search->sets % 64 == 0) budget_poll(search->scratch);
        search->set.plans[who] = schedule->plan;
        if (who + 1 == search->game->players)
            try_set(search);
        else
            choose(search, who + 1, i, sum + schedule->value);
    }
}

Profile cooperative_solve(Game *game) {
    Profile first = turns_first_play(game);
    game_publish(game, &first, NULL);
    game_build_bound(game);
    Search search = {.game = game,
                     .scratch = budget_scratch(game->budget),
                     .best = turns_take(game, first, true),
                     .open = INT64_MIN};
    CaravanMoney others = max64(game->arrival_bound, game->failure_bound) * (game->players - 1);
    budget_progress(game->budget, "sets of schedules", -1);
    search.schedules = schedules_above(game, search.best.total - others + 1, MOST_SCHEDULES);
    search.last_program = purchaser_programs(game->purchaser) + MOST_PROGRAMS;
    choose(&search, 0, 0, 0);
    CaravanMoney bound = max64(search.best.total, max64(search.open, search.schedules.rest + others));
    game->result->upper_bound = caravan_coins(bound);
    return search.best;
}
