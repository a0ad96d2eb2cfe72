/* /render: a finished reply in another format, with nothing solved again. */
#include "operations/operations.h"

#include "read/options.h"
#include "report/write.h"

static _Noreturn void refuse_for_lack_of_table(Field reply, Field table, ApiFormat format) {
    const char *name = json_string_value(json_object_get(reply.value, "name"));
    if (table.value && format != API_XLSX)
        FIELD_FAIL(table, "bad_value",
                   "The reply has no table \"%.60s\". Leave the table out to see what it has.",
                   field_string(table));
    FIELD_FAIL(reply, "bad_value",
               "%s has no ledger or other table for this format. Ask for text to see the answer.",
               name ? call_text(reply.call, "%s", name) : call_translate(reply.call, "The reply"));
}

json_t *operation_render(Call *call) {
    Field request = field_root(call);
    field_only(request, NAMES("reply", "format", "table", "options"));
    read_options(request);
    Field replies = field_need(request, "reply", "Give the JSON that an operation answered."),
          format = field_get(request, "format"), table = field_get(request, "table");
    int accepted = call->request->format == API_JSON ? API_TEXT : (int)call->request->format;
    Report report = {.call = call,
                     .format =
                         API_CSV + field_choice(format, NAMES("csv", "xlsx", "markdown", "latex", "text"),
                                                accepted - API_CSV),
                     .only = table.value ? field_string(table) : NULL};
    int count = field_count(replies, "Give the JSON that an operation answered.");
    if (count != 1 && (!count || report.format != API_XLSX))
        FIELD_FAIL(replies, "bad_value", "Give one reply, or for a workbook a list of them.");
    if (report.format == API_XLSX && call->request->listener)
        FIELD_FAIL(format, "unsupported",
                   "A workbook cannot be an event. Leave text/event-stream out of Accept.");
    for (int i = 0; i < count; i++)
        if (!report_add(&report, field_at(replies, i)) && (report.format != API_TEXT || table.value))
            refuse_for_lack_of_table(field_at(replies, i), table, report.format);
    report_write(&report);
    return NULL;
}
