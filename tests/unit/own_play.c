/* Plans, tables and the integer program under a level's own rules. */
#include "base/random.h"
#include "support/ask.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/program.h"

#include <caravan/caravan.h>

/* A ring of four, walked one way from 4 to 1. Region 2 sells cheap water, and region 3 is a rough gold mine.
 */
#define MAP                                                                                                  \
    "'map':{'edges':[[1,2],[2,3],[3,4]],'one_way':[[4,1]],'start':1,"                                        \
    "'sites':{'2':{'prices':{'water':1}},'3':{'income':0,'yield':{'gold':1}}},"                              \
    "'terrains':{'scree':{'regions':[3],'factor':2},"                                                        \
    "'pass':{'regions':[4],'weather':['frost','sunny','sunny','sunny','sunny','sunny']}}}"
#define USE "'consumption':{'sunny':1,'hot':2,'sandstorm':9,'frost':4}"
#define LEVEL                                                                                                \
    MAP ",'weather':['sunny','hot','sunny','sunny','sunny','frost'],'rules':{'round_trip':true,"             \
        "'load_limit':200,'initial_funds':1000,'weather_kinds':{'frost':{'halts':true}},"                    \
        "'resources':{'water':{" USE "},'food':{" USE "}},'items':{'gold':{'weight':90,'value':500},"        \
        "'tent':{'weight':5,'price':30,'pack':2,'protects':{'hot':{'water':1,'food':1}}}}}"
#define STEP(day, action, region, more) ",{'day':" #day ",'action':'" action "','region':" #region more "}"
#define GO(day, region) STEP(day, "move", region, "")
#define AMPLE "'water':20,'food':20"

static json_t *own_level(void) {
    char *text = text_of("{%s}", LEVEL);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return parsed(text);
}

static void expect_violation(const char *buy, const char *steps, const char *code, const char *words) {
    const json_t *reply = ask(
        "simulate", "{" LEVEL ",'plan':[{'day':0,'action':'start','region':1,'buy':{%s}}%s]}", buy, steps);
    assert_string_equal(string_at(reply, "/violations/0/code"), code);
    expect_text(string_at(reply, "/violations/0/message"), words);
}

TEST(violations_name_the_rule) {
    expect_violation("'tent':3", "", "not_sold", "packs of 2, so 3");
    expect_violation("'gold':1", "", "not_sold", "gold has no price");
    expect_violation(AMPLE, STEP(1, "move", 2, ",'buy':{'food':1}"), "not_sold", "sells no food");
    expect_violation(AMPLE, STEP(1, "move", 2, ",'buy':{'tent':2}"), "not_sold", "day 0 only");
    expect_violation(AMPLE ",'tent':2", STEP(1, "move", 2, ",'use':'tent'"), "no_use", "weather sunny");
    expect_violation(AMPLE, GO(1, 2) STEP(2, "move", 3, ",'use':'tent'"), "out_of_item", "one tent");
    expect_violation("'water':40,'food':40", GO(1, 2) GO(2, 3) STEP(3, "mine", 3, ""), "over_load",
                     "yield brings the load to 210 kg");
    expect_violation(AMPLE ",'tent':22", "", "over_load", "load to 210 kg");
    expect_violation("'food':99,'tent':2", "", "over_load", "load to 208 kg");
    expect_violation(AMPLE, STEP(1, "stay", 1, "") GO(2, 4), "not_adjacent", "one-way");
    expect_violation("'water':9,'food':20", GO(1, 2) GO(2, 3), "out_of_water", "scree uses 2 times");
    expect_violation(AMPLE, STEP(1, "stay", 1, ""), "not_arrived", "has not set out");
    expect_violation(AMPLE,
                     GO(1, 2) STEP(2, "stay", 2, "") STEP(3, "stay", 2, "") STEP(4, "stay", 2, "")
                         STEP(5, "stay", 2, "") GO(6, 1),
                     "sandstorm", "weather frost forbids");
    const json_t *reply =
        ask("simulate", "{" LEVEL ",'plan':[{'day':0,'action':'start','region':1}" GO(1, 4) "]}");
    expect_text(string_at(reply, "/violations/1/message"), "terrain pass, where the weather is frost");
}

static json_t *check(const char *table) {
    json_t *request = own_level();
    json_object_set_new(request, "table", json_string(table));
    return ask_json("simulate", request);
}

#define HEAD "day,region,funds,water,food"

TEST(items_are_read_from_their_columns) {
    expect(check(HEAD
                 ",Tents left,gold\n0,1,670,20,20,2,\n1,2,667,21,18,2,\n2,3,667,17,14,1,\n3,3,667,11,8,1,1\n"
                 "4,4,667,9,6,1,1\n5,1,667,7,4,1,1\n"),
           "{'valid':true,'final_funds':1204.5}");
    expect(
        check(HEAD ",tent,gold\n0,1,670,20,20,2,0\n1,2,670,18,18,2,0\n2,3,670,14,14,1,0\n3,3,670,8,8,1,2\n"),
        "{'violations':[{'day':3,'column':'gold','found':2,'expected':1},{'code':'not_arrived'}]}");
    expect(check(HEAD ",tent\n0,1,985,0,0,1\n"), "{'violations':[{'code':'not_sold'}]}");
}

TEST(an_item_may_be_headed_in_the_plural) {
    static const char *const names[][2] = {{"compass", "Compasses"},
                                           {"ruby", "rubies left"},
                                           {"ruby", "ruby"},
                                           {"silver", "silver bars"},
                                           {"y", "y"},
                                           {"compass", "compasses used"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const json_t *reply = ask("simulate",
                                  "{'level': 1, 'rules': {'items': {'%s': {'weight': 1}}}, 'table': '" HEAD
                                  ",%s\\n0,1,10000,0,0,9'}",
                                  names[i][0], names[i][1]);
        bool is_read = strcmp(string_at(reply, "/violations/0/code"), "not_arrived") != 0;
        assert_int_equal(is_read, !strstr(names[i][1], "used"));
    }
}

TEST(items_without_columns_are_inferred) {
    const char *days = HEAD "\n0,1,670,20,20\n1,2,667,21,18\n2,3,667,17,14\n3,3,667,11,8\n4,4,667,9,6\n";
    const json_t *reply = check(text_of("%s5,1,667,7,4\n", days));
    expect(reply, "{'valid':true,'final_funds':1204.5}");
    expect(at(reply, "/ledger/2"), "{'use':'tent','stock':{'tent':1,'gold':0}}");
    expect(check(text_of("%s5,1,1204.5,0,0\n", days)), "{'valid':true}");
    expect(check(HEAD "\n0,1,700,20,20\n1,2,700,18,18\n2,3,700,14,14\n"),
           "{'violations':[{'code':'out_of_item'}]}");
}

TEST(a_round_trip_may_wait_and_buy_late) {
    const json_t *reply =
        check(HEAD "\n0,1,700,20,20\n1,1,700,19,19\n2,2,700,15,15\n3,1,697,16,13\n4,1,697,16,13\n");
    expect(reply, "{'valid':true,'arrival_day':3,'warnings':[{'code':'late_purchase'}]}");
    expect(check(HEAD "\n0,1,700,20,20\n1,2,680,18,19\n"), "{'violations':[{'code':'not_sold'}]}");
}

TEST(two_readings_ask_for_a_column) {
    json_t *request = own_level();
    pointer_set(request, "/rules/mine_factor", json_integer(1));
    json_object_set_new(request, "table",
                        json_string(HEAD "\n0,1,700,20,20\n1,2,700,18,18\n2,3,700,10,10\n3,3,700,8,8\n"));
    const json_t *reply = ask_json("simulate", request);
    expect_problem(reply, "ambiguous", "/table");
    expect_text(string_at(reply, "/detail"), "Line 5 does not show how many of the item gold");

    pointer_set(request, "/rules/items/map", json_pack("{sisi}", "weight", 1, "price", 30));
    json_object_set_new(request, "table",
                        json_string(HEAD "\n0,1,670,20,20\n1,2,670,18,18\n2,1,670,14,14\n"));
    expect_text(string_at(ask_json("simulate", request), "/detail"), "Line 2 does not show");
    json_object_set_new(request, "table",
                        json_string(HEAD "\n0,1,670,20,20\n1,2,670,18,18\n2,1,670,16,16\n"));
    expect(ask_json("simulate", request), "{'valid':true}");
}

TEST(the_library_checks_items_and_sums_them_in_legs) {
    CaravanBudget *budget = new_budget();
    CaravanLevel *level = level_from_json(budget, dumped(own_level()));
    CaravanPlan *plan = idle_plan(budget, 4);
    CaravanPlay *play;
    plan->steps[0] = (CaravanStep){.action = CARAVAN_START, .buy = {20, 20}, .buy_items = {0, 2}};
    plan->steps[1] = (CaravanStep){.action = CARAVAN_MOVE, .place = 1};
    plan->steps[2] = (CaravanStep){.action = CARAVAN_MOVE, .place = 2, .use = 2};
    plan->steps[3] = (CaravanStep){.action = CARAVAN_MINE, .place = 2};
    const CaravanPlan *plans[] = {plan};
    assert_int_equal(caravan_simulate(budget, level, NULL, plans, &play), CARAVAN_OK);
    assert_int_equal(play->leg_count, 5);
    assert_int_equal(play->legs[0]->bought_items[1], 2);
    assert_int_equal(play->legs[3]->used_items[1], 1);
    assert_int_equal(play->legs[4]->mined_items[0], 1);
    const CaravanStep bad[] = {{.use = 3}, {.use = -1}, {.buy_items = {-1}}, {.buy_items = {0, 0, 1}}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        plan->steps[1] = bad[i];
        assert_int_equal(caravan_simulate(budget, level, NULL, plans, &play), CARAVAN_BAD_VALUE);
    }
}

TEST(a_state_has_items_that_can_be_carried) {
    const char *given = "'day':2,'state':{'region':2,'funds':10,'stock':{'water':5,'food':5,";
    expect_problem(ask("advise", "{" LEVEL ",%s'gold':2}}}", given), "bad_value", "/state/stock");
    expect_problem(ask("advise", "{" LEVEL ",%s'gold':-1}}}", given), "bad_value", "/state/stock/gold");
    expect_problem(
        ask("advise", "{'level':1,'rules':{'items':{'a':{'weight':1},'b':{'weight':1}}},%s'a':200,'b':200}}}",
            given),
        "limit", "/state/stock");
}

/* Names that are a formula, a separator, another column's heading, and a placeholder of the text view. */
TEST(written_ledgers_read_back_whatever_the_names) {
    const char *const names[] = {"tent", "=1+1", "a,b;c", "cash", "use", "stock_gold", "{/day}", "帐篷 "};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        json_t *level = own_level(), *items = at(level, "/rules/items");
        json_t *tent = json_incref(json_object_get(items, "tent"));
        json_object_del(items, "tent");
        json_object_set_new(items, names[i], tent);
        const char *text = dumped(level), *path = temporary_file(text, strlen(text)),
                   *table = temporary_file("", 0);
        for (const char *const *format = WORDS("xlsx", "csv"); *format; format++) {
            assert_int_equal(
                run_command(WORDS("solve", path, "--format", *format, "--output", table), NULL).status, 0);
            expect_text(run_command(WORDS("check", path, table), NULL).out, ", 0 short of the best");
        }
        assert_null(strstr(file_text(table), ",="));
        expect_text(file_text(table), "load,use,buy_gold,used_gold,stock_gold,");
        expect_text(run_command(WORDS("solve", path), NULL).out, text_of("+%s", names[i]));
    }
}

static int random_below(Random *random, int limit) {
    return (int)(random_bits(random) % (uint64_t)limit);
}

static json_t *varied_level(Random *random) {
    static const struct {
        const char *pointer;
        int least, most;
    } ranges[] = {{"/rules/load_limit", 40, 400},      {"/rules/initial_funds", 100, 700},
                  {"/rules/mine_factor", 1, 3},        {"/rules/items/gold/weight", 20, 90},
                  {"/rules/items/tent/price", 0, 60},  {"/rules/items/tent/pack", 1, 3},
                  {"/rules/items/tent/value", 0, 9},   {"/map/sites/2/prices/water", 0, 12},
                  {"/map/sites/4/prices/food", 0, 30}, {"/map/sites/3/income", 0, 99},
                  {"/map/sites/3/yield/tent", 0, 1},   {"/map/terrains/scree/factor", 1, 3}};
    static const char *const skies[] = {"sunny", "sunny", "sunny", "hot", "hot", "frost"};
    json_t *level = own_level();
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        pointer_set(
            level, ranges[i].pointer,
            json_integer(ranges[i].least + random_below(random, ranges[i].most - ranges[i].least + 1)));
    for (size_t day = 0; day < 6; day++)
        json_array_set_new(at(level, "/weather"), day, json_string(skies[random_below(random, 6)]));
    pointer_set(level, "/rules/items/tent/protects/frost",
                json_pack("{sisisb}", "water", 2, "food", 4, "halts", (int)random_below(random, 2)));
    return level;
}

TEST(the_integer_program_agrees_with_the_search) {
    int solved = 0;
    for (int seed = 0; seed < scaled(80); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        json_t *level = varied_level(&random);
        const json_t *searched = ask_json("solve", level);
        pointer_set(level, "/options/method", json_string("milp"));
        const json_t *programmed = ask_json("solve", level);
        for (const char *const *key = WORDS("/status", "/objective", "/arrival_day", "/reason/code"); *key;
             key++) {
            const json_t *a = pointer_get(searched, *key), *b = pointer_get(programmed, *key);
            if ((a || b) && !json_equal(a, b)) give_up("%s differs for %s", *key, dumped(level));
        }
        if (strcmp(string_at(programmed, "/status"), "optimal") != 0) continue;
        solved++;
        json_object_del(level, "options");
        json_object_set_new(level, "table", json_string(rendered(programmed, "csv").body));
        expect(ask_json("simulate", level), "{'valid':true,'shortfall':0}");
    }
    assert_covered(solved > 40);
}
