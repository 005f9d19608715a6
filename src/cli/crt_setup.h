// The forces and situation that a run of `symbiloc crt` describes.
#pragma once

#include "cli/command.h"
#include "model/forces.h"

// From --forces or the two arguments, and then the flags.
bool crt_setup_read(Call *call, Forces *forces);
