// One puzzle: building an answer to a known stack, its exact score, and why the best one is best.
#include "model/stack_room.h"
#include "screens/coach/coach_pages.h"
#include "screens/pieces/choice_view.h"
#include "screens/pieces/odds_bar.h"
#include "widgets/widgets.h"
#include "words/narrate.h"
#include "words/narrate_coach.h"

#include <math.h>

enum { ROW_GAP = 10, WORDS_WIDTH = 112, HEAD_HEIGHT = 52, MIDDLE_HEIGHT = 140 };

// What one pass over the page works with.
typedef struct {
    CoachPages *pages;
    Ui *ui;
    Pieces pieces;
    Practice *practice;
    PuzzleTurn *turn;
    const Puzzle *puzzle;
    CardId hand_pointed;
    int enemy_pointed; // a place
} Page;

static const char *hint_text(const Page *page) {
    const Deck *deck = page->pieces.deck;
    const char *nudge = ui_take(page->ui, narrate_nudge(deck, &page->puzzle->reason));
    return page->turn->hint == HINT_NUDGE
               ? nudge
               : ui_format(page->ui, "Lead with %s. %s",
                           deck->infos[page->puzzle->answer.cards[0]].name, nudge);
}

static void heading(const Page *page, Rect area) {
    Ui *ui = page->ui;
    const PuzzleTurn *turn = page->turn;
    const int number = turn->number;
    const bool in_course = turn->kind == PUZZLE_COURSE;
    Rect title = rect_cut_top(&area, 28, 0);
    if (ui_button_right(ui, &title, "All puzzles", (Button){BUTTON_QUIET, .key = SDLK_ESCAPE})) {
        page->pages->page = COACH_PUZZLES;
    }
    ui_text_left(ui, &title,
                 in_course                    ? COURSE[number].title
                 : turn->kind == PUZZLE_DAILY ? day_text(ui, number)
                                              : ui_format(ui, "Grade %d", number),
                 TEXT_TITLE, GAP_LARGE);
    ui_text(ui, title,
            in_course ? ui_format(ui, "Puzzle %d of %d", number + 1, COURSE_LENGTH)
            : turn->kind == PUZZLE_DAILY
                ? ui_format(ui, "The daily puzzle, grade %d", daily_grade(number))
                : ui_format(ui, "Endless, from %s", page->pieces.deck->title),
            TEXT_MUTED);
    if (turn->stage == PUZZLE_OPEN && turn->hint != HINT_NONE) {
        ui_text(ui, area, hint_text(page), inked(TEXT_STRONG, theme.accent));
    } else if (turn->stage >= PUZZLE_OPEN) {
        ui_text(ui, area,
                in_course ? COURSE[number].idea
                          : ui_format(ui, "This hand can make %d stacks, and one is clearly best.",
                                      page->puzzle->stack_count),
                TEXT_BODY);
    }
}

// Cuts a row's caption, and returns the places for its cards.
static CardGrid captioned_row(Ui *ui, Rect area, int count, Side side, const char *note) {
    Rect words = rect_centred(rect_cut_left(&area, WORDS_WIDTH, GAP), WORDS_WIDTH, 72);
    ui_label(ui, &words, side == SIDE_A ? "Your hand" : "Their stack",
             inked(TEXT_STRONG, theme.sides[side]), 2);
    ui_paragraph(ui, &words, note, TEXT_NOTE, 0);
    CardGrid grid = card_grid(area, count, CARD_WITH_STRIP_ASPECT, 190);
    grid.first.x = area.x;
    return grid;
}

static void own_hand(Page *page, Rect area) {
    Ui *ui = page->ui;
    const PuzzleSetup *setup = &page->puzzle->setup;
    StackEditor *editor = &page->pages->editor;
    UsedCards *used = &page->turn->used;
    Hand rest = setup->hand;
    hand_take_stack(&rest, &editor->stack);
    used_cards_update(used, &setup->hand, &rest);
    area.h -= GAP_LARGE; // the numbers take this
    const CardGrid grid = captioned_row(ui, area, setup->hand.count, SIDE_A,
                                        "Click or drag cards, or press their numbers.");
    ui_leave_enter_begin(ui, stack_empty_places(&page->pieces.deck->rules, &editor->stack,
                                                &setup->hand, setup->stack_limit) == 0);
    for (int place = 0; place < setup->hand.count; place++) {
        const Rect cell = card_grid_cell(&grid, place);
        const CardView card = {setup->hand.cards[place], .id = "hand", .index = place,
                               .disabled = used->places[place]};
        const Interaction input = ui_card_with_strip(&page->pieces, cell, card);
        card_grid_number(ui, &grid, place, setup->hand.count);
        if (input.drag_started) {
            used->touched = place;
            card_drag_begin(&page->pieces, cell, card.card);
        } else if (input.clicked || (!card.disabled && ui_key(ui, '1' + place))) {
            used->touched = place;
            used->places[place] = true;
            stack_editor_add(&page->pieces, editor, card.card, setup->stack_limit);
        } else if (!card.disabled && card_is_pointed_at(ui, cell, input)) {
            page->hand_pointed = card.card;
        }
    }
    ui_leave_enter_end(ui);
}

static void enemy_stack(Page *page, Rect area) {
    Ui *ui = page->ui;
    const Stack *enemy = &page->puzzle->setup.enemy;
    const CardGrid grid = captioned_row(ui, area, enemy->count, SIDE_B,
                                        "In order. The card on the left fights first.");
    ui_leave_enter_begin(ui, true);
    for (int place = 0; place < enemy->count; place++) {
        const Rect cell = card_grid_cell(&grid, place);
        const CardView card = {enemy->cards[place], .id = "enemy", .index = place};
        const Interaction input = ui_card_with_strip(&page->pieces, cell, card);
        if (input.clicked) {
            app_zoom_card(page->pieces.app, page->pieces.deck, card.card, CARD_FRONT);
        } else if (card_is_pointed_at(ui, cell, input)) {
            page->enemy_pointed = place;
        }
    }
    ui_leave_enter_end(ui);
}

static void dice_panel(const Page *page, Rect area) {
    const StackEditor *editor = &page->pages->editor;
    const PuzzleSetup *setup = &page->puzzle->setup;
    Stack stacks[SIDE_COUNT] = {editor->preview, setup->enemy};
    if (page->hand_pointed != CARD_NONE &&
        stack_has_room(&page->pieces.deck->rules, &stacks[SIDE_A], page->hand_pointed,
                       setup->stack_limit)) {
        stack_insert(&stacks[SIDE_A], stacks[SIDE_A].count, page->hand_pointed);
    }
    if (stacks[SIDE_A].count == 0) {
        ui_placeholder(page->ui, area,
                       "Both sides’ dice appear here. Point at a card of either stack to see its "
                       "turn in front.");
        return;
    }
    const int fallen[SIDE_COUNT] = {CLAMP(editor->pointed, 0, stacks[SIDE_A].count - 1),
                                    page->enemy_pointed};
    ui_puzzle_dice(&page->pieces, area, stacks, fallen);
}

static void miss_text(const Page *page, Rect area) {
    Ui *ui = page->ui;
    const Attempt *attempt = &page->turn->attempt;
    const bool on_show = stack_equal(&attempt->stack, &page->turn->stack);
    ui_text(ui, area,
            ui_format(ui, "%s better. %s worth %s, and the best %s.",
                      attempt->rank == 2
                          ? "Nearly: only one stack does"
                          : ui_format(ui, "Not yet: %d stacks do", attempt->rank - 1),
                      on_show ? "This stack is" : "Your last try was",
                      ui_percent(ui, attempt->worth), ui_percent(ui, page->puzzle->answer_worth)),
            wrapped(flush_right(on_show ? inked(TEXT_STRONG, theme.warning) : TEXT_MUTED)));
}

static void open_actions(const Page *page, Rect row) {
    Ui *ui = page->ui;
    PuzzleTurn *turn = page->turn;
    const bool legal =
        stack_is_legal(&page->pieces.deck->rules, &turn->stack, page->puzzle->setup.stack_limit);
    if (ui_button_left(ui, &row, "Check",
                       (Button){BUTTON_PRIMARY, SDLK_RETURN, .disabled = !legal})) {
        g_autoptr(Problems) problems = problems_new();
        practice_answer(page->practice, problems);
        ui_toast_problems(ui, problems);
        if (turn->stage == PUZZLE_SOLVED) {
            app_play(page->pieces.app, (SoundCue){SOUND_VICTORY, 1, 0});
            ui_focus_clear(ui);
        }
    }
    if (ui_button_left(ui, &row, "Clear",
                       (Button){.key = 'c', .disabled = turn->stack.count == 0})) {
        turn->stack.count = 0;
    }
    turn->stack.count -= turn->stack.count > 0 && ui_key(ui, SDLK_BACKSPACE);
    if (ui_button_left(ui, &row, "Hint",
                       (Button){.key = 'h', .help = "A nudge, then the card to lead with"})) {
        practice_hint(page->practice);
    }
    if (ui_button_left(ui, &row, "Give up", (Button){.kind = BUTTON_QUIET})) {
        practice_give_up(page->practice);
    }
    if (turn->attempt.rank > 1) {
        miss_text(page, row);
    }
}

// The stack to set the answer against: the player's own miss, or else the obvious one.
static bool compares_attempt(const Page *page) {
    return page->turn->attempt.rank > 1;
}

static void verdict(const Page *page, Rect area) {
    Ui *ui = page->ui;
    const PuzzleTurn *turn = page->turn;
    const Puzzle *puzzle = page->puzzle;
    const bool solved = turn->stage == PUZZLE_SOLVED;
    const bool own = compares_attempt(page);
    Rect head = rect_cut_top(&area, 34, GAP_SMALL);
    ui_text_left(ui, &head,
                 !solved       ? "The answer"
                 : turn->aided ? "Solved"
                               : "Solved unaided",
                 inked(sized(TEXT_DISPLAY, 26), solved ? theme.good : theme.text), GAP_LARGE);
    ui_text(ui, head,
            ui_format(ui, "It is worth %s. The next best of %d stacks is worth %s.",
                      ui_percent(ui, puzzle->answer_worth), puzzle->stack_count,
                      ui_percent(ui, puzzle->second_worth)),
            TEXT_MUTED);
    if (turn->kind == PUZZLE_COURSE) {
        ui_paragraph(ui, &area, COURSE[turn->number].lesson, sized(TEXT_BODY, 15), GAP_SMALL);
    }
    if (turn->kind != PUZZLE_COURSE || own) {
        const char *reason = ui_take(
            ui, narrate_reason(page->pieces.deck, own ? &turn->attempt.reason : &puzzle->reason,
                               &puzzle->answer, own ? &turn->attempt.stack : &puzzle->obvious));
        ui_text(ui, area,
                ui_format(ui, "Why it beats %s: %c%s", own ? "your miss" : "the obvious stack",
                          g_str_has_prefix(reason, "It ") ? 'i' : reason[0], reason + 1),
                (TextStyle){.size = 15, .wrap = true});
    }
}

static void beaten_stack(const Page *page, Rect area) {
    const bool own = compares_attempt(page);
    const Attempt *attempt = &page->turn->attempt;
    const ChoiceView view = {
        own ? "Your miss" : "Obvious",
        ui_percent(page->ui, own ? attempt->worth : page->puzzle->obvious_worth),
        own ? NULL : "The strongest cards, in order",
        theme.warning,
        own ? &attempt->stack : &page->puzzle->obvious,
        .ringed = CARD_NONE};
    ui_choice(&page->pieces, area, &view);
}

static void closing_actions(const Page *page, Rect row) {
    Practice *practice = page->practice;
    const PuzzleTurn *turn = page->turn;
    const int next =
        turn->kind == PUZZLE_COURSE ? practice_next_in_course(practice, turn->number) : -1;
    const char *label =
        next >= 0 || turn->kind == PUZZLE_ENDLESS ? "Next puzzle" : "Endless puzzles";
    const bool pressed =
        ui_button_left(page->ui, &row, label, (Button){BUTTON_PRIMARY, .key = SDLK_SPACE});
    if (turn->kind == PUZZLE_ENDLESS && practice->grade > turn->number) {
        ui_text(page->ui, row, ui_format(page->ui, "Up to grade %d!", practice->grade),
                inked(TEXT_STRONG, theme.good));
    } else if (turn->kind == PUZZLE_COURSE && next < 0) {
        ui_text(page->ui, row, "You have finished the course.", inked(TEXT_STRONG, theme.good));
    }
    if (pressed && next >= 0) {
        practice_begin_course(practice, next);
    } else if (pressed) {
        practice_begin_endless(practice, app_deck(page->pieces.app),
                               app_fresh_seed(page->pieces.app));
    }
    if (pressed) {
        coach_show_puzzle(page->pages);
    }
}

static void stack_column(const Page *page, Rect column) {
    Ui *ui = page->ui;
    PuzzleTurn *turn = page->turn;
    StackEditor *editor = &page->pages->editor;
    const int limit = page->puzzle->setup.stack_limit;
    Rect head = rect_cut_top(&column, text_line_height(TEXT_TITLE), GAP);
    ui_text_right(ui, &head, stack_size_text(&page->pieces, &editor->stack, limit), TEXT_MUTED,
                  GAP);
    ui_text(ui, head, turn->stage == PUZZLE_OPEN ? "Your stack" : "Best stack",
            inked(TEXT_TITLE, theme.sides[SIDE_A]));
    if (turn->stage != PUZZLE_OPEN) {
        const StackLayout layout = stack_layout(column, turn->stack.count);
        ui_stack(&page->pieces, &layout, &turn->stack, NULL);
        return;
    }
    ui_leave_enter_begin(ui, true);
    ui_stack_editor(&page->pieces, column, editor, limit);
    ui_leave_enter_end(ui);
    stack_editor_notice(ui, editor);
    if (!stack_equal(&turn->stack, &editor->stack)) {
        app_play(page->pieces.app, (SoundCue){SOUND_SLIDE, 1, 0});
    }
    turn->stack = editor->stack;
}

static const char *waiting_text(const PuzzleTurn *turn) {
    return turn->stage == PUZZLE_MAKING ? "Setting the puzzle…"
           : turn->kind == PUZZLE_ENDLESS
               ? "No puzzle of this grade was found in this deck: its cards are too few or too "
                 "alike for one stack to stand out. Try a lower grade, or another deck."
               : "The fantasy deck is not as it was shipped, so this puzzle cannot be set.";
}

void puzzle_page(CoachPages *pages, Ui *ui, Rect area) {
    Practice *practice = pages->practice;
    practice_update(practice);
    PuzzleTurn *turn = &practice->turn;
    Page page = {pages,
                 ui,
                 pieces_of(pages->app, practice->deck),
                 practice,
                 turn,
                 &turn->puzzle,
                 .hand_pointed = CARD_NONE};
    area = rect_centred(area, fmin(area.w, 1500), fmin(area.h, 900));
    const Rect column = rect_cut_left(&area, round(CLAMP(area.w * 0.215, 200, 330)), 24);
    Rect head, own, middle, enemy, buttons;
    COLUMN(area, ROW_GAP, {&head, HEAD_HEIGHT}, {&enemy, FILL},
           {&middle, fmax(MIDDLE_HEIGHT, round(area.h * 0.22))}, {&own, FILL},
           {&buttons, BUTTON_HEIGHT});
    heading(&page, head);
    if (turn->stage < PUZZLE_OPEN) {
        ui_placeholder(ui, middle, waiting_text(turn));
        return;
    }
    const bool open = turn->stage == PUZZLE_OPEN;
    pages->editor.stack = turn->stack;
    if (open) {
        own_hand(&page, own);
    } else {
        beaten_stack(&page, own);
    }
    stack_column(&page, column);
    enemy_stack(&page, enemy);
    (open ? dice_panel : verdict)(&page, rect_inset(ui_panel(ui, middle, NULL), 0, -6));
    (open ? open_actions : closing_actions)(&page, buttons);
}
