/* Finds the plan behind a result table, which gives only each day's place, funds, water and food.
 *
 * An interpretation of a row is an action and a purchase that might have led to it. If the place is the
 * same as yesterday's and the funds rose by 1000, "mine, buy nothing" explains every cell and "stay" does
 * not. Each day takes the interpretation with the fewest unexplained cells, and the audit ends at the
 * first day that has any.
 *
 * Cells may hold anything, so guessing is done in floating point. The referee then plays the guess
 * exactly, and it alone says whether a rule was broken. */
#include "play/play.h"

#include <math.h>

enum { FUNDS_CELL = CARAVAN_CELL_FUNDS, WATER_CELL = CARAVAN_CELL_WATER, FOOD_CELL = CARAVAN_CELL_FOOD };
enum { PURCHASES = 4, MOST_INTERPRETATIONS = 2 * PURCHASES };

typedef struct {
    const Model *model;
    const CaravanSky *skies;
    const CaravanEntry *entries;
    int count;
} Claims;

/* One way to explain a day. */
typedef struct {
    CaravanStep step;
    Pair used;
    CaravanEntry after;
    unsigned wrong; /* a bit for each cell that it does not explain */
} Interpretation;

static bool same(double a, double b) {
    return fabs(a - b) <= 0.00005 + 1e-13 * fabs(a);
}

static int64_t boxes(double amount) {
    return llround(fmin(fmax(amount, 0), CARAVAN_MAX_LOAD));
}

static double worth(Pair price, double water, double food) {
    return caravan_coins(price.water) * water + caravan_coins(price.food) * food;
}

/* A last row may show the refund, with the boxes still listed or handed in. */
static unsigned wrong_cells(const Model *model, const CaravanEntry *claim, const CaravanEntry *truth) {
    const double *claimed = claim->cells, *cells = truth->cells;
    unsigned wrong = 0;
    for (int i = 0; i < CARAVAN_CELLS; i++) wrong |= (unsigned)!same(claimed[i], cells[i]) << i;
    double refund = worth(model_refund_price(model), cells[WATER_CELL], cells[FOOD_CELL]);
    if (!model_is_over(model, claim->place) || !same(claimed[FUNDS_CELL], cells[FUNDS_CELL] + refund))
        return wrong;
    return claimed[WATER_CELL] == 0 && claimed[FOOD_CELL] == 0 ? 0 : wrong & ~(1U << FUNDS_CELL);
}

/* Nothing, then what the stock implies, then what the funds imply if one stock cell is mistyped. */
static void guess_purchases(const double *claimed, const double *unbought, Pair price, Pair *guesses) {
    Pair buy = {boxes(claimed[WATER_CELL] - unbought[WATER_CELL]),
                boxes(claimed[FOOD_CELL] - unbought[FOOD_CELL])};
    double rest =
        unbought[FUNDS_CELL] - claimed[FUNDS_CELL] - worth(price, (double)buy.water, (double)buy.food);
    guesses[0] = (Pair){0, 0};
    guesses[1] = guesses[2] = guesses[3] = buy;
    if (price.water) guesses[2].water = boxes((double)buy.water + rest / caravan_coins(price.water));
    if (price.food) guesses[3].food = boxes((double)buy.food + rest / caravan_coins(price.food));
}

static bool sold_yesterday(const Model *model, int day, int from) {
    return day > 1 && model_has_shop(model, from);
}

/* An interpretation that breaks a rule counts only if it explains the whole row. */
static int add_interpretations(const Claims *claims, int day, const CaravanEntry *before,
                               CaravanAction action, Interpretation *interpretations) {
    const Model *model = claims->model;
    const CaravanEntry *claim = &claims->entries[day];
    Step step = day ? model_step(model, day, claims->skies[day - 1], action, claim->place) : (Step){0};
    /* A table that mines where there is no mine is read so, for the referee to say that. */
    if (action == CARAVAN_MINE && !model_is_mine(model, claim->place))
        step.income = model_usual_income(model);
    Pair used = step.use, guesses[PURCHASES];
    Pair price = day ? model_usual_shop(model)->price : model->opening.price;
    double unbought[] = {before->cells[FUNDS_CELL] + caravan_coins(step.income),
                         before->cells[WATER_CELL] - (double)used.water,
                         before->cells[FOOD_CELL] - (double)used.food};
    bool may_act = action != CARAVAN_MINE || model_is_mine(model, claim->place);
    bool may_buy = !day || model_has_shop(model, claim->place) || sold_yesterday(model, day, before->place);
    guess_purchases(claim->cells, unbought, price, guesses);
    int count = 0;
    for (int i = 0; i < PURCHASES; i++) {
        double water = (double)guesses[i].water, food = (double)guesses[i].food;
        CaravanEntry after = {.place = claim->place,
                              .cells = {unbought[FUNDS_CELL] - worth(price, water, food),
                                        unbought[WATER_CELL] + water, unbought[FOOD_CELL] + food}};
        unsigned wrong = wrong_cells(model, claim, &after);
        if (!wrong || (may_act && (may_buy || i == 0)))
            interpretations[count++] = (Interpretation){
                .step = {action, claim->place, guesses[i]}, .used = used, .after = after, .wrong = wrong};
    }
    return count;
}

/* Staying comes first: where mining gives the same row, staying needs no more in the packs. */
static int list_interpretations(const Claims *claims, int day, const CaravanEntry *before,
                                Interpretation *interpretations) {
    if (!day) return add_interpretations(claims, day, before, CARAVAN_START, interpretations);
    if (claims->entries[day].place != before->place)
        return add_interpretations(claims, day, before, CARAVAN_MOVE, interpretations);
    int count = add_interpretations(claims, day, before, CARAVAN_STAY, interpretations);
    return count + add_interpretations(claims, day, before, CARAVAN_MINE, interpretations + count);
}

/* Wrong cells today, with those that follow tomorrow to settle which of today's was mistyped. */
static int mismatch(const Claims *claims, int day, const Interpretation *interpretation) {
    if (!interpretation->wrong) return 0;
    Interpretation next[MOST_INTERPRETATIONS];
    int count =
        day + 1 < claims->count ? list_interpretations(claims, day + 1, &interpretation->after, next) : 0;
    int least = CARAVAN_CELLS;
    for (int i = 0; i < count; i++) least = min_int(least, __builtin_popcount(next[i].wrong));
    return (CARAVAN_CELLS + 1) * __builtin_popcount(interpretation->wrong) + least;
}

static Interpretation interpret_day(const Claims *claims, int day, const CaravanEntry *before) {
    Interpretation interpretations[MOST_INTERPRETATIONS] = {0};
    int count = list_interpretations(claims, day, before, interpretations), best = 0;
    for (int i = 1; i < count; i++)
        if (mismatch(claims, day, &interpretations[i]) < mismatch(claims, day, &interpretations[best]))
            best = i;
    return interpretations[best];
}

/* The part of a day's purchase that can only have been made before setting out. */
static Pair bought_early(const Model *model, int day, const CaravanEntry *before,
                         const Interpretation *interpretation) {
    Pair buy = interpretation->step.buy;
    if (!sold_yesterday(model, day, before->place)) return (Pair){0, 0};
    if (!model_has_shop(model, interpretation->step.place)) return buy;
    return (Pair){
        boxes(fmin((double)buy.water, (double)interpretation->used.water - before->cells[WATER_CELL])),
        boxes(fmin((double)buy.food, (double)interpretation->used.food - before->cells[FOOD_CELL]))};
}

static CaravanPlan *infer_plan(CaravanBudget *budget, const Claims *claims, CaravanAudit *audit) {
    CaravanPlan *plan = plan_new(budget, claims->count);
    CaravanEntry state = {.place = claims->model->start,
                          .cells = {caravan_coins(claims->model->funds), 0, 0}};
    for (int day = 0; day < plan->length; day++) {
        Interpretation interpretation = interpret_day(claims, day, &state);
        Pair early = bought_early(claims->model, day, &state, &interpretation);
        *plan->steps[day] = interpretation.step;
        if (!pair_is_zero(early)) {
            plan->steps[day]->buy = pair_sub(interpretation.step.buy, early);
            plan->steps[day - 1]->buy = pair_add(plan->steps[day - 1]->buy, early);
            if (audit->late_day < 0) audit->late_day = day;
        }
        state = interpretation.after;
        if (interpretation.wrong) {
            audit->wrong_day = day;
            audit->wrong_cell = (CaravanCell)__builtin_ctz(interpretation.wrong);
            audit->expected = state.cells[audit->wrong_cell];
            audit->step = COPY(budget, CaravanStep, &interpretation.step, 1);
        }
        if (interpretation.wrong || model_is_over(claims->model, state.place)) plan->length = day + 1;
    }
    return plan;
}

/* A play that was cut at a wrong cell has not stopped short, unless the table does so too. */
static void judge_ending(CaravanBudget *budget, const Claims *claims, CaravanAudit *audit) {
    CaravanPlay *play = audit->play;
    if (play->days <= audit->wrong_day) audit->wrong_day = -1; /* a rule broke first */
    if (audit->wrong_day < 0 || play->arrived) return;
    play->violation_count = 0;
    for (int day = 0; day < claims->count; day++)
        if (model_is_over(claims->model, claims->entries[day].place)) return;
    int last = claims->count - 1;
    play->violations[play->violation_count++] =
        violation_of_absence(budget, claims->model, last, claims->entries[last].place);
}

static CaravanAudit *audit_claims(CaravanBudget *budget, Claims claims) {
    const Model *model = claims.model;
    claims.skies = play_skies(budget, model, claims.skies);
    if (claims.count < 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/table", "Give a row for each day, from day 0.");
    claims.count = min_int(claims.count, model->days + 1);
    CaravanPlan *route = plan_new(budget, claims.count);
    for (int day = 0; day < claims.count; day++) route->steps[day]->place = claims.entries[day].place;
    plan_check(budget, model, route, "/table");
    CaravanAudit *audit = NEW(budget, CaravanAudit, 1);
    audit->wrong_day = audit->late_day = -1;
    audit->play = play_alone(budget, model, claims.skies, infer_plan(budget, &claims, audit));
    judge_ending(budget, &claims, audit);
    return audit;
}

CaravanError caravan_audit(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                           const CaravanEntry *entries, int count, CaravanAudit **audit) {
    RETURN_GUARDED(budget, *audit = audit_claims(budget, (Claims){.model = model_compile(budget, level),
                                                                  .skies = skies,
                                                                  .entries = entries,
                                                                  .count = count}));
}
