typedef float Cell;
#define KERNELS kernels_float
#include "solo/table/kernels_portable.h"
