#include "screens/rival_choice.h"

#include "formats/deck/deck_file.h"
#include "screens/app_state.h"
#include "screens/deck_choice.h"
#include "widgets/widgets.h"
#include "words/versus_words.h"

static bool dice_differ(App *app) {
    return app_rival(app) != NULL && !deck_dice_match(app->deck, app_rival(app));
}

void rival_choose(App *app, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (app_load_rival(app, path, problems)) {
        app->rival.notes_open = dice_differ(app);
    } else {
        ui_toast_deck_refused(app->ui, path, "be the rival", problems);
    }
}

void ui_rival_choice(App *app, Rect rect, const char *none) {
    Ui *ui = app->ui;
    const bool warns = dice_differ(app);
    const Rect warning = warns ? rect_cut_right(&rect, rect.h, GAP_SMALL) : rect;
    const char *path = NULL;
    const DeckChosen chosen =
        ui_deck_choice(app, rect, (DeckChoice){"Rival", none, .current = app_rival(app)}, &path);
    ui_tooltip(ui, "The second side's own deck, in battles, campaigns, the Lab and Cards");
    if (chosen == DECK_TO_OPEN && app->rival.chooser == NULL) {
        app->rival.chooser = chooser_new(
            (ChooserOptions){CHOOSE_OPEN, "Open the rival deck", .extensions = DECK_EXTENSIONS});
    } else if (chosen == DECK_LISTED || chosen == DECK_NONE) {
        rival_choose(app, chosen == DECK_LISTED ? path : NULL);
    }
    if (warns) {
        app->rival.notes_open |=
            ui_button(ui, warning, "The dice differ", (Button){.icon_only = true});
        ui_glyph(ui, rect_centred(warning, 16, 16), GLYPH_WARNING, theme.warning);
    }
}

static void notes_dialog(App *app) {
    enum { WIDTH = 600, FRAME_HEIGHT = 132, HEIGHT_MAX = 520, NOTE_WIDTH = WIDTH - 64 };
    Ui *ui = app->ui;
    g_auto(GStrv) notes = narrate_join(app_decks(app), true);
    double height = FRAME_HEIGHT;
    for (char **note = notes; *note != NULL; note++) {
        g_autofree char *clause = *note;
        *note = problem_to_sentence(&(Problem){.message = clause});
        height += ui_text_height(ui, *note, TEXT_BODY, NOTE_WIDTH) + GAP;
    }
    Rect area = ui_dialog_begin(ui, "The two decks have different dice", WIDTH,
                                MIN(height, HEIGHT_MAX), &app->rival.notes_open);
    ui_dialog_foot(ui, &area);
    area = ui_scroll_begin(ui, &app->rival.notes_scroll, area);
    for (char **note = notes; *note != NULL; note++) {
        ui_paragraph(ui, &area, *note, TEXT_BODY, GAP);
    }
    ui_scroll_end(ui, &app->rival.notes_scroll, area.y - GAP);
    ui_dialog_end(ui);
}

void ui_rival_dialogs(App *app) {
    g_autofree char *warning = watched_deck_take_warning(app->rival.watched);
    if (warning != NULL) {
        ui_toast(app->ui, TONE_WARNING, warning);
    }
    g_autofree char *path = ui_chooser(app->ui, &app->rival.chooser);
    if (path != NULL) {
        rival_choose(app, path);
    }
    app->rival.notes_open &= dice_differ(app);
    if (app->rival.notes_open) {
        notes_dialog(app);
    }
}
