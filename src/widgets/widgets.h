// The whole widget kit, for screens.
#pragma once

#include "widgets/chooser.h"
#include "widgets/controls.h"
#include "widgets/dialog.h"
#include "widgets/field.h"
#include "widgets/form.h"
#include "widgets/scroll.h"
#include "widgets/tile.h"
