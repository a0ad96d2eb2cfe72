#include "report/report.h"

#include "files/cells/escapes.h"
#include "report/words.h"
#include "wire/pointer.h"

#include <caravan/level.h>

/* A small reply can repeat a long text in many rows. This bounds the time, and the memory that the output and
 * libxlsxwriter take outside the budget. */
enum { MOST_MEBIBYTES = 64, CELL_BYTES = 64 };
enum { LONGEST_WORKBOOK_TEXT = 4096 }; /* escaped, it is still within the 32,767 characters of a cell */

#define SEND_IT_UNCHANGED N_("A table is a list of objects. Send the reply as it came.")

json_t *report_rows(Field list) {
    json_t *rows = json_array();
    for (int i = 0, count = field_count(list, SEND_IT_UNCHANGED); i < count; i++) {
        json_t *row = json_copy(field_at(list, i).value);
        if (!json_is_object(row)) FIELD_FAIL(field_at(list, i), "bad_value", SEND_IT_UNCHANGED);
        json_object_set_new(row, "number", json_integer(i + 1));
        json_array_append_new(rows, row);
    }
    return rows;
}

json_t *report_rows_within(Field list, const char *key) {
    json_t *all = json_array(), *parents = report_rows(list);
    for (size_t i = 0; i < json_array_size(parents); i++) {
        json_t *rows = report_rows(field_get(field_at(list, (int)i), key));
        for (size_t j = 0; j < json_array_size(rows); j++)
            json_object_set(json_array_get(rows, j), "parent", json_array_get(parents, i));
        json_array_extend(all, rows);
    }
    return all;
}

void report_check_size(const Report *report) {
    size_t most = (size_t)MOST_MEBIBYTES << 20;
    if (report->bytes > most || report->call->out.size > most)
        call_fail(report->call, "limit", "", "The tables take over %d MiB. Ask for one table, or for JSON.",
                  MOST_MEBIBYTES);
}

const char *report_clean(Report *report, const char *text) {
    Text *out = &report->call->out;
    bool is_workbook = report->format == API_XLSX, is_for_reading = !is_workbook && report->format != API_CSV;
    char cut[LONGEST_WORKBOOK_TEXT + 1];
    if (is_workbook) snprintf(cut, sizeof cut, "%s", text);
    if (text_reserve(out, ESCAPE_BYTES * strlen(text)))
        out->size =
            strlen(is_workbook ? escape_for_workbook(out->bytes, cut) : escape_for_csv(out->bytes, text));
    report->bytes += strlen(text);
    report_check_size(report);
    char *clean = call_take_out(report->call);
    for (char *at = clean; is_for_reading && (at = strpbrk(at, "\t\n"));) *at = ' ';
    return clean;
}

static Section *last_section(const Report *report) {
    return &report->sections[report->section_count - 1];
}

Section *report_section(Report *report, const char *name, const char *title, json_t *rows) {
    if (report->format == API_CSV && !report->only && json_array_size(rows)) report->only = name;
    bool is_shown = !name || !report->only || strcmp(name, report->only) == 0;
    CALL_PUSH(report->call, report->sections, report->section_count) =
        (Section){.name = name,
                  .title = title ? call_translate(report->call, title) : NULL,
                  .rows = rows,
                  .row_count = is_shown ? (int)json_array_size(rows) : 0,
                  .key_count = 1,
                  .is_shown = is_shown,
                  .is_plain = report->format == API_CSV};
    return last_section(report);
}

/* NULL if the format has no such column. */
static const char *heading_of(const Report *report, const ColumnSpec *spec) {
    if (last_section(report)->is_plain) return spec->name;
    const char *title = spec->title || report->format != API_XLSX ? spec->title : spec->name;
    return title && *title ? call_translate(report->call, title) : title;
}

/* An item's name may hold any character, so it is never put into a pointer. */
static void add_column(Report *report, const ColumnSpec *spec, const char *item) {
    Call *call = report->call;
    Section *section = last_section(report);
    const char *heading = heading_of(report, spec);
    if (!heading || !section->row_count) return;
    report->bytes += (size_t)(section->row_count + 1) * CELL_BYTES;
    const char *suffix = item && !section->is_plain ? term(call->language, "name", item) : item;
    text_format(&call->out, "%s%s", heading, suffix ? suffix : "");
    heading = report_clean(report, call_take_out(report->call));
    ReportColumn column = {.cells = CALL_NEW(call, ReportCell, section->row_count + 1), .is_numeric = true};
    column.cells[0].text = heading;
    bool is_kept = section->is_plain;
    for (int i = 0; i < section->row_count; i++) {
        const json_t *row = json_array_get(section->rows, i);
        const json_t *value = add_placeholder(
            &call->out, (Wording){call->language, section->is_plain},
            item ? json_object_get(pointer_get(row, spec->cell), item) : row, item ? "" : spec->cell);
        column.cells[i + 1] = (ReportCell){value ? report_clean(report, call_take_out(report->call)) : "",
                                           json_is_number(value) ? value : NULL};
        column.is_numeric &= !value || json_is_number(value);
        is_kept |= value != NULL;
    }
    report->table_count += is_kept && !section->column_count;
    if (is_kept) CALL_PUSH(call, section->columns, section->column_count) = column;
}

bool report_has(const Report *report, const char *pointer) {
    const json_t *rows = last_section(report)->rows;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (pointer_get(json_array_get(rows, i), pointer)) return true;
    return false;
}

json_t *report_items(const Report *report, const char *pointer) {
    const json_t *rows = last_section(report)->rows;
    json_t *goods = NULL;
    for (size_t i = 0; i < json_array_size(rows) && !json_is_object(goods); i++)
        goods = pointer_get(json_array_get(rows, i), pointer);
    json_t *items = json_copy(goods);
    json_object_del(items, "water");
    json_object_del(items, "food");
    if (json_object_size(items) > CARAVAN_MAX_ITEMS)
        call_fail(report->call, "limit", "/reply", "A level has at most %d items. Send the reply as it came.",
                  CARAVAN_MAX_ITEMS);
    return items;
}

/* Neighbours that are for items go item by item: +tent, tent, +gold, gold. */
void report_columns(Report *report, const ColumnSpec *columns) {
    while (columns->cell) {
        if (!columns->is_for_items) {
            add_column(report, columns++, NULL);
            continue;
        }
        json_t *items = report_items(report, columns->cell);
        for (void *item = json_object_iter(items); item; item = json_object_iter_next(items, item))
            for (const ColumnSpec *spec = columns; spec->is_for_items; spec++)
                add_column(report, spec, json_object_iter_key(item));
        while (columns->is_for_items) columns++;
    }
}

bool report_say(Report *report, const json_t *document, const char *sentence) {
    Call *call = report->call;
    Section *section = last_section(report);
    if (!add_sentence(&call->out, call->language, document, call_translate(call, sentence))) return false;
    const char *text = report_clean(report, call_take_out(report->call));
    bool is_sheet = report->format == API_CSV || report->format == API_XLSX;
    if (section->is_shown && !is_sheet) CALL_PUSH(call, section->sentences, section->sentence_count) = text;
    return true;
}
