/* Tables for papers and spreadsheets, and JSON Lines. */
#include "support/files.h"
#include "support/program.h"

#include <sys/stat.h>
#include <unistd.h>

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part)) count++;
    return count;
}

static const char *output_of(const char *const *words, const char *input) {
    Outcome outcome = run_command(words, input);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

TEST(a_ledger_goes_into_a_paper_in_either_language) {
    const char *markdown = output_of(WORDS("solve", "1", "--format=markdown"), NULL);
    expect_text(markdown, "| day | weather | action | region | +water | +food | income | spent | funds | "
                          "water | food | kg |\n|---:|---|---|---:|");
    expect_text(markdown, "| 8 | sunny | move | 15 | 163 | 0 | 0 | 1630 | 4150 | 243 | 235 | 1199 |\n");
    expect_text(markdown, "\n\nStatus: optimal, 10470");
    expect_text(output_of(WORDS("solve", "1", "--format=latex"), NULL),
                "\n8 & sunny & move & 15 & 163 & 0 & 0 & 1630 & 4150 & 243 & 235 & 1199 \\\\\n");
    expect_text(output_of(WORDS("solve", "1", "--format=latex", "--language=zh"), NULL), "\n8 & 晴朗 & ");
    expect_text(output_of(WORDS("solve", "5", "--format=markdown"), NULL), "\n| 2 | 0 | ");
}

TEST(the_ending_chooses_the_format) {
    const char *const cases[][2] = {{".md", "**Ledger**"}, {".TEX", "\\textbf{Ledger}"}};
    for (int i = 0; i < 2; i++) {
        const char *path = text_of("%s%s", temporary_file("", 0), cases[i][0]);
        output_of(WORDS("solve", "1", "2", "--output", path), NULL);
        const char *text = file_text(path);
        unlink(path);
        assert_int_equal(count_of(text, cases[i][1]), 2);
    }
}

TEST(names_stay_text) {
#define NAME "\"[a]*|\\\\&<b>_$%#{}~^`--\\n\\u001b www.x http://y\""
    const char *level =
        "{\"weather\": [\"hot\"], \"map\": {\"start\": 1, \"end\": " NAME ", \"edges\": [[1, " NAME "]]}}";
    expect_text(output_of(WORDS("solve", "--format=markdown"), level),
                "| \\[a\\]\\*\\|\\\\&amp;&lt;b&gt;\\_\\$%#{}\\~\\^\\`-- \\\\u001b www\\.x http\\://y |");
    const char *latex = output_of(WORDS("solve", "--format=latex"), level);
    expect_text(latex, "{[}a]{*}\\textbar{}\\textbackslash{}\\&\\textless{}b\\textgreater{}\\_\\$\\%\\#\\{\\}"
                       "\\textasciitilde{}\\textasciicircum{}\\textasciigrave{}-{}-");
    expect_text(latex, "\\textbackslash{}u001b www.x http://y");
}

TEST(a_policy_has_every_row_in_every_format) {
    const char *level = "{\"level\": 4, \"options\": {\"table\": \"policy\"}}";
    const Process *server = server_start(WORDS("--workers", "2"));
    int rows = (int)json_array_size(at(parsed(http(server, "POST", "/solve", level, NULL).body), "/policy"));
    int pages = (rows + 39) / 40;
    assert_true(pages > 1);
    Reply csv = http(server, "POST", "/solve", level, WORDS("Accept: text/csv"));
    expect_text(csv.body, "day,region,toward,progress,weather,water_min,water_max,");
    assert_int_equal(count_of(csv.body, "\r\n"), rows + 1);
    assert_string_equal(header_of(csv, "X-Omitted"), "");
    assert_int_equal(
        count_of(http(server, "POST", "/solve", level, WORDS("Accept: text/markdown")).body, " |\n"),
        rows + 1);
    const char *latex = http(server, "POST", "/solve", level, WORDS("Accept: application/x-latex")).body;
    assert_int_equal(count_of(latex, " \\\\\n"), rows + pages);
    assert_int_equal(count_of(latex, "\\end{tabular}"), pages);
}

TEST(what_a_format_leaves_out_is_named) {
    const char *level = "{\"level\": 3, \"options\": {\"extras\": [\"policy\", \"level\"]}}";
    const Process *server = server_start(WORDS("--workers", "1"));
    Reply csv = http(server, "POST", "/solve", level, WORDS("Accept: text/csv"));
    expect_text(csv.body, "day,weather,action,");
    assert_string_equal(header_of(csv, "X-Omitted"), "policy, level");
    Reply markdown = http(server, "POST", "/solve", level, WORDS("Accept: text/markdown"));
    expect_text(strstr(markdown.body, "**Ledger**"), "\n\n**Policy**");
    assert_string_equal(header_of(markdown, "X-Omitted"), "level");
    expect_text(run_command(WORDS("solve", "--format=csv"), level).err, "--table policy");
    expect_text(run_command(WORDS("solve", "--format=latex", "--table=ledger"), level).err, "--table policy");
    assert_null(strstr(output_of(WORDS("solve", "3", "--table=policy"), NULL), "income"));
    expect_text(run_command(WORDS("solve", "1", "--table=ledger", "--set=/rules/load_limit=9"), NULL).err,
                "load limit");
    Outcome none = run_command(WORDS("solve", "1", "--format=latex", "--table=mixture"), NULL);
    expect_text(none.err, "no table \"mixture\"");
    assert_int_equal(none.status, 3);
    expect_text(run_command(WORDS("solve", "1", "--table=polcy"), NULL).err, "/options/table: ");
}

TEST(each_part_of_the_analysis_has_a_flag) {
    const char *all = output_of(WORDS("solve", "3", "--sensitivity", "--policy", "--extras=playbook",
                                      "--score-on=sunny=0.3,hot=0.7", "--score-on={\"possible\": [\"hot\"]}",
                                      "--max-rules=0", "--format=markdown"),
                                NULL);
    for (const char *const *part = WORDS("**Sensitivity**", "**Policy**", "**Playbook**",
                                         "| 1 | sunny 0.3, hot 0.7 |", "| 2 | the worst case |");
         *part; part++)
        expect_text(all, *part);
    expect_text(output_of(WORDS("solve", "5", "--payoffs", "--format=markdown", "--language=zh"), NULL),
                "**收益矩阵**");
    expect_text(run_command(WORDS("solve", "3", "--score-on=sunny"), NULL).err, "sunny=0.6,hot=0.4");
}

TEST(a_sweep_gains_columns_only_at_its_end) {
    const char *csv = output_of(WORDS("sweep", "1", "--vary=/rules/load_limit=1200", "--format=csv"), NULL);
    expect_text(csv, "/rules/"
                     "load_limit,status,objective,arrival_day,success_probability,route,route_changed,error,"
                     "warning,mean_final_funds,buy_water,buy_food,");
    expect_text(csv, ",false,,,10470,178,333,");
    expect_text(output_of(WORDS("sweep", "5", "--vary=/players=2", "--format=markdown"), NULL), "9510");
}

TEST(a_playbook_is_the_whole_strategy) {
    expect_text(output_of(WORDS("solve", "3", "--extras=playbook", "--format=csv"), NULL),
                "number,text,list\r\n1,\"On day 0, buy 54 water and 54 food.");
    const char *level =
        "{\"level\": 3, \"playbook\": {\"buy\": {\"water\": 90, \"food\": 80}, \"purchases\": "
        "[{\"top_up\": {\"water\": 9}}], \"actions\": [{\"if\": {\"day\": {\"max\": 1}}, \"do\": "
        "\"stay\"}]}}";
    const json_t *text = at(parsed(run_command(WORDS("simulate", "--json"), level).out), "/playbook/text");
    expect_text(
        run_command(WORDS("simulate", "--format=markdown"), level).out,
        text_of(
            "| 2 | purchases | %s |\n| 3 | purchases | Otherwise: buy nothing. |\n| 4 | actions | %s |\n"
            "| 5 | actions | Otherwise: go to the end. |\n| 6 | actions | If the rules forbid that action",
            string_at(text, "/0"), string_at(text, "/1")));
}

TEST(a_chosen_table_is_not_said_to_be_ignored) {
    expect_text(output_of(WORDS("solve", "1", "--table=ledger", "--format=csv"), NULL), "day,weather,");
}

TEST(a_saved_reply_renders_as_its_request_does) {
    const char *reply = output_of(WORDS("solve", "7", "--json"), NULL);
    for (const char *const *format = WORDS("text", "csv", "markdown", "latex"); *format; format++)
        assert_string_equal(output_of(WORDS("render", "--format", *format, "--language=zh"), reply),
                            output_of(WORDS("solve", "7", "--format", *format, "--language=zh"), NULL));
    expect_text(output_of(WORDS("render", "--format=csv", "--table=legs"), reply), "first_day,last_day,");
    const char *const mistakes[][3] = {{"{\"kind\": ", "--", "ends too soon"},
                                       {"{\"level\": 1}", "--", "not the reply of an operation"},
                                       {reply, "--table=policy", "no table \"policy\""},
                                       {reply, "--json", "Give --format text"}};
    for (int i = 0; i < 4; i++) {
        Outcome outcome = run_command(WORDS("render", mistakes[i][1]), mistakes[i][0]);
        expect_text(outcome.err, mistakes[i][2]);
        assert_int_equal(outcome.status, 2);
    }
}

static const char *cells_of_file(const char *path) {
    static char bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return cells_in((Bytes){bytes, size});
}

TEST(a_workbooks_title_is_the_levels_name) {
    const char *book = temporary_file("", 0), *named = "{\"level\": 1, \"name\": \"Gobi\"}";
    output_of(WORDS("solve", "-", "7", "--format=xlsx", "--output", book), named);
    expect_text(cells_of_file(book), "1[||Gobi||||||Gold expedition]");
    output_of(WORDS("render", "--format=xlsx", "--output", book), output_of(WORDS("solve", "--json"), named));
    expect_text(cells_of_file(book), "1[||Gobi]");
    output_of(WORDS("sweep", "--vary=/rules/load_limit=1200", "--format=xlsx", "--output", book), named);
    expect_text(cells_of_file(book), "1[||Gobi] 3[load limit|status|objective|");
    expect_text(cells_of_file(book), " 4[1200|optimal|10470|");
}

TEST(the_server_renders_by_format_or_by_accept) {
    const Process *server = server_start(WORDS("--workers", "1"));
    const char *sweep = "{\"level\": 1, \"vary\": [{\"pointer\": \"/players\", \"values\": [1]}]}";
    const char *const *workbook =
        WORDS("Accept: application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
    const char *reply = http(server, "POST", "/sweep", sweep, NULL).body,
               *request = text_of("{\"reply\": %s}", reply);
    expect_text(http(server, "POST", "/render", request, NULL).body, "players   status  objective");
    Reply direct = http(server, "POST", "/sweep", sweep, workbook),
          later = http(server, "POST", "/render", request, workbook);
    expect_text(header_of(later, "Content-Disposition"), ".xlsx");
    assert_int_equal(direct.size, later.size);
    assert_memory_equal(direct.body, later.body, later.size);
    expect_text(http(server, "POST", "/render", text_of("{\"reply\": %s, \"format\": \"xlsx\"}", reply),
                     WORDS("Accept: text/event-stream"))
                    .body,
                "\"code\":\"unsupported\"");
}

TEST(a_mixture_is_a_table) {
    expect_text(output_of(WORDS("solve", "5", "--concept=symmetric", "--format=csv"), NULL),
                "probability,buy_water,buy_food,route");
    expect_text(output_of(WORDS("solve", "5", "--concept=symmetric", "--format=markdown"), NULL),
                "the objective is one player's.");
}

static json_t *lines_of(const char *text) {
    json_t *lines = parsed("[]");
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        json_array_append(lines, parsed(text_of("%.*s", (int)(end - text), text)));
    assert_string_equal(text, "");
    return lines;
}

TEST(json_lines_get_a_line_each_in_order) {
    const char *requests = text_of("\xEF\xBB\xBF{\"level\": 2}\r\n\r\n{\"level\": \n{\"level\": 1, "
                                   "\"options\": 5}\n[%*s]\n{\"level\": 1}",
                                   2 << 20, "");
    const char *file = temporary_file(requests, strlen(requests));
    for (const char *const *workers = WORDS("--workers=1", "--workers=4"); *workers; workers++) {
        Outcome outcome = run_command(WORDS("solve", "--lines", file, "--seed=1", *workers), NULL);
        expect(lines_of(outcome.out), "[{'objective': 12730}, {'code': 'bad_json'}, {'pointer': "
                                      "'/options/seed'}, {'status': 413}, {'objective': 10470}]");
        expect_text(outcome.err, "Line 3: ");
        assert_int_equal(outcome.status, 2);
    }
}

/* Only another thread can read the second line while the first is being solved, and a pipe holds less than
 * it. */
TEST(json_lines_run_in_parallel) {
    const char *pipe = text_of("%s.jsonl", temporary_file("", 0));
    assert_int_equal(mkfifo(pipe, 0600), 0);
    Process *process = process_start(WORDS("solve", pipe, "--workers=2", "--time-limit-ms=60000"), NULL);
    FILE *requests = fopen(pipe, "w");
    unlink(pipe);
    assert_non_null(requests);
    fprintf(requests, "%s\n{%*s}\n", dumped(parsed(endless_level())), 1 << 20, "");
    assert_int_equal(fclose(requests), 0);
    assert_string_equal(file_text(process->out_path), "");
}

TEST(json_lines_refuse_what_they_cannot_do) {
    const char *line = "{\"level\": 1}\n", *file = temporary_file(line, strlen(line));
    expect_text(run_command(WORDS("solve", "--lines", file, "--output", file), NULL).err,
                "holds the requests");
    assert_string_equal(file_text(file), line);
    expect_text(run_command(WORDS("solve", "--lines", "--format=csv"), line).err, "Leave --format out");
    expect_text(run_command(WORDS("solve", "--lines", file, "--map", "-"), line).err, "Give it a file");
    expect_text(run_command(WORDS("solve", "a.jsonl", "2"), NULL).err, "Name one JSON Lines file");
    expect_text(run_command(WORDS("export", "a.jsonl"), NULL).err, "one level at a time");
    expect_text(run_command(WORDS("solve", "--lines"), "\n").err, "has no requests");
}
