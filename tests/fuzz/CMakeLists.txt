# Any build runs the fuzz target on seeded inputs. tools/fuzz.sh runs it under libFuzzer.
test_on_backends(decoders decoders.c seeded.c BACKENDS ${portable_backends})

if(CMAKE_C_FLAGS MATCHES "-fsanitize=fuzzer-no-link")
    add_executable(fuzz_decoders decoders.c)
    target_link_libraries(fuzz_decoders PRIVATE tests_support)
    set_target_properties(fuzz_decoders PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    # With much address randomisation, a PIE can land where an older ASan keeps its heap.
    target_link_options(fuzz_decoders PRIVATE -fsanitize=fuzzer -no-pie)
endif()
