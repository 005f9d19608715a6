// The questions that the session asks, and what each answer does.
#include "screens/cards/session_state.h"

#include "base/output.h"

void session_browse(Workshop *shop) {
    Session *session = shop->session;
    session->choosing_to_save = false;
    g_clear_pointer(&session->chooser, chooser_free);
    session->chooser = chooser_new(
        (ChooserOptions){.mode = CHOOSE_OPEN, .title = "Open a deck", .extensions = "csv tsv txt"});
}

void session_save_as(Workshop *shop) {
    Session *session = shop->session;
    g_autofree char *path = deck_document_has_own_file(shop->document)
                                ? g_strdup(shop->deck->path)
                                : deck_document_spare_path(shop->document);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    output_make_folder(folder, NULL);
    session->choosing_to_save = true;
    g_clear_pointer(&session->chooser, chooser_free);
    session->chooser =
        chooser_new((ChooserOptions){CHOOSE_SAVE, "Save the deck", folder, name, "csv"});
}

void ui_session_banner(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    if (shop->session->disk_trouble == NULL) {
        return;
    }
    Rect side = {area->x, area->y, area->w, CONTROL_HEIGHT};
    const bool wanted = ui_button_right(ui, &side, "Open it to mend", (Button){0});
    Rect words = {area->x, area->y, side.w, area->h};
    ui_notice(ui, &words, TONE_WARNING,
              ui_format(ui, "The file on disk cannot be used, so this is the last good version. %s",
                        shop->session->disk_trouble));
    rect_cut_top(area, words.y - area->y, 0);
    if (wanted && deck_document_is_modified(shop->document)) {
        shop->session->asking = ASK_RELOAD;
    } else if (wanted) {
        session_reload(shop);
    }
}

static void offer_recovery(Workshop *shop) {
    Session *session = shop->session;
    const Deck *deck = deck_document_deck(session->recovered);
    const Answer answer = ui_confirm(
        shop->ui,
        (Question){.title = "Recover your work?",
                   .message = ui_format(shop->ui,
                                        "Symbiloc stopped while you were working on “%s” in the "
                                        "deck “%s”. The unsaved changes were kept.",
                                        deck->infos[session->recovered_card].name, deck->title),
                   .accept = "Recover",
                   .other = "Discard",
                   .cancel = "Later"});
    if (answer == ANSWER_ACCEPT) {
        session_adopt(shop, g_steal_pointer(&session->recovered), session->recovered_card);
    } else if (answer != ANSWER_PENDING) {
        if (answer == ANSWER_OTHER) {
            deck_recovery_discard(session->recovery);
        }
        g_clear_pointer(&session->recovered, deck_document_free);
        // New work goes to another slot.
        deck_recovery_free(session->recovery);
        session->recovery = deck_recovery_new();
        if (deck_document_is_modified(shop->document)) {
            session->settled_serial = 0;
        }
    }
}

static Question question_asked(const Workshop *shop) {
    const Session *session = shop->session;
    Ui *ui = shop->ui;
    switch (session->asking) {
    case ASK_UNSAVED:
        return (Question){
            .title = "Save your changes?",
            .message = ui_format(ui, "The deck “%s” has unsaved changes.%s", shop->deck->title,
                                 deck_document_has_own_file(shop->document)
                                     ? ""
                                     : " Saving puts it in the Symbiloc folder of your documents."),
            .accept = "Save",
            .other = "Discard"};
    case ASK_RELOAD:
        return (Question){.title = "The deck changed on disk",
                          .message = "Another program changed its file, and you have unsaved "
                                     "changes here. Reloading discards yours.",
                          .accept = "Keep mine",
                          .other = "Reload",
                          .cancel = "Later"};
    case ASK_OVERWRITE:
        return (Question){.title = "Replace the changed file?",
                          .message = "Another program has changed this deck's file since it was "
                                     "opened here. Saving replaces those changes.",
                          .accept = "Replace",
                          .other = "Save as…",
                          .danger = true};
    case ASK_SAVE_FAILED:
        return (Question){.title = "The deck was not saved",
                          .message =
                              ui_format(ui, "%s\n\nThe old file and your changes are both intact.",
                                        session->message),
                          .accept = "Save as…"};
    default:
        return (Question){
            .title = session->title, .message = session->message, .accept = "OK", .cancel = ""};
    }
}

static void act_on(Workshop *shop, Asking asked, Answer answer) {
    const bool accepted = answer == ANSWER_ACCEPT;
    if (answer == ANSWER_CANCEL || asked == ASK_MESSAGE) {
        session_drop_intent(shop);
    } else if (asked == ASK_UNSAVED) {
        (accepted ? session_save : session_carry_out_intent)(shop);
    } else if (asked == ASK_RELOAD && accepted) {
        deck_document_accept_disk(shop->document);
        // Settling again brings the safety copy up to date.
        shop->session->settled_serial = 0;
        g_clear_pointer(&shop->session->disk_trouble, g_free);
    } else if (asked == ASK_RELOAD) {
        session_reload(shop);
    } else if (asked == ASK_OVERWRITE && accepted) {
        session_save_to(shop, shop->deck->path);
    } else {
        session_save_as(shop);
    }
}

static void run_chooser(Workshop *shop) {
    Session *session = shop->session;
    g_autofree char *path = ui_chooser(shop->ui, &session->chooser);
    if (path != NULL) {
        (session->choosing_to_save ? session_save_to : session_open)(shop, path);
    } else if (session->chooser == NULL) {
        session_drop_intent(shop);
    }
}

void ui_session_dialogs(Workshop *shop) {
    Session *session = shop->session;
    const Asking asked = session->asking;
    if (session->chooser != NULL) {
        run_chooser(shop);
    } else if (asked != ASK_NOTHING) {
        const Answer answer = ui_confirm(shop->ui, question_asked(shop));
        if (answer != ANSWER_PENDING) {
            session->asking = ASK_NOTHING;
            act_on(shop, asked, answer);
        }
    } else if (session->recovered != NULL) {
        offer_recovery(shop);
    }
}
