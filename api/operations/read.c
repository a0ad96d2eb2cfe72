/* /read: a level as it is understood, with weather to play it on. Nothing is solved. */
#include "operations/operations.h"

#include "files/weather/resemblance.h"
#include "read/options.h"
#include "write/level.h"
#include "write/play.h"

static json_t *say_what_file_holds(Field file) {
    field_only(file, NAMES("text", "text_base64", "sheet"));
    Field encoded = field_get(file, "text_base64");
    if (encoded.value && field_get(file, "text").value)
        FIELD_FAIL(encoded, "ambiguous", "Give %s or %s, not both.", "text", "text_base64");
    Field text = encoded.value ? encoded : field_need(file, "text", "Give the file's text.");
    Resemblance like = file_resemblance(text, encoded.value, field_get(file, "sheet"));
    return json_pack("{ss}", "holds", NAMES("map", "either", "weather")[like]);
}

json_t *operation_read(Call *call) {
    Field request = read_request(call, NAMES(LEVEL_KEYS, "file")), file = field_get(request, "file");
    Options options = read_options(request);
    if (file.value) return reply_close(call, say_what_file_holds(file), -1);
    Game game = read_game(request);
    json_t *reply = json_object(), *level = write_level(&game);
    Field name = field_get(request, "name");
    if (name.value) put(level, "name", write_text(field_string(name)));
    put(reply, "level", level);
    Field grid = field_get(field_get(request, "map"), "grid");
    if (grid.value) put(reply, "grid", json_deep_copy(grid.value)); /* threads share a built-in level's */
    put(reply, "weather",
        write_skies(&game.level_map, skies_to_play(&game, &options), (int)game.level->rules->deadline));
    return reply_close(call, reply, -1);
}
