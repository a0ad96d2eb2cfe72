/* Builds a table, or takes it from the memo. */
#include "solo/table/build.h"

#include "base/thresholds.h"
#include "solo/table/quantise.h"
#include "solo/table/storage.h"
#include "solo/table/survey.h"

typedef struct {
    const Model *model;
    Scope scope;
} Order;

static const void *build(CaravanBudget *budget, const void *argument) {
    const Order *order = argument;
    Table *table = table_survey(budget, order->model, order->scope);
    table_fill(budget, order->model, table);
    return table;
}

/* Funds only decide which items can be bought, so other levels that differ only in them share a table. */
static MemoKey key_of(CaravanBudget *budget, const Model *model, const Scope *scope) {
    const State *root = &scope->root;
    const int64_t numbers[] = {'T',
                               scope->access,
                               scope->coverage,
                               scope->has_bought,
                               scope->precise,
                               scope->shares != NULL,
                               root->day,
                               root->place,
                               root->stock.water,
                               root->stock.food,
                               model->item_count ? root->funds : 0};
    MemoKey key = {0};
    MEMO_KEY_ADD(budget, &key, numbers);
    MEMO_KEY_ADD(budget, &key, root->items);
    if (scope->shares) memo_key_add(budget, &key, scope->shares, (size_t)model->days * sizeof *scope->shares);
    model_key(budget, &key, model);
    return key;
}

static double bytes_of(CaravanBudget *budget, const Model *model, Scope scope) {
    CaravanBudget *scratch = budget_scratch(budget);
    const Table *table = table_survey(scratch, model, scope);
    double bytes = table_is_quantised(table) ? table_quantised_bytes(table) : table->bytes;
    budget_clear(scratch);
    return bytes;
}

static bool is_worth_sharing(CaravanBudget *budget, const Model *model, Scope scope) {
    return bytes_of(budget, model, scope) <= fmin(SHARED_TABLE_BYTES, table_allowance(budget) / 2);
}

/* NULL if the table is not in the memo, and not worth putting there. */
static const Table *through_memo(CaravanBudget *budget, const Model *model, Scope scope) {
    if (!memo_is_kept(budget)) return NULL;
    if (scope.access != AT_RANDOM) scope.access = EVERY_DAY;
    MemoKey key = key_of(budget, model, &scope);
    const Table *table = memo_find(budget, &key);
    if (table || !is_worth_sharing(budget, model, scope)) return table;
    return memo_obtain(budget, &key, build, &(Order){.model = model, .scope = scope});
}

const Table *table_obtain(CaravanBudget *budget, const Model *model, Scope scope, bool shared) {
    const Table *table = shared ? through_memo(budget, model, scope) : NULL;
    return table ? table : build(budget, &(Order){.model = model, .scope = scope});
}

static bool covers(const Table *table, const State *state) {
    const Entry *entry = table_entry(table, state->day, state->place, 0);
    return shape_holds(entry->shape, state->stock);
}

static Scope whole_game(const Model *model, Scope scope) {
    scope.root = first_state(model);
    scope.coverage = ANY_STEP;
    scope.access = EVERY_DAY;
    return scope;
}

const Table *table_obtain_for_advice(CaravanBudget *budget, const Model *model, Scope scope) {
    const Table *table = model->item_count ? NULL : through_memo(budget, model, whole_game(model, scope));
    scope.coverage = ANY_FIRST_STEP;
    return table && covers(table, &scope.root) ? table : table_obtain(budget, model, scope, false);
}
