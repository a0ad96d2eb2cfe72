/* Square and hexagonal grids. */
#include "map/map.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    int down, right;
} Offset;

/* Half of each pattern: a border is added from the earlier of its two cells. */
typedef struct {
    int count;
    Offset offsets[4];
} Pattern;

static Pattern pattern_of(CaravanGrid grid, int row) {
    switch (grid) {
    case CARAVAN_GRID_KING_AROUND_CORNERS:
    case CARAVAN_GRID_KING: return (Pattern){4, {{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    case CARAVAN_GRID_KNIGHT: return (Pattern){4, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
    case CARAVAN_GRID_HEX: return (Pattern){3, {{0, 1}, {1, 0}, {1, row % 2 ? 1 : -1}}};
    default: return (Pattern){2, {{0, 1}, {1, 0}}};
    }
}

/* Touching cells are one unit apart. */
static Position position_of(CaravanGrid grid, int row, int column) {
    if (grid != CARAVAN_GRID_HEX) return (Position){column, row};
    return (Position){column + (row % 2) * 0.5, row * sqrt(0.75)};
}

static int add_cell(CaravanMap *map, int cell, Position position) {
    char name[16];
    snprintf(name, sizeof name, "%d", cell + 1);
    int region = map_add_region(map, name);
    map->positions.items[region] = position;
    return region;
}

static void add_grid(CaravanMap *map, CaravanGrid grid, int rows, int columns, const bool *open) {
    if (rows < 1 || columns < 1 || caravan_map_regions(map))
        budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map/grid", "Give a grid at least one row and column.");
    if ((int64_t)rows * columns > CARAVAN_MAX_REGIONS)
        budget_fail(map->budget, CARAVAN_LIMIT, "/map/grid", "%d by %d is over %d cells. Use a smaller grid.",
                    rows, columns, CARAVAN_MAX_REGIONS);
    int cells = rows * columns, *region = NEW(map->budget, int, cells);
    for (int cell = 0; cell < cells; cell++)
        region[cell] =
            open && !open[cell] ? -1 : add_cell(map, cell, position_of(grid, cell / columns, cell % columns));
    for (int cell = 0; cell < cells; cell++) {
        Pattern pattern = pattern_of(grid, cell / columns);
        for (int i = 0; i < pattern.count && region[cell] >= 0; i++) {
            int row = cell / columns + pattern.offsets[i].down;
            int column = cell % columns + pattern.offsets[i].right;
            if (row >= rows || column < 0 || column >= columns || region[row * columns + column] < 0)
                continue;
            bool cuts_corner =
                region[row * columns + cell % columns] < 0 || region[cell - cell % columns + column] < 0;
            if (!cuts_corner || grid != CARAVAN_GRID_KING_AROUND_CORNERS)
                map_add_border(map, region[cell], region[row * columns + column], 1);
        }
    }
}

CaravanError caravan_map_add_grid(CaravanMap *map, CaravanGrid grid, int rows, int columns,
                                  const bool *open) {
    RETURN_GUARDED(map->budget, add_grid(map, grid, rows, columns, open));
}
