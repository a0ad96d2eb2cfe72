#include "read/shapes.h"

#include "read/id.h"

static int add_region(Borders *borders, Field id) {
    return borders_region(borders, id, read_id(id));
}

void read_edges(Borders *borders) {
    for (int i = 0, count = field_count_rows(borders->field, "Give the borders, such as [[1, 2], [2, 3]].");
         i < count; i++) {
        Field edge = field_row(borders->field, i);
        int size = field_count(edge, "Give [a, b] or [a, b, length].");
        if (size != 2 && size != 3)
            FIELD_FAIL(edge, "bad_value", "Write a border as [a, b] or [a, b, length].");
        int a = add_region(borders, field_at(edge, 0)), b = add_region(borders, field_at(edge, 1));
        borders_add(borders, edge, (Listing){a, b, size == 3 ? field_number(field_at(edge, 2)) : 1});
    }
}

void read_neighbours(Borders *borders) {
    Field lists = borders->field;
    if (!json_is_object(lists.value))
        FIELD_FAIL(lists, "bad_value", "neighbours must be an object, such as {\"1\": [2], \"2\": [1]}.");
    const char *name;
    json_t *unused;
    json_object_foreach(lists.value, name, unused) borders_region(borders, field_get(lists, name), name);
    json_object_foreach(lists.value, name, unused) {
        Field list = field_get(lists, name);
        int from = borders_region(borders, list, name);
        for (int i = 0, count = field_count_names(list, "Give the regions next to this one."); i < count; i++)
            borders_add(borders, field_at(list, i),
                        (Listing){from, add_region(borders, field_at(list, i)), 1});
    }
    borders_warn_of_one_way(borders);
}

void read_matrix(Borders *borders) {
    int size = field_count(borders->field, "Give the rows of an adjacency matrix.");
    borders_number_regions(borders, size);
    for (int from = 0; from < size; from++) {
        Field row = field_at(borders->field, from);
        if (field_count(row, "Give a number for each region.") != size)
            FIELD_FAIL(row, "bad_value", "The matrix has %d rows, so give row %d that many entries.", size,
                       from + 1);
        for (int to = 0; to < size; to++) {
            Field entry = field_at(row, to);
            double length =
                entry.value && !json_is_boolean(entry.value) ? field_number(entry) : field_flag(entry);
            if (from != to && length > 0) borders_list(borders, entry, (Listing){from, to, length});
        }
    }
    borders_add_listed(borders);
    borders_warn_of_one_way(borders);
}

static CaravanGrid read_grid_kind(Field grid) {
    static const CaravanGrid squares[] = {CARAVAN_GRID_SQUARE, CARAVAN_GRID_KING, CARAVAN_GRID_KNIGHT};
    Field moves = field_get(grid, "moves");
    if (field_choice(field_get(grid, "shape"), NAMES("square", "hex"), 0) == 0)
        return squares[field_choice(moves, NAMES("orthogonal", "king", "knight"), 0)];
    if (moves.value) FIELD_FAIL(moves, "bad_value", "moves applies to square grids. Leave it out for hex.");
    return CARAVAN_GRID_HEX;
}

static CaravanGrid read_corners(Field cut_corners, CaravanGrid kind) {
    if (!cut_corners.value || field_flag(cut_corners)) return kind;
    if (kind == CARAVAN_GRID_KNIGHT)
        FIELD_FAIL(cut_corners, "bad_value",
                   "A knight jumps over blocked cells. Leave cut_corners out, or set moves to king.");
    return kind == CARAVAN_GRID_KING ? CARAVAN_GRID_KING_AROUND_CORNERS : kind;
}

static bool *read_cells(Field cells, int *rows, int *columns) {
    *rows = field_count(cells, "Give a string for each row, such as [\"110\", \"011\"].");
    size_t width = *rows ? strlen(field_string(field_at(cells, 0))) : 0;
    if (width * (size_t)*rows > CARAVAN_MAX_REGIONS)
        FIELD_FAIL(cells, "limit", "The grid has over %d cells. Use a smaller one.", CARAVAN_MAX_REGIONS);
    *columns = (int)width;
    bool *open = CALL_NEW(cells.call, bool, *rows **columns);
    for (int row = 0; row < *rows; row++) {
        const char *line = field_string(field_at(cells, row));
        if (strlen(line) != width || strspn(line, "01") != width)
            FIELD_FAIL(field_at(cells, row), "bad_value",
                       "Write each row as %zu digits: 1 for open, 0 for blocked.", width);
        for (int column = 0; column < *columns; column++) open[row * *columns + column] = line[column] == '1';
    }
    return open;
}

static int read_side(Field grid, const char *key, int from_cells) {
    if (from_cells >= 0 && !field_get(grid, key).value) return from_cells;
    Field field = field_need(grid, key, "Give the grid rows and columns, or cells.");
    int side = (int)field_between(field, 1, CARAVAN_MAX_REGIONS);
    if (from_cells >= 0 && side != from_cells)
        FIELD_FAIL(field, "bad_value", "%s is %d, but cells has %d. Leave %s out.", key, side, from_cells,
                   key);
    return side;
}

void read_grid(Borders *borders) {
    Field grid = borders->field;
    field_only(grid, NAMES("shape", "rows", "columns", "cells", "moves", "cut_corners"));
    Field cells = field_get(grid, "cells");
    int rows = -1, columns = -1;
    const bool *open = cells.value ? read_cells(cells, &rows, &columns) : NULL;
    rows = read_side(grid, "rows", rows);
    columns = read_side(grid, "columns", columns);
    CaravanGrid kind = read_corners(field_get(grid, "cut_corners"), read_grid_kind(grid));
    field_check(grid, caravan_map_add_grid(borders->map, kind, rows, columns, open));
}
