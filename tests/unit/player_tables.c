/* /simulate on the result tables of several players, on those that begin at day 1, and on a workbook's
 * sheets. */
#include "support/ask.h"
#include "support/files.h"
#include "wire/field.h"

/* A day at rest uses a box of each; water costs 5 and food 10. */
#define USE "'consumption':{'sunny':1}"
#define LEVEL                                                                                                \
    "'map':{'edges':[[1,2],[2,3],[3,4]],'start':1,'end':4,'villages':[2],'mines':[3]},"                      \
    "'weather':['sunny','sunny','sunny','sunny','sunny','sunny'],"                                           \
    "'rules':{'resources':{'water':{" USE "},'food':{" USE "}}}"
#define TWO LEVEL ",'players':2"
#define HEAD "day,region,funds,water,food\n"

/* They share the roads, the village and the mine. The second mines for a day alone, and arrives later. */
#define FIRST "0,1,9940,4,4\n1,2,9160,13,13\n2,3,9160,9,9\n3,3,9660,6,6\n4,4,9660,4,4\n"
#define SECOND "0,1,9940,4,4\n1,2,9160,13,13\n2,3,9160,9,9\n3,3,9660,6,6\n4,3,10660,3,3\n5,4,10660,1,1\n"
#define BOTH_VALID "{'valid':true,'players':[{'final_funds':9690},{'final_funds':10667.5}]}"

static json_t *request_of(const char *members) {
    char *text = text_of("{%s}", members);
    for (char *c = text; *c; c++)
        if (*c == '\'') *c = '"';
    return parsed(text);
}

static json_t *check(const char *members, const char *table) {
    json_t *request = request_of(members);
    json_object_set_new(request, "table", json_string(table));
    return ask_json("simulate", request);
}

TEST(players_are_read_in_every_layout) {
    const char *beside = "0,1,9940,4,4,1,9940,4,4\n1,2,9160,13,13,2,9160,13,13\n2,3,9160,9,9,3,9160,9,9\n"
                         "3,3,9660,6,6,3,9660,6,6\n4,4,9660,4,4,3,10660,3,3\n5,,,,,4,10660,1,1\n";
    const char *headers[] = {
        "day,region,funds,water,food,region,funds,water,food\n",
        "day,Player 1,,,,Player 2,,,\n,region,funds,water,food,region,funds,water,food\n",
        "day,P1 region,P1 funds,P1 water,P1 food,P2 region,P2 funds,P2 water,P2 food\n",
        "day,area_a,funds_a,water_a,food_a,area_b,funds_b,water_b,food_b\n",
        "day,Red area,Red cash,Red water left,Red food,Blue area,Blue cash,Blue water left,Blue food\n",
        "day,area (A),funds (A),water (A),food (A),area (B),funds (B),water (B),food (B)\n",
        "日期,玩家一区域,玩家一资金,玩家一水,玩家一食物,玩家二区域,玩家二资金,玩家二水,玩家二食物\n"};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        expect(check(TWO, text_of("%s%s", headers[i], beside)), BOTH_VALID);
    expect(check(TWO, HEAD FIRST "Player 2\n" HEAD SECOND), BOTH_VALID);
    expect(check(TWO, FIRST SECOND), BOTH_VALID);
    expect(check(TWO ",'table_index':2", HEAD SECOND HEAD FIRST HEAD SECOND), BOTH_VALID);
    const char *by_column = "玩家," HEAD "2,0,1,9940,4,4\n1,0,1,9940,4,4\n,1,2,9160,13,13\n,2,3,9160,9,9\n"
                            ",3,3,9660,6,6\n,4,4,9660,4,4\n2,1,2,9160,13,13\n2,2,3,9160,9,9\n"
                            "2,3,3,9660,6,6\n2,4,3,10660,3,3\n2,5,4,10660,1,1\n";
    expect(check(TWO, by_column), BOTH_VALID);
    expect_problem(check(TWO, HEAD FIRST), "bad_value", "/table");
    expect_problem(check(TWO, HEAD FIRST HEAD FIRST HEAD FIRST), "ambiguous", "/table_index");
}

TEST(a_table_that_ignores_a_crowd_is_wrong) {
    expect(check(TWO, HEAD FIRST HEAD "0,1,9940,4,4\n1,2,9550,13,13\n2,3,9550,9,9\n3,4,9550,7,7\n"),
           "{'valid':false,'violations':[{'player':2,'day':1,'column':'funds','expected':9160}],"
           "'warnings':[{'code':'not_judged'}],'players':[{'valid':false,'violations':[]},{}]}");
    const char *greedy = HEAD "0,1,9940,4,4\n1,2,9160,13,13\n2,3,9160,9,9\n3,3,10160,6,6\n4,4,10160,2,2\n";
    expect(check(TWO, text_of("%s%s", greedy, greedy)),
           "{'violations':[{'player':1,'day':3,'expected':9660},{'player':2,'day':3,'expected':9660}]}");
    expect(check(TWO, HEAD FIRST HEAD "0,2,9940,4,4\n"), "{'violations':[{'player':2,'column':'region'}]}");
}

TEST(a_purchase_shown_on_leaving_is_crowded_too) {
    expect(
        check(TWO, HEAD "0,1,9940,4,4\n1,2,9940,0,0\n2,3,9160,9,9\n3,3,9660,6,6\n4,4,9660,4,4\n" HEAD SECOND),
        BOTH_VALID);
}

static unsigned draw(unsigned *seed, unsigned count) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 16) % count;
}

static const char *random_plan(unsigned *seed) {
    const char *plan = "[{'buy':{'water':60,'food':60}}";
    for (int region = 1, spare = 3; region < 4;) {
        bool moves = !spare || draw(seed, 2), mines = !moves && region == 3 && draw(seed, 3);
        region += moves;
        spare -= !moves;
        plan = text_of("%s,{'region':%d%s,'buy':{'water':%u}}", plan, region, mines ? ",'action':'mine'" : "",
                       region == 2 ? draw(seed, 3) : 0);
    }
    return text_of("%s]", plan);
}

TEST(the_ledgers_of_any_plans_read_back) {
    for (unsigned round = 0, seed = 1; round < 200; round++) {
        unsigned players = 2 + round % 4;
        const char *level = text_of(LEVEL ",'players':%u", players), *plans = random_plan(&seed);
        for (unsigned i = 1; i < players; i++) plans = text_of("%s,%s", plans, random_plan(&seed));
        json_t *played = ask_json("simulate", request_of(text_of("%s,'plans':[%s]", level, plans)));
        expect(played, "{'valid':true}");
        json_t *checked = check(level, rendered(played, "csv").body);
        for (const char *const *key = NAMES("valid", "players", "crowding"); *key; key++)
            assert_true(json_equal(json_object_get(played, *key), json_object_get(checked, *key)));
    }
}

#define FROM_DAY_ONE "1,2,9910,4,4\n2,3,9910,2,2\n3,4,9910,0,0\n"

TEST(a_table_may_begin_at_day_one) {
    const char *tables[] = {HEAD FROM_DAY_ONE, FROM_DAY_ONE, HEAD "0,1,,,\n" FROM_DAY_ONE};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        expect(check(LEVEL, tables[i]), "{'valid':true,'final_funds':9910}");
    expect(check(LEVEL, HEAD "1,1,9895,6,6\n2,2,9895,4,4\n3,3,9895,2,2\n4,4,9895,0,0\n"),
           "{'valid':true,'warnings':[{'code':'no_day_zero'}]}");
    expect(check(LEVEL, HEAD "1,1,9000,6,6\n2,2,9895,4,4\n3,3,9895,2,2\n4,4,9895,0,0\n"),
           "{'violations':[{'day':1,'line':2,'column':'funds','expected':9895}]}");
    expect(check(LEVEL, HEAD "1,1,9910,6,6\n2,2,9910,4,4\n"),
           "{'violations':[{'column':'day','expected':0}]}");
    expect_problem(check(LEVEL, HEAD "1,2,9730,8,8\n2,3,9730,6,6\n3,4,9730,4,4\n"), "ambiguous", "/table");
}

static void expect_mention(const json_t *text, const char *words) {
    assert_true(json_is_string(text));
    assert_non_null(strstr(json_string_value(text), words));
}

TEST(html_is_refused_by_name) {
    expect_mention(json_object_get(check(LEVEL, "\n<TABLE><tr><td>day</td></tr></TABLE>"), "detail"), "HTML");
}

static const char *worksheet_of(const char *csv) {
    const char *xml = "<w><row>";
    for (size_t size; *csv; csv += size + 1) {
        size = strcspn(csv, ",\n");
        xml = text_of("%s<c t='str'><v>%.*s</v></c>%s", xml, (int)size, csv,
                      csv[size] == ',' ? "" : "</row><row>");
    }
    return text_of("%s</row></w>", xml);
}

/* In base64, with the sheets One, Blank and Three. */
static const char *book_of(const char *one, const char *three) {
    const char *links = "<r><Relationship Id='a' Type='/worksheet' Target='./a'/>"
                        "<Relationship Id='b' Type='/worksheet' Target='../xl//b'/>"
                        "<Relationship Id='c' Type='/worksheet' Target='/xl/sheets/../c'/></r>";
    const char *tabs =
        "<w><sheet id='a' name='One'/><sheet id='b' name='Blank'/><sheet id='c' name='Three'/></w>";
    return in_base64(zipped(NAMES("xl/workbook.xml", tabs, "xl/_rels/workbook.xml.rels", links, "xl/a",
                                  worksheet_of(one), "xl/b", "<w/>", "xl/c", worksheet_of(three))));
}

static json_t *check_book(const char *members, const char *book) {
    return ask_json("simulate", request_of(text_of("%s,'table_base64':'%s'", members, book)));
}

#define ALONE HEAD "0,1,9910,6,6\n" FROM_DAY_ONE

TEST(a_reply_and_an_error_both_name_the_sheets) {
    const char *book = book_of(HEAD "0,1,1,6,6\n", ALONE);
    const json_t *sheets = json_object_get(check_book(LEVEL, book), "sheets");
    assert_string_equal(json_string_value(json_array_get(sheets, 2)), "Three");
    assert_true(json_equal(sheets, json_object_get(check_book(LEVEL ",'sheet':'Four'", book), "sheets")));
}

TEST(tables_are_found_on_any_sheet) {
    const char *draft_first = book_of(HEAD "0,1,1,6,6\n", ALONE);
    expect_problem(check_book(LEVEL, draft_first), "ambiguous", "/table_index");
    json_t *reply = check_book(LEVEL ",'table_index':1", draft_first);
    expect(reply, "{'valid':false,'warnings':[{'code':'sheets_not_read'}]}");
    expect_mention(at(reply, "/warnings/0/message"), "Not read: \"Three\".");
    for (const char *const *option = NAMES("'table_index':2", "'sheet':'three'", "'sheet':3"); *option;
         option++)
        expect(check_book(text_of(LEVEL ",%s", *option), draft_first), "{'valid':true}");
    for (const char *const *first = NAMES("Notes\n", (HEAD "0,1,,,\n"), "0,1,0,0,1,1\n", "1,2,3,4,5\n");
         *first; first++)
        expect(check_book(LEVEL, book_of(*first, ALONE)), "{'valid':true}");
    expect(check_book(TWO, book_of(HEAD FIRST, HEAD SECOND)), BOTH_VALID);
    expect_mention(
        json_object_get(check_book(LEVEL ",'table_index':1", book_of(HEAD "0,9,1,6,6\n", ALONE)), "detail"),
        "\"Three\"");
    expect_problem(check_book(LEVEL ",'sheet':'Four'", draft_first), "bad_value", "/sheet");
    expect_problem(check_book(LEVEL ",'table_index':3", draft_first), "bad_value", "/table_index");
    expect_problem(check(LEVEL ",'sheet':1", ALONE), "bad_value", "/sheet");
}

static json_t *route_in(const char *book, const char *more) {
    return ask_json("routes",
                    request_of(text_of("'map':{'text_base64':'%s'%s},'from':1,'to':3", book, more)));
}

TEST(a_map_is_found_on_any_sheet) {
    const char *borders = "from,to\n1,2\n2,3\n";
    for (const char *const *first = NAMES("Our map\n", "place,kind\n7,3\n", "id,x,y\n1,3,2\n"); *first;
         first++)
        expect(route_in(book_of(*first, borders), ""),
               "{'distance':2,'warnings':[{},{'code':'sheets_not_read'}]}");
    const char *two_maps = book_of("from,to\n1,3\n2,3\n", borders);
    expect_problem(route_in(two_maps, ""), "ambiguous", "/map/sheet");
    expect(route_in(two_maps, ",'sheet':1"), "{'distance':1}");
    expect(route_in(two_maps, ",'sheet':'Three'"), "{'distance':2}");
}

TEST(roles_on_another_sheet_are_read_or_asked_for) {
    const char *borders = "from,to\n1,2\n2,3\n";
    const char *request = "'map':{'text_base64':'%s','start':1,'end':3},'weather':['hot','hot','hot']";
    for (const char *const *roles =
             NAMES("id,x,kind\n1,5,\n2,6,mine\n", "mines,2\n", "No.,region,role\n1,2,mine\n",
                   "Our places\nx,y,id,kind\n3,1,2,mine\n");
         *roles; roles++)
        expect(ask_json("solve", request_of(text_of(request, book_of(borders, *roles)))),
               "{'ledger':[{},{},{'action':'mine'},{}]}");
    for (const char *const *roles =
             NAMES("id,kind\n2,K\n", "day,action\n2,mine\n", "role,count\nmine,1\n", "code,meaning\n2,mine\n",
                   "mines,villages\n2,3\n", "id,is_mine\n2,yes\n");
         *roles; roles++)
        expect_problem(ask_json("solve", request_of(text_of(request, book_of(borders, *roles)))), "ambiguous",
                       "/map/mines");
}
