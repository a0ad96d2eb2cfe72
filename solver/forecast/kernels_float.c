typedef float Cell;
#define KERNELS kernels_float
#include "forecast/kernels_portable.h"
