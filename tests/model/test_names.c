// Names that must fit a fixed size.
#include "model/forces.h"
#include "model/player.h"
#include "support/testing.h"

#include <glib.h>
#include <string.h>

TEST(a_long_player_name_is_cut_between_characters) {
    g_autoptr(GString) name = g_string_new(NULL);
    while (name->len < 2 * PLAYER_NAME_SIZE) {
        g_string_append(name, "東");
    }
    const Player player = player_named(name->str, PLAYER_HUMAN);
    assert_int_equal(strlen(player.name), 126);
}

TEST(a_long_unit_name_is_cut_between_characters) {
    g_autoptr(GString) text = g_string_new("a\nb");
    for (int i = 0; i < CRT_NAME_SIZE; i++) {
        g_string_append(text, "師");
    }
    char name[CRT_NAME_SIZE];
    forces_set_name(name, text->str);
    assert_true(g_utf8_validate(name, -1, NULL));
    assert_true(g_str_has_prefix(name, "a b師"));
    assert_int_equal(strlen(name), 126);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_player_name_is_cut_between_characters),
        cmocka_unit_test(a_long_unit_name_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
