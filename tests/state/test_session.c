// Whatever the user does with the open deck, work is lost only when they choose to lose it.
#include "formats/deck/deck_file.h"
#include "state/cards/session.h"
#include "state/deck/deck_edit.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { STARTS = 200, ACTIONS = 20, MOST_ON_OFFER = 8 };

// What the screen and the shell would hold.
typedef struct {
    Session *session;
    const Deck *shared;
    Rng rng;
    bool choosing_path, quit;
    char *unsaved;       // the name last typed, until it is given up; or NULL
    GHashTable *offered; // such names, in work that was left for another start
} User;

static const char *first_name(const DeckDocument *document) {
    return deck_document_cell(document, 0, COLUMN_NAME);
}

static const char *any_path(User *user) {
    return scratch_path(rng_below(&user->rng, 2) == 0 ? "one.csv" : "two.csv");
}

static void answer(User *user, SessionQuestion question) {
    const int choice = rng_below(&user->rng, 3);
    if (choice == 0) {
        session_cancel(user->session);
        return;
    }
    const bool accepted = choice == 1;
    if (question == ASK_RECOVER && !accepted) {
        g_hash_table_remove(user->offered, first_name(user->session->recovered));
    } else if ((question == ASK_UNSAVED || question == ASK_CONFLICTS) && !accepted) {
        g_clear_pointer(&user->unsaved, g_free);
    }
    for (guint i = 0; question == ASK_CONFLICTS && i < user->session->conflicts->items->len; i++) {
        ((Conflict *)user->session->conflicts->items->pdata[i])->takes_theirs = !accepted;
    }
    session_answer(user->session, accepted);
}

static void rename_card(User *user) {
    g_free(user->unsaved);
    user->unsaved = g_strdup_printf("Card %" G_GUINT64_FORMAT, rng_next(&user->rng));
    deck_edit_rename(user->session->document, 0, user->unsaved);
}

static void act(User *user) {
    Session *session = user->session;
    const int action = rng_below(&user->rng, 10);
    const bool has_dialog = session_question(session) != ASK_NOTHING || user->choosing_path;
    // The first three happen whatever dialog is showing, as files are dropped or changed.
    if (action == 0 || (action > 5 && !has_dialog)) {
        rename_card(user);
    } else if (action == 1) {
        session_request(session, INTENT_OPEN, any_path(user));
    } else if (action == 2) {
        g_autofree char *csv =
            g_strdup_printf("name,attack\nOutside %d,%s\n", rng_below(&user->rng, 999),
                            rng_below(&user->rng, 3) ? "melee" : "mellee");
        assert_true(g_file_set_contents(any_path(user), csv, -1, NULL));
        session_poll(session, user->shared);
    } else if (session_question(session) != ASK_NOTHING) {
        answer(user, session_question(session));
    } else if (user->choosing_path) {
        user->choosing_path = false;
        if (action < 6) {
            session_cancel(session);
        } else {
            session_save_to(session, any_path(user));
        }
    } else if (action == 3) {
        session_request(session, INTENT_NEW, NULL);
    } else if (action == 4) {
        user->quit = session_may_quit(session);
    } else {
        session_save(session);
    }
}

static void take_events(User *user) {
    Session *session = user->session;
    if (user->unsaved != NULL && !deck_document_is_modified(session->document)) {
        g_autofree char *csv = scratch_read(session->document->path);
        assert_contains(csv, user->unsaved);
        g_clear_pointer(&user->unsaved, g_free);
    }
    for (SessionEvent event; (event = session_next_event(session, 0)) != SESSION_IDLE;) {
        if (event == SESSION_DECK_READY) {
            deck_unref(user->shared);
            user->shared = deck_ref(session->document->deck);
        }
        user->choosing_path =
            event == SESSION_NEEDS_PATH || (user->choosing_path && event != SESSION_OPENED);
        user->quit |= event == SESSION_QUITS;
    }
    if (user->unsaved != NULL) {
        assert_string_equal(first_name(session->document), user->unsaved);
    } else if (g_hash_table_remove(user->offered, first_name(session->document))) {
        user->unsaved = g_strdup(first_name(session->document));
    }
}

// Each is found, by as many copies of the program as it takes. They are cleared when many.
static void assert_all_on_offer(GHashTable *offered) {
    DeckRecovery copies[MOST_ON_OFFER] = {0};
    guint found = 0;
    for (int i = 0; i < MOST_ON_OFFER; i++) {
        g_autoptr(DeckDocument) work = deck_recovery_find(&copies[i], &(CardId){0});
        found += work != NULL && g_hash_table_contains(offered, first_name(work));
    }
    assert_int_equal(found, g_hash_table_size(offered));
    for (int i = 0; i < MOST_ON_OFFER; i++) {
        if (found == MOST_ON_OFFER) {
            deck_recovery_discard(&copies[i]);
            g_hash_table_remove_all(offered);
        }
        deck_recovery_release(&copies[i]);
    }
}

TEST(no_order_of_actions_loses_work) {
    g_autoptr(GHashTable) offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    scratch_write("two.csv", "name,attack\nElves,ranged\n");
    ChangeFlag changes = {0};
    for (int start = 0; start < STARTS; start++) {
        const Deck *deck = deck_load(scratch_write("one.csv", "name,attack\nOrcs,melee\n"), NULL);
        User user = {session_new(deck, &changes), deck, rng_seeded(start, RNG_DEAL),
                     .offered = offered};
        for (int i = 0; i < ACTIONS && !user.quit; i++) {
            act(&user);
            take_events(&user);
        }
        if (user.unsaved != NULL) {
            g_hash_table_add(offered, g_steal_pointer(&user.unsaved));
        }
        session_free(user.session);
        deck_unref(user.shared);
        assert_all_on_offer(offered);
    }
}

int main(void) {
    scratch_use_home(scratch_path(""));
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_order_of_actions_loses_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
