// Finds the features that an SVG uses.
#pragma once

#include "paint/svg/features.h"
#include "paint/svg/tree.h"

SvgFeatures svg_survey(xmlDoc *document);
// The first few different lists of font families that its text asks for.
GStrv svg_survey_fonts(xmlDoc *document);
// Whether it is a step of a filter that SVG does not define.
bool svg_is_unknown_filter(const xmlNode *node);
