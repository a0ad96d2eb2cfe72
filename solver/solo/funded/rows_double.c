#include "solo/funded/rows.h"

typedef double Value;
typedef int64_t Whole;
#define ROW_FILL row_fill_double
#include "solo/funded/rows_body.h"
