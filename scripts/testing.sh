# shellcheck shell=bash
# Sourced by the scripts that run the Rust tests, in place of need.sh.

# shellcheck source=scripts/need.sh
source "$(dirname "${BASH_SOURCE[0]}")/need.sh"

need_packages ocl-icd-libopencl1 pocl-opencl-icd clinfo libegl1 libegl-mesa0 libopengl0 libgl1-mesa-dri opencv-data
need_nvrtc

CARGO_PROFILE=${PROFILE:-release}
export CARGO_PROFILE=${CARGO_PROFILE/debug/dev}

# PoCL stands in for a GPU, so it gets a GPU's kernels.
export GPUCV_GPU_SCHEDULE=1

# All checkouts share the compiled kernels.
export TEST_KERNELS=$TOOLS/test-kernels GPUCV_CACHE_LIMIT=1GiB
mkdir -p "$TEST_KERNELS"
# PoCL never deletes anything.
find "$TEST_KERNELS" -mindepth 4 -maxdepth 4 -mtime +14 -exec rm -rf {} +

# The build flags with which PoCL skips its optimiser.
UNOPTIMISED="-cl-opt-disable -Dalways_inline=unused"

# rust_test PROGRAM ARGUMENT...
#
# PoCL compiles twice as fast without its optimiser, and the kernels then run ten times as slowly. That pays for all
# but the tests of optical flow, of stereo and of reliability. Each setting has its own caches.
rust_test() {
    local setting=unoptimised flags=$UNOPTIMISED
    if [[ ${GPUCV_FAMILY:-} == flow || ${2:-} == @(flow|stereo):: || $1 == reliability ]]; then
        setting=optimised flags=
    fi
    POCL_EXTRA_BUILD_FLAGS=$flags POCL_CACHE_DIR=$TEST_KERNELS/$setting/pocl \
        GPUCV_CACHE_DIR=${GPUCV_CACHE_DIR-$TEST_KERNELS/$setting/gpucv} \
        cargo test --quiet --profile "$CARGO_PROFILE" --test "$1" -- "${@:2}"
}

# Builds a test program, and prints its path.
test_program() { cargo test --profile "$CARGO_PROFILE" --test "$1" --no-run 2>&1 | sed -n 's/.*Executable.*(\(.*\))$/\1/p'; }

# as_cpu PROGRAM ARGUMENT...: runs a built program on PoCL as its users do, with pages that fault after each buffer.
as_cpu() {
    local guard=$PWD/target/guard_pages.so
    [[ $guard -nt tests/reliability/mocks/guard_pages.c ]] ||
        { cc -shared -fPIC tests/reliability/mocks/guard_pages.c -o "$guard.$BASHPID" && mv "$guard.$BASHPID" "$guard"; }
    GPUCV_GPU_SCHEDULE='' POCL_CACHE_DIR=$TEST_KERNELS/optimised/pocl GPUCV_CACHE_DIR=$TEST_KERNELS/optimised/gpucv \
        LD_PRELOAD=$guard "$@"
}

# Runs a command once on each core, each with its share of the cases.
sharded() {
    local cores shard jobs=() status=0
    cores=$(nproc)
    for ((shard = 0; shard < cores; shard++)); do
        GPUCV_SHARD=$shard/$cores RUST_TEST_THREADS=1 "$@" &
        jobs+=($!)
    done
    for shard in "${jobs[@]}"; do wait "$shard" || status=$?; done
    return "$status"
}

# The names of the Rust modules in a folder.
modules_in() {
    find "$1" -mindepth 1 -maxdepth 1 -printf '%f\n' | sed 's/\.rs$//' | grep -vx -e mod -e main | sort -u
}

families() { modules_in tests/kit/src/operations; }

heading() { echo "== $1 (at $SECONDS s)"; }

export -f rust_test sharded
