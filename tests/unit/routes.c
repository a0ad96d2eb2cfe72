/* Richer maps, /routes and /tactics, against brute force. */
#include "support/ask.h"
#include "support/levels.h"

enum { MOST = 8 };

typedef struct {
    int regions;
    double length[MOST][MOST]; /* 0 for no border */
    const char *map;
} Small;

/* Closes one direction of some borders, and gives the list for one_way. */
static const char *close_some(Dice *dice, Small *small) {
    const char *list = "";
    for (int a = 0; a < small->regions; a++)
        for (int b = 0; b < small->regions; b++) {
            if (small->length[a][b] == 0 || small->length[b][a] == 0 || roll(dice, 0, 2)) continue;
            small->length[b][a] = 0;
            list = text_of("%s%s[%d, %d]", list, *list ? ", " : "", a + 1, b + 1);
        }
    return list;
}

static Small small_map(Dice *dice) {
    Small small = {roll(dice, 2, MOST), .map = ""};
    int longest = roll(dice, 1, 4);
    for (int a = 0; a < small.regions; a++)
        for (int b = 0; b < a; b++)
            small.length[a][b] = small.length[b][a] = roll(dice, 0, 1) * roll(dice, 1, longest) / 10.0;
    for (int i = 0; i < small.regions * small.regions; i++)
        small.map = text_of("%s%s%g", small.map,
                            !i                  ? "'map': {'matrix': [["
                            : i % small.regions ? ","
                                                : "],[",
                            small.length[i / small.regions][i % small.regions]);
    small.map =
        text_of("%s]], 'one_way': [%s]}", small.map, roll(dice, 0, 1) ? close_some(dice, &small) : "");
    return small;
}

typedef struct {
    double distance;
    int count, through[MOST];
    const char *routes;
} Shortest;

/* Every simple path, in order. */
static void walk(const Small *small, int at, int to, unsigned passed, double distance, const char *route,
                 Shortest *best) {
    passed |= 1U << at;
    if (at == to && distance < best->distance - 1e-9) *best = (Shortest){distance, .routes = ""};
    if (at == to && distance < best->distance + 1e-9) {
        best->routes = text_of("%s%s[%s]", best->routes, best->count ? "," : "", route);
        best->count++;
        for (int i = 0; i < small->regions; i++) best->through[i] += (int)(passed >> i & 1);
    }
    for (int next = 0; at != to && next < small->regions; next++)
        if (small->length[at][next] > 0 && !(passed >> next & 1))
            walk(small, next, to, passed, distance + small->length[at][next],
                 text_of("%s,%d", route, next + 1), best);
}

static Shortest shortest(const Small *small, int from, int to, unsigned lost) {
    Shortest best = {INFINITY, .routes = ""};
    walk(small, from, to, lost, 0, text_of("%d", from + 1), &best);
    return best;
}

TEST(routes_are_all_the_shortest_simple_paths) {
    for (int seed = 0; seed < scaled(300); seed++) {
        Dice dice = {seed};
        Small small = small_map(&dice);
        int last = small.regions - 1, stop = roll(&dice, 0, last);
        Shortest direct = shortest(&small, 0, last, 0), first = shortest(&small, 0, stop, 0),
                 second = shortest(&small, stop, last, 0);
        const json_t *reply = ask("routes", "{%s, 'from': 1, 'to': %d, 'limit': 99}", small.map, last + 1);
        expect(reply, "{'count': %d, 'routes': [%s], 'distance': %s}", direct.count, direct.routes,
               direct.count ? text_of("%g", direct.distance) : "null");
        reply = ask("routes", "{%s, 'from': 1, 'to': %d, 'via': [%d], 'limit': 999}", small.map, last + 1,
                    stop + 1);
        expect(reply, "{'count': %d}", first.count * second.count);
        assert_int_equal(json_array_size(at(reply, "/routes")), first.count * second.count);
    }
}

static void expect_least_cut(const Small *small, const json_t *cut) {
    int last = small->regions - 1, least = MOST;
    unsigned given = 0;
    for (unsigned lost = 0; lost < 1U << last; lost += 2)
        if (__builtin_popcount(lost) < least && !shortest(small, 0, last, lost).count)
            least = __builtin_popcount(lost);
    assert_int_equal(json_is_null(cut), least == MOST);
    if (json_is_null(cut)) return;
    for (size_t i = 0; i < json_array_size(cut); i++)
        given |= 1U << (json_integer_value(json_array_get(cut, i)) - 1);
    assert_int_equal(json_array_size(cut), least);
    assert_int_equal(shortest(small, 0, last, given).count, 0);
}

TEST(the_cut_and_betweenness_match_their_definitions) {
    for (int seed = 0; seed < scaled(200); seed++) {
        Small small = small_map(&(Dice){seed});
        const json_t *reply = ask("tactics", "{%s, 'from': [1], 'to': [%d]}", small.map, small.regions);
        expect_least_cut(&small, at(reply, "/cut"));
        double values[MOST] = {0};
        for (int a = 0; a < small.regions; a++)
            for (int b = 0; b < small.regions; b++) {
                Shortest best = shortest(&small, a, b, 0);
                for (int i = 0; i < small.regions && best.count; i++)
                    values[i] += i == a || i == b ? 0 : (double)best.through[i] / best.count / 2;
            }
        for (int i = 0; i < small.regions; i++)
            expect_near(number_at(reply, text_of("/betweenness/%d/value", i)), values[i], 1e-9);
    }
}

TEST(runners_and_a_zones_border_obey_one_way) {
    const char *map = "'map': {'edges': [[1, 2], [2, 3]], 'one_way': [[1, 2], [3, 1]]}";
    expect(ask("tactics", "{%s, 'zone': [1, 2], 'runners': [{'route': [3, 1, 2]}]}", map),
           "{'border': [2], 'timeline': [{}, {}, {'time': 2}]}");
    expect_problem(ask("tactics", "{%s, 'runners': [{'route': [3, 2, 1]}]}", map), "bad_value",
                   "/runners/0/route/2");
}

TEST(a_king_cuts_corners_unless_told_not_to) {
    const char *request = "{'map': {'grid': {'cells': [%s], 'moves': '%s'%s}}, 'from': %d, 'to': %d}";
    const char *strict = ", 'cut_corners': false";
    expect(ask("routes", request, "'10', '01'", "king", "", 1, 4), "{'distance': 1}");
    expect(ask("routes", request, "'10', '01'", "king", strict, 1, 4), "{'distance': null}");
    expect(ask("routes", request, "'11', '01'", "king", strict, 1, 4), "{'routes': [[1, 2, 4]]}");
    expect(ask("routes", request, "'10', '11'", "king", strict, 1, 4), "{'routes': [[1, 3, 4]]}");
    expect(ask("routes", request, "'01', '11'", "king", strict, 2, 3), "{'routes': [[2, 4, 3]]}");
    expect(ask("routes", request, "'11', '10'", "king", strict, 2, 3), "{'routes': [[2, 1, 3]]}");
    expect(ask("routes", request, "'11', '11'", "king", strict, 2, 3), "{'distance': 1}");
    expect(ask("routes", request, "'11', '11'", "orthogonal", strict, 2, 3), "{'distance': 2}");
    expect_problem(ask("routes", request, "'11', '11'", "knight", strict, 2, 3), "bad_value",
                   "/map/grid/cut_corners");
}

/* On a line of unit borders, with whole start times, two runners can be together only at half times. */
TEST(runners_meet_exactly_when_they_are_in_one_spot) {
    for (int seed = 0; seed < scaled(200); seed++) {
        Dice dice = {seed};
        int spots[2][40] = {0}, meetings = 0;
        const char *runners[2];
        for (int who = 0; who < 2; who++) {
            int start = roll(&dice, 0, 3), region = roll(&dice, 1, 3);
            runners[who] = text_of("'start': %d, 'route': [%d", start, region);
            spots[who][2 * start] = 2 * region;
            for (int time = start + 1; time < 12; time++) {
                region += region == 2 ? 2 * roll(&dice, 0, 1) - 1 : 2 - region;
                spots[who][2 * time - 1] =
                    100 * (region < spots[who][2 * time - 2] / 2) + region + spots[who][2 * time - 2] / 2;
                spots[who][2 * time] = 2 * region;
                runners[who] = text_of("%s, %d", runners[who], region);
            }
        }
        const json_t *events =
            at(ask("tactics", "{'map': {'edges': [[1, 2], [2, 3]]}, 'runners': [{%s]}, {%s]}]}", runners[0],
                   runners[1]),
               "/timeline");
        for (int half = 0; half < 40; half++)
            meetings += spots[0][half] && (half % 2 ? abs(spots[0][half] - spots[1][half]) == 100
                                                    : spots[0][half] == spots[1][half]);
        for (size_t i = 0; i < json_array_size(events); i++)
            meetings -= strcmp(string_at(json_array_get(events, i), "/kind"), "meeting") == 0;
        assert_int_equal(meetings, 0);
    }
}

TEST(ties_in_the_timeline_have_a_fixed_order) {
    expect(ask("tactics",
               "{'map': {'edges': [[1, 2, 0.1], [2, 3, 0.2], [3, 4, 2]]}, 'zone': [1, 2, 3], 'runners': "
               "[{'name': 'red', 'route': [1, 2, 3, 4]}, {'route': [3], 'start': 0.3}, {'route': [4, 3], "
               "'start': 1}]}"),
           "{'cut': null, 'touching': false, 'border': [3], 'timeline': [{}, {}, {'time': 0.3, 'runners': "
           "['red']}, {'time': 0.3, 'runners': [2]}, "
           "{'kind': 'meeting', 'region': 3, 'runners': ['red', 2]}, {'time': 1}, {'time': 1.65, 'region': "
           "3, 'toward': 4}, {'time': 2.3}, {'time': 3}]}");
    expect_problem(ask("tactics", "{'level': 1, 'runners': [{'route': [1, 27]}]}"), "bad_value",
                   "/runners/0/route/1");
    expect(ask("tactics", "{'level': 1, 'to': 2}"),
           "{'cut': null, 'touching': true, 'warnings': [{'code': 'touching'}]}");
}

TEST(grids_have_blocked_cells_and_other_moves) {
    expect(
        ask("routes", "{'map': {'grid': {'rows': 8, 'columns': 8, 'moves': 'knight'}}, 'from': 1, 'to': 64}"),
        "{'distance': 6, 'count': 108}");
    expect(ask("routes", "{'map': {'grid': {'cells': ['111', '101', '111'], 'moves': 'king'}}, 'from': 1, "
                         "'to': 9, 'lengths': 'positions'}"),
           "{'distance': 3.41421356237, 'routes': [[1, 2, 6, 9], [1, 4, 8, 9]]}");
    expect_problem(ask("routes", "{'map': {'grid': {'cells': ['101']}}, 'from': 1, 'to': 2}"), "bad_value",
                   "/to");
    expect_problem(ask("routes", "{'map': {'edges': [[1, 2]]}, 'from': 1, 'to': 2, 'lengths': 'positions'}"),
                   "bad_value", "/map/positions");
}

TEST(huge_counts_are_rounded_and_say_so) {
    const char *grid =
        "{'map': {'grid': {'rows': %d, 'columns': %d}}, 'from': 1, 'to': %d, 'limit': 0, 'via': [%s]}";
    expect(ask("routes", grid, 29, 29, 841, ""), "{'count': 7648690600760440, 'count_exact': true}");
    expect(ask("routes", grid, 30, 30, 900, ""), "{'count_exact': false}");
    const json_t *reply = ask("routes", grid, 100, 100, 10000, "10000, 1, 10000, 1, 10000, 1");
    expect(reply, "{'count': null}");
    expect_near(number_at(reply, "/count_log10"), 7 * 58.357, 0.01);
}

/* Region 3i leads to 3i + 3 through either of the two between, so each diamond doubles the routes. */
TEST(counts_past_the_range_of_a_double_keep_their_size_and_shares) {
    enum { DIAMONDS = 1100, MIDDLE = 3 * DIAMONDS / 2 };
    json_t *edges = parsed("[]");
    for (int i = 0; i < 3 * DIAMONDS; i += 3)
        for (int side = i + 1; side < i + 3; side++) {
            json_array_append_new(edges, json_pack("[ii]", i, side));
            json_array_append_new(edges, json_pack("[ii]", side, i + 3));
        }
    const char *route = "{'map': {'edges': %s}, 'from': 0, 'to': %d, 'limit': 0}";
    expect_near(number_at(ask("routes", route, dumped(edges), 3 * 600), "/count") / ldexp(1, 600), 1, 1e-11);
    expect_near(number_at(ask("routes", route, dumped(edges), 3 * DIAMONDS), "/count_log10"),
                (double)DIAMONDS * log10(2), 1e-9);
    /* All routes between the halves, and half of those across each diamond beside it. */
    const json_t *middle =
        at(ask("tactics", "{'map': {'edges': %s}}", dumped(edges)), text_of("/betweenness/%d", MIDDLE - 1));
    expect(middle, "{'region': %d}", MIDDLE);
    expect_near(number_at(middle, "/value"), MIDDLE * MIDDLE + 1, 1e-6);
}

TEST(a_long_border_is_worth_the_same_as_a_chain_of_regions) {
    const char *weathers[] = {"", ", 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.3, 'sandstorm': "
                                  "0.2}}, 'rules': {'deadline': 16, 'load_limit': 700}"};
    const char *level =
        "{'level': 1, 'map': {'start': 1, 'end': 3, 'mines': [2], 'villages': [1], 'edges': [%s]}%s}";
    for (int i = 0; i < 2; i++)
        expect_near(number_at(ask("solve", level, "[1, 2, 3], [2, 3, 2]", weathers[i]), "/objective"),
                    number_at(ask("solve", level, "[1, 4], [4, 5], [5, 2], [2, 6], [6, 3]", weathers[i]),
                              "/objective"),
                    1e-3);
}
