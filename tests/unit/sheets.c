/* Reading users' files as cells. */
#include "support/ask.h"
#include "support/files.h"

#define BYTES(literal) ((Bytes){literal, sizeof(literal) - 1})

static void expect_cells(const char *text, const char *cells) {
    assert_string_equal(strchr(cells_in((Bytes){text, strlen(text)}), '.') + 2, cells);
}

TEST(base64_may_have_spaces_but_no_strays) {
    expect_text(cells_in_base64("MSwy\r\n CjMsNA==\n"), "1[1|2] 2[3|4]");
    expect_text(cells_in_base64("1,2"), "not base64");
    expect_text(cells_in_base64("MSwyC"), "not base64");
}

TEST(base64_may_have_either_alphabet_and_any_padding) {
    for (const char *const *text = NAMES("fn5+Pz8/MQ==", "fn5-Pz8_MQ", "fn5-Pz8/MQ=", "fn5+Pz8_MR= ==\n");
         *text; text++) {
        expect_text(cells_in_base64(*text), "1[~~~???1]");
    }
    expect_text(cells_in_base64("MQ==MQ=="), "not base64");
    expect_text(cells_in_base64("MSwy=MQ"), "not base64");
}

TEST(encodings_are_found) {
    expect_text(cells_in(BYTES("\xEF\xBB\xBF晴,1\r\n2,3\r4,5")), "UTF-8 text. 1[晴|1] 2[2|3] 3[4|5]");
    expect_text(cells_in(BYTES("\xC7\xE7\xA3\xAC\xB8\xDF")), "GB2312 text. 1[晴|高]");
    expect_text(cells_in(BYTES("\xFF\xFE\x74\x66\t\0x\0")), "UTF-16 text. 1[晴|x]");
    expect_text(cells_in(BYTES("\xFE\xFF\x66\x74\0\t\0x")), "1[晴|x]");
    expect_text(cells_in(BYTES("x\0,\0y\0")), "Name its encoding");
    expect_text(cells_in(BYTES("Z\xFCrich,Gen\xE8ve")), "windows-1252");
    assert_string_equal(cells_in(BYTES("")), "The file was read as UTF-8 text.");
}

TEST(binary_files_are_refused) {
    expect_text(cells_in(BYTES("\xD0\xCF\x11\xE0\xA1\xB1")), "old .xls");
    expect_text(cells_in(BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR")), "not text");
    expect_text(cells_in(BYTES("PK\3\4 cut short")), "damaged");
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
    expect_cells("1,\"old\" road\n2,5\" pipe\n3,\"new\"", "1[1|\"old\" road] 2[2|5\" pipe] 3[3|new]");
    expect_text(cells_in(BYTES("1,2\n3,\"4\n5,6")), "line 2 is never closed");
}

/* A workbook whose tabs are an empty sheet, this one and another, against the order of their names. */
static const char *read_worksheet(const char *xml) {
    const char *links = "<r><Relationship Id='a' Type='/worksheet' Target='1.xml'/>"
                        "<Relationship Id='b' Type='/worksheet' Target='/xl/2.xml'/>"
                        "<Relationship Id='c' Type='/worksheet' Target='3.xml'/>"
                        "<Relationship Id='d' Type='/sharedStrings' Target='s.xml'/></r>";
    return cells_in(zipped(NAMES(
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
    const char *allowed = cells_in(at_limit), *refused = cells_in(past);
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

TEST(a_workbooks_escapes_are_read) {
    const char *sheet = "<row><c t='s'><v>0</v></c></row>";
    expect_text(cells_in(workbook_with(sheet, "a_x001b__x00E9__x4E00__x005F_x0041__x000D_", 0)),
                "[a\x1Bé一_x0041_]");
    const char *no_characters = "_x0000_ _xD800_ _x41_ _x+041_ _x0041";
    expect_text(cells_in(workbook_with(sheet, no_characters, 0)), no_characters);
}
