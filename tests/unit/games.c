/* /games and /puzzles, against brute force and known results. */
#include "support/ask.h"
#include "support/levels.h"

#include <stdio.h>

enum { PARTS = 3, SIZE = 7 };

/* Every kind of part as a table of moves. */
typedef struct {
    int count;
    bool misere, moves[PARTS][SIZE][SIZE];
    signed char wins[SIZE][SIZE][SIZE];
} Sum;

static bool wins(Sum *sum, const int *at) {
    signed char *known = &sum->wins[at[0]][at[1]][at[2]];
    bool can_move = false, can_win = false;
    for (int i = 0; !*known && i < sum->count * SIZE; i++) {
        int next[PARTS] = {at[0], at[1], at[2]};
        next[i / SIZE] = i % SIZE;
        if (!sum->moves[i / SIZE][at[i / SIZE]][i % SIZE]) continue;
        can_move = true;
        can_win |= !wins(sum, next);
    }
    if (!*known) *known = (can_move ? can_win : sum->misere) ? 1 : -1;
    return *known > 0;
}

static const char *random_part(Dice *dice, int kind, int at, bool (*moves)[SIZE]) {
    int first = roll(dice, 1, 3), second = roll(dice, 2, 5);
    const char *lists = "";
    for (int from = 0; from < SIZE; from++) {
        const char *list = "";
        for (int to = 0; to < from; to++) {
            moves[from][to] =
                kind == 0 || (kind == 1 ? from - to == first || from - to == second : roll(dice, 0, 1));
            if (moves[from][to]) list = text_of("%s%s%d", list, *list ? "," : "", to);
        }
        lists = text_of("%s%s'%d': [%s]", lists, from ? "," : "", from, list);
    }
    return kind == 2 ? text_of("{'moves': {%s}, 'position': %d}", lists, at)
           : kind    ? text_of("{'heap': %d, 'take': [%d, %d]}", at, first, second)
                     : text_of("{'heap': %d}", at);
}

TEST(sums_have_the_winner_and_every_winning_move_of_plain_search) {
    for (int seed = 0; seed < scaled(1500); seed++) {
        Dice dice = {seed};
        Sum sum = {roll(&dice, 1, PARTS), seed % 2};
        int start[PARTS] = {0}, winning = 0;
        const char *parts = "";
        for (int i = 0; i < sum.count; i++) {
            start[i] = roll(&dice, 0, seed % 4 == 1 ? 2 : SIZE - 1);
            parts = text_of("%s%s%s", parts, i ? "," : "",
                            random_part(&dice, sum.misere && sum.count > 1 ? 0 : roll(&dice, 0, 2), start[i],
                                        sum.moves[i]));
        }
        const json_t *reply =
            ask("games", "{'games': [%s], 'misere': %s}", parts, sum.misere ? "true" : "false");
        expect(reply, "{'winner': '%s'}", wins(&sum, start) ? "first" : "second");
        for (int i = 0; i < sum.count * SIZE; i++) {
            int next[PARTS] = {start[0], start[1], start[2]};
            next[i / SIZE] = i % SIZE;
            if (!sum.moves[i / SIZE][start[i / SIZE]][i % SIZE] || wins(&sum, next)) continue;
            const char *moves = dumped(at(reply, "/winning_moves"));
            assert_true(strstr(moves, text_of("\"game\":%d,\"to\":%d", i / SIZE + 1, i % SIZE)) ||
                        strstr(moves, text_of("\"game\":%d,\"to\":\"%d", i / SIZE + 1, i % SIZE)));
            winning++;
        }
        assert_int_equal(json_array_size(at(reply, "/winning_moves")), winning);
    }
}

static void add_noughts_and_crosses(json_t *request, char *board, char mark) {
    static const int lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    if (json_object_get(at(request, "/games/0/moves"), board)) return;
    json_t *moves = json_array();
    json_object_set_new(at(request, "/games/0/moves"), board, moves);
    int score = 0;
    for (int i = 0; i < 8; i++)
        if (board[lines[i][0]] != '.' && board[lines[i][0]] == board[lines[i][1]] &&
            board[lines[i][0]] == board[lines[i][2]])
            score = mark == 'o' ? 1 : -1;
    if (score || !strchr(board, '.')) json_object_set_new(at(request, "/scores"), board, json_integer(score));
    for (int cell = 0; cell < 9 && !score; cell++) {
        if (board[cell] != '.') continue;
        board[cell] = mark;
        json_array_append_new(moves, json_string(board));
        add_noughts_and_crosses(request, board, mark == 'x' ? 'o' : 'x');
        board[cell] = '.';
    }
}

TEST(tic_tac_toe_is_a_draw) {
    json_t *request = parsed("{\"games\": [{\"moves\": {}, \"position\": \".........\"}], \"scores\": {}}");
    add_noughts_and_crosses(request, text_of("........."), 'x');
    assert_int_equal(json_object_size(at(request, "/games/0/moves")), 5478);
    const json_t *reply = ask_json("games", request);
    expect(reply, "{'winner': 'draw', 'value': 0, 'winning_moves': []}");
    assert_int_equal(json_array_size(at(reply, "/line")), 10);
    pointer_set(request, "/games/0/position", json_string(".o..x...."));
    expect(ask_json("games", request), "{'winner': 'first', 'value': 1}");
}

TEST(multiplying_to_a_target_is_won_by_turns_of_9_and_2) {
    static const int targets[] = {9, 10, 18, 19, 162, 163, 324, 325};
    for (int i = 0; i < 8; i++) {
        const char *moves = "";
        for (int p = 1; p < targets[i]; p++)
            moves = text_of("%s%s'%d': [%d,%d,%d,%d,%d,%d,%d,%d]", moves, p > 1 ? "," : "", p, 2 * p, 3 * p,
                            4 * p, 5 * p, 6 * p, 7 * p, 8 * p, 9 * p);
        expect(ask("games", "{'games': [{'moves': {%s}, 'position': 1}]}", moves), "{'winner': '%s'}",
               (i + 1) / 2 % 2 ? "second" : "first");
    }
}

TEST(cycles_depths_and_what_the_theory_does_not_cover) {
    const char *loop =
        "{'moves': {'a': ['b', 'c'], 'b': ['a'], 'c': ['d'], 'e': ['e', 'd']}, 'position': '%s'}";
    expect(ask("games", "{'games': [%s]}", text_of(loop, "a")),
           "{'winner': 'draw', 'grundy': null, 'winning_moves': []}");
    expect(ask("games", "{'games': [%s]}", text_of(loop, "e")),
           "{'winner': 'first', 'winning_moves': [{'to': 'd'}]}");
    expect(ask("games", "{'games': [%s], 'depth': 2, 'scores': {'a': -2, 'd': -1.5}}", text_of(loop, "a")),
           "{'winner': 'second', 'value': -1.5, 'line': ['a', 'c', 'd']}");
    expect_problem(ask("games", "{'games': [%s], 'depth': 1, 'scores': {'d': 1}}", text_of(loop, "a")),
                   "bad_value", "/scores");
    expect_problem(ask("games", "{'games': [%s], 'scores': {'d': 1}}", text_of(loop, "a")), "unsupported",
                   "/depth");
    expect_problem(ask("games", "{'games': [{'heap': 1}, %s]}", text_of(loop, "a")), "unsupported",
                   "/games/1");
    expect_problem(ask("games", "{'games': [{'heap': 1}, {'heap': 2, 'take': [1]}], 'misere': true}"),
                   "unsupported", "/misere");
    expect_problem(ask("games", "{'games': [{'heap': 10000001, 'take': [1]}]}"), "limit", "/games/0");
}

/* Slides a block one cell on a board whose rows end in '/'. False, with the board unchanged, if it cannot go.
 */
static bool nudge(char *board, char block, int step) {
    char *first = strchr(board, block), *last = strrchr(board, block), *head = step > 0 ? last : first;
    long to = head - board + step;
    if (last - first < abs(step) || first[abs(step)] != block || to < 0 || to >= (long)strlen(board) ||
        board[to] != '.')
        return false;
    board[to] = block;
    *(step > 0 ? first : last) = '.';
    return true;
}

static void expect_moves_to_work(char *board, const json_t *reply) {
    int width = (int)strcspn(board, "/") + 1;
    for (size_t i = 0; i < json_array_size(at(reply, "/moves")); i++) {
        const json_t *move = json_array_get(at(reply, "/moves"), i);
        char way = *string_at(move, "/direction");
        for (int cell = 0; cell < number_at(move, "/distance"); cell++)
            assert_true(nudge(board, *string_at(move, "/block"),
                              way == 'r'   ? 1
                              : way == 'l' ? -1
                              : way == 'd' ? width
                                           : -width));
    }
    expect_text(board, "A/");
}

/* Relaxes until nothing changes; `fewest` maps boards to moves. */
static int fewest_moves(json_t *fewest, const char *board, int moves) {
    const json_t *known = json_object_get(fewest, board);
    if (known && json_integer_value(known) <= moves) return 99;
    json_object_set_new(fewest, board, json_integer(moves));
    int best = strstr(board, "A/") ? moves : 99;
    for (int i = 0; i < 16 && best != moves && moves < 7; i++) {
        char next[32];
        snprintf(next, sizeof next, "%s", board);
        while (strchr(next, 'A' + i / 4) && nudge(next, (char)('A' + i / 4), (int[]){1, -1, 5, -5}[i % 4]))
            best = (int)fmin(best, fewest_moves(fewest, next, moves + 1));
    }
    return best;
}

TEST(puzzles_take_the_fewest_moves) {
    char *hardest = text_of("GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF./");
    const json_t *reply = ask("puzzles", "{'board': '%s', 'target': 'A'}", hardest);
    expect(reply, "{'status': 'optimal', 'length': 51}");
    expect_moves_to_work(hardest, reply);
    for (int seed = 0; seed < scaled(300); seed++) {
        Dice dice = {seed};
        char *board = text_of("..../AA../..../..../");
        for (const char *block = "BCD"; *block; block++) {
            int cell = roll(&dice, 0, 14), step = roll(&dice, 0, 2) ? 5 : 1;
            if (board[cell] == '.' && board[cell + step] == '.') board[cell] = board[cell + step] = *block;
        }
        int best = fewest_moves(parsed("{}"), board, 0);
        reply = ask("puzzles", "{'board': '%s', 'target': 'A'}", board);
        expect(reply, "{'length': %s}", best == 99 ? "null" : text_of("%d", best));
        if (best != 99) expect_moves_to_work(board, reply);
    }
    expect(ask("puzzles", "{'board': ['AA#'], 'target': 'A'}"),
           "{'status': 'infeasible', 'reason': {'code': 'stuck'}}");
    expect_problem(ask("puzzles", "{'board': ['AA.', '.A.'], 'target': 'A'}"), "bad_value", "/board/1");
    expect_problem(ask("puzzles", "{'board': ['AA.'], 'target': 'B'}"), "bad_value", "/target");
}

TEST(a_square_board_may_stand_on_one_line) {
    static const char *const lines[] = {"'IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM'",
                                        "['IBBx..I..LDDJAAL..J.KEEMFFK..MGGHHHM']",
                                        "'60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332'"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        expect(ask("puzzles", "{'board': %s, 'target': 'A'}", lines[i]), "{'length': 60}");
    expect(ask("puzzles", "{'board': 'oooBAAoBoooooooo', 'target': 'A'}"), "{'length': 2, 'warnings': []}");
    expect(ask("puzzles", "{'board': 'oooBxxoBoooooooo', 'target': 'x'}"), "{'length': 2}");
    expect(ask("puzzles", "{'board': '....AA......BB..', 'target': 'A'}"),
           "{'status': 'infeasible', 'warnings': [{'code': 'read_as'}]}");
    expect_problem(ask("puzzles", "{'board': 'ooooooAAoooooooooo', 'target': 'A'}"), "limit", "/board");
}

TEST(in_rows_o_and_x_are_blocks_with_a_warning) {
    expect(ask("puzzles", "{'board': 'AAx/..x/...', 'target': 'A'}"),
           "{'length': 2, 'warnings': [{'code': 'read_as', 'pointer': '/board'}]}");
    expect(ask("puzzles", "{'board': 'AAo/..o/...', 'target': 'A'}"), "{'warnings': [{'code': 'read_as'}]}");
    expect(ask("puzzles", "{'board': 'xx./...', 'target': 'x'}"), "{'length': 1, 'warnings': []}");
    assert_non_null(
        strstr(string_at(ask("puzzles", "{'board': 'AAo/ooo', 'target': 'A'}"), "/detail"), ". for free"));
}
