/* Writes a program in the CPLEX LP format, which every common solver reads. */
#include "base/program.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { TERMS_A_LINE = 6, LONGEST_PIECE = 256 };

typedef struct {
    const Program *program;
    LIST(char) text;
    int terms; /* in the sum being written */
} Writer;

__attribute__((format(printf, 2, 3))) static void print(Writer *writer, const char *format, ...) {
    while (writer->text.capacity - writer->text.count < LONGEST_PIECE)
        writer->text.items =
            budget_grow(writer->program->budget, writer->text.items, &writer->text.capacity, 1);
    va_list arguments;
    va_start(arguments, format);
    writer->text.count +=
        vsnprintf(writer->text.items + writer->text.count, LONGEST_PIECE, format, arguments);
    va_end(arguments);
}

static void print_term(Writer *writer, double factor, int column) {
    if (writer->terms && writer->terms % TERMS_A_LINE == 0) print(writer, "\n  ");
    writer->terms++;
    print(writer, " %c %.17g %s", factor < 0 ? '-' : '+', factor < 0 ? -factor : factor,
          writer->program->columns.items[column].name);
}

/* The format has no empty sum. */
static void end_sum(Writer *writer) {
    if (!writer->terms) print_term(writer, 0, 0);
    writer->terms = 0;
}

static void print_constraints(Writer *writer) {
    static const char *const signs[] = {[AT_MOST] = "<=", [AT_LEAST] = ">=", [EXACTLY] = "="};
    const Program *program = writer->program;
    int *first = NEW(program->budget, int, program->constraints.count),
        *next = NEW(program->budget, int, program->terms.count + 1);
    for (int i = program->terms.count; i > 0; i--) {
        next[i] = first[program->terms.items[i - 1].constraint];
        first[program->terms.items[i - 1].constraint] = i;
    }
    for (int row = 0; row < program->constraints.count; row++) {
        const Constraint *constraint = &program->constraints.items[row];
        budget_poll(program->budget);
        print(writer, " %s:", constraint->name);
        for (int i = first[row]; i; i = next[i])
            print_term(writer, (double)program->terms.items[i - 1].factor,
                       program->terms.items[i - 1].column);
        end_sum(writer);
        print(writer, " %s %" PRId64 "\n", signs[constraint->sense], constraint->limit);
    }
}

const char *program_text(const Program *program, const char *comment, double scale) {
    Writer writer = {.program = program};
    const Column *columns = program->columns.items;
    print(&writer, "\\ %s\nMaximize\n objective:", comment);
    for (int i = 0; i < program->columns.count; i++)
        if (columns[i].gain) print_term(&writer, (double)columns[i].gain * scale, i);
    end_sum(&writer);
    print(&writer, "\nSubject To\n");
    print_constraints(&writer);
    print(&writer, "Bounds\n");
    for (int i = 0; i < program->columns.count; i++) {
        print(&writer, " %" PRId64 " <= %s", columns[i].least, columns[i].name);
        if (columns[i].most != PROGRAM_UNBOUNDED) print(&writer, " <= %" PRId64, columns[i].most);
        print(&writer, "\n");
    }
    print(&writer, "General\n");
    for (int i = 0; i < program->columns.count; i++)
        if (columns[i].branch) print(&writer, " %s\n", columns[i].name);
    print(&writer, "End\n");
    return writer.text.items;
}
