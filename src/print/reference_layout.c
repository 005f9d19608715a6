#include "print/reference_layout.h"

#include <math.h>

// Words grow from the least size, up to this much on a poker card, while they leave some air.
#define MOST_GROWTH 1.25
#define EASY_FILL 0.92

// In sizes of the words.
#define LABEL_SIZE 1.1
#define LEADING 1.12
#define SYMBOL_SIZE 2.25
#define RING_SIZE 1.7
#define SIGN_GAP 0.45
#define ROW_GAP 0.25
#define COLUMN_GAP 0.6
#define GROUP_GAP 0.4
#define MOST_SPARE 2.0 // between rows
#define LEAST_COLUMN 11

enum { MAX_COLUMNS = 4, SIZE_STEPS = 6, FILL_STEPS = 40 };

typedef struct {
    Painter *painter;
    const Deck *deck;
    double scale;
    Area title, room;
} Frame;

// A part at one size, in columns of one width.
typedef struct {
    const ReferencePart *part;
    int columns;
    double size;
    GArray *rows; // of ReferenceRow, each at the top left of the room
    TextBlock note;
    bool cut_short;
} Flow;

static void flow_clear(Flow *flow) {
    g_clear_pointer(&flow->rows, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flow, flow_clear)

static double row_height(const ReferenceRow *row) {
    return fmax(row->sign.height, row->label.area.height + row->words.area.height) +
           (ROW_GAP + GROUP_GAP * row->entry->starts_group) * row->words.size;
}

static TextBlock block_of(const Frame *frame, const char *words, double size, Area room) {
    return (TextBlock){.words = words,
                       .family = frame->deck->style.label_font,
                       .deck = frame->deck,
                       .area = room,
                       .size = size,
                       .min_size = size,
                       .leading = LEADING};
}

// Shrinks its area to the lines.
static void fit_block(const Frame *frame, Flow *flow, TextBlock *block) {
    const TextFit fit = text_fit(frame->painter, block);
    block->area.height = fit.height;
    flow->cut_short |= fit.cut_short;
}

static ReferenceRow measure_row(const Frame *frame, Flow *flow, const ReferenceEntry *entry) {
    const double size = flow->size;
    const double sign = size * (entry->sign == SIGN_OF_SYMBOL ? SYMBOL_SIZE : RING_SIZE);
    const double indent = sign + SIGN_GAP * size;
    const double gutter = flow->columns > 1 ? COLUMN_GAP * size : 0;
    Area room = {frame->room.x + indent, frame->room.y,
                 frame->room.width / flow->columns - indent - gutter, frame->room.height / 2};
    ReferenceRow row = {entry,
                        {frame->room.x, room.y, sign, sign},
                        .label = block_of(frame, entry->label, size * LABEL_SIZE, room)};
    row.label.style = LETTERING_BOLD;
    fit_block(frame, flow, &row.label);
    room.height = frame->room.height - row.label.area.height - (ROW_GAP + GROUP_GAP) * size - 0.1;
    row.words = block_of(frame, entry->words, size, room);
    row.words.markup = entry->sign == SIGN_OF_ABILITY;
    fit_block(frame, flow, &row.words);
    return row;
}

static Flow flow_new(const Frame *frame, const ReferencePart *part, int columns, double size) {
    Flow flow = {
        part, columns, size, g_array_new(FALSE, FALSE, sizeof(ReferenceRow)),
        .note = block_of(frame, part->note, fmax(REFERENCE_LEAST_SIZE, size * 0.9), frame->room)};
    flow.note.align = FLUSH_CENTRE;
    fit_block(frame, &flow, &flow.note);
    flow.note.area.y = area_bottom(frame->room) - flow.note.area.height;
    for (guint i = 0; i < part->entries->len; i++) {
        const ReferenceRow row =
            measure_row(frame, &flow, &g_array_index(part->entries, ReferenceEntry, i));
        g_array_append_val(flow.rows, row);
    }
    return flow;
}

// Columns are counted on through the faces. The last face has the note.
static double column_height(const Frame *frame, const Flow *flow, int faces, int column) {
    const bool has_note = column / flow->columns == faces - 1 && flow->note.area.height > 0;
    return frame->room.height - (has_note ? flow->note.area.height + ROW_GAP * flow->size : 0);
}

// How many rows from `first` fit that height, and how much of it they take.
static guint rows_within(const Flow *flow, guint first, double height, double *taken) {
    guint end = first;
    for (*taken = 0; end < flow->rows->len; end++) {
        const double next = row_height(&g_array_index(flow->rows, ReferenceRow, end));
        if (*taken + next > height) {
            break;
        }
        *taken += next;
    }
    return end - first;
}

// With each column filled to no more than `share` of its height.
static bool flow_fits(const Frame *frame, const Flow *flow, int faces, double share) {
    guint placed = 0;
    for (int column = 0; column < faces * flow->columns; column++) {
        placed += rows_within(flow, placed, share * column_height(frame, flow, faces, column),
                              &(double){0});
    }
    return placed == flow->rows->len;
}

static int faces_needed(const Frame *frame, const Flow *flow) {
    int faces = 1;
    while (faces <= (int)flow->rows->len && !flow_fits(frame, flow, faces, 1)) {
        faces++;
    }
    return faces;
}

// At the least size, in the columns that take the fewest faces, and then the least of their height.
static Flow tightest_flow(const Frame *frame, const ReferencePart *part) {
    const int most =
        part->allows_columns
            ? MIN(MAX_COLUMNS, (int)(frame->room.width / LEAST_COLUMN / REFERENCE_LEAST_SIZE))
            : 1;
    Flow best = flow_new(frame, part, 1, REFERENCE_LEAST_SIZE);
    for (int columns = 2; columns <= most; columns++) {
        const int faces = faces_needed(frame, &best);
        if (faces == 1 && flow_fits(frame, &best, 1, 0.7 / fmax(1, frame->scale))) {
            break;
        }
        Flow other = flow_new(frame, part, columns, REFERENCE_LEAST_SIZE);
        const bool is_better = !other.cut_short && faces_needed(frame, &other) <= faces;
        flow_clear(is_better ? &best : &other);
        best = is_better ? other : best;
    }
    return best;
}

static void enlarge(const Frame *frame, Flow *flow, int faces) {
    const double growth = MOST_GROWTH * fmax(1, frame->scale);
    for (int step = 1; step <= SIZE_STEPS; step++) {
        const double size = REFERENCE_LEAST_SIZE * pow(growth, (double)step / SIZE_STEPS);
        Flow larger = flow_new(frame, flow->part, flow->columns, size);
        if (larger.cut_short || !flow_fits(frame, &larger, faces, EASY_FILL)) {
            flow_clear(&larger);
            return;
        }
        flow_clear(flow);
        *flow = larger;
    }
}

// `top` is where its share of the column begins, which has `spare` beyond its own height.
static ReferenceRow place_row(ReferenceRow row, double left, double top, double spare,
                              bool is_first) {
    const double gap = row.entry->starts_group ? GROUP_GAP * row.words.size : 0;
    const double middle = top + gap + (row_height(&row) - gap + spare) / 2;
    row.rule = gap > 0 && !is_first ? top + gap / 2 : 0;
    row.sign.y = middle - row.sign.height / 2;
    row.label.area.y = middle - (row.label.area.height + row.words.area.height) / 2;
    row.words.area.y = area_bottom(row.label.area);
    row.sign.x += left;
    row.label.area.x += left;
    row.words.area.x += left;
    return row;
}

static ReferenceFace face_new(const Frame *frame, const Flow *flow, int index, int faces) {
    char *name = faces > 1 ? g_strdup_printf("%s, %d of %d", flow->part->title, index + 1, faces)
                           : g_strdup(flow->part->title);
    ReferenceFace face = {block_of(frame, name, frame->title.height / 1.2, frame->title),
                          flow->note, g_array_new(FALSE, FALSE, sizeof(ReferenceRow)), name};
    face.title.family = frame->deck->style.title_font;
    face.title.style = LETTERING_BOLD;
    face.title.align = FLUSH_CENTRE;
    face.title.min_size = REFERENCE_LEAST_SIZE;
    face.note.words = index == faces - 1 ? face.note.words : "";
    return face;
}

// The rows are shared out as evenly as they can be.
static void add_faces(Reference *reference, const Frame *frame, const Flow *flow, int faces) {
    int fill = 1;
    while (fill < FILL_STEPS && !flow_fits(frame, flow, faces, (double)fill / FILL_STEPS)) {
        fill++;
    }
    guint placed = 0;
    for (int index = 0; index < faces; index++) {
        const ReferenceFace face = face_new(frame, flow, index, faces);
        for (int column = 0; column < flow->columns; column++) {
            const double height = column_height(frame, flow, faces, index * flow->columns);
            double taken = 0;
            const guint count =
                rows_within(flow, placed, (double)fill / FILL_STEPS * height, &taken);
            const double spare = fmin((height - taken) / MAX(1, count), MOST_SPARE * flow->size);
            double top = frame->room.y;
            for (guint i = 0; i < count; i++) {
                const ReferenceRow row =
                    place_row(g_array_index(flow->rows, ReferenceRow, placed++),
                              column * frame->room.width / flow->columns, top, spare, i == 0);
                g_array_append_val(face.rows, row);
                top += row_height(&row) + spare;
            }
        }
        g_array_append_val(reference->faces, face);
    }
    reference->cut_short |= flow->cut_short || placed < flow->rows->len;
}

static void clear_face(void *face) {
    g_array_unref(((ReferenceFace *)face)->rows);
    g_free(((ReferenceFace *)face)->name);
}

const Reference *reference_new(const Deck *deck, const PrintOptions *options,
                               const Reference *earlier) {
    const CardShape shape = options->shape;
    if (earlier != NULL && earlier->deck == deck &&
        shapes_are_same(earlier->options.shape, shape) &&
        earlier->options.regroup == options->regroup &&
        earlier->options.stack_limit == options->stack_limit) {
        return g_atomic_rc_box_acquire((Reference *)earlier);
    }
    g_autoptr(Painter) painter = painter_new();
    const Area safe = area_inset(shape_area(shape), SHAPE_SAFE_MARGIN + 0.5);
    const double scale = shape_scale(shape);
    const double title = fmax(14 * scale, 9);
    const Frame frame = {painter,
                         deck,
                         scale,
                         {safe.x, safe.y, safe.width, title},
                         {safe.x, safe.y + title, safe.width, safe.height - title}};
    Reference *reference = g_atomic_rc_box_new(Reference);
    *reference = (Reference){deck_ref(deck),
                             *options,
                             {reference_symbols(deck), reference_battle(deck, options)},
                             g_array_new(FALSE, FALSE, sizeof(ReferenceFace)),
                             false};
    g_array_set_clear_func(reference->faces, clear_face);
    for (int part = 0; part < 2; part++) {
        g_auto(Flow) flow = tightest_flow(&frame, &reference->parts[part]);
        int faces = faces_needed(&frame, &flow);
        // The last part spreads out rather than leave a back blank.
        faces += part == 1 && (reference->faces->len + faces) % 2 != 0;
        enlarge(&frame, &flow, faces);
        add_faces(reference, &frame, &flow, faces);
    }
    return reference;
}

static void clear_reference(void *data) {
    Reference *reference = data;
    g_array_unref(reference->parts[0].entries);
    g_array_unref(reference->parts[1].entries);
    g_array_unref(reference->faces);
    deck_unref(reference->deck);
}

void reference_unref(const Reference *reference) {
    if (reference != NULL) {
        g_atomic_rc_box_release_full((Reference *)reference, clear_reference);
    }
}
