# What the CI parts of the four bindings share. Sourced after .ci/common.sh.
source tests/ffi/install.sh

# Asks C for what each binding is held to, and leaves it in $scratch.
ask_c() {
    local program
    build_release
    for program in layout scenario; do
        cc -std=c11 -Wall -Wextra -Werror -ffp-contract=off -Iinclude "tests/ffi/$program.c" \
            build/release/libgridplay.a -lm -o "$scratch/$program"
        "$scratch/$program" >"$scratch/$program.txt"
    done
    cc -shared -fPIC -Iinclude tests/ffi/wrong_version.c -o "$scratch/wrong_version.so"
    library=$root/build/release/libgridplay.so
}

# Runs a command, which must print what scenario.c does.
same_as_c() {
    "$@" | diff "$scratch/scenario.txt" -
    echo "$1: the same $(wc -l <"$scratch/scenario.txt") lines as C"
}
