test_on_backends(known_answers known_answers.c
    LIBRARIES tests_libc_support ARGUMENTS "${known_answers_file}")
