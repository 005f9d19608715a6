// The rules of a style sheet that name a class alone, which is how Illustrator gives its colours.
#pragma once

#include "paint/svg/tree.h"

// Makes attributes of them. SDL2_image's own reader of style sheets crashes on a bad one.
void svg_apply_classes(xmlDoc *document);
