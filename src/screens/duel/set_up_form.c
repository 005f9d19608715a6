#include "screens/duel/set_up_form.h"

#include "screens/deck_choice.h"
#include "screens/rival_choice.h"
#include "widgets/widgets.h"

enum { NAME_MAX_CHARACTERS = 30 };

bool ui_game_in_hand(GameFiles *files, Rect panel, const char *summary, const char *back_label,
                     bool unfinished, bool *reset_score) {
    Ui *ui = app_ui(files->app);
    Rect area = ui_panel(ui, panel, NULL);
    Rect head = rect_cut_top(&area, LINE_HEIGHT, GAP);
    const Rect save = rect_cut_right(&area, 96, GAP);
    const Button button = {.kind = unfinished ? BUTTON_PRIMARY : BUTTON_NORMAL,
                           .key = unfinished ? SDLK_SPACE : SDLK_ESCAPE};
    const bool back = ui_button(ui, area, back_label, button) ||
                      (unfinished && (ui_key(ui, SDLK_RETURN) || ui_key(ui, SDLK_ESCAPE)));
    if (ui_button(ui, save, "Save…", (Button){0})) {
        game_files_ask(files, ASK_SAVE);
    }
    if (reset_score != NULL) {
        *reset_score = ui_button(ui, rect_inset(rect_cut_right(&head, save.w, GAP), 0, -GAP_SMALL),
                                 "Reset score", (Button){.kind = BUTTON_QUIET});
    }
    ui_text(ui, head, summary, TEXT_STRONG);
    return back;
}

FormItem regroup_switch(App *app) {
    return (FormItem){"Regroup (house rule)", CHECKBOX(&app_settings(app)->regroup),
                      .help =
                          "Our rule, and not the designer’s. Once a battle, after your mainline "
                          "dies, you may bring any card of your stack to the front."};
}

static void seat_choice(Ui *ui, Rect rect, Player *player) {
    const char *seats[PLAYER_KIND_COUNT];
    for (PlayerKind kind = 0; kind < PLAYER_KIND_COUNT; kind++) {
        seats[kind] = player_kind_name(kind);
    }
    ui_dropdown(ui, rect, "Seat", seats, PLAYER_KIND_COUNT, INT_OR_ENUM(&player->kind));
    if (player->kind != PLAYER_HUMAN) {
        ui_tooltip(ui, level_summary(player_level(player->kind)));
    }
}

static void player_rows(App *app, Rect *area) {
    Ui *ui = app_ui(app);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Player *player = &app_settings(app)->players[side];
        Rect colour, name, seat;
        ROW(rect_cut_top(area, CONTROL_HEIGHT, GAP), GAP, {&colour, 4}, {&name, FILL},
            {&seat, 176});
        ui_scope_begin(ui, "player", side);
        ui_box(ui, colour, 2, theme.sides[side]);
        const FieldEdit edit = ui_text_field(
            ui, name, "Name", player->name,
            (Field){.placeholder = DEFAULT_PLAYER_NAMES[side], .max_length = NAME_MAX_CHARACTERS});
        if (edit.changed) {
            *player = player_named(edit.text, player->kind);
        }
        if (edit.entered) {
            ui_focus_clear(ui);
        }
        seat_choice(ui, seat, player);
        ui_scope_end(ui);
    }
}

static void deck_choice(GameFiles *files, Rect rect) {
    const DeckChoice choice = {"Deck", .current = app_deck(files->app)};
    const char *path = NULL;
    const DeckChosen chosen = ui_deck_choice(files->app, rect, choice, &path);
    if (chosen == DECK_LISTED) {
        game_files_use_deck(files, path);
    } else if (chosen == DECK_TO_OPEN) {
        game_files_ask(files, ASK_DECK);
    }
}

void ui_players_and_deck(GameFiles *files, Rect *area, const char *heading) {
    Ui *ui = app_ui(files->app);
    ui_label(ui, area, heading, TEXT_CAPTION, GAP_SMALL);
    player_rows(files->app, area);
    Rect deck, rival;
    FORM(ui, area, FORM_ABOVE, {"Deck", PLACE(&deck)},
         {"Rival deck", PLACE(&rival), .beside = true});
    deck_choice(files, deck);
    ui_rival_choice(files->app, rival, "The same");
}
