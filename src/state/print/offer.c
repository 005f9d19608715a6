#include "state/print/offer.h"

#include "state/print/printed_file.h"

typedef struct {
    const Deck *deck;
    PrintOptions options;
    int *copies;
    char *path;
    PrintedFile file;
    Problems *problems;
    Reprint *reprints;
    bool dice_changed, reference_changed;
} Search;

static void search_free(void *data) {
    Search *search = data;
    deck_unref(search->deck);
    g_free(search->copies);
    g_free(search->path);
    printed_file_clear(&search->file);
    problems_free(search->problems);
    g_free(search->reprints);
    g_free(search);
}

static void run_search(JobRun *run, void *task) {
    Search *search = task;
    search->file = printed_file_read(search->path, search->problems);
    if (search->file.cards != NULL) {
        g_autoptr(Printed) wanted =
            printed_of_deck(search->deck, &search->options, search->copies, job_is_wanted, run);
        search->reprints = reprints_find(search->file.cards, wanted, search->deck);
        const Printed *before = search->file.cards;
        search->dice_changed = before->dice != 0 && before->dice != wanted->dice;
        search->reference_changed =
            before->reference != 0 && before->reference != wanted->reference;
    }
}

void reprint_offer_renew(ReprintOffer *offer) {
    g_clear_pointer(&offer->asked, g_free);
    g_clear_pointer(&offer->reprints, g_free);
    offer->dice_changed = offer->reference_changed = false;
    g_clear_pointer(&offer->date, g_free);
    g_clear_pointer(&offer->trouble, g_free);
}

void reprint_offer_clear(ReprintOffer *offer) {
    job_free(offer->job);
    reprint_offer_renew(offer);
}

static void start_search(ReprintOffer *offer, const PrintChoices *choices) {
    const Deck *deck = choices->deck;
    Search *search = g_new(Search, 1);
    *search = (Search){.deck = deck_ref(deck),
                       .options = choices->options,
                       .copies = g_memdup2(choices->usual, sizeof(int) * deck->rules.card_count),
                       .path = printed_file_path(deck, &choices->options),
                       .problems = problems_new()};
    search->options.reference = search->options.stickers = true;
    job_start(offer->job, run_search, search, search_free);
}

void reprint_offer_update(ReprintOffer *offer, const PrintChoices *choices) {
    const PrintOptions *options = &choices->options;
    g_autofree char *asked = g_strdup_printf(
        "%" G_GUINT64_FORMAT " %d %d %d %d %s %a %a", choices->deck->serial, options->format,
        print_is_on_paper(options), print_is_backless(options), options->wide_border,
        options->frame != NULL ? options->frame : "", options->shape.width, options->shape.height);
    if (g_strcmp0(asked, offer->asked) != 0) {
        reprint_offer_renew(offer);
        offer->asked = g_steal_pointer(&asked);
        start_search(offer, choices);
    }
    Search *done = job_take(offer->job);
    if (done != NULL) {
        const Problem *error = problems_first_error(done->problems);
        offer->reprints = g_steal_pointer(&done->reprints);
        offer->dice_changed = done->dice_changed;
        offer->reference_changed = done->reference_changed;
        offer->date = g_steal_pointer(&done->file.date);
        offer->trouble = error != NULL ? problem_to_text(error) : NULL;
        search_free(done);
    }
}

Reprint reprint_offer_for(const ReprintOffer *offer, const PrintChoices *choices, int card) {
    return offer->reprints != NULL ? reprint_for(offer->reprints[card], &choices->options)
                                   : (Reprint){0};
}

bool reprint_offer_is_taken(const ReprintOffer *offer, const PrintChoices *choices) {
    const PrintOptions *options = &choices->options;
    bool taken = (!offer->dice_changed || print_has_dice(options)) &&
                 (!offer->reference_changed || options->reference);
    for (int card = 0; card < choices->deck->rules.card_count && taken; card++) {
        taken = choices->copies[card] == reprint_offer_for(offer, choices, card).copies;
    }
    return taken;
}

void reprint_offer_take(const ReprintOffer *offer, PrintChoices *choices) {
    print_choices_begin_picking(choices);
    PrintOptions *options = &choices->options;
    options->reference = offer->reference_changed;
    if (offer->dice_changed) {
        options->stickers = choices->set_aside.stickers || options->format == FORMAT_PNG;
        options->cubes =
            print_is_on_paper(options) && (choices->set_aside.cubes || !options->stickers);
    }
    for (int card = 0; card < choices->deck->rules.card_count; card++) {
        choices->copies[card] = reprint_offer_for(offer, choices, card).copies;
    }
}
