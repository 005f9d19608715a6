// The help that F1 opens: the rules, the current deck's dice and symbols, and the keys.
#include "app/state.h"

#include "screens/pieces/symbol_view.h"
#include "widgets/keyboard.h"
#include "words/narrate.h"

#include <math.h>

typedef enum { PAGE_RULES, PAGE_DICE, PAGE_SYMBOLS, PAGE_KEYS, PAGE_COUNT } Page;

enum { COLUMN_GAP = 32, FACE = 52 };

static const KeyHelp COMMON_KEYS[] = {
    {"Ctrl+1 to 6", "Go to a screen"},
    {"Tab, arrows", "Move between controls"},
    {"Enter, Space", "Use the control with the ring"},
    {"Esc", "Close a dialog, leave a field or cancel a drag"},
    {"F1", "Help"},
    {"Ctrl+,", "Settings"},
    {"F11", "Full screen"},
    {"Ctrl+Q", "Quit"},
    {0},
};

static void section(Ui *ui, Rect *area, const char *title, const char *text) {
    ui_label(ui, area, title, inked(TEXT_STRONG, theme.accent), GAP_SMALL);
    ui_paragraph(ui, area, text, TEXT_BODY, 14);
}

static void example_faces(const Pieces *pieces, Rect *area) {
    static const struct {
        Die die;
        int face;
    } examples[] = {{DIE_MELEE, 0}, {DIE_RANGED, 4}, {DIE_RED, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        const Die die = examples[i].die;
        g_autofree char *rule =
            narrate_face(pieces->deck, &pieces->deck->rules.dice.faces[die][examples[i].face]);
        Rect row = rect_cut_top(area, FACE, 6);
        draw_die_face(pieces, rect_cut_left(&row, FACE, 12), die, examples[i].face, POSE_AT_REST);
        ui_text(pieces->ui, row, rule, wrapped(TEXT_MUTED));
    }
}

static double rules_page(const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    const Emblem *symbols = pieces->deck->symbols;
    const Emblem *dice = pieces->deck->dice;
    Rect left = rect_column(area, 0, 2, COLUMN_GAP);
    Rect right = rect_column(area, 1, 2, COLUMN_GAP);
    section(ui, &left, "Build a stack",
            "Choose cards from your hand, in secret, and put them in order. The top card is your "
            "mainline and fights with its front. The rest are supports, and lend the symbols on "
            "their backs. Everything that shows is your pool; a second copy adds nothing.");
    section(ui, &left, "Fight in rounds",
            ui_format(ui,
                      "Both sides roll at once: the mainline's attack die, and the %s and %s dice "
                      "if a support has a symbol of that colour. One hit kills the enemy's "
                      "mainline, and the next card turns face up. A side never loses more than one "
                      "card a round, and %s cancels one hit.",
                      dice[DIE_RED].label, dice[DIE_BLUE].label, symbols[SYMBOL_HEAL].label));
    section(ui, &left, "Win",
            "Empty the enemy's stack. If both stacks empty together, or neither side can kill "
            "any more, the battle is drawn.");
    section(ui, &left, "Surprise",
            ui_format(ui,
                      "%s on the front of your first mainline gives you a free round. On a "
                      "support it gives one surprise hit. %s stops both.",
                      symbols[SYMBOL_AMBUSH].label, symbols[SYMBOL_DETECT].label));
    section(ui, &left, "Raisers and heroes",
            "While you have a card that raises, each kill adds the card it names to the bottom of "
            "your stack. A hero lets you commit more cards.");
    section(ui, &right, "Read a die",
            "A star is a hit. A face without one needs its symbol in your pool. The small badge "
            "in the corner is the symbol that stops the face, if the enemy has it.");
    example_faces(pieces, &right);
    rect_cut_top(&right, 8, 0);
    section(ui, &right, "House rule: Regroup",
            "Ours, and off unless you turn it on. Once a battle, after your mainline dies, you may "
            "bring any card of your stack to the front.");
    section(ui, &right, "Credit",
            "Symbiloc dice combat was designed by Desprez. The layout of the faces is inferred "
            "from the designer's figures. The stack limit, draws, and the details of surprise, "
            "raising and heroes are our rulings.");
    return fmax(left.y, right.y);
}

static double dice_page(const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    const Deck *deck = pieces->deck;
    for (Die die = 0; die < DIE_COUNT; die++) {
        Rect faces = area;
        Rect about = rect_cut_left(&faces, 130, GAP);
        g_autofree char *when = narrate_die(deck, die);
        ui_label(ui, &about, deck->dice[die].label, TEXT_HEADING, 0);
        ui_paragraph(ui, &about, when, TEXT_NOTE, 0);
        double bottom = about.y;
        for (int face = 0; face < FACE_COUNT; face++) {
            Rect cell = rect_column(faces, face, FACE_COUNT, GAP);
            g_autofree char *rule = narrate_face(deck, &deck->rules.dice.faces[die][face]);
            draw_die_face(pieces, rect_fit(rect_cut_top(&cell, FACE, GAP_SMALL), 1), die, face,
                          POSE_AT_REST);
            ui_paragraph(ui, &cell, rule, centred(TEXT_NOTE), 0);
            bottom = fmax(bottom, cell.y);
        }
        rect_cut_top(&area, bottom - area.y, 12);
    }
    return area.y;
}

static double symbols_page(const Pieces *pieces, Rect area) {
    enum { COLUMNS = 3 };
    for (Symbol first = 0; first < pieces->deck->symbol_count; first += COLUMNS) {
        double bottom = area.y;
        for (int i = 0; i < COLUMNS && first + i < pieces->deck->symbol_count; i++) {
            Rect cell = rect_column(area, i, COLUMNS, GAP_LARGE);
            ui_symbol_entry(pieces, &cell, first + i, false);
            bottom = fmax(bottom, cell.y);
        }
        rect_cut_top(&area, bottom - area.y, 0);
    }
    return area.y;
}

static double key_list(Ui *ui, Rect area, const char *title, const KeyHelp *keys) {
    ui_label(ui, &area, title, inked(TEXT_STRONG, theme.accent), GAP);
    for (; keys != NULL && keys->keys != NULL; keys++) {
        Rect action = area;
        Rect names = rect_cut_left(&action, 136, GAP);
        ui_paragraph(ui, &names, ui_key_words(ui, keys->keys), TEXT_STRONG, 0);
        ui_paragraph(ui, &action, ui_key_words(ui, keys->action), TEXT_MUTED, 0);
        rect_cut_top(&area, fmax(names.y, action.y) - area.y, 6);
    }
    return area.y;
}

static double keys_page(const Pieces *pieces, Rect area) {
    const ScreenId screen = app_current_screen(pieces->app);
    const double own = key_list(pieces->ui, rect_column(area, 0, 2, COLUMN_GAP), TABS[screen].title,
                                TABS[screen].type->keys);
    return fmax(
        own, key_list(pieces->ui, rect_column(area, 1, 2, COLUMN_GAP), "Everywhere", COMMON_KEYS));
}

void help_dialog(Shell *shell) {
    static const char *const titles[PAGE_COUNT] = {"Rules", "Dice", "Symbols", "Keys"};
    // Each returns where its content ends.
    static double (*const pages[PAGE_COUNT])(const Pieces *, Rect) = {rules_page, dice_page,
                                                                      symbols_page, keys_page};
    HelpDialog *help = &shell->help;
    if (!help->open) {
        return;
    }
    const Pieces pieces = pieces_of(shell->app, shell->app->deck);
    Ui *ui = pieces.ui;
    Rect area = ui_dialog_begin(ui, "Help", 1040, 780, &help->open);
    Rect tabs = rect_cut_top(&area, CONTROL_HEIGHT, GAP_LARGE);
    const int before = help->page;
    ui_segmented(ui, rect_cut_left(&tabs, 400, 0), "Page", titles, PAGE_COUNT, &help->page);
    const int step = (int)ui_key(ui, SDLK_RIGHT) - (int)ui_key(ui, SDLK_LEFT);
    help->page = (help->page + step + PAGE_COUNT) % PAGE_COUNT;
    if (help->page != before) {
        help->scroll = (Scroll){0};
    }
    help->open &= !ui_key(ui, SDLK_F1);
    const Rect content = ui_scroll_begin(ui, &help->scroll, area);
    ui_scroll_end(ui, &help->scroll, pages[help->page](&pieces, content));
    ui_dialog_end(ui);
}
