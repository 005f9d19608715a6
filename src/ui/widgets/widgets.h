// The whole widget kit, for screens.
#pragma once

#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/field.h"
#include "ui/widgets/scroll.h"
