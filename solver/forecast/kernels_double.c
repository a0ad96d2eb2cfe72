typedef double Cell;
#define KERNELS kernels_double
#include "forecast/kernels_portable.h"
