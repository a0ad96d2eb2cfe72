/* A reply's tables, for spreadsheets and papers. */
#include "report/write.h"
#include "support/ask.h"
#include "support/files.h"
#include "write/formats.h"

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
    expect_text(cells_in((Bytes){keep(one.bytes, free), one.size}), "load] 2[0|||=1+1|||||||||10.5|3|4|]");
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
    const char *cells = cells_in((Bytes){out.bytes, out.size});
    expect_text(cells, "1[||第一关] 3[日期|所在区域|剩余资金数|剩余水量|剩余食物量||日期|");
    expect_text(cells, "4[0|=1+1|10.5|3|4||0] 5[1|A>7:2|9||||1]");
    expect_text(cells, "34[30||||||30]");
}

TEST(a_title_of_any_length_or_bytes_makes_a_workbook) {
    json_t *ledgers = parsed(text_of("[%s]", dumped(at(small_reply(), "/ledger")))), *titles = parsed("[]");
    json_array_append_new(titles, json_string_nocheck(padded("\xFF\x01", "一", 40000, "")));
    Text out = {0};
    assert_true(workbook_of_ledgers(&out, ledgers, titles));
    expect_text(cells_in((Bytes){keep(out.bytes, free), out.size}), "1[||\uFFFD\x01一一");
}
