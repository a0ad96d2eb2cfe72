/* What fuzzing has found, each as a small case. Some fail only under `make test-sanitize` with clang. */
#include "support/ask.h"

#include <time.h>
#include <zip.h>

#define AS_MAP "{'weather': ['hot'], 'map': {'start': 1, 'end': 2, 'text_base64': '%s'}}"

static const char *repeated(const char *head, const char *unit, int times, const char *tail) {
    Text text = {0};
    text_add(&text, head);
    while (times--) text_add(&text, unit);
    text_add(&text, tail);
    return keep(text.bytes, free);
}

static const char *base64_of_file(const char *path) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Text text = {0};
    for (size_t count = 3; count == 3;) {
        unsigned char in[3] = {0};
        count = fread(in, 1, 3, file);
        char group[] = "====";
        int bits = in[0] << 16 | in[1] << 8 | in[2];
        for (size_t i = 0; i <= count; i++) group[i] = digits[bits >> (18 - 6 * i) & 63];
        if (count) text_add(&text, group);
    }
    fclose(file);
    return keep(text.bytes, free);
}

static void add_part(zip_t *zip, const char *name, const char *xml) {
    assert_true(zip_file_add(zip, name, zip_source_buffer(zip, xml, strlen(xml), 0), 0) >= 0);
}

/* In base64, with one worksheet and one shared string. */
static const char *workbook(const char *sheet, const char *string) {
    const char *path = temporary_file("", 0);
    zip_t *zip = zip_open(path, ZIP_TRUNCATE, NULL);
    add_part(zip, "xl/workbook.xml", "<sheet id='a'/>");
    add_part(zip, "xl/_rels/workbook.xml.rels",
             "<r><Relationship Id='a' Type='/worksheet' Target='sheet'/>"
             "<Relationship Type='/sharedStrings' Target='strings'/></r>");
    add_part(zip, "xl/sheet", sheet);
    add_part(zip, "xl/strings", repeated("<si><t>", string, 1, "</t></si>"));
    assert_int_equal(zip_close(zip), 0);
    return base64_of_file(path);
}

TEST(a_workbook_with_no_cells_is_empty) {
    json_t *reply = ask("solve", AS_MAP, workbook("<w/>", ""));
    expect_problem(reply, "bad_value", "/map/text_base64");
    expect_text(string_at(reply, "/detail"), "empty");
}

TEST(a_shared_string_counts_at_each_use) {
    const char *sheet = repeated("<row>", "<c t='s'><v>0</v></c>", 200, "</row>");
    json_t *reply = ask("solve", AS_MAP, workbook(sheet, repeated("", ",", 100000, "")));
    expect_problem(reply, "limit", "/map/text_base64");
}

TEST(a_huge_tag_is_refused) {
    json_t *reply = ask("solve", AS_MAP, workbook(repeated("<w a='", "12345678", 150000, "'/>"), ""));
    expect_problem(reply, "bad_value", "/map/text_base64");
    expect_text(string_at(reply, "/detail"), "damaged");
}

TEST(a_long_worksheet_is_read_whole_but_heeds_the_time_limit) {
    const char *border = "<row><c><v>1</v></c><c><v>2</v></c></row></w>";
    const char *file = workbook(repeated("<w>", "<c/>", 500000, border), "");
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
    double plain = seconds_to_refuse(repeated("", "day,region,funds,water,food,", 800, ""), "limit");
    double shared = seconds_to_refuse(repeated("day,", "region,funds,water,food,", 1000, ""), "limit");
    assert_true(shared < 20 * plain + 0.05);
}

TEST(short_rows_under_a_wide_header_are_cheap) {
    const char *wide = repeated("day", ",region,funds,water,food", 99, "\\n");
    const char *narrow = "day,region,funds,water,food\\n";
    double plain = seconds_to_refuse(repeated(narrow, "0\\n", 20000, ""), "bad_value");
    assert_true(seconds_to_refuse(repeated(wide, "0\\n", 20000, ""), "bad_value") < 10 * plain + 0.05);
}

/* Such a price calls for the portable kernels, which were given a null list of terms. */
TEST(water_may_cost_more_than_all_the_funds) {
    json_t *reply = ask("solve", "{'map': {'start': 1, 'end': 3, 'villages': [2], 'edges': [[1, 2], [2, 3]]},"
                                 "'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}},"
                                 "'rules': {'deadline': 4, 'initial_funds': 900, 'load_limit': 400,"
                                 "'failure_penalty': 1000, 'resources': {'water': {'price': 9999}}}}");
    expect(reply, "{'status': 'optimal', 'objective': -100, 'success_probability': 0}");
}
