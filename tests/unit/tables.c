/* /simulate on result tables. */
#include "support/ask.h"
#include "support/files.h"
#include "wire/field.h"

/* A day at rest uses a box of each; water costs 5 and food 10. */
#define USE "'consumption':{'sunny':1}"
#define RULES "'resources':{'water':{" USE "},'food':{" USE "}}"
#define LEVEL                                                                                                \
    "'map':{'edges':[[1,2],[2,3],[3,4]],'start':1,'end':4,'villages':[2],'mines':[3]},"                      \
    "'weather':['sunny','sunny','sunny','sunny'],'rules':{" RULES "}"
#define HEAD "day,region,funds,water,food\n"
#define START "0,1,9970,2,2\n1,2,9730,8,8\n"
#define REST "2,3,9730,6,6\n3,3,10730,3,3\n"
#define GOOD START REST "4,4,10730,1,1\n"

static json_t *check_with(const char *level, const char *table, const char *more) {
    json_t *request = parsed("{}");
    char *text = text_of("{%s%s}", level, more);
    for (char *c = text; *c; c++)
        if (*c == '\'') *c = '"';
    json_object_update(request, parsed(text));
    json_object_set_new(request, "table", json_string(table));
    return ask_json("simulate", request);
}

static json_t *check(const char *table) {
    return check_with(LEVEL, table, "");
}

TEST(ordinary_forms_are_valid) {
    const char *tables[] = {
        HEAD GOOD,
        GOOD,
        "step,position,capital,water,food\n" GOOD,
        "DayNo,to,FundsLeft,WaterLeft,FoodLeft\n" GOOD,
        "My result\n\n" HEAD GOOD "5,4,10730,1,1\n6,,,,\n",
        HEAD START REST "4,end,10737.5,1,1\n",
        HEAD START REST "4,4,10737.5,0,0\n",
        HEAD "0,起点,\"9,970\",2.0,2\n1,2.0,9970,0,0\n" REST "4,4,10730,1,1\n",
        ("剩余水量(箱),购买水量,日期,所在区域,剩余食物量,剩余资金数/"
         "元\n2,2,0,1,2,9970\n8,8,1,2,8,9730\n6,0,2,3,6,9730\n3,0,3,3,3,10730\n1,0,4,4,1,10730\n")};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        expect(check(tables[i]), "{'valid':true,'final_funds':10737.5}");
}

TEST(the_first_wrong_cell_is_named) {
    expect(check(HEAD START "2,3,9730,6,6\n3,3,10370,3,3\n4,4,10370,1,1\n"),
           "{'valid':false,'violations':[{'day':3,'code':'table_mismatch','column':'funds','found':10370,'"
           "expected':10730,'line':5}]}");
    expect(check(HEAD "0,1,9970,2,2\n1,2,9730,80,8\n" REST),
           "{'violations':[{'day':1,'column':'water','expected':8},{'code':'not_arrived'}]}");
    expect(check(HEAD START "3,3,10730,3,3\n"), "{'violations':[{'column':'day','found':3,'expected':2}]}");
    expect(check(HEAD "0,2,9970,2,2\n"), "{'violations':[{'column':'region','found':2,'expected':1}]}");
    expect(check(HEAD GOOD "5,3,10730,1,1\n"), "{'valid':false,'violations':[{'day':5,'column':'region'}]}");
}

TEST(the_rows_come_back_as_they_were_read) {
    const char *table = "food,note,day,region,funds,water\n2,a,0,start,\"9,970\",2\n\n9,b,1,2,1,8\n,,2,,,\n";
    expect(check_with(LEVEL, table, ",'options':{'extras':['rows']}"),
           "{'valid':false,'columns':['day','region','funds','water','food'],'rows':["
           "{'line':2,'cells':['0','start','9,970','2','2']},{'line':4,'cells':['1','2','1','8','9']}]}");
    assert_null(json_object_get(check(table), "rows"));
}

TEST(broken_rules_keep_their_codes) {
    expect(check(HEAD START "2,4,9730,6,6\n"), "{'violations':[{'day':2,'code':'not_adjacent','line':4}]}");
    expect(check(HEAD START "2,2,10730,5,5\n"), "{'violations':[{'code':'not_a_mine'}]}");
    expect(check(HEAD "0,1,9970,2,2\n1,1,9940,2,2\n"), "{'violations':[{'code':'not_a_village'}]}");
    expect(check(HEAD "0,1,9975,1,2\n1,2,9975,-1,0\n"), "{'violations':[{'code':'out_of_water'}]}");
}

TEST(every_cell_that_cannot_be_read_is_listed_with_the_refusal) {
    const char *rows = ",'options':{'extras':['rows']}";
    json_t *problem =
        check_with(LEVEL, HEAD "0,1,9970,,2\n1,,,,\n2,9,much,6,6\n3,4,1,1,1\n4,,1,,\n5,,,,\n", rows);
    expect_problem(problem, "bad_value", "/table");
    expect(problem, "{'tables':[{'rows':[{'unread':['water']},{'unread':['region','funds','water','food']},"
                    "{'unread':['region','funds']},{'unread':[]},{'unread':[]}]}]}");
    expect(check_with("'level':8", HEAD "0,1,,2,2\n", rows),
           "{'players':[{'violations':[{'code':'not_read'}],'rows':[{'line':2,'unread':['funds']}]}]}");
}

TEST(a_handouts_headings_are_read_in_both_languages) {
    for (const char *const *head = NAMES("Day,Region,Funds,Water,Food,Tent,Compass,Gold",
                                         "日期,区域,资金,水,食物,帐篷,指南针,黄金");
         *head; head++)
        expect(check_with("'level':7", text_of("%s\n0,1,1000,0,0,0,0,0\n", *head),
                          ",'options':{'extras':['rows']}"),
               "{'columns':['day','region','funds','water','food','tent','compass','gold']}");
}

TEST(in_the_contests_sheet_a_levels_title_chooses_its_table) {
    const char *tables = "day,region,funds,water,food,,day,region,funds,water,food\n0,1,1,0,0,,0,1,2,0,0\n",
               *titled = text_of(",,第一关,,,,,,第二关\n\n%s", tables);
    expect(check_with("'level':1", titled, ""), "{'violations':[{'found':1},{}]}");
    expect(check_with("'level':2", titled, ""), "{'violations':[{'found':2},{}]}");
    expect(check_with("'level':2", titled, ",'table_index':1"), "{'violations':[{'found':1},{}]}");
    expect(check_with("'level':1", text_of("Level 2,,,,,,Level 1\n%s", tables), ""),
           "{'violations':[{'found':2},{}]}");
    expect_problem(check_with("'level':2", tables, ""), "ambiguous", "/table_index");
    expect_problem(check(titled), "ambiguous", "/table_index");
    expect_problem(check_with("'level':1", "Level 1\nplayer," HEAD "a,0,1,1,0,0\nb,0,1,2,0,0\n", ""),
                   "ambiguous", "/table_index");
}

TEST(a_table_is_chosen_and_never_guessed) {
    const char *head = "day,region,funds,water,food,,day,region,funds,water,food\n";
    const char *both = text_of("%s0,1,1,0,0,,0,1,2,0,0\n", head),
               *right = text_of("%s0,1,,,,,0,1,2,0,0\n", head);
    expect_problem(check(both), "ambiguous", "/table_index");
    expect(check_with(LEVEL, both, ",'table_index':2"), "{'violations':[{'found':2},{}]}");
    expect(check(right), "{'violations':[{'found':2},{}]}");
    expect_problem(check_with(LEVEL, right, ",'table_index':1"), "bad_value", "/table_index");
    expect_problem(check(HEAD "0,1,,,\n1,,,,\n"), "bad_value", "/table");
    expect_problem(check(HEAD "0,1,9970,two,2\n"), "bad_value", "/table");
    expect_problem(check(HEAD "0,1,9.970,2,2\n"), "ambiguous", "/table");
    expect_problem(check(HEAD GOOD GOOD), "ambiguous", "/table");
    expect_problem(check_with("'level':3", HEAD GOOD, ""), "bad_value", "/options/weather");
}

static const char *place_cells(const json_t *row, bool five_columns) {
    const char *region = string_at(row, "/region"), *guard = *region == '=' ? "'" : "";
    if (!json_object_get(row, "toward")) return text_of(five_columns ? "%s%s" : "%s%s,,", guard, region);
    return text_of(five_columns ? "%s%s>%s:%g" : "%s%s,%s,%g", guard, region, string_at(row, "/toward"),
                   number_at(row, "/progress"));
}

static const char *table_of(const json_t *ledger, bool five_columns) {
    const char *table = five_columns ? HEAD : "day,region,toward,progress,funds,water,food\n";
    for (size_t day = 0; day < json_array_size(ledger); day++) {
        const json_t *row = json_array_get(ledger, day);
        table =
            text_of("%s%zu,%s,%.15g,%g,%g\n", table, day, place_cells(row, five_columns),
                    number_at(row, "/funds"), number_at(row, "/stock/water"), number_at(row, "/stock/food"));
    }
    return table;
}

static unsigned draw(unsigned limit) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(seed >> 33) % limit;
}

static const char *random_level(void) {
    static const char *const names[] = {"=1+1", "end", "a>b", "z"}, *const skies[] = {"sunny", "sunny", "hot",
                                                                                      "sandstorm"};
    const char *weather = "'sunny'";
    for (int day = 1; day < 12; day++) weather = text_of("%s,'%s'", weather, skies[draw(4)]);
    return text_of(
        "'map':{'edges':[['=1+1','end',%u],['end','a>b',%u],['a>b','z']],'start':'=1+1','end':'z',"
        "'mines':['%s'],'villages':['%s']},'weather':[%s],'rules':{'load_limit':%u,'mine_income':%u.25,"
        "'mine_factor':%u,'resources':{'water':{'price':%u.01," USE "},'food':{'price':%u," USE "}}}",
        1 + draw(3), 1 + draw(2), names[draw(3)], names[draw(4)], weather, 100 + draw(400), 200 * draw(4),
        1 + draw(3), draw(6), draw(4));
}

TEST(solved_ledgers_read_back) {
    int solved = 0;
    for (int i = 0; i < scaled(150); i++) {
        const char *level = random_level();
        json_t *best = ask("solve", "{%s}", level);
        if (strcmp(string_at(best, "/status"), "optimal") != 0) continue;
        solved++;
        expect(check_with(level, table_of(at(best, "/ledger"), i % 2), ""), "{'valid':true,'shortfall':0}");
    }
    assert_covered(solved > 30);
}

TEST(a_long_table_heeds_the_time_limit) {
    ApiRequest request = request_for(
        "simulate", padded("{\"level\": 1, \"table\": \"0,1,1,1,1", "\\n1,end,1,1,1", 3000, "\"}"));
    request.received -= (double)request.max_time_ms;
    expect_problem(parsed(run_request(request, NULL).body), "limit", "/options/time_limit_ms");
}

TEST(an_odd_name_elsewhere_on_the_map_does_not_spoil_a_table) {
    const char *level = "'map':{'edges':[[1,2],[2,'\\u0007'],[2,'%PDF-']],'start':1,'end':2},"
                        "'weather':['sunny'],'rules':{" RULES "}";
    expect(check_with(level, HEAD "0,1,9970,2,2\n1,2,9970,0,0\n", ""), "{'valid':true}");
}

/* If a program writes the id _x0041_ into a workbook as it stands, it reads as A. */
TEST(an_id_that_looks_like_an_escape_is_found_either_way) {
    const char *level =
        "'map':{'edges':[[1,'_x0041_']],'start':1,'end':'_x0041_'},'weather':['sunny'],'rules':{" RULES "}";
    expect(check_with(level, HEAD "0,1,9970,2,2\n1,A,9970,0,0\n", ""), "{'valid':true}");
    expect(check_with(level, HEAD "0,1,9970,2,2\n1,_x0041_,9970,0,0\n", ""), "{'valid':true}");
}

TEST(a_wrong_cell_is_named_in_chinese) {
    const json_t *reply =
        ask("simulate", "{'level': 1, 'table': '0,1,5870,178,333', 'options': {'language': 'zh'}}");
    expect_text(dumped(at(reply, "/violations/0/message")),
                "第 1 行的资金是 5870，出发时应为 5780。其中已计入购买的 178 箱水和 333 箱食物。");
}
