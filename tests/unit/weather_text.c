/* Weather in words, codes and files. */
#include "support/ask.h"

static const json_t *solve_in(const char *weather) {
    return ask("solve", "{'level': 1, 'weather': %s}", weather);
}

TEST(every_spelling_gives_the_same_days) {
    static const char *const forms[] = {
        "[' Sunny', 'SAND storm', 'High Temperature', '高温']",
        "[0, 2, 1, '1']",
        "[1, 3, 2, 2.0]",
        "'晴朗，沙暴、高温 高温'",
        "'sunny, sand storm, hot, hot'",
        "{'text': 'day,weather\\n1,sunny\\n2,storm\\n3,hot\\n4,hot'}",
        "{'text': 'day,weather\\n1,1\\n2,3\\n3,2\\n4,2'}",
        "{'text': '日期,1,2\\n天气,晴朗,沙暴\\n日期,3,4\\n天气,高温,高温'}",
        "{'text': 'day 1 2 3 4\\nweather 0 2 1 1'}",
        "{'text': 'hot hot\\nsunny sand hot hot', 'line': 2}",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        expect(solve_in(forms[i]), "{'ledger': [{}, {'weather': 'sunny'}, {'weather': 'sandstorm'}, "
                                   "{'weather': 'hot'}, {'weather': 'hot'}]}");
}

TEST(doubtful_weather_is_refused) {
    expect_problem(solve_in("[1, 2, 1]"), "ambiguous", "/weather");
    expect(solve_in("{'text': '1 2 1', 'codes': '1-3'}"), "{'arrival_day': 3}");
    expect_problem(solve_in("[0, 3, 1]"), "bad_value", "/weather");
    expect_problem(solve_in("{'text': 'hot hot\\nhot hot'}"), "ambiguous", "/weather/text");
    expect_problem(solve_in("'suny\\nhot\\nhot\\nhot'"), "ambiguous", "/weather");
    expect_problem(solve_in("'hot,,hot,hot'"), "bad_value", "/weather");
    expect_problem(solve_in("'1 hot\\n3 hot\\n4 hot'"), "bad_value", "/weather");
}

TEST(other_columns_are_ignored) {
    expect(solve_in("'weather,day,note\\nsunny,1,a\\nsand,2,\\nhot,3,b\\nhot,4,c'"), "{'arrival_day': 4}");
}

static const json_t *solve_file(const char *text, const char *column) {
    json_t *request = parsed("{\"level\": 1}");
    json_object_set_new(request, "weather", json_pack("{ssss*}", "text", text, "column", column));
    return ask_json("solve", request);
}

static void expect_the_days(const json_t *reply) {
    expect(reply, "{'ledger': [{}, {'weather': 'sunny'}, {'weather': 'sandstorm'}, {'weather': 'hot'}, "
                  "{'weather': 'hot'}]}");
}

TEST(literals_and_tables_give_the_same_days) {
    static const char *const files[] = {
        "const int sky[4] = {0, 2, // first half\n 1, 1};",
        "import numpy as np\nw = np.array([0, 2, 1, 1])",
        "w = ['sunny', 'sand storm',\n     'hot', 'hot']",
        "w = [1; 3; 2; 2];",
        "% sunny: 1, hot: 2, sandstorm: 3\nw = [1 3 2 2];",
        "# 0晴朗 1高温 2沙暴\n0 2 1 1",
        "day 1: 0\nday 2: 2\nday 3: 1\nday 4: 1",
        "w = {1: 'sunny', 2: 'storm', 3: 'hot', 4: 'hot'}",
        ("[{'day': 1, 'weather': 'sunny'}, {'day': 2, 'weather': 'storm'}, {'day': 3, 'weather': 'hot'}, "
         "{'day': 4, 'weather': 'hot'}]"),
        "note,day,wind,weather\nwindy,1,1,0\n,2,2,2\nb,3,0,1\nc,4,1,1",
        "day,weather\n0,\n1,sunny\n2,storm\n3,hot\n4,hot",
        "Day 1: sunny\nDay 2: sand storm\nDay 3: hot\nDay 4: hot",
        "第1天 晴朗\n第2天 沙暴\n第3天 高温\n第4天 高温",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) expect_the_days(solve_file(files[i], NULL));
}

TEST(a_column_may_be_chosen) {
    const char *file = "day,Plan A,Plan B\n1,hot,sunny\n2,hot,storm\n3,hot,hot\n4,hot,hot";
    expect_the_days(solve_file(file, "plan b"));
    expect_the_days(solve_file(file, "3"));
    expect_problem(solve_file(file, NULL), "ambiguous", "/weather/text");
    expect_problem(solve_file(file, "Plan C"), "bad_value", "/weather/column");
}

TEST(the_line_that_is_wrong_is_blamed) {
    static const char *const cases[][2] = {
        {"day,weather\nn/a,hot\n2,hot\n3,sunny", "Line 2 has \"n/a\""},
        {"day,weather\n1,\n2,\n3,", "Line 2 has \"\""},
        {"1,light rain\n2,hot\n3,sunny", "Line 1 has \"light rain\""},
        {"day,weather\n1,hot\n2,hot sandstorm\n3,hot", "Line 3 has \"hot sandstorm\""},
        {"day,1,2,3\nweather,,sunny,hot", "Line 2 has \"\""},
        {"hot\nhot sandstorm\nhot", "Line 2 has several days"},
        {"sunny, hot sandstorm, sunny", "Line 1 has \"hot sandstorm\""},
        {"['hot',\n 'hot sandstorm']", "Line 2 has \"hot sandstorm\""},
        {"晴朗\n雨天\n高温", "Line 2 has \"雨天\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_text(string_at(solve_file(cases[i][0], NULL), "/detail"), cases[i][1]);
}

TEST(a_line_that_could_be_a_title_or_a_day_is_refused) {
    const char *file = "light rain\nsun\nstorm\nhot\nhot";
    expect_text(string_at(solve_file(file, NULL), "/detail"), "light rain");
    expect_the_days(solve_file(file, "1"));
    expect_the_days(solve_file("Our trip\nsun, storm, hot, hot", NULL));
}

TEST(a_day_0_is_neither_kept_nor_dropped_unasked) {
    const char *ten = "0 1 1 0 0 1 0 0 1 1";
    expect_problem(ask("solve", "{'level': 1, 'weather': '0 %s %s %s'}", ten, ten, ten), "ambiguous",
                   "/weather");
    expect(ask("solve", "{'level': 1, 'weather': '%s %s %s'}", ten, ten, ten), "{'warnings': []}");
    expect_the_days(solve_in("{'text': '0 1 3 2 2', 'first_day': 0}"));
    expect_problem(solve_file("0,sun\n1,storm\n2,hot\n3,hot", NULL), "ambiguous", "/weather/text");
    expect_the_days(solve_in("{'text': '0,sun\\n1,storm\\n2,hot\\n3,hot', 'first_day': 1}"));
}

TEST(numbers_and_dates_order_the_days) {
    static const char *const files[] = {
        "day,weather\n4,hot\n2,storm\n3,hot\n1,sun",
        "weather,date\nhot,2021/1/2\nhot,2021/1/1\nstorm,2020/12/31\nsun,2020/12/30",
        "date,weather\n03/02/2020,hot\n02/02/2020,hot\n01/02/2020,storm\n31/01/2020,sun",
        "date,weather\n02/03/2020,hot\n02/02/2020,hot\n02/01/2020,storm\n01/31/2020,sun",
        "date,weather\n\"Mar 2, 2020\",1\n\"Mar 1, 2020\",1\n\"Feb 29, 2020\",2\n\"Feb 28, 2020\",0",
        "日期,天气\n10月2日,高温\n10月1日,高温\n9月30日,沙暴\n9月29日,晴朗",
        "date,weather\n44092,hot\n44091,hot\n44090,storm\n44089,sun",
        ("2020-09-04 00:00:00 hot\n2020-09-03 00:00:00 hot\n2020-09-02 00:00:00 storm\n2020-09-01 00:00:00 "
         "sun"),
        "day,4,3,2,1\nweather,hot,hot,storm,sun",
        "{3: 'hot', 4: 'hot', 1: 'sun', 2: 'storm'}",
        "第四天 高温\n第三天 高温\n第二天 沙暴\n第一天 晴朗",
        ",day,weather\n0,2,storm\n1,1,sun\n2,3,hot\n3,4,hot",
        "id,t,weather\n1,4,hot\n2,3,hot\n3,2,storm\n4,1,sun",
        "date,weather\n1/2,hot\n1/1,hot\n12/31,storm\n12/30,sun",
        "date,weather\n2/27,sun\n2/28,storm\n3/1,hot\n3/2,hot",
        "date,weather\nThu 10 Sept,hot\nWed 9 Sept,hot\nTue 8 Sept,storm\nMon 7 Sept,sun",
        "day,weather\nTurn 2,storm\nTurn 1,sun\nTurn 3,hot\nTurn 4,hot",
        "day,weather\nFriday,sun\nSaturday,storm\nSunday,hot\nMonday,hot",
        "[1] 0 2 1 1",
        "Tag,weather\n2,storm\n1,sun\n3,hot\n4,hot",
        "temperature,weather\n25,sun\n20,storm\n40,hot\n41,hot",
        ",weather\n0,sun\n1,storm\n2,hot\n3,hot",
        "day,weather\nMon,sun\nTue,storm\nWed,hot\nThu,hot"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) expect_the_days(solve_file(files[i], NULL));
}

TEST(gaps_and_numbers_that_are_left_over_are_refused) {
    static const char *const cases[][2] = {
        {"day,weather\n1,hot\n2,hot\n4,hot", "\"4\" on line 4"},
        {"day,weather\n1,hot\n2,hot\n2,sun", "\"2\" on line 4"},
        {"day,weather\n2,hot\n3,hot", "first day is 2"},
        {"weather,count\nsunny,3\nhot,2", "Line 2 has the number 3"},
        {"weather,days\nsunny,3\nhot,2\nsunny,4\nhot,1", "Line 2 has the number 3"},
        {"day,weather\nMonday,hot\nTuesday,hot\nFriday,sun", "\"Friday\" on line 4"},
        {"0.5 0.5\n0.4 0.6", "transitions"},
        {"int w[] = {0,2,1,3};", "day 0"},
        {"weather,water\nsunny,5\nhot,8\nstorm,10", "Line 2 has the number 5"},
        {"day,weather\n1,sun\n2,hot\n3,hot\nTotal,3", "Line 5"},
        {"sunny 0.7\nhot 0.3", "probabilities"},
        {"sunny,hot,storm\n0.5,0.4,0.1", "probabilities"},
        {"{'sunny': 0.7, 'hot': 0.3}", "probabilities"},
        {"# 1=hot 2=sunny 3=sandstorm\n1 2 3 2", "Line 1 seems to give hot another code than 2"},
        {"sunny,2\nhot,3\nsandstorm,1", "Line 1 has the number 2"},
        {"sample,weather\nA,hot\nA,hot\nB,sunny", "Line 4 begins another sample"},
        {"month,day,weather\n1,3,hot\n2,1,hot\n2,2,sun", "Line 3 has the number 2"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_text(string_at(solve_file(cases[i][0], NULL), "/detail"), cases[i][1]);
}

TEST(a_long_file_is_read_to_its_end) {
    Text file = {0};
    for (int line = 1; line < 500; line++) text_add(&file, "hot, hot, hot, hot\\n");
    expect_the_days(
        ask("solve", "{'level': 1, 'weather': {'text': '%ssun, sand, hot, hot', 'line': 500}}", file.bytes));
    text_free(&file);
}
