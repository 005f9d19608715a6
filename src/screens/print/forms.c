#include "screens/print/forms.h"

#include "base/text.h"
#include "formats/deck/deck_file.h"

#include <math.h>

enum { LABEL_WIDTH = 92, CHECK_HEIGHT = 26, CARD_PITCH = 36 };

static Rect row(Ui *ui, Rect *area, const char *label) {
    return ui_form_row(ui, area, label, (FormRow){.label_width = LABEL_WIDTH});
}

static void section(Ui *ui, Rect *area, const char *title) {
    ui_text(ui, rect_cut_top(area, 24, GAP_SMALL), title,
            (TextStyle){.font = FONT_CAPTION, .colour = theme.muted});
}

bool print_preset_buttons(Ui *ui, Rect *area, PrintChoices *choices) {
    static const struct {
        const char *name, *tip;
    } PRESETS[PRESET_COUNT] = {
        {"Home printer", "A PDF of card sheets with crop marks, dice and reference cards"},
        {"The Game Crafter", "PNG images at 300 DPI with a bleed of 1/8 inch"},
        {"MakePlayingCards", "PNG images at 300 DPI with a bleed of 0.12 inch"},
        {"Tabletop Simulator", "Card sheets, dice and a saved object"},
    };
    const Rect grid = rect_cut_top(area, 2 * CONTROL_HEIGHT + GAP, GAP_LARGE);
    bool changed = false;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        if (ui_button(ui, rect_cell(grid, preset, 2, CONTROL_HEIGHT, GAP), PRESETS[preset].name,
                      (Button){.selected = print_choices_match(choices, preset)})) {
            print_choices_apply(choices, preset);
            changed = true;
        }
        ui_tooltip(ui, PRESETS[preset].tip);
    }
    return changed;
}

// A field that takes each valid number as it is typed, and says so when it is left with a bad one.
static bool number_field(Ui *ui, Rect rect, const char *name, const char *unit, const char *shown,
                         SliderRange range, double *value) {
    ui_text(ui, rect_cut_right(&rect, 26, GAP_SMALL), unit,
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    const FieldEdit edit = ui_text_field(ui, rect, name, shown, (Field){.max_length = 12});
    double typed = 0;
    const bool valid = (edit.changed || edit.committed) && text_parse_number(edit.text, &typed) &&
                       typed >= range.min && typed <= range.max;
    if (edit.committed && !valid) {
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui, "%s must be a number from %d to %d.", name, (int)range.min,
                           (int)range.max));
    }
    if (valid) {
        *value = typed;
    }
    return valid && edit.changed;
}

static bool length_field(Ui *ui, Rect rect, const char *name, double min, double max,
                         double *points) {
    g_autofree char *shown = print_millimetres(*points);
    double mm = 0;
    if (!number_field(ui, rect, name, "mm", ui_format(ui, "%s", shown), (SliderRange){min, max, 0},
                      &mm)) {
        return false;
    }
    *points = mm * POINTS_PER_MM;
    return true;
}

static Rect half(Rect rect, int which) {
    return rect_column(rect, which, 2, GAP_SMALL);
}

static bool shape_rows(Ui *ui, Rect *area, PrintChoices *choices) {
    CardShape *shape = &choices->options.shape;
    const char *names[NAMED_SHAPE_COUNT + 1] = {[NAMED_SHAPE_COUNT] = "Custom"};
    int chosen = NAMED_SHAPE_COUNT;
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        const CardShape named = NAMED_SHAPES[i].shape;
        g_autofree char *width = text_from_number(named.width / POINTS_PER_INCH);
        g_autofree char *height = text_from_number(named.height / POINTS_PER_INCH);
        names[i] = ui_format(ui, "%s, %s × %s in", NAMED_SHAPES[i].label, width, height);
        if (!choices->custom_shape && named.width == shape->width &&
            named.height == shape->height) {
            chosen = i;
        }
    }
    bool changed = ui_dropdown(ui, row(ui, area, "Card size"), "Card size", names,
                               NAMED_SHAPE_COUNT + 1, &chosen);
    choices->custom_shape = chosen == NAMED_SHAPE_COUNT;
    if (!choices->custom_shape) {
        *shape = NAMED_SHAPES[chosen].shape;
        return changed;
    }
    const Rect sides = row(ui, area, "Width, height");
    changed |= length_field(ui, half(sides, 0), "Width", PRINT_MIN_CARD_MM, PRINT_MAX_CARD_MM,
                            &shape->width);
    changed |= length_field(ui, half(sides, 1), "Height", PRINT_MIN_CARD_MM, PRINT_MAX_CARD_MM,
                            &shape->height);
    return changed;
}

static bool card_rows(Ui *ui, Rect *area, PrintChoices *choices) {
    static const char *const FORMATS[] = {"PNG images", "PDF sheets", "Tabletop Simulator"};
    static const char *const FRAMES[] = {"Classic", "Full art", "Ink saver"};
    PrintOptions *options = &choices->options;
    int format = options->format;
    bool changed =
        ui_dropdown(ui, row(ui, area, "Format"), "Format", FORMATS, FORMAT_COUNT, &format);
    if (changed) {
        print_choices_set_format(choices, format);
    }
    changed |= shape_rows(ui, area, choices);
    int frame = options->frame;
    changed |= ui_dropdown(ui, row(ui, area, "Frame"), "Frame", FRAMES, FRAME_COUNT, &frame);
    options->frame = frame;
    return changed;
}

static bool paper_rows(Ui *ui, Rect *area, PrintOptions *options) {
    static const char *const PAPERS[] = {"A4", "Letter"};
    static const char *const LAYOUTS[] = {"Two-sided, long edge", "Two-sided, short edge",
                                          "One-sided, fold over"};
    int paper = options->paper;
    int layout = options->layout;
    bool changed = ui_segmented(ui, row(ui, area, "Paper"), "Paper", PAPERS, PAPER_COUNT, &paper);
    changed |=
        ui_dropdown(ui, row(ui, area, "Layout"), "Layout", LAYOUTS, SHEET_LAYOUT_COUNT, &layout);
    options->paper = paper;
    options->layout = layout;
    return changed;
}

static bool image_rows(Ui *ui, Rect *area, PrintChoices *choices) {
    PrintOptions *options = &choices->options;
    double dpi = options->dpi;
    bool changed = number_field(ui, half(row(ui, area, "Resolution"), 0), "Resolution", "DPI",
                                ui_format(ui, "%d", options->dpi),
                                (SliderRange){PRINT_MIN_DPI, PRINT_MAX_DPI, 0}, &dpi);
    options->dpi = (int)lround(dpi);
    if (options->format == FORMAT_PNG) {
        return changed | length_field(ui, half(row(ui, area, "Bleed"), 0), "Bleed", 0,
                                      PRINT_MAX_BLEED_MM, &options->bleed);
    }
    const FieldEdit edit =
        ui_text_field(ui, row(ui, area, "Web address"), "Web address", choices->base_url,
                      (Field){.placeholder = "This computer"});
    ui_tooltip(ui, "Where you will upload the folder, so that other players see the cards");
    if (edit.changed) {
        char *typed = g_strdup(edit.text);
        g_free(choices->base_url);
        choices->base_url = typed;
    }
    return changed;
}

static bool check_row(Ui *ui, Rect *area, const char *label, bool *value) {
    return ui_checkbox(ui, rect_cut_top(area, CHECK_HEIGHT, 2), label, value);
}

static bool extra_rows(Ui *ui, Rect *area, PrintOptions *options) {
    section(ui, area, "The rest of the game");
    bool changed = check_row(ui, area, "Reference cards", &options->reference);
    if (options->format != FORMAT_TTS) {
        changed |= check_row(ui, area, "Dice as 16 mm stickers", &options->stickers);
    }
    if (options->format == FORMAT_PDF) {
        changed |= check_row(ui, area, "Dice as cubes to fold", &options->cubes);
    }
    return changed;
}

static bool printer_rows(Ui *ui, Rect *area, PrintOptions *options, bool *calibrate) {
    section(ui, area, "Cutting and alignment");
    bool changed = check_row(ui, area, "Crop marks", &options->crop_marks);
    rect_cut_top(area, GAP_SMALL, 0);
    changed |= length_field(ui, half(row(ui, area, "Bleed"), 0), "Bleed", 0, PRINT_MAX_BLEED_MM,
                            &options->bleed);
    changed |= length_field(ui, half(row(ui, area, "Page margin"), 0), "Page margin", 0,
                            PRINT_MAX_MARGIN_MM, &options->margin);
    if (options->layout == SHEET_FOLD) {
        return changed;
    }
    changed |= length_field(ui, half(row(ui, area, "Backs right"), 0), "Backs right",
                            -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_x);
    changed |= length_field(ui, half(row(ui, area, "Backs down"), 0), "Backs down",
                            -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_y);
    *calibrate = ui_button(ui, rect_cut_top(area, CONTROL_HEIGHT, GAP_SMALL),
                           "Save a calibration page…", (Button){0});
    ui_tooltip(ui, "One sheet to print on both sides, which shows the two numbers above");
    return changed;
}

bool print_option_form(Ui *ui, Rect *area, PrintChoices *choices, bool *calibrate) {
    PrintOptions *options = &choices->options;
    bool changed = card_rows(ui, area, choices);
    const bool on_paper = options->format == FORMAT_PDF;
    changed |= on_paper ? paper_rows(ui, area, options) : image_rows(ui, area, choices);
    changed |= extra_rows(ui, area, options);
    if (on_paper) {
        changed |= printer_rows(ui, area, options, calibrate);
    }
    return changed;
}

static bool card_row(Ui *ui, Rect rect, PrintChoices *choices, int card) {
    int *copies = &choices->copies[card];
    // Each card has one pair of image files, however many copies there are.
    const bool counted = choices->options.format != FORMAT_PNG;
    const Rect stepper = counted ? rect_cut_right(&rect, 104, GAP_SMALL) : rect;
    const char *name = choices->deck->infos[card].name;
    bool ticked = *copies > 0;
    ui_scope_begin(ui, "card", card);
    bool changed = ui_checkbox(ui, rect, name, &ticked);
    if (changed) {
        *copies = ticked ? choices->usual[card] : 0;
    }
    if (counted) {
        changed |=
            ui_stepper(ui, stepper, ui_format(ui, "Copies of %s", name), copies, 0, DECK_MAX_COUNT);
    }
    ui_scope_end(ui);
    return changed;
}

bool print_card_list(Ui *ui, Rect area, PrintChoices *choices, Scroll *scroll) {
    const Rect buttons = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    const bool all = ui_button(ui, rect_column(buttons, 0, 2, GAP), "Whole deck", (Button){0});
    const bool none = ui_button(ui, rect_column(buttons, 1, 2, GAP), "No cards", (Button){0});
    bool changed = all || none;
    if (changed) {
        print_choices_tick_all(choices, all);
    }
    const int count = choices->deck->rules.card_count;
    const Rect list = ui_scroll_begin(ui, scroll, area);
    const RowRange rows = ui_visible_rows(ui, list.y, CARD_PITCH, count);
    for (int card = rows.first; card < rows.end; card++) {
        const Rect rect = {list.x, list.y + card * CARD_PITCH + 2, list.w, CONTROL_HEIGHT};
        changed |= card_row(ui, rect, choices, card);
    }
    ui_scroll_end(ui, scroll, list.y + count * CARD_PITCH);
    return changed;
}

double print_card_list_offset(CardId card) {
    return MAX(0, card - 2) * CARD_PITCH;
}
