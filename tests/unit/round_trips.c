/* A random map, weather or result table reads back the same in each form. With one cell changed or added, it
 * reads differently or is refused. */
#include "support/ask.h"
#include "support/levels.h"
#include "wire/text.h"

#include <ctype.h>

enum { MOST_REGIONS = 9, MOST_DAYS = 12 };

typedef struct {
    int size, lengths[MOST_REGIONS][MOST_REGIONS];
    const char *names[MOST_REGIONS];
} Map;

/* Connected, with a region that has three neighbours, and region 1 with two. */
static Map random_map(Dice *dice, bool has_names, int longest) {
    static const char *const names[] = {"Camp",        "Old Mine",    "Dune",   "Zürich", "绿洲",
                                        "King's Well", "Saint-Denis", "Ford 2", "Port"};
    Map map = {.size = roll(dice, 5, MOST_REGIONS)};
    for (int i = 0; i < map.size; i++) {
        map.names[i] = has_names ? names[i] : text_of("%d", i + 1);
        for (int j = 0, tree = i < 4 ? 0 : roll(dice, 0, i - 1); j < i; j++)
            if (j == tree || !roll(dice, 0, 3))
                map.lengths[i][j] = map.lengths[j][i] = roll(dice, 1, longest);
    }
    return map;
}

typedef struct {
    const char *head, *between, *tail;
    const char *item, *comma; /* a border, a neighbour or an entry; and what stands between two on a line */
    const char *line;         /* a region and its items; NULL if each border is a line */
    const char *none;         /* a matrix's entry for no border */
    bool has_lengths, takes_names;
} Form;

static const Form FORMS[] = {
    {"", "\n", "", "$a,$b", .takes_names = true},
    {"Our map\n", "\r\n", "\r\n", "$a - $b", .takes_names = true},
    {"", "\n", "", "$a-$b"},
    {"# borders\n", "\n", "", "$a $b $n", .has_lengths = true},
    {"", "\n", "", "\"$a\";\"$b\";$n", .has_lengths = true, .takes_names = true},
    {"Length (km)\tto\tfrom\tnote\n", "\n", "", "$n\t$b\t$a\tok", .has_lengths = true, .takes_names = true},
    {"|起点|终点|距离|\n|-|-|--|\n", "\n", "", "|$a|$b|$n|", .has_lengths = true, .takes_names = true},
    {"edges = [", ",\n ", "]", "(\"$a\", \"$b\", $n)", .has_lengths = true, .takes_names = true},
    {"{", ", ", "}", "($a, $b): $n", .has_lengths = true},
    {"", "\n", "", "$a $b {'weight': $n}", .has_lengths = true},
    {"", "\n", "", "$b", ", ", "$a: $b", .takes_names = true},
    {"", "\n", "", "$b", " ", "$a $b -1"},
    {"id,neighbours\n", "\n", "", "$b", ",", "$a,\"[$b]\""},
    {"", "\n", "", "$b", " ", "plain $b"},
    {"g = {", ",\n", "}", "\"$b\"", ", ", "\"$a\": [$b]", .takes_names = true},
    {"{", ", ", "}", "$b: $n", ", ", "$a: {$b}", .has_lengths = true},
    {"", "\n", "", "$n", ",", "$b", "0", .has_lengths = true},
    {"", "\n", "", "$n", ",", "$a,$b", "", .has_lengths = true, .takes_names = true},
    {"G = [", ";\n", "];", "$n", " ", "$b", "Inf", .has_lengths = true},
    {"np.array([", ",\n", "])", "$n.0", ", ", "[$b]", "np.inf", .has_lengths = true},
};

/* The pattern with these in place of $a, $b and $n. */
static const char *filled(const char *pattern, const char *a, const char *b, int n) {
    const char *sign = strchr(pattern, '$');
    if (!sign) return pattern;
    const char *value = sign[1] == 'a' ? a : sign[1] == 'b' ? b : text_of("%d", n);
    return text_of("%.*s%s%s", (int)(sign - pattern), pattern, value, filled(sign + 2, a, b, n));
}

static const char *joined(const char *list, const char *between, const char *item) {
    return list ? text_of("%s%s%s", list, between, item) : item;
}

static const char *map_in(const Map *map, const Form *form) {
    const char *lines = NULL;
    for (int i = 0; i < map->size; i++) {
        const char *items = NULL;
        for (int j = form->line ? 0 : i; j < map->size; j++) {
            const char *item = map->lengths[i][j]
                                   ? filled(form->item, map->names[i], map->names[j], map->lengths[i][j])
                                   : form->none;
            if (item && form->line) items = joined(items, form->comma, item);
            if (item && !form->line) lines = joined(lines, form->between, item);
        }
        if (form->line) lines = joined(lines, form->between, filled(form->line, map->names[i], items, 0));
    }
    return joined(joined(form->head, "", lines ? lines : ""), "", form->tail);
}

/* Each border as "from to length" with its length in the level that was read, or NULL if the file is refused.
 * A border that is listed one way only has a warning, which counts too. */
static const json_t *borders_read(const char *text, const char *start) {
    json_t *request = parsed("{\"weather\": [\"hot\"], \"options\": {\"extras\": [\"level\"]}}");
    json_object_set_new(request, "map", json_pack("{ssssss}", "text", text, "start", start, "end", start));
    const json_t *reply = ask_json("solve", request), *edge;
    if (json_object_get(reply, "detail")) return NULL;
    json_t *borders = parsed("{}");
    size_t i;
    json_array_foreach(at(reply, "/level/map/edges"), i, edge) {
        const char *a = dumped(json_array_get(edge, 0)), *b = dumped(json_array_get(edge, 1));
        json_object_set_new(
            borders, strcmp(a, b) < 0 ? text_of("%s %s", a, b) : text_of("%s %s", b, a),
            json_real(json_array_size(edge) > 2 ? json_number_value(json_array_get(edge, 2)) : 1));
    }
    const char *warnings = dumped(at(reply, "/warnings"));
    if (strstr(warnings, "one_way_border") || strstr(warnings, "self_border") ||
        strstr(warnings, "two_lengths"))
        json_object_set_new(borders, "slip", json_true());
    return borders;
}

static const json_t *borders_of(const Map *map) {
    json_t *borders = parsed("{}");
    for (int i = 0; i < map->size; i++)
        for (int j = 0; j < map->size; j++) {
            const char *quote = isdigit((unsigned char)*map->names[0]) ? "" : "\"";
            const char *a = text_of("%s%s%s", quote, map->names[i], quote),
                       *b = text_of("%s%s%s", quote, map->names[j], quote);
            if (map->lengths[i][j] && strcmp(a, b) < 0)
                json_object_set_new(borders, text_of("%s %s", a, b), json_real(map->lengths[i][j]));
        }
    return borders;
}

/* Replaces one whole number after the head by `cell`, or puts `cell` after it. */
static const char *with_cell(Dice *dice, const char *text, size_t head, const char *cell, bool is_added) {
    size_t starts[1024], count = 0;
    for (size_t at = head; text[at] && count < 1024; at++)
        if (isdigit((unsigned char)text[at]) && (!at || !strchr("0123456789.", text[at - 1])))
            starts[count++] = at;
    if (!count) return NULL;
    size_t start = starts[roll(dice, 0, (int)count - 1)], end = start + strspn(text + start, "0123456789.");
    const char *mark = !is_added            ? ""
                       : strchr(text, '\t') ? "\t"
                       : strchr(text, '|')  ? "|"
                       : strchr(text, ',')  ? ","
                                            : " ";
    return text_of("%.*s%s%s%s", (int)(is_added ? end : start), text, mark, cell, text + end);
}

TEST(a_map_reads_back_in_each_form_and_no_cell_is_idle) {
    int changes = 0;
    for (int seed = 0; seed < scaled(20); seed++)
        for (const Form *form = FORMS; form < FORMS + sizeof FORMS / sizeof *FORMS; form++) {
            Dice dice = {seed};
            Map map = random_map(&dice, form->takes_names && seed % 2, form->has_lengths ? 9 : 1);
            const char *text = map_in(&map, form);
            const json_t *borders = borders_of(&map);
            if (!json_equal(borders_read(text, map.names[0]), borders))
                give_up("This did not read back:\n%s", text);
            for (int i = 0; i < 4; i++) {
                const char *changed = with_cell(&dice, text, strlen(form->head), "77", i % 2);
                if (changed && json_equal(borders_read(changed, map.names[0]), borders))
                    give_up("The 77 changed nothing:\n%s", changed);
                changes += changed != NULL;
            }
        }
    assert_covered(changes > 1000);
}

typedef struct {
    const char *head, *day, *between, *tail; /* in a day, $a is its number, $b its weather and $n its code */
    bool may_shuffle;
} WeatherForm;

static const WeatherForm WEATHER_FORMS[] = {{"", "$b", ", ", ""},
                                            {"weather\n", "$b", "\n", "\n"},
                                            {"", "$n", " ", ""},
                                            {"int sky[] = {", "$n", ",\n", "};"},
                                            {"w = [", "'$b'", ", ", "]"},
                                            {"day,weather\n", "$a,$n", "\n", "", true},
                                            {"Level one\nweather;note;day\n", "$b;ok;$a", "\r\n", "", true},
                                            {"", "Day $a: $b", "\n", "", true},
                                            {"", "第$a天\t$b", "\n", "", true},
                                            {"date,weather\n", "2021-03-$a,$b", "\n", "", true},
                                            {"{", "$a: '$b'", ", ", "}", true},
                                            {"", "day,$a\nweather,$b", "\n", "", true}};

static const char *days_read(const char *text) {
    json_t *request = parsed("{\"level\": 1, \"options\": {\"extras\": [\"level\"]}}");
    json_object_set_new(request, "weather", json_pack("{ssss}", "text", text, "codes", "0-2"));
    const json_t *reply = ask_json("solve", request);
    return json_object_get(reply, "detail") ? "refused" : dumped(at(reply, "/level/weather"));
}

static const char *const SKIES[] = {"sunny", "hot", "sandstorm"};

static const char *weather_in(Dice *dice, const int *skies, int days, const WeatherForm *form) {
    const char *lines[MOST_DAYS], *text = NULL;
    for (int day = 0; day < days; day++) {
        int other = form->may_shuffle ? roll(dice, 0, day) : day;
        if (other < day) lines[day] = lines[other];
        lines[other] = filled(form->day, text_of("%d", day + 1), SKIES[skies[day]], skies[day]);
    }
    for (int day = 0; day < days; day++) text = joined(text, form->between, lines[day]);
    return text_of("%s%s%s", form->head, text, form->tail);
}

TEST(weather_reads_back_in_each_form_and_no_cell_is_idle) {
    for (int seed = 0; seed < scaled(20); seed++)
        for (const WeatherForm *form = WEATHER_FORMS;
             form < WEATHER_FORMS + sizeof WEATHER_FORMS / sizeof *form; form++) {
            Dice dice = {seed};
            int skies[MOST_DAYS], days = roll(&dice, 3, MOST_DAYS);
            json_t *names = parsed("[]");
            for (int day = 0; day < days; day++)
                json_array_append_new(names, json_string(SKIES[skies[day] = roll(&dice, 0, 2)]));
            const char *text = weather_in(&dice, skies, days, form), *wanted = dumped(names);
            if (strcmp(days_read(text), wanted) != 0) give_up("This did not read back:\n%s", text);
            for (int i = 0; i < 4; i++) {
                const char *changed = with_cell(&dice, text, strlen(form->head), "77", i % 2);
                if (changed && strcmp(days_read(changed), wanted) == 0)
                    give_up("The 77 changed nothing:\n%s", changed);
            }
        }
}

/* A row's day, region, funds, water and food are A to E. */
static const char *const TABLE_FORMS[][2] = {
    {"day,region,funds,water,food\n", "A,B,C,D,E"},
    {"", "A B C D E"},
    {"Result\n剩余食物量;剩余水量;日期;所在区域;资金余额\n", "E;D;A;B;C"},
    {"| Day | Loc | Money (yuan) | Water left | Food left |\n|--|--|--|--|--|\n", "| A | B | C | D | E |"},
    {"day\tregion\tfunds\twater\tfood\n", "\"A\"\tB\tC\tD.0\tE"}};

static const char *table_in(const json_t *ledger, const char *const *form) {
    const char *const cells[] = {"/day", "/region", "/funds", "/stock/water", "/stock/food"}, *text = form[0];
    for (size_t day = 0; day < json_array_size(ledger); day++) {
        for (const char *c = form[1]; *c; c++)
            text = *c >= 'A' && *c <= 'E'
                       ? text_of("%s%s", text, dumped(at(json_array_get(ledger, day), cells[*c - 'A'])))
                       : text_of("%s%c", text, *c);
        text = text_of("%s\n", text);
    }
    return text;
}

static bool gives_ledger(json_t *request, const char *table, const json_t *ledger) {
    json_object_set_new(request, "table", json_string(table));
    const json_t *reply = ask_json("simulate", request);
    return json_is_true(json_object_get(reply, "valid")) &&
           json_equal(json_object_get(reply, "ledger"), ledger);
}

/* A table's other columns are ignored, so its cells are only changed. */
TEST(a_result_table_reads_back_in_each_form_and_no_cell_is_idle) {
    for (int seed = 0; seed < scaled(10); seed++) {
        Dice dice = {seed};
        json_t *request =
            parsed(text_of("{\"level\": 1, \"rules\": {\"mine_income\": %d, \"load_limit\": %d}}",
                           100 * roll(&dice, 5, 15), 100 * roll(&dice, 6, 12)));
        const json_t *ledger = at(ask_json("solve", request), "/ledger");
        for (size_t form = 0; form < sizeof TABLE_FORMS / sizeof *TABLE_FORMS; form++) {
            const char *text = table_in(ledger, TABLE_FORMS[form]);
            if (!gives_ledger(request, text, ledger)) give_up("This did not read back:\n%s", text);
            for (int i = 0; i < 4; i++) {
                const char *changed = with_cell(&dice, text, strlen(TABLE_FORMS[form][0]), "7777", false);
                if (gives_ledger(request, changed, ledger)) give_up("The 7777 changed nothing:\n%s", changed);
            }
        }
    }
}
