#include "solo/funded/rows.h"

typedef float Value;
typedef int32_t Whole;
#define ROW_FILL row_fill_float
#include "solo/funded/rows_body.h"
