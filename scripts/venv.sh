# Sourced by ./run and ./check, which set $root.

# Makes .venv hold the project with these extras ("" or "[dev]"), at the pinned versions.
ensure_venv() {
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    stamp="$root/.venv/installed$1"
    if [ -x "$root/.venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Installing Gamester into .venv (needed once) ..." >&2
    if ! "$root/.venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$root/.venv" >&2
    fi
    (cd "$root" && .venv/bin/python -m pip install -qq --disable-pip-version-check \
        --constraint constraints.txt --editable ".$1" </dev/null >&2)
    "$root/.venv/bin/python" -m compileall -q "$root/src" >&2
    echo "$wanted" >"$stamp"
}

find_python() {
    for name in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "Gamester needs Python 3.11 or newer. Install it, or name it: PYTHON=/path/to/python $0" >&2
    return 1
}
