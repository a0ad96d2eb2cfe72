/* Reads a map file in each layout, and keeps the reading that accounts for every cell. Of several that do,
 * the one with the most evidence stands, unless another with as much gives a different map. If none does, the
 * error is that of the reading with the fewest misfits. */
#include "files/map/map_text.h"

#include "files/map/layouts.h"
#include "files/map/names.h"
#include "files/map/roles.h"
#include "files/map/titles.h"

static const char *const FORMAT_NAMES[] = {MAP_FORMATS, NULL};

static Reading read_as(const MapFile *file, MapFormat format) {
    Reading reading = {.file = file, .format = format, .regions = json_object()};
    if (format == AS_EDGES)
        (file->header ? read_as_table : read_as_edges)(&reading);
    else
        (format == AS_MATRIX ? read_as_matrix : read_as_lists)(&reading);
    return reading;
}

/* Lines of two regions are the same borders as an edge list and as neighbour lists. */
static bool give_one_map(const Reading *a, const Reading *b) {
    bool are_pairs = a->format == AS_EDGES && b->format == AS_NEIGHBOURS;
    FOR_EACH_LINE (line, &a->file->body) are_pairs &= line->count <= 2;
    return are_pairs;
}

/* How far a reading is from the file. One that the file shows no sign of is far, however few its misfits. */
static double distance_of(const Reading *reading) {
    if (reading->format == AS_EDGES) return reading->file->header ? 0.5 : reading->misfits;
    return reading->misfits + (reading->needs_format ? reading->file->body.count / 2.0 : -0.25);
}

static _Noreturn void refuse(const MapFile *file, const Reading *readings, const Reading *unshown) {
    const Reading *nearest = NULL;
    for (const Reading *reading = readings; reading < readings + FORMATS; reading++)
        if (reading->message && (reading->format != AS_COUNTED || !nearest) &&
            (!nearest || distance_of(reading) < distance_of(nearest)))
            nearest = reading;
    const char *message =
        nearest ? nearest->message : call_message(file->field.call, "The file has no borders. Give some.");
    FOR_EACH_LINE (line, &file->body)
        if (line->count > 2 && line->words[line->count - 1].mark == COLON &&
            !line->words[line->count - 1].is_number)
            FIELD_FAIL(file->field, "ambiguous",
                       "Line %d has a colon where none belongs. Put a name that holds one in quotes.",
                       line->number);
    if (unshown)
        FIELD_FAIL(file->field, "ambiguous",
                   "%s If the file is in the format \"%s\", set map.format (--map-format) to that.", message,
                   FORMAT_NAMES[unshown->format]);
    FIELD_FAIL(file->field, nearest ? nearest->code : "bad_value", "%s", message);
}

/* Under a header that names more than the two regions, lines are no lists. */
static Reading choose_reading(const MapFile *file, MapFormat asked) {
    Reading readings[FORMATS] = {0};
    const Reading *best = NULL, *rival = NULL;
    bool may_list = !file->header || file->header->count == 2 || !heads_edges(file->header, file->header + 1);
    if (asked == FORMATS || asked == AS_MATRIX) readings[AS_MATRIX] = read_as(file, AS_MATRIX);
    if (!readings[AS_MATRIX].misfits && readings[AS_MATRIX].evidence == CERTAIN) return readings[AS_MATRIX];
    for (MapFormat format = 0; format < FORMATS; format++) {
        Reading *reading = &readings[format];
        if (format != AS_MATRIX &&
            (format == asked || (asked == FORMATS && (format == AS_EDGES || may_list))))
            *reading = read_as(file, format);
        if (!reading->file || reading->misfits) continue;
        if (format == asked) return *reading;
        if (best && reading->evidence == best->evidence && !give_one_map(best, reading)) rival = reading;
        if (reading->evidence <= (best ? best->evidence : UNLIKELY)) continue;
        best = reading;
        rival = NULL;
    }
    if (rival)
        FIELD_FAIL(file->field, "ambiguous",
                   "From line %d on, the file could be in the format \"%s\" or \"%s\", which give different "
                   "maps. Set map.format (--map-format) to the one meant.",
                   file->body.lines->number, FORMAT_NAMES[best->format], FORMAT_NAMES[rival->format]);
    if (!best || best->needs_format) refuse(file, readings, best);
    return *best;
}

static void add_borders(Borders *borders, const Reading *reading) {
    const char *name;
    json_t *number;
    json_object_foreach(reading->regions, name, number) borders_region(borders, borders->field, name);
    for (int i = 0; i < reading->count; i++) borders_list(borders, borders->field, reading->listings[i]);
    borders_add_listed(borders);
    if (reading->lists_both_ways) borders_warn_of_one_way(borders);
    if (reading->format != AS_MATRIX) warn_if_header(reading->file);
    borders_warn_of_like_names(borders);
}

static void add_sentence(Call *call, const char **text, const char *sentence) {
    if (sentence) *text = call_text(call, "%s %s", *text, sentence);
}

static void warn_of_reading(const File *file, const Reading *reading, const Borders *borders) {
    static const char *const layouts[] = {
        N_("The map was read as an edge list, with %d regions."),
        N_("The map was read as neighbour lists, each after its region, with %d regions."),
        N_("The map was read as an adjacency matrix, with %d regions."),
        N_("The map was read as neighbour lists, in the order of their regions, with %d regions.")};
    Call *call = file->field.call;
    const char *text =
        call_message(call, layouts[reading->format == AS_COUNTED ? AS_NEIGHBOURS : reading->format],
                     caravan_map_regions(borders->map));
    int directed = 0;
    for (int i = 0; i < reading->count; i++) directed += reading->listings[i].is_directed;
    add_sentence(call, &text, reading->note);
    add_sentence(call, &text,
                 directed ? call_message(call, "Borders that it marks as directed are one-way.") : NULL);
    add_sentence(call, &text, file->how);
    if (reading->file->titles)
        add_sentence(call, &text,
                     call_message(call, "Titles and headers down to line %d were skipped.",
                                  reading->file->body.lines[-1].number));
    if (json_object_size(borders->roles))
        add_sentence(call, &text, call_message(call, "Roles were taken from the file."));
    FIELD_WARN(file->field, "read_as", "%s", text);
}

/* Spreadsheets separate by semicolons where the comma is decimal and a point groups thousands. But in a
 * second cell, "2,5" lists neighbours unless the rows are square. */
static void settle_decimals(Field field, const Sheet *sheet) {
    int doubtful = 0, decimal_points = 0;
    for (const SheetRow *row = sheet->rows; row && row < sheet->rows + sheet->count; row++)
        for (int i = 0; i < row->count; i++) {
            const char *cell = row->cells[i];
            size_t whole = strspn(cell, "0123456789"),
                   places = cell[whole] ? strspn(cell + whole + 1, "0123456789") : 0;
            if (!whole || !places || cell[whole + 1 + places]) continue;
            bool may_group = whole <= 3 && places == 3 && *cell != '0';
            if (cell[whole] == '.' && may_group && !doubtful) doubtful = row->line;
            decimal_points += cell[whole] == '.' && !may_group;
            if (cell[whole] == ',' && !may_group &&
                (i != 1 || (row->count > 2 && row->count >= sheet->count)))
                row->cells[i] = call_text(field.call, "%.*s.%s", (int)whole, cell, cell + whole + 1);
        }
    if (doubtful && !decimal_points)
        FIELD_FAIL(field, "ambiguous",
                   "Line %d has a number such as 1.500, whose point may group thousands. Write it as 1500, "
                   "or as 1.5.",
                   doubtful);
}

static void read_map(File *file, void *context) {
    Borders *borders = context;
    Sheet *sheet = file_choose(file, map_sheet_score);
    if (sheet->separator == ';') settle_decimals(file->field, sheet);
    uncomment_header(sheet);
    MapFormat asked = (MapFormat)field_choice(field_get(borders->owner, "format"), FORMAT_NAMES, FORMATS);
    MapFile map = {.field = file->field,
                   .owner = borders->owner,
                   .body = document_with_names(file->field, sheet),
                   .has_format = asked != FORMATS};
    Roles roles = {0};
    take_role_lines(file->field.call, &map.body, asked == AS_LINES, &roles);
    if (!map.body.count) FIELD_FAIL(file->field, "bad_value", "The file is empty. Give one with data in it.");
    take_titles(&map, sheet);
    if (!map.header && field_get(map.owner, "length_column").value)
        FIELD_FAIL(field_get(map.owner, "length_column"), "bad_value",
                   "The file has no header over an edge list. Add one, or leave length_column out.");
    Reading reading = choose_reading(&map, asked);
    add_borders(borders, &reading);
    for (int i = 0; i < reading.roles.count; i++)
        CALL_PUSH(file->field.call, roles.items, roles.count) = reading.roles.items[i];
    roles.unread = reading.roles.unread;
    for (Sheet *other = file->sheets; other < file->sheets + file->count; other++)
        if (other != sheet) read_role_sheet(file, other, borders->map, &roles);
    roles_apply(&roles, borders);
    warn_of_reading(file, &reading, borders);
}

void read_map_text(Borders *borders) {
    borders->roles = json_object();
    file_read((File){.field = borders->field,
                     .sheet_option = field_get(borders->owner, "sheet"),
                     .is_base64 = strcmp(borders->field.key, "text_base64") == 0,
                     .stands_apart = gives_role},
              read_map, borders);
}
