# Tests of the program under hardship: full disks, kills, rivals, missing files and huge input.

add_cmocka_tests(knocks cli window_test_support z)
target_compile_definitions(knocks_test_support PUBLIC _DEFAULT_SOURCE)
