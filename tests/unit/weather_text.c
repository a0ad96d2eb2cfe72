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
    expect_problem(solve_in("'suny\\nhot\\nhot\\nhot'"), "bad_value", "/weather");
    expect_problem(solve_in("'hot,,hot,hot'"), "bad_value", "/weather");
    expect_problem(solve_in("'1 hot\\n3 hot\\n4 hot'"), "bad_value", "/weather");
}

TEST(other_columns_are_ignored) {
    expect(solve_in("'weather,day,note\\nsunny,1,a\\nsand,2,\\nhot,3,b\\nhot,4,c'"), "{'arrival_day': 4}");
}
