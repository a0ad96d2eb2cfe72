/* Tells players apart within one header: by a `player` column, or by a mark in each heading. */
#include "table/players.h"

#include "files/cells/words.h"

#include <strings.h>

#define PLAYER_WORDS "player", "team", "agent", "玩家", "角色", "选手", "参与者"

enum { MOST_MARKS = 4 * CARAVAN_MAX_TEAMS };

typedef struct {
    const char *name;
    Table table;
    SheetRow *rows;
} Group;

static const char *after_any(const char *text, const char *const *words) {
    while (*words && strncasecmp(text, *words, strlen(*words)) != 0) words++;
    text += *words ? strlen(*words) : 0;
    return text + strspn(text, " \t\n_-.:#([])");
}

/* The number in a name such as "Player 2", "P2", "玩家二" or "B". Other names come after those. */
static double rank_of(const char *name) {
    const char *const *const numerals[] = {
        NAMES("a", "一", "甲"), NAMES("b", "二", "乙"), NAMES("c", "三", "丙"), NAMES("d", "四", "丁"),
        NAMES("e", "五"),       NAMES("f", "六"),       NAMES("g", "七"),       NAMES("h", "八")};
    name = after_any(name, NAMES(PLAYER_WORDS, "p"));
    double number = 1e15;
    for (int i = 0; i < (int)(sizeof numerals / sizeof *numerals); i++)
        if (word_among(name, numerals[i])) return i + 1;
    return number_from_text(name, &number) ? number : 1e15;
}

/* Numbered players go in order, and the others as they came. */
static int list_in_order(Group *groups, int count, Table *tables) {
    for (int i = 1; i < count; i++)
        for (int k = i; k && rank_of(groups[k].name) < rank_of(groups[k - 1].name); k--) {
            Group moved = groups[k];
            groups[k] = groups[k - 1];
            groups[k - 1] = moved;
        }
    for (int i = 0; i < count; i++) tables[i] = groups[i].table;
    return count;
}

/* The position of the group of this name, or the count. */
static int group_named(const Group *groups, int count, const char *name) {
    int at = 0;
    while (at < count && strcasecmp(groups[at].name, name) != 0) at++;
    return at;
}

int tables_by_heading(const Table *blank, const SheetRow *header, Table *tables) {
    Group groups[MOST_MARKS];
    int count = 0, players = 0, day = -1;
    for (int i = 0; i < header->count; i++) {
        char mark[HEADING_BYTES] = "";
        Column column =
            has_letters(header->cells[i]) ? column_of_marked_heading(header->cells[i], mark) : COLUMNS;
        int at = group_named(groups, count, mark);
        if (column == COLUMN_DAY && !*mark) day = i;
        if (column == COLUMNS || !*mark || at == MOST_MARKS) continue;
        if (at == count) groups[count++] = (Group){call_text(blank->field.call, "%s", mark), *blank};
        if (groups[at].table.columns[column] >= 0) return 0;
        groups[at].table.columns[column] = i;
    }
    for (int i = 0; i < count && players < CARAVAN_MAX_TEAMS; i++) {
        int *columns = groups[i].table.columns;
        if (columns[COLUMN_DAY] < 0) columns[COLUMN_DAY] = day;
        if (columns[COLUMN_REGION] >= 0 && columns[COLUMN_FUNDS] >= 0 && columns[COLUMN_WATER] >= 0 &&
            columns[COLUMN_FOOD] >= 0)
            groups[players++] = groups[i];
    }
    return players > 1 ? list_in_order(groups, players, tables) : 0;
}

int player_column(const SheetRow *header, const Column *columns) {
    for (int i = 0; i < header->count; i++) {
        const char *cell = header->cells[i], *rest = after_any(cell, NAMES(PLAYER_WORDS));
        if (has_letters(cell) && rest > cell &&
            !*after_any(rest, NAMES("s", "id", "number", "no", "name", "index", "编号", "序号", "号")) &&
            columns[i] == COLUMNS)
            return i;
    }
    return -1;
}

/* A merged cell shows its player, or its day, only in its first row. */
int tables_by_column(const Table *table, Table *tables) {
    Call *call = table->field.call;
    Group groups[CARAVAN_MAX_TEAMS];
    int count = 0, current = 0, days = table->columns[COLUMN_DAY];
    const char *day = "";
    for (int i = 0; i < table->count; i++) {
        const SheetRow *row = &table->rows[i];
        const char *name = row_cell(row, table->player_column);
        if (*row_cell(row, days)) day = row->cells[days];
        if (!table_row_is_filled(table, i)) continue;
        if (days < row->count) row->cells[days] = day;
        if (*name || !count) current = group_named(groups, count, name);
        if (current == CARAVAN_MAX_TEAMS)
            FIELD_FAIL(table->field, "limit", "By line %d there are over %d players. Give fewer.", row->line,
                       CARAVAN_MAX_TEAMS);
        Group *group = &groups[current];
        if (current == count) {
            groups[count++] = (Group){name, *table};
            group->table.count = 0;
        }
        CALL_PUSH(call, group->rows, group->table.count) = *row;
        group->table.rows = group->rows;
    }
    return list_in_order(groups, count, tables);
}
