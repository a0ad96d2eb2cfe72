/* Plays plans through the referee and writes their ledgers. Every plan that a solver returns comes
 * through here, so an answer is never taken on the word of the search that found it. */
#include "model/variants.h"
#include "play/play.h"
#include "play/ranks.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    CaravanPlay *play;
    CaravanPlan *played;
    CaravanRow *rows;
} Ledger;

static Ledger open_ledger(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    int length = min_int(plan->length, model->days + 1);
    Ledger ledger = {.budget = budget,
                     .model = model,
                     .play = NEW(budget, CaravanPlay, 1),
                     .played = plan_copy(budget, plan, length),
                     .rows = NEW(budget, CaravanRow, length)};
    ledger.play->plan = ledger.played;
    ledger.play->rows = NEW(budget, CaravanRow *, length);
    ledger.play->violations = NEW(budget, CaravanViolation *, FAULT_KINDS);
    ledger.play->crowds = NEW(budget, CaravanCrowd *, 2 * length);
    return ledger;
}

static void add_violation(CaravanPlay *play, CaravanViolation *violation) {
    play->violations[play->violation_count++] = violation;
}

static void write_day(Ledger *ledger, int day, Player *player) {
    CaravanPlay *play = ledger->play;
    const CaravanCrowd crowds[] = {{day, false, player->row.acted_with},
                                   {day, true, player->row.bought_with}};
    for (int i = 0; i < 2; i++)
        if (crowds[i].others)
            play->crowds[play->crowd_count++] = COPY(ledger->budget, CaravanCrowd, &crowds[i], 1);
    for (Fault fault = 0; fault < FAULT_KINDS; fault++)
        if (player->faults >> fault & 1)
            add_violation(play, violation_of_fault(ledger->budget, ledger->model, day, player, fault));
    if (!player->faults) {
        ledger->rows[day] = player->row;
        ledger->rows[day].step = &ledger->played->steps[day];
        play->rows[play->days++] = &ledger->rows[day];
    }
    if (player->fate == CARAVAN_PLAYING && day + 1 == ledger->played->length) {
        add_violation(play, violation_of_absence(ledger->budget, ledger->model, day, player->place));
        player->fate = CARAVAN_FAILED;
    }
    if (player->fate == CARAVAN_PLAYING) return;
    ledger->played->length = day + 1;
    play->arrived = player->fate == CARAVAN_ARRIVED;
    play->payoff = referee_payoff(ledger->model, player);
    play->refund = play->arrived ? play->payoff - player->funds : 0;
    play_add_legs(ledger->budget, ledger->model, play);
}

void play_together(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                   const CaravanPlan *const *plans, int count, CaravanPlay **plays) {
    Player players[CARAVAN_MAX_PLAYERS];
    Ledger records[CARAVAN_MAX_PLAYERS];
    for (int i = 0; i < count; i++) {
        players[i] = referee_new_player(model);
        records[i] = open_ledger(budget, model, plans[i]);
        plays[i] = records[i].play;
    }
    for (int day = 0;; day++) {
        unsigned playing = 0;
        for (int i = 0; i < count; i++) {
            if (players[i].fate != CARAVAN_PLAYING) continue;
            playing |= 1U << i;
            players[i].step = plans[i]->steps[day];
        }
        if (!playing) return;
        if (day) referee_act(model, day, skies[day - 1], players, count);
        referee_buy(model, day, players, count);
        for (int i = 0; i < count; i++)
            if (playing >> i & 1) write_day(&records[i], day, &players[i]);
    }
}

CaravanPlay *play_alone(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                        const CaravanPlan *plan) {
    CaravanPlay *play;
    play_together(budget, model, skies, &plan, 1, &play);
    return play;
}

void play_as_teams(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                   const CaravanPlan *const *plans, CaravanPlay **plays) {
    for (int i = 0; i < model->teams; i++) plays[i] = play_alone(budget, model, skies, plans[i]);
    plays_rank(budget, model, plays, model->teams);
}

const CaravanSky *play_skies(CaravanBudget *budget, const Model *model, const CaravanSky *skies) {
    if (!skies && !model->weather.is_known)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/weather", "Give the weather to play on.");
    if (!skies) return model->weather.known;
    for (int day = 0; day < model->days; day++)
        if ((unsigned)skies[day] >= (unsigned)model->weather.kinds)
            budget_fail(budget, CARAVAN_BAD_VALUE, "/options/weather", "Day %d has no such weather.",
                        day + 1);
    return skies;
}

static void simulate(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                     const CaravanPlan *const *plans, CaravanPlay **plays) {
    skies = play_skies(budget, model, skies);
    for (int i = 0; i < model_entrants(model); i++)
        plan_check(budget, model, plans[i],
                   model_entrants(model) > 1 ? budget_text(budget, "/plans/%d", i) : "/plan");
    if (model->teams)
        play_as_teams(budget, model, skies, plans, plays);
    else
        play_together(budget, model, skies, plans, model->players, plays);
}

CaravanError caravan_simulate(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                              const CaravanPlan *const *plans, CaravanPlay **plays) {
    RETURN_GUARDED(budget, simulate(budget, model_compile(budget, level), skies, plans, plays));
}

CaravanPlay *play_dry_run(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    plan_check(budget, model, plan, "/plan");
    bool is_known = model->weather.is_known;
    const Model *effortless = model_for_dry_run(budget, model);
    CaravanPlan *actions = plan_copy(budget, plan, min_int(plan->length, model->days + 1));
    for (int day = 0; day < actions->length; day++) {
        CaravanStep *step = &actions->steps[day];
        *step = (CaravanStep){.action = step->action,
                              .place = step->place,
                              .use = is_known && model->item_count ? step->use : 0};
    }
    for (int i = 0; i < model->item_count; i++) actions->steps[0].buy_items[i] = model->days;
    return play_alone(budget, effortless,
                      is_known ? model->weather.known : NEW(budget, CaravanSky, model->days), actions);
}
