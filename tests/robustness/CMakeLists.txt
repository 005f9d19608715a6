# Tests of the program when things go wrong: full disks, kills, two writers, missing files and huge input.

add_cmocka_tests(robustness cli window_test_support z)
target_compile_definitions(robustness_test_support PUBLIC _DEFAULT_SOURCE)
