/* Each worker reads the next line, answers it, and prints whatever is then ready at the head of the queue. So
 * a slow line holds back the printing of later ones, but not their solving. */
#include "cli/batch.h"

#include "cli/output.h"
#include "cli/request.h"
#include "cli/run.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <sys/stat.h>

typedef struct Line {
    size_t number;
    Text body;
    ApiResponse response; /* it has no status until the line is answered or refused */
    bool is_ready;
    STAILQ_ENTRY(Line) link;
} Line;

typedef struct {
    const Operation *operation;
    const Arguments *arguments;
    const char *path;
    Helpers *helpers;
    pthread_mutex_t reading; /* guards the next two */
    FILE *file;
    size_t lines_read;
    pthread_mutex_t printing; /* guards the rest */
    STAILQ_HEAD(, Line) unprinted;
    size_t lines_printed;
    ApiVerdict worst;
} Batch;

bool batch_is_asked(const Arguments *arguments) {
    const char *source;
    for (int i = 0; (source = flags_operand(arguments, i)); i++)
        if (output_names_lines(source)) return true;
    return flag_text(arguments, "lines") != NULL;
}

/* It keeps at most one byte past the limit. False at the end of the file. */
static bool read_line(Batch *batch, Text *text) {
    int byte;
    text->size = 0;
    text_add(text, "");
    while ((byte = getc_unlocked(batch->file)) != EOF && byte != '\n')
        if (text->size <= API_BODY_LIMIT) text_write(text, &(char){(char)byte}, 1);
    if (ferror(batch->file)) quit(API_BAD_INPUT, "%s cannot be read: %s.", batch->path, tr_error(errno));
    if (text->failed) quit(API_NO_ANSWER, "Out of memory.");
    batch->lines_read++;
    return byte != EOF || text->size;
}

static bool is_blank(const Text *text) {
    size_t mark = text_mark_size(text->bytes, text->size);
    return mark + strspn(text->bytes + mark, " \t\r") == text->size;
}

static void apply_flags(const Batch *batch, Line *line) {
    char misfit[MISFIT_BYTES];
    if (line->body.size > API_BODY_LIMIT)
        line->response =
            api_problem(413, "limit", "", tr("The line is over the limit of 2 MiB. Shorten it."));
    else if (!request_apply_flags(batch->arguments, &line->body, misfit))
        line->response = api_problem(
            422, "bad_value", misfit,
            tr("A flag sets this field, but the line has no place for it. Mend the line, or the flag."));
}

/* NULL after the last. */
static Line *take_line(Batch *batch) {
    Line *line = calloc(1, sizeof *line);
    if (!line) quit(API_NO_ANSWER, "Out of memory.");
    pthread_mutex_lock(&batch->reading);
    bool has_line = read_line(batch, &line->body);
    while (has_line && is_blank(&line->body)) has_line = read_line(batch, &line->body);
    if (has_line) {
        line->number = batch->lines_read;
        apply_flags(batch, line);
        pthread_mutex_lock(&batch->printing);
        STAILQ_INSERT_TAIL(&batch->unprinted, line, link);
        pthread_mutex_unlock(&batch->printing);
    }
    pthread_mutex_unlock(&batch->reading);
    if (has_line) return line;
    text_free(&line->body);
    free(line);
    return NULL;
}

static void complain_of_line(const Line *line) {
    json_t *problem = json_loadb(line->response.body, line->response.size, 0, NULL);
    const char *detail = json_string_value(json_object_get(problem, "detail"));
    if (detail) complain("Line %zu: %s", line->number, detail);
    json_decref(problem);
}

static void print_line(Batch *batch, const Line *line) {
    if (!batch->lines_printed++) output_open(batch->arguments);
    if (line->response.status != 200) complain_of_line(line);
    if (line->response.verdict > batch->worst) batch->worst = line->response.verdict;
    fwrite(line->response.body, 1, line->response.size, stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        quit(API_NO_ANSWER, "The replies cannot be written: %s.", tr_error(errno));
}

static void finish_line(Batch *batch, Line *line) {
    pthread_mutex_lock(&batch->printing);
    line->is_ready = true;
    while ((line = STAILQ_FIRST(&batch->unprinted)) && line->is_ready) {
        STAILQ_REMOVE_HEAD(&batch->unprinted, link);
        print_line(batch, line);
        free(line->response.body);
        free(line);
    }
    pthread_mutex_unlock(&batch->printing);
}

static void *work(void *context) {
    Batch *batch = context;
    for (Line *line; (line = take_line(batch));) {
        if (!line->response.status) {
            CaravanBudget *budget = run_budget(batch->arguments);
            ApiRequest request = run_request_of(batch->operation, &line->body);
            helpers_join(batch->helpers, budget);
            line->response = api_run(&request, budget);
            helpers_leave(batch->helpers);
            caravan_budget_free(budget);
        }
        if (!line->response.body || line->body.failed) quit(API_NO_ANSWER, "Out of memory.");
        text_free(&line->body);
        finish_line(batch, line);
    }
    return NULL;
}

static void check_arguments(const Operation *operation, const Arguments *arguments) {
    if (flags_operand(arguments, 1)) quit(API_BAD_INPUT, "Name one JSON Lines file, and no other FILE.");
    output_insist_on_lines(operation, arguments);
    for (int i = 0; i < arguments->count; i++) {
        Argument argument = arguments->items[i];
        if (argument.flag && request_reads_standard_input(argument))
            quit(API_BAD_INPUT, "--%s is read again for each line. Give it a file.", argument.flag->name);
    }
}

/* Replies are written while the requests are still being read. */
static void refuse_to_overwrite(const Batch *batch) {
    const char *output = flag_text(batch->arguments, "output");
    struct stat from, to;
    if (output && fstat(fileno(batch->file), &from) == 0 && S_ISREG(from.st_mode) && stat(output, &to) == 0 &&
        from.st_dev == to.st_dev && from.st_ino == to.st_ino)
        quit(API_BAD_INPUT, "%s holds the requests. Give --output another name.", output);
}

static void run_workers(Batch *batch, int count) {
    pthread_t *threads = calloc((size_t)count, sizeof *threads);
    batch->helpers = helpers_new(count);
    if (!threads || !batch->helpers) quit(API_NO_ANSWER, "Out of memory.");
    int started = 0;
    while (started < count - 1 && pthread_create(&threads[started], NULL, work, batch) == 0) started++;
    work(batch);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    helpers_free(batch->helpers);
    free(threads);
}

ApiVerdict batch_run(const Operation *operation, const Arguments *arguments) {
    check_arguments(operation, arguments);
    const char *source = flags_operand(arguments, 0);
    Batch batch = {.operation = operation,
                   .arguments = arguments,
                   .path = source ? source : "-",
                   .reading = PTHREAD_MUTEX_INITIALIZER,
                   .printing = PTHREAD_MUTEX_INITIALIZER};
    STAILQ_INIT(&batch.unprinted);
    batch.file = strcmp(batch.path, "-") == 0 ? stdin : fopen(batch.path, "rb");
    if (!batch.file) quit(API_BAD_INPUT, "%s cannot be read: %s.", batch.path, tr_error(errno));
    refuse_to_overwrite(&batch);
    run_workers(&batch, run_worker_count(arguments));
    if (batch.file != stdin) fclose(batch.file);
    if (!batch.lines_printed)
        quit(API_BAD_INPUT, "%s has no requests. Write one JSON object on each line.", batch.path);
    return batch.worst;
}
