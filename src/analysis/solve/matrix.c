// With 1 added to every score, side B maximises sum(y) subject to scores * y <= 1; side A's
// weights are the dual solution.
#include "analysis/solve/matrix.h"

#define PIVOT_MIN 1e-9
#define OBJECTIVE_GAIN_MIN 1e-13
#define WEIGHT_MIN 1e-10

typedef struct {
    double *cells; // the last row is the objective, and the last column the right-hand side
    int rows, columns;
    // Which variable each row and column stands for: B's choices first, then A's.
    int row_labels[MIX_MAX], column_labels[MIX_MAX];
} Tableau;

static double *row_of(const Tableau *tableau, int row) {
    return &tableau->cells[row * (tableau->columns + 1)];
}

static void tableau_fill(Tableau *tableau, const Matrix *matrix) {
    for (int row = 0; row <= tableau->rows; row++) {
        const bool objective = row == tableau->rows;
        double *cells = row_of(tableau, row);
        for (int column = 0; column < tableau->columns; column++) {
            cells[column] = objective ? -1 : matrix->scores[row][column] + 1;
            tableau->column_labels[column] = column;
        }
        cells[tableau->columns] = objective ? 0 : 1;
        if (!objective) {
            tableau->row_labels[row] = tableau->columns + row;
        }
    }
}

static int entering_column(const Tableau *tableau) {
    const double *objective = row_of(tableau, tableau->rows);
    int best = -1;
    for (int column = 0; column < tableau->columns; column++) {
        if (objective[column] < (best < 0 ? -OBJECTIVE_GAIN_MIN : objective[best])) {
            best = column;
        }
    }
    return best;
}

// Of rows that tie, the largest pivot keeps the arithmetic steadiest.
static int leaving_row(const Tableau *tableau, int column) {
    int best = -1;
    double least = 0;
    for (int row = 0; row < tableau->rows; row++) {
        const double *cells = row_of(tableau, row);
        if (cells[column] < PIVOT_MIN) {
            continue;
        }
        const double ratio = cells[tableau->columns] / cells[column];
        if (best < 0 || ratio < least - OBJECTIVE_GAIN_MIN ||
            (ratio < least + OBJECTIVE_GAIN_MIN && cells[column] > row_of(tableau, best)[column])) {
            best = row;
            least = ratio;
        }
    }
    return best;
}

static void pivot(Tableau *tableau, int pivot_row, int pivot_column) {
    double *lead = row_of(tableau, pivot_row);
    const double scale = 1 / lead[pivot_column];
    lead[pivot_column] = 1;
    for (int column = 0; column <= tableau->columns; column++) {
        lead[column] *= scale;
    }
    for (int row = 0; row <= tableau->rows; row++) {
        double *cells = row_of(tableau, row);
        const double factor = cells[pivot_column];
        if (row == pivot_row) {
            continue;
        }
        cells[pivot_column] = 0;
        for (int column = 0; column <= tableau->columns; column++) {
            cells[column] -= factor * lead[column];
        }
    }
    const int label = tableau->row_labels[pivot_row];
    tableau->row_labels[pivot_row] = tableau->column_labels[pivot_column];
    tableau->column_labels[pivot_column] = label;
}

static void normalise(double *weights, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        weights[i] = weights[i] > WEIGHT_MIN ? weights[i] : 0;
        sum += weights[i];
    }
    for (int i = 0; i < count; i++) {
        weights[i] = sum > 0 ? weights[i] / sum : 1.0 / count;
    }
}

static void read_weights(const Tableau *tableau, Matrix *matrix) {
    for (int i = 0; i < MIX_MAX; i++) {
        matrix->weights[SIDE_A][i] = matrix->weights[SIDE_B][i] = 0;
    }
    for (int row = 0; row < tableau->rows; row++) {
        const int label = tableau->row_labels[row];
        if (label < tableau->columns) {
            matrix->weights[SIDE_B][label] = row_of(tableau, row)[tableau->columns];
        }
    }
    for (int column = 0; column < tableau->columns; column++) {
        const int label = tableau->column_labels[column] - tableau->columns;
        if (label >= 0) {
            matrix->weights[SIDE_A][label] = row_of(tableau, tableau->rows)[column];
        }
    }
    normalise(matrix->weights[SIDE_A], tableau->rows);
    normalise(matrix->weights[SIDE_B], tableau->columns);
}

void matrix_solve(Matrix *matrix, Budget *budget) {
    Tableau tableau = {.cells = matrix->tableau,
                       .rows = matrix->counts[SIDE_A],
                       .columns = matrix->counts[SIDE_B]};
    tableau_fill(&tableau, matrix);
    // The cap only guards against cycling: the caller proves the answer by best replies.
    for (int pivots = 0; pivots < 20 * (tableau.rows + tableau.columns); pivots++) {
        const int column = entering_column(&tableau);
        const int row = column < 0 ? -1 : leaving_row(&tableau, column);
        if (row < 0) {
            break;
        }
        pivot(&tableau, row, column);
        budget->spent += tableau.rows * tableau.columns / 32;
    }
    read_weights(&tableau, matrix);
    matrix->value = 0;
    for (int row = 0; row < tableau.rows; row++) {
        for (int column = 0; column < tableau.columns; column++) {
            matrix->value += matrix->weights[SIDE_A][row] * matrix->weights[SIDE_B][column] *
                             matrix->scores[row][column];
        }
    }
}
