// INTERNAL marks the declaration of a function that this layer's files share but no installed
// header declares. The library is compiled as one unit in which those are static, so that a game
// may use the same names for its own. See CMakeLists.txt.
#pragma once

#ifdef ANALYSIS_IN_ONE_UNIT
#define INTERNAL static
#else
#define INTERNAL
#endif
