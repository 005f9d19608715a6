// What the stack being built would roll and what could hurt it: as it lies, at a later card's turn,
// with a card of the hand added, or against one of the enemy's.
#include "model/stack_room.h"
#include "screens/duel/commit_page.h"
#include "screens/pieces/outlook_view.h"
#include "screens/pieces/symbol_view.h"
#include "words/narrate_outlook.h"

typedef struct {
    Outlook outlook;
    int fallen;
    bool is_preview; // to be compared with the stack as it lies
    const char *title, *detail;
    bool warns;
} Shown;

static const char *name_of(const DuelPage *page, CardId card) {
    return page->pieces.deck->infos[card].name;
}

static const char *ambush_text(const DuelPage *page, const Outlook *outlook) {
    return ui_take(page->ui, narrate_free_round(page->pieces.deck, outlook));
}

static Shown as_it_lies(const DuelPage *page, Opposition enemy) {
    const Stack *stack = &page->view->editor.preview;
    Shown shown = {outlook_of(enemy, stack, 0, CARD_NONE), .title = "No card yet",
                   .detail = "Point at a card to see its dice, and click or drag to take it."};
    if (stack->count == 0) {
        return shown;
    }
    shown.title = ui_format(page->ui, "%s in front", name_of(page, stack->cards[0]));
    shown.warns = !stack_is_legal(enemy.rules, stack, enemy.stack_limit);
    if (shown.warns) {
        shown.detail = "Without the hero the stack is over its limit. Take a card out.";
    } else if (shown.outlook.may_ambush) {
        shown.detail = ambush_text(page, &shown.outlook);
    } else if (stack->count > 1) {
        shown.detail = "Point at a support to see it in front. Drag to reorder; click to take out.";
    } else {
        shown.detail = duel_session_empty_places(page->session) > 0
                           ? "Bright faces work. Point at another card to see what it would add."
                           : "Bright faces work. Point at one to see why.";
    }
    return shown;
}

static Shown with_card(const DuelPage *page, Opposition enemy, const Outlook *now, CardId card) {
    Ui *ui = page->ui;
    const Stack *stack = &page->view->editor.stack;
    if (stack->count == 0) {
        Shown first = {outlook_of(enemy, stack, 0, card),
                       .title = ui_format(ui, "With %s in front", name_of(page, card))};
        first.detail = first.outlook.may_ambush
                           ? ambush_text(page, &first.outlook)
                           : "It would fight with its front. Bright faces work.";
        return first;
    }
    Shown shown = {outlook_of(enemy, stack, 0, card), .is_preview = true,
                   .title = ui_format(ui, "With %s as a support", name_of(page, card))};
    const int new_places = MIN(enemy.rules->cards[card].stack_bonus,
                               STACK_MAX - stack_limit(enemy.rules, stack, enemy.stack_limit));
    const bool full = !stack_has_room(enemy.rules, stack, card, enemy.stack_limit);
    shown.detail = ui_format(
        ui, "%s%s", full ? "The stack is full. " : "",
        ui_take(ui, narrate_addition(page->pieces.deck, now, &shown.outlook, new_places)));
    return shown;
}

static Shown against_card(const DuelPage *page, Opposition enemy, CardId card) {
    const Stack *stack = &page->view->editor.stack;
    const Opposition alone = {enemy.rules, &(Hand){{card}, 1}, 1};
    return (Shown){outlook_of(alone, stack, 0, CARD_NONE),
                   .title = ui_format(page->ui, "Against %s alone", name_of(page, card)),
                   .detail = "Supports would make it stronger."};
}

static Shown at_later_turn(const DuelPage *page, Opposition enemy, int fallen) {
    const Stack *stack = &page->view->editor.stack;
    Shown shown = {outlook_of(enemy, stack, fallen, CARD_NONE), fallen,
                   .title =
                       ui_format(page->ui, "%s in front", name_of(page, stack->cards[fallen]))};
    shown.detail = ui_take(page->ui, narrate_later_turn(&shown.outlook, fallen));
    return shown;
}

void commit_outlook(const Builder *builder, Rect panel, Rect pool) {
    const DuelPage *page = builder->page;
    Ui *ui = page->ui;
    const Duel *duel = page->duel;
    const StackEditor *editor = &page->view->editor;
    const Opposition enemy = {&page->pieces.deck->rules, &duel->hands[side_other(duel->turn)],
                              duel->stack_limit};
    const Shown now = as_it_lies(page, enemy);
    const PointedCard *pointed = &builder->pointed;
    const bool supposed = editor->pointed > 0 || pointed->card != CARD_NONE;
    const Shown shown = !supposed             ? now
                        : editor->pointed > 0 ? at_later_turn(page, enemy, editor->pointed)
                        : pointed->own        ? with_card(page, enemy, &now.outlook, pointed->card)
                                              : against_card(page, enemy, pointed->card);

    Rect area = odds_panel(ui, panel);
    Rect line = rect_cut_top(&area, LINE_HEIGHT, GAP);
    Rect title = rect_cut_left(&line, MIN(line.w / 2, ui_text_width(ui, shown.title, TEXT_STRONG)),
                               TABLE_GAP);
    ui_text(ui, title, shown.title, inked(TEXT_STRONG, supposed ? theme.accent : theme.text));
    ui_text(ui, line, supposed || !page->frame->hides_advice ? shown.detail : "",
            sized(inked(TEXT_BODY, shown.warns ? theme.warning
                                   : supposed  ? theme.text
                                               : theme.muted),
                  13));
    page->view->shown.pointed = (CardId)(editor->pointed > 0 ? editor->stack.cards[editor->pointed]
                                         : pointed->own      ? pointed->card
                                                             : CARD_NONE);
    page->view->shown.dice = ui_outlook_dice(&page->pieces, area, &shown.outlook,
                                             shown.is_preview ? &now.outlook : NULL);
    ui_outlook_on_stack(&page->pieces, &editor->layout, &editor->preview, &shown.outlook,
                        shown.fallen);
    ui_text_left(ui, &pool, "Pool", TEXT_CAPTION, GAP);
    ui_symbol_row(&page->pieces, pool, shown.outlook.pool);
}
