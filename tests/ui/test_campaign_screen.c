// The Campaign screen on a virtual clock: set-up, the computer, secrets, files and replays.
#include "base/folders.h"
#include "screens/campaign/projection.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static Driver *open_save(const Save *save) {
    const char *path = scratch_path("war" SAVE_SUFFIX);
    assert_true(save_write(save, path, NULL));
    return driver_headless((DriverOptions){.path = path, .width = 1024, .height = 640});
}

static void add(Save *save, CampaignMove move) {
    g_array_append_val(save->moves, move);
}

// West holds the ford, and East has just attacked it.
static Save *ford_attacked(void) {
    Save *save = test_campaign(1);
    add(save, (CampaignMove){CAMPAIGN_MOVE_MARKER, 0, .to = FORD});
    add(save, (CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
    add(save, (CampaignMove){CAMPAIGN_MOVE_MARKER, 0, .to = FORD});
    return save;
}

TEST(one_key_starts_a_war_on_the_decks_own_map) {
    g_autofree char *space = folders_data_path("cards/space.csv");
    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.path = space, .screen = "campaign"});
    driver_keys(driver, "space");
    driver_expect(driver, "Turn 1 of 12");
    driver_keys(driver, "m");
    driver_expect(driver, "Meridian");
    driver_wait(driver, 2);
    assert_true(driver_comes_to_rest(driver));
}

TEST(a_deck_that_is_too_small_says_so) {
    const char *deck = scratch_write("few.csv", "name,attack,count\nOrcs,melee,9\n");
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.path = deck, .screen = "campaign"});
    driver_expect(driver, "at least 10 cards, counting copies, and this deck has 9");
    assert_null(driver_control(driver, "Start the war"));
    driver_keys(driver, "space Return");
    assert_false(driver_sees(driver, "Turn 1 of 12"));
}

TEST(dropped_maps_and_saves_open_or_say_why_not) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "campaign"});
    const Point middle = {400, 300};
    driver_drop(driver, scratch_write("bad.map", "[map]\nstyle = lund\n"), middle);
    driver_expect(driver, "bad.map:2: style: unknown style \"lund\"");
    driver_click(driver, "OK");
    driver_drop(driver, TEST_DATA "/river.map", middle);
    driver_click(driver, "Start the war");
    driver_keys(driver, "space space 1 Return");
    driver_expect(driver, "West takes Ford.");

    driver_drop(driver,
                scratch_write("cut.symbiloc", "{\"format\": \"symbiloc-save\", \"kind\": "
                                              "\"campaign\""),
                middle);
    driver_expect(driver, "cut off");
    driver_click(driver, "OK");
    driver_drop(driver, TEST_DATA "/saves/v1-campaign.symbiloc", middle);
    driver_click(driver, "Cancel");
    driver_expect(driver, "West takes Ford.");
}

TEST(an_army_picked_up_by_key_aims_at_the_enemy_capital) {
    g_autoptr(Save) save = test_campaign(1);
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "3");
    assert_string_equal(driver_focus(driver), "Island");
    driver_keys(driver, "Return e 3");
    assert_string_equal(driver_focus(driver), "Island");
}

TEST(a_map_dropped_on_a_battles_result_does_not_bring_that_battle_back) {
    g_autoptr(Save) save = ford_attacked();
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "space 1 Return space 1 Return End");
    driver_expect(driver, "Back to the map");
    driver_drop(driver, TEST_DATA "/river.map", (Point){400, 300});
    driver_click(driver, "Continue the war");
    driver_keys(driver, "2");
    driver_tab_to(driver, "Ford");
    driver_keys(driver, "Return");
    driver_click(driver, "To battle");
    driver_expect(driver, "East, build your stack");
}

TEST(a_resized_map_is_stretched_and_then_painted_anew) {
    g_autoptr(Save) save = test_campaign(1);
    Driver *direct = open_save(save);
    driver_wait(direct, 2);
    g_autoptr(GBytes) sharp = driver_pixels(direct);
    driver_free(direct);

    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.path = scratch_path("war" SAVE_SUFFIX)});
    driver_wait(driver, 2);
    driver_resize(driver, 1024, 640);
    g_autoptr(GBytes) stretched = driver_pixels(driver);
    assert_false(g_bytes_equal(stretched, sharp));
    driver_wait(driver, 2);
    g_autoptr(GBytes) settled = driver_pixels(driver);
    assert_true(g_bytes_equal(settled, sharp));
    assert_true(driver_comes_to_rest(driver));
}

TEST(an_illegal_move_is_explained) {
    g_autoptr(Save) save = test_campaign(1);
    g_autoptr(Driver) driver = open_save(save);
    driver_click(driver, "Mill");
    driver_click(driver, "Marsh");
    driver_expect(driver, "the two territories share no border");
    assert_null(driver_control(driver, "Take back"));
}

TEST(an_attack_can_be_taken_back_until_a_stack_is_committed) {
    g_autoptr(Save) save = ford_attacked();
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "space 1 Escape");
    driver_click(driver, "Take back");
    driver_expect_gone(driver, "East attacks");
    assert_null(driver_control(driver, "Take back"));
    driver_keys(driver, "1");
    driver_tab_to(driver, "Ford");
    driver_keys(driver, "Return space 1 Return Escape");
    driver_expect(driver, "East attacks");
    assert_null(driver_control(driver, "Take back"));
}

// The map and then the handover, after East has committed its first `count` cards.
static void look_after_secret(int count, GBytes *views[2]) {
    g_autoptr(Save) save = ford_attacked();
    const Hand hand = save_campaign_at(save, save->moves->len).realms[SIDE_B].hand;
    const Stack stack = {{hand.cards[count], hand.cards[0]}, count};
    add(save, (CampaignMove){CAMPAIGN_MOVE_BATTLE, .battle = {DUEL_MOVE_COMMIT, .stack = stack}});
    g_autoptr(Driver) driver = open_save(save);
    for (int i = 0; i < 2; i++) {
        driver_expect(driver, i == 0 ? "Battle for Ford" : "Over to West");
        driver_wait(driver, 2);
        views[i] = driver_pixels(driver);
        driver_keys(driver, "space");
    }
}

TEST(resuming_in_mid_handover_shows_no_secret) {
    GBytes *one[2];
    GBytes *two[2];
    look_after_secret(1, one);
    look_after_secret(2, two);
    for (int i = 0; i < 2; i++) {
        assert_true(g_bytes_equal(one[i], two[i]));
        g_bytes_unref(one[i]);
        g_bytes_unref(two[i]);
    }
}

TEST(the_computer_defends_and_takes_its_turn) {
    g_autoptr(Save) save = ford_attacked();
    save->players[SIDE_A].kind = PLAYER_NORMAL;
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "space 1 Return");
    driver_expect(driver, "Round 1");
    driver_keys(driver, "End");
    driver_click(driver, "Back to the map");
    driver_click(driver, "Continue");
    driver_keys(driver, "e");
    driver_expect(driver, "The computer is moving.");
    driver_expect_gone(driver, "The computer is moving.");
}

TEST(a_beaten_army_must_return_before_the_turn_ends) {
    g_autoptr(Save) save = ford_attacked();
    Rng rng = rng_seeded(1, RNG_OPPONENT);
    Campaign now = save_campaign_at(save, 0);
    while (campaign_waiting_marker(&save->map->board, &now) < 0) {
        assert_int_not_equal(now.phase, CAMPAIGN_OVER);
        play_at_random(save, save->moves->len + 1, &rng);
        now = save_campaign_at(save, save->moves->len);
    }
    g_autoptr(Driver) driver = open_save(save);
    driver_expect(driver, "must return to the map");
    assert_null(driver_control(driver, "End turn"));
    const int waiting = campaign_waiting_marker(&save->map->board, &now);
    g_autofree char *army = g_strdup_printf("Army %d", waiting + 1);
    driver_click(driver, army);

    TerritoryId free_land = 0;
    while (campaign_check_marker(&save->map->board, &now, waiting, free_land) != CAMPAIGN_OK) {
        free_land++;
    }
    driver_click(driver, save->map->places[free_land].name);
    driver_expect(driver, "army returns at");
}

TEST(a_supply_can_be_looked_through) {
    g_autoptr(Save) save = test_campaign(1);
    g_autoptr(Driver) driver = open_save(save);
    driver_click(driver, "Supply 16");
    driver_expect(driver, "East’s supply");
    driver_expect(driver, "× 1");
}

TEST(a_finished_war_is_told_and_replays_both_ways) {
    g_autoptr(Driver) driver =
        driver_headless((DriverOptions){.path = TEST_DATA "/saves/v1-campaign.symbiloc"});
    driver_expect(driver, "the bloodiest was for");
    driver_keys(driver, "r");
    driver_wait(driver, 2);
    g_autoptr(GBytes) opening = driver_pixels(driver);
    driver_keys(driver, "End");
    driver_expect(driver, " wins by ");
    driver_keys(driver, "Left");
    driver_expect_gone(driver, " wins by ");
    driver_keys(driver, "Home");
    driver_wait(driver, 2);
    g_autoptr(GBytes) again = driver_pixels(driver);
    assert_true(g_bytes_equal(opening, again));

    for (int step = 0; step < 30 && driver_control(driver, "Watch the battle") == NULL; step++) {
        driver_keys(driver, "Right");
    }
    driver_keys(driver, "b");
    driver_expect(driver, "Round 1");
    driver_keys(driver, "Escape");
    const Point slider = driver_find(driver, "Point in the war");
    driver_drag(driver, slider, (Point){1279, slider.y});
    driver_expect(driver, " wins by ");
}

// Those that it meets along enough of a line to be read as a border.
static TerritorySet touching(const MapShapes *shapes, TerritoryId id) {
    const GArray *outline = shapes->regions[id].outline;
    const OutlinePoint *points = &g_array_index(outline, OutlinePoint, 0);
    double lengths[TERRITORY_MAX] = {0};
    TerritorySet met = 0;
    for (guint i = 0; i < outline->len; i++) {
        const TerritoryId other = points[i].beyond;
        if (other != TERRITORY_NONE) {
            lengths[other] += point_distance(points[i].point, points[(i + 1) % outline->len].point);
            met |= lengths[other] > shapes->spacing / 6 ? TERRITORY_BIT(other) : 0;
        }
    }
    return met;
}

TEST(every_shipped_territory_surrounds_its_name_and_touches_its_neighbours) {
    g_autofree char *folder = folders_data_path("assets/maps");
    g_auto(GStrv) paths = folders_list(folder, MAP_SUFFIX);
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(MapRef) map = map_load(*path, NULL);
        MapShapes *shapes = map_shapes_new(map);
        for (TerritoryId id = 0; id < shapes->count; id++) {
            assert_int_equal(map_shapes_territory_at(shapes, shapes->sites[id]), id);
            if (map->style == MAP_STYLE_LAND &&
                (map->board.territories[id].borders & ~touching(shapes, id)) != 0) {
                fail_msg("%s does not touch all that it borders", map->places[id].name);
            }
        }
        map_shapes_free(shapes);
    }
}

static void check_attack_points(Ui *ui, void *data) {
    const MapShapes *shapes = data;
    const MapProjection projection =
        projection_fit(ui, shapes, (Rect){16, 60, 704, 420}, &(MapSizing){0});
    const Map *map = shapes->map;
    for (TerritoryId from = 0; from < shapes->count; from++) {
        const Rect covered = rect_inset(projection_label_rect(&projection, from),
                                        -16 * projection.zoom, -16 * projection.zoom);
        for (TerritoryId to = 0; to < shapes->count; to++) {
            if (territories_have(map->board.territories[from].borders, to) &&
                rect_contains(covered, projection_attack_point(&projection, from, to))) {
                fail_msg("an attack on %s hides %s", map->places[to].name, map->places[from].name);
            }
        }
    }
}

TEST(no_attacker_hides_its_own_label_in_the_smallest_window) {
    g_autofree char *folder = folders_data_path("assets/maps");
    g_auto(GStrv) paths = folders_list(folder, MAP_SUFFIX);
    for (char **path = paths; *path != NULL; path++) {
        g_autoptr(MapRef) map = map_load(*path, NULL);
        MapShapes *shapes = map_shapes_new(map);
        driver_free(driver_of_frame(check_attack_points, shapes, (DriverOptions){0}));
        map_shapes_free(shapes);
    }
}

TEST(the_second_player_stays_on_the_right_when_attacking) {
    g_autoptr(Save) save = ford_attacked();
    g_autoptr(Driver) driver = open_save(save);
    driver_keys(driver, "space");
    driver_expect(driver, "East, build your stack");
    assert_true(driver_find(driver, "Pool").x > 512);
    driver_keys(driver, "1 Return space");
    assert_true(driver_find(driver, "Pool").x < 512);
    driver_keys(driver, "1 Return End");
    assert_true(driver_find(driver, "West").x < driver_find(driver, "East").x);
}

TEST(a_maps_warning_names_its_line_and_not_its_folder) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.screen = "campaign"});
    g_autofree char *river = scratch_read(TEST_DATA "/river.map");
    g_autoptr(GString) text = g_string_new(river);
    g_string_replace(text, "Mill, Bank, Farm", "Mill, Bank ; Farm", 1);
    driver_drop(driver, scratch_write("odd.map", text->str), (Point){400, 300});
    driver_expect(driver, "odd.map, line 7: \"; Farm\" is a comment");
    assert_false(driver_sees(driver, "/odd.map"));
}

TEST(recruits_are_chosen_and_can_be_chosen_again) {
    g_autoptr(Save) save = test_campaign(1);
    save_use_present_rules(save, false);
    const Hand offer = save_campaign_at(save, 0).recruits;
    const CardInfo *infos = save->deck->infos;
    g_autoptr(Driver) driver = open_save(save);
    driver_expect(driver, "keep 3 of these 5 recruits");
    driver_keys(driver, "2 4 5 1");
    driver_expect(driver, "one too many");
    driver_click(driver, "Recruit these");
    g_autofree char *kept = g_strdup_printf("West keeps %s, %s and %s.", infos[offer.cards[1]].name,
                                            infos[offer.cards[3]].name, infos[offer.cards[4]].name);
    driver_expect(driver, kept);
    driver_click(driver, "Take back");
    driver_click(driver, "Choose for me");
    driver_expect(driver, "The rest go to the discards.");
}

TEST(an_attack_shows_its_odds_first_and_the_defender_may_fall_back) {
    g_autoptr(Save) save = test_campaign(1);
    save->campaign.pitched_battles = true;
    add(save, (CampaignMove){CAMPAIGN_MOVE_MARKER, 2, .to = ISLAND});
    add(save, (CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
    add(save, (CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
    Driver *standing = open_save(save);
    driver_keys(standing, "3");
    driver_tab_to(standing, "Shore");
    driver_expect(standing, "Attack Shore with at least 2 cards. About ");
    driver_keys(standing, "Return");
    driver_expect(standing, "% to hold");
    driver_keys(standing, "space 1");
    driver_expect(standing, "At least 2 cards");
    assert_null(driver_control(standing, "Commit stack"));
    driver_free(standing);

    add(save, (CampaignMove){CAMPAIGN_MOVE_MARKER, 2, .to = SHORE});
    g_autoptr(Driver) driver = open_save(save);
    driver_click(driver, "Fall back");
    driver_expect(driver, "East falls back from Shore without a fight.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_starts_a_war_on_the_decks_own_map),
        cmocka_unit_test(a_deck_that_is_too_small_says_so),
        cmocka_unit_test(dropped_maps_and_saves_open_or_say_why_not),
        cmocka_unit_test(an_army_picked_up_by_key_aims_at_the_enemy_capital),
        cmocka_unit_test(a_map_dropped_on_a_battles_result_does_not_bring_that_battle_back),
        cmocka_unit_test(a_resized_map_is_stretched_and_then_painted_anew),
        cmocka_unit_test(an_illegal_move_is_explained),
        cmocka_unit_test(an_attack_can_be_taken_back_until_a_stack_is_committed),
        cmocka_unit_test(resuming_in_mid_handover_shows_no_secret),
        cmocka_unit_test(the_computer_defends_and_takes_its_turn),
        cmocka_unit_test(a_beaten_army_must_return_before_the_turn_ends),
        cmocka_unit_test(a_supply_can_be_looked_through),
        cmocka_unit_test(a_finished_war_is_told_and_replays_both_ways),
        cmocka_unit_test(every_shipped_territory_surrounds_its_name_and_touches_its_neighbours),
        cmocka_unit_test(no_attacker_hides_its_own_label_in_the_smallest_window),
        cmocka_unit_test(the_second_player_stays_on_the_right_when_attacking),
        cmocka_unit_test(a_maps_warning_names_its_line_and_not_its_folder),
        cmocka_unit_test(recruits_are_chosen_and_can_be_chosen_again),
        cmocka_unit_test(an_attack_shows_its_odds_first_and_the_defender_may_fall_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
