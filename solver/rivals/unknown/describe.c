/* Says what each player does, by watching sampled games.
 *
 * Two players meet when they are in one place and each, if alone, would take the same road or work the same
 * mine. What each then really does is how they give way. */
#include "rivals/unknown/describe.h"

#include "play/decisions.h"
#include "play/habits.h"
#include "play/words.h"

typedef enum { KEEPS_IT, SHARES_IT, WAITS, DOES_OTHERWISE, REACTIONS } Reaction;

/* A reaction that is rarer than this goes unsaid. */
#define LEAST_SHARE 0.005

enum { DAY, PLACE, OTHER_PLAYER, ACTION, TO, OCCASION_PARTS };

/* Those over roads, or those over mines. */
typedef struct {
    int games, last_game; /* the second is counted from 1 */
    int count, reactions[REACTIONS];
    Tally occasions;
} Meetings;

typedef struct {
    Decisions *decisions;
    Habits habits;
    Meetings meetings[ACTIONS];
} Record;

typedef struct {
    CaravanBudget *budget;
    const JointPolicy *joint;
    int game, games;
    Record records[CARAVAN_MAX_PLAYERS];
} Watch;

/* The first other player who is in the game and whose step crowds this one's, or -1. */
static int rival_for(const JointPolicy *joint, const JointState *state, const CaravanStep *steps, int who) {
    for (int i = 0; i < joint->players; i++)
        if (i != who && state->players[i].fate == CARAVAN_PLAYING &&
            steps_crowd(state->players[who].place, &steps[who], state->players[i].place, &steps[i]))
            return i;
    return -1;
}

static void note_meetings(Watch *watch, const JointState *state, CaravanSky sky) {
    const JointPolicy *joint = watch->joint;
    CaravanStep alone[CARAVAN_MAX_PLAYERS] = {0}, taken[CARAVAN_MAX_PLAYERS] = {0};
    for (int i = 0; i < joint->players; i++) {
        taken[i] = state->players[i].step;
        if (state->players[i].fate == CARAVAN_PLAYING && joint_shares_a_place(joint, state, i))
            alone[i] = joint_step_alone(joint, state, i, sky);
    }
    for (int i = 0; i < joint->players; i++) {
        int other = rival_for(joint, state, alone, i);
        if (other < 0) continue;
        Reaction reaction = taken[i].action == CARAVAN_STAY ? WAITS : DOES_OTHERWISE;
        if (taken[i].action == alone[i].action && taken[i].place == alone[i].place)
            reaction = rival_for(joint, state, taken, i) < 0 ? KEEPS_IT : SHARES_IT;
        Meetings *meetings = &watch->records[i].meetings[alone[i].action];
        meetings->games += meetings->last_game != watch->game + 1;
        meetings->last_game = watch->game + 1;
        meetings->count++;
        meetings->reactions[reaction]++;
        const int occasion[] = {state->day + 1, state->players[i].place, other, (int)taken[i].action,
                                taken[i].place};
        tally_add(watch->budget, &meetings->occasions, occasion, OCCASION_PARTS);
    }
}

static void watch_morning(void *context, const JointState *before, const JointState *chosen, CaravanSky sky) {
    Watch *watch = context;
    for (int i = 0; i < watch->joint->players; i++) {
        const Player *player = &chosen->players[i];
        if (player->fate != CARAVAN_PLAYING) continue;
        State state = player_state(&before->players[i], before->day);
        decisions_add(watch->budget, watch->joint->model, watch->records[i].decisions, &state, sky,
                      pair_sub(player->stock, state.stock), &player->step, 1);
    }
    note_meetings(watch, chosen, sky);
}

static const char *reactions_in_words(CaravanBudget *budget, const Meetings *meetings, bool is_road) {
    const char *words = NULL;
    for (Reaction reaction = 0; reaction < REACTIONS; reaction++) {
        if (meetings->reactions[reaction] < LEAST_SHARE * meetings->count) continue;
        const char *const verbs[REACTIONS] = {N_("has it to itself"), N_("shares it"), N_("waits"),
                                              is_road ? N_("turns aside") : N_("moves on")};
        words = words_join(
            budget, words, N_(" or "),
            budget_message(budget, "%s (%s)", budget_translate(budget, verbs[reaction]),
                           words_for_share(budget, meetings->reactions[reaction], meetings->count)));
    }
    return words;
}

static const char *occasion_sentence(CaravanBudget *budget, const Model *model, const Tally *occasions) {
    const int *occasion = tally_key(occasions, tally_commonest(occasions, -1));
    const char *deed =
        occasion[ACTION] == CARAVAN_MOVE
            ? budget_message(budget, "goes to %s", words_for_place(budget, model, occasion[TO]))
            : budget_translate(budget, occasion[ACTION] == CARAVAN_MINE ? N_("mines") : N_("waits"));
    return budget_message(budget, "In the commonest case it meets player %d at %s on day %d, and %s.",
                          occasion[OTHER_PLAYER] + 1, words_for_place(budget, model, occasion[PLACE]),
                          occasion[DAY], deed);
}

static void describe_meetings(CaravanBudget *budget, const Watch *watch, const Meetings *meetings,
                              bool is_road, Sentences *sentences) {
    const char *wanted = budget_translate(budget, is_road ? N_("the same road") : N_("the same mine"));
    if (!meetings->count) {
        PUSH(budget, *sentences) =
            budget_message(budget, "In none of the games does it want %s as another player.", wanted);
        return;
    }
    PUSH(budget, *sentences) = budget_message(
        budget, "In %s of the games it wants %s as another player. Out of all those meetings, it %s.",
        words_for_share(budget, meetings->games, watch->games), wanted,
        reactions_in_words(budget, meetings, is_road));
    PUSH(budget, *sentences) = occasion_sentence(budget, watch->joint->model, &meetings->occasions);
}

static void describe(CaravanBudget *budget, const Watch *watch, const Record *record, CaravanRival *player) {
    const Model *model = watch->joint->model;
    for (const Decisions *day = record->decisions; day < record->decisions + model->days; day++)
        for (int i = 0; i < day->taken.count; i++) day->taken.items[i].probability /= watch->games;
    player->policy = decisions_list(budget, model, record->decisions, &player->policy_length);
    Sentences sentences = {0};
    habits_describe(budget, model, &record->habits, &sentences);
    describe_meetings(budget, watch, &record->meetings[CARAVAN_MOVE], true, &sentences);
    if (record->meetings[CARAVAN_MINE].count || record->habits.mining_games)
        describe_meetings(budget, watch, &record->meetings[CARAVAN_MINE], false, &sentences);
    player->sentences = sentences.items;
    player->sentence_count = sentences.count;
}

void describe_players(CaravanBudget *budget, const JointPolicy *joint, Sample sample, CaravanRival *players) {
    const Model *model = joint->model;
    Watch watch = {.budget = budget_scratch(budget), .joint = joint, .games = sample.games};
    CaravanBudget *room = budget_scratch(watch.budget);
    CaravanSky *skies = NEW(watch.budget, CaravanSky, model->days);
    for (int i = 0; i < joint->players; i++) watch.records[i].decisions = decisions_open(watch.budget, model);
    for (; watch.game < sample.games; watch.game++) {
        budget_poll(budget);
        Random random = sample_random(sample, watch.game);
        weather_draw(&model->weather, &random, skies);
        CaravanPlan *plans[CARAVAN_MAX_PLAYERS];
        JointState last = simulation_plans(room, joint, skies, plans, &(Onlooker){watch_morning, &watch});
        for (int i = 0; i < joint->players; i++)
            habits_add(watch.budget, model, &watch.records[i].habits, plans[i],
                       last.players[i].fate == CARAVAN_ARRIVED);
        budget_clear(room);
    }
    for (int i = 0; i < joint->players; i++) describe(budget, &watch, &watch.records[i], &players[i]);
    budget_clear(watch.budget);
}
