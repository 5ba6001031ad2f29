# shellcheck shell=bash
# Sourced, after need.sh, by the scripts that build or check the Python binding.

PYTHON_TOOLS=(hatchling==1.33.0 ruff==0.17.8 mypy==2.5.0 numpy==2.4.6)
export PYTHON_BIN=$TOOLS/python/bin

# The folder of this machine's Python.h.
python_headers() { python3 -c 'import sysconfig; print(sysconfig.get_path("include"))'; }

# Installs Python's headers, and into TOOLS/python an environment with the build backend and the linters.
need_python() {
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    [[ -f $(python_headers)/Python.h ]] || need_packages python3-dev
    [[ $(cat "$TOOLS/python/ready" 2>/dev/null) != "${PYTHON_TOOLS[*]}" ]] || return 0
    echo "Installing ${PYTHON_TOOLS[*]} with pip, into $TOOLS/python" >&2
    python3 -m venv --clear "$TOOLS/python"
    pip_install "$TOOLS/python" "${PYTHON_TOOLS[@]}"
    echo "${PYTHON_TOOLS[*]}" >"$TOOLS/python/ready"
}

# pip_install ENVIRONMENT ARGUMENT...
pip_install() { "$1/bin/python" -m pip install --quiet --no-compile --disable-pip-version-check "${@:2}" >&2; }
