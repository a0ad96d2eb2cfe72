typedef double Cell;
#define KERNELS kernels_double
#include "solo/table/kernels_portable.h"
