// What would print badly in a plan, found on all cores.
#include "paint/check.h"
#include "print/parallel_paint.h"
#include "print/plan.h"
#include "print/reference_layout.h"

// About what a photo takes while it is checked.
enum { BYTES_FOR_A_CARD = 8 << 20 };

typedef struct {
    const Plan *plan;
    GArray *flaws;
    KeepGoing keep_going;
    void *context;
} PlanCheck;

// The deck's style comes first, and then each card.
static void *find_flaws(Painter *painter, int index, const void *context) {
    const Plan *plan = ((const PlanCheck *)context)->plan;
    GArray *flaws = flaws_new();
    if (index > 0) {
        if (plan->copies[index - 1] > 0) {
            check_card_sides(painter, &plan->deck, (CardId)(index - 1), plan->inner_shapes, flaws);
        }
        return flaws;
    }
    check_deck_style(painter, &plan->deck, flaws);
    if (plan->reference != NULL && plan->reference->cut_short) {
        flaws_add(flaws, FLAW_TEXT_OVERFLOWS, CARD_NONE,
                  "The reference card's text is cut short; export it apart as a larger card, or "
                  "shorten the labels.");
    }
    return flaws;
}

static bool take_flaws(void *found, int index, void *context) {
    const PlanCheck *check = context;
    gsize count = 0;
    g_autofree Flaw *flaws = g_array_steal(found, &count);
    g_array_append_vals(check->flaws, flaws, (guint)count);
    const double done = (index + 1.0) / (check->plan->deck.rules.card_count + 1);
    return check->keep_going == NULL || check->keep_going(done, check->context);
}

static void free_flaws(void *flaws) {
    g_array_unref(flaws);
}

GArray *plan_check(const Plan *plan, KeepGoing keep_going, void *context) {
    PlanCheck check = {plan, flaws_new(), keep_going, context};
    parallel_paint(&(PaintWork){plan->deck.rules.card_count + 1, BYTES_FOR_A_CARD, find_flaws,
                                take_flaws, free_flaws, .context = &check, .small_caches = true});
    return check.flaws;
}
