#include "read/sum.h"

#include "read/map.h"

#include <math.h>
#include <stdlib.h>

#define LARGEST_HEAP ((INT64_C(1) << 53) - 1)

typedef struct {
    json_t *numbers; /* by name */
    const char **names;
    int count;
} Positions;

static int position_of(Positions *positions, Field blame, const char *name) {
    const json_t *number = json_object_get(positions->numbers, name);
    if (number) return (int)json_integer_value(number);
    if (strlen(name) > CARAVAN_MAX_NAME_BYTES)
        FIELD_FAIL(blame, "limit", "Keep a position's name to %d bytes.", CARAVAN_MAX_NAME_BYTES);
    json_object_set_new(positions->numbers, name, json_integer(positions->count));
    CALL_PUSH(blame.call, positions->names, positions->count) = name;
    return positions->count - 1;
}

static const char *read_name(Field field) {
    if (!json_is_string(field.value) && !json_is_integer(field.value))
        FIELD_FAIL(field, "bad_value", "A position is a string or a whole number.");
    return read_id(field);
}

/* Positions with moves are numbered first, so that their lists follow one another. A repeated move counts
 * once. */
static Positions read_graph(Field game, CaravanPart *part) {
    Call *call = game.call;
    Field moves = field_get(game, "moves"),
          start = field_need(game, "position", "Give the position where play begins.");
    if (!json_is_object(moves.value))
        FIELD_FAIL(moves, "bad_value", "moves must be an object, such as {\"a\": [\"b\"]}.");
    Positions positions = {.numbers = json_object()};
    const char *name;
    json_t *list;
    size_t most = json_object_size(moves.value) + 1;
    json_object_foreach(moves.value, name, list) {
        position_of(&positions, moves, name);
        most += json_is_array(list) ? json_array_size(list) : 1;
    }
    int *first = CALL_NEW(call, int, most), *to = CALL_NEW(call, int, most);
    int *listed_by = CALL_NEW(call, int, most); /* the last position to list this one, counted from 1 */
    int from = 0, count = 0;
    json_object_foreach(moves.value, name, list) {
        Field targets = field_get(moves, name);
        for (int i = 0, size = field_count_names(targets, "Give the positions that a move can reach.");
             i < size; i++) {
            int target = position_of(&positions, field_at(targets, i), read_name(field_at(targets, i)));
            if (listed_by[target] != from + 1) to[count++] = target;
            listed_by[target] = from + 1;
        }
        first[++from] = count;
    }
    while (from < positions.count) first[++from] = count;
    const json_t *at = json_object_get(positions.numbers, read_name(start));
    if (!at)
        FIELD_FAIL(start, "bad_value", "moves has no position %.100s. Name one that it has.",
                   read_name(start));
    *part = (CaravanPart){.at = json_integer_value(at),
                          .positions = positions.count,
                          .first = first,
                          .to = to,
                          .names = positions.names};
    return positions;
}

static int compare_takes(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void read_heap(Field game, CaravanPart *part) {
    Field take = field_get(game, "take");
    part->at = field_between(field_need(game, "heap", "Give the heap's size, or moves and a position."), 0,
                             LARGEST_HEAP);
    part->take_count = field_count(take, "Give the numbers that a move may take, such as [1, 2, 3].");
    if (take.value && !part->take_count)
        FIELD_FAIL(take, "bad_value", "Give at least one number to take, or leave take out for Nim.");
    int64_t *takes = CALL_NEW(game.call, int64_t, part->take_count);
    for (int i = 0; i < part->take_count; i++) takes[i] = field_between(field_at(take, i), 1, LARGEST_HEAP);
    qsort(takes, (size_t)part->take_count, sizeof *takes, compare_takes);
    part->takes = takes;
}

static const double *read_scores(Field field, const Positions *positions) {
    if (!json_is_object(field.value))
        FIELD_FAIL(field, "bad_value", "scores must be an object, such as {\"b\": 1}.");
    double *scores = CALL_NEW(field.call, double, positions->count + 1);
    for (int i = 0; i < positions->count; i++) {
        Field score = field_get(field, positions->names[i]);
        scores[i] = score.value ? field_number(score) : NAN;
    }
    return scores;
}

CaravanSum *read_sum(Field request) {
    Field games = field_need(request, "games", "Give a list, such as [{\"heap\": 3}, {\"heap\": 5}].");
    Field scores = field_get(request, "scores"), depth = field_get(request, "depth");
    int count = field_count(games, "Give heaps or graphs of moves.");
    CaravanPart *parts = CALL_NEW(request.call, CaravanPart, count);
    CaravanSum *sum = CALL_NEW(request.call, CaravanSum, 1);
    *sum = (CaravanSum){.count = count, .parts = parts, .has_depth = depth.value != NULL};
    Positions positions = {0};
    for (int i = 0; i < sum->count; i++) {
        Field game = field_at(games, i);
        field_only(game, NAMES("heap", "take", "moves", "position"));
        bool is_graph = field_get(game, "moves").value;
        field_only(game, is_graph ? NAMES("moves", "position") : NAMES("heap", "take"));
        if (is_graph)
            positions = read_graph(game, &parts[i]);
        else
            read_heap(game, &parts[i]);
    }
    sum->misere = field_flag(field_get(request, "misere"));
    if (depth.value) sum->depth = (int)field_between(depth, 0, CARAVAN_MAX_POSITIONS);
    if (depth.value) field_need(request, "scores", "Give scores, since a depth cuts play off at a score.");
    if (scores.value) sum->scores = read_scores(scores, &positions);
    return sum;
}
