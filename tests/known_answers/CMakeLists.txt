test_on_backends(known_answers known_answers.c functions.c group_case.c scalarmult_case.c
    LIBRARIES tests_libc_support
    ARGUMENTS ${known_answers_files})
