/* What fuzzing has found, each as a small case. Some fail only under `make test-sanitize` with clang. */
#include "support/ask.h"
#include "support/files.h"

#include <time.h>

#define AS_MAP "{'weather': ['hot'], 'map': {'start': 1, 'end': 2, 'text_base64': '%s'}}"

static const char *workbook(const char *sheet, const char *string) {
    return in_base64(workbook_with(sheet, string, 0));
}

TEST(a_workbook_with_no_cells_is_empty) {
    json_t *reply = ask("solve", AS_MAP, workbook("<w/>", ""));
    expect_problem(reply, "bad_value", "/map/text_base64");
    expect_text(string_at(reply, "/detail"), "empty");
}

TEST(a_shared_string_counts_at_each_use) {
    const char *sheet = padded("<row>", "<c t='s'><v>0</v></c>", 200, "</row>");
    json_t *reply = ask("solve", AS_MAP, workbook(sheet, padded("", ",", 100000, "")));
    expect_problem(reply, "limit", "/map/text_base64");
}

TEST(a_huge_tag_is_refused) {
    json_t *reply = ask("solve", AS_MAP, workbook(padded("<w a='", "12345678", 150000, "'/>"), ""));
    expect_problem(reply, "limit", "/map/text_base64");
}

TEST(a_long_worksheet_is_read_whole_but_heeds_the_time_limit) {
    const char *border = "<row><c><v>1</v></c><c><v>2</v></c></row></w>";
    const char *file = workbook(padded("<w>", "<c/>", 500000, border), "");
    expect(ask("solve", AS_MAP, file), "{'status': 'optimal'}");
    json_t *reply =
        ask("simulate", "{'level': 1, 'table_base64': '%s', 'options': {'time_limit_ms': 1}}", file);
    expect_problem(reply, "limit", "/options/time_limit_ms");
}

static double seconds_to_refuse(const char *table, const char *code) {
    clock_t began = clock();
    expect_problem(ask("simulate", "{'level': 1, 'table': '%s'}", table), code, "/table");
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

/* These two compare times with a plainer file's of the same size, so that any machine will do. */
TEST(many_tables_that_share_their_days_take_linear_time) {
    double plain = seconds_to_refuse(padded("", "day,region,funds,water,food,", 800, ""), "limit");
    double shared = seconds_to_refuse(padded("day,", "region,funds,water,food,", 1000, ""), "limit");
    assert_true(shared < 20 * plain + 0.05);
}

TEST(short_rows_under_a_wide_header_are_cheap) {
    const char *wide = padded("day", ",region,funds,water,food", 99, "\\n");
    const char *narrow = "day,region,funds,water,food\\n";
    double plain = seconds_to_refuse(padded(narrow, "0\\n", 20000, ""), "bad_value");
    assert_true(seconds_to_refuse(padded(wide, "0\\n", 20000, ""), "bad_value") < 10 * plain + 0.05);
}

/* Such a price calls for the portable kernels, which were given a null list of terms. */
TEST(water_may_cost_more_than_all_the_funds) {
    json_t *reply = ask("solve", "{'map': {'start': 1, 'end': 3, 'villages': [2], 'edges': [[1, 2], [2, 3]]},"
                                 "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}},"
                                 "'rules': {'deadline': 4, 'initial_funds': 900, 'load_limit': 400,"
                                 "'failure_penalty': 1000, 'resources': {'water': {'price': 9999}}}}");
    expect(reply, "{'status': 'optimal', 'objective': -100, 'success_probability': 0}");
}

TEST(a_file_of_separators_is_empty) {
    json_t *reply = ask("solve", AS_MAP, "Ojs="); /* :; */
    expect_problem(reply, "bad_value", "/map/text_base64");
    expect_text(string_at(reply, "/detail"), "empty");
}
