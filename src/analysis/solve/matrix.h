// A small zero-sum game, solved by the simplex method.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/solve.h"
#include "analysis/solve/budget.h"
#include "rules/battle.h"

typedef struct {
    int counts[SIDE_COUNT];          // side A has the rows
    double scores[MIX_MAX][MIX_MAX]; // side A's, from 0 to 1
    double weights[SIDE_COUNT][MIX_MAX];
    double value;
    double tableau[(MIX_MAX + 1) * (MIX_MAX + 1)];
} Matrix;

// Sets the weights and the value. Each side needs at least one choice.
INTERNAL void matrix_solve(Matrix *matrix, Budget *budget);
