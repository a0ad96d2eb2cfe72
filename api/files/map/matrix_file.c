/* Adjacency matrices. The entry in row i and column j is the length of the border between regions i and j,
 * or a mark such as 0 or Inf for none. The rows "0 2" and "2 0" are two regions, two days apart.
 *
 * A file may have titles, a header of labels, a label before each row, empty cells, or only one triangle.
 * Each such shape is tried in turn, at the cost of a few passes over the entries, and the first that every
 * row fits is taken. */
#include "files/map/matrix_file.h"

#include <math.h>

/* A number that stands for infinity is all nines, or this many times any true length. */
#define INFINITY_RATIO 100.0

/* How a word finds its column: by its place in a full row, by its cell, or by its place in a triangle. */
typedef enum { FULL, CELLS, LOWER, UPPER, SHAPES } Shape;

typedef struct {
    const Line *rows;
    int size;
    const Word *header;  /* the column labels, or NULL */
    bool has_row_labels; /* each row begins with its label */
    Shape shape;
    int first_cell; /* the cell of the first column */
} Matrix;

static double length_of(const Word *word) {
    return word->is_number ? word->number : word_among(word->text, NAMES("true", "yes"));
}

static int column_of(const Matrix *matrix, int row, int index) {
    if (matrix->shape == CELLS) return matrix->rows[row].words[index].column - matrix->first_cell;
    return index - matrix->has_row_labels + (matrix->shape == UPPER ? row : 0);
}

static bool row_fits(const Matrix *matrix, int row) {
    const Line *line = &matrix->rows[row];
    int count = line->count - matrix->has_row_labels, last = -1;
    if (matrix->shape == FULL) return count == matrix->size;
    if (matrix->shape == LOWER) return count == row + 1;
    if (matrix->shape == UPPER) return count == matrix->size - row;
    for (int i = matrix->has_row_labels; i < line->count; i++) {
        int column = column_of(matrix, row, i);
        if (column <= last || column >= matrix->size) return false;
        last = column;
    }
    return matrix->header || line->cells >= matrix->size + matrix->first_cell;
}

/* Lists can be square too, so without `is_certain` the diagonal must be empty, or all entries 0 and 1. */
static bool fits(const Matrix *matrix, bool is_certain) {
    bool has_diagonal = false, has_lengths = false;
    for (int row = 0; row < matrix->size; row++) {
        if (!row_fits(matrix, row)) return false;
        for (int i = matrix->has_row_labels; i < matrix->rows[row].count; i++) {
            const Word *word = &matrix->rows[row].words[i];
            if (is_no_border(word)) continue;
            if (length_of(word) == 0) return false;
            has_diagonal |= column_of(matrix, row, i) == row;
            has_lengths |= length_of(word) != 1;
        }
    }
    /* A triangle with entries on its edge may have been cut above the diagonal. */
    if (has_diagonal && matrix->shape >= LOWER) return false;
    return is_certain || !has_diagonal || (!has_lengths && (matrix->shape == FULL || matrix->header));
}

/* The greatest length under `limit`, or 0. */
static double longest_under(const Matrix *matrix, double limit) {
    double longest = 0;
    for (int row = 0; row < matrix->size; row++)
        for (int i = matrix->has_row_labels; i < matrix->rows[row].count; i++) {
            double length = length_of(&matrix->rows[row].words[i]);
            if (length < limit) longest = fmax(longest, length);
        }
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

/* A list of regions with large ids is square too, but does not begin with 0. */
static bool has_entries(const Matrix *matrix) {
    const Line *first = matrix->rows;
    bool opens_with_zero =
        first->count > matrix->has_row_labels && length_of(&first->words[matrix->has_row_labels]) == 0;
    return longest_under(matrix, opens_with_zero ? infinity_of(matrix) : LEAST_INFINITY) > 0;
}

static bool find_shape(Matrix *matrix, bool is_certain) {
    matrix->first_cell = matrix->header ? matrix->header->column : matrix->has_row_labels;
    for (matrix->shape = FULL; matrix->shape < SHAPES; matrix->shape++)
        if (fits(matrix, is_certain)) return has_entries(matrix);
    return false;
}

static const Word *label_of(const Matrix *matrix, int row) {
    return matrix->header ? &matrix->header[row] : matrix->rows[row].words;
}

/* Labels are distinct names, or numbers that count up from 0 or 1. With both kinds, they need only agree. */
static bool labels_fit(const Matrix *matrix) {
    json_t *seen = json_object();
    const Word *first = label_of(matrix, 0);
    for (int row = 0; row < matrix->size; row++) {
        const Word *label = label_of(matrix, row);
        if (json_object_get(seen, label->text) || word_among(label->text, NAMES("true", "false", "yes")))
            return false;
        json_object_set(seen, label->text, json_true());
        if (matrix->header && matrix->has_row_labels) {
            if (strcmp(label->text, matrix->rows[row].words[0].text) != 0) return false;
        } else if (label->is_number != first->is_number ||
                   (label->is_number && (first->number > 1 || label->number != first->number + row))) {
            return false;
        }
    }
    return true;
}

static bool try_header(Matrix *matrix, const Line *header, int size, bool is_certain) {
    int corner = header->count - size;
    if (corner < 0 ||
        (corner && header->words[corner - 1].is_number && header->words[corner - 1].number != 0))
        return false;
    *matrix =
        (Matrix){.rows = header + 1, .size = size, .header = header->words + corner, .has_row_labels = true};
    /* "Inf 1 0" over two rows is the first of three. */
    if (size == 2 && matrix->header[1].is_number && matrix->header[1].number < matrix->header[0].number)
        return false;
    /* Under a corner of 0, labels look like a first row and column of lengths. */
    bool is_zero = corner && header->words[corner - 1].is_number;
    for (int i = 0; is_zero && i < size; i++)
        if (size < 4 || matrix->header[i].number != i + 1) return false;
    if (labels_fit(matrix) && find_shape(matrix, is_certain || size > 2)) return true;
    matrix->has_row_labels = false;
    if (corner || (is_heading(header) && size < 4) || !labels_fit(matrix)) return false;
    return find_shape(matrix, is_certain);
}

static bool try_rows(Matrix *matrix, const Line *rows, int size, bool is_certain) {
    *matrix = (Matrix){.rows = rows, .size = size, .has_row_labels = true};
    if (size > 2 && labels_fit(matrix) && find_shape(matrix, false) && matrix->shape <= CELLS) return true;
    matrix->has_row_labels = false;
    return find_shape(matrix, is_certain);
}

static const char *describe_layout(const MapFile *file, const Matrix *matrix, bool is_whole,
                                   double infinity) {
    Call *call = file->document.field.call;
    bool has_labels = matrix->header || matrix->has_row_labels;
    const char *format;
    if (is_whole)
        format = has_labels ? N_("The map was read as an adjacency matrix with labels, with %d regions.")
                            : N_("The map was read as an adjacency matrix without labels, with %d regions.");
    else
        format =
            has_labels
                ? N_("The map was read as one triangle of an adjacency matrix with labels, with %d regions.")
                : N_("The map was read as one triangle of an adjacency matrix without labels, with %d "
                     "regions.");
    const char *layout = call_message(call, format, caravan_map_regions(file->borders->map));
    if (!isfinite(infinity)) return layout;
    return call_text(call, "%s %s", layout,
                     call_message(call, "An entry of %.15g or more is no border.", infinity));
}

static void add_borders(MapFile *file, const Matrix *matrix) {
    if (matrix->header || matrix->has_row_labels)
        for (int row = 0; row < matrix->size; row++)
            map_file_region(file, &matrix->rows[row], label_of(matrix, row)->text);
    else
        borders_number_regions(file->borders, matrix->size);
    bool above = false, below = false;
    double infinity = infinity_of(matrix);
    for (int row = 0; row < matrix->size; row++) {
        const Line *line = &matrix->rows[row];
        for (int i = matrix->has_row_labels; i < line->count; i++) {
            int column = column_of(matrix, row, i);
            double length = length_of(&line->words[i]);
            if (column == row || length <= 0 || length >= infinity) continue;
            above |= column > row;
            below |= column < row;
            map_file_border(file, line, row, column, length);
        }
    }
    if (above && below) borders_warn_of_one_way(file->borders);
    file->layout = describe_layout(file, matrix, above && below, infinity);
}

static bool is_title(const Line *line) {
    int words = 0;
    for (int i = 0; i < line->count; i++)
        words += !line->words[i].is_number && !is_no_border(&line->words[i]);
    return is_heading(line) || 2 * words >= line->count || (line->count == 1 && line->words[0].number > 1);
}

void refuse_if_matrix(const MapFile *file) {
    const Document *document = &file->document;
    int64_t entries = 0, numbers = 0;
    int first = 0;
    while (first < document->count - 1 && is_title(&document->lines[first])) first++;
    for (const Line *line = document->lines + first; line < document->lines + document->count; line++)
        for (const Word *word = line->words; word < line->words + line->count; word++) {
            numbers += word->is_number;
            entries += word->is_number && (word->number == 0 || word->number == 1);
        }
    int size = document->count - first, odd = first;
    if (file->format != AS_MATRIX && (size < 3 || 10 * entries <= 8 * numbers)) return;
    while (odd < document->count - 1 && document->lines[odd].count == size) odd++;
    MAP_FAIL(file, "bad_value",
             "This matrix has %d rows, and line %d has %d entries. Give each row one entry for each region: "
             "a length, or 0 or Inf for no border. If it is a list, set map.format.",
             size, document->lines[odd].number, document->lines[odd].count);
}

bool read_matrix_file(MapFile *file) {
    const Document *document = &file->document;
    bool is_certain = file->format == AS_MATRIX;
    for (int first = 0; first < MOST_TITLES && first < document->count - 1; first++) {
        Matrix matrix;
        int size = document->count - first;
        const Line *line = document->lines + first;
        if ((size > 2 && try_header(&matrix, line, size - 1, is_certain)) ||
            try_rows(&matrix, line, size, is_certain)) {
            add_borders(file, &matrix);
            map_file_skip(file, first);
            return true;
        }
        if (!is_title(line)) break;
    }
    return false;
}
