#include "state/print/print_state.h"

#include "state/print/printer_file.h"

typedef struct {
    const Plan *plan;
    GArray *flaws;
} Check;

static void check_free(void *data) {
    Check *check = data;
    plan_unref(check->plan);
    g_clear_pointer(&check->flaws, g_array_unref);
    g_free(check);
}

static void run_check(JobRun *run, void *task) {
    Check *check = task;
    check->flaws = plan_check(check->plan, job_is_wanted, run);
}

PrintState print_state_new(const Deck *deck, ChangeFlag *changes) {
    PrintState state = {.choices = print_choices_new(deck),
                        .check = job_new(changes),
                        .offer.job = job_new(changes),
                        .preview = print_preview_new(changes),
                        .exporter.job = job_new(changes)};
    print_state_replan(&state);
    return state;
}

static void forget_plan(PrintState *state) {
    job_cancel(state->check);
    g_clear_pointer(&state->plan, plan_unref);
    g_clear_pointer(&state->refusal, g_free);
    g_clear_pointer(&state->flaws, g_array_unref);
    state->flaws_open = false;
}

void print_state_clear(PrintState *state) {
    forget_plan(state);
    exporter_clear(&state->exporter);
    job_free(state->check);
    reprint_offer_clear(&state->offer);
    print_preview_clear(&state->preview);
    print_choices_clear(&state->choices);
}

void print_state_replan(PrintState *state) {
    PrintChoices *choices = &state->choices;
    if (choices->shape != SIZE_CUSTOM) {
        choices->options.shape = print_listed_size(choices->shape);
    }
    // A size that is typed starts from the last one chosen.
    choices->options.custom_paper = print_paper(&choices->options);
    g_autoptr(PlanRef) earlier = g_steal_pointer(&state->plan);
    forget_plan(state);
    exporter_dismiss(&state->exporter);
    g_autoptr(Problems) problems = problems_new();
    state->plan =
        plan_new_after(earlier, choices->deck, &choices->options, choices->copies, problems);
    // An Export that waits for the check outlasts a reload of the deck, but not a refusal.
    state->export_waiting &= state->plan != NULL;
    if (state->plan == NULL) {
        const char *message = problems_get(problems, 0)->message;
        state->refusal = g_strdup_printf("%c%s.", g_ascii_toupper(message[0]), message + 1);
        return;
    }
    print_preview_set_plan(&state->preview, state->plan);
    Check *check = g_new(Check, 1);
    *check = (Check){.plan = plan_ref(state->plan)};
    job_start(state->check, run_check, check, check_free);
}

void print_state_update(PrintState *state, const Deck *deck) {
    if (deck->serial != state->choices.deck->serial) {
        print_choices_follow(&state->choices, deck);
        print_state_replan(state);
    }
    if (exporter_update(&state->exporter)) {
        const Export *ended = state->exporter.ended;
        state->choices.is_exported |= ended->files != NULL && ended->plan == state->plan;
        reprint_offer_renew(&state->offer);
    }
    reprint_offer_update(&state->offer, &state->choices);
    Check *done = job_take(state->check);
    if (done != NULL) {
        state->flaws = g_steal_pointer(&done->flaws);
        check_free(done);
        if (state->export_waiting) {
            print_state_export(state);
        }
    }
}

void print_state_begin_export(PrintState *state, const Plan *plan) {
    state->flaws_open = false;
    if (print_is_on_paper(&plan->options)) {
        printer_file_write(&state->choices.options);
    }
    if (!exporter_is_busy(&state->exporter)) {
        state->exporter.pending = plan_ref(plan);
        state->exporter.is_reprint = state->choices.is_picking;
    }
}

void print_state_export(PrintState *state) {
    state->export_waiting = state->flaws == NULL;
    if (state->flaws != NULL && state->flaws->len > 0) {
        state->flaws_open = true;
    } else if (state->flaws != NULL) {
        print_state_begin_export(state, state->plan);
    }
}

void print_state_export_calibration(PrintState *state) {
    const Deck *deck = state->choices.deck;
    PrintOptions options = state->choices.options;
    options.reference = options.stickers = options.cubes = false;
    options.calibration = true;
    g_autofree int *none = g_new0(int, deck->rules.card_count);
    g_autoptr(PlanRef) plan = plan_new(deck, &options, none, NULL);
    if (plan != NULL) {
        print_state_begin_export(state, plan);
    }
}
