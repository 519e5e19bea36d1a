# Sourced by the other scripts, from the project's root.

# Or every server that a test starts would compile the project anew.
unset PYTHONDONTWRITEBYTECODE

find_python() {
  local name
  for name in ${PYTHON:-} python3 python python3.{15,14,13,12,11}; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "Python 3.11 or later is needed. Install it, or name it in \$PYTHON." >&2
  return 1
}

# Makes .venv, installs the project into it, and puts it on the PATH. Once that is done it needs
# no network, until the dependencies change or the folder moves.
install_into_venv() {
  local stamp wanted python
  stamp=".venv/installed-$(printf %s "$1" | tr -cd 'a-z')"
  wanted="$PWD $(cat pyproject.toml constraints.txt | cksum)"
  if [ ! -x .venv/bin/python ] || [ "$(cat .venv/made-in 2>/dev/null)" != "$PWD" ]; then
    python=$(find_python)
    "$python" -m venv --clear .venv
    echo "$PWD" > .venv/made-in
  fi
  export PATH="$PWD/.venv/bin:$PATH"
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing into .venv ..." >&2
    python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e "$1" >&2
    echo "$wanted" > "$stamp"
  fi
}

apt_install() {
  (
    flock 9 # apt gives up if another script is using it
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  ) 9<scripts/environment.sh
}

# The Chromium on the PATH, else Debian's if we may install packages, else Playwright's own.
ensure_chromium() {
  if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
    return
  elif [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    echo "Installing Chromium ..." >&2
    apt_install chromium chromium-headless-shell # the benchmark's, and the tests'
  else
    python -m playwright install chromium
  fi
}
