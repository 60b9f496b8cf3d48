/* Compiles cgltf, with a number parser that does not depend on the locale. */
#include "frontend-gl/assets/decimal.h"

#define CGLTF_ATOF(text) decimal_parse(text, strlen(text))
#ifndef __clang_analyzer__
#define CGLTF_IMPLEMENTATION
#endif
#include <cgltf.h>
