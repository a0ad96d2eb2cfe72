#include "report/write.h"

#include "report/renderers.h"
#include "report/views.h"
#include "wire/pointer.h"

/* A reply does not name its operation, so the first of these keys that it has tells. */
static View *view_of(Field reply) {
    static const struct {
        const char *key;
        View *view;
    } views[] = {{"kind", view_solve},          {"ranking", view_ranking}, {"valid", view_simulate},
                 {"points", view_sweep},        {"tried", view_generate},  {"routes", view_routes},
                 {"winner", view_games},        {"moves", view_puzzles},   {"status", view_advise},
                 {"betweenness", view_tactics}, {"steps", view_choices},   {"stats", view_read}};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++)
        if (json_object_get(reply.value, views[i].key)) return views[i].view;
    FIELD_FAIL(reply, "bad_value",
               "This is not the reply of an operation. Give the JSON of one, such as solve's.");
}

static bool is_empty(const Section *section) {
    return !section->column_count && !section->sentence_count;
}

static bool has_content(const json_t *value) {
    return json_is_array(value) ? json_array_size(value) > 0 : value && !json_is_null(value);
}

/* Whether a section from the first on has anything of this name. */
static bool shows(const Report *report, int first, const char *name) {
    for (int i = first; i < report->section_count; i++) {
        const Section *section = &report->sections[i];
        if (section->name && strcmp(section->name, name) == 0 && !is_empty(section)) return true;
    }
    return false;
}

/* The extras, and the two fields without which a table would pass for a final or a valid one. */
static void note_omissions(const Report *report, int first, const json_t *reply) {
    Call *call = report->call;
    for (const char *const *key =
             NAMES("policy", "playbook", "alternatives", "sensitivity", "scores", "payoffs",
                   "value_of_information", "level", "rows", "stopped", "violations");
         *key; key++)
        if (has_content(json_object_get(reply, *key)) && !shows(report, first, *key) &&
            !(strcmp(*key, "violations") == 0 && shows(report, first, "ranking")))
            json_object_set(call->omitted, *key, json_true());
    if (has_content(pointer_get(reply, "/players/0/policy")) && !shows(report, first, "policy") &&
        !shows(report, first, "strategies"))
        json_object_set(call->omitted, "policy", json_true());
}

bool report_add(Report *report, Field reply) {
    View *view = view_of(reply);
    int tables = report->table_count, first = report->section_count;
    /* CSV holds one table: one of these extras, or else the first. */
    for (const char *const *key = NAMES("sensitivity", "scores", "payoffs", "playbook", "alternatives");
         *key && report->format == API_CSV; key++)
        if (!report->only && has_content(json_object_get(reply.value, *key))) report->only = *key;
    if (report->format == API_XLSX) report->only = NULL;
    (report->format == API_XLSX && view != view_sweep && view != view_ranking ? view_result : view)(report,
                                                                                                    reply);
    report_section(report, NULL, NULL, NULL);
    report_say(report, reply.value, "Cut short by: {stopped:/stopped}.");
    note_omissions(report, first, reply.value);
    return report->table_count > tables;
}

void report_write(Report *report) {
    static const struct {
        const char *type;
        Renderer *render;
    } formats[] = {[API_CSV] = {"text/csv; charset=utf-8", render_csv},
                   [API_XLSX] = {API_XLSX_TYPE},
                   [API_MARKDOWN] = {"text/markdown; charset=utf-8; variant=GFM", render_markdown},
                   [API_LATEX] = {"application/x-latex; charset=utf-8", render_latex},
                   [API_TEXT] = {"text/plain; charset=utf-8", render_terminal}};
    Call *call = report->call;
    call->content_type = formats[report->format].type;
    Renderer *render = formats[report->format].render;
    if (!render) {
        /* The contest's sheet has two tables. */
        if (report->table_count == 1 && report->sections[0].is_plain) view_blank_result(report);
        render_workbook(report);
        return;
    }
    for (int i = 0; i < report->section_count; i++) {
        if (is_empty(&report->sections[i])) continue;
        if (call->out.size) text_add(&call->out, "\n");
        render(report, &report->sections[i]);
    }
}
