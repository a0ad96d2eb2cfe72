/* Iterated best replies among styles.
 *
 * State: a style for each player. In turn each tries every kind of style, with a few day-0 purchases, against
 * the others' policies, and changes if that clearly gains, for themselves or for the total.
 * Cost: fixed numbers of games, which shrink as players and days grow, and one table for each wary style.
 * Why it is honest: the figures come from weather that the search never saw. A regret is the gain on fresh
 * weather of the best change found, which the others do not foresee. Better changes may exist. */
#include "rivals/unknown/tournament.h"

#include "base/estimate.h"
#include "solo/table/candidate.h"

/* Games for three players and thirty days. */
enum { SEARCH_GAMES = 500, REGRET_GAMES = 4000, FINAL_GAMES = 30000, FEWEST_GAMES = 40, MOST_ROUNDS = 4 };
enum { SEARCH_STREAM, INTERIM_STREAM = 100, FINAL_STREAM };
enum { MOST_DAYS_TUNED = 6 };
#define WORTH_A_CHANGE 10.0

/* For tables. It is fixed, so that a job with less memory says that it stopped instead of answering
 * otherwise. */
#define PLANNED_BYTES 9.6e8

typedef struct {
    Style style;
    Seat seat;
    double gain;
    CaravanBudget *home; /* of a wary style's table */
} Entrant;

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    uint64_t seed;
    Lineup *lineup;
    Team team;
    Entrant seated[CARAVAN_MAX_PLAYERS];
    Entrant common[STYLE_WARY]; /* the styles whose tables do not depend on the others */
    int spare_tables;           /* wary styles that there is still memory to seat */
    int turns, turns_taken;
} Tournament;

static Sample sample_of(const Tournament *tournament, int stream, int usual_games) {
    const Model *model = tournament->model;
    double crowd = fmax(1, (double)model->players / 3), length = fmax(1, model->days / 30.0);
    int games = weather_is_certain(&model->weather)
                    ? 1
                    : max_int((int)(usual_games / (crowd * crowd * crowd * length)), FEWEST_GAMES);
    return (Sample){tournament->seed, (uint64_t)stream, games};
}

static Entrant candidate_of(const Tournament *tournament, StyleKind kind, const double *shares) {
    Entrant candidate = {{kind, shares}, .home = budget_scratch(tournament->budget)};
    candidate.seat = style_seat(candidate.home, tournament->model, &candidate.style, false);
    candidate.seat.opening = candidate.style.opening =
        candidate_opening(&candidate.seat.policy, tournament->model->funds).buy;
    return candidate;
}

/* A rebel changes unannounced, for their own gain. Otherwise the others know of the change. */
static CaravanEstimate gain_of(const Tournament *tournament, const Seat *seat, int who, bool rebels,
                               Sample sample, const Trials *before) {
    Team team = tournament->team;
    if (rebels)
        team.rebel = seat, team.rebel_at = who;
    else
        team.seats[who] = *seat;
    Trials trials = trials_run(tournament->scratch, &team, sample);
    return trials_score(tournament->scratch, &trials, rebels ? who : -1, before);
}

typedef struct {
    const Tournament *tournament;
    int who;
    bool rebels;
    Sample sample;
    const Trials *before;
} Contest;

/* Keeps the purchase if it is new, and better. */
static bool try_opening(const Contest *contest, Entrant *candidate, Pair own, Pair opening) {
    if (pair_is_zero(pair_sub(opening, own))) return false;
    Seat seat = {candidate->seat.policy, opening};
    double gain =
        gain_of(contest->tournament, &seat, contest->who, contest->rebels, contest->sample, contest->before)
            .value;
    if (gain <= candidate->gain) return false;
    candidate->gain = gain;
    candidate->seat.opening = candidate->style.opening = opening;
    return true;
}

/* Tables foresee no queues and no crowds at a border, so the best day-0 purchase is found by play. */
static void tune_opening(const Contest *contest, Entrant *candidate, double to_beat) {
    const Model *model = contest->tournament->model;
    Pair own = candidate->seat.opening;
    candidate->gain = gain_of(contest->tournament, &candidate->seat, contest->who, contest->rebels,
                              contest->sample, contest->before)
                          .value;
    /* A guarantee gains nothing from more boxes until there are enough, so a step that loses proves nothing.
     */
    for (int days = 1; model->weather.is_worst_case && days <= MOST_DAYS_TUNED; days++)
        if (try_opening(contest, candidate, own, style_opening(model, own, days))) break;
    try_opening(contest, candidate, own, style_opening_for_crowd(model, own, model->players));
    own = candidate->seat.opening;
    double reach =
        (double)MOST_DAYS_TUNED *
        caravan_coins(pair_dot(model->opening.price, model_usual_use(model, CARAVAN_HOT, CARAVAN_STAY)));
    for (int step = 1; step >= -1 && candidate->gain + reach > to_beat &&
                       pair_is_zero(pair_sub(own, candidate->seat.opening));
         step -= 2)
        for (int days = 1; days <= MOST_DAYS_TUNED; days++)
            if (!try_opening(contest, candidate, own, style_opening(model, own, step * days))) break;
}

static void discard(const Entrant *candidate) {
    if (candidate->style.kind == STYLE_WARY) budget_clear(candidate->home);
}

static Entrant best_change(Tournament *tournament, int who, bool rebels, bool may_be_wary, int stream) {
    budget_progress(tournament->budget, "best replies",
                    (double)tournament->turns_taken++ / tournament->turns);
    budget_clear(tournament->scratch);
    Sample sample = sample_of(tournament, stream, SEARCH_GAMES);
    Trials before = trials_run(tournament->scratch, &tournament->team, sample);
    Entrant best = {.gain = -INFINITY};
    for (int kind = may_be_wary ? STYLE_WARY : STYLE_BOLD; kind >= 0; kind--) {
        Entrant candidate =
            kind == STYLE_WARY
                ? candidate_of(tournament, STYLE_WARY,
                               style_shares(tournament->budget, tournament->model, &before, who, !rebels))
                : tournament->common[kind];
        tune_opening(&(Contest){tournament, who, rebels, sample, &before}, &candidate, fmax(best.gain, 0));
        discard(candidate.gain > best.gain ? &best : &candidate);
        if (candidate.gain > best.gain) best = candidate;
    }
    return best;
}

/* Measures a team on fresh weather, and only then makes it the answer. */
static Trials publish(Tournament *tournament, CaravanBudget *keeper, Sample sample) {
    Trials trials = trials_run(keeper, &tournament->team, sample);
    Standings standings = {.total = trials_score(keeper, &trials, -1, NULL), .samples = sample.games};
    double *funds = NEW(keeper, double, sample.games);
    for (int i = 0; i < trials.players; i++) {
        int arrivals = 0;
        for (int game = 0; game < sample.games; game++)
            arrivals += !isnan(funds[arrivals] = trials.funds[i * sample.games + game]);
        standings.styles[i] = tournament->seated[i].style;
        standings.figures[i] =
            (CaravanRival){NULL, trials_score(keeper, &trials, i, NULL), trials_success(&trials, i),
                           estimate_exact(NAN), estimate_outcomes(tournament->budget, funds, arrivals)};
    }
    tournament->lineup->standings = standings;
    tournament->lineup->team = tournament->team;
    budget_report(tournament->budget,
                  &(CaravanProgress){"best replies", -1, true, standings.total.value, NAN});
    return trials;
}

static void seat(Tournament *tournament, int who, Entrant candidate) {
    tournament->spare_tables +=
        (tournament->seated[who].style.kind == STYLE_WARY) - (candidate.style.kind == STYLE_WARY);
    tournament->seated[who] = candidate;
    tournament->team.seats[who] = candidate.seat;
}

static bool take_turn(Tournament *tournament, int who, int round) {
    Entrant old = tournament->seated[who];
    bool may_be_wary = tournament->spare_tables > 0 || old.style.kind == STYLE_WARY;
    Entrant change =
        best_change(tournament, who, !tournament->team.cooperative, may_be_wary, SEARCH_STREAM + round);
    bool gains = change.gain > WORTH_A_CHANGE;
    if (gains) {
        seat(tournament, who, change);
        publish(tournament, tournament->scratch, sample_of(tournament, INTERIM_STREAM, SEARCH_GAMES));
    }
    discard(gains ? &old : &change);
    return gains;
}

static void measure_regret(Tournament *tournament, int who, const Trials *final) {
    Entrant change = best_change(tournament, who, true, true, SEARCH_STREAM + MOST_ROUNDS);
    CaravanEstimate gain =
        gain_of(tournament, &change.seat, who, true,
                sample_of(tournament, FINAL_STREAM,
                          tournament->model->weather.is_worst_case ? FINAL_GAMES : REGRET_GAMES),
                final);
    tournament->lineup->standings.figures[who].regret =
        (CaravanEstimate){fmax(gain.value, 0), fmax(gain.low, 0), fmax(gain.high, 0)};
    discard(&change);
}

/* Where all must walk together, no one player's change would show the gain of stocking up for it. */
static void seat_everyone(Tournament *tournament) {
    int players = tournament->team.players;
    for (int i = 0; i < players; i++) seat(tournament, i, tournament->common[i ? STYLE_DIRECT : STYLE_BOLD]);
    Sample sample = sample_of(tournament, SEARCH_STREAM, SEARCH_GAMES);
    Team stocked = tournament->team;
    for (int i = 0; i < players; i++)
        stocked.seats[i].opening =
            style_opening_for_crowd(tournament->model, stocked.seats[i].opening, players);
    Trials before = trials_run(tournament->scratch, &tournament->team, sample),
           after = trials_run(tournament->scratch, &stocked, sample);
    if (trials_score(tournament->scratch, &after, -1, &before).value <= 0) return;
    tournament->team = stocked;
    for (int i = 0; i < players; i++)
        tournament->seated[i].style.opening = tournament->seated[i].seat.opening = stocked.seats[i].opening;
}

static void compete(Tournament *tournament) {
    int players = tournament->team.players;
    for (StyleKind kind = 0; kind < STYLE_WARY; kind++)
        tournament->common[kind] = candidate_of(tournament, kind, NULL);
    double table_bytes = tournament->common[STYLE_BOLD].seat.policy.table->bytes;
    tournament->spare_tables = (int)fmin(players, PLANNED_BYTES / table_bytes - 3);
    seat_everyone(tournament);
    publish(tournament, tournament->scratch, sample_of(tournament, INTERIM_STREAM, SEARCH_GAMES));

    tournament->turns = (MOST_ROUNDS + 1) * players;
    for (int turn = 1, unchanged = 0; turn <= MOST_ROUNDS * players && unchanged < players; turn++)
        unchanged = take_turn(tournament, turn % players, (turn - 1) / players) ? 1 : unchanged + 1;
    tournament->turns_taken = MOST_ROUNDS * players;
    Trials final = publish(tournament, tournament->budget, sample_of(tournament, FINAL_STREAM, FINAL_GAMES));
    for (int i = 0; i < players; i++) measure_regret(tournament, i, &final);
}

static const void *compete_for_memo(CaravanBudget *home, const void *argument) {
    Tournament *tournament = *(Tournament *const *)argument;
    compete(tournament);
    Standings *kept = COPY(home, Standings, &tournament->lineup->standings, 1);
    for (int i = 0; i < tournament->team.players; i++) {
        if (kept->styles[i].shares)
            kept->styles[i].shares = COPY(home, double, kept->styles[i].shares, tournament->model->days);
        if (kept->figures[i].outcomes)
            kept->figures[i].outcomes = COPY(home, CaravanOutcomes, kept->figures[i].outcomes, 1);
    }
    return kept;
}

static void obtain(void *context) {
    Tournament *tournament = context;
    const int64_t kind[] = {'R', tournament->team.cooperative, (int64_t)tournament->seed,
                            tournament->model->funds};
    MemoKey key = {0};
    MEMO_KEY_ADD(tournament->budget, &key, kind);
    model_key(tournament->budget, &key, tournament->model);
    const Standings *standings = memo_obtain(tournament->budget, &key, compete_for_memo, &tournament);
    if (tournament->lineup->standings.samples) return;
    for (int i = 0; i < tournament->team.players; i++)
        tournament->team.seats[i] =
            style_seat(tournament->budget, tournament->model, &standings->styles[i], true);
    *tournament->lineup = (Lineup){*standings, tournament->team};
}

const Lineup *tournament_run(CaravanBudget *budget, const Model *model, bool cooperative, uint64_t seed) {
    Tournament tournament = {budget, budget_scratch(budget), model,
                             seed,   NEW(budget, Lineup, 1), {model, model->players, cooperative}};
    CaravanStop stopped = budget_try(budget, obtain, &tournament);
    tournament.lineup->stopped = stopped;
    budget_clear(tournament.scratch);
    return tournament.lineup;
}

double lineup_regret(const Lineup *lineup) {
    double greatest = 0;
    for (int i = 0; i < lineup->team.players; i++) {
        double regret = lineup->standings.figures[i].regret.value;
        if (isnan(regret) || regret > greatest) greatest = regret;
    }
    return greatest;
}
