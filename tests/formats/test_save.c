// A game saved at any point goes on the same, and a spoilt save is refused with the reason.
#include "formats/deck/deck_file.h"
#include "formats/json.h"
#include "model/layout_fields.h"
#include "support/decks.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <string.h>

static Save *drafted_battle(const Deck *deck, uint64_t seed) {
    const Player players[] = {player_named("Zoë \"the\\Bold\"", PLAYER_HUMAN),
                              player_named("東", PLAYER_HARD)};
    DuelSetup setup = {.draft_picks = 4, .stack_limit = 4, .seed = seed};
    for (int i = 0; i < 12; i++) {
        hand_add(&setup.offer, (CardId)((seed + i) % deck->rules.card_count));
    }
    Save *save = save_new_battle(deck, players, &setup);
    save->score = (Score){{3, 1}, 2};
    return save;
}

static Save *finished_battle(uint64_t seed) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    Save *save = drafted_battle(deck, seed);
    Rng rng = rng_seeded(seed, RNG_OPPONENT);
    play_at_random(save, G_MAXUINT, &rng);
    return save;
}

static Save *reopen(const Save *save) {
    g_autofree char *text = save_to_text(save);
    Save *copy = save_parse("game", text, strlen(text), NULL);
    assert_non_null(copy);
    return copy;
}

// The text holds a check of the whole state after every move, so equal texts are equal games.
static void assert_same_game(const Save *a, const Save *b) {
    g_autofree char *a_text = save_to_text(a);
    g_autofree char *b_text = save_to_text(b);
    assert_string_equal(a_text, b_text);
}

// Plays one copy straight through, and another that is saved and reopened after every move.
static void assert_reopening_changes_nothing(Save *straight, uint64_t seed) {
    Save *broken = reopen(straight);
    Rng rng = rng_seeded(seed, RNG_OPPONENT);
    Rng same = rng;
    play_at_random(straight, G_MAXUINT, &rng);
    while (!save_is_finished(broken)) {
        play_at_random(broken, broken->moves->len + 1, &same);
        g_autoptr(Save) old = broken;
        broken = reopen(old);
    }
    assert_same_game(straight, broken);
    save_free(broken);
    save_free(straight);
}

TEST(a_game_reopened_after_every_move_goes_on_the_same) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    for (uint64_t seed = 0; seed < 8; seed++) {
        assert_reopening_changes_nothing(drafted_battle(deck, seed), seed);
    }
    for (uint64_t seed = 0; seed < 2; seed++) {
        assert_reopening_changes_nothing(test_campaign(seed), seed);
    }
}

TEST(players_score_and_every_bit_of_the_seed_are_kept) {
    g_autoptr(Save) save = finished_battle(UINT64_MAX - 1);
    g_autoptr(Save) copy = reopen(save);
    assert_true(copy->duel.seed == UINT64_MAX - 1);
    assert_string_equal(copy->players[SIDE_A].name, "Zoë \"the\\Bold\"");
    assert_int_equal(copy->players[SIDE_B].kind, PLAYER_HARD);
    assert_memory_equal(&copy->score, &save->score, sizeof(Score));
}

TEST(a_save_outlives_its_deck_and_keeps_its_dice) {
    const char *csv = scratch_write("gone/orcs.csv", "name,attack,art,text\n"
                                                     "Orcs,melee,orcs.png,\"two\nlines\"\n");
    const char *ini = scratch_write("gone/orcs.ini", "[die melee]\nlabel = Axes\n6 = hit\n");
    g_autoptr(DeckRef) deck = deck_load(csv, NULL);
    g_autoptr(Save) save = drafted_battle(deck, 5);
    Rng rng = rng_seeded(5, RNG_OPPONENT);
    play_at_random(save, G_MAXUINT, &rng);
    const char *path = scratch_path("orcs" SAVE_SUFFIX);
    assert_true(save_write(save, path, NULL));
    g_remove(csv);
    g_remove(ini);

    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Save) copy = save_read(path, problems);
    assert_int_equal(problems_count(problems), 0);
    assert_same_game(save, copy);
    assert_string_equal(copy->deck->dice[DIE_MELEE].label, "Axes");
    assert_int_equal(copy->deck->rules.dice.faces[DIE_MELEE][5].with, 0);
    assert_string_equal(copy->deck->infos[0].text, "two\nlines");

    scratch_write("orcs.csv", "");
    g_autoptr(Save) beside = save_read(path, NULL);
    assert_string_equal(beside->deck->infos[0].art_path, scratch_path("orcs.png"));
}

static void assert_text_refused(const char *text, size_t size, const char *message) {
    g_autoptr(Problems) problems = problems_new();
    assert_null(save_parse("game", text, size, problems));
    g_autofree char *said = problems_to_text(problems);
    assert_contains(said, message);
}

static void assert_refused(const Save *save, const char *old, const char *new,
                           const char *message) {
    g_autofree char *whole = save_to_text(save);
    g_autoptr(GString) text = g_string_new(whole);
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    assert_text_refused(text->str, text->len, message);
}

TEST(a_damaged_battle_is_refused_with_the_reason) {
    g_autoptr(Save) save = finished_battle(7);
    assert_refused(save, "\"version\": 2", "\"version\": 3", "from a newer Symbiloc");
    assert_refused(save, "\"seed\": \"7\"", "\"seed\": \"8\"", "move 1: the save is damaged");
    assert_refused(save, "\"seed\": \"7\"", "\"seed\": true", "\"seed\" is missing or holds");
    assert_refused(save, "\"draws\":2", "\"draws\":3", "checksum does not match");
    assert_refused(save, "\"draft\":\"", "\"draft\":\"Zz", "move 1: unknown card");
    assert_refused(save, "\"stack_limit\": 4", "\"stack_limit\": 0", "cannot be set up");
    assert_refused(save, "\"draft_picks\": 4", "\"draft_picks\": 0", "cannot be set up");
    assert_refused(save, "\"moves\": [", "\"moves\": [{\"round\":[\"best\",\"best\"]},",
                   "move 1: this move is illegal: that move cannot be made at this point");
    assert_refused(save, "\"kind\":", "\"kind\"", "game:4: the save is damaged");
    assert_refused(save, "melee", "mele", "of its deck");
    assert_text_refused("{\"a\": 1}", 8, "not a Symbiloc save");
    assert_text_refused("name,attack\n", 12, "not a Symbiloc save");
    assert_text_refused("", 0, "the file is empty");
}

TEST(a_damaged_campaign_is_refused_with_the_reason) {
    g_autoptr(Save) save = test_campaign(1);
    const CampaignMove move = {CAMPAIGN_MOVE_MARKER, 0, .to = FORD};
    g_array_append_val(save->moves, move);
    assert_refused(save, "\"to\":\"Ford\"", "\"to\":\"Eastkeep\"",
                   "move 1: this move is illegal: the two territories share no border");
    assert_refused(save, "\"army\":1", "\"army\":4", "there is no such army");
    assert_refused(save, "stack = 2", "stack = 0", "line 32 of its map");
    assert_refused(save, "stack = 2", "stack = 3", "checksum does not match");
}

// West has committed Warriors, and East has laid out Knights.
static Save *between_commits(void) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Player players[] = {player_named("West", PLAYER_HUMAN),
                              player_named("East", PLAYER_HUMAN)};
    const Stack stacks[] = {test_stack(deck, "Warriors|Archers"), test_stack(deck, "Knights")};
    const DuelSetup setup = {{hand_of_stack(&stacks[0]), hand_of_stack(&stacks[1])},
                             .stack_limit = 5};
    Save *save = save_new_battle(deck, players, &setup);
    const DuelMove commit = {DUEL_MOVE_COMMIT, .stack = test_stack(deck, "Warriors")};
    g_array_append_val(save->moves, commit);
    save->building = stacks[SIDE_B];
    memcpy(save->last_stacks, stacks, sizeof stacks);
    save_note_reopening(save);
    return save;
}

TEST(a_half_built_stack_the_last_stacks_and_a_reopening_are_kept) {
    g_autoptr(Save) save = between_commits();
    g_autoptr(Save) copy = reopen(save);
    assert_true(stack_equal(&copy->building, &save->building));
    assert_true(stack_equal(&copy->last_stacks[SIDE_A], &save->last_stacks[SIDE_A]));
    assert_true(save_was_reopened(copy, 1, 1));
    save_note_reopening(copy);
    assert_same_game(save, copy);

    assert_refused(save, "\"building\": [", "\"building\": [\"Archers\",", "\"building\" is");
    assert_refused(save, "\"last_stacks\": [", "\"last_stacks\": [[],", "\"last_stacks\" is");
    assert_refused(save, "[\"Warriors\",\"Archers\"],\n    [\"Knights\"]\n  ],\n  \"reo",
                   "[\"Knights\"],[]],\"reo", "\"last_stacks\" is");
    assert_refused(save, "\"reopened_after\": [", "\"reopened_after\": [2,", "\"reopened_after\"");
}

TEST(hints_are_kept) {
    g_autoptr(Save) save = between_commits();
    assert_true(save_note_hints(save, &(HintsTaken){0, {HINT_NUDGE, HINT_NONE}}));
    assert_true(save_note_hints(save, &(HintsTaken){0, {HINT_NUDGE, HINT_STACK}}));
    g_autoptr(Save) copy = reopen(save);
    assert_false(save_note_hints(copy, &(HintsTaken){0, {HINT_NUDGE, HINT_STACK}}));
    assert_int_equal(save_hints_at(copy, 0).steps[SIDE_B], HINT_STACK);
    assert_refused(save, "\"a\":\"nudge\"", "\"a\":\"wink\"", "\"hints\" is");
}

TEST(a_save_cut_off_anywhere_is_refused) {
    g_autoptr(Save) save = finished_battle(7);
    g_autofree char *text = save_to_text(save);
    for (size_t size = strlen(text) - 2; size > 40; size -= size > 2000 ? 7 : 1) {
        assert_text_refused(text, size, "cut off");
    }
}

TEST(no_changed_byte_changes_the_game_unnoticed) {
    g_autoptr(Save) save = finished_battle(7);
    g_autofree char *text = save_to_text(save);
    const size_t size = strlen(text);
    Rng rng = rng_seeded(1, RNG_ANALYSIS);
    for (int i = 0; i < 500; i++) {
        g_autofree char *spoilt = g_strdup(text);
        spoilt[rng_below(&rng, (int)size)] = (char)rng_below(&rng, 256);
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(Save) copy = save_parse("game", spoilt, size, problems);
        assert_true((copy == NULL) == (problems_error_count(problems) > 0));
        if (copy != NULL) {
            assert_same_game(save, copy);
        }
    }
}

TEST(a_save_that_an_editor_respaced_still_opens) {
    g_autoptr(Save) save = test_campaign(3);
    g_autofree char *plain = save_to_text(save);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(text, "\n", "\r\n\t", 0);
    gsize size = 0;
    g_autofree char *wide = g_convert(text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    const char *path = scratch_write_bytes("wide.txt", wide, size);
    assert_int_equal(save_kind_of_file(path), SAVE_CAMPAIGN);
    g_autoptr(Save) copy = save_read(path, NULL);
    assert_non_null(copy);
    assert_same_game(save, copy);
}

TEST(a_save_with_its_keys_in_another_order_still_opens) {
    g_autoptr(Save) save = test_campaign(3);
    g_autofree char *plain = save_to_text(save);
    g_autoptr(cJSON) root = json_parse(plain, "game", NULL);
    for (int i = 0; i < 3; i++) {
        cJSON *first = cJSON_DetachItemViaPointer(root, root->child);
        cJSON_AddItemToArray(root, first);
    }
    g_autofree char *text = json_to_text(root);
    const char *path = scratch_write("sorted" SAVE_SUFFIX, text);
    assert_int_equal(save_kind_of_file(path), SAVE_CAMPAIGN);
    g_autoptr(Save) copy = save_read(path, NULL);
    assert_non_null(copy);
}

TEST(a_file_shows_its_kind) {
    g_autoptr(Save) save = finished_battle(1);
    assert_true(save_write(save, scratch_path("no suffix"), NULL));
    assert_int_equal(save_kind_of_file(scratch_path("no suffix")), SAVE_BATTLE);
    assert_int_equal(save_kind_of_file(scratch_write("empty" SAVE_SUFFIX, "")), SAVE_BATTLE);
    assert_int_equal(save_kind_of_file(TEST_DATA "/deck.csv"), SAVE_NONE);
    assert_int_equal(save_kind_of_file(TEST_DATA), SAVE_NONE);
}

TEST(a_version_1_campaign_keeps_its_supply_when_it_is_saved_again) {
    g_autoptr(Save) old = save_read(TEST_DATA "/saves/v1-campaign-large-deck" SAVE_SUFFIX, NULL);
    g_autoptr(Save) again = reopen(old);
    assert_int_equal(again->campaign.sampling, SAMPLE_WITH_REPLACEMENT);
    g_autoptr(Save) fresh = save_new_campaign(old->deck, old->players, old->map, 1);
    g_autoptr(Save) reopened = reopen(fresh);
    assert_int_equal(reopened->campaign.sampling, SAMPLE_WITHOUT_REPLACEMENT);
}

TEST(a_save_holds_the_layout_and_only_the_columns_that_it_uses) {
    const char *path = scratch_write("own.layout", "[layout]\n[front.a]\ntype = text\n"
                                                   "text = {set} {attack}\ncolour = {deck.accent}");
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,attack,set,note\nA,MELEE,=1,private\nB,magic",
                            "[deck]\nlayout = own.layout\naccent = red");
    g_autoptr(Save) save = drafted_battle(deck, 1);
    g_remove(path);
    g_autoptr(Save) copy = reopen(save);
    assert_same_game(save, copy);
    assert_string_equal(copy->deck->layout->text, deck->layout->text);
    assert_string_equal(deck_cell(copy->deck, 0, "set"), "=1");
    assert_string_equal(deck_cell(copy->deck, 0, "attack"), "MELEE");
    assert_string_equal(deck_cell(copy->deck, 1, "deck.accent"), "red");
    g_autofree char *text = save_to_text(save);
    assert_null(strstr(text, "private"));
}

TEST(the_optional_rules_survive_reopening_after_every_move) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    for (uint64_t seed = 0; seed < 3; seed++) {
        Save *battle = drafted_battle(deck, seed);
        battle->duel.regroup = true;
        battle->duel.budget = 12;
        assert_reopening_changes_nothing(battle, seed);
        Save *war = test_campaign(seed);
        save_use_present_rules(war, true);
        assert_reopening_changes_nothing(war, seed);
    }
}

TEST(a_spoilt_rule_or_choice_is_refused_with_the_reason) {
    g_autoptr(Save) save = test_campaign(1);
    save_use_present_rules(save, true);
    Rng rng = rng_seeded(1, RNG_OPPONENT);
    play_at_random(save, G_MAXUINT, &rng);
    assert_refused(save, "\"regroup\": true", "\"regroup\": 1", "\"regroup\" is missing or");
    assert_refused(save, "\"full_hand\": 12", "\"full_hand\": 13", "\"full_hand\" is missing or");
    assert_refused(save, "\"spare_recruits\": 2", "\"spare_recruits\": -1", "\"spare_recruits\"");
    assert_refused(save, "\"recruit\":[", "\"recruit\":[\"Zombies\",", "not the recruits");
    assert_refused(save, "\"stand\":true", "\"stand\":\"yes\"", "\"stand\" is missing or");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_reopened_after_every_move_goes_on_the_same),
        cmocka_unit_test(players_score_and_every_bit_of_the_seed_are_kept),
        cmocka_unit_test(a_save_outlives_its_deck_and_keeps_its_dice),
        cmocka_unit_test(a_damaged_battle_is_refused_with_the_reason),
        cmocka_unit_test(a_damaged_campaign_is_refused_with_the_reason),
        cmocka_unit_test(hints_are_kept),
        cmocka_unit_test(a_half_built_stack_the_last_stacks_and_a_reopening_are_kept),
        cmocka_unit_test(a_save_cut_off_anywhere_is_refused),
        cmocka_unit_test(no_changed_byte_changes_the_game_unnoticed),
        cmocka_unit_test(a_save_that_an_editor_respaced_still_opens),
        cmocka_unit_test(a_save_with_its_keys_in_another_order_still_opens),
        cmocka_unit_test(a_file_shows_its_kind),
        cmocka_unit_test(a_version_1_campaign_keeps_its_supply_when_it_is_saved_again),
        cmocka_unit_test(a_save_holds_the_layout_and_only_the_columns_that_it_uses),
        cmocka_unit_test(the_optional_rules_survive_reopening_after_every_move),
        cmocka_unit_test(a_spoilt_rule_or_choice_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
