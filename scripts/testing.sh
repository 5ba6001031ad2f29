# shellcheck shell=bash
# Sourced by the scripts that run the Rust tests, in place of need.sh.

# shellcheck source=scripts/need.sh
source "$(dirname "${BASH_SOURCE[0]}")/need.sh"

need_packages ocl-icd-libopencl1 pocl-opencl-icd clinfo libegl1 libegl-mesa0 libopengl0 libgl1-mesa-dri
need_nvrtc

CARGO_PROFILE=${PROFILE:-release}
export CARGO_PROFILE=${CARGO_PROFILE/debug/dev}

# Compiling kernels is most of a first run's time, and PoCL takes half as long if it does not optimise them.
export POCL_EXTRA_BUILD_FLAGS="-cl-opt-disable -Dalways_inline=unused"
# So those kernels have caches of their own, which all checkouts share.
export GPUCV_CACHE_DIR=$TOOLS/test-kernels/gpucv GPUCV_CACHE_LIMIT=1GiB POCL_CACHE_DIR=$TOOLS/test-kernels/pocl
mkdir -p "$POCL_CACHE_DIR"
# PoCL never deletes anything.
find "$POCL_CACHE_DIR" -mindepth 2 -maxdepth 2 -mtime +14 -exec rm -rf {} +

# rust_test PROGRAM ARGUMENT...
rust_test() {
    cargo test --quiet --profile "$CARGO_PROFILE" --test "$1" -- "${@:2}"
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

# The names of a test program's modules.
modules_of() {
    rust_test "$1" --list | sed -n 's/::.*: test$//p' | sort -u
}

heading() { echo "== $1 (at $SECONDS s)"; }

export -f rust_test sharded
