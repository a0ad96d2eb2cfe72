/* One player's best reply to given plans: a simple walk at once, and then the exact forward program. */
#include "rivals/known/reply.h"

#include "base/estimate.h"
#include "rivals/known/turns.h"

void reply_solve(Game *game, const CaravanPlan *const *plans) {
    Profile profile = {0};
    int who = 0;
    for (int i = 0; i < game->players; i++) {
        profile.plans[i] = plans[i];
        if (!plans[i]) who = i;
    }
    profile = turns_fill(game, profile, false);
    game_publish(game, &profile, NULL);
    game_build_bound(game);
    budget_progress(game->budget, "best replies", -1);
    ForwardResult reply =
        profile_best_reply(game, &profile, game->players, who, profile.payoffs[who] + 1, false);
    if (reply.plan) {
        profile.plans[who] = reply.plan;
        profile_play(game, &profile);
        budget_insist(game->budget, profile.payoffs[who] == reply.payoff, "a best reply is worth its payoff");
        game_publish(game, &profile, NULL);
    }
    game->result->players[who]->regret = estimate_exact(0);
    game->result->status = CARAVAN_OPTIMAL;
}
