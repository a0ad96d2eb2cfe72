/* Part of a document's body, which needs no package and fits the text of an A4 article.
 *
 * A tabular neither wraps nor crosses a page, so the layout is done here, from the widths of the default
 * font. A long cell goes on in the lines below. A wide table is cut into bands of columns, each of which
 * begins with the key columns, and a long band into pages, each under the headings. */
#include "report/renderers.h"

#include <sys/param.h>

/* Widths are in hundredths of an em. The text is 345 pt wide, and an em of the tables' font is 8.5 pt.
 * Two keys and one more column always fit. */
enum { PAGE_WIDTH = 4050, WRAPPED_WIDTH = 1300, LEAST_GAP = 40, USUAL_GAP = 120, SENTENCE_WIDTH = 2800 };
enum { UNWRAPPED_HEADING = 500, MOST_COLUMNS = PAGE_WIDTH / LEAST_GAP + 1 };
enum { USUAL_LINES = 40, MOST_LINES = 48 }; /* on a page: a new row begins another, and any line does */

typedef struct {
    const ReportColumn *columns[MOST_COLUMNS];
    int widths[MOST_COLUMNS];
    int count, gap;
} Band;

/* Never less than Computer Modern's, or a Chinese font's. */
static int character_width(uint32_t character) {
    static const struct {
        const char *characters;
        int width;
    } classes[] = {{"ijl.,:;!'", 28}, {" frst()-", 40}, {"cez", 45},           {"0123456789ag/", 50},
                   {"kovxy", 53},     {"bdhnpqu", 56},  {"mw+ABCEFILPRST", 84}};
    for (size_t i = 0; i < sizeof classes / sizeof *classes && character < 0x80; i++)
        if (strchr(classes[i].characters, (int)character)) return classes[i].width;
    return character == U'–' ? 50 : 105;
}

/* At most a page's. */
static int width_of(const char *text) {
    int width = 0;
    for (uint32_t character; *text && width < PAGE_WIDTH; width += character_width(character))
        text += text_character(text, &character);
    return width;
}

/* Where the first line ends: before a space or a Chinese character, or else within a word. */
static const char *line_end(const char *text, int room) {
    const char *at = text, *last_break = NULL;
    for (uint32_t character; *at;) {
        int size = text_character(at, &character);
        if (at > text && (character == ' ' || (character >= U'一' && character <= U'鿿'))) last_break = at;
        room -= character_width(character);
        if (room < 0 && at > text) return last_break ? last_break : at;
        at += size;
    }
    return at;
}

/* Beyond TeX's own, these are the characters that the default font draws as others or joins to the next, and
 * those that \\ would take for an argument. */
static void write_character(Text *out, const char *at) {
    static const char named[] = "\\^~<>|`", *const names[] = {"backslash", "asciicircum", "asciitilde",
                                                              "less",      "greater",     "bar",
                                                              "asciigrave"};
    if (strchr(named, *at))
        text_format(out, "\\text%s{}", names[strchr(named, *at) - named]);
    else if (*at == '"')
        text_add(out, "\\texttt{\\char34}");
    else if (strchr("{}$&#%_[*", *at))
        text_format(out, strchr("[*", *at) ? "{%c}" : "\\%c", *at);
    else
        text_write(out, at, 1);
    if (strchr("-'", *at) && at[1] == *at) text_add(out, "{}");
}

/* Writes as much as fits on a line, and returns the rest. */
static const char *write_part(Text *out, const char *text, int room) {
    for (const char *end = line_end(text, room); text < end; text++) write_character(out, text);
    return text + strspn(text, " ");
}

/* Writes a line of each cell, and leaves the rest in its place. False if there is no more. */
static bool write_line(Text *out, const Band *band, const char **cells) {
    bool has_more = false;
    for (int i = 0; i < band->count; i++) {
        cells[i] = write_part(out, cells[i], band->widths[i]);
        text_add(out, i + 1 < band->count ? " & " : " \\\\\n");
        has_more |= *cells[i] != '\0';
    }
    return has_more;
}

static void open_page(Text *out, const Section *section, const Band *band) {
    const char *headings[MOST_COLUMNS];
    text_format(out,
                "\\begin{center}\n\\textbf{%s}\\\\*[1ex]\n\\linespread{1}\\fontsize{8}{9.5}"
                "\\selectfont\\frenchspacing"
                "\\setlength{\\tabcolsep}{0.%02dem}\n\\begin{tabular}{@{}",
                section->title, band->gap / 2);
    for (int i = 0; i < band->count; i++) {
        text_add(out, band->columns[i]->is_numeric ? "r" : "l");
        headings[i] = band->columns[i]->cells[0].text;
    }
    text_add(out, "@{}}\n\\hline\n");
    while (write_line(out, band, headings)) continue;
    text_add(out, "\\hline\n");
}

static void write_band(const Report *report, const Section *section, const Band *band) {
    static const char close_page[] = "\\hline\n\\end{tabular}\n\\end{center}\n";
    Text *out = &report->call->out;
    open_page(out, section, band);
    for (int row = 1, lines = 0; row <= section->row_count; row++) {
        const char *cells[MOST_COLUMNS];
        for (int i = 0; i < band->count; i++) cells[i] = band->columns[i]->cells[row].text;
        for (int most = USUAL_LINES, has_more = true; has_more; most = MOST_LINES, lines++) {
            if (lines >= most) {
                text_add(out, close_page);
                open_page(out, section, band);
                lines = 0;
            }
            has_more = write_line(out, band, cells);
            report_check_size(report);
        }
    }
    text_add(out, close_page);
}

/* The width at which no cell wraps, and the heading takes a few lines at most. */
static int natural_width(const Section *section, const ReportColumn *column) {
    int heading = width_of(column->cells[0].text), width = MIN(heading, UNWRAPPED_HEADING + heading / 4);
    for (int row = 1; row <= section->row_count; row++) width = MAX(width, width_of(column->cells[row].text));
    return width;
}

/* The keys, and the columns from `next` on that fit beside them. Spare room goes to wrapped columns, and then
 * to the gaps. */
static Band next_band(const Section *section, int *next) {
    Band band = {0};
    int spare = PAGE_WIDTH + LEAST_GAP, natural[MOST_COLUMNS];
    for (int i = 0; i < section->column_count; i = i + 1 < section->key_count ? i + 1 : MAX(i + 1, *next)) {
        int width = natural_width(section, &section->columns[i]), least = MIN(width, WRAPPED_WIDTH);
        if (least + LEAST_GAP > spare) break;
        spare -= least + LEAST_GAP;
        natural[band.count] = width;
        band.widths[band.count] = least;
        band.columns[band.count++] = &section->columns[i];
        *next = MAX(*next, i + 1);
    }
    for (int i = 0; i < band.count; i++) {
        int more = MIN(spare * 7 / 8, natural[i] - band.widths[i]);
        band.widths[i] += more;
        spare -= more;
    }
    band.gap = MIN(USUAL_GAP, LEAST_GAP + spare / MAX(band.count, 1));
    return band;
}

void render_latex(const Report *report, const Section *section) {
    Text *out = &report->call->out;
    for (int next = 0; next < section->column_count;) {
        Band band = next_band(section, &next);
        write_band(report, section, &band);
    }
    for (int i = 0; i < section->sentence_count; i++) {
        text_add(out, "{\\small\\raggedright\n");
        for (const char *rest = section->sentences[i]; *rest; text_add(out, "\n"))
            rest = write_part(out, rest, SENTENCE_WIDTH);
        text_add(out, "\\par}\n");
    }
}
