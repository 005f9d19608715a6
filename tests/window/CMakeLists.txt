# Tests that drive the real program on an X server of their own, with xdotool.

add_cmocka_tests(window ui_test_support)
add_dependencies(window_test_support symbiloc)
target_compile_definitions(window_test_support PRIVATE _DEFAULT_SOURCE)
