#include "sheet/sheet.h"

#include "sheet/delimited.h"
#include "sheet/workbook.h"

Sheet sheet_of_bytes(Field field, Bytes file) {
    return bytes_are_workbook(file) ? sheet_of_workbook(field, file) : sheet_of_text(field, file);
}
