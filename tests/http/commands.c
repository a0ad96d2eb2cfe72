/* The command line. */
#include "support/program.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static void expect_outcome(Outcome outcome, int status, const char *out, const char *err) {
    expect_text(outcome.out, out);
    expect_text(outcome.err, err);
    assert_int_equal(outcome.status, status);
}

TEST(prints_a_ledger_for_people_or_the_reply) {
    expect_outcome(run_command(WORDS("solve", "1"), NULL), 0,
                   "  8      sunny    move      15     163      0       0   1630   4150    243   235  1199\n",
                   "");
    expect(parsed(run_command(WORDS("solve", "--json", "-"), "{\"level\": 2}").out),
           "{'final_funds': 12730}");
}

TEST(a_reply_of_solve_is_a_plan_for_simulate) {
    const char *reply = run_command(WORDS("solve", "1", "--json"), NULL).out;
    expect_outcome(run_command(WORDS("simulate", "1", "--plan", "-"), reply), 0, "0 short", "");
    expect_outcome(run_command(WORDS("simulate", "2", "--plan", "-"), reply), 1, "Day 1, not_adjacent", "");
}

TEST(the_exit_status_tells_the_outcome) {
    expect_outcome(run_command(WORDS("solve", "1", "--set", "/rules/load_limit=10"), NULL), 1,
                   "load limit of 10 kg", "");
    expect_outcome(run_command(WORDS("solve", "1", "--set=/rules/load_limit=-1"), NULL), 2, "",
                   "/rules/load_limit: ");
    expect_outcome(run_command(WORDS("solve", "no-such-file"), NULL), 2, "", "no-such-file cannot be read");
    expect_outcome(run_command(WORDS("solve", "1", "--jason"), NULL), 2, "", "--jason is not a flag");
    expect_outcome(run_command(WORDS("serve", "--port", "http"), NULL), 2, "", "--port is \"http\"");
    expect_outcome(run_command(WORDS("dissolve"), NULL), 2, "", "not a command");
}

TEST(has_help_and_a_version) {
    expect_outcome(run_command(WORDS("--help"), NULL), 0, "simulate", "");
    expect_outcome(run_command(WORDS("serve", "--help"), NULL), 0, "--workers N", "");
    expect_outcome(run_command(WORDS("--version"), NULL), 0, "caravan 2.0.0\n", "");
}

TEST(a_name_cannot_drive_the_terminal) {
    const char *level = "{\"map\": {\"start\": \"\\u001b[2J\", \"end\": 2, \"edges\": [[\"\\u001b[2J\", "
                        "2]]}, \"weather\": [\"hot\"]}";
    expect_outcome(run_command(WORDS("solve", "-"), level), 0, "Route: \\u001b[2J, 2", "");
}

TEST(a_terminal_gets_a_bar_and_ctrl_c_prints_the_best_so_far) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    Process *process = process_start_with(WORDS("solve", "-"), endless_level(), ptsname(terminal));
    char drawn[2] = "";
    while (*drawn != '#') assert_int_equal(read(terminal, drawn, 1), 1);
    kill(process->pid, SIGINT);
    assert_int_equal(process_wait(process), 0);
    close(terminal);
    expect_text(file_text(process->out_path), "Status: feasible");
}

TEST(goes_from_a_map_file_to_a_checked_workbook) {
    const char *map = temporary_file("1;2\r\n2;=1+1\r\n", 13),
               *weather = temporary_file("Hot, storm, sunny", 17), *book = temporary_file("", 0);
    expect_outcome(run_command(WORDS("solve", "--map", map, "--map-format", "edges", "--weather", weather,
                                     "--start", "1", "--end", "=1+1", "--format", "csv"),
                               NULL),
                   0, ",move,'=1+1,", "");
    expect_outcome(run_command(WORDS("solve", "1", "2", "--format", "xlsx", "--output", book), NULL), 0, "",
                   "");
    expect_outcome(run_command(WORDS("check", "2", book, "--table-index", "2"), NULL), 0,
                   ": valid, 12730, 0 short", "");
    const char *ledger = run_command(WORDS("solve", "1", "--format", "csv"), NULL).out;
    Outcome marks =
        run_command(WORDS("check", "1", "missing.csv", temporary_file(ledger, strlen(ledger))), NULL);
    expect_outcome(marks, 2, "missing.csv: not read", "");
    expect_text(marks.out, ": valid, 10470");
    expect_outcome(
        run_command(WORDS("solve", "1", "--set", "/rules/load_limit=1", "--format", "xlsx", "--output", book),
                    NULL),
        1, "", "no ledger");
    expect_outcome(run_command(WORDS("check", "1", book, "--table-index", "1"), NULL), 0, ": valid, 10470",
                   "");
    expect_outcome(
        run_command(WORDS("sweep", "1", "--vary", "/rules/load_limit=1100:1200:100", "--format", "csv"),
                    NULL),
        0, "\n1200,optimal,10470,24,", "");
}

TEST(the_outputs_name_gives_its_format_and_an_error_leaves_it_alone) {
    const char *path = text_of("%s.CSV", temporary_file("", 0));
    expect_outcome(run_command(WORDS("solve", "1", "--output", path), NULL), 0, "", "");
    expect_outcome(run_command(WORDS("solve", "9", "--json", "--output", path), NULL), 2, "",
                   "no such built-in level");
    const char *ledger = file_text(path);
    unlink(path);
    expect_text(ledger, "\n1,hot,move,25,");
}

TEST(flags_do_what_a_newcomer_expects) {
    expect_outcome(run_command(WORDS("routes", "1", "--via", "12", "--via", "15"), NULL), 0, "Distance: 13.",
                   "");
    expect_outcome(
        run_command(WORDS("sweep", "5", "--concept", "symmetric", "--vary", "/rules/load_limit=1200"), NULL),
        0, "9287.5282", "");
    expect_outcome(run_command(WORDS("solve", "1", "--mines", "12", "3"), NULL), 0, "== Level 3\n", "");
    expect_outcome(run_command(WORDS("solve", "1", "--set", "/weather/0=sandstorm"), NULL), 0,
                   "  1  sandstorm    stay", "");
    expect_outcome(run_command(WORDS("routes", "2", "--set", "/map/grid/rows=9", "--to", "72"), NULL), 0,
                   "Distance: 11.", "");
    expect_outcome(run_command(WORDS("advise", "1", "--day", "29", "--region", "21", "--water", "16",
                                     "--food", "12", "--funds", "7"),
                               NULL),
                   0, "Status: optimal, 7\n", "");
    expect_outcome(run_command(WORDS("simulate", "5", "--plan", "-"),
                               run_command(WORDS("solve", "5", "--json"), NULL).out),
                   0, "9510", "");
    expect_outcome(run_command(WORDS("sweep", "1", "--vary", "/rules/load_limit=1000-1200"), NULL), 2,
                   "unknown", "");
    expect_outcome(run_command(WORDS("help", "advise"), NULL), 0, "--today NAME", "");
}

/* A chain of regions whose ids a terminal, XML or a workbook's own escapes would mistake. */
static const char awkward_level[] =
    "{\"weather\": [\"hot\", \"hot\", \"hot\", \"hot\", \"hot\", \"hot\"], \"map\": {\"start\": "
    "\"a\\u001b[2J\","
    "\"end\": \"A\", \"edges\": [[\"a\\u001b[2J\", \"\\rb\\rc\"], [\"\\rb\\rc\", \"d\\u009b\\u007f\\uffff\"],"
    "[\"d\\u009b\\u007f\\uffff\", \"_x0041_\"], [\"_x0041_\", \"%PDF-\\t\\u000b.\", 2], "
    "[\"%PDF-\\t\\u000b.\", \"A\"]]}}";

static void expect_no_controls(Outcome outcome) {
    assert_int_equal(outcome.status, 0);
    for (const char *c = outcome.out; *c; c++)
        if (strchr("\x1B\x7F\v", *c) || (*c == '\r' && c[1] != '\n') || strncmp(c, "\xC2\x9B", 2) == 0)
            give_up("a control character after: %.*s", (int)(c - outcome.out), outcome.out);
}

TEST(no_output_has_a_raw_control_character) {
    const char *level = temporary_file(awkward_level, strlen(awkward_level));
    for (const char *const *format = WORDS("--format=csv", "--json", "--"); *format; format++) {
        expect_no_controls(run_command(WORDS("solve", *format, level), NULL));
        expect_no_controls(
            run_command(WORDS("sweep", "--vary", "/rules/load_limit=1200", *format, level), NULL));
    }
    expect_no_controls(run_command(WORDS("export", level), NULL));
}

TEST(a_ledger_reads_back_whatever_its_ids_and_title) {
    const char *stem = temporary_file("", 0), *table = temporary_file("", 0);
    const char *level = text_of("%s\xFF\x01.json", stem);
    assert_int_equal(symlink(temporary_file(awkward_level, strlen(awkward_level)), level), 0);
    Outcome outcomes[2];
    for (int i = 0; i < 2; i++) {
        run_command(WORDS("solve", level, "--format", i ? "csv" : "xlsx", "--output", table), NULL);
        outcomes[i] = run_command(WORDS("check", level, table), NULL);
    }
    unlink(level);
    for (int i = 0; i < 2; i++) expect_outcome(outcomes[i], 0, ", 0 short", "");
}

/* What the command leaves in a file of this ending stands in for its standard output. */
static Outcome run_into(const char *ending, const char *operation, const char *flag) {
    const char *path = text_of("%s%s", temporary_file("", 0), ending);
    Outcome outcome = run_command(WORDS(operation, "1", "--output", path, flag), NULL);
    outcome.out = access(path, F_OK) == 0 ? file_text(path) : "no file";
    unlink(path);
    return outcome;
}

TEST(an_outputs_ending_is_never_silently_untrue) {
    for (const char *const *ending = WORDS(".docx", ".PDF", ".xls", ".lp"); *ending; ending++)
        expect_outcome(run_into(*ending, "solve", NULL), 2, "no file",
                       "in .txt, .json, .csv, .xlsx, .md or .tex");
    expect_outcome(run_into(".json", "render", NULL), 2, "no file", "in .txt, .csv, .xlsx, .md or .tex");
    expect_outcome(run_into(".csv", "export", NULL), 2, "no file", "in .lp");
    expect_outcome(run_into(".run7", "solve", NULL), 0, "Status: optimal", "note: .run7 names no format");
    expect_outcome(run_into(".xlsx", "solve", "--format=csv"), 0, "day,weather", "is written as csv");
    expect_outcome(run_into(".csv", "solve", "--json"), 0, "{\"kind\"", "is written as json");
    expect_outcome(run_into(".tex", "solve", "--format=text"), 0, "Status: optimal", "is written as text");
    expect_outcome(run_command(WORDS("solve", "1", "--json", "--format=csv"), NULL), 0, "{\"kind\"",
                   "--format csv is ignored");
    const Outcome quiet[] = {run_into(".txt", "solve", NULL),  run_into("", "solve", NULL),
                             run_into(".json", "solve", NULL), run_into(".dat", "solve", "--format=csv"),
                             run_into(".lp", "export", NULL),  run_into(".txt", "export", NULL)};
    for (size_t i = 0; i < sizeof quiet / sizeof *quiet; i++) {
        assert_int_equal(quiet[i].status, 0);
        assert_string_equal(quiet[i].err, "");
    }
}

TEST(a_format_says_which_extras_it_leaves_out) {
    const char *extras = "--extras=policy,value_of_information,level", *book = temporary_file("", 0);
    for (const char *const *format = WORDS("csv", "xlsx"); *format; format++) {
        Outcome outcome =
            run_command(WORDS("solve", "3", extras, "--format", *format, "--output", book), NULL);
        for (const char *const *extra = WORDS("policy", "value_of_information", "level"); *extra; extra++)
            expect_outcome(outcome, 0, "", text_of("leaves out the extra \"%s\". Use --json", *extra));
    }
    Outcome text = run_command(WORDS("solve", "3", extras), NULL);
    expect_outcome(text, 0, "probability", "leaves out the extra \"level\"");
    assert_null(strstr(text.err, "\"policy\""));
    assert_null(strstr(run_command(WORDS("solve", "3", extras, "--json"), NULL).err, "leaves out"));
}

TEST(a_table_format_says_why_a_plan_is_not_valid) {
    const char *reply = run_command(WORDS("solve", "1", "--json"), NULL).out, *path = temporary_file("", 0);
    for (const char *const *format = WORDS("csv", "xlsx"); *format; format++) {
        const char *flag = text_of("--format=%s", *format);
        expect_outcome(run_command(WORDS("simulate", "2", "--plan", "-", flag, "--output", path), reply), 1,
                       "", "Day 1, not_adjacent: ");
        expect_outcome(run_command(WORDS("simulate", "1", "--plan", "-", "--set=/rules/load_limit=1100", flag,
                                         "--output", path),
                                   reply),
                       1, "", "Day 0, over_load: ");
        expect_outcome(
            run_command(WORDS("solve", "1", "--set=/rules/load_limit=10", flag, "--output", path), NULL), 1,
            "", "load limit of 10 kg");
    }
}

TEST(flags_are_spelt_out_and_come_anywhere) {
    expect_outcome(run_command(WORDS("solve", "--json", "--", "1"), NULL), 0, "{\"kind\"", "");
    expect_outcome(run_command(WORDS("solve", "--", "--json"), NULL), 2, "", "--json cannot be read");
    expect_outcome(run_command(WORDS("solve", "1", "-h"), NULL), 0, "Usage:", "");
    expect_outcome(run_command(WORDS("solve", "1", "--seed"), NULL), 2, "", "--seed needs a value");
    expect_outcome(run_command(WORDS("solve", "1", "--json=1"), NULL), 2, "", "--json takes no value");
    expect_outcome(run_command(WORDS("solve", "1", "--workers", "-1"), NULL), 2, "", "--workers is \"-1\"");
    for (const char *const *word =
             WORDS("--table", "--js", "--w", "-json", "-hx", "--help=1", "--=", "--vary");
         *word; word++)
        expect_outcome(run_command(WORDS("check", "1", *word, "2"), NULL), 2, "",
                       text_of("%s is not a flag", *word));
}

TEST(check_ranks_a_class_and_saves_the_ranking) {
    const char *files[2];
    for (int i = 0; i < 2; i++) {
        const char *table =
            run_command(WORDS("solve", "8", "--set", "/players=1", "--set",
                              i ? "/rules/deadline=19" : "/rules/deadline=21", "--format", "csv"),
                        NULL)
                .out;
        files[i] = temporary_file(table, strlen(table));
    }
    expect_outcome(run_command(WORDS("check", "8", files[0], files[1], "--format", "csv"), NULL), 0,
                   text_of("1,%s,21,2,2730,", files[0]), "ranking is of the tables that were given: 2");
    expect_outcome(run_command(WORDS("check", "8", files[0], temporary_file("x", 1)), NULL), 1,
                   "was not read", "");
    expect_outcome(run_command(WORDS("check", "8", files[0], "missing.csv"), NULL), 2, "order home",
                   "missing.csv cannot be read");
    expect_outcome(run_command(WORDS("check", "8", files[0], "--format", "xlsx"), NULL), 0, "PK", "");
    expect_outcome(run_command(WORDS("check", "1", files[0], "--format", "csv"), NULL), 2, "",
                   "ranking of teams");
}
