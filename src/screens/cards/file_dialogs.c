// The file choosers, and the words of the session's questions.
#include "base/input.h"
#include "base/output.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "paint/picture_formats.h"
#include "screens/cards/cards_screen.h"

static void choose(CardsScreen *screen, FilePurpose purpose, ChooserOptions options) {
    g_clear_pointer(&screen->chooser, chooser_free);
    screen->chooser = chooser_new(options);
    screen->chooser_purpose = purpose;
}

void cards_choose_deck(CardsScreen *screen) {
    choose(screen, FILE_DECK,
           (ChooserOptions){CHOOSE_OPEN, "Open a deck", .extensions = DECK_EXTENSIONS});
}

void cards_choose_save_path(CardsScreen *screen) {
    g_autofree char *path = session_save_path(screen->session);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    output_make_folder(folder, NULL);
    choose(screen, FILE_SAVE,
           (ChooserOptions){CHOOSE_SAVE, "Save the deck", folder, name, "csv xlsx ods tsv"});
}

void cards_choose_file(CardsScreen *screen, FilePurpose purpose, TextUse use) {
    static const ChooserOptions kinds[] = {
        [FILE_PICTURE] = {CHOOSE_OPEN, "Choose a picture", .extensions = PICTURE_EXTENSIONS},
        [FILE_ICON] = {CHOOSE_OPEN, "Choose an icon", .extensions = ICON_EXTENSIONS},
        [FILE_FONT] = {CHOOSE_OPEN, "Choose a font file", .extensions = "ttf otf ttc"},
        [FILE_LAYOUT] = {CHOOSE_OPEN, "Choose a layout", .extensions = "layout"},
        [FILE_PICTURES] = {CHOOSE_FOLDER,
                           .title = "Choose a folder of pictures named after the cards"},
    };
    g_autofree char *beside_deck = deck_document_has_own_file(screen->document)
                                       ? g_path_get_dirname(screen->deck->path)
                                       : NULL;
    const char *last = screen->session->picture_folder;
    ChooserOptions options = kinds[purpose];
    options.folder = last != NULL ? last : beside_deck;
    screen->chooser_use = use;
    choose(screen, purpose, options);
}

void cards_use_picture(CardsScreen *screen, const char *path, TextUse use) {
    g_autofree char *written =
        session_import_picture(screen->session, app_painter(screen->app), path);
    if (written != NULL) {
        use(screen, written);
    }
}

void cards_set_art(CardsScreen *screen, const char *written) {
    cards_edit(screen, (CardEdit){CARD_EDIT_ART, .text = written});
    screen->form.tab = TAB_ART;
}

void cards_set_icon(CardsScreen *screen, const char *written) {
    deck_edit_setting(screen->document, screen->section, "icon", written);
}

static void run_chooser(CardsScreen *screen) {
    Session *session = screen->session;
    g_autofree char *path = ui_chooser(screen->ui, &screen->chooser);
    if (path == NULL) {
        if (screen->chooser == NULL && session_question(session) == ASK_NOTHING) {
            session_cancel(session);
        }
    } else if (screen->chooser_purpose == FILE_DECK) {
        session_request(session, INTENT_OPEN, path);
    } else if (screen->chooser_purpose == FILE_SAVE) {
        session_save_to(session, path);
    } else if (screen->chooser_purpose == FILE_LAYOUT || screen->chooser_purpose == FILE_PICTURES) {
        screen->chooser_use(screen, path);
    } else if (screen->chooser_purpose == FILE_FONT) {
        g_autofree char *written = session_import_font(session, path);
        if (written != NULL) {
            screen->chooser_use(screen, written);
        }
    } else {
        g_free(session->picture_folder);
        session->picture_folder = g_path_get_dirname(path);
        cards_use_picture(screen, path, screen->chooser_use);
    }
}

static Question encoding_question(const CardsScreen *screen) {
    Ui *ui = screen->ui;
    const char *named = input_encoding(deck_document_encoding(screen->document));
    return (Question){
        .title = "Save the deck as Unicode?",
        .message = named != NULL
                       ? ui_format(ui,
                                   "Its file was read as %s. Saving replaces it with UTF-8, "
                                   "which holds the letters just as they are shown here.",
                                   named)
                       : "Its file is not Unicode, and Windows-1252 was assumed. Saving keeps "
                         "the letters just as they are shown here. If any look wrong, cancel "
                         "and choose the file's encoding first.",
        .accept = "Save as UTF-8",
        .other = "Save as…",
        .danger = named == NULL};
}

static Question question_in_words(const CardsScreen *screen) {
    const Session *session = screen->session;
    Ui *ui = screen->ui;
    switch (session_question(session)) {
    case ASK_UNSAVED:
        return (Question){
            .title = "Save your changes?",
            .message = ui_format(ui, "The deck “%s” has unsaved changes.%s", screen->deck->title,
                                 deck_document_has_own_file(screen->document)
                                     ? ""
                                     : " Saving puts it in the Symbiloc folder of your documents."),
            .accept = "Save",
            .other = "Discard"};
    case ASK_OVERWRITE:
        return (Question){.title = "Replace the changed file?",
                          .message =
                              ui_format(ui,
                                        "Another program has changed this deck's file, and its "
                                        "changes cannot be taken in. Saving replaces them.\n\n%s",
                                        session->disk_error),
                          .accept = "Replace",
                          .other = "Save as…",
                          .danger = true};
    case ASK_ENCODING:
        return encoding_question(screen);
    case ASK_REPLACE_INI:
        return (Question){
            .title = "Replace the INI file too?",
            .message = ui_format(
                ui,
                "A deck keeps its settings in an INI file of the same name, and the folder already "
                "has “%s”, which holds something else. Saving replaces it.",
                session->message),
            .accept = "Replace",
            .other = "Choose another name…",
            .danger = true};
    case ASK_COPY_PICTURES:
        return (Question){
            .title = "Copy pictures from outside the deck?",
            .message = ui_format(ui,
                                 "The deck names these pictures outside its own folder. If they "
                                 "are copied, whoever gets the deck gets them too.\n\n%s",
                                 session->message),
            .accept = "Copy them",
            .other = "Leave them",
            .danger = true};
    case ASK_SAVE_FAILED:
        return (Question){.title = "The deck was not saved",
                          .message =
                              ui_format(ui, "%s\n\nThe old file and your changes are both intact.",
                                        session->message),
                          .accept = "Try again",
                          .other = "Save as…"};
    case ASK_FORMULA:
        return (Question){.title = "Replace the formula?",
                          .message =
                              ui_format(ui,
                                        "The workbook works this out with a formula, and "
                                        "your edit puts a plain value in its place.\n\n%s",
                                        ui_take(ui, text_trim(screen->document->replaced_formula))),
                          .accept = "Replace",
                          .cancel = "Keep the formula",
                          .danger = true};
    case ASK_RECOVER: {
        const Deck *deck = session->recovered->deck;
        return (Question){.title = "Recover your work?",
                          .message =
                              ui_format(ui,
                                        "Symbiloc stopped while you were working on “%s” in the "
                                        "deck “%s”. The unsaved changes were kept.",
                                        deck->infos[session->recovered_card].name, deck->title),
                          .accept = "Recover",
                          .other = "Discard",
                          .cancel = "Later"};
    }
    default:
        return (Question){session->title, session->message, .accept = "OK", .cancel = ""};
    }
}

void ui_file_dialogs(CardsScreen *screen) {
    const SessionQuestion asked = session_question(screen->session);
    if (screen->chooser != NULL) {
        run_chooser(screen);
    }
    // The whole value is typed first, unless saving waits for the answer.
    if (asked == ASK_FORMULA &&
        (screen->document->replaced_formula == NULL ||
         (ui_has_uncommitted_text(screen->ui) && screen->session->save_path == NULL))) {
        return;
    }
    const Answer answer =
        asked == ASK_NOTHING || asked != session_question(screen->session) ? ANSWER_PENDING
        : asked == ASK_CONFLICTS ? ui_conflicts_dialog(screen)
                                 : ui_confirm(screen->ui, question_in_words(screen));
    if (answer == ANSWER_CANCEL) {
        session_cancel(screen->session);
    } else if (answer != ANSWER_PENDING) {
        session_answer(screen->session, answer == ANSWER_ACCEPT);
    }
}
