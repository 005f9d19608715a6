#include "paint/shape.h"

#include <math.h>

const NamedShape NAMED_SHAPES[NAMED_SHAPE_COUNT] = {
    {"poker", "Poker", {180, 252}},
    {"bridge", "Bridge", {162, 252}},
    {"tarot", "Tarot", {198, 342}},
    {"mini", "Mini", {126, 180}},
};

double shape_scale(CardShape shape) {
    return fmin(shape.width / SHAPE_POKER.width, shape.height / SHAPE_POKER.height);
}
