/* A pure Nash equilibrium, by iterated best replies.
 *
 * A profile is a plan for each player. A player's best reply is their best plan while the others keep
 * theirs, and their regret is what it would gain: if sharing a road leaves them 9000 and a detour 9400, it
 * is 400. A profile is an equilibrium if no regret is over one coin. The deviator is the player of
 * greatest regret.
 *
 * State: a profile, in which the deviator changes to their best reply, and the profiles already seen.
 * Cost: a best reply for each player at each profile, within a fixed number of profiles and cells.
 * Why it is right: a profile is called an equilibrium only on exact regrets. The iteration starts from the
 * highest total known, so if that is stable no equilibrium found could be better. It may cycle, since a
 * player with no box to spare can be crowded to death; then the least regret seen is the answer. */
#include "rivals/known/nash.h"

#include "play/play.h"

enum { MOST_PROFILES = 40, MOST_CELLS = 25000000 };

typedef struct {
    CaravanMoney regrets[CARAVAN_MAX_PLAYERS];
    int deviator;
    const CaravanPlan *reply; /* the deviator's */
    int64_t cells;
} Deviations;

static Deviations find_deviations(const Game *game, const Profile *profile) {
    Deviations deviations = {0};
    for (int i = 0; i < game->players; i++) {
        budget_progress(game->budget, "best replies", (double)i / game->players);
        if (profile->payoffs[i] >= max64(game->arrival_bound, game->failure_bound)) continue;
        ForwardResult reply =
            profile_best_reply(game, profile, game->players, i, profile->payoffs[i] + 1, false);
        deviations.cells += reply.nodes;
        if (!reply.plan) continue;
        Profile changed = *profile;
        changed.plans[i] = reply.plan;
        profile_play(game, &changed);
        budget_insist(game->budget, changed.payoffs[i] == reply.payoff, "a best reply is worth its payoff");
        deviations.regrets[i] = reply.payoff - profile->payoffs[i];
        if (deviations.reply && deviations.regrets[i] <= deviations.regrets[deviations.deviator]) continue;
        deviations.deviator = i;
        deviations.reply = reply.plan;
    }
    return deviations;
}

static bool is_new(CaravanBudget *budget, Index *seen, const Game *game, const Profile *profile) {
    MemoKey key = {0};
    for (int i = 0; i < game->players; i++)
        for (int day = 0; day < profile->plans[i]->length; day++) {
            const CaravanStep *step = &profile->plans[i]->steps[day];
            const int64_t numbers[] = {step->action, step->place, step->buy.water, step->buy.food};
            MEMO_KEY_ADD(budget, &key, numbers);
        }
    int count = seen->keys.count;
    return index_add(budget, seen, key.items, (size_t)key.count) == count;
}

/* An answer shows a failing plan only up to the day that it fails, so that is the plan to judge. The rest
 * of it could still crowd a player whose change let it survive. */
static void cut_to_what_is_played(const Game *game, Profile *profile) {
    CaravanPlay *plays[CARAVAN_MAX_PLAYERS];
    play_together(game->budget, game->model, game->model->weather.known, profile->plans, game->players,
                  plays);
    for (int i = 0; i < game->players; i++) profile->plans[i] = plays[i]->plan;
}

void nash_solve(const Game *game, Profile profile, bool may_change) {
    CaravanSolution *result = game->result;
    if (!may_change && result->upper_bound == caravan_coins(profile.total)) result->status = CARAVAN_OPTIMAL;
    CaravanMoney least = INT64_MAX;
    Index seen = {0};
    for (int64_t cells = 0; cells < MOST_CELLS && seen.keys.count < MOST_PROFILES &&
                            is_new(game->budget, &seen, game, &profile);) {
        cut_to_what_is_played(game, &profile);
        Deviations deviations = find_deviations(game, &profile);
        cells += deviations.cells;
        if (deviations.regrets[deviations.deviator] < least) game_publish(game, &profile, deviations.regrets);
        least = min64(least, deviations.regrets[deviations.deviator]);
        if (may_change && least <= CARAVAN_COIN) result->status = CARAVAN_EQUILIBRIUM;
        if (!may_change || least <= CARAVAN_COIN) return;
        profile.plans[deviations.deviator] = deviations.reply;
        profile_play(game, &profile);
    }
}
