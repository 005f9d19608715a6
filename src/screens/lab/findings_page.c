// What stands out in the deck, in plain words, each with a way to look closer.
#include "screens/lab/lab.h"

#include "screens/pieces/symbol_view.h"
#include "words/balance_words.h"

enum { ROW_HEIGHT = 64, PICTURE_WIDTH = 38, PAGE_WIDTH = 900 };

static void pictures(const Pieces *pieces, Rect row, const Finding *finding) {
    const CardId cards[] = {finding->card, finding->other};
    for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
        if (cards[i] != CARD_NONE) {
            const Rect slot = rect_cut_left(&row, PICTURE_WIDTH, GAP_SMALL);
            draw_card(pieces, rect_fit(slot, CARD_ASPECT), cards[i], CARD_FRONT, POSE_AT_REST);
        }
    }
    if (finding->symbol != SYMBOL_NONE) {
        ui_symbol(pieces, rect_cut_square(&row, PICTURE_WIDTH - GAP_SMALL, 0), finding->symbol);
    }
}

static void finding_row(Lab *lab, Ui *ui, Rect row, const Finding *finding) {
    Rect cards, words, button;
    ROW(rect_inset(row, GAP, GAP_SMALL), LAB_GAP, {&cards, 2 * PICTURE_WIDTH + GAP_SMALL},
        {&words, FILL}, {&button, 140});
    button = rect_centred(button, button.w - GAP, CONTROL_HEIGHT);
    ui_box(ui, row, RADIUS, theme.panel);
    pictures(&lab->pieces, cards, finding);
    if (finding->kind == FINDING_STALEMATE) {
        if (ui_button(ui, button, "Open this fight", (Button){0})) {
            lab_open_fight(lab, finding->card, finding->other);
        }
    } else if (finding->card != CARD_NONE && ui_button(ui, button, "Edit the card", (Button){0})) {
        app_request(lab->app, (Request){.kind = REQUEST_EDIT_CARD, .card = finding->card});
    }
    g_autofree char *text = finding_text(lab->report.deck, lab->report.balance, finding);
    ui_text(ui, words, text, wrapped(TEXT_BODY));
}

// Returns how many findings the section holds.
static int section(Lab *lab, Ui *ui, Rect *area, int first) {
    const Balance *balance = lab->report.balance;
    const FindingKind kind = balance->findings[first].kind;
    int count = 0;
    while (first + count < balance->finding_count &&
           balance->findings[first + count].kind == kind) {
        count++;
    }
    ui_label(ui, area, finding_heading(kind), TEXT_HEADING, GAP);
    const double pitch = ROW_HEIGHT + GAP_SMALL;
    const Rect rows = rect_cut_top(area, count * pitch, LAB_GAP);
    // Rows just out of sight are laid out too, so that the focus can reach them.
    const RowRange shown = ui_visible_rows(ui, rows.y, pitch, count);
    for (int i = MAX(shown.first - 1, 0); i < MIN(shown.end + 1, count); i++) {
        ui_scope_begin(ui, "finding", first + i);
        finding_row(lab, ui, (Rect){rows.x, rows.y + i * pitch, rows.w, ROW_HEIGHT},
                    &balance->findings[first + i]);
        ui_scope_end(ui);
    }
    if (balance->unlisted[kind] > 0) {
        ui_paragraph(ui, area, ui_format(ui, "And %d more.", balance->unlisted[kind]), TEXT_MUTED,
                     GAP_LARGE);
    }
    return count;
}

// What was looked for and not found is worth knowing too.
static void all_clear(const Balance *balance, Ui *ui, Rect *area) {
    static const struct {
        FindingKind kinds[2];
        const char *words;
    } checks[] = {
        {{FINDING_OUTCLASSED, FINDING_TWIN}, "No card is beaten in every respect by another."},
        {{FINDING_NEVER_TAKEN, FINDING_NEVER_TAKEN}, "No card was found to be never worth taking."},
        {{FINDING_UNDERPRICED, FINDING_OVERPRICED}, "Every cost is close to its card's strength."},
        {{FINDING_IDLE_SYMBOL, FINDING_IDLE_ON_FRONT}, "Every symbol on a card does something."},
        {{FINDING_STALEMATE, FINDING_STALEMATE}, "No two cards stalemate."},
    };
    bool found[FINDING_KIND_COUNT] = {[FINDING_UNDERPRICED] = !balance->has_costs};
    for (int i = 0; i < balance->finding_count; i++) {
        found[balance->findings[i].kind] = true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        if (!found[checks[i].kinds[0]] && !found[checks[i].kinds[1]]) {
            Rect line = rect_cut_top(area, LINE_HEIGHT, GAP_SMALL);
            ui_glyph(ui, rect_cut_square(&line, 16, GAP), GLYPH_CHECK, theme.good);
            ui_text(ui, line, checks[i].words, TEXT_MUTED);
        }
    }
    rect_cut_top(area, GAP_LARGE, 0);
}

void findings_page(Lab *lab, Ui *ui, Rect area) {
    Rect rest = ui_scroll_begin(ui, &lab->findings_scroll,
                                rect_centred(area, MIN(area.w, PAGE_WIDTH), area.h));
    all_clear(lab->report.balance, ui, &rest);
    for (int first = 0; first < lab->report.balance->finding_count;) {
        first += section(lab, ui, &rest, first);
    }
    ui_scroll_end(ui, &lab->findings_scroll, rest.y);
}
