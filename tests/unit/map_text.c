/* Map files in the layouts that people save. */
#include "support/ask.h"

static const json_t *solve_text(const char *text, const char *keys) {
    return ask("solve", "{'map': {'text': '%s'%s}, 'weather': 'hot hot hot hot'}", text, keys);
}

#define ENDS ", 'start': 1, 'end': 4"

TEST(every_layout_gives_the_same_map) {
    static const char *const texts[] = {
        "1,2\\n2,3\\n2,4",
        "Level 1\\r\\nfrom;to\\r\\n1;2\\r\\n\\r\\n2;3\\r\\n2.0;4",
        "1-2\\n2 -> 3\\n2--4",
        "# roads\\n1,2 # old\\n2,3\\n2,4\\n(3 rows)",
        "edge,from,to\\n1,1,2\\n2,2,3\\n3,2,4",
        "Adjacency matrix of ours\\n0 1 0 0\\n1 0 1 1\\n0 1 0 0\\n0 1 0 0",
        "1 2 1\\n2 3 1\\n2 4 1",
        "1: 2\\n2: 1, 3, 4\\n3: 2\\n4: 2",
        "1 2 -1\\n2 1 3 4 -1\\n3 2 -1\\n4 2 -1",
        "id,next\\n1,[2]\\n2,[1,3,4]\\n3,[2]\\n4,[2]",
        "start 2\\nplain 1 3 4\\nplain 2\\nend 2",
        "0 1 0 0\\n1 0 1 1\\n0 1 0 0\\n0 1 0 0",
        "[[0,1.0e+00,D,D],\\n[1,0,1,1],\\n[Inf,1,0,D],\\n[D,1,D,0]]",
        ",1,2,3,4\\n1,,1,,\\n2,,,1,1\\n3,,,,\\n4,,,,",
        "0\\n1 0\\n0 1 0\\n0 1 0 0",
        "0 1 0 0\\n0 1 1\\n0 0\\n0",
        ",1,,\\n1,,1,1\\n,1,,\\n,1,,",
        "1 2 3 4\\n0 1 0 0\\n1 0 1 1\\n0 1 0 0\\n0 1 0 0",
        "1 0 1 0 0\\n2 1 0 1 1\\n3 0 1 0 0\\n4 0 1 0 0",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const json_t *reply = solve_text(texts[i], ENDS);
        expect(reply, "{'strategy': {'route': [1, 2, 4]}, 'warnings': [{'code': 'read_as'}]}");
        expect_text(string_at(reply, "/warnings/0/message"), "4 regions");
    }
}

TEST(roles_are_words_and_the_request_wins) {
    const char *text = "1,2,起点\\n2,1 3,\\n3,2,End";
    expect(solve_text(text, ""), "{'strategy': {'route': [1, 2, 3]}}");
    expect(solve_text(text, ", 'end': 2"), "{'strategy': {'route': [1, 2]}}");
    expect(solve_text("start: 3\\nend: 2\\n1,2\\n2,3", ""), "{'strategy': {'route': [3, 2]}}");
    const char *coded = "1,2,4\\n2,1 3,\\n3,2 4,\\n4,,1";
    expect_problem(solve_text(coded, ENDS), "ambiguous", "/map/mines");
    expect(solve_text(coded, ENDS ", 'mines': []"),
           "{'strategy': {'route': [1, 2, 3, 4]}, 'warnings': [{'code': 'one_way_border'}, {'code': "
           "'role_codes'}, {'code': 'read_as'}]}");
    expect(ask("routes", "{'map': {'text': '%s'" ENDS "}}", coded), "{'distance': 3}");
}

TEST(doubtful_files_are_refused) {
    expect_problem(solve_text("1 2 3\\n2 4 2", ENDS), "ambiguous", "/map/text");
    expect(solve_text("1 2 3\\n2 4 2", ENDS ", 'format': 'neighbours'"), "{'arrival_day': 2}");
    expect_problem(solve_text("1,2\\n2,3x\\n3,4", ENDS), "ambiguous", "/map/text");
    expect_problem(solve_text("0 1 0 0\\n1 0 1\\n0 1 0 1\\n0 0 1 0", ENDS), "bad_value", "/map/text");
}

TEST(rows_may_share_a_line_or_be_numbered) {
    static const char *const texts[] = {"[[1, 2], [2, 3], [2, 4]]", "[1 2; 2 3; 2 4]",
                                        ",from,to\\n0,1,2\\n1,2,3\\n2,2,4"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect(solve_text(texts[i], ENDS), "{'strategy': {'route': [1, 2, 4]}, 'arrival_day': 2}");
    expect_problem(solve_text("1-2, 2-3, 3-4", ENDS), "bad_value", "/map/text");
}

TEST(damaged_cells_are_not_passed_over) {
    expect_problem(solve_text("1,2\\n#N/A,3\\n3,4", ENDS), "bad_value", "/map/text");
    expect_problem(solve_text("1,2\\n,1 3 4\\n3,2\\n4,2", ENDS), "bad_value", "/map/text");
}

TEST(a_large_entry_is_a_length_unless_it_stands_for_infinity) {
    static const struct {
        const char *text;
        int distance;
    } cases[] = {{"0,1500,700\\n1500,0,900\\n700,900,0", 1500},
                 {"0,1500,7000\\n1500,0,9000\\n7000,9000,0", 1500},
                 {"0,999,700\\n999,0,900\\n700,900,0", 1600},
                 {"0,1e6,7000\\n1e6,0,9000\\n7000,9000,0", 16000},
                 {"0,1000,1\\n65535,0,2\\n1,2,0", 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const json_t *reply = ask("routes", "{'map': {'text': '%s'}, 'from': 1, 'to': 2}", cases[i].text);
        expect(reply, "{'distance': %d}", cases[i].distance);
        assert_int_equal(strstr(string_at(reply, "/warnings/0/message"), "is no border") != NULL, i >= 2);
    }
}

TEST(a_header_gives_the_order_of_an_edge_lists_columns) {
    static const char *const texts[] = {"length,to,from\\n1,2,1\\n3,4,2", "length from to\\n1 1 2\\n3 2 4",
                                        "note;from;to;days;year\\nold road;1;2;1;1999\\n;2;4;3;2001",
                                        "id,source,target,km\\n7,1,2,1\\n8,2,4,3"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect(ask("routes", "{'map': {'text': '%s'}, 'from': 1, 'to': 4}", texts[i]),
               "{'distance': 4, 'routes': [[1, 2, 4]]}");
    expect_problem(solve_text("length,to,from\\n1,2,1\\n3,,2", ENDS), "bad_value", "/map/text");
}

TEST(a_point_between_semicolons_may_group_thousands) {
    static const char request[] = "{'map': {'text': '%s'}, 'from': 1, 'to': 3}";
    expect_problem(ask("routes", request, "from;to;length\\n1;2;1.500\\n2;3;700"), "ambiguous", "/map/text");
    expect(ask("routes", request, "from;to;length\\n1;2;1.500\\n2;3;0.500"), "{'distance': 2}");
    expect(ask("routes", request, "from,to,length\\n1,2,1.500\\n2,3,700"), "{'distance': 701.5}");
}

TEST(names_may_hold_spaces_and_apostrophes) {
    static const char *const texts[] = {
        "North Point,Old Mine\\nOld Mine,Camp 2\\nOld Mine,King’s Well",
        "Desert map\\nfrom place;to place;length km\\nNorth Point; Old Mine;1\\nOld  Mine;Camp 2;1\\nKing’s "
        "Well;Old Mine;1",
        "Our desert,\\n,\\nNorth Point,Old Mine\\nOld Mine,Camp 2\\nOld Mine,King’s Well",
        "Details,,Values\\nlength,to,from\\n1,North Point,Old Mine\\n1,Old Mine,Camp 2\\n1,Old Mine,King’s "
        "Well",
        "Places,,Size\\nfrom,to,length\\nNorth Point,Old Mine,1\\nOld Mine,Camp 2,1\\nOld Mine,King’s Well,1",
        "North Point - Old Mine\\nOld Mine - Camp 2\\nOld Mine - King’s Well",
        "North Point: Old Mine\\nOld Mine: North Point, Camp 2, King’s Well\\nCamp 2: Old Mine\\nKing’s "
        "Well: Old Mine",
        "\\tNorth Point\\tOld Mine\\tCamp 2\\tKing’s Well\\nNorth Point\\t0\\t1\\t0\\t0\\nOld "
        "Mine\\t1\\t0\\t1\\t1\\n"
        "Camp 2\\t0\\t1\\t0\\t0\\nKing’s Well\\t0\\t1\\t0\\t0",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const json_t *reply = solve_text(texts[i], ", 'start': 'North Point', 'end': 'King’s Well'");
        expect(reply, "{'strategy': {'route': ['North Point', 'Old Mine', 'King’s Well']},"
                      "'warnings': [{'code': 'read_as'}]}");
        expect_text(string_at(reply, "/warnings/0/message"), "4 regions");
    }
}

TEST(spaces_still_divide_names_that_stand_alone_elsewhere) {
    static const char *const texts[] = {
        "Camp,Well\\nWell,Camp Dune Port\\nDune,Well\\nPort,Well",
        "Camp,Well 1\\nWell,Dune 1\\nWell,Port 1",
        "Camp Well,1\\nWell Dune,1\\nWell Port,1",
        ("Camp Well Dune Port\\nCamp: Inf 1 Inf Inf\\nWell: 1 Inf 1 1\\n"
         "Dune: Inf 1 Inf Inf\\nPort: Inf 1 Inf Inf"),
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const json_t *reply = solve_text(texts[i], ", 'start': 'Camp', 'end': 'Port'");
        expect(reply, "{'strategy': {'route': ['Camp', 'Well', 'Port']}}");
        expect_text(string_at(reply, "/warnings/0/message"), "4 regions");
    }
}

TEST(names_that_look_alike_get_a_warning) {
    const json_t *reply =
        solve_text("Camp,Well\\nWELL,Port\\nCamp,Port.\\nCamp,Port", ", 'start': 'Camp', 'end': 'Port'");
    expect(reply, "{'warnings': [{'code': 'like_names'}, {'code': 'like_names'}, {'code': 'read_as'}]}");
    expect_text(string_at(reply, "/warnings/0/message"), "Well and WELL");
    expect_text(string_at(reply, "/warnings/1/message"), "Port and Port.");
}

TEST(how_a_file_was_read_is_told_in_chinese) {
    const json_t *reply =
        ask("solve", "{'map': {'text': 'from,to\\n1,2\\n2,4'" ENDS "}, 'weather': 'hot hot', "
                     "'options': {'language': 'zh'}}");
    expect_text(dumped(at(reply, "/warnings")),
                "地图按边表读入，共 3 个区域。 文件按 UTF-8 文本读入。 已跳过到第 1 行为止的标题和表头。");
}

static const json_t *route_in(const char *text, const char *from, const char *to) {
    json_t *request = parsed(text_of("{\"map\": {}, \"from\": \"%s\", \"to\": \"%s\"}", from, to));
    json_object_set_new(json_object_get(request, "map"), "text", json_string(text));
    return ask_json("routes", request);
}

TEST(literals_and_headers_give_their_lengths) {
    static const char *const texts[] = {
        ("import numpy as np\nG = np.array([[0, 2, np.inf],\n [2, 0, 3], # x\n [float('inf'), 3, 0]], "
         "dtype=float)"),
        "int g[3][3] = {\n{0,2,0}, // a\n{2,0,3},\n{0,3,0}};",
        "G = [0 2 0\n2 0 3\n0 3 0]; % x",
        "G = [0,2,0; ...\n2,0,3; ...\n0,3,0];",
        "Level 1\n[[0,2,0],[2,0,3],[0,3,0]]",
        "[(1,2,2),(2,3,3)]",
        "Inf,2,0\n2,Inf,3\n0,3,Inf",
        "\"Region id\",\"Next region\",\"Days\"\n1,2,2\n2,3,3",
        "[(1,2,{'weight':2}),(2,3,{'weight':3})]",
        "{(1,2):2,(2,3):3}",
        "graph = {'1': {'2': {'weight': 2}}, '2': {'3': {'weight': 3}}, '3': {}}",
        "{1:[(2,2)],2:[(3,3)],3:[]}",
        "city1,city2,Distance (km)\n1,2,2\n2,3,3",
        "1;2;1,5\n2;3;3,5",
        "0;1,5;0\n1,5;0;3,5\n0;3,5;0",
        "V1,V2,V3\n1,2,2\n2,3,3",
        "road,from,to,minutes,lanes\n66,1,2,2,4\n12,2,3,3,2\n2 rows in set (0.00 sec)",
        "Map 2, 2020\nNon-directed graph\n2-1 2\n3-2 3",
        "from;to;length\n1;2;1,5\n2;3;3,5",
        "Source\tTarget\tType\tId\tLabel\tWeight\n1\t2\tUndirected\t0\t\t2.0\n2\t3\tUndirected\t1\t\t3",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect(route_in(texts[i], "1", "3"), "{'distance': 5, 'routes': [[1, 2, 3]]}");
}

TEST(a_quoted_cell_is_one_name_unless_it_lists_regions) {
    expect(route_in("A,\"B, East\"\n\"B, East\",C", "A", "C"), "{'routes': [['A', 'B, East', 'C']]}");
    expect(route_in("A,Well (2)\nWell (2),C", "A", "C"), "{'routes': [['A', 'Well (2)', 'C']]}");
    expect(route_in("A,\"B\"\nB,\"A, C\"\nC,\"B\"", "A", "C"), "{'routes': [['A', 'B', 'C']]}");
    expect(route_in("A: [Old Mine]\nOld Mine: [A, C]\nC: [Old Mine]", "A", "C"), "{'distance': 2}");
}

TEST(an_unclear_length_names_its_line) {
    static const char *const texts[] = {"A,B,3\nB,C,\nA,C,9",        "A;B;2\nB;C;1,500",
                                        "from,to,length\nA,C,1,200", "from,to,length\nA,C,n/a",
                                        "A: B\nB: A 5, C 7\nC: B",   "# edges\nedges = [(1,2),(2,3)] * 2"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect_text(string_at(route_in(texts[i], "A", "C"), "/detail"), "Line 2");
}

TEST(a_matrix_is_told_from_a_list_of_its_size) {
    expect(route_in("A,B,1\nB,C,1\nC,D,1", "A", "D"), "{'distance': 3}");
    expect(route_in("V1,V2,V3\n0,1,0\n1,0,1\n0,1,0", "V1", "V3"), "{'distance': 2}");
    expect(route_in("\"Old Mine\" \"Dry Well\" 3\n\"Dry Well\" Camp 4", "Old Mine", "Camp"),
           "{'distance': 7}");
}

TEST(a_name_may_look_like_a_comment) {
    expect(route_in("from,to\n#7,Camp\n#7,Port\n#Camp,Port", "Camp", "Port"), "{'distance': 2}");
    expect(route_in("1,2\n#1,3\n2,3", "1", "3"), "{'distance': 2}");
}

TEST(a_role_word_may_be_a_region) {
    expect(route_in("Gate: Map Room, Dune\nMap Room: Dune", "Gate", "Dune"), "{'distance': 1}");
    expect(route_in("A: Mine\nMine: A, C\nC: Mine", "A", "C"), "{'routes': [['A', 'Mine', 'C']]}");
    expect(solve_text("A: B\\nB: A, C\\nC: B\\nstart: A\\nend: C", ""),
           "{'strategy': {'route': ['A', 'B', 'C']}}");
}

TEST(an_encoding_may_be_named) {
    static const char request[] = "{'map': {'text_base64': 'QSzp'}, 'from': 'A', 'to': 'é', 'options': {%s}}";
    expect(ask("routes", request, "\"encoding\": \"windows-1252\""), "{'distance': 1}");
    expect_problem(ask("routes", request, ""), "bad_value", "/map/text_base64");
    expect_problem(ask("routes", request, "\"encoding\": \"UTF-8//IGNORE\""), "unsupported",
                   "/options/encoding");
}

TEST(a_literal_may_have_titles_and_role_lines) {
    static const char *const texts[] = {
        "[[1,2],[2,3],[2,4]]\\nstart: 1\\nend: 4",
        "[(1,2),(2,3),(2,4)]\\nstart 1\\nend 4\\n",
        "[[1,2],[2,3],[2,4]]\\nstart = 1\\nend = 4\\nvillages = [3]",
        "villages: [3]\\nstart: 1\\n[[1,2],[2,3],[2,4]]\\nend: 4",
        "Map (level 1)\\n[[1,2],[2,3],[2,4]]\\n起点：1\\n终点：4",
        "Level 1\\nG = [0 1 0 0;1 0 1 1;0 1 0 0;0 1 0 0];\\nstart: 1\\nend: 4"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect(solve_text(texts[i], ""), "{'strategy': {'route': [1, 2, 4]}}");
}

TEST(a_border_that_is_said_to_be_directed_is_one_way) {
    static const char *const texts[] = {
        "Source,Target,Type\nA,B,Directed\nB,C,Directed\nC,A,Directed",
        "from,to,oneway\nA,B,yes\nC,B,-1\nC,A,1",
        "from,to,two-way\nA,B,no\nB,C,TRUE\nC,A,false",
        "起点,终点,方向\nA,B,单向\nB,C,双向\nC,A,单向",
        "from,to,road\nA,B,sand\nB,C,sand\nC,A,one-way",
        "source,target,cost,reverse_cost\nA,B,1,1\nB,C,1,1\nA,C,-1,1",
        "A -> B\nB <-> C\nA <- C",
        "A->B\nB->A\nB->C\nC->A",
        "A → B, D\nB → C\nC → A, B\nD → A",
        "# Directed graph: roads\nA B\nB C\nC A",
        "A,->,B\nB,->,C\nC,->,A",
        "A B\nB C\nC A # one way",
        "from,to,note\nA,B,\nB,C,\nC,A,one way",
        "Directed graph\nA,B\nB,C\nC,A",
        "[('A','B',{'oneway':False}),('B','C',{'oneway':False}),('C','A',{'oneway':True})]"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        expect(route_in(texts[i], "A", "C"), "{'routes': [['A', 'B', 'C']]}");
        expect(route_in(texts[i], "C", "A"), "{'distance': 1}");
    }
}

TEST(a_border_may_have_another_length_from_its_far_end) {
    static const char *const texts[] = {
        "source,target,cost,reverse_cost\nA,B,4,5\nB,C,1,1", "A -> B: 4\nB -> A: 5\nB -> C: 1",
        "from,to,length\nA,B,4\nB,A,5\nB,C,1", ",A,B,C\nA,0,4,0\nB,5,0,1\nC,0,1,0"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        expect(route_in(texts[i], "B", "A"), "{'distance': 5}");
        const json_t *reply = route_in(texts[i], "A", "B");
        expect(reply, "{'distance': 4}");
        /* Where nothing says that the file has directions, it may be a slip. */
        assert_int_equal(strstr(dumped(reply), "two_lengths") != NULL, i >= 2);
    }
}

TEST(what_could_change_the_map_is_refused_by_its_cell) {
    static const char *const cases[][2] = {
        {"1 -> 2: 4\n1 -> 2: 5\n2 -> 3: 1", "5 on line 2, and 4 on line 1"},
        {"from,to,distance,days\n1,2,40,2\n2,3,9,1", "Line 2 has \"2\" under \"days\""},
        {"from,to,rating\n1,2,2\n2,3,1", "--length-column"},
        {"from,to,status\n1,2,open\n2,3,flooded", "Line 3 has \"flooded\""},
        {"from,to,weight limit\n1,2,20\n2,3,50", "Line 2 has \"20\""},
        {"from,to,signs\n1,2,none\n2,3,one-way only", "Line 3 has \"one-way only\""},
        {"from,to,status\n1,2,open\n2,3,closed", "Line 3 has \"closed\""},
        {"from,to,via\nA,B,C\nB,C,", "Line 2 has \"C\""},
        {"Source,Target,Type\n1,2,Gerichtet", "\"Gerichtet\""},
        {"from,to\nA,B\nfrom,to\nB,C", "Line 3 repeats the header"},
        {"from,to,note\n1,2,\"\n2,3,\"\n1,3,", "quote on line 2"},
        {"from,to\n1,2\n2,NaN\n2,3", "Line 3 has \"NaN\""},
        {"id,neighbour,kind\n1,2,3\n2,4,3\n3,4,1", "From line 2"},
        {"from,to,Einbahn\n1,2,nein\n2,3,ja", "under \"Einbahn\""},
        {"from,to,length,unit\n1,2,2,km\n2,3,500,m", "Line 3 has \"m\""},
        {"# source target rating\n1 2 5\n1 3 4", "under \"rating\""},
        {"1,2,,4,5\n2,3,,5,6\n3,4,,6,7", "second list"},
        {"1 2\n2 3\n3 4 5\n4 5\n2 6", "Line 3 has a length"},
        {"dbr:Paris dbr:Lyon\ndbr:Lyon dbr:Nice", "colon"},
        {"Creator \"igraph\"\ngraph\n[\nnode\n[\nid 1\n]\n]", "GML"},
        {"1,2,\n2,,5\n2,3,", "Line 2 lacks"},
        {"1: 2 5, 3 4\n2: 1 5\n3: 1 4", "Line 1 has different marks"},
        {"1: 2(5), 3(4)\n2: 1(5)\n3: 1(4)", "Line 1 has different marks"},
        {"1->2->3\n1->3->4", "Line 1"},
        {"The mines are at 2 and 3\n1,2\n2,3", "Line 1"},
        {"0,D,1\nD,0,l\n1,1,0", "Line 2 has \"l\""},
        {"0,1,2,3,4\n1,0,1,2,3\n2,1,0,1,2\n3,2,1,0,1\n4,3,2,1,0", "labels or its first row"},
        {"0 1 0 0 1\n1 0 1 0 0\n0 1 0 1 0\n0 0 1 0 1", "4 rows, and line 1 has 5"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_text(string_at(route_in(cases[i][0], "1", "3"), "/detail"), cases[i][1]);
}

TEST(an_option_names_the_column_of_lengths) {
    static const char request[] = "{'map': {'text': 'from,to,km,days\\n1,2,40,2\\n2,3,9,1', 'length_column': "
                                  "'%s'}, 'from': 1, 'to': 3}";
    expect(ask("routes", request, "Days"), "{'distance': 3}");
    expect(ask("routes", request, "km"), "{'distance': 49}");
    expect_problem(ask("routes", request, "miles"), "bad_value", "/map/length_column");
}

TEST(regions_may_count_from_0) {
    expect(route_in("0,1\n1,2\n2,3", "1", "3"),
           "{'warnings': [{'code': 'header_or_data'}, {'code': 'read_as'}]}");
    expect(route_in("0,1\n1,2\n0,3", "1", "3"), "{'warnings': [{'code': 'read_as'}]}");
    expect(route_in("[[1],[0,2],[1]]", "0", "2"), "{'routes': [[0, 1, 2]]}");
}
