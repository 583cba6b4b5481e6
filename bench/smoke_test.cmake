# Runs the benchmark at BENCH on a few samples. Checks exit statuses and shapes, never a time.
cmake_minimum_required(VERSION 3.21)

# run(<status> <option>...): leaves what it printed in `out` and `err`.
macro(run expected)
    set(command "${ARGN}")
    execute_process(COMMAND "${BENCH}" ${command}
                    RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
    if(NOT status EQUAL ${expected})
        message(FATAL_ERROR "${command}: status ${status}, not ${expected}\n${out}${err}")
    endif()
endmacro()

function(expect text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "${command}: no match for\n${pattern}\nin\n${text}")
    endif()
endfunction()

set(n "-?[0-9]+\\.?[0-9]*")
set(line "[^\n]*\n")

run(0 --samples 3)
expect("${out}" "TSC ticks, not core cycles")
foreach(backend ifma avx2 avx portable)
    if(backend STREQUAL portable OR NOT out MATCHES "Not run: the ${backend} back end")
        foreach(job scalarmult carry multiply square invert double add window table lookup)
            expect("${out}" "\n  ${job} +${backend} +${n} +${n} +${n} +${n}\n")
        endforeach()
        foreach(part doublings additions table lookups inversion other)
            expect("${out}" "\n  ${part} +${backend} +${n}% +${n} +${n} +${n}\n")
        endforeach()
    endif()
endforeach()
expect("${out}" "\n  ristretto255 +libsodium ")
expect("${out}" "\n  P-256 +OpenSSL |Not run: OpenSSL")
expect("${out}" "\n  secp256k1 +libsecp256k1 |Not run: libsecp256k1")

set(header "cpu,group,job,implementation,ours,items,samples,")
string(APPEND header "median_ticks,min_ticks,x25519_min_ticks,ratio,share\n")
set(cpu "\"[^\"\n]*\"")

run(0 --samples 3 --csv --filter portable)
expect("${out}" "^${header}(${cpu},[^,]+,[^,]+,portable,true,[0-9]+,3,(${n})?,${n},${n},${n},(${n})?\n)+$")
expect("${out}" ",breakdown,other,")
expect("${err}" "not core cycles")

# More samples than one block holds.
run(0 --samples 41 --csv --brief)
expect("${out}" "^${header}${cpu},variable-base,scalarmult,${line}${cpu},variable-base,X25519,libsodium,false,${line}$")

run(0 --samples 1 --filter breakdown)
expect("${out}" "\n  other +portable ")

run(0 --help)
expect("${out}" "^usage: ")

run(2 --fast)
expect("${err}" "unknown option '--fast'")
run(2 --filter)
expect("${err}" "--filter needs a value")
run(2 --filter no-such-row)
expect("${err}" "matches 'no-such-row'")
foreach(count 0 -1 12x 99999999999999999999)
    run(2 --samples ${count})
    expect("${err}" "--samples takes a whole number")
endforeach()
