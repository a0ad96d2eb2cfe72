/* The names that people give to a table's columns. Whole names are matched, so that "water used" and
 * "购买水量" are never taken for the stock. */
#include "table/table.h"

#include "files/cells/words.h"
#include "report/headings.h"
#include "report/words.h"

#include <string.h>

static const char *const *const headings[COLUMN_ITEM] = {
    NAMES(N_("day"), "days", "date", "日期", "天", "天数", "日", "时间", "第几天"),
    NAMES(N_("region"), "area", "location", "loc", "position", "pos", "place", "node", "zone", "区域", "位置",
          "地点", "节点"),
    NAMES(N_("funds"), "fund", "money", "cash", "balance", "资金", "金额", "金钱", "现金", "钱", "余额"),
    NAMES(N_("water"), "水"),
    NAMES(N_("food"), "食物", "食品", "粮食"),
    NAMES("toward"),
    NAMES("progress")};

/* Words that leave a heading's meaning as it is: the figure at the end of the day. */
static const char *const *const padding =
    NAMES("remaining", "left", "current", "stock", "amount", "number", "boxes", "yuan", "id", "balance",
          "closing", "reached", "arrival", "end", "no", "剩余", "所在", "当前", "编号", "数", "量", "箱",
          "元", "余额", "余", "存", "到达", "结束", "日末");

/* These may mean something else, so they count only where no other heading names their column. */
static const char *const *const loose_headings[COLUMN_WATER] = {
    NAMES("t", "step", "turn", "time"), NAMES("to", "destination", "site", "city", "vertex", "point"),
    NAMES("budget", "capital", "wealth")};

const char *column_name(const Table *table, Column column) {
    return column < COLUMN_ITEM ? headings[column][0] : table->own->items[column - COLUMN_ITEM]->name;
}

const char *column_label(const Table *table, Column column) {
    const char *name = column_name(table, column);
    return column < COLUMN_ITEM ? call_translate(table->field.call, name) : name;
}

static size_t padding_size(const char *text) {
    for (const char *const *word = padding; *word; word++)
        if (**word == *text && strncmp(text, *word, strlen(*word)) == 0) return strlen(*word);
    return 0;
}

static const char *skip_padding(const char *text) {
    while (padding_size(text)) text += padding_size(text);
    return text;
}

/* Lower case, without spaces, and cut where a unit begins. */
static void simplify(const char *heading, char *plain, size_t size) {
    size_t length = 0;
    for (const char *c = heading; *c && !strchr("([/,", *c) && length + 1 < size; c++)
        if (!strchr(" \t\n_-.:*#)", *c))
            plain[length++] = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    plain[length] = 0;
}

Column column_of_heading(const char *heading) {
    char plain[HEADING_BYTES] = "";
    simplify(heading, plain, sizeof plain);
    for (const char *core = plain; core; core = padding_size(core) ? core + padding_size(core) : NULL)
        for (Column column = 0; column < COLUMN_ITEM; column++)
            for (const char *const *name = headings[column]; *name; name++)
                if (strncmp(core, *name, strlen(*name)) == 0 && !*skip_padding(core + strlen(*name)))
                    return column;
    return COLUMNS;
}

/* The longest name at either end of the heading is the column's, and the rest is the mark. */
Column column_of_marked_heading(const char *heading, char mark[HEADING_BYTES]) {
    char plain[HEADING_BYTES] = "";
    simplify(heading, plain, sizeof plain);
    Column found = column_of_heading(heading);
    if (found != COLUMNS) {
        simplify(strchr(heading, '(') ? strchr(heading, '(') + 1 : "", mark, HEADING_BYTES);
        return found;
    }
    const char *core = skip_padding(plain);
    size_t longest = 0;
    for (Column column = 0; column < COLUMN_ITEM; column++)
        for (const char *const *name = headings[column]; *name; name++) {
            const char *at = strstr(core, *name), *after = at ? skip_padding(at + strlen(*name)) : NULL;
            if (!at || strlen(*name) <= longest || (at > core && *after)) continue;
            const char *end = core;
            while (end < at && skip_padding(end) < at) end++;
            snprintf(mark, HEADING_BYTES, "%.*s%s", (int)(end - core), core, after);
            longest = strlen(*name);
            found = column;
        }
    return found;
}

/* Gives `column` to the cells of the header that show exactly this text. False if none does. */
static bool claim_exact(Call *call, const SheetRow *header, const char *text, Column column,
                        Column *columns) {
    bool found = false;
    for (const char *const *spelt = cell_spellings(call, text); *spelt; spelt++)
        for (int i = 0; i < header->count; i++) {
            if (columns[i] != COLUMNS || !**spelt || strcmp(header->cells[i], *spelt) != 0) continue;
            columns[i] = column;
            found = true;
        }
    return found;
}

/* Whether a heading is this name, or its plural: tents, compasses, rubies, gold bars. */
static bool spells(const char *heading, const char *name) {
    size_t length = strlen(name);
    if (strncmp(heading, name, length - 1) != 0) return false;
    const char *last = heading + length - 1;
    if (name[length - 1] == 'y' && strncmp(last, "ies", 3) == 0) return !*skip_padding(last + 3);
    if (*last != name[length - 1]) return false;
    for (const char *const *ending = NAMES("", "s", "es", "bars", "units"); *ending; ending++)
        if (strncmp(last + 1, *ending, strlen(*ending)) == 0 && !*skip_padding(last + 1 + strlen(*ending)))
            return true;
    return false;
}

/* Gives `column` to the cells that show the name in any letter case, or with padding and a unit. */
static void claim_loose(const SheetRow *header, const char *name, Column column, Column *columns) {
    char plain_name[HEADING_BYTES] = "", plain[HEADING_BYTES] = "";
    simplify(name, plain_name, sizeof plain_name);
    const char *wanted = skip_padding(plain_name);
    for (int i = 0; i < header->count && *wanted; i++) {
        simplify(header->cells[i], plain, sizeof plain);
        if (columns[i] == COLUMNS && spells(skip_padding(plain), wanted)) columns[i] = column;
    }
}

/* An item may be named like any other column, such as "cash". The heading that Caravan writes for it
 * therefore comes first, and where that is present no other is taken for the item. */
const Column *columns_of_header(const Table *table, const SheetRow *header) {
    Call *call = table->field.call;
    Column *columns = CALL_NEW(call, Column, header->count);
    bool found[CARAVAN_MAX_ITEMS] = {0};
    for (int i = 0; i < header->count; i++) columns[i] = COLUMNS;
    for (Column item = COLUMN_ITEM; (int)item < COLUMN_ITEM + table_items(table); item++)
        found[item - COLUMN_ITEM] = claim_exact(
            call, header, call_text(call, STOCK_HEADING "%s", column_name(table, item)), item, columns);
    for (int i = 0; i < header->count; i++)
        if (columns[i] == COLUMNS) columns[i] = column_of_heading(header->cells[i]);
    for (Column item = COLUMN_ITEM; (int)item < COLUMN_ITEM + table_items(table); item++)
        if (!found[item - COLUMN_ITEM])
            found[item - COLUMN_ITEM] = claim_exact(call, header, column_name(table, item), item, columns);
    for (Column item = COLUMN_ITEM; (int)item < COLUMN_ITEM + table_items(table); item++)
        for (Language language = 0; language < LANGUAGES && !found[item - COLUMN_ITEM]; language++)
            claim_loose(header, term(language, "name", column_name(table, item)), item, columns);
    unsigned named = 0;
    for (int i = 0; i < header->count; i++) named |= 1U << columns[i];
    for (Column column = COLUMN_DAY; column < COLUMN_WATER; column++)
        for (int i = 0; i < header->count && !(named >> column & 1); i++)
            if (columns[i] == COLUMNS && word_among(header->cells[i], loose_headings[column]))
                columns[i] = column;
    return columns;
}
