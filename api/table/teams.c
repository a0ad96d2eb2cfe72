/* A class's result tables. One that cannot be read is that team's fault, and stops no other. */
#include "table/teams.h"

#include "write/play.h"

typedef struct {
    Game alone;
    const CaravanSky *skies;
    bool wants_rows, has_one_file;
    Field file;
    const char *name;   /* of the team in hand, or NULL */
    const Table *table; /* in hand, or NULL */
    TeamTables found;
} Class;

static void add_team(Class *class, json_t *verdict, CaravanPlay *play) {
    size_t count = json_array_size(class->found.verdicts);
    if (class->name) put(verdict, "name", write_text(class->name));
    if (class->wants_rows && class->table)
        json_object_update(verdict, write_table_rows(class->table, &class->alone.level_map));
    class->found.plays[count] = json_is_true(json_object_get(verdict, "valid")) ? play : NULL;
    append(class->found.verdicts, verdict);
}

static void judge_table(Call *call, void *context) {
    (void)call;
    Class *class = context;
    CaravanPlay *play;
    json_t *verdict = json_array_get(check_tables(&class->alone, class->table, class->skies, &play), 0);
    add_team(class, verdict, play);
}

/* A failure that is not the table's own, such as a stop, goes on. */
static void try_team(Class *class, void (*work)(Call *, void *)) {
    Call *call = class->alone.call;
    if (call_try(call, work, class)) return;
    const char *pointer = call->problem.pointer;
    if (call->stopped || !table_is_at_fault(pointer)) call_fail_again(call);
    json_t *verdict =
        json_pack("{sbs[{snsssoso}]sn}", "valid", false, "violations", "day", "code", "not_read", "message",
                  write_text(call->problem.detail), "pointer", write_text(pointer), "objective");
    put_outcome(verdict, &class->alone.level_map, NULL);
    call->verdict = API_REFUTED;
    add_team(class, verdict, NULL);
}

static void judge_tables(const Table *tables, int count, void *context) {
    Class *class = context;
    const char *file_name = class->name;
    for (int i = 0; i < count; i++) {
        if (file_name && count > 1) class->name = call_text(class->alone.call, "%s (%d)", file_name, i + 1);
        class->table = &tables[i];
        try_team(class, judge_table);
    }
    class->table = NULL;
}

/* Among several files, a second table in one is more likely a draft than a team. */
static void read_file(Call *call, void *context) {
    (void)call;
    Class *class = context;
    read_tables(class->file, class->alone.level, class->has_one_file ? ALL_TABLES : 1, judge_tables, class);
}

/* A pointer tells a teacher little. */
static void name_warnings(Call *call, size_t first, const char *name) {
    for (size_t i = first; i < json_array_size(call->warnings); i++) {
        json_t *warning = json_array_get(call->warnings, i);
        const char *message = json_string_value(json_object_get(warning, "message"));
        put(warning, "message", json_sprintf("%s: %s", name, message));
    }
}

static void read_entry(Class *class, Field entry) {
    enum { LONGEST_NAME = 500 };
    field_only(entry, NAMES("name", "table", "table_base64", "sheet", "table_index"));
    Field name = field_get(entry, "name"), text = field_get(entry, "table");
    if (!text.value == !field_get(entry, "table_base64").value)
        FIELD_FAIL(entry, "bad_value", "Give each team either a table or a table_base64.");
    class->name = name.value ? field_string(name) : NULL;
    if (class->name && strlen(class->name) > LONGEST_NAME)
        FIELD_FAIL(name, "limit", "Keep the name to %d bytes.", LONGEST_NAME);
    class->file = entry;
    size_t warnings = json_array_size(entry.call->warnings);
    const char *team = class->name;
    try_team(class, read_file);
    if (team) name_warnings(entry.call, warnings, team);
    entry.call->sheets = NULL;
}

TeamTables check_team_tables(const Game *game, Field request, const CaravanSky *skies, bool wants_rows) {
    CaravanLevel alone = *game->level;
    alone.players = 1;
    Field list = field_get(request, "tables");
    int files = field_count(list, "Give an object for each team, with its name and its table.");
    if (list.value && (files < 1 || files > CARAVAN_MAX_TEAMS))
        FIELD_FAIL(list, files ? "limit" : "bad_value", "Give the tables of 1 to %d teams.",
                   CARAVAN_MAX_TEAMS);
    Class class = {.alone = *game,
                   .skies = skies,
                   .wants_rows = wants_rows,
                   .has_one_file = files <= 1,
                   .file = request,
                   .found.verdicts = json_array()};
    class.alone.level = &alone;
    if (!list.value) read_file(game->call, &class);
    for (int i = 0; i < files; i++) read_entry(&class, field_at(list, i));
    int teams = (int)json_array_size(class.found.verdicts);
    if (teams != game->level->players)
        call_warn(game->call, "team_count", "/players",
                  "players is %d, but the ranking is of the tables that were given: %d.",
                  (int)game->level->players, teams);
    return class.found;
}
