// Each stated limit, just past it: the program must say so, within a cap on memory and time.

#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_format.h"
#include "formats/ini.h"
#include "formats/sheet.h"
#include "formats/tables/crt_file.h"
#include "formats/workbook/workbook.h"
#include "paint/picture.h"
#include "print/options.h"
#include "robustness/child.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/workbooks.h"
#include "tables/crt_unit.h"

#include <unistd.h>
#include <zlib.h>

static const Limits LIMITS = {.megabytes = 256, .cpu_seconds = 30};

#define HEADER "name,attack\n"
#define ONE_CARD HEADER "Guards,melee\n"
#define CHECK COMMAND("check", "deck.csv")

static void expect(Task task, int status, const char *words) {
    g_autoptr(Child) child = child_run(task, LIMITS);
    child_expect(child, status, words);
}

// `head`, then `count` copies of `piece` with each "#" as its number from 1, then `tail`. The text
// lasts until the next call.
static const char *repeated(const char *head, const char *piece, int count, const char *tail) {
    static GString *text;
    text = text ? g_string_assign(text, head) : g_string_new(head);
    for (int number = 1; number <= count; number++) {
        for (const char *at = piece; *at != '\0'; at++) {
            if (*at == '#') {
                g_string_append_printf(text, "%d", number);
            } else {
                g_string_append_c(text, *at);
            }
        }
    }
    return g_string_append(text, tail)->str;
}

static void write_deck(const char *csv, const char *ini) {
    scratch_write("home/deck.csv", csv);
    scratch_write("home/deck.ini", ini);
}

static void write_padded(const char *name, const char *start, off_t size) {
    assert_int_equal(truncate(scratch_write(name, start), size), 0);
}

TEST(cards_in_a_deck) {
    write_deck(repeated(HEADER, "Card #,melee\n", DECK_MAX_CARDS, ""), "");
    expect(CHECK, 0, "");
    write_deck(repeated(HEADER, "Card #,melee\n", DECK_MAX_CARDS + 1, ""), "");
    expect(CHECK, 1, "the limit is 10000");
}

TEST(the_cells_of_a_card) {
    write_deck(repeated(HEADER, "é", DECK_MAX_NAME + 1, ",melee"), "");
    expect(CHECK, 1, "the limit is 500 characters");
    write_deck(repeated("name,attack,text\nGuards,melee,", "é", DECK_MAX_TEXT + 1, ""), "");
    expect(CHECK, 1, "the limit is 10000 characters");
    write_deck("name,attack,count\nGuards,melee,10001", "");
    expect(CHECK, 1, "to 10000");
    write_deck("name,attack,cost\nGuards,melee,1000001", "");
    expect(CHECK, 1, "to 1000000");
    write_deck("name,attack,stack_bonus\nGuards,melee,1001", "");
    expect(CHECK, 1, "to 1000");
}

TEST(the_size_of_a_sheet) {
    write_deck(repeated("name,attack", ",c#", SHEET_MAX_COLUMNS - 1, "\nGuards,melee"), "");
    expect(CHECK, 1, "too many columns");
    write_deck(repeated(HEADER, "#,melee\n", SHEET_MAX_ROWS + 1, ""), "");
    expect(CHECK, 1, "too large");
    g_autofree char *wide = g_strdup(repeated("", "x,", SHEET_MAX_COLUMNS - 1, "x\n"));
    write_deck(repeated(HEADER, wide, 2001, ""), "");
    expect(CHECK, 1, "too large");
}

TEST(the_settings_of_a_deck) {
    write_deck(ONE_CARD, repeated("", "; #\n", INI_MAX_LINES + 1, ""));
    expect(CHECK, 1, "the limit is 10000 lines");
    write_deck(ONE_CARD, repeated("", "[symbol s#]\n", SYMBOL_MAX - SYMBOL_STANDARD_COUNT + 1, ""));
    expect(CHECK, 1, "too many symbols");
    write_deck(ONE_CARD, "[deck]\nstack = 13\n");
    expect(CHECK, 1, "from 1 to 12");
}

TEST(the_size_of_each_kind_of_file) {
    write_deck(ONE_CARD, "");
    write_padded("home/deck.ini", "[deck]\n", INI_MAX_BYTES + 1);
    expect(CHECK, 1, "too large");
    write_padded("home/deck.csv", ONE_CARD, TEXT_FILE_MAX_BYTES + 1);
    expect(CHECK, 1, "too large");
    expect(COMMAND("crt", "1", "1", "--table", "deck.csv"), 1, "too large");
    expect(COMMAND("crt", "--forces", "deck.csv"), 1, "too large");
    write_padded("home/game.symbiloc", "{", SAVE_MAX_BYTES + 1);
    expect(COMMAND("replay", "game.symbiloc"), 1, "too large");
}

TEST(endless_and_deeply_nested_files) {
    expect(COMMAND("check", "/dev/zero"), 1, "/dev/zero");
    expect(COMMAND("replay", "/dev/zero"), 1, "/dev/zero");
    scratch_write("home/wide.json", repeated("[\"" SAVE_FORMAT "\"", ",1", 5000000, "]"));
    expect(COMMAND("replay", "wide.json"), 1, "too large");
    scratch_write("home/deep.json", repeated("", "[", 100000, ""));
    expect(COMMAND("replay", "deep.json"), 1, "deep.json");
    expect(COMMAND("crt", "--forces", "deep.json"), 1, "deep.json");
}

static bool load_map(const char *path, Problems *problems) {
    g_autoptr(MapRef) map = map_load(path, problems);
    return map != NULL;
}

TEST(territories_on_a_map) {
    const char *text = repeated("[map]\nversion = 1\n", "[territory T#]\n", TERRITORY_MAX + 1, "");
    expect((Task){.function = load_map, .file = scratch_write("big.map", text)}, 1,
           "at most 64 territories");
}

TEST(stacks_hands_and_searches) {
    const char *stack = repeated("Warriors", "|Warriors", STACK_MAX, "");
    expect(COMMAND("odds", stack, "Archers", "--stack", "12"), 1, "12");
    expect(COMMAND("odds", "Warriors", "Archers", "--stack", "13"), 2, "1 to 12");
    const char *hand = repeated("Warriors", "|Warriors", HAND_MAX, "");
    expect(COMMAND("solve", hand, "--against", "Archers"), 1, "at most 32");
    expect(COMMAND("battle", "Warriors", "Archers", "--runs", "1000000001"), 2, "to 1000000000");
    expect(COMMAND("battle", "Warriors", "Archers", "--seed", "18446744073709551616"), 2, "seed");
    expect(COMMAND("balance", "--samples", "100001"), 2, "to 100000");
    expect(COMMAND("--size", "16385x720"), 2, "--size");
}

TEST(combat_tables) {
    expect(COMMAND("crt", repeated("1", "|#", CRT_UNITS_MAX, ""), "1"), 1, "at most 24 units");
    expect(COMMAND("crt", "1000000000000", "1"), 1, "at most 12 whole digits");
    expect(COMMAND("crt", "0.000000000000000000001", "1"), 1, "at most 20 decimals");
    expect(COMMAND("crt", "1", "1", "--shift", "10000"), 2, "to 9999");
    scratch_write("home/table.csv", repeated("die", ",#-1", CRT_COLUMNS_MAX + 1, "\n1,DE\n"));
    expect(COMMAND("crt", "1", "1", "--table", "table.csv"), 1, "too many columns");
    scratch_write("home/table.csv",
                  repeated("die,1-1,2-1\n", "#,AE,DE\n", RESULTS_ROWS_MAX + 1, ""));
    expect(COMMAND("crt", "1", "1", "--table", "table.csv"), 1, "at most 200");
    scratch_write("home/table.csv", repeated("die,1-1\n1,AE\n", "note #\n", TABLE_MAX_LINES, ""));
    expect(COMMAND("crt", "1", "1", "--table", "table.csv"), 1, "at most 5000 lines");
    scratch_write("home/table.csv",
                  repeated("die,1-1\n1,AE\n", "shift,Hill #,1L\n", RESULTS_OPTIONS_MAX + 1, ""));
    expect(COMMAND("crt", "1", "1", "--table", "table.csv"), 1, "at most 24 shifts");
    expect(COMMAND("crt", "1", "1", "--dice", "d101"), 2, "a total of at most 100");
}

#define EXPORT(...) COMMAND("export", "--deck", "deck.csv", "--out", "out", __VA_ARGS__)

TEST(exports) {
    write_deck(ONE_CARD, "");
    expect(EXPORT("--format", "png", "--dpi", "1201"), 2, "to 1200");
    expect(EXPORT("--format", "png", "--bleed", "20.1"), 2, "to 20");
    expect(EXPORT("--format", "png", "--card", "201x100mm"), 2, "200");
    expect(EXPORT("--format", "png", "--card", "128x128mm", "--dpi", "1200"), 1, "the limit is 40");
    write_deck(repeated("name,attack,count\n", "#,melee,10000\n", PRINT_MAX_CARDS / 10000,
                        "Last,melee,1\n"),
               "");
    expect(EXPORT("--format", "pdf"), 1, "the limit is 30000");
}

// Its header promises `side` by `side` pixels.
static void write_png(const char *name, guint32 side) {
    guint8 png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDRwidehigh\x08\x06\0\0\0csum\0\0\0\0IDAT";
    const guint32 size[] = {GUINT32_TO_BE(side), GUINT32_TO_BE(side)};
    memcpy(png + 16, size, sizeof size);
    const guint32 checksum = GUINT32_TO_BE((guint32)crc32(0, png + 12, 17));
    memcpy(png + 29, &checksum, sizeof checksum);
    scratch_write_bytes(name, png, sizeof png - 1);
}

TEST(a_vast_picture_is_left_out_with_a_warning) {
    write_deck("name,attack,art\nGuards,melee,art.png\n", "");
    write_png("home/art.png", 5001);
    expect(EXPORT("--format", "png", "--dpi", "72"), 0, "too large");
    write_deck("name,attack,art\nGuards,melee,art.svg\n", "");
    write_padded("home/art.svg", "<svg>", (SVG_MAX_MEGABYTES << 20) + 1);
    expect(EXPORT("--format", "png", "--dpi", "72"), 0, "too large");
}

#define ODS_CELL(repeats, text)                                                                    \
    "<table-cell number-columns-repeated='" #repeats "'><p>" text "</p></table-cell>"
#define ODS_ROWS(repeats, cells)                                                                   \
    "<table-row number-rows-repeated='" #repeats "'>" cells "</table-row>"
#define XLSX_ROW(text) "<row><c t='str'><v>" text "</v></c></row>"

TEST(the_size_of_a_workbook) {
    const char *const sheets[] = {
        ODS_ROWS(100001, ODS_CELL(1, "x")),
        ODS_ROWS(1001, ODS_CELL(1000, "x")),
        ODS_ROWS(1, ODS_CELL(1001, "x")),
        ODS_ROWS(40, ODS_CELL(1, "x<s c='1000000'/>")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        workbook_of_rows("home/deck.ods", sheets[i]);
        expect(COMMAND("check", "deck.ods"), 1, "the limit is");
    }
    workbook_of_rows("home/deck.xlsx", repeated("<row>", "<c/>", 400000, "</row>"));
    expect(COMMAND("check", "deck.xlsx"), 1, "past the limit of 48 MiB");
    write_padded("home/deck.xlsx", "PK\3\4", WORKBOOK_MAX_BYTES + 1);
    expect(COMMAND("check", "deck.xlsx"), 1, "the file is too large");

    // The zip's list of parts gives each one's unpacked size at this distance from its mark.
    enum { SIZE_OFFSET = 24 };
    g_autoptr(GBytes) sample =
        input_read_bytes(WORKBOOKS "openpyxl.xlsx", WORKBOOK_MAX_BYTES, NULL);
    size_t size = g_bytes_get_size(sample);
    g_autofree char *zip = g_memdup2(g_bytes_get_data(sample, NULL), size);
    char *entry = zip + size - SIZE_OFFSET;
    while (memcmp(entry, "PK\1\2", 4) != 0) {
        entry--;
    }
    memcpy(entry + SIZE_OFFSET, &(guint32){GUINT32_TO_LE(WORKBOOK_MAX_UNPACKED)}, sizeof(guint32));
    scratch_write_bytes("home/deck.xlsx", zip, size);
    expect(COMMAND("check", "deck.xlsx"), 1, "512 MiB unpacked");
}

TEST(a_workbook_that_is_only_formatted_to_its_end) {
    write_deck("", "");
    workbook_of_rows("home/deck.xlsx",
                     repeated(XLSX_ROW("name") XLSX_ROW("Rat"), "<row><c s='1'/></row>",
                              WORKBOOK_LAST_ROW - 2, ""));
    expect(COMMAND("check", "deck.xlsx"), 0, "");
}

TEST(the_size_of_a_layout) {
    write_deck(ONE_CARD, "[deck]\nlayout = deck.layout");
    const char *file = "home/deck.layout";
    scratch_write(
        file, repeated("[layout]\n", "[front.e#]\ntype = shape\n", LAYOUT_MAX_ELEMENTS + 1, ""));
    expect(CHECK, 1, "the limit is 200");
    const char *head = "[layout]\n[front.a]\ntype = text\ntext = ";
    scratch_write(file, repeated(head, "é", LAYOUT_MAX_VALUE + 1, ""));
    expect(CHECK, 1, "the limit is 2000 characters");
    scratch_write(file, repeated(head, "{c#}", LAYOUT_MAX_FIELDS + 1, ""));
    expect(CHECK, 1, "too many fields");
    write_padded(file, "[layout]\n", INI_MAX_BYTES + 1);
    expect(CHECK, 1, "too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_in_a_deck),
        cmocka_unit_test(the_cells_of_a_card),
        cmocka_unit_test(the_size_of_a_sheet),
        cmocka_unit_test(the_settings_of_a_deck),
        cmocka_unit_test(the_size_of_each_kind_of_file),
        cmocka_unit_test(endless_and_deeply_nested_files),
        cmocka_unit_test(territories_on_a_map),
        cmocka_unit_test(stacks_hands_and_searches),
        cmocka_unit_test(combat_tables),
        cmocka_unit_test(exports),
        cmocka_unit_test(a_vast_picture_is_left_out_with_a_warning),
        cmocka_unit_test(the_size_of_a_workbook),
        cmocka_unit_test(a_workbook_that_is_only_formatted_to_its_end),
        cmocka_unit_test(the_size_of_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
