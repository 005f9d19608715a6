#include "state/print/printer_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"
#include "formats/ini.h"

#define PRINTER_FILE "printer.ini"
#define SECTION "printer"

static Paper local_paper(void) {
    const char *locale = g_get_language_names()[0];
    const bool letter = g_regex_match_simple("_(US|CA|MX|PH|CL|CO|VE)", locale, 0, 0);
    return letter ? PAPER_LETTER : PAPER_A4;
}

static void read_length(const Ini *ini, const char *key, double min, double max, double *points) {
    const char *text = ini_get(ini, SECTION, key);
    double mm = 0;
    if (text != NULL && text_parse_number(text, &mm) && mm >= min && mm <= max) {
        *points = mm * POINTS_PER_MM;
    }
}

static int read_word(const Ini *ini, const char *key, const char *const *words, int otherwise) {
    const char *text = ini_get(ini, SECTION, key);
    const int index = text != NULL ? text_find_key(text, words) : -1;
    return index >= 0 ? index : otherwise;
}

void printer_file_read(PrintOptions *options) {
    g_autofree char *path = folders_user_path(FOLDER_CONFIG, PRINTER_FILE);
    g_autofree char *text = input_read_text(path, INI_MAX_BYTES, NULL);
    g_autoptr(Ini) ini = ini_parse(text != NULL ? text : "");
    options->paper = read_word(ini, "paper", PAPER_KEYS, local_paper());
    options->layout = read_word(ini, "layout", SHEET_LAYOUT_KEYS, options->layout);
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
    ini_set(ini, SECTION, "paper", PAPER_KEYS[options->paper]);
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
