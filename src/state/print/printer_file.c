#include "state/print/printer_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/region.h"
#include "base/text.h"
#include "formats/ini.h"

#define PRINTER_FILE "printer.ini"
#define SECTION "printer"

static void read_length(const Ini *ini, const char *key, double min, double max, double *points) {
    const char *text = ini_get(ini, SECTION, key);
    double mm = 0;
    if (text != NULL && text_parse_number(text, &mm) && mm >= min && mm <= max) {
        *points = mm * POINTS_PER_MM;
    }
}

static void read_paper(const Ini *ini, PrintOptions *options) {
    const char *text = ini_get(ini, SECTION, "paper");
    if (text == NULL || !print_paper_parse(text, options)) {
        options->paper = region_uses_letter_paper() ? PAPER_LETTER : PAPER_A4;
    }
}

static void read_layout(const Ini *ini, PrintOptions *options) {
    const char *text = ini_get(ini, SECTION, "layout");
    const int layout = text != NULL ? text_find_key(text, SHEET_LAYOUT_KEYS) : -1;
    if (layout >= 0 && layout != SHEET_PAGES) {
        options->layout = layout;
    }
}

void printer_file_read(PrintOptions *options) {
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, PRINTER_FILE);
    g_autofree char *text = input_read_text(path, INI_MAX_BYTES, NULL);
    g_autoptr(Ini) ini = ini_parse(text != NULL ? text : "");
    read_paper(ini, options);
    read_layout(ini, options);
    read_length(ini, "margin", 0, PRINT_MAX_MARGIN_MM, &options->margin);
    read_length(ini, "back_right", -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_x);
    read_length(ini, "back_down", -PRINT_MAX_OFFSET_MM, PRINT_MAX_OFFSET_MM, &options->offset_y);
}

static void write_length(Ini *ini, const char *key, double points) {
    g_autofree char *text = print_millimetres(points);
    ini_set(ini, SECTION, key, text);
}

void printer_file_write(const PrintOptions *options) {
    g_autoptr(Ini) ini = ini_parse("");
    g_autofree char *paper = print_paper_text(options);
    ini_set(ini, SECTION, "paper", paper);
    ini_set(ini, SECTION, "layout", SHEET_LAYOUT_KEYS[options->layout]);
    write_length(ini, "margin", options->margin);
    write_length(ini, "back_right", options->offset_x);
    write_length(ini, "back_down", options->offset_y);
    g_autofree char *folder = folders_user_path(FOLDER_CONFIG, NULL);
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, PRINTER_FILE);
    g_autofree char *text = ini_to_text(ini);
    // Only a convenience is lost if this fails.
    if (output_make_folder(folder, NULL)) {
        output_write_text(path, text, NULL);
    }
}
