/* A reply's tables, in every format. */
#include "support/ask.h"
#include "support/files.h"
#include "support/program.h"

#define LEDGER                                                                                               \
    "'ledger':[{'day':0,'region':'=1+1','funds':10.5,'stock':{'water':3,'food':4}},"                         \
    "{'day':1,'region':'A','toward':7,'progress':2,'funds':9}]"

/* In these texts, ' stands for ". */
static json_t *json_of(const char *text) {
    char *copy = text_of("%s", text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    return parsed(copy);
}

static const char *cells_of(const json_t *reply, const char *format) {
    ApiResponse response = rendered(reply, format);
    return cells_in((Bytes){response.body, response.size});
}

TEST(csv_rows_are_quoted_and_never_formulas) {
    const json_t *reply = json_of("{'valid':true,'ledger':[{'weather':-1,'action':19.99,'region':true,'"
                                  "toward':'a,\\'b','progress':'=1+1'}]}");
    expect_text(rendered(reply, "csv").body, "\r\n,-1,19.99,true,\"a,\"\"b\",'=1+1,,,,,,,,,,\r\n");
}

TEST(only_people_are_spared_negligible_plans) {
    const json_t *reply = json_of(
        "{'kind':'mixed','mixture':[{'probability':0.9994},{'probability':0.0004},{'probability':0.0002}]}");
    expect_text(rendered(reply, "csv").body, "\n0.0002,");
    expect_text(rendered(reply, "markdown").body,
                "| 0.9994 |\n\nPlans not shown: 2, with probability 0.0006 in all.");
}

TEST(alternatives_keep_their_items_and_shortfall_in_every_format) {
    const json_t *reply =
        json_of("{'kind':'known','alternatives':[{'objective':9,'itinerary':[15,12],'plan':[{'buy':{"
                "'water':1,'food':2,'tent':3}}]},{'objective':8,'itinerary':[],'shortfall':777}]}");
    expect_text(rendered(reply, "csv").body,
                "itinerary,buy_tent,shortfall,arrival_day\r\n1,9,1,2,15 12,3,,\r\n2,8,,,,,777,\r\n");
    for (const char *const *format = WORDS("text", "markdown", "latex"); *format; format++)
        for (const char *const *part = WORDS("+tent", "shortfall", "777"); *part; part++)
            expect_text(rendered(reply, *format).body, *part);
}

TEST(a_sweep_keeps_its_items_and_reasons_in_every_format) {
    const json_t *reply =
        json_of("{'pointers':['/players'],'points':[{'values':[0.1234567],'reason':{'message':'Thirst'}},"
                "{'values':[2],'buy':{'water':1,'food':2,'tent':3}}]}");
    expect_text(rendered(reply, "csv").body, ",player_objectives,buy_tent,reason\r\n");
    for (const char *const *format = WORDS("text", "csv", "markdown", "latex", "xlsx"); *format; format++)
        for (const char *const *part = WORDS("tent", "Thirst", "0.1234567"); *part; part++)
            expect_text(**format == 'x' ? cells_of(reply, *format) : rendered(reply, *format).body, *part);
}

TEST(a_parameters_heading_is_words) {
    const char *const cases[][3] = {
        {"/rules/load_limit", "load limit", "负重上限"},
        {"/rules/items/tent/price", "tent price", "帐篷 单价"},
        {"/rules/items/rope/price", "rope price", "rope 单价"},
        {"/rules/resources/food/consumption/hot", "food used when hot", "高温时食物的消耗量"},
        {"/weather/probabilities/hot", "probability of hot", "高温的概率"},
        {"/weather/0", "weather on day 1", "第 1 天的天气"},
        {"/weather", "weather", "天气"},
        {"/map/sites/12/income", "income in region 12", "区域 12 的收益"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (int language = 0; language < LANGUAGES; language++) {
            const char *reply = text_of("{'pointers':['%s'],'points':[{'values':[1]}]}", cases[i][0]);
            ApiRequest request = request_for("render", dumped(json_of(text_of("{'reply':%s}", reply))));
            request.language = (Language)language;
            request.format = API_MARKDOWN;
            expect_text(run_request(request, NULL).body, text_of("\n| %s |\n", cases[i][1 + language]));
            request.format = API_CSV;
            expect_text(run_request(request, NULL).body, text_of("%s,status,", cases[i][0]));
        }
}

TEST(a_csv_ledger_reads_back) {
    expect_text(cells_of(json_of("{'valid':true," LEDGER "}"), "csv"), "load] 2[0|||=1+1|||||||||10.5|3|4|]");
    const char *two = rendered(json_of("{'valid':true,'players':[{},{" LEDGER "}]}"), "csv").body;
    expect_text(two, "\xEF\xBB\xBFplayer,day,");
    expect_text(two, "\r\n2,1,,,A,7,2,");
}

TEST(a_written_workbook_reads_back) {
    const json_t *reply = json_of("{'valid':true,'name':'第一关'," LEDGER "}");
    ApiResponse out = rendered(reply, "xlsx"), again = rendered(reply, "xlsx");
    assert_int_equal(out.size, again.size);
    assert_memory_equal(out.body, again.body, out.size);
    const char *cells = cells_of(reply, "xlsx");
    expect_text(cells, "1[||第一关] 3[日期|所在区域|剩余资金数|剩余水量|剩余食物量||日期|");
    expect_text(cells, "4[0|=1+1|10.5|3|4||0] 5[1|A>7:2|9||||1]");
    expect_text(cells, "34[30||||||30]");
}

TEST(a_title_of_any_length_or_characters_makes_a_workbook) {
    const char *reply = padded("{'valid':true," LEDGER ",'name':'\\ufffd\\u0001", "一", 40000, "'}");
    expect_text(cells_of(json_of(reply), "xlsx"), "1[||\uFFFD\x01一一");
}

TEST(a_reply_of_the_wrong_shape_is_refused_by_its_field) {
    const char *const cases[][2] = {
        {"'reply':5", "/reply"},
        {"'reply':[]", "/reply"},
        {"'reply':{'level':1}", "/reply"},
        {"'reply':[{'valid':true},{'valid':true}]", "/reply"},
        {"'reply':{'kind':'known'},'format':'csv'", "/reply"},
        {"'reply':{'kind':'known'},'format':'pdf'", "/format"},
        {"'reply':{'kind':'known'},'table':'policy'", "/table"},
        {"'reply':{'kind':'known','ledger':[{},null]}", "/reply/ledger/1"},
        {"'reply':{'kind':'known','players':[{'ledger':[3]}]}", "/reply/players/0/ledger/0"},
        {"'reply':{'kind':'known','playbook':{'buy':{'water':1}}}", "/reply/playbook/buy/food"},
        {"'reply':{'points':[],'pointers':[7]}", "/reply/pointers/0"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_problem(ask("render", "{%s}", cases[i][0]), "bad_value", cases[i][1]);
}

TEST(a_small_reply_cannot_make_a_huge_file) {
    const char *wide =
        padded("{'pointers':['/players'],'points':[{'values':['", "x", 100000, "'],'players':[{}");
    const char *repeated = padded(wide, ",{}", 20000, "]}]}");
    const char *aligned = padded(
        padded("{'kind':'known','ledger':[{'day':1,'load':'", "x", 100000, "','use':1,'stock':{'a':1}}"),
        ",{'use':1}", 5000, "]}");
    for (const char *const *format = WORDS("text", "markdown", "latex", "xlsx"); *format; format++)
        expect_problem(ask("render", "{'format':'%s','reply':%s}", *format, repeated), "limit", "");
    expect_problem(ask("render", "{'reply':%s}", aligned), "limit", "");
}
