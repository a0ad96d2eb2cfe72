/* Adjacency matrices. The entry in row i and column j is the length of the border between regions i and j,
 * or a mark such as 0 or Inf for none. The rows "0 2" and "2 0" are two regions, two days apart.
 *
 * A file may have a header of labels, a label before each row, empty cells, or only one triangle. Each such
 * shape is tried in turn, at the cost of a few passes over the entries, and the first that every row fits is
 * taken. */
#include "files/map/layouts.h"

#include <math.h>

/* A number that stands for infinity is at least the first, and all nines or the second times any true length.
 */
#define LEAST_INFINITY 999.0
#define INFINITY_RATIO 100.0

/* How a word finds its column: by its place in a full row, by its cell, or by its place in a triangle. */
typedef enum { FULL, CELLS, LOWER, UPPER, SHAPES } Shape;

typedef struct {
    const Line *rows;
    int size;
    const Word *header;  /* the column labels, or NULL */
    bool has_row_labels; /* each row begins with its label */
    Shape shape;
    double infinity, longest;
    const Word *letter; /* the one that stands for no border, once it is met */
} Matrix;

#define FOR_EACH_ENTRY(entry, matrix, row)                                                                   \
    for (const Word *(entry) = (matrix)->rows[row].words + (matrix)->has_row_labels;                         \
         (entry) < (matrix)->rows[row].words + (matrix)->rows[row].count; (entry)++)

static double length_of(const Word *word) {
    return word->is_number ? word->number : word_among(word->text, NAMES("true", "yes"));
}

/* The greatest length under `limit`, or 0. */
static double longest_under(const Matrix *matrix, double limit) {
    double longest = 0;
    for (int row = 0; row < matrix->size; row++)
        FOR_EACH_ENTRY (entry, matrix, row)
            if (length_of(entry) < limit) longest = fmax(longest, length_of(entry));
    return longest;
}

/* The least entry that stands for no border. Files mix two such numbers at times, but no more. */
static double infinity_of(const Matrix *matrix) {
    double top = longest_under(matrix, INFINITY), second = longest_under(matrix, top),
           third = longest_under(matrix, second);
    if (second >= LEAST_INFINITY && third > 0 && second >= INFINITY_RATIO * third) return second;
    bool is_nines = top + 1 == pow(10, round(log10(top + 1)));
    return top >= LEAST_INFINITY && (is_nines || (second > 0 && top >= INFINITY_RATIO * second)) ? top
                                                                                                 : INFINITY;
}

static int column_of(const Matrix *matrix, int row, const Word *entry) {
    if (matrix->shape == CELLS)
        return entry->column - (matrix->header ? matrix->header->column : matrix->has_row_labels);
    return (int)(entry - matrix->rows[row].words) - matrix->has_row_labels +
           (matrix->shape == UPPER ? row : 0);
}

static bool has_width(const Matrix *matrix, int row) {
    const Line *line = &matrix->rows[row];
    int wanted[] = {[FULL] = matrix->size, [LOWER] = row + 1, [UPPER] = matrix->size - row}, last = -1;
    if (matrix->shape != CELLS) return line->count - matrix->has_row_labels == wanted[matrix->shape];
    FOR_EACH_ENTRY (entry, matrix, row) {
        if (column_of(matrix, row, entry) <= last) return false;
        last = column_of(matrix, row, entry);
    }
    return last < matrix->size &&
           (matrix->header || line->row->count >= matrix->size + matrix->has_row_labels);
}

/* Lists can be square too, so the diagonal is empty unless all entries are 0 and 1. A triangle with entries
 * on its edge may have been cut above it. */
static bool read_row(Reading *reading, Matrix *matrix, int row) {
    const Line *line = &matrix->rows[row];
    bool is_sure =
        reading->file->has_format || (matrix->header && matrix->has_row_labels && matrix->size > 2);
    bool may_loop = matrix->shape < LOWER &&
                    (is_sure || (matrix->longest == 1 && (matrix->shape == FULL || matrix->header)));
    FOR_EACH_ENTRY (entry, matrix, row) {
        double length = length_of(entry);
        bool is_letter = !entry->is_number && has_letters(entry->text) && !entry->text[1],
             is_loop = column_of(matrix, row, entry) == row;
        if (is_letter && !matrix->letter) matrix->letter = entry;
        if (is_letter ? is_no_border(entry) && strcasecmp(entry->text, matrix->letter->text) == 0
                      : is_no_border(entry) || length >= matrix->infinity)
            continue;
        if (length == 0 || (is_loop && !may_loop))
            return MISFIT(reading, "bad_value",
                          "Line %d has \"%.40s\" in a matrix. Write a length, or 0 or Inf for no border and "
                          "on the diagonal.",
                          line->number, entry->text);
        if (!is_loop) reading_add(reading, line, row, column_of(matrix, row, entry), length, SPACE);
    }
    return true;
}

static const Word *label_of(const Matrix *matrix, int row) {
    return matrix->header ? &matrix->header[row] : matrix->rows[row].words;
}

/* Labels are distinct names, or numbers that count up from 0 or 1. With both kinds, they need only agree. */
static bool name_regions(Reading *reading, const Matrix *matrix) {
    bool has_labels = matrix->header || matrix->has_row_labels;
    const Word *first = label_of(matrix, 0);
    for (int row = 0; row < matrix->size; row++) {
        const Word *label = label_of(matrix, row);
        bool fits = label->is_number == first->is_number &&
                    (!label->is_number || (first->number <= 1 && label->number == first->number + row));
        if (matrix->header && matrix->has_row_labels)
            fits = strcmp(label->text, matrix->rows[row].words->text) == 0;
        if (has_labels &&
            (!fits || label->number < 0 || word_among(label->text, NAMES("true", "false", "yes"))))
            return false;
        if (reading_region(reading, has_labels ? label->text
                                               : call_text(reading->file->field.call, "%d", row + 1)) != row)
            return false;
    }
    return true;
}

/* Where the first entry is no border, as in a matrix, wide rows of one wrong width are one mistake. */
static void read_rows(Reading *reading, Matrix *matrix) {
    const Word *first = &matrix->rows->words[matrix->has_row_labels && matrix->rows->count > 1];
    bool is_like_one = (matrix->header && matrix->has_row_labels) ||
                       (is_no_border(first) && (first->is_number || first->text[1]));
    for (int row = 0; row < matrix->size; row++) {
        const Line *line = &matrix->rows[row];
        if (has_width(matrix, row))
            read_row(reading, matrix, row);
        else if (!row || line->count != line[-1].count || line->count <= 3 || !reading->misfits ||
                 !is_like_one)
            MISFIT(reading, "bad_value",
                   "This matrix has %d rows, and line %d has %d entries. Give each row one entry for each "
                   "region: a length, with a point for decimals, or 0 or Inf for no border.",
                   matrix->size, line->number, line->count - matrix->has_row_labels);
    }
    int above = 0;
    for (int i = 0; i < reading->count; i++) above += reading->listings[i].from < reading->listings[i].to;
    reading->lists_both_ways = above && above < reading->count;
    reading->evidence = !reading->count ? UNLIKELY : matrix->size == 3 ? LIKELY : CERTAIN;
    if (reading->misfits && !is_like_one && !reading->file->has_format) reading->misfits += matrix->size;
    if (isfinite(matrix->infinity))
        reading->note = call_message(reading->file->field.call, "An entry of %.15g or more is no border.",
                                     matrix->infinity);
}

/* Keeps in `best` the reading with the fewest misfits. Under a corner of 0, labels look like a first row and
 * column of lengths. */
static void try_shapes(Reading *best, Matrix matrix, bool has_zero_corner) {
    Reading blank = {.file = best->file, .format = AS_MATRIX, .regions = json_object()};
    if (!best->misfits || matrix.size < 2 || !name_regions(&blank, &matrix)) return;
    matrix.infinity = infinity_of(&matrix);
    matrix.longest = longest_under(&matrix, matrix.infinity);
    if (has_zero_corner && matrix.longest > 1 && matrix.header->number == 1)
        MISFIT(&blank, "ambiguous",
               "Line %d could be a matrix's labels or its first row. Leave the corner empty if they are "
               "labels, and otherwise add labels.",
               matrix.rows[-1].number);
    for (matrix.shape = FULL;
         matrix.shape < (matrix.has_row_labels && !matrix.header ? LOWER : SHAPES) && best->misfits;
         matrix.shape++) {
        Reading reading = blank;
        read_rows(&reading, &matrix);
        if (reading.misfits == blank.misfits || (matrix.shape == FULL && reading.misfits < best->misfits))
            *best = reading;
    }
}

/* "Inf 1 0" over two rows is the first of three. */
static void try_header(Reading *best, const Line *header, int size) {
    int corner = header->count - size;
    if (corner < 0 || size < 2) return;
    Matrix matrix = {
        .rows = header + 1, .size = size, .header = header->words + corner, .has_row_labels = true};
    const Word *labels = matrix.header;
    bool may_be_entry = corner && (labels[-1].is_number ||
                                   (is_no_border(labels - 1) && labels[-1].text[1] && labels->is_number));
    bool counts_up = size > 3 && labels->number <= 1 && labels[size - 1].number == labels->number + size - 1;
    if ((may_be_entry && (labels[-1].number != 0 || !counts_up)) ||
        (size == 2 && labels[1].number < labels[0].number))
        return;
    try_shapes(best, matrix, may_be_entry);
    matrix.has_row_labels = false;
    if (!corner &&
        !line_mentions(header, NAMES("from", "map", "level", "matrix", "table", "graph", "array", "double")))
        try_shapes(best, matrix, false);
}

void read_as_matrix(Reading *reading) {
    Document body = reading->file->body;
    if (body.lines->count == 1 && body.lines->words->number == body.count - 1 && body.count > 2)
        body = (Document){body.count - 1, body.lines + 1};
    reading->misfits = INT32_MAX;
    if (reading->file->titles) try_header(reading, body.lines - 1, body.count);
    try_header(reading, body.lines, body.count - 1);
    if (reading->misfits == 1 && strcmp(reading->code, "ambiguous") == 0) return;
    if (body.count > 2)
        try_shapes(reading, (Matrix){.rows = body.lines, .size = body.count, .has_row_labels = true}, false);
    try_shapes(reading, (Matrix){.rows = body.lines, .size = body.count}, false);
}
