/* Plays a team in every weather that the worst case allows.
 *
 * State: for each day, the distinct scenes that some weather leads to.
 * Cost: those scenes times the weathers. Past `width` of them, only the bleakest for each player go on.
 * Why it is right: the policies decide by the scene and today's weather alone, so weathers that lead to one
 * scene have the same futures. If no scene was dropped, the lowest payoff met is the lowest there is. */
#include "rivals/unknown/ordeal.h"

#include "base/parallel.h"

#include <stdlib.h>

enum { SCENES_A_TASK = 128 };

/* All of a player that matters tomorrow. It has no padding, since a scene's are its key. */
typedef struct {
    CaravanMoney funds;
    int32_t water, food, place;
    int16_t fate, memory;
} Mark;

typedef struct {
    const Team *team;
    int day;
    Index scenes;
    Mark *reached; /* [scene][weather][player] */
    Ordeal result;
} Sweep;

static size_t key_size(const Team *team) {
    return (size_t)team->players * sizeof(Mark);
}

static Mark *marks_reached(const Sweep *sweep, int scene, CaravanSky sky) {
    return sweep->reached + ((size_t)scene * CARAVAN_SKIES + sky) * (size_t)sweep->team->players;
}

static Scene unpack(const Team *team, int day, const Mark *marks) {
    Scene scene = {day, marks->memory};
    for (int i = 0; i < team->players; i++)
        scene.players[i] = (Player){
            (CaravanFate)marks[i].fate, marks[i].place, {marks[i].water, marks[i].food}, marks[i].funds};
    return scene;
}

static void pack(const Team *team, const Scene *scene, Mark *marks) {
    for (const Player *player = scene->players; player < scene->players + team->players; player++)
        *marks++ = (Mark){player->funds, (int32_t)player->stock.water, (int32_t)player->stock.food,
                          player->place, (int16_t)player->fate,        (int16_t)scene->memory};
}

static Scene scene_at(const Sweep *sweep, int index) {
    return unpack(sweep->team, sweep->day, sweep->scenes.keys.items[index].bytes);
}

static void odds_at(const Sweep *sweep, int index, double *odds) {
    const Mark *marks = sweep->scenes.keys.items[index].bytes;
    weather_odds(&sweep->team->model->weather, sweep->day + 1, marks->memory, odds);
}

static void play_some(CaravanBudget *budget, void *context, int task) {
    const Sweep *sweep = context;
    for (int i = task * SCENES_A_TASK; i < min_int((task + 1) * SCENES_A_TASK, sweep->scenes.keys.count);
         i++) {
        double odds[CARAVAN_SKIES];
        budget_poll(budget);
        odds_at(sweep, i, odds);
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) {
            if (odds[sky] == 0) continue;
            Scene scene = scene_at(sweep, i);
            stage_play(sweep->team, &scene, sky);
            pack(sweep->team, &scene, marks_reached(sweep, i, sky));
        }
    }
}

/* Books the players whose game has ended and blanks them, so that scenes which differ only in them merge. */
static void admit(CaravanBudget *budget, Sweep *sweep, Index *scenes, int day, Mark *marks) {
    const Team *team = sweep->team;
    Scene scene = unpack(team, day, marks);
    for (int i = 0; i < team->players; i++) {
        const Player *player = &scene.players[i];
        if (player->place < 0 || (player->fate == CARAVAN_PLAYING && day < team->model->days)) continue;
        sweep->result.least[i] =
            fmin(sweep->result.least[i], caravan_coins(referee_payoff(team->model, player)));
        sweep->result.can_fail[i] |= player->fate != CARAVAN_ARRIVED;
        marks[i] = (Mark){.place = -1, .fate = CARAVAN_FAILED, .memory = marks[i].memory};
    }
    if (!stage_is_over(team, &scene)) index_add(budget, scenes, marks, key_size(team));
}

typedef struct {
    double prospect;
    int scene;
} Rank;

static int bleakest_first(const void *left, const void *right) {
    const Rank *a = left, *b = right;
    return a->prospect != b->prospect ? (a->prospect < b->prospect ? -1 : 1) : a->scene - b->scene;
}

static void keep_bleakest(CaravanBudget *budget, Sweep *sweep, int width) {
    const Team *team = sweep->team;
    Index kept = {0};
    Rank *ranks = NEW_RAW(budget, Rank, sweep->scenes.keys.count);
    for (int who = 0; who < team->players; who++) {
        int count = 0;
        for (int i = 0; i < sweep->scenes.keys.count; i++) {
            if (i % SCENES_A_TASK == 0) budget_poll(budget);
            Scene scene = scene_at(sweep, i);
            if (scene.players[who].fate == CARAVAN_PLAYING)
                ranks[count++] = (Rank){stage_prospect(team, &scene, who), i};
        }
        qsort(ranks, (size_t)count, sizeof *ranks, bleakest_first);
        for (int i = 0; i < min_int(count, width / team->players + 1); i++)
            index_add(budget, &kept, sweep->scenes.keys.items[ranks[i].scene].bytes, key_size(team));
    }
    sweep->result.is_complete &= kept.keys.count == sweep->scenes.keys.count;
    sweep->scenes = kept;
}

static void pass_day(CaravanBudget *today, CaravanBudget *tomorrow, Sweep *sweep) {
    int count = sweep->scenes.keys.count;
    sweep->reached = NEW_RAW(today, Mark, (size_t)count * CARAVAN_SKIES * (size_t)sweep->team->players);
    parallel_for(today, (int)ceil_div(count, SCENES_A_TASK), play_some, sweep);
    Index next = {0};
    for (int i = 0; i < count; i++) {
        double odds[CARAVAN_SKIES];
        if (i % SCENES_A_TASK == 0) budget_poll(today);
        odds_at(sweep, i, odds);
        for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++)
            if (odds[sky] > 0) admit(tomorrow, sweep, &next, sweep->day + 1, marks_reached(sweep, i, sky));
    }
    sweep->scenes = next;
    sweep->day++;
    budget_clear(today);
}

Ordeal ordeal_run(CaravanBudget *budget, const Team *team, int width) {
    CaravanBudget *rooms[] = {budget_scratch(budget), budget_scratch(budget)};
    Sweep sweep = {team, .result.is_complete = true};
    for (int i = 0; i < team->players; i++) sweep.result.least[i] = INFINITY;
    Scene opening = stage_open(team);
    Mark marks[CARAVAN_MAX_PLAYERS];
    pack(team, &opening, marks);
    admit(rooms[0], &sweep, &sweep.scenes, 0, marks);
    while (sweep.scenes.keys.count) {
        pass_day(rooms[sweep.day % 2], rooms[(sweep.day + 1) % 2], &sweep);
        if (sweep.scenes.keys.count > width) keep_bleakest(rooms[sweep.day % 2], &sweep, width);
    }
    budget_clear(rooms[sweep.day % 2]);
    return sweep.result;
}
