/* Reading users' files as cells, and writing ledgers for spreadsheets. */
#include "sheet/delimited.h"
#include "sheet/workbook.h"
#include "sheet/write.h"
#include "support/ask.h"
#include "support/files.h"
#include "write/formats.h"

#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})

typedef struct {
    Bytes file;
    bool is_base64;
    Sheet sheet;
} Reading;

static void read_in_call(Call *call, void *argument) {
    Reading *reading = argument;
    Field field = field_root(call);
    if (reading->is_base64) {
        field.value = json_string(reading->file.bytes);
        reading->file = bytes_of_field(field, true);
    }
    if (!bytes_are_workbook(reading->file)) {
        reading->sheet = sheet_of_text(field, reading->file);
        return;
    }
    Book *book = book_open(field, reading->file);
    for (int i = 0; i < book_sheet_count(book) && !reading->sheet.count; i++)
        reading->sheet = book_sheet(book, i);
}

/* As "How it was read. 1[a|b] 2[c|d]", or "code: detail". */
static const char *outcome_of(Reading reading) {
    Call call = {.budget = new_budget()};
    call_route_json_memory();
    if (!call_try(&call, read_in_call, &reading))
        return text_of("%s: %s", call.problem.code, call.problem.detail);
    Text text = {0};
    text_format(&text, "%s", reading.sheet.how);
    for (int i = 0; i < reading.sheet.count; i++) {
        SheetRow row = reading.sheet.rows[i];
        text_format(&text, " %d", row.line);
        for (int j = 0; j < row.count; j++) text_format(&text, "%c%s", j ? '|' : '[', row.cells[j]);
        text_add(&text, "]");
    }
    return keep(text.bytes, free);
}

static const char *read_file(Bytes file) {
    return outcome_of((Reading){file});
}

static void expect_cells(const char *text, const char *cells) {
    assert_string_equal(strchr(read_file((Bytes){text, strlen(text)}), '.') + 2, cells);
}

TEST(base64_may_have_spaces_but_no_strays) {
    expect_text(outcome_of((Reading){BYTES("MSwy\r\n CjMsNA==\n"), true}), "1[1|2] 2[3|4]");
    expect_text(outcome_of((Reading){BYTES("1,2"), true}), "not base64");
    expect_text(outcome_of((Reading){BYTES("MSwyC"), true}), "not base64");
}

TEST(base64_may_have_either_alphabet_and_any_padding) {
    for (const char *const *text = NAMES("fn5+Pz8/MQ==", "fn5-Pz8_MQ", "fn5-Pz8/MQ=", "fn5+Pz8_MR= ==\n");
         *text; text++) {
        Reading reading = {.file = {.bytes = *text}, .is_base64 = true};
        expect_text(outcome_of(reading), "1[~~~???1]");
    }
    expect_text(outcome_of((Reading){.file = BYTES("MQ==MQ=="), .is_base64 = true}), "not base64");
    expect_text(outcome_of((Reading){.file = BYTES("MSwy=MQ"), .is_base64 = true}), "not base64");
}

TEST(encodings_are_found) {
    expect_text(read_file(BYTES("\xEF\xBB\xBF晴,1\r\n2,3\r4,5")),
                "UTF-8 text with commas. 1[晴|1] 2[2|3] 3[4|5]");
    expect_text(read_file(BYTES("\xC7\xE7\xA3\xAC\xB8\xDF")), "GBK text with commas. 1[晴|高]");
    expect_text(read_file(BYTES("\xFF\xFE\x74\x66\t\0x\0")), "UTF-16 text with tabs. 1[晴|x]");
    expect_text(read_file(BYTES("\xFE\xFF\x66\x74\0\t\0x")), "1[晴|x]");
    expect_text(read_file(BYTES("x\0,\0y\0")), "1[x|y]");
    expect_text(read_file(BYTES("\0x\0,\0y")), "1[x|y]");
    assert_string_equal(read_file(BYTES("")), "The file was read as UTF-8 text with spaces.");
}

TEST(binary_files_are_refused) {
    expect_text(read_file(BYTES("\xD0\xCF\x11\xE0\xA1\xB1")), "old .xls");
    expect_text(read_file(BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR")), "not text");
    expect_text(read_file(BYTES("PK\3\4 cut short")), "damaged");
}

TEST(the_separator_is_chosen_by_most_lines) {
    expect_cells("Level 1; mine\n\n1, 2\n3,,4\n,,\n", "1[Level 1; mine] 3[1|2] 4[3||4]");
    expect_cells("One, two\n 1   2 \n3 4\n", "1[One,|two] 2[1|2] 3[3|4]");
    expect_cells("1;2,5\n2;3,5", "1[1|2,5] 2[2|3,5]");
    expect_cells("0 1 5,780\n1 2 5,780", "1[0|1|5,780] 2[1|2|5,780]");
    expect_cells("0,1;\n1,0;", "1[0|1;] 2[1|0;]");
    expect_cells("\ta\tb c\n1\t\t2", "1[|a|b c] 2[1||2]");
    expect_cells("sep=;\na,b\n1;2", "2[a,b] 3[1|2]");
    expect_cells("| a | b |\n|---|:-:|\n|   | 2 |", "1[a|b] 3[|2]");
}

TEST(full_width_forms_are_folded) {
    expect_cells("１，２、３\n4,\u00A05\u3000", "1[1|2|3] 2[4|5]");
    expect_cells("1,水，食物,2\n2,无,3", "1[1|水,食物|2] 2[2|无|3]");
}

TEST(quotes_are_as_in_csv) {
    expect_cells("1,\"2,\"\"3\"\"\n4\"\n5,6", "1[1|2,\"3\"\n4] 3[5|6]");
    expect_text(read_file(BYTES("1,2\n3,\"4\n5,6")), "line 2 is never closed");
}

/* A workbook whose tabs are an empty sheet, this one and another, against the order of their names. */
static const char *read_worksheet(const char *xml) {
    const char *links = "<r><Relationship Id='a' Type='/worksheet' Target='1.xml'/>"
                        "<Relationship Id='b' Type='/worksheet' Target='/xl/2.xml'/>"
                        "<Relationship Id='c' Type='/worksheet' Target='3.xml'/>"
                        "<Relationship Id='d' Type='/sharedStrings' Target='s.xml'/></r>";
    return read_file(zipped(NAMES(
        "xl/workbook.xml", "<w><sheet r:id='c'/><sheet r:id='b'/><sheet r:id='a'/></w>",
        "xl/_rels/workbook.xml.rels", links, "xl/s.xml",
        "<sst><si><r><t>日</t></r><r><t>期 </t></r><rPh><t>ri</t></rPh></si></sst>", "xl/1.xml",
        "<w><row><c><v>9</v></c></row></w>", "xl/2.xml", xml, "xl/3.xml", "<w><row><c s='1'/></row></w>")));
}

TEST(workbook_cells_of_every_kind_are_read) {
    assert_string_equal(read_worksheet("<w><row r='3'><c r='B3' t='s'><v>0</v></c>"
                                       "<c r='D3'><f>A1+1</f><v>5779.9999999999991</v></c></row>"
                                       "<x:row><x:c t='inlineStr'><is><t>１２</t></is></x:c></x:row></w>"),
                        "The file was read as a workbook. 3[|日期||5780] 4[12]");
}

TEST(faulty_workbooks_are_refused) {
    expect_text(read_worksheet("<w><row><c t='s'><v>1</v></c></row></w>"), "damaged");
    expect_text(read_worksheet("<w><row>"), "damaged");
    expect_text(read_worksheet("<w><row><c><f>A1</f><v/></c></row></w>"), "no saved value");
    expect_text(read_worksheet("<!DOCTYPE w [<!ENTITY a 'b'>]><w>&a;</w>"), "DTD");
}

static void expect_limit(Bytes at_limit, Bytes past) {
    const char *allowed = read_file(at_limit), *refused = read_file(past);
    if (!strstr(allowed, ". 1[") || strstr(refused, "limit: ") != refused)
        give_up("%.100s; %.100s", allowed, refused);
}

static Bytes text_file(const char *head, const char *unit, int times) {
    const char *text = padded(head, unit, times, "");
    return (Bytes){text, strlen(text)};
}

TEST(a_sheet_is_read_up_to_its_limits) {
    expect_limit(text_file("", "1,2\n", 200000), text_file("", "1,2\n", 200001));
    expect_limit(text_file("1", ",1", 4095), text_file("1", ",1", 4096));
    const char *row = "<row><c r='CV1'><v>1</v></c></row>"; /* the 100th column */
    expect_limit(workbook_with(padded("<w>", row, 20000, "</w>"), "", 0),
                 workbook_with(padded("<w>", row, 20000, "<row><c><v>1</v></c></row></w>"), "", 0));
}

TEST(a_workbook_is_read_up_to_its_limits) {
    const char *open = "<row><c t='s'><v>0</v></c>", *sheet = padded(open, "", 0, "</row>");
    const char *cell = padded("", "x", 128 << 10, ""), *use = "<c t='s'><v>0</v></c>";
    expect_limit(workbook_with(sheet, "x", 1996), workbook_with(sheet, "x", 1997));
    expect_limit(workbook_with(sheet, cell, 0), workbook_with(sheet, padded("x", cell, 1, ""), 0));
    expect_limit(workbook_with(padded(open, use, 127, "</row>"), cell, 0),
                 workbook_with(padded(open, use, 128, "</row>"), cell, 0));
    expect_limit(workbook_with(padded(open, "    ", (4 << 20) - 100, "</row>"), "x", 0),
                 workbook_with(padded(open, "    ", 4 << 20, "</row>"), "x", 0));
    const char *tag = padded(open, "", 0, "<x a='");
    expect_limit(workbook_with(padded(tag, "x", (1 << 20) - 10, "'/></row>"), "x", 0),
                 workbook_with(padded(tag, "x", 9 << 17, "'/></row>"), "x", 0));
}

static json_t *small_reply(void) {
    return parsed(
        "{\"ledger\":[{\"day\":0,\"region\":\"=1+1\",\"funds\":10.5,\"stock\":{\"water\":3,\"food\":4}},"
        "{\"day\":1,\"region\":\"A\",\"toward\":7,\"progress\":2,\"funds\":9}]}");
}

TEST(csv_rows_are_quoted_and_never_formulas) {
    Text out = {0};
    write_tables(&out,
                 parsed("{\"ledger\":[{\"weather\":-1,\"action\":19.99,\"region\":true,\"toward\":\"a,"
                        "\\\"b\",\"progress\":\"=1+1\"}]}"),
                 (TableChoice){.format = API_CSV});
    expect_text(keep(out.bytes, free), "\r\n,-1,19.99,true,\"a,\"\"b\",'=1+1,,,,,,,,,,\r\n");
}

TEST(only_a_paper_folds_negligible_plans) {
    const json_t *reply = parsed("{\"objective\":1,\"mixture\":[{\"probability\":0.9994},{\"probability\":0."
                                 "0004},{\"probability\":0.0002}]}");
    Text csv = {0}, paper = {0};
    write_tables(&csv, reply, (TableChoice){.format = API_CSV});
    write_tables(&paper, reply, (TableChoice){.format = API_MARKDOWN});
    expect_text(keep(csv.bytes, free), "\n0.0002,");
    expect_text(
        keep(paper.bytes, free),
        "| 0.9994 |\n\none player's objective: 1; plans not shown: 2, with probability 0.0006 in all\n");
}

TEST(alternatives_are_ranked) {
    Text csv = {0};
    write_tables(&csv,
                 parsed("{\"alternatives\":[{\"objective\":9,\"itinerary\":[15,12],\"plan\":[{\"buy\":{"
                        "\"water\":1,\"food\":2,\"tent\":3}}]},{\"objective\":8,\"itinerary\":[]}]}"),
                 (TableChoice){.format = API_CSV});
    expect_text(keep(csv.bytes, free), "itinerary,buy_tent\r\n1,9,1,2,15 12,3\r\n2,8,,,,\r\n");
}

TEST(a_csv_ledger_reads_back) {
    Text one = {0}, two = {0};
    write_tables(&one, small_reply(), (TableChoice){.format = API_CSV});
    expect_text(read_file((Bytes){keep(one.bytes, free), one.size}), "load] 2[0|||=1+1|||||||||10.5|3|4|]");
    write_tables(&two, parsed(text_of("{\"players\":[{},%s]}", dumped(small_reply()))),
                 (TableChoice){.format = API_CSV});
    expect_text(keep(two.bytes, free), "\xEF\xBB\xBFplayer,day,");
    expect_text(two.bytes, "\r\n2,1,,,A,7,2,");
}

TEST(a_written_workbook_reads_back) {
    json_t *ledgers = parsed(text_of("[%s]", dumped(at(small_reply(), "/ledger"))));
    Text out = {0}, again = {0};
    assert_true(workbook_of_ledgers(&out, ledgers, parsed("[\"第一关\"]")));
    assert_true(workbook_of_ledgers(&again, ledgers, parsed("[\"第一关\"]")));
    assert_int_equal(out.size, again.size);
    assert_memory_equal(keep(out.bytes, free), keep(again.bytes, free), out.size);
    const char *cells = read_file((Bytes){out.bytes, out.size});
    expect_text(cells, "1[||第一关] 3[日期|所在区域|剩余资金数|剩余水量|剩余食物量||日期|");
    expect_text(cells, "4[0|=1+1|10.5|3|4||0] 5[1|A>7:2|9||||1]");
    expect_text(cells, "34[30||||||30]");
}

TEST(a_workbooks_escapes_are_read) {
    const char *sheet = "<row><c t='s'><v>0</v></c></row>";
    expect_text(read_file(workbook_with(sheet, "a_x001b__x00E9__x4E00__x005F_x0041__x000D_", 0)),
                "[a\x1Bé一_x0041_]");
    const char *no_characters = "_x0000_ _xD800_ _x41_ _x+041_ _x0041";
    expect_text(read_file(workbook_with(sheet, no_characters, 0)), no_characters);
}

TEST(a_title_of_any_length_or_bytes_makes_a_workbook) {
    json_t *ledgers = parsed(text_of("[%s]", dumped(at(small_reply(), "/ledger")))), *titles = parsed("[]");
    json_array_append_new(titles, json_string_nocheck(padded("\xFF\x01", "一", 40000, "")));
    Text out = {0};
    assert_true(workbook_of_ledgers(&out, ledgers, titles));
    expect_text(read_file((Bytes){keep(out.bytes, free), out.size}), "1[||\uFFFD\x01一一");
}
