/* Programs read CSV by position, so a new column goes last in its list. */
#include "write/tables.h"

#include "report/write.h"
#include "wire/dump.h"
#include "wire/pointer.h"

#define LIST(...) ((const TableColumn[]){__VA_ARGS__, {0}})

static const TableColumn ledger_columns[] = {
    {.name = "day", .title = N_("day"), .pointer = "/day"},
    {.name = "weather", .title = N_("weather"), .pointer = "/weather", .terms = "weather"},
    {.name = "action", .title = N_("action"), .pointer = "/action", .terms = "action"},
    {.name = "region", .title = N_("region"), .pointer = "/region"},
    {.name = "toward", .title = N_("toward"), .pointer = "/toward"},
    {.name = "progress", .title = N_("progress"), .pointer = "/progress"},
    {.name = "buy_water", .title = N_("+water"), .pointer = "/buy/water"},
    {.name = "buy_food", .title = N_("+food"), .pointer = "/buy/food"},
    {.name = "used_water", .pointer = "/used/water"},
    {.name = "used_food", .pointer = "/used/food"},
    {.name = "income", .title = N_("income"), .pointer = "/income"},
    {.name = "spent", .title = N_("spent"), .pointer = "/spent"},
    {.name = "funds", .title = N_("funds"), .pointer = "/funds"},
    {.name = "water", .title = N_("water"), .pointer = "/stock/water"},
    {.name = "food", .title = N_("food"), .pointer = "/stock/food"},
    {.name = "load", .title = N_("kg"), .pointer = "/load"},
    {0}};

static const TableColumn point_columns[] = {
    {.name = "status", .title = N_("status"), .pointer = "/status", .terms = "status"},
    {.name = "objective", .title = N_("objective"), .pointer = "/objective"},
    {.name = "arrival_day", .title = N_("arrival"), .pointer = "/arrival_day"},
    {.name = "success_probability",
     .title = N_("success"),
     .pointer = "/success_probability",
     .kind = CELL_PROBABILITY},
    {.name = "route", .pointer = "/route"},
    {.name = "route_changed", .title = N_("new route"), .pointer = "/route_changed", .terms = "boolean"},
    {.name = "error", .title = N_("error"), .pointer = "/error/detail", .kind = CELL_PROSE},
    {.name = "warning", .title = N_("warning"), .pointer = "/warnings/0/code"},
    {.name = "mean_final_funds", .title = N_("mean funds"), .pointer = "/mean_final_funds"},
    {.name = "buy_water", .title = N_("+water"), .pointer = "/buy/water"},
    {.name = "buy_food", .title = N_("+food"), .pointer = "/buy/food"},
    {.name = "regret", .title = N_("regret"), .pointer = "/regret"},
    {.name = "player_objectives", .title = N_("players"), .pointer = "/players", .member = "objective"},
    {0}};

static const TableColumn policy_columns[] = {
    {.name = "day", .title = N_("day"), .pointer = "/day"},
    {.name = "region", .title = N_("region"), .pointer = "/region"},
    {.name = "toward", .title = N_("toward"), .pointer = "/toward"},
    {.name = "progress", .title = N_("progress"), .pointer = "/progress"},
    {.name = "weather", .title = N_("weather"), .pointer = "/weather", .terms = "weather"},
    {.title = N_("water"), .pointer = "/stock/water", .kind = CELL_RANGE},
    {.name = "water_min", .pointer = "/stock/water/0"},
    {.name = "water_max", .pointer = "/stock/water/1"},
    {.title = N_("food"), .pointer = "/stock/food", .kind = CELL_RANGE},
    {.name = "food_min", .pointer = "/stock/food/0"},
    {.name = "food_max", .pointer = "/stock/food/1"},
    {.title = N_("+water"), .pointer = "/buy/water", .kind = CELL_RANGE},
    {.name = "buy_water_min", .pointer = "/buy/water/0"},
    {.name = "buy_water_max", .pointer = "/buy/water/1"},
    {.title = N_("+food"), .pointer = "/buy/food", .kind = CELL_RANGE},
    {.name = "buy_food_min", .pointer = "/buy/food/0"},
    {.name = "buy_food_max", .pointer = "/buy/food/1"},
    {.name = "action", .title = N_("action"), .pointer = "/action", .terms = "action"},
    {.name = "use", .title = N_("use"), .pointer = "/use"},
    {.name = "to_region", .title = N_("to"), .pointer = "/to/region"},
    {.name = "to_toward", .title = N_("toward"), .pointer = "/to/toward"},
    {.name = "to_progress", .title = N_("progress"), .pointer = "/to/progress"},
    {.name = "probability", .title = N_("probability"), .pointer = "/probability", .kind = CELL_PROBABILITY},
    {0}};

static const TableColumn mixture_columns[] = {
    {.name = "probability", .title = N_("probability"), .pointer = "/probability", .kind = CELL_PROBABILITY},
    {.name = "buy_water", .title = N_("+water"), .pointer = "/plan/0/buy/water"},
    {.name = "buy_food", .title = N_("+food"), .pointer = "/plan/0/buy/food"},
    {.name = "route", .title = N_("route"), .pointer = "/route", .kind = CELL_PROSE},
    {.name = "waiting_days", .title = N_("waits on"), .pointer = "/waiting_days"},
    {.name = "crowding_probability",
     .title = N_("crowded"),
     .pointer = "/crowding_probability",
     .kind = CELL_PROBABILITY},
    {.name = "success_probability",
     .title = N_("success"),
     .pointer = "/success_probability",
     .kind = CELL_PROBABILITY},
    {0}};

static const TableColumn alternative_columns[] = {
    {.name = "rank", .title = N_("rank"), .kind = CELL_ROW_NUMBER},
    {.name = "objective", .title = N_("objective"), .pointer = "/objective"},
    {.name = "buy_water", .title = N_("+water"), .pointer = "/plan/0/buy/water"},
    {.name = "buy_food", .title = N_("+food"), .pointer = "/plan/0/buy/food"},
    {.name = "itinerary", .title = N_("itinerary"), .pointer = "/itinerary", .kind = CELL_PROSE},
    {0}};

static const TableColumn playbook_columns[] = {
    {.name = "number", .kind = CELL_ROW_NUMBER}, {.name = "text", .title = "", .kind = CELL_SENTENCE}, {0}};

static const TableColumn answer_figures[] = {
    {.title = N_("status"), .pointer = "/status", .terms = "status"},
    {.title = N_("objective"), .pointer = "/objective"},
    {.title = N_("final funds"), .pointer = "/final_funds"},
    {.title = N_("success"), .pointer = "/success_probability", .kind = CELL_PROBABILITY},
    {.title = N_("regret"), .pointer = "/regret"},
    {.title = N_("valid"), .pointer = "/valid", .terms = "boolean"},
    {0}};

static const TableColumn mixture_figures[] = {
    {.title = N_("status"), .pointer = "/status", .terms = "status"},
    {.title = N_("one player's objective"), .pointer = "/objective"},
    {.title = N_("crowded"), .pointer = "/crowding_probability", .kind = CELL_PROBABILITY},
    {.title = N_("regret"), .pointer = "/regret"},
    {0}};

static const TableColumn playbook_figures[] = {
    {.title = N_("objective"), .pointer = "/playbook/objective"},
    {.title = N_("success"), .pointer = "/playbook/success_probability", .kind = CELL_PROBABILITY},
    {0}};

static void add_columns(Table *table, const TableColumn *columns) {
    for (; columns->name || columns->title; columns++) table->columns[table->column_count++] = *columns;
}

static void add_ledger_columns(Table *table) {
    if (table->players)
        add_columns(table, LIST({.name = "player", .title = N_("player"), .kind = CELL_PLAYER}));
    add_columns(table, ledger_columns);
    const json_t *ledger = pointer_get(table->reply, table->players ? "/players/0/ledger" : "/ledger");
    if (ledger_item(ledger, 0))
        add_columns(table, LIST({.name = "use", .title = N_("use"), .pointer = "/use"}));
    const char *item;
    for (int i = 0; (item = ledger_item(ledger, i)); i++)
        add_columns(
            table,
            LIST({.name = "buy_", .title = "+", .pointer = "/buy", .suffix = item, .is_item = true},
                 {.name = "used_", .pointer = "/used", .suffix = item, .is_item = true},
                 {.name = STOCK_HEADING, .title = "", .pointer = "/stock", .suffix = item, .is_item = true}));
}

static void add_parameter_columns(Table *table) {
    static const char *const values[] = {"/values/0", "/values/1"};
    const json_t *pointers = json_object_get(table->reply, "pointers");
    for (size_t i = 0; i < json_array_size(pointers) && i < sizeof values / sizeof *values; i++)
        add_columns(table, LIST({.name = "",
                                 .title = "",
                                 .pointer = values[i],
                                 .suffix = json_string_value(json_array_get(pointers, i))}));
}

/* The items of the first row that buys anything at this pointer. */
static void add_purchase_columns(Table *table, const char *pointer) {
    const json_t *buy = NULL;
    for (TableRow row = {0}; !json_is_object(buy) && table_next_row(table, &row);)
        buy = pointer_get(row.value, pointer);
    const char *item;
    for (int i = 0; (item = item_among(buy, i)); i++)
        add_columns(
            table, LIST({.name = "buy_", .title = "+", .pointer = pointer, .suffix = item, .is_item = true}));
}

typedef struct {
    const char *name, *title, *rows;
    const char *purchase; /* from a row to day 0's purchase, whose items get the last columns */
    void (*add_first_columns)(Table *table); /* those that depend on the reply */
    const TableColumn *columns, *figures;
    bool is_per_player, is_list, folds;
} Description;

/* CSV takes the first that a reply has. The policy follows the ledger, which CSV has always given beside it.
 */
static const Description descriptions[TABLE_KINDS] = {
    {.name = "playbook",
     .title = N_("Playbook"),
     .rows = "/playbook/text",
     .columns = playbook_columns,
     .figures = playbook_figures,
     .is_list = true},
    {.name = "alternatives",
     .title = N_("Best itineraries"),
     .rows = "/alternatives",
     .purchase = "/plan/0/buy",
     .columns = alternative_columns},
    {.name = "ledger",
     .title = N_("Ledger"),
     .rows = "/ledger",
     .add_first_columns = add_ledger_columns,
     .figures = answer_figures,
     .is_per_player = true},
    {.name = "policy", .title = N_("Policy"), .rows = "/policy", .columns = policy_columns},
    {.name = "mixture",
     .title = N_("Mixture of plans"),
     .rows = "/mixture",
     .folds = true,
     .columns = mixture_columns,
     .figures = mixture_figures},
    {.name = "points",
     .title = N_("Sweep"),
     .rows = "/points",
     .purchase = "/buy",
     .add_first_columns = add_parameter_columns,
     .columns = point_columns}};

/* A reply has a sentence for each rule. The purchase before them and the default after them complete the
 * strategy. */
static bool frame_playbook(Table *table, Language language) {
    const json_t *buy = pointer_get(table->reply, "/playbook/buy");
    snprintf(table->opening, sizeof table->opening,
             translate(language, "On day 0, buy %d water and %d food. Each morning, follow the first "
                                 "purchase and the first action that apply."),
             (int)json_integer_value(json_object_get(buy, "water")),
             (int)json_integer_value(json_object_get(buy, "food")));
    table->closing = translate(language, "Otherwise: go to the end.");
    return buy != NULL;
}

bool table_of(const json_t *reply, int kind, Language language, Table *table) {
    const Description *description = &descriptions[kind];
    const json_t *players = json_object_get(reply, "players");
    *table = (Table){.name = description->name,
                     .title = description->title,
                     .reply = reply,
                     .players = description->is_per_player && json_is_array(players) ? players : NULL,
                     .rows = description->rows,
                     .figures = description->figures,
                     .is_list = description->is_list,
                     .folds = description->folds};
    if (description->add_first_columns) description->add_first_columns(table);
    if (description->columns) add_columns(table, description->columns);
    if (description->purchase) add_purchase_columns(table, description->purchase);
    if (table->is_list) return frame_playbook(table, language);
    return table_next_row(table, &(TableRow){0});
}

static bool find_sentence(const Table *table, TableRow *row) {
    row->value = pointer_get(table->reply, table->rows);
    size_t count = json_array_size(row->value);
    if (row->index == 0)
        row->sentence = table->opening;
    else if (row->index <= count)
        row->sentence = json_string_value(json_array_get(row->value, row->index - 1));
    else
        row->sentence = table->closing;
    return row->value && row->index <= count + 1;
}

bool table_next_row(const Table *table, TableRow *row) {
    if (row->value) row->index++;
    if (table->is_list) return find_sentence(table, row);
    for (; row->player < (table->players ? json_array_size(table->players) : 1); row->player++) {
        const json_t *owner = table->players ? json_array_get(table->players, row->player) : table->reply;
        row->value = json_array_get(pointer_get(owner, table->rows), row->index);
        if (row->value) return true;
        row->index = 0;
    }
    return false;
}

const json_t *table_value(const TableRow *row, const TableColumn *column) {
    const json_t *cell = column->pointer ? pointer_get(row->value, column->pointer) : NULL;
    if (column->is_item) cell = json_object_get(cell, column->suffix);
    return json_is_null(cell) ? NULL : cell;
}

static void add_scalar(Text *text, const json_t *value) {
    if (json_is_string(value))
        text_add(text, json_string_value(value));
    else
        dump_json(text, value);
}

void table_add_cell(Text *text, const TableRow *row, const TableColumn *column, const char *separator) {
    const json_t *cell = table_value(row, column);
    if (column->kind == CELL_ROW_NUMBER) text_format(text, "%zu", row->index + 1);
    if (column->kind == CELL_PLAYER) text_format(text, "%zu", row->player + 1);
    if (column->kind == CELL_SENTENCE) text_add(text, row->sentence);
    if (cell && !json_is_array(cell)) add_scalar(text, cell);
    for (size_t i = 0; i < json_array_size(cell); i++) {
        if (i) text_add(text, separator);
        const json_t *item = json_array_get(cell, i);
        add_scalar(text, column->member ? json_object_get(item, column->member) : item);
    }
}
