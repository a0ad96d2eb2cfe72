/* Chooses a table for each player, among those of a text or of a workbook's sheets. */
#include "files/cells/file.h"
#include "files/cells/words.h"
#include "table/layout.h"

typedef struct {
    Layout layout;
    Field index;
    int players;
    Table *chosen;
    TableReader *read;
    void *context;
} Choice;

static bool is_filled(const Table *table) {
    for (int row = 0; row < table->count; row++)
        if (table_row_is_filled(table, row)) return true;
    return false;
}

/* The position of the next filled table from `from` on, or the count of tables. */
static int next_filled(const Layout *layout, int from) {
    while (from < layout->count && !is_filled(&layout->tables[from])) from++;
    return from;
}

static int count_filled(const Layout *layout) {
    int count = 0;
    for (int i = 0; i < layout->count; i++) count += is_filled(&layout->tables[i]);
    return count;
}

/* If no sheet has a table, the first is read as if it were alone. */
static void list_all_tables(File *file, Layout *layout) {
    for (int i = 0; i < file->count && file->count > 1; i++) {
        layout->sheet = &file->sheets[i];
        list_tables(layout);
    }
    layout->sheet = file->sheets;
    layout->is_alone = true;
    if (!layout->count) list_tables(layout);
    if (!layout->count)
        FIELD_FAIL(
            layout->field, "bad_value",
            "No result table was found. %s Give the columns day, region, funds, water and food, from day 0.",
            file->how);
}

/* Whether a cell over the table's columns, in the rows just above its header, is that level's title. */
static bool is_titled_for(const Table *table, int level) {
    enum { ROWS_ABOVE = 3 };
    const char *const *const titles[] = {NAMES("第一关", "第1关", "level 1"),
                                         NAMES("第二关", "第2关", "level 2")};
    if (level < 1 || level > 2) return false;
    for (int up = 1; up <= ROWS_ABOVE && up <= table->first_row; up++)
        for (int column = table->columns[COLUMN_DAY]; column <= table->columns[COLUMN_FOOD]; column++)
            if (word_among(row_cell(&table->sheet->rows[table->first_row - up], column), titles[level - 1]))
                return true;
    return false;
}

/* The contest's sheet has a table for each of levels 1 and 2, under its title. This gives the position of the
 * only filled one for that level, or -1. */
static int table_of_level(const Layout *layout, int level) {
    int found = -1, count = 0;
    for (int i = 0; i < layout->count; i++) {
        if (!is_titled_for(&layout->tables[i], level) || !is_filled(&layout->tables[i])) continue;
        found = i;
        count++;
    }
    return count == 1 ? found : -1;
}

static void choose_filled(Choice *choice) {
    const Layout *layout = &choice->layout;
    int filled = count_filled(layout), first = next_filled(layout, 0);
    if (!filled)
        FIELD_FAIL(layout->field, "bad_value",
                   "The table is blank. Fill in region, funds, water and food for each day.");
    int own = choice->players == 1 ? table_of_level(layout, layout->field.call->built_in_level) : -1;
    if (own >= 0) {
        filled = 1;
        first = own;
    }
    if (filled > 1 && choice->players == 1)
        FIELD_FAIL(choice->index, "ambiguous",
                   "Tables %d and %d are both filled in. Choose one with table_index (--table-index), "
                   "counting from 1 at the left.",
                   first + 1, next_filled(layout, first + 1) + 1);
    if (filled > choice->players)
        FIELD_FAIL(choice->index, "ambiguous",
                   "The file has %d tables for %d players. Choose the first player's with table_index "
                   "(--table-index), or change players.",
                   filled, choice->players);
    if (filled < choice->players)
        FIELD_FAIL(layout->field, "bad_value",
                   "The level has %d players, and the file shows %d. Give each a table, side by side or by a "
                   "player column, or change players.",
                   choice->players, filled);
    for (int i = 0, at = first; i < choice->players; i++, at = next_filled(layout, at + 1))
        choice->chosen[i] = layout->tables[at];
}

static void choose_by_index(Choice *choice) {
    const Layout *layout = &choice->layout;
    int64_t number = field_whole(choice->index);
    for (int i = 0; i < choice->players; i++, number++) {
        if (number < 1 || number > layout->count)
            FIELD_FAIL(choice->index, "bad_value",
                       "There is no table %lld: the file has %d. Count from 1 at the left.",
                       (long long)number, layout->count);
        choice->chosen[i] = layout->tables[number - 1];
        if (!is_filled(&choice->chosen[i]))
            FIELD_FAIL(choice->index, "bad_value", "Table %d is blank. Fill it in, or choose another.",
                       (int)number);
    }
}

static void read_chosen(Call *call, void *argument) {
    (void)call;
    const Choice *choice = argument;
    choice->read(choice->chosen, choice->players, choice->context);
}

/* If this level's table in the contest's sheet is blank, the other is judged
 * only if it is right, since its faults may just show that it is the other level's. */
static void choose_and_read(File *file, void *context) {
    Choice *choice = context;
    const Layout *layout = &choice->layout;
    Call *call = file->field.call;
    list_all_tables(file, &choice->layout);
    if (choice->players == ALL_TABLES) choice->players = choice->index.value ? 1 : count_filled(layout);
    if (choice->players > CARAVAN_MAX_TEAMS)
        FIELD_FAIL(file->field, "limit", "Give the tables of 1 to %d teams.", CARAVAN_MAX_TEAMS);
    (choice->index.value ? choose_by_index : choose_filled)(choice);
    for (int i = 0; i < choice->players; i++) file_use(file, choice->chosen[i].sheet);
    int level = call->built_in_level;
    bool is_in_doubt = !choice->index.value && choice->players == 1 && level && level <= layout->count &&
                       !is_filled(&layout->tables[level - 1]);
    bool was_read = call_try(call, read_chosen, choice);
    if (is_in_doubt &&
        (was_read ? call->verdict == API_REFUTED : strcmp(call->problem.code, "bad_value") == 0))
        FIELD_FAIL(choice->index, "ambiguous",
                   "Table %d is blank, and table %d is not valid for level %d. Choose it with table_index "
                   "(--table-index) to see why, or check the level.",
                   level, next_filled(layout, 0) + 1, level);
    if (!was_read) call_fail_again(call);
}

bool table_is_at_fault(const char *pointer) {
    return strncmp(pointer, "/table", strlen("/table")) == 0 || strcmp(pointer, "/sheet") == 0;
}

void read_tables(Field request, const CaravanLevel *level, int players, TableReader *read, void *context) {
    bool is_base64 = field_get(request, "table_base64").value;
    Field field = field_get(request, is_base64 ? "table_base64" : "table");
    Choice choice = {.layout = {.field = field, .own = level->own},
                     .index = field_get(request, "table_index"),
                     .players = players,
                     .chosen = CALL_NEW(field.call, Table, CARAVAN_MAX_TEAMS),
                     .read = read,
                     .context = context};
    file_read((File){.field = field,
                     .sheet_option = field_get(request, "sheet"),
                     .is_base64 = is_base64,
                     .is_table = true},
              choose_and_read, &choice);
}
