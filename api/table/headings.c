/* The names that people give to a table's columns. Whole names are matched, so that "water used" and
 * "购买水量" are never taken for the stock. */
#include "table/table.h"

#include <string.h>

static const char *const *const headings[COLUMNS] = {
    NAMES(N_("day"), "days", "date", "日期", "天", "天数", "日", "时间", "第几天"),
    NAMES(N_("region"), "area", "location", "position", "place", "node", "zone", "区域", "位置", "地点",
          "节点"),
    NAMES(N_("funds"), "fund", "money", "cash", "balance", "资金", "金额", "金钱", "现金", "钱", "余额"),
    NAMES(N_("water"), "水"),
    NAMES(N_("food"), "食物", "食品", "粮食"),
    NAMES("toward"),
    NAMES("progress")};

static const char *const *const padding =
    NAMES("remaining", "left", "current", "stock", "amount", "number", "boxes", "yuan", "id", "剩余", "所在",
          "当前", "编号", "数", "量", "箱", "元");

const char *column_name(Column column) {
    return headings[column][0];
}

const char *column_label(const Call *call, Column column) {
    return call_translate(call, column_name(column));
}

static const char *skip_padding(const char *text) {
    for (const char *const *word = padding; *word;)
        if (strncmp(text, *word, strlen(*word)) == 0) {
            text += strlen(*word);
            word = padding;
        } else
            word++;
    return text;
}

/* Lower case, without spaces, and cut where a unit begins. */
static void simplify(const char *heading, char *plain, size_t size) {
    size_t length = 0;
    for (const char *c = heading; *c && !strchr("([/,", *c) && length + 1 < size; c++)
        if (!strchr(" \t\n_-.:*#", *c))
            plain[length++] = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    plain[length] = 0;
}

Column column_of_heading(const char *heading) {
    char plain[80] = "";
    simplify(heading, plain, sizeof plain);
    const char *core = skip_padding(plain);
    for (Column column = 0; column < COLUMNS; column++)
        for (const char *const *name = headings[column]; *name; name++)
            if (strncmp(core, *name, strlen(*name)) == 0 && !*skip_padding(core + strlen(*name)))
                return column;
    return COLUMNS;
}
