// What the deck's files on disk need of the user: a correction, an encoding, or a choice between
// two edits of one cell.
#include "base/text.h"
#include "screens/cards/cards_screen.h"

#include <math.h>

enum { CONFLICTS_WIDTH = 860, CONFLICTS_SHOWN = 6, ENCODING_LIST_WIDTH = 260 };
// A conflict's place stands above its two sides, which have room for two lines.
enum { PLACE_HEIGHT = 22, SIDE_HEIGHT = 48, CONFLICT_PITCH = PLACE_HEIGHT + SIDE_HEIGHT + GAP };

static const struct {
    const char *name, *label;
} ENCODINGS[] = {
    {"windows-1252", "Western (Windows-1252)"},
    {"windows-1250", "Central European (Windows-1250)"},
    {"windows-1251", "Cyrillic (Windows-1251)"},
    {"windows-1253", "Greek (Windows-1253)"},
    {"windows-1254", "Turkish (Windows-1254)"},
    {"windows-1255", "Hebrew (Windows-1255)"},
    {"windows-1256", "Arabic (Windows-1256)"},
    {"windows-1257", "Baltic (Windows-1257)"},
    {"windows-1258", "Vietnamese (Windows-1258)"},
    {"cp874", "Thai (Windows-874)"},
    {"cp932", "Japanese (Shift JIS)"},
    {"gb18030", "Chinese, simplified (GB18030)"},
    {"big5", "Chinese, traditional (Big5)"},
    {"cp949", "Korean (Windows-949)"},
    {"macintosh", "Western (Mac Roman)"},
    {"cp850", "Western (DOS 850)"},
    {"iso-8859-2", "Central European (ISO 8859-2)"},
    {"koi8-r", "Cyrillic (KOI8-R)"},
    {"cp866", "Cyrillic (DOS 866)"},
};

static void ui_encoding_notice(CardsScreen *screen, Rect *area) {
    const char *named = deck_document_encoding(screen->document);
    const char *labels[G_N_ELEMENTS(ENCODINGS)];
    int chosen = -1;
    for (int i = 0; i < (int)G_N_ELEMENTS(ENCODINGS); i++) {
        labels[i] = ENCODINGS[i].label;
        chosen = named != NULL && text_same(named, ENCODINGS[i].name) ? i : chosen;
    }
    Rect row = *area;
    Rect list = rect_cut_right(&row, ENCODING_LIST_WIDTH, GAP);
    list.h = CONTROL_HEIGHT;
    ui_notice(screen->ui, &row, named != NULL ? TONE_INFO : TONE_WARNING,
              named != NULL
                  ? "If the letters look right, save the deck. If not, try another encoding."
                  : "The file is not Unicode, so Windows-1252 was assumed. If its letters look "
                    "wrong, choose its encoding.");
    rect_cut_top(area, row.y - area->y, 0);
    if (ui_dropdown(screen->ui, list, "Encoding", labels, G_N_ELEMENTS(labels), &chosen)) {
        session_choose_encoding(screen->session, ENCODINGS[chosen].name);
    }
}

void ui_disk_notices(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    Session *session = screen->session;
    if (session->disk_error != NULL && !g_file_test(screen->document->path, G_FILE_TEST_EXISTS)) {
        if (ui_notice_with_button(
                ui, area, TONE_WARNING,
                "The deck's file has been deleted or moved, so this may be the only copy.",
                "Save it again")) {
            session_save(session);
        }
    } else if (session->disk_error != NULL) {
        const char *lead = "The file on disk cannot be used, so this is the last good version.";
        if (ui_notice_with_button(ui, area, TONE_WARNING,
                                  ui_format(ui, "%s %s", lead, session->disk_error),
                                  "Open it to correct")) {
            session_reload(session);
        }
    } else if (session->waiting_conflicts > 0) {
        const char *text = ui_format(
            ui,
            "The file changed on disk, and conflicts with %d of your edits. It is not taken in "
            "until you choose.",
            session->waiting_conflicts);
        if (ui_notice_with_button(ui, area, TONE_WARNING, text, "Choose…")) {
            session_reload(session);
        }
    } else if (session->offers_encodings) {
        ui_encoding_notice(screen, area);
    }
}

static bool ui_side(Ui *ui, Rect rect, const char *name, const char *value, const char *other,
                    bool taken, int index) {
    ui_box(ui, rect, RADIUS, colour_faded(theme.raised, 0.5));
    const Interaction input = ui_tile(
        ui, rect, (Control){.name = name, .index = index, .help = *value != '\0' ? value : NULL},
        taken);
    Rect inside = rect_inset(rect, GAP, 0);
    const Rect mark = rect_cut_left(&inside, 14, GAP);
    if (taken) {
        ui_glyph(ui, mark, GLYPH_CHECK, theme.accent);
    }
    ui_text(ui, inside, *value != '\0' ? ui_take(ui, conflict_excerpt(value, other)) : "(empty)",
            wrapped(taken ? TEXT_BODY : TEXT_MUTED));
    return input.clicked;
}

static void ui_conflict_list(CardsScreen *screen, Rect area, const GPtrArray *conflicts) {
    Ui *ui = screen->ui;
    const Rect heads = rect_inset(rect_cut_top(&area, 20, GAP_SMALL), 3, 0);
    ui_text(ui, rect_column(heads, 0, 2, GAP), "Here", TEXT_STRONG);
    ui_text(ui, rect_column(heads, 1, 2, GAP), "In the file", TEXT_STRONG);
    for (ListRow item =
             ui_list(ui, &screen->conflict_scroll, area, (int)conflicts->len, CONFLICT_PITCH);
         ui_list_next(&item);) {
        Conflict *conflict = conflicts->pdata[item.index];
        Rect row = rect_inset(item.rect, 3, GAP / 2.0);
        ui_text(ui, rect_cut_top(&row, PLACE_HEIGHT, 0),
                ui_take(ui, text_one_line(conflict->place)), TEXT_CAPTION);
        if (ui_side(ui, rect_column(row, 0, 2, GAP), "Mine", conflict->mine, conflict->theirs,
                    !conflict->takes_theirs, item.index)) {
            conflict->takes_theirs = false;
        }
        if (ui_side(ui, rect_column(row, 1, 2, GAP), "The file's", conflict->theirs, conflict->mine,
                    conflict->takes_theirs, item.index)) {
            conflict->takes_theirs = true;
        }
    }
}

Answer ui_conflicts_dialog(CardsScreen *screen) {
    Ui *ui = screen->ui;
    const GPtrArray *conflicts = screen->session->conflicts->items;
    bool open = true;
    const char *title = ui_format(ui, "%u conflict%s with the file", conflicts->len,
                                  conflicts->len == 1 ? "" : "s");
    Rect inside =
        ui_dialog_begin(ui, title, CONFLICTS_WIDTH,
                        188 + CONFLICT_PITCH * fmin(conflicts->len, CONFLICTS_SHOWN), &open);
    ui_label(ui, &inside,
             "Another program changed what you changed too. Tick the side to keep. All other "
             "changes are kept.",
             TEXT_MUTED, GAP);
    Rect foot = rect_cut_bottom(&inside, 36, GAP_LARGE);
    ui_conflict_list(screen, inside, conflicts);
    // Nothing has the focus, since a save may open this while the user types on.
    const bool merges =
        ui_button_right(ui, &foot, "Keep the ticked", (Button){.kind = BUTTON_PRIMARY});
    open &= !ui_button_right(ui, &foot, "Later", (Button){0});
    const bool all_mine =
        conflicts->len > 1 && ui_button_left(ui, &foot, "Tick all mine", (Button){0});
    const bool all_theirs =
        conflicts->len > 1 && ui_button_left(ui, &foot, "Tick all the file's", (Button){0});
    for (guint i = 0; (all_mine || all_theirs) && i < conflicts->len; i++) {
        ((Conflict *)conflicts->pdata[i])->takes_theirs = all_theirs;
    }
    ui_dialog_end(ui);
    return merges ? ANSWER_ACCEPT : open ? ANSWER_PENDING : ANSWER_CANCEL;
}
