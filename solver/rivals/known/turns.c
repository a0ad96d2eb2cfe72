/* The plays that the searches start from: players choose in turn, and keep out of one another's way.
 *
 * A player whose turn has not come walks to the end by the cheapest way, waiting where that avoids a crowd.
 * So a search that is cut short leaves nobody standing at the start.
 *
 * State: for a walk, the least cost of being at each place on each day.
 * Cost: the days times the steps for a walk, and a best reply for each turn.
 * Why it is right: nothing here is trusted; the referee plays every profile. */
#include "rivals/known/turns.h"

#include "play/play.h"

#include <math.h>

typedef struct Walk {
    double cost;
    CaravanStep step;
    const struct Walk *before; /* NULL on day 0 */
} Walk;

/* In kg. A shared road counts many times over, since it burns the others' boxes too. */
static double step_cost(const Game *game, const Profile *profile, int day, int from, const Step *step) {
    CaravanStep planned = step_in_plan(step);
    int shares = 1;
    for (int i = 0; i < game->players; i++) {
        const CaravanPlan *other = profile->plans[i];
        if (other && day < other->length &&
            steps_crowd(from, &planned, other->steps[day - 1].place, &other->steps[day]))
            shares += 2 * game->players;
    }
    return shares * (double)model_load(game->model, step->use);
}

static CaravanPlan *plan_of_walk(CaravanBudget *budget, const Walk *walk, int days) {
    CaravanPlan *plan = plan_new(budget, days + 1);
    for (int day = days; walk; day--, walk = walk->before) plan->steps[day] = walk->step;
    return plan;
}

/* NULL if the end cannot be reached in time. */
static const CaravanPlan *cheapest_walk(const Game *game, CaravanBudget *scratch, const Profile *profile) {
    const Model *model = game->model;
    Walk *today = NEW(scratch, Walk, model->places), best = {.cost = INFINITY};
    for (int place = 0; place < model->places; place++) today[place].cost = INFINITY;
    today[model->start] = (Walk){.step = {.action = CARAVAN_START, .place = model->start}};
    int arrival = 0;
    for (int day = 1, is_open = true; day <= model->days && is_open; day++) {
        budget_poll(scratch);
        Walk *next = NEW(scratch, Walk, model->places);
        for (int place = 0; place < model->places; place++) next[place].cost = INFINITY;
        is_open = false;
        for (int place = 0; place < model->places; place++) {
            if (today[place].cost >= best.cost) continue;
            Step step;
            FOR_EACH_STEP (step, model, day, model->weather.known[day - 1], place) {
                double cost = today[place].cost + step_cost(game, profile, day, place, &step);
                Walk *to = step.arrives ? &best : &next[step.place];
                if (step.action == CARAVAN_MINE || cost >= to->cost) continue;
                *to = (Walk){.cost = cost, .step = step_in_plan(&step), .before = &today[place]};
                if (step.arrives) arrival = day;
                is_open = true;
            }
        }
        today = next;
    }
    return arrival ? plan_of_walk(game->budget, &best, arrival) : NULL;
}

/* The plan of one who gives up at the start. */
static const CaravanPlan *idle_plan(const Game *game) {
    CaravanPlan *idle = plan_copy(game->budget, game->solo, 1);
    idle->steps[0].buy = (Pair){0, 0};
    return idle;
}

static bool arrives(const Game *game, const Profile *profile, int who) {
    Player players[CARAVAN_MAX_PLAYERS];
    profile_play_out(game, profile, players, NULL);
    return players[who].fate == CARAVAN_ARRIVED;
}

/* The player's plan with purchases for the crowds that it meets, or NULL if none would do. */
static const CaravanPlan *restocked(const Game *game, const Profile *profile, int who) {
    const CaravanPlan *plan = profile->plans[who];
    const CaravanStep *last = &plan->steps[plan->length - 1];
    if (!model_arrives(game->model, last->action, last->place)) return NULL;
    CaravanRow *rows = NEW(game->budget, CaravanRow, plan->length);
    profile_use_in_crowd(game, profile, who, rows);
    return purchases_best(game->budget, game->purchaser, plan, rows).plan;
}

Profile turns_fill(const Game *game, Profile profile, bool may_restock) {
    const Profile given = profile;
    CaravanBudget *scratch = budget_scratch(game->budget);
    for (int i = 0; i < game->players; i++) {
        if (profile.plans[i]) continue;
        bool is_over = model_is_over(game->model, game->model->start);
        const CaravanPlan *walk = is_over ? NULL : cheapest_walk(game, scratch, &profile);
        profile.plans[i] = walk ? walk : idle_plan(game);
        budget_clear(scratch);
    }
    /* From the last, so that a walker who must give up no longer crowds those before. */
    for (int i = game->players - 1; i >= 0; i--) {
        if (given.plans[i]) continue;
        const CaravanPlan *plan = restocked(game, &profile, i);
        profile.plans[i] = plan ? plan : idle_plan(game);
    }
    for (int i = 0; may_restock && i < game->players; i++) {
        const CaravanPlan *plan = arrives(game, &profile, i) ? NULL : restocked(game, &profile, i);
        if (plan) profile.plans[i] = plan;
    }
    profile_play(game, &profile);
    return profile;
}

Profile turns_first_play(const Game *game) {
    Profile side_by_side = {0};
    for (int i = 0; i < game->players; i++) side_by_side.plans[i] = game->solo;
    const Profile starts[] = {{.plans = {game->solo}}, {.plans = {NULL}}, side_by_side};
    Profile best = {.total = INT64_MIN};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        Profile filled = turns_fill(game, starts[i], true);
        if (filled.total > best.total) best = filled;
    }
    return best;
}

Profile turns_take(const Game *game, Profile best, bool publishes) {
    Profile chosen = {.plans = {game->solo}};
    for (int next = 1; next < game->players; next++) {
        budget_progress(game->budget, "taking turns", (double)next / game->players);
        chosen.plans[next] = profile_best_reply(game, &chosen, next, next, 0, true).plan;
        if (!chosen.plans[next]) break;
        Profile filled = turns_fill(game, chosen, true);
        if (filled.total < best.total) continue;
        best = filled;
        if (publishes) game_publish(game, &best, NULL);
    }
    return best;
}
