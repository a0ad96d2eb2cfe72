#include "maps/map_text.h"

#include "maps/list_file.h"
#include "maps/matrix_file.h"
#include "maps/spaced_names.h"

static bool is_role_line(const Line *line) {
    const char *role = line->words[0].is_number ? NULL : role_of(line->words[0].text);
    if (!role || !*role || line->count < 2) return false;
    for (int i = 1; i < line->count; i++)
        if (!line->words[i].is_number) return false;
    return true;
}

/* Takes out lines such as "mines: 12 13", unless every line has a word where its region would be. */
static void take_role_lines(MapFile *file) {
    Document *document = &file->document;
    int numbered = 0, kept = 0;
    for (int i = 0; i < document->count; i++) numbered += document->lines[i].words[0].is_number;
    if (!numbered) return;
    for (int i = 0; i < document->count; i++) {
        Line line = document->lines[i];
        if (!is_role_line(&line))
            document->lines[kept++] = line;
        else
            for (int j = 1; j < line.count; j++)
                map_file_role(file, &line, role_of(line.words[0].text), line.words[j].text);
    }
    document->count = kept;
}

static void warn_of_reading(const MapFile *file) {
    Call *call = file->document.field.call;
    const char *text = call_text(call, "%s %s", file->layout, file->document.how);
    if (file->skipped) {
        int last = file->document.lines[-1].number;
        text = call_text(call, "%s %s", text,
                         call_message(call, "Titles and headers down to line %d were skipped.", last));
    }
    const char *keys = "", *key;
    json_t *unused;
    json_object_foreach(file->borders->roles, key, unused) {
        keys = call_text(call, "%s%s%s", keys, *keys ? ", " : "", key);
    }
    if (*keys)
        text = call_text(call, "%s %s", text,
                         call_message(call, "These keys were taken from the file: %s.", keys));
    FIELD_WARN(file->document.field, "read_as", "%s", text);
}

void read_map_text(Borders *borders) {
    MapFile file = {.borders = borders};
    file.format =
        (MapFormat)field_choice(field_get(borders->owner, "format"), NAMES(MAP_FORMATS), AS_DETECTED);
    file.document = document_of_field(borders->field, strcmp(borders->field.key, "text_base64") == 0);
    borders->roles = json_object();
    join_spaced_names(&file.document);
    take_role_lines(&file);
    if ((file.format != AS_DETECTED && file.format != AS_MATRIX) || !read_matrix_file(&file))
        read_list_file(&file);
    borders_warn_of_like_names(borders);
    warn_of_reading(&file);
}
