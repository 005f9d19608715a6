#include "model/coach/puzzle.h"

#include "analysis/deal.h"
#include "analysis/odds.h"
#include "model/coach/worth.h"

enum { YARDSTICK_CARDS = 24, CARDS_TRIED = 14, DEALS_MAX = 2500, SCORINGS_MAX = 60000 };
// An answer that usually loses, or cannot, is little fun to find.
#define LEAST_WORTH 0.45
#define MOST_WORTH 0.97

static const struct {
    int hand_size, stack_limit;
} GRADES[PUZZLE_GRADES] = {{3, 2}, {4, 3}, {5, 3}, {6, 4}, {7, 4}};

// One set-up being scored.
typedef struct {
    const Rules *rules;
    const PuzzleSetup *setup;
    int scorings;
} Scorer;

static double score(Scorer *scorer, const Stack *stack) {
    const Odds odds =
        odds_of_stacks(scorer->rules, stack, &scorer->setup->enemy, scorer->setup->stack_limit);
    scorer->scorings++;
    return odds_score(&odds, SIDE_A);
}

// Its mean score alone against cards from all through the deck.
static double strength_alone(const Rules *rules, CardId card) {
    const int count = MIN(rules->card_count, YARDSTICK_CARDS);
    double total = 0;
    for (int i = 0; i < count; i++) {
        const Stack other = {{(CardId)(i * rules->card_count / count)}, 1};
        const Odds odds = odds_of_stacks(rules, &(Stack){{card}, 1}, &other, 1);
        total += odds_score(&odds, SIDE_A);
    }
    return total / count;
}

// `strengths` has a place for each card of the deck, which is 0 until it is needed.
static Stack obvious_stack(const Rules *rules, const PuzzleSetup *setup, double *strengths) {
    Stack sorted = {0};
    for (int i = 0; i < setup->hand.count; i++) {
        const CardId card = setup->hand.cards[i];
        strengths[card] = strengths[card] > 0 ? strengths[card] : strength_alone(rules, card);
        int place = 0;
        while (place < i && strengths[sorted.cards[place]] > strengths[card] - WORTH_TOLERANCE) {
            place++;
        }
        stack_insert(&sorted, place, card);
    }
    Stack stack = {0};
    for (int i = 0; i < sorted.count; i++) {
        stack_insert(&stack, stack.count, sorted.cards[i]);
        stack.count -= !stack_is_legal(rules, &stack, setup->stack_limit);
    }
    return stack;
}

// What scoring every stack finds.
typedef struct {
    double bar; // stacks above it are counted
    int count, above_bar;
    Stack best;
    double best_worth, second_worth;
} Survey;

// Scores each different stack that begins with `stack` and goes on with cards of `spare`.
static void survey_from(Scorer *scorer, Stack stack, const Hand *spare, Survey *survey) {
    const int limit = scorer->setup->stack_limit;
    if (stack_is_legal(scorer->rules, &stack, limit)) {
        const double worth = score(scorer, &stack);
        survey->count++;
        survey->above_bar += worth > survey->bar + WORTH_TOLERANCE;
        survey->second_worth = MAX(survey->second_worth, MIN(worth, survey->best_worth));
        if (worth > survey->best_worth) {
            survey->best = stack;
            survey->best_worth = worth;
        }
    }
    // A hero further down may yet make room.
    int room = stack_limit(scorer->rules, &stack, limit) - stack.count;
    for (int i = 0; i < spare->count; i++) {
        room += scorer->rules->cards[spare->cards[i]].stack_bonus;
    }
    for (int i = 0; i < spare->count && room > 0; i++) {
        if (hand_is_first_copy(spare, i)) {
            Stack longer = stack;
            Hand rest = *spare;
            stack_insert(&longer, longer.count, spare->cards[i]);
            hand_take(&rest, spare->cards[i]);
            survey_from(scorer, longer, &rest, survey);
        }
    }
}

static Survey survey_all(Scorer *scorer, double bar) {
    Survey survey = {bar, .best_worth = -1};
    survey_from(scorer, (Stack){0}, &scorer->setup->hand, &survey);
    return survey;
}

static Reason reason_over(const Rules *rules, const Puzzle *puzzle, const Stack *stack) {
    const Search search = {rules, puzzle->setup.stack_limit, EFFORT_QUICK, NULL};
    const Mix enemy = mix_of_stack(&puzzle->setup.enemy);
    return reason_for(&search, &puzzle->answer, stack, &enemy);
}

static bool solve(Scorer *scorer, const Stack *obvious, Puzzle *puzzle) {
    const Survey survey = survey_all(scorer, 0);
    *puzzle = (Puzzle){*scorer->setup,
                       survey.best,
                       *obvious,
                       survey.best_worth,
                       score(scorer, obvious),
                       survey.second_worth,
                       .stack_count = survey.count};
    if (puzzle->answer_worth - puzzle->obvious_worth < PUZZLE_OBVIOUS_MISS + WORTH_TOLERANCE ||
        puzzle->answer_worth - puzzle->second_worth < PUZZLE_CLEAR_LEAD + WORTH_TOLERANCE) {
        return false;
    }
    puzzle->reason = reason_over(scorer->rules, puzzle, obvious);
    return true;
}

bool puzzle_solve(const Deck *deck, const PuzzleSetup *setup, Puzzle *puzzle) {
    g_autofree double *strengths = g_new0(double, deck->rules.card_count);
    const Stack obvious = obvious_stack(&deck->rules, setup, strengths);
    return solve(&(Scorer){&deck->rules, setup, 0}, &obvious, puzzle);
}

// Most deals fail because changing or swapping one card of the best stack costs too little.
static bool has_close_neighbour(Scorer *scorer, const Reply *best) {
    const Stack *stack = &best->stack;
    Hand spare = scorer->setup->hand;
    hand_take_stack(&spare, stack);
    for (int place = stack->count - 1; place >= 0; place--) {
        for (int other = 0; other < place + spare.count; other++) {
            Stack changed = *stack;
            if (other < place) {
                changed.cards[place] = stack->cards[other];
                changed.cards[other] = stack->cards[place];
            } else {
                changed.cards[place] = spare.cards[other - place];
            }
            if (!stack_equal(&changed, stack) &&
                stack_is_legal(scorer->rules, &changed, scorer->setup->stack_limit) &&
                score(scorer, &changed) > best->score - PUZZLE_CLEAR_LEAD) {
                return true;
            }
        }
    }
    return false;
}

static bool is_promising(Scorer *scorer, double *strengths) {
    const PuzzleSetup *setup = scorer->setup;
    const Search search = {scorer->rules, setup->stack_limit, EFFORT_QUICK, NULL};
    const Stack obvious = obvious_stack(scorer->rules, setup, strengths);
    const double obvious_worth = score(scorer, &obvious);
    Reply best;
    return obvious_worth < MOST_WORTH - PUZZLE_OBVIOUS_MISS &&
           solve_reply(&search, &setup->hand, &setup->enemy, &best) == WORK_DONE &&
           best.score > MAX(LEAST_WORTH, obvious_worth + PUZZLE_OBVIOUS_MISS) &&
           best.score < MOST_WORTH && !has_close_neighbour(scorer, &best);
}

// A large hand is seldom a puzzle as it is dealt. So a small one that promises to be is given more
// of the `dealt` cards, leaving out each that spoils it.
static bool grow_hand(Scorer *scorer, double *strengths, const Hand *dealt, int size, Hand *hand) {
    *hand = *dealt;
    hand->count = scorer->setup->stack_limit + 1;
    if (!is_promising(scorer, strengths)) {
        return false;
    }
    for (int i = hand->count; i < dealt->count && hand->count < size; i++) {
        hand_add(hand, dealt->cards[i]);
        hand->count -= !is_promising(scorer, strengths);
    }
    return hand->count == size;
}

bool puzzle_make(const Deck *deck, int grade, uint64_t seed, Work *work, Puzzle *puzzle) {
    // One of each card that is dealt at all, since copies make a hand duller and no harder.
    g_autofree int *counts = deck_counts(deck);
    for (int card = 0; card < deck->rules.card_count; card++) {
        counts[card] = MIN(counts[card], 1);
    }
    g_autofree double *strengths = g_new0(double, deck->rules.card_count);
    PuzzleSetup setup = {.stack_limit = GRADES[grade - 1].stack_limit};
    const Supply supply = {
        .rules = &deck->rules, .counts = counts, .base_limit = setup.stack_limit};
    Scorer scorer = {&deck->rules, &setup, 0};
    Rng rng = rng_seeded(seed, RNG_DEAL);
    for (int deal = 0; deal < DEALS_MAX && scorer.scorings < SCORINGS_MAX &&
                       work_report(work, (double)deal / DEALS_MAX);
         deal++) {
        const Hand dealt = deal_cards(&supply, CARDS_TRIED, &rng);
        const Hand enemy = deal_cards(&supply, setup.stack_limit, &rng);
        setup.enemy.count = enemy.count;
        memcpy(setup.enemy.cards, enemy.cards, enemy.count * sizeof(CardId));
        if (!grow_hand(&scorer, strengths, &dealt, GRADES[grade - 1].hand_size, &setup.hand)) {
            continue;
        }
        // The answer's cards would otherwise tend to come first.
        cards_shuffle(setup.hand.cards, setup.hand.count, &rng);
        const Stack obvious = obvious_stack(&deck->rules, &setup, strengths);
        if (solve(&scorer, &obvious, puzzle)) {
            return true;
        }
    }
    return false;
}

Attempt puzzle_judge(const Deck *deck, const Puzzle *puzzle, const Stack *stack) {
    Scorer scorer = {&deck->rules, &puzzle->setup, 0};
    Attempt attempt = {*stack, score(&scorer, stack), .rank = 1};
    if (!stack_equal(stack, &puzzle->answer)) {
        attempt.rank += survey_all(&scorer, attempt.worth).above_bar;
        attempt.reason = reason_over(&deck->rules, puzzle, stack);
    }
    return attempt;
}
