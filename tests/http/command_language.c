/* The command line in Chinese. */
#include "support/program.h"
#include "wire/language.h"

#include <locale.h>
#include <wchar.h>

static const char *in_chinese(const char *const *words, const char *input) {
    setenv("LC_ALL", "zh_CN.UTF-8", 1);
    Outcome outcome = run_command(words, input);
    setenv("LC_ALL", "C", 1);
    return text_of("%s%s", outcome.out, outcome.err);
}

static const char *help_under(const char *all, const char *messages, const char *lang) {
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    const char *help = run_command(WORDS("--help"), NULL).out;
    setenv("LC_ALL", "C", 1);
    return help;
}

TEST(the_first_variable_that_is_set_gives_the_language) {
    expect_text(help_under("", "", "zh_CN.UTF-8"), "用法");
    expect_text(help_under("", "zh", "en_GB"), "用法");
    expect_text(help_under("zh_TW", "C", "C"), "用法");
    expect_text(help_under("C", "zh_CN", "zh_CN"), "Usage");
    expect_text(help_under("", "fr_FR", "zh_CN"), "Usage");
    expect_text(help_under("", "", "zha_CN"), "Usage");
    expect_text(help_under("", "", ""), "Usage");
}

TEST(the_flag_outranks_the_rest_wherever_it_stands) {
    expect_text(in_chinese(WORDS("solve", "1", "--language", "en"), NULL), "Status: optimal, 10470");
    expect_text(run_command(WORDS("--language", "zh", "solve", "1"), NULL).out, "状态：最优，10470");
    expect_text(run_command(WORDS("solve", "--help", "--language=zh"), NULL).out, "用法：caravan solve");
    expect_text(run_command(WORDS("solve", "--jason", "--language=zh"), NULL).err, "没有 --jason 这个选项");
    expect_text(run_command(WORDS("solve", "absent", "--language=zh"), NULL).err, "没有该文件或目录");
    const char *request =
        "{\"level\": 1, \"rules\": {\"load_limit\": 10}, \"options\": {\"language\": \"zh\"}}";
    expect_text(run_command(WORDS("solve", "--language=en"), request).out, "load limit of 10 kg");
    Outcome wrong = run_command(WORDS("solve", "1", "--language=fr"), NULL);
    expect_text(wrong.err, "Give en or zh");
    assert_int_equal(wrong.status, 2);
}

TEST(a_table_for_people_has_no_english) {
    const char *tables[] = {
        in_chinese(WORDS("solve", "1"), NULL),
        in_chinese(WORDS("solve", "3", "--extras=policy"), NULL),
        in_chinese(WORDS("advise", "1", "--day=0"), NULL),
        in_chinese(WORDS("tactics", "1"), NULL),
        in_chinese(WORDS("routes", "1"), NULL),
        in_chinese(WORDS("puzzles"), "{\"board\": [\"AAB.\", \"..B.\", \"....\"], \"target\": \"A\"}")};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        if (strpbrk(tables[i], "abcdefghijklmnopqrstuvwxyz")) give_up("English in: %s", tables[i]);
}

TEST(columns_line_up_by_the_c_librarys_measure) {
    const char *line = in_chinese(WORDS("solve", "1"), NULL);
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    int rows = 0;
    for (int first_width = 0; *line != '\n'; line = strchr(line, '\n') + 1, rows++) {
        wchar_t wide[200];
        size_t length = mbstowcs(wide, text_of("%.*s", (int)strcspn(line, "\n"), line), 200);
        if (!rows) first_width = wcswidth(wide, length);
        assert_int_equal(wcswidth(wide, length), first_width);
    }
    setlocale(LC_CTYPE, "C");
    assert_true(rows > 20);
}

TEST(csv_and_json_do_not_change) {
    const char *const *csv = WORDS("solve", "1", "--format=csv");
    assert_string_equal(in_chinese(csv, NULL), run_command(csv, NULL).out);
    expect(parsed(in_chinese(WORDS("solve", "1", "--json"), NULL)),
           "{'status': 'optimal', 'final_funds': 10470}");
}

static void expect_placeholders_of(const char *line, const char *other) {
    for (const char *at = strchr(line, '{'); at; at = strchr(at + 1, '{'))
        expect_text(other, text_of("%.*s}", (int)strcspn(at, "}"), at));
}

/* msgfmt checks only printf's, and a line whose placeholder leads nowhere is silently left out. */
TEST(a_translated_line_keeps_its_placeholders) {
    int lines = 0;
    for (size_t i = 0; i < chinese_message_count; i++) {
        const Translation *entry = &chinese_messages[i];
        if (!strstr(entry->english, "{/") && !strstr(entry->english, ":/")) continue;
        expect_placeholders_of(entry->english, entry->translated);
        expect_placeholders_of(entry->translated, entry->english);
        lines++;
    }
    assert_true(lines > 0);
}
