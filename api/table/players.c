/* Tells players apart within one header: by a `player` column, or by a mark in each heading. */
#include "table/players.h"

#include <strings.h>

#define PLAYER_WORDS "player", "玩家", "选手", "参与者"

static size_t match(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strncasecmp(text, *words, strlen(*words)) == 0) return strlen(*words);
    return 0;
}

static const char *skip_marks(const char *text) {
    return text + strspn(text, " \t\n_-.:#([])");
}

/* Reads a mark such as "Player 2", "P2", "玩家二" or "B", and steps over it. Returns its number, or 0. */
static int take_mark(const char **text) {
    const char *const *const numerals[CARAVAN_MAX_PLAYERS] = {
        NAMES("1", "a", "一", "甲"), NAMES("2", "b", "二", "乙"), NAMES("3", "c", "三", "丙"),
        NAMES("4", "d", "四", "丁"), NAMES("5", "e", "五"),       NAMES("6", "f", "六"),
        NAMES("7", "g", "七"),       NAMES("8", "h", "八")};
    const char *at = skip_marks(*text + match(*text, NAMES(PLAYER_WORDS, "p")));
    for (int i = 0; i < CARAVAN_MAX_PLAYERS; i++) {
        size_t size = match(at, numerals[i]);
        if (!size) continue;
        *text = skip_marks(at + size);
        return i + 1;
    }
    return 0;
}

int player_of_heading(const char *heading, Column *column) {
    char head[80];
    if (!*heading || strlen(heading) >= sizeof head) return 0;
    const char *rest = heading;
    int player = take_mark(&rest);
    if (player && (*column = column_of_heading(rest)) != COLUMNS) return player;
    for (size_t size = 1; heading[size]; size++) {
        rest = heading + size;
        player = take_mark(&rest);
        if (!player || (*rest && rest[-1] != '(' && *rest != '/')) continue;
        snprintf(head, sizeof head, "%.*s", (int)size, heading);
        if ((*column = column_of_heading(head)) != COLUMNS) return player;
    }
    return 0;
}

static bool has_amounts(const Table *table) {
    for (Column column = COLUMN_REGION; column <= COLUMN_FOOD; column++)
        if (table->columns[column] < 0) return false;
    return true;
}

int tables_by_heading(const Table *blank, const SheetRow *header, Table *tables) {
    Table marked[1 + CARAVAN_MAX_PLAYERS]; /* the first takes the headings without a mark */
    for (int i = 0; i <= CARAVAN_MAX_PLAYERS; i++) marked[i] = *blank;
    for (int i = 0; i < header->count; i++) {
        Column column;
        int player = player_of_heading(header->cells[i], &column);
        if (!player) column = column_of_heading(header->cells[i]);
        if (column == COLUMNS) continue;
        if (marked[player].columns[column] >= 0) return 0;
        marked[player].columns[column] = i;
    }
    int count = 0;
    for (Table *table = marked + 1; table <= marked + CARAVAN_MAX_PLAYERS; table++) {
        if (table->columns[COLUMN_DAY] < 0) table->columns[COLUMN_DAY] = marked[0].columns[COLUMN_DAY];
        if (has_amounts(table)) tables[count++] = *table;
    }
    return count > 1 ? count : 0;
}

int player_column(const SheetRow *header, const Column *columns) {
    for (int i = 0; i < header->count; i++) {
        const char *cell = header->cells[i];
        size_t size = match(cell, NAMES(PLAYER_WORDS));
        const char *rest = skip_marks(cell + size);
        rest += match(rest, NAMES("s", "id", "number", "no", "name", "index", "编号", "序号", "号"));
        if (size && !*skip_marks(rest) && columns[i] == COLUMNS) return i;
    }
    return -1;
}

typedef struct {
    const char *name;
    SheetRow *rows;
    int count;
} Group;

static double rank_of(const Group *group) {
    const char *rest = group->name;
    double number;
    if (number_from_text(rest, &number)) return number;
    int player = take_mark(&rest);
    return player && !*rest ? player : CARAVAN_MAX_PLAYERS + 1;
}

/* Numbered players go in order, and the others as they came. */
static void sort_groups(Group *groups, int count) {
    for (int i = 1; i < count; i++)
        for (int k = i; k && rank_of(&groups[k]) < rank_of(&groups[k - 1]); k--) {
            Group moved = groups[k];
            groups[k] = groups[k - 1];
            groups[k - 1] = moved;
        }
}

int tables_by_column(const Table *table, Table *tables) {
    Group groups[CARAVAN_MAX_PLAYERS] = {{.name = ""}};
    int count = 0, current = 0;
    for (int i = 0; i < table->count; i++) {
        if (!table_row_is_filled(table, i)) continue;
        const SheetRow *row = &table->rows[i];
        const char *name = table->player_column < row->count ? row->cells[table->player_column] : "";
        /* A merged cell names its player only in its first row. */
        if (*name || !count)
            for (current = 0; current < count && strcasecmp(groups[current].name, name) != 0;) current++;
        if (current == CARAVAN_MAX_PLAYERS)
            FIELD_FAIL(table->field, "limit", "By line %d there are over %d players. Give fewer.", row->line,
                       CARAVAN_MAX_PLAYERS);
        if (current == count) groups[count++].name = name;
        CALL_PUSH(table->field.call, groups[current].rows, groups[current].count) = *row;
    }
    sort_groups(groups, count);
    for (int i = 0; i < count; i++) {
        tables[i] = *table;
        tables[i].rows = groups[i].rows;
        tables[i].count = groups[i].count;
    }
    return count;
}
