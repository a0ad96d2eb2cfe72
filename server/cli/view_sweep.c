#include "cli/view_sweep.h"

#include "cli/locale.h"
#include "cli/show.h"
#include "wire/pointer.h"

/* A row for each player of each point, with the point's values. The caller releases them. */
static json_t *rows_of_players(const json_t *points) {
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i), *players = json_object_get(point, "players");
        for (size_t j = 0; j < json_array_size(players); j++) {
            json_t *row = json_copy(json_array_get(players, j));
            json_object_set(row, "values", json_object_get(point, "values"));
            json_array_append_new(rows, row);
        }
    }
    return rows;
}

void view_sweep(const json_t *reply) {
    const char *second_pointer = json_string_value(pointer_get(reply, "/pointers/1"));
    Column first = {.title = json_string_value(pointer_get(reply, "/pointers/0")), .cell = "{/values/0}"},
           second = {.title = second_pointer ? second_pointer : "", .cell = "{/values/1}"},
           objective = {.title = tr("objective"), .cell = "{/objective}"},
           success = {.title = tr("success"), .cell = "{/success_probability}"},
           funds = {.title = tr("mean funds"), .cell = "{/mean_final_funds}"},
           water = {.title = tr("+water"), .cell = "{/buy/water}"},
           food = {.title = tr("+food"), .cell = "{/buy/food}"}, items = {.title = "+", .items = "buy"};
    const json_t *points = pointer_get(reply, "/points");
    show_table(points, COLUMNS(first, second, {.title = tr("status"), .cell = "{status:/status}"}, objective,
                               {.title = tr("regret"), .cell = "{/regret}"},
                               {.title = tr("arrival"), .cell = "{/arrival_day}"}, success, funds, water,
                               food, items, {.title = tr("new route"), .cell = "{boolean:/route_changed}"},
                               {.title = tr("warning"), .cell = "{/warnings/0/code}"},
                               {.title = tr("reason"), .cell = "{/reason/message}"},
                               {.title = tr("error"), .cell = "{/error/detail}"}));
    json_t *rows = rows_of_players(points);
    if (json_array_size(rows))
        show_table(rows, COLUMNS(first, second, {.title = tr("player"), .cell = "{/player}"}, objective,
                                 success, funds, water, food));
    json_decref(rows);
}
